/** The end of a round, and the arrival of ships. */

import { formatDistance } from "../formatting.ts";
import { createPlayersBaseline } from "../players_view.ts";
import { ruleset } from "../ruleset.ts";
import { applyEffects, endContactIfDue, updateContacts } from "./contacts.ts";
import { applyMovement, normalizePositions } from "./movement.ts";
import { appendLog, listPresent, updateShip, updateShips } from "./participants.ts";
import { getApparentPosition, hasRangeFromOrigin, usesDistances } from "./ranges.ts";
import type { Encounter } from "./types.ts";

/** Expire statuses, move the ships, bring in those that are due, and end lapsed contacts. */
export function advanceRound(encounter: Encounter): Encounter {
  const expired = updateContacts(encounter, (result, direction, query) =>
    applyEffects(result, direction, query, ruleset.roundEndEffects),
  );
  const started = {
    ...updateShips(expired, () => ({ rolledActions: [] })),
    round: encounter.round + 1,
    playersBaseline: createPlayersBaseline(expired),
  };
  const moved = usesDistances(started) ? normalizePositions(applyMovement(started)) : started;
  return updateContacts(logDistances(bringInDueShips(moved)), endContactIfDue);
}

export function bringInShip(encounter: Encounter, id: number): Encounter {
  const { name, arrival } = encounter.participants[id];
  if (arrival === null) return encounter;
  return appendLog(updateShip(encounter, id, { arrival: null }), `${name} arrives.`);
}

/** Bring in each ship whose round of arrival has come. */
export function bringInDueShips(encounter: Encounter): Encounter {
  return encounter.participants
    .filter(({ arrival, isRemoved }) => !isRemoved && Number(arrival ?? NaN) <= encounter.round)
    .reduce((result, { id }) => bringInShip(result, id), encounter);
}

function logDistances(encounter: Encounter): Encounter {
  const texts = listPresent(encounter, "theirs")
    .filter((ship) => hasRangeFromOrigin(encounter, ship))
    .map(
      (ship) => `${ship.name} at ${formatDistance(getApparentPosition(encounter, ship).distance)}`,
    );
  const distances = texts.length ? `, with ${texts.join("; ")}` : "";
  return appendLog(encounter, `Round ${encounter.round} begins${distances}.`, { isResult: false });
}
