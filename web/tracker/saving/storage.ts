/**
 * Autosave. All local files share one storage in Chromium, so each key contains the page's path.
 * Each encounter has one record. A tab replaces only the revision that the tab last read or wrote.
 */

import { tryStorage } from "../../components/browser.ts";
import { getCatalog } from "../catalog.ts";
import { ruleset } from "../ruleset.ts";
import type { SavedScene } from "./scene_writer.ts";

interface StoredRecord {
  id: string;
  /** Changes with every write. */
  revision: string;
  savedAt: number;
  /** Of any format. */
  scene: SavedScene;
}

/** The key in session storage, which survives a reload and which other tabs do not share. */
const TAB_RECORD_KEY = "record";

/** The revision of each record when this tab last read or wrote it. */
const knownRevisions = new Map<string, string>();

export function createId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** Return this page's records, the newest first. Unreadable ones are skipped, and left stored. */
export function listStoredRecords(): StoredRecord[] {
  const prefix = getKey("");
  return (tryStorage(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(prefix))
    .flatMap((key) => readRecord(key.slice(prefix.length)) ?? [])
    .toSorted((a, b) => b.savedAt - a.savedAt);
}

/** Return the record that this tab last worked on, or else the newest. */
export function findCurrentRecord(): StoredRecord | undefined {
  const id = tryStorage(() => sessionStorage.getItem(getKey(TAB_RECORD_KEY)));
  return (id ? readRecord(id) : undefined) ?? listStoredRecords().at(0);
}

export function readRecord(id: string): StoredRecord | undefined {
  return tryStorage(() => {
    const { scenesDigest, houseRules, ...record } = JSON.parse(
      localStorage.getItem(getKey(id)) ?? "",
    );
    const { tracker } = record.scene;
    // A record of format 1 holds these two beside its scene.
    if (tracker.format === 1) {
      Object.assign(tracker, {
        scenes_digest: scenesDigest,
        catalog_rules: JSON.parse(houseRules),
      });
    }
    return record.id === id && Array.isArray(tracker.ships) ? record : undefined;
  });
}

/** Note that this tab now works on `record`. */
export function adoptRecord({ id, revision }: StoredRecord): void {
  knownRevisions.set(id, revision);
  tryStorage(() => sessionStorage.setItem(getKey(TAB_RECORD_KEY), id));
}

/**
 * Store `scene`, under a new ID if another tab has changed the record `id`.
 * @returns The ID that was used, or undefined if storage is refused or full.
 */
export function writeRecord(id: string, scene: SavedScene): string | undefined {
  return tryStorage(() => {
    const isUnchanged =
      localStorage.getItem(getKey(id)) === null ||
      readRecord(id)?.revision === knownRevisions.get(id);
    const record = {
      id: isUnchanged ? id : createId(),
      revision: createId(),
      savedAt: Date.now(),
      scene,
    };
    localStorage.setItem(getKey(record.id), JSON.stringify(record));
    adoptRecord(record);
    return record.id;
  });
}

export function deleteRecord(id: string): void {
  tryStorage(() => localStorage.removeItem(getKey(id)));
}

function getKey(name: string): string {
  return `bogey:${ruleset.name}:${getCatalog().storageId ?? location.pathname}:${name}`;
}
