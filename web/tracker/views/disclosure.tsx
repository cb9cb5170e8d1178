/** What the players are shown of one ship, and the controls that reveal more or take it back. */

import { Button } from "../../components/button.tsx";
import { Menu } from "../../components/menu.tsx";
import { setClueRevealed, setNameRevealed } from "../state/disclosure.ts";
import type { Encounter, Participant } from "../state/types.ts";
import { summarizeDisclosure } from "../summaries/players.ts";
import { runChange } from "./commands.ts";

interface ShipProps {
  encounter: Encounter;
  ship: Participant;
}

export function DisclosureSummary({ encounter, ship }: ShipProps) {
  const { lines, isFound, clues } = summarizeDisclosure(encounter, ship.id);
  const revealedCount = clues.filter(({ isRevealed }) => isRevealed).length;
  return (
    <div class="disclosure">
      <h3 class="section-title">The players are shown</h3>
      <div class="row">
        <NameToggle encounter={encounter} ship={ship} />
        {clues.length > 0 && (
          <Menu label={`Clues: ${revealedCount} of ${clues.length}`}>
            <ClueToggles encounter={encounter} ship={ship} />
          </Menu>
        )}
      </div>
      {isFound ? <p>{lines.join(" · ")}</p> : <p class="muted">Nothing: they have not found it.</p>}
    </div>
  );
}

export function NameToggle({ encounter, ship }: ShipProps) {
  const { isNameRevealed } = summarizeDisclosure(encounter, ship.id);
  return (
    <Button
      aria-pressed={isNameRevealed}
      onClick={() =>
        runChange(isNameRevealed ? "hiding a name" : "revealing a name", (current) =>
          setNameRevealed(current, ship.id, !isNameRevealed),
        )
      }
    >
      Reveal its name
    </Button>
  );
}

/** A button for each clue, which is pressed while the players have that clue. */
export function ClueToggles({ encounter, ship }: ShipProps) {
  return summarizeDisclosure(encounter, ship.id).clues.map(({ text, isRevealed }, index) => (
    <Button
      key={index}
      class="clue-toggle"
      icon={isRevealed ? "check" : "eye"}
      title={isRevealed ? "Take this clue back" : "Reveal this clue"}
      aria-pressed={isRevealed}
      onClick={() =>
        runChange(isRevealed ? "hiding a clue" : "revealing a clue", (current) =>
          setClueRevealed(current, ship.id, index, !isRevealed),
        )
      }
    >
      {text}
    </Button>
  ));
}
