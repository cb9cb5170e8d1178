/** The name and the clues of one ship, which the referee can reveal or take back. */

import { ruleset } from "../ruleset.ts";
import { listClues } from "../state/participants.ts";
import type { Encounter } from "../state/types.ts";

export function summarizeDisclosure(encounter: Encounter, id: number) {
  const ship = encounter.participants[id];
  const { isNameRevealed, revealedClues } = ship.disclosure;
  return {
    isNameRevealed,
    clues: listClues(ship).map((text) => ({ text, isRevealed: revealedClues.includes(text) })),
    clueRule: ruleset.readout.clueRule,
  };
}
