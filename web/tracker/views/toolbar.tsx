/** The bar that never scrolls away: the round, Undo and Next round, and the menus. */

import { Button } from "../../components/button.tsx";
import { formatClock } from "../formatting.ts";
import { buildPlayersView, formatPlayersText } from "../players_view.ts";
import { advanceRound } from "../state/rounds.ts";
import type { Encounter } from "../state/types.ts";
import { redoChange, store, undoChange } from "../store.ts";
import { listEncounterFacts } from "../summaries/field_groups.ts";
import { copyText, reportUnappliedTotal, runGuardedChange } from "./commands.ts";
import { openPlayersWindow } from "./players_link.ts";
import { LatestResult } from "./round_log.tsx";
import { openDialog } from "./view_store.ts";

const MENU_BUTTONS = (
  <div class="toolbar-menus">
    <Button icon="plus" title="Add ship" onClick={() => openDialog({ name: "add-ship" })}>
      Add ship
    </Button>
    <Button icon="screen" title="Players' window" onClick={openPlayersWindow}>
      Players' window
    </Button>
    <Button icon="copy" title="Copy for players" onClick={copyPlayersText}>
      Copy for players
    </Button>
    <Button icon="menu" title="Menu" onClick={() => openDialog({ name: "menu" })}>
      Menu
    </Button>
  </div>
);

export function Toolbar({ encounter }: { encounter: Encounter }) {
  const facts = ["Referee only", ...listEncounterFacts(encounter)].join(" · ");
  const undoText = `Undo ${store.undoLabel ?? ""}`.trim();
  const redoText = `Redo ${store.redoLabel ?? ""}`.trim();
  return (
    <header class="toolbar">
      <div class="toolbar-title">
        <h1 class="truncated">{encounter.name}</h1>
        <b class="clock">{formatClock(encounter.round)}</b>
        <small class="truncated" title={facts}>
          {facts}
        </small>
      </div>
      {MENU_BUTTONS}
      <div class="toolbar-round">
        <LatestResult log={encounter.log} />
        <Button
          class="undo-button"
          icon="undo"
          title={undoText}
          isRepeatable
          isInactive={store.undoLabel === null}
          onClick={undoChange}
        >
          <span class="truncated">{undoText}</span>
        </Button>
        <Button
          class="is-icon"
          icon="redo"
          title={redoText}
          aria-label={redoText}
          isRepeatable
          isInactive={store.redoLabel === null}
          onClick={redoChange}
        />
        <Button variant="primary" onClick={startNextRound}>
          Next round
        </Button>
      </div>
    </header>
  );
}

function startNextRound() {
  if (!reportUnappliedTotal(".roll-form input")) runGuardedChange("next round", advanceRound);
}

function copyPlayersText() {
  copyText(
    formatPlayersText(buildPlayersView(store.encounter)),
    "What the players are shown is on the clipboard.",
  );
}
