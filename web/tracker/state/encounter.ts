/** Commands that concern a whole encounter. */

import { getCatalog } from "../catalog.ts";
import { defaults, distanceType } from "../fields.ts";
import { hasSameEntries } from "../records.ts";
import { ruleset } from "../ruleset.ts";
import { adoptCatalogRules } from "./catalog_changes.ts";
import { appendLog, listSide } from "./participants.ts";
import { applyChanges, describeChanges } from "./ship_values.ts";
import { appendShip, parseName } from "./ships.ts";
import type { Encounter, ValueChanges } from "./types.ts";

export type EncounterValuesKey = "when" | "options" | "houseRules";

const SCHEMAS = {
  when: ruleset.schemas.when,
  options: ruleset.schemas.options,
  houseRules: ruleset.schemas.rules,
};

export function createEncounter(): Encounter {
  const { rules, scenesDigest } = getCatalog();
  return {
    name: "Encounter",
    gmNotes: null,
    round: 1,
    when: {},
    houseRules: rules,
    options: {},
    hasDistances: distanceType !== null,
    participants: [],
    log: [],
    lastBogeyNumber: 0,
    playersBaseline: { warnings: [], contacts: {} },
    catalogRules: rules,
    scenesDigest,
  };
}

/** Return a new encounter with only our ships. It takes any rule that the catalog has changed. */
export function keepOurSide(encounter: Encounter): Encounter {
  const { houseRules, options } = adoptCatalogRules(encounter);
  return listSide(encounter, "ours").reduce(
    (result, ship) => appendShip(result, { ...ship, movement: 0, course: null, arrival: null }),
    { ...createEncounter(), houseRules, options },
  );
}

export function renameEncounter(encounter: Encounter, raw: string): Encounter {
  const name = parseName(raw);
  return name === encounter.name ? encounter : { ...encounter, name };
}

/** Apply `changes` to the conditions for both sides, the optional rules or the house rules. */
export function setEncounterValues(
  encounter: Encounter,
  key: EncounterValuesKey,
  changes: ValueChanges,
): Encounter {
  const explicit = applyChanges(encounter[key], changes);
  const values = key === "houseRules" ? { ...defaults.rules, ...explicit } : explicit;
  if (hasSameEntries(values, encounter[key])) return encounter;
  const description = describeChanges(SCHEMAS[key], encounter[key], values);
  return appendLog({ ...encounter, [key]: values }, `For both sides · ${description}.`);
}
