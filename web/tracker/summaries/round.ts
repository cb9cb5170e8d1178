/** What is left to do in the round. */

import { listPresent } from "../state/participants.ts";
import { listDueActions } from "../state/targets.ts";
import type { Encounter, Participant, Side } from "../state/types.ts";

/** Return the ships of `side` that have a roll to make in this round, and have not made it. */
export function listShipsToRoll(encounter: Encounter, side: Side): Participant[] {
  return listPresent(encounter, side).filter((ship) => listDueActions(encounter, ship).length > 0);
}
