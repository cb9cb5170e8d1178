/** Queries: the inputs with which the ruleset's expressions are evaluated. */

import { defaults, InputError } from "./fields.ts";
import {
  type Overrides,
  type Query,
  ruleset,
  type Scope,
  type Task,
  type Values,
} from "./ruleset.ts";

/** Return an object with the keys of `values`, each of them null. */
export function createNulls(values: Values): Values {
  return Object.fromEntries(Object.keys(values).map((key) => [key, null]));
}

const NO_OWN_CONDITIONS = createNulls(defaults.when);

const DEFAULT_QUERY: Query = {
  ship: defaults.ship,
  target: createNulls(defaults.ship),
  when: defaults.when,
  rules: defaults.rules,
  scene_when: defaults.when,
  own_when: NO_OWN_CONDITIONS,
  observer_state: defaults.state,
  target_state: defaults.state,
  contact: defaults.contact,
  reverse_contact: defaults.contact,
  rolls: Object.fromEntries(
    ruleset.actions.flatMap((action) => action.rolls.map((roll) => [roll.name, 0])),
  ),
  dice: {},
  tracker: defaults.options,
  readout: {},
  local: {},
  memo: [],
};

/** Return `query` with `scopes` in place of its own. */
export function replaceScopes(
  scopes: Partial<Record<Scope, Values>>,
  query = DEFAULT_QUERY,
): Query {
  return { ...query, ...scopes, memo: [] };
}

/** Return `query` with `values` added to its `scope`. */
export function extendScope(query: Query, scope: Scope, values: Values): Query {
  return replaceScopes({ [scope]: { ...query[scope], ...values } }, query);
}

/** Apply `overrides`, whose expressions are evaluated in `query`. */
export function overrideInputs(query: Query, overrides: Overrides): Query {
  if (!overrides.length) return query;
  const result = replaceScopes({}, query);
  for (const { scope, name, value } of overrides) {
    if (result[scope] === query[scope]) result[scope] = { ...query[scope] };
    result[scope][name] = value(query);
  }
  return result;
}

/** Derive the scope `when` from the scene's conditions, the observer's own and the states. */
export function resolveConditions(query: Query): Query {
  return ruleset.directionStages.reduce(overrideInputs, query);
}

/** Return the scope `own_when`, in which each condition that `when` lacks is null. */
export function fillOwnConditions(when: Values): Values {
  return { ...NO_OWN_CONDITIONS, ...when };
}

export function getTask(query: Query): Task {
  return ruleset.tasks[ruleset.taskIndex(query)];
}

/** Return the chance of at least one success in `tryCount` tries. */
export function computeAtLeastOnce(chance: number, tryCount: number): number {
  return ruleset.atLeastOnce(replaceScopes({ local: { chance, try_count: tryCount } }));
}

/** Throw an `InputError` if `query` violates a constraint of the ruleset. */
export function validateQuery(query: Query): void {
  const missing = ruleset.schemas.ship.find(
    ({ name, isRequired }) => isRequired && query.ship[name] === null,
  );
  if (missing) {
    throw new InputError(`${missing.label} is missing; it should be ${missing.type.expected}.`);
  }
  const violated = ruleset.constraints.find((constraint) => constraint.isViolated(query));
  if (violated) throw new InputError(violated.message(query));
}
