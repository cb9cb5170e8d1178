/** Which actions are open to a ship, and the targets that one roll is judged against. */

import { getTask, overrideInputs } from "../queries.ts";
import { type Action, type Query, ruleset } from "../ruleset.ts";
import { getDirectionQuery, getShipQuery } from "./directions.ts";
import { computeDistance } from "./geometry.ts";
import { memoizeForEncounter, memoizePair } from "./memoization.ts";
import { sortByDistance } from "./movement.ts";
import { isPresent, listOpponents } from "./participants.ts";
import type { Attempt, Encounter, Participant } from "./types.ts";

export const MAIN_ACTION = ruleset.actions[0];
export const ENGAGEMENT_ACTION = ruleset.actions.find((action) => action.isEngagement);

const applyConditions = memoizePair((query: Query, action: Action) =>
  overrideInputs(query, action.conditions),
);

/** Return the query of `observer` about `target`, with the conditions of `action`. */
export function getActionQuery(
  encounter: Encounter,
  action: Action,
  observer: Participant,
  target: Participant,
): Query {
  return applyConditions(getDirectionQuery(encounter, observer, target), action);
}

/** Return why `action` has no throw in `query`, whatever the contact's status, or else null. */
export function getNoThrowReason(action: Action, query: Query): string | null {
  return action.checks[0]?.chance(query) === 0 ? getTask(query).noThrowReason(query) : null;
}

/** Return why `observer` cannot use `action` on `target`, or else null. */
export function getClosedReason(
  encounter: Encounter,
  action: Action,
  observer: Participant,
  target: Participant,
): string | null {
  const absent = [observer, target].find((ship) => !isPresent(ship));
  if (absent) return absent.isRemoved ? "It has been removed." : "It has not arrived.";
  const query = getActionQuery(encounter, action, observer, target);
  return action.closedReason(query) ?? getNoThrowReason(action, query);
}

/** Return the opponents on which `observer` can use `action`, from the nearest. */
export const listOpenTargets = memoizeForEncounter(
  (encounter, action: Action, observer: Participant) => {
    const targets = listOpponents(encounter, observer).filter(
      (target) => !getClosedReason(encounter, action, observer, target),
    );
    return sortByDistance(observer, targets);
  },
);

/** Return the radius around one ship that `action` of `observer` covers, if it is aimed. */
export function getAimRadius(
  encounter: Encounter,
  action: Action,
  observer: Participant,
): number | null {
  return action === MAIN_ACTION ? ruleset.aimRadius(getShipQuery(encounter, observer)) : null;
}

/** Return whether one roll of `action` is judged against every target of `observer`. */
export function coversAllTargets(
  encounter: Encounter,
  action: Action,
  observer: Participant,
): boolean {
  return action.isForAllTargets && getAimRadius(encounter, action, observer) === null;
}

/**
 * Return the open targets of `attempt`, from the nearest, and the ship that it is aimed at.
 * An attempt that needs a target and names none is aimed at the nearest open one.
 */
export function resolveTargets(
  encounter: Encounter,
  { actionIndex, observerId, targetId }: Attempt,
): { targets: Participant[]; aimed: Participant | undefined } {
  const [action, observer] = [ruleset.actions[actionIndex], encounter.participants[observerId]];
  const open = listOpenTargets(encounter, action, observer);
  if (coversAllTargets(encounter, action, observer)) return { targets: open, aimed: undefined };
  const aimed = targetId === null ? open.at(0) : encounter.participants[targetId];
  const radius = getAimRadius(encounter, action, observer);
  const isCovered = (target: Participant) =>
    target === aimed || (aimed && radius !== null && computeDistance(aimed, target) <= radius);
  return { targets: open.filter(isCovered), aimed };
}

/** Return the number of dice that the observer itself throws for `action` in `query`. */
function countOwnDice({ rolls }: Action, query: Query): number {
  return rolls.reduce((sum, roll) => sum + (roll.isOpposition ? 0 : roll.diceCount(query)), 0);
}

/**
 * Return the query whose dice the crew throws for the open `attempt`: that of the ship that it is
 * aimed at, or else of the target that takes the most dice.
 */
export function getCalledQuery(encounter: Encounter, attempt: Attempt): Query {
  const action = ruleset.actions[attempt.actionIndex];
  const observer = encounter.participants[attempt.observerId];
  const { targets, aimed } = resolveTargets(encounter, attempt);
  return (aimed && targets.includes(aimed) ? [aimed] : targets)
    .map((target) => getActionQuery(encounter, action, observer, target))
    .reduce((best, query) =>
      countOwnDice(action, query) > countOwnDice(action, best) ? query : best,
    );
}

/** Return the targets of the open `attempt` for which the page must throw another number of dice. */
export function listUncalledTargets(encounter: Encounter, attempt: Attempt): Participant[] {
  const action = ruleset.actions[attempt.actionIndex];
  const observer = encounter.participants[attempt.observerId];
  const calledCount = countOwnDice(action, getCalledQuery(encounter, attempt));
  return resolveTargets(encounter, attempt).targets.filter((target) => {
    const diceCount = countOwnDice(action, getActionQuery(encounter, action, observer, target));
    return diceCount > 0 && diceCount !== calledCount;
  });
}

/** Return why `attempt` has no open target, or else null. */
export function getAttemptClosedReason(encounter: Encounter, attempt: Attempt): string | null {
  const { targets, aimed } = resolveTargets(encounter, attempt);
  if (targets.length) return null;
  const action = ruleset.actions[attempt.actionIndex];
  const observer = encounter.participants[attempt.observerId];
  if (!isPresent(observer)) return getClosedReason(encounter, action, observer, observer);
  const reasons = new Set(
    (aimed ? [aimed] : listOpponents(encounter, observer)).map((target) =>
      getClosedReason(encounter, action, observer, target),
    ),
  );
  return reasons.size === 1 ? [...reasons][0] : "There is nothing more that it can find.";
}

/** Return the actions that a roll for its whole side would now make for `ship`. */
export function listDueActions(encounter: Encounter, ship: Participant): Action[] {
  return listRoundActions(ship).filter(
    (action) =>
      !ship.rolledActions.includes(action.label) &&
      listOpponents(encounter, ship).some(
        (target) => !getClosedReason(encounter, action, ship, target),
      ),
  );
}

/** Return the actions that `ship` makes in each round, in order. */
export function listRoundActions(ship: Participant): Action[] {
  return ship.isEngaging && ENGAGEMENT_ACTION ? [MAIN_ACTION, ENGAGEMENT_ACTION] : [MAIN_ACTION];
}
