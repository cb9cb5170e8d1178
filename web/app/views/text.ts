/** Conversion of raw values into the text that a view shows. */

import type { RawMapping, RawValue, SceneEntry, ShipEntry } from "../types.ts";

/** A list or a mapping where text belongs is shown as JSON, so that it can be corrected. */
export function formatValue(value: RawValue | undefined): string {
  return typeof value === "string" ? value : value ? JSON.stringify(value) : "";
}

/** Return `value` if it is a mapping, and else an empty one. */
export function toMapping(value: RawValue | undefined): RawMapping {
  return value && typeof value === "object" && !Array.isArray(value) ? value : {};
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Return a `message` that is written to follow the name of a field as a sentence of its own. */
export function formatSentence(message: string): string {
  return /^(is|has|needs|cannot) /.test(message) ? `This ${message}` : capitalize(message);
}

/** Return an importer's `note`, which may start with a field's key, with that key as words. */
export function formatNote(note: string): string {
  return capitalize(note.replace(/^\w+:/, (key) => key.replaceAll("_", " ")));
}

/** Return an option such as `very-easy` as the label "Very easy". */
export function formatOption(option: string): string {
  return capitalize(option.replace(/(?<=[a-z])-(?=[a-z])/g, " "));
}

export function formatCount(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function getShipName(ship: ShipEntry): string {
  return ship.pendingName || formatValue(ship.fields.name) || "Unnamed ship";
}

export function getSceneName(scene: SceneEntry): string {
  return formatValue(scene.document.name) || "Unnamed scene";
}

export function listParticipants({ document }: SceneEntry): RawMapping[] {
  return Array.isArray(document.ships) ? document.ships.map(toMapping) : [];
}

export function omitKeys(mapping: RawMapping, keys: string[]): RawMapping {
  return Object.fromEntries(Object.entries(mapping).filter(([key]) => !keys.includes(key)));
}

export function pickKeys(mapping: RawMapping, keys: string[]): RawMapping {
  return Object.fromEntries(Object.entries(mapping).filter(([key]) => keys.includes(key)));
}

export function getParticipantName({ name, ship }: RawMapping): string {
  return formatValue(name || toMapping(ship).name || ship) || "No ship";
}

/** Return whether `text` contains the search term `query`, in any case. */
export function matchesQuery(text: string, query: string): boolean {
  return text.toLowerCase().includes(query.trim().toLowerCase());
}
