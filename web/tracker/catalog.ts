/** The user's data that was built into the page. */

import { InputError } from "./input_error.ts";
import { normalizeName } from "./normalization.ts";
import type { Values } from "./ruleset.ts";

/** See `generator/tracker/page.py`. */
interface Catalog {
  ships: Values[];
  rules: Values;
  scenes: { name: string; ships: { ship: Values }[] }[];
  scenesDigest: string;
  startsOnScene: boolean;
  /** Identifies the page's autosaves. Null for the page's path. */
  storageId: string | null;
}

let catalog: Catalog | undefined;
let shipsByName: Map<string, Values> | undefined;

export function getCatalog(): Catalog {
  catalog ??= JSON.parse(document.getElementById("data")?.textContent ?? "") as Catalog;
  return catalog;
}

function getShipsByName(): Map<string, Values> {
  shipsByName ??= new Map(getCatalog().ships.map((ship) => [normalizeName(ship.name), ship]));
  return shipsByName;
}

/** Return the ship with exactly this `name`, in any case. */
export function getCatalogShip(name: unknown): Values | undefined {
  return getShipsByName().get(normalizeName(name));
}

/** Return the ships whose names contain `text`. */
export function searchCatalog(text: string): Values[] {
  const key = normalizeName(text);
  return [...getShipsByName()].filter(([name]) => name.includes(key)).map(([, ship]) => ship);
}

/** Return the ship that `name` identifies, wholly or by a unique part. */
export function findCatalogShip(name: string): Values {
  const exact = getCatalogShip(name);
  const matches = exact ? [exact] : searchCatalog(name);
  if (matches.length !== 1) {
    throw new InputError(`"${name}" matches ${matches.length} ships of this page's catalog.`);
  }
  return matches[0];
}
