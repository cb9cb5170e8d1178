/** What the players are shown of one ship, for the referee. */

import { listContactLines, listShipContacts } from "../players_view.ts";
import { ruleset } from "../ruleset.ts";
import { listClues } from "../state/participants.ts";
import type { Encounter } from "../state/types.ts";

export function summarizeDisclosure(encounter: Encounter, id: number) {
  const ship = encounter.participants[id];
  const contacts = listShipContacts(encounter, ship);
  const { isNameRevealed, revealedClues } = ship.disclosure;
  const titles = contacts.map(({ title }) => title).join(" and ");
  return {
    lines: contacts.length ? [titles, ...listContactLines(contacts[0])] : [],
    isFound: contacts.length > 0,
    isNameRevealed,
    clues: listClues(ship).map((text) => ({ text, isRevealed: revealedClues.includes(text) })),
    clueRule: ruleset.readout.clueRule,
  };
}
