/** The fields that the referee can edit, with their present values. */

import { defaults, joinParts, selectFields } from "../fields.ts";
import { formatFieldValue } from "../formatting.ts";
import { type Field, ruleset, type Values } from "../ruleset.ts";
import type { EncounterValuesKey } from "../state/encounter.ts";
import { getShipValues } from "../state/participants.ts";
import type { ShipValuesKey } from "../state/ship_values.ts";
import { NAME_FIELD } from "../state/ships.ts";
import type { Encounter, Participant } from "../state/types.ts";

export interface FieldGroup<Key extends string = string> {
  key: Key;
  title: string;
  fields: Field[];
  /** The explicit values. */
  values: Values;
  /** What applies where a field has no explicit value. */
  fallbacks: Values;
}

export const NEW_SHIP_FIELDS = [NAME_FIELD, ...ruleset.editableShipFields];

/** Return the groups of the ship `id`, for `setShipValues`. */
export function listFieldGroups(encounter: Encounter, id: number): FieldGroup<ShipValuesKey>[] {
  const ship = encounter.participants[id];
  return [
    {
      key: "state",
      title: "What it is doing",
      fields: ruleset.schemas.state,
      values: ship.state,
      fallbacks: ruleset.initialState,
    },
    {
      key: "when",
      title: "Conditions for its own throws",
      fields: listConditionFields(ship.when).map(getConditionField),
      values: ship.when,
      fallbacks: { ...defaults.when, ...encounter.when },
    },
    {
      key: "fieldOverrides",
      title: "Its fields, for this encounter",
      fields: ruleset.editableShipFields,
      ...getShipFormValues(ship),
    },
  ];
}

/** Return the groups of the whole encounter, for `setEncounterValues`. */
export function listEncounterFieldGroups(encounter: Encounter): FieldGroup<EncounterValuesKey>[] {
  const { schemas } = ruleset;
  const groups = [
    {
      key: "when",
      title: "For both sides",
      fields: listConditionFields(encounter.when),
      fallbacks: defaults.when,
    },
    {
      key: "options",
      title: "Optional rules",
      fields: schemas.options,
      fallbacks: defaults.options,
    },
    { key: "houseRules", title: "House rules", fields: schemas.rules, fallbacks: defaults.rules },
  ] as const;
  return groups.map((group) => ({ ...group, values: encounter[group.key] }));
}

/** Return the conditions for both sides, and each rule that is not at its default. */
export function listEncounterFacts({ when, options, houseRules }: Encounter): string[] {
  const { schemas } = ruleset;
  const ruleValues = { ...options, ...houseRules };
  return [
    ...selectFields(schemas.when, Object.keys(when)).map(
      (field) => `${formatFieldValue(field, when[field.name])} for both sides`,
    ),
    ...[...schemas.options, ...schemas.rules]
      .filter((field) => (ruleValues[field.name] ?? field.default) !== field.default)
      .map((field) => formatFieldValue(field, ruleValues[field.name])),
  ];
}

/** Return `field` as a ship's own condition. The label of a condition about the target says so. */
export function getConditionField(field: Field): Field {
  const isAboutTargets = ruleset.targetConditions.includes(field.name);
  return isAboutTargets ? { ...field, label: `${field.label} (for all its targets)` } : field;
}

/** Return the conditions that the referee can set, and any others that `when` has. */
function listConditionFields(when: Values): Field[] {
  const names = new Set([...ruleset.editableConditions, ...Object.keys(when)]);
  return selectFields(ruleset.schemas.when, [...names]);
}

/** Return the overrides of `ship` and its catalog values, with the parts of joined fields joined. */
function getShipFormValues(ship: Participant): Pick<FieldGroup, "values" | "fallbacks"> {
  const values = { ...ship.fieldOverrides };
  const fallbacks = { ...defaults.ship, ...ship.fields };
  for (const { name, type } of ruleset.editableShipFields) {
    if (type.kind !== "text" || !type.parts.length) continue;
    fallbacks[name] = joinParts(type.parts, fallbacks);
    if (type.parts.some((part) => part.name in values)) {
      values[name] = joinParts(type.parts, getShipValues(ship));
    }
  }
  return { values, fallbacks };
}
