/** The answers of `bogey odds --batch` and `bogey encounter --json`, for `window.bogey`. */

import { findCatalogShip, getCatalog } from "./catalog.ts";
import { defaults, InputError, parseValues, requireObject } from "./fields.ts";
import {
  computeAtLeastOnce,
  fillOwnConditions,
  getTask,
  overrideInputs,
  replaceScopes,
  resolveConditions,
  validateQuery,
} from "./queries.ts";
import { mapValues } from "./records.ts";
import { type Query, ruleset, type Task, type Values } from "./ruleset.ts";
import { getDirectionQuery } from "./state/directions.ts";
import { listClues, listSide } from "./state/participants.ts";
import { listEarnedFields } from "./state/sightings.ts";
import type { Encounter, Participant } from "./state/types.ts";

/** Return the answer keys of the query `raw`, or `{error}`. */
export function answerQuery(raw: unknown): Values {
  try {
    const query = parseQuery(requireObject(raw, "A query"));
    return computeAnswer(query, getTask(query));
  } catch (error) {
    if (error instanceof InputError) return { error: error.message };
    throw error;
  }
}

/** Return a record for each direction of each pair, as if no ship had yet found another. */
export function listDirectionRecords(encounter: Encounter): Record<string, unknown>[] {
  const [ours, theirs] = (["ours", "theirs"] as const).map((side) =>
    listSide(encounter, side).map((ship) => ({ ...ship, contacts: {} })),
  );
  return ours.flatMap((ourShip) =>
    theirs.flatMap((theirShip) => [
      buildRecord(encounter, ourShip, theirShip),
      buildRecord(encounter, theirShip, ourShip),
    ]),
  );
}

function parseQuery(raw: Record<string, unknown>): Query {
  const { ruleset: rulesetName = ruleset.name, ship, target, when, rules, ...unknown } = raw;
  if (rulesetName !== ruleset.name) {
    throw new InputError(`This page is for ${ruleset.name}, not ${rulesetName}.`);
  }
  for (const key of Object.keys(unknown)) throw new InputError(`"${key}" is not a key of a query.`);
  const { state, ...rawConditions } = requireObject(when ?? {}, "when");
  const conditions = parseValues(ruleset.schemas.when, rawConditions, "when");
  const base = replaceScopes({
    ship: parseShip(ship),
    ...(target ? { target: parseShip(target) } : {}),
    rules: { ...getCatalog().rules, ...parseValues(ruleset.schemas.rules, rules, "rules") },
  });
  const implied =
    state === undefined ? defaults.when : getImpliedConditions(base, state, conditions);
  const query = replaceScopes({ when: { ...implied, ...conditions } }, base);
  const unset = ruleset.schemas.when.find(
    (field) => field.default !== null && query.when[field.name] === null,
  );
  if (unset) {
    throw new InputError(`state=${state} needs a target ship, or a value for ${unset.name}.`);
  }
  validateQuery(query);
  return query;
}

/** Return the conditions of `query` against a target in `state`. */
function getImpliedConditions(query: Query, state: unknown, conditions: Values): Values {
  const targetState = {
    ...defaults.state,
    ...parseValues(ruleset.schemas.state, { state }, "when"),
  };
  return resolveConditions(
    replaceScopes({ own_when: fillOwnConditions(conditions), target_state: targetState }, query),
  ).when;
}

/** `raw` is a catalog name, or an object of simple fields. */
function parseShip(raw: unknown): Values {
  const fields =
    typeof raw === "object"
      ? parseValues(ruleset.schemas.ship, raw, "ship")
      : findCatalogShip(String(raw));
  if (fields.like) throw new InputError("like is read only in a catalog. Name the ship instead.");
  return { ...defaults.ship, name: "Unnamed ship", ...fields };
}

function computeAnswer(query: Query, task: Task): Values {
  return mapValues(task.answers, (value) => value(query));
}

function buildRecord(encounter: Encounter, observer: Participant, target: Participant) {
  const query = getDirectionQuery(encounter, observer, target);
  const tasks = ruleset.sceneTaskIndexes.length
    ? ruleset.sceneTaskIndexes.map((index) => ruleset.tasks[index])
    : [getTask(query)];
  const computeChance = (tryCount: number) =>
    computeAtLeastOnce(ruleset.sceneChance(query), tryCount * observer.count);
  return Object.assign(
    {
      observer: observer.name,
      target: target.name,
      side: observer.side,
      distance: query.when.distance ?? null,
      observer_arrives: observer.arrival,
      target_arrives: target.arrival,
    },
    mapValues(ruleset.recordKeys, (value) => value(query)),
    ...tasks.toReversed().map((task) => computeAnswer(query, task)),
    { any: computeChance(1) },
    Object.fromEntries(ruleset.tryCounts.map((count) => [`within_${count}`, computeChance(count)])),
    { readouts: observer.side === "ours" ? listReadouts(query, target) : null },
  );
}

/** Return what the players would be shown of `target` at each level of contact. */
function listReadouts(directionQuery: Query, target: Participant) {
  const { levels, lines, clueMilestones, minClueCount } = ruleset.readout;
  return levels
    .filter(({ applies }) => applies(directionQuery))
    .map(({ label, contact }) => {
      const query = overrideInputs(directionQuery, contact);
      const fields = listEarnedFields([query]);
      const facts = [
        ...fields.map((field) => [field.label, query.target[field.name]]),
        ...lines.map((line) => [line.label, line.text(query)]),
      ];
      const milestoneCount = clueMilestones.filter((isReached) => isReached(query)).length;
      return {
        level: label,
        facts: Object.fromEntries(facts.filter(([, text]) => text)),
        clues: listClues(target).slice(0, Math.max(milestoneCount, minClueCount(query))),
        missing_fields: fields.map(({ name }) => name).filter((name) => !query.target[name]),
      };
    });
}
