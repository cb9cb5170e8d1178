/** Measures the chance of each check by throwing the tracker's own dice. */

import { throwDice } from "../../web/tracker/dice.ts";
import { extendScope } from "../../web/tracker/queries.ts";
import { type Action, type Query, type Roll, ruleset } from "../../web/tracker/ruleset.ts";
import { parseScene } from "../../web/tracker/saving/scene_reader.ts";
import { listOpponents } from "../../web/tracker/state/participants.ts";
import { getActionQuery, getNoThrowReason } from "../../web/tracker/state/targets.ts";

type TotalLister = (roll: Roll, query: Query) => Iterable<[total: number, weight: number]>;

const MAX_ENUMERATED_DICE_COUNT = 8;
/** The weight of all longer chains is under 1e-10. */
const MAX_EXPLOSION_COUNT = 13;

export function listChecks(): string[] {
  return ruleset.actions.flatMap((action) =>
    action.checks.map(({ label }) => `${action.label}: ${label}`),
  );
}

/** Return each check of `scenes` that has few dice, with its chance over every possible throw. */
export function enumerateChances(scenes: unknown[]) {
  const cache = new Map<string, Map<number, number>>();
  const listTotals: TotalLister = (roll, query) => {
    const key = [roll.name, roll.notation(query), JSON.stringify(query.rules)].join();
    const weights = cache.get(key) ?? enumerateTotals(roll, query);
    cache.set(key, weights);
    return weights;
  };
  return [...iterateActions(scenes)]
    .filter(
      ([{ rolls }, query]) =>
        rolls.reduce((sum, roll) => sum + roll.diceCount(query), 0) <= MAX_ENUMERATED_DICE_COUNT,
    )
    .flatMap(([action, query]) =>
      buildResults(action, query, sumSuccesses(action, query, listTotals)),
    );
}

/** Return each check of `scenes`, with its share of successes in `sampleCount` random throws. */
export function sampleChances(scenes: unknown[], sampleCount: number) {
  const listTotals: TotalLister = (roll, query) => [[throwDice(roll, query).total, 1]];
  return [...iterateActions(scenes)].flatMap(([action, query]) => {
    const samples = Array.from({ length: sampleCount }, () =>
      sumSuccesses(action, query, listTotals),
    );
    const means = action.checks.map(
      (_, index) => samples.reduce((sum, sample) => sum + sample[index], 0) / sampleCount,
    );
    return buildResults(action, query, means);
  });
}

/** Yield each multiset of `count` faces up to `sides`, with its number of orderings. */
function* iterateMultisets(count: number, sides: number): Generator<[number[], number]> {
  if (sides === 1) {
    yield [Array(count).fill(1), 1];
    return;
  }
  for (let used = 0, choices = 1; used <= count; choices = (choices * (count - used)) / ++used) {
    for (const [faces, orderings] of iterateMultisets(count - used, sides - 1)) {
      yield [[...faces, ...Array(used).fill(sides)], orderings * choices];
    }
  }
}

/** Return the weight of each total, by feeding every sequence of faces to the tracker's dice. */
function enumerateTotals(roll: Roll, query: Query): Map<number, number> {
  const [count, { sides }] = [roll.diceCount(query), roll];
  if (!count) return new Map([[throwDice(roll, query).total, 1]]);
  const explodes = roll.explodes(query);
  const weights = new Map<number, number>();
  for (let depth = 0; depth <= (explodes ? MAX_EXPLOSION_COUNT : 0); depth++) {
    for (let last = 1; last <= (explodes ? sides - 1 : sides); last++) {
      const [first, ...extraFaces] = [...Array(depth).fill(sides), last];
      for (const [others, orderings] of iterateMultisets(count - 1, sides)) {
        const faces = [first, ...others, ...extraFaces];
        const { total } = throwDice(roll, query, () => faces.shift());
        weights.set(total, (weights.get(total) ?? 0) + orderings / sides ** (count + depth));
      }
    }
  }
  return weights;
}

/** Return the chance of each check, summed over the totals that `listTotals` gives for each roll. */
function sumSuccesses(
  action: Action,
  query: Query,
  listTotals: TotalLister,
  [roll, ...laterRolls] = action.rolls,
): number[] {
  if (!roll) return action.checks.map(({ succeeds }) => Number(succeeds(query)));
  const sums = action.checks.map(() => 0);
  for (const [total, weight] of listTotals(roll, query)) {
    const next = extendScope(query, "rolls", { [roll.name]: total });
    for (const [index, chance] of sumSuccesses(action, next, listTotals, laterRolls).entries()) {
      sums[index] += weight * chance;
    }
  }
  return sums;
}

/** Yield each rolled action of each direction in `scenes`, whatever the contact's status. */
function* iterateActions(scenes: unknown[]): Generator<[Action, Query]> {
  for (const encounter of scenes.map(parseScene)) {
    for (const observer of encounter.participants) {
      for (const target of listOpponents(encounter, observer)) {
        for (const action of ruleset.actions.filter(({ rolls }) => rolls.length)) {
          const query = getActionQuery(encounter, action, observer, target);
          if (!getNoThrowReason(action, query)) yield [action, query];
        }
      }
    }
  }
}

function buildResults(action: Action, query: Query, measured: number[]) {
  return action.checks.map(({ label, chance }, index) => ({
    check: `${action.label}: ${label}`,
    shown: chance(query),
    measured: measured[index],
  }));
}
