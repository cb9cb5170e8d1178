/** Performing the ruleset's actions, with called totals or with the page's dice. */

import { type DiceResult, getTotalRange, throwDice } from "../dice.ts";
import { InputError } from "../fields.ts";
import { formatNumber, formatShipName } from "../formatting.ts";
import { extendScope } from "../queries.ts";
import { type Action, type Query, type Roll, ruleset } from "../ruleset.ts";
import { applyEffects, type Direction } from "./contacts.ts";
import { countContacts, getShipQuery } from "./directions.ts";
import { earnRoundClue } from "./disclosure.ts";
import { appendLog, listPresent, updateShip } from "./participants.ts";
import { setShipValues } from "./ship_values.ts";
import {
  getActionQuery,
  getAttemptClosedReason,
  getClosedReason,
  listOpenTargets,
  listRoundActions,
  listUncalledTargets,
  MAIN_ACTION,
  resolveTargets,
} from "./targets.ts";
import type { Attempt, Encounter, Participant, Side } from "./types.ts";

/** Totals by the name of their roll. */
export type Totals = Record<string, number>;

/** The log has the dice of at most this many ships of a group, and the throws of as many targets. */
const MAX_DETAILED_COUNT = 12;

/** The fixed inputs of one attempt. */
interface AttemptContext {
  action: Action;
  observerId: number;
  targets: Participant[];
  /** Those of `targets` that take other dice than the totals of `called` were thrown with. */
  uncalledTargets: Participant[];
  /** The only target to which an opposing total of `called` applies. */
  aimedId: number | undefined;
  called: Totals;
  /** The dice of those totals of `called` that the page rolled earlier, by the roll's name. */
  diceTexts: Record<string, string | undefined>;
}

/** The result of the rolls of one ship of a group. */
interface ShipResult {
  encounter: Encounter;
  /** The dice or the called totals, as sentences. Empty if nothing was rolled. */
  details: string[];
  reports: { targetId: number; text: string; hasChanged: boolean }[];
  /** The IDs of the targets for which the rolls earn a clue. */
  clueTargetIds: number[];
}

/**
 * Perform `attempt`. The page rolls whatever `called` lacks, once for each ship of a group.
 * @throws {InputError} The action is not open, or `called` is incomplete or impossible.
 */
export function performAction(
  encounter: Encounter,
  attempt: Attempt,
  called: Totals = {},
  diceTexts: AttemptContext["diceTexts"] = {},
): Encounter {
  const closedReason = getAttemptClosedReason(encounter, attempt);
  if (closedReason) throw new InputError(closedReason);
  const { observerId } = attempt;
  const action = ruleset.actions[attempt.actionIndex];
  const { targets, aimed } = resolveTargets(encounter, attempt);
  const prepared = prepareObserver(encounter, action, observerId, aimed);
  const uncalledTargets = listUncalledTargets(encounter, attempt);
  const context = {
    action,
    observerId,
    targets,
    uncalledTargets,
    aimedId: aimed?.id,
    called,
    diceTexts,
  };
  const shipCount = hasOwnTotals(action, called) ? 1 : prepared.participants[observerId].count;
  const results = [rollForShip(prepared, context, false)];
  for (let last = results[0]; results.length < shipCount && last.details.length;) {
    last = rollForShip(last.encounter, context, true);
    results.push(last);
  }
  return results
    .flatMap(({ clueTargetIds }) => clueTargetIds)
    .reduce(earnRoundClue, logAttempt(prepared, context, results));
}

/**
 * Make the round's rolls for each ship of `side`: the main action, and a lock if it is engaging.
 * A ship that has made one of them in this round makes it again only if `isRepeat`.
 */
export function rollForSide(encounter: Encounter, side: Side, isRepeat = false): Encounter {
  let result = encounter;
  for (const ship of listPresent(encounter, side)) {
    for (const action of listRoundActions(ship)) {
      const isDue = isRepeat || !ship.rolledActions.includes(action.label);
      if (isDue && listOpenTargets(result, action, result.participants[ship.id]).length) {
        const actionIndex = ruleset.actions.indexOf(action);
        result = performAction(result, { actionIndex, observerId: ship.id, targetId: null });
      }
    }
  }
  return result;
}

/** Return the message for a `found` total that `roll` cannot give in `query`. */
export function describeInvalidTotal(
  { label, notation, minimum, maximum }: ReturnType<typeof describeRoll>,
  found: string,
): string {
  const upperBound = Number.isFinite(maximum) ? `to ${formatNumber(maximum)}` : "or more";
  const cause = found ? `found "${found}"` : "type what was rolled";
  return `${label}: ${cause}; ${notation} gives ${formatNumber(minimum)} ${upperBound}.`;
}

export function describeRoll(roll: Roll, query: Query) {
  return { label: roll.label, notation: roll.notation(query), ...getTotalRange(roll, query) };
}

function hasOwnTotals({ rolls }: Action, called: Totals): boolean {
  return rolls.some(({ name, isOpposition }) => !isOpposition && name in called);
}

/** Apply the action's changes to the observer's state, and record that it has rolled. */
function prepareObserver(
  encounter: Encounter,
  action: Action,
  id: number,
  aimed: Participant | undefined,
): Encounter {
  const observer = encounter.participants[id];
  if (!action.rolls.length) return encounter;
  const query = getShipQuery(encounter, observer);
  const changes = action.stateEffects.map(({ name, value }) => [name, value(query)]);
  const cause = `, to use "${action.label}"`;
  return updateShip(setShipValues(encounter, id, "state", Object.fromEntries(changes), cause), id, {
    rolledActions: [...new Set([...observer.rolledActions, action.label])],
    aimedId: action === MAIN_ACTION && aimed ? aimed.id : observer.aimedId,
  });
}

/** Make one ship's rolls, and judge them against each target that is still open. */
function rollForShip(start: Encounter, context: AttemptContext, isRepeat: boolean): ShipResult {
  const { action, observerId, targets, uncalledTargets, aimedId, called, diceTexts } = context;
  const local = { ...countContacts(start, start.participants[observerId]), is_repeat: isRepeat };
  // Targets that take the same number of dice share one total.
  const ownResults = new Map<string, DiceResult & { isCalled: boolean }>();
  const opposingDetails: string[] = [];
  const reports: ShipResult["reports"] = [];
  const clueTargetIds: number[] = [];
  let encounter = start;
  for (const { id: targetId, name } of targets) {
    const direction: Direction = [observerId, targetId];
    const [observer, target] = direction.map((id) => encounter.participants[id]);
    if (getClosedReason(encounter, action, observer, target)) continue;
    const isCalled =
      hasOwnTotals(action, called) && !uncalledTargets.some(({ id }) => id === targetId);
    let query = extendScope(getActionQuery(encounter, action, observer, target), "local", local);
    const ownTotals: Totals = {};
    for (const roll of action.rolls) {
      if (roll.isOpposition) {
        const isGiven = targetId === aimedId && roll.name in called;
        const { total, text } = obtainTotal(roll, query, isGiven ? called : null);
        const diceText = (isGiven && diceTexts[roll.name]) || text;
        if (diceText) opposingDetails.push(`${name} opposes with ${diceText}.`);
        query = extendScope(query, "rolls", { [roll.name]: total });
      } else {
        const key = `${roll.name} ${roll.diceCount(query)}`;
        const result = ownResults.get(key) ?? {
          ...obtainTotal(roll, query, isCalled ? called : null),
          isCalled,
        };
        ownResults.set(key, result);
        ownTotals[roll.name] = result.total;
      }
    }
    query = extendScope(query, "rolls", ownTotals);
    const updated = applyEffects(encounter, direction, query, action.effects);
    const text = action.report(query);
    if (text) reports.push({ targetId, text, hasChanged: updated !== encounter });
    if (observer.side === "ours" && action.earnsClue(query)) clueTargetIds.push(targetId);
    encounter = updated;
  }
  const resultsByVerb = Map.groupBy(
    [...ownResults.values()].filter(({ text }) => text),
    ({ isCalled }) => (isCalled ? "Called" : "Rolled"),
  );
  const ownDetails = [...resultsByVerb].map(
    ([verb, results]) => `${verb} ${results.map(({ text }) => text).join("; ")}.`,
  );
  return { encounter, details: [...ownDetails, ...opposingDetails], reports, clueTargetIds };
}

/** Return the total of `roll` in `called`, or if `called` is null, throw its dice. */
function obtainTotal(roll: Roll, query: Query, called: Totals | null) {
  if (!called || !roll.diceCount(query)) return throwDice(roll, query);
  const total = called[roll.name];
  const description = describeRoll(roll, query);
  if (total >= description.minimum && total <= description.maximum) {
    return { total, text: formatNumber(total) };
  }
  throw new InputError(describeInvalidTotal(description, String(total ?? "")));
}

/** Log all of `results` as one entry, so that a group's success is not lost among its failures. */
function logAttempt(start: Encounter, context: AttemptContext, results: ShipResult[]): Encounter {
  const { action, observerId, targets } = context;
  const observer = start.participants[observerId];
  const reports = results.flatMap((result) => result.reports);
  const outcomes = targets.flatMap(({ id, name }) => {
    const own = reports.filter(({ targetId }) => targetId === id);
    const report = own.findLast(({ hasChanged }) => hasChanged) ?? own.at(0);
    return report ? [`${name} ${report.text}`] : [];
  });
  const isSingle = !action.isForAllTargets;
  const failure = isSingle ? `fails against ${targets[0].name}` : "nothing new";
  const queries = targets.map((target) => getActionQuery(start, action, observer, target));
  const throws = queries.slice(0, MAX_DETAILED_COUNT).flatMap((query, index) => {
    const text = action.checks.find(({ isPending }) => isPending(query))?.throwText(query);
    return text ? [`${isSingle ? "Throw" : targets[index].name}: ${text}.`] : [];
  });
  const rolled = results.filter(({ details }) => details.length);
  const omittedCount = rolled.length - MAX_DETAILED_COUNT;
  const details = [
    ...rolled.slice(0, MAX_DETAILED_COUNT).flatMap((result) => result.details),
    omittedCount > 0 && `${formatNumber(omittedCount)} more ships rolled.`,
    ...throws,
  ];
  const actor = rolled.length > 1 ? formatShipName(observer) : observer.name;
  const heading = action.rolls.length ? `${actor} · ${action.label}` : actor;
  const sentences = [`${heading}: ${outcomes.join("; ") || failure}.`, action.logNote(queries[0])];
  return appendLog(results[results.length - 1].encounter, sentences.filter(Boolean).join(" "), {
    detail: details.filter(Boolean).join(" "),
    isResult: outcomes.length > 0,
  });
}
