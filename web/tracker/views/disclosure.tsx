/** What the players are shown of one ship, and the controls that reveal more or take it back. */

import { Button } from "../../components/button.tsx";
import { Menu } from "../../components/menu.tsx";
import { listShipContacts } from "../players_view.ts";
import { setClueRevealed, setNameRevealed } from "../state/disclosure.ts";
import { summarizeDisclosure } from "../summaries/players.ts";
import { runChange } from "./commands.ts";
import type { ShipProps } from "./props.ts";

/** The readouts and clues. The range and the statuses are elsewhere on the board. */
export function DisclosureSummary({ encounter, ship }: ShipProps) {
  const contacts = listShipContacts(encounter, ship);
  const { readouts = [], clues = [] } = contacts.at(0) ?? {};
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class="disclosure" aria-label="What the players are shown" tabIndex={0}>
      <h3 class="section-title">The players are shown</h3>
      {contacts.length > 0 ? (
        <p>
          <b>{contacts.map(({ title }) => title).join(" and ")}</b>
          {readouts.map(({ text }) => ` · ${text}`)}
        </p>
      ) : (
        <p class="muted">Nothing: they have not found it.</p>
      )}
      {clues.map(({ text }) => (
        <p key={text} class="clue">
          {text}
        </p>
      ))}
    </section>
  );
}

export function ClueMenu({ encounter, ship }: ShipProps) {
  const { clues, clueRule } = summarizeDisclosure(encounter, ship.id);
  if (clues.length === 0) return null;
  const revealedCount = clues.filter(({ isRevealed }) => isRevealed).length;
  return (
    <Menu label={`Clues: ${revealedCount} of ${clues.length}`}>
      <ClueToggles encounter={encounter} ship={ship} />
      <small class="clue-rule">Tap a clue to reveal it or take it back. {clueRule}</small>
    </Menu>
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
