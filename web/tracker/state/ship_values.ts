/** Changes to a ship's state, its own conditions and its fields. */

import { defaults, selectFields, splitParts } from "../fields.ts";
import { formatFieldValue } from "../formatting.ts";
import { overrideInputs } from "../queries.ts";
import { filterEntries, hasSameEntries } from "../records.ts";
import { type Field, ruleset, type Values } from "../ruleset.ts";
import { getShipQuery } from "./directions.ts";
import { appendLog, updateShip } from "./participants.ts";
import type { Encounter, Participant, ValueChanges } from "./types.ts";

export type ShipValuesKey = "state" | "when" | "fieldOverrides";

const SCHEMAS = {
  state: ruleset.schemas.state,
  when: ruleset.schemas.when,
  fieldOverrides: ruleset.schemas.ship,
};

/**
 * Apply `changes` to one group of a ship's values, with whatever else the ruleset ties to them.
 * `cause` ends the log's entry.
 */
export function setShipValues(
  encounter: Encounter,
  id: number,
  key: ShipValuesKey,
  changes: ValueChanges,
  cause = "",
): Encounter {
  const ship = encounter.participants[id];
  const values =
    key === "state"
      ? changeState(encounter, ship, changes)
      : key === "when"
        ? applyChanges(ship.when, changes)
        : changeFieldOverrides(ship, changes);
  if (hasSameEntries(values, ship[key])) return encounter;
  const description = describeChanges(SCHEMAS[key], ship[key], values);
  return appendLog(
    updateShip(encounter, id, { [key]: values }),
    `${ship.name} · ${description}${cause}.`,
  );
}

/** Return `values` with `changes`. An undefined change unsets its key, and so does a null one. */
export function applyChanges(values: Values, changes: ValueChanges): Values {
  return filterEntries({ ...values, ...changes }, (value) => (value ?? null) !== null) as Values;
}

/** Return the differences between the explicit values `before` and `after`, for the log. */
export function describeChanges(fields: Field[], before: Values, after: Values): string {
  return fields
    .filter(({ name }) => before[name] !== after[name])
    .map((field) => {
      if (!(field.name in after)) return `${field.label} is unset`;
      return isFreeText(field)
        ? `${field.label} is changed`
        : formatFieldValue(field, after[field.name]);
    })
    .join("; ");
}

function isFreeText({ type }: Field): boolean {
  return type.kind === "list" || (type.kind === "text" && type.isMultiline);
}

/** Return `changes` with each joined field, such as `25/1D`, replaced by its parts. */
export function splitJoinedFields(changes: ValueChanges): ValueChanges {
  const entries = Object.entries(changes).flatMap(([name, value]) => {
    const field = selectFields(ruleset.editableShipFields, [name]).at(0);
    if (field?.type.kind !== "text" || !field.type.parts.length) return [[name, value]];
    const { parts } = field.type;
    const values =
      value === undefined ? {} : splitParts(parts, String(value ?? "none"), field.label);
    return parts.map((part) => [part.name, values?.[part.name]]);
  });
  return Object.fromEntries(entries);
}

function changeState(encounter: Encounter, ship: Participant, changes: ValueChanges): Values {
  const state = { ...ruleset.initialState, ...applyChanges(ship.state, changes) };
  const effects = Object.keys(changes)
    .flatMap((name) => ruleset.stateChangeEffects[name] ?? [])
    .filter(({ name }) => !(name in changes));
  if (!effects.length) return state;
  const query = overrideInputs(getShipQuery(encounter, { ...ship, state }), effects);
  return applyChanges({}, query.observer_state);
}

function changeFieldOverrides(ship: Participant, changes: ValueChanges): Values {
  const merged = { ...ship.fieldOverrides, ...splitJoinedFields(changes) };
  const overrides = filterEntries(merged, (value) => value !== undefined) as Values;
  const hasNewOperator = (values: Values) =>
    ruleset.primarySkill in values || Boolean(values.operator && ship.fields.operator);
  const isNew = hasNewOperator(overrides);
  if (isNew === hasNewOperator(ship.fieldOverrides)) return overrides;
  // Another operator has none of the skills with which the catalog's operator substituted.
  for (const name of ruleset.substituteSkills.filter((skill) => ship.fields[skill])) {
    if (isNew && !(name in overrides)) overrides[name] = defaults.ship[name];
    else if (!isNew && overrides[name] === defaults.ship[name]) delete overrides[name];
  }
  return overrides;
}
