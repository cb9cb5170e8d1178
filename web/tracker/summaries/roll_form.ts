/** The totals that an attempt asks for. */

import { type DiceResult, getTotalRange, throwDice } from "../dice.ts";
import { InputError } from "../fields.ts";
import { formatList } from "../formatting.ts";
import { normalizeText } from "../normalization.ts";
import { extendScope } from "../queries.ts";
import { type Action, type Query, type Roll, ruleset } from "../ruleset.ts";
import { describeInvalidTotal, describeRoll, type Totals } from "../state/actions.ts";
import {
  getAttemptClosedReason,
  getCalledQuery,
  listUncalledTargets,
  resolveTargets,
} from "../state/targets.ts";
import type { Attempt, Encounter } from "../state/types.ts";

export interface RollInput extends ReturnType<typeof describeRoll> {
  name: string;
  isOpposition: boolean;
  /** Whether its dice depend on an opposing total that has not been given. */
  isWaiting: boolean;
}

export interface RollForm {
  label: string;
  closedReason: string | null;
  note: string | null;
  inputs: RollInput[];
}

/** `totals` are the opposing ones so far. The page makes those against several targets itself. */
export function describeRollForm(
  encounter: Encounter,
  attempt: Attempt,
  totals: Totals = {},
): RollForm {
  const action = ruleset.actions[attempt.actionIndex];
  const { label } = action;
  const closedReason = getAttemptClosedReason(encounter, attempt);
  if (closedReason) return { label, closedReason, note: null, inputs: [] };
  const { targets, aimed } = resolveTargets(encounter, attempt);
  const query = extendScope(getCalledQuery(encounter, attempt), "rolls", totals);
  const hasOpponent = aimed?.id === attempt.targetId && targets.includes(aimed);
  const pendingRolls = action.rolls.filter((roll) => roll.isOpposition && !(roll.name in totals));
  const inputs = action.rolls
    .filter((roll) => hasOpponent || !roll.isOpposition)
    .map((roll) => ({
      roll,
      isWaiting: hasOpponent && pendingRolls.some((opposing) => dependsOn(roll, opposing, query)),
    }))
    .filter(({ roll, isWaiting }) => isWaiting || roll.diceCount(query) > 0)
    .map(({ roll, isWaiting }) => ({
      ...describeRoll(roll, query),
      name: roll.name,
      isOpposition: roll.isOpposition,
      isWaiting,
    }));
  const uncalledNames = listUncalledTargets(encounter, attempt).map(({ name }) => name);
  const notes = [
    ruleset.callNote(query),
    uncalledNames.length > 0 && `The page rolls fewer dice for ${formatList(uncalledNames)}.`,
  ];
  return { label, closedReason, note: notes.filter(Boolean).join(" ") || null, inputs };
}

/** @throws {InputError} The roll of `input` cannot give the total `raw`. */
export function parseTotal(input: RollInput, raw: string): number {
  const text = normalizeText(raw);
  const total = /^[+-]?\d{1,3}$/.test(text) ? Number(text) : Number.NaN;
  if (total >= input.minimum && total <= input.maximum) return total;
  throw new InputError(describeInvalidTotal(input, text));
}

/** Throw the dice of the opposing roll `name` of `attempt`. */
export function rollOpposition(encounter: Encounter, attempt: Attempt, name: string): DiceResult {
  const { rolls }: Action = ruleset.actions[attempt.actionIndex];
  const [roll] = rolls.filter((other) => other.name === name);
  return throwDice(roll, getCalledQuery(encounter, attempt));
}

/** Return whether the number of dice in `roll` is unknown until `opposing` is rolled. */
function dependsOn(roll: Roll, opposing: Roll, query: Query): boolean {
  const { minimum } = getTotalRange(opposing, query);
  const [low, high] = [minimum, minimum + opposing.diceCount(query)].map((total) =>
    roll.diceCount(extendScope(query, "rolls", { [opposing.name]: total })),
  );
  return low !== high;
}
