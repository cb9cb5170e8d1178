/** The differences between an encounter and the catalog of a page that has since been rebuilt. */

import { getCatalog, getCatalogShip } from "../catalog.ts";
import { filterEntries, hasSameEntries } from "../records.ts";
import type { Values } from "../ruleset.ts";
import { appendLog, updateShips } from "./participants.ts";
import type { Encounter, Participant } from "./types.ts";

/** Return whether the page's catalog has exactly this copy of a ship's `fields`. */
export function matchesCatalog(fields: Values): boolean {
  return hasSameEntries(getCatalogShip(fields.name) ?? {}, fields);
}

/** Return the catalog's house rules that have changed, and that `encounter` does not follow. */
export function getChangedRules({ catalogRules, houseRules }: Encounter): Values {
  return filterEntries(
    getCatalog().rules,
    (value, name) => value !== catalogRules[name] && value !== houseRules[name],
  );
}

export function adoptCatalogRules(encounter: Encounter): Encounter {
  const houseRules = { ...encounter.houseRules, ...getChangedRules(encounter) };
  return { ...declineCatalogRules(encounter), houseRules };
}

export function declineCatalogRules(encounter: Encounter): Encounter {
  return { ...encounter, catalogRules: getCatalog().rules };
}

/** Return the catalog's version of `ship`, if that differs and the referee has not declined it. */
export function getChangedFields({
  fields,
  declinedFields,
  isRemoved,
}: Participant): Values | null {
  const current = getCatalogShip(fields.name);
  const isOffered =
    current &&
    !isRemoved &&
    ![fields, declinedFields ?? {}].some((seen) => hasSameEntries(seen, current));
  return isOffered ? current : null;
}

export function adoptCatalogFields(encounter: Encounter): Encounter {
  const updated = updateShips(encounter, (ship) => {
    const fields = getChangedFields(ship);
    return fields && { fields, declinedFields: null };
  });
  return appendLog(updated, "The ships now have the catalog's fields.");
}

export function declineCatalogFields(encounter: Encounter): Encounter {
  return updateShips(encounter, (ship) => {
    const declinedFields = getChangedFields(ship);
    return declinedFields && { declinedFields };
  });
}
