/** Throwing dice. How faces become a total is the ruleset's expression. */

import { formatNumber } from "./formatting.ts";
import { replaceScopes } from "./queries.ts";
import type { Query, Roll } from "./ruleset.ts";

export interface DiceResult {
  total: number;
  /** Such as `2D+1 [3, 4] = 8`, or "" if the roll has no dice. */
  text: string;
}

function throwRandomDie(sides: number): number {
  return 1 + Math.floor(Math.random() * sides);
}

/** Make `roll`. `throwDie` returns the face of one die with the given number of sides. */
export function throwDice(roll: Roll, query: Query, throwDie = throwRandomDie): DiceResult {
  // An exploding die has several faces.
  const dice = Array.from({ length: roll.diceCount(query) }, () => [throwDie(roll.sides)]);
  if (roll.explodes(query)) {
    while (dice[0]?.at(-1) === roll.sides) dice[0].push(throwDie(roll.sides));
  }
  const total = computeTotal(roll, query, dice.flat());
  if (!dice.length) return { total, text: "" };
  const faces = dice.map((die) => die.join("+")).join(", ");
  const breakdown = faces === String(total) ? "" : ` [${faces}]`;
  return { total, text: `${roll.notation(query)}${breakdown} = ${formatNumber(total)}` };
}

/** Return the lowest and the highest total of `roll`. */
export function getTotalRange(roll: Roll, query: Query): { minimum: number; maximum: number } {
  const diceCount = roll.diceCount(query);
  const [minimum, maximum] = [1, roll.sides].map((face) =>
    computeTotal(roll, query, Array(diceCount).fill(face)),
  );
  const isUnbounded = diceCount > 0 && roll.explodes(query);
  return { minimum, maximum: isUnbounded ? Number.POSITIVE_INFINITY : maximum };
}

function computeTotal(roll: Roll, query: Query, faces: number[]): number {
  const dice = {
    sum: faces.reduce((sum, face) => sum + face, 0),
    first: faces[0] ?? 0,
    highest: Math.max(0, ...faces),
    lowest: faces.length ? Math.min(...faces) : 0,
    success_count: faces.filter((face) => face >= roll.successFace(query)).length,
  };
  return roll.total(replaceScopes({ dice }, query));
}
