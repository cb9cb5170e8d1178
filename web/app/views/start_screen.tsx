/** The first screen. It needs no Python, so it is drawn while that is still loading. */

import { useState } from "preact/hooks";
import { Button } from "../../components/button.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { Icon } from "../../components/icon.tsx";
import { Scope, type ScopeData } from "../../components/scope.tsx";
import { type Draft, deleteDraft, listDrafts } from "../drafts.ts";
import { chooseAndOpenFiles, openDraft, startCampaign } from "../opening.ts";
import { GAMES } from "../page_data.ts";
import { getCampaignTitle } from "../saving.ts";
import { runAction, type State } from "../store.ts";
import { ActionButton, getAccentStyle, Progress } from "./controls.tsx";
import { navigate } from "./navigation.ts";
import { formatCount } from "./text.ts";
import "./start_screen.css";

const ILLUSTRATION: ScopeData = {
  rings: [1, 2, 3, 4].map((bound) => ({ label: "", bound })),
  markers: [
    { id: 0, label: "Your players", side: "ours", distance: 0, bearing: 0 },
    { id: 1, label: "A merchant?", side: "theirs", distance: 2.6, bearing: 40, isNew: true },
    { id: 2, label: "Not found yet", side: "theirs", distance: 3.3, bearing: 225, isHidden: true },
  ],
};
const TIME_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function StartScreen({ state }: { state: State }) {
  const drafts = listDrafts();
  return (
    <main class="start-screen">
      <header>
        <div class="stack">
          <h1>Bogey</h1>
          <p class="tagline">Who sees whom first?</p>
          <p>
            Paste a ship from your book, and get every sensor throw worked out: a handout for the
            players, a screen for you, and a tracker for the table.
          </p>
        </div>
        <div class="illustration" aria-hidden="true">
          <Scope {...ILLUSTRATION} />
        </div>
      </header>
      {drafts.length > 0 && (
        <section class="stack">
          <h2>Continue</h2>
          <ul class="drafts panel">
            {drafts.map((draft) => (
              <DraftItem key={draft.campaignId} draft={draft} />
            ))}
          </ul>
        </section>
      )}
      <section class="stack">
        <div class="row">
          <h2>Choose your game</h2>
          {state.pythonStatus === "loading" && <Progress>The rest is loading…</Progress>}
        </div>
        <div class="games">
          {GAMES.map(({ name, title, rulesets, bundledShips }) => (
            <Button
              key={name}
              variant="plain"
              class="game panel"
              style={getAccentStyle(rulesets[0])}
              onClick={() => startCampaign(name)}
            >
              <b>{title}</b>
              <small>{formatCount(bundledShips.length, "bundled ship")}</small>
              <span>
                Start <Icon name="right" />
              </span>
            </Button>
          ))}
        </div>
      </section>
      <section class="open-file">
        <ActionButton icon="open" action={chooseAndOpenFiles}>
          Open a file
        </ActionButton>
        <p class="muted">A campaign that you saved, a catalog or a spreadsheet. Or drop it here.</p>
      </section>
      <footer>
        <p class="muted">Bogey works offline. Nothing that you type leaves this device.</p>
        <Button variant="quiet" onClick={() => navigate({ dialog: "licences" })}>
          About and licences
        </Button>
      </footer>
    </main>
  );
}

function DraftItem({ draft }: { draft: Draft }) {
  const { campaign, campaignId, file, hasUnsavedChanges, savedAt } = draft;
  const [isConfirming, setIsConfirming] = useState(false);
  const title = getCampaignTitle(draft);
  const isOnlyCopy = hasUnsavedChanges || !file.name;
  const facts = [
    GAMES.find(({ name }) => name === campaign.game)?.title,
    formatCount(campaign.ships.length, "ship"),
    formatCount(campaign.scenes.length, "scene"),
    TIME_FORMAT.format(savedAt),
  ];
  return (
    <li>
      <Button variant="plain" class="entry" onClick={() => runAction(() => openDraft(draft))}>
        <b class="truncated">{title}</b>
        {isOnlyCopy && <span class="pill is-private">Not saved to a file</span>}
        <small>{facts.join(" · ")}</small>
      </Button>
      <Button
        variant="quiet"
        icon="trash"
        aria-label={`Delete the draft of ${title}`}
        title="Delete this draft"
        onClick={() => setIsConfirming(true)}
      />
      {isConfirming && (
        <Dialog title={`Delete the draft of ${title}?`} onClose={() => setIsConfirming(false)}>
          <p>
            {isOnlyCopy
              ? "It has changes that are in no file. They will be lost, and this cannot be undone."
              : `Only this browser's copy is deleted. ${file.name} stays as it is.`}
          </p>
          {draft.viewValues.trackerSceneId && <p>The rounds played in its tracker are lost too.</p>}
          <div class="row">
            <Button variant="danger" icon="trash" onClick={() => deleteDraft(campaignId)}>
              Delete the draft
            </Button>
          </div>
        </Dialog>
      )}
    </li>
  );
}
