/** The current encounter with its history, and the notices about it. */

import { serializeEncounter } from "./saving/scene_writer.ts";
import { createId, writeRecord } from "./saving/storage.ts";
import { createEncounter } from "./state/encounter.ts";
import { reconcileChange } from "./state/reconciliation.ts";
import type { Encounter, Update } from "./state/types.ts";

export interface NoticeButton {
  label: string;
  run: () => void;
}

export interface Notice {
  text: string;
  /** A notice with none can only be dismissed. */
  buttons?: NoticeButton[];
}

/** An encounter, and the ID of the record in which it is autosaved. */
interface Snapshot {
  encounter: Encounter;
  recordId: string;
}

/** A snapshot to return to, and the name of the change that this undoes or redoes. */
type HistoryEntry = Snapshot & { label: string };

const COPY_NOTICE =
  "Another tab has changed this encounter, so this tab now keeps its own copy. Both are under Menu.";

let current: Snapshot | undefined;
const undoStack: HistoryEntry[] = [];
const redoStack: HistoryEntry[] = [];
const listeners = new Set<() => void>();
let unsavedSnapshot: Snapshot | undefined;
let addedNotices: Notice[] = [];
let listEncounterNotices: (encounter: Encounter) => Notice[] = () => [];

export const store = {
  get encounter(): Encounter {
    return getSnapshot().encounter;
  },
  get recordId(): string {
    return getSnapshot().recordId;
  },
  get undoLabel(): string | null {
    return undoStack.at(-1)?.label ?? null;
  },
  get redoLabel(): string | null {
    return redoStack.at(-1)?.label ?? null;
  },
  get notices(): Notice[] {
    return [...listEncounterNotices(store.encounter), ...addedNotices];
  },
  /** How many of the log's last entries the latest change added. */
  newLogCount: 0,
  isStorageFailing: false,
};

/** Start with `snapshot`, if any. `listNotices` gives the notices that follow from an encounter. */
export function initializeStore(
  snapshot: Snapshot | undefined,
  listNotices: typeof listEncounterNotices,
): void {
  [current, listEncounterNotices] = [snapshot, listNotices];
}

/** Call `listener` after each change of the store. Return a function that stops this. */
export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/**
 * Return the encounter that `update` would give, with all that follows from it.
 * @throws {InputError} The change is refused.
 */
export function previewChange(update: Update): Encounter {
  const updated = update(store.encounter);
  return updated === store.encounter ? updated : reconcileChange(store.encounter, updated);
}

/**
 * Apply `update` as one change, which Undo calls `label`.
 * @throws {InputError} The change is refused, and the store is as it was.
 */
export function changeEncounter(label: string, update: Update): void {
  const { encounter: before, recordId } = getSnapshot();
  const encounter = previewChange(update);
  if (encounter === before) return;
  pushSnapshot({ encounter, recordId, label }, encounter.log.length - before.log.length);
}

/** Switch to `encounter`. The current one stays in storage. */
export function startEncounter(encounter: Encounter, recordId = createId()): void {
  const label = `start of ${encounter.name}`;
  pushSnapshot({ encounter: reconcileChange(encounter, encounter), recordId, label }, 0);
}

export function undoChange(): void {
  const entry = undoStack.pop();
  if (entry) switchSnapshot(entry, redoStack, 0);
}

export function redoChange(): void {
  const entry = redoStack.pop();
  if (entry) switchSnapshot(entry, undoStack, 0);
}

/** Show `text` until it is dismissed, or until another encounter starts. */
export function addNotice(text: string): void {
  addedNotices = [...addedNotices.filter((notice) => notice.text !== text), { text }];
  notifyListeners();
}

/** Run `button`, or with none, dismiss `notice`. */
export function answerNotice(notice: Notice, button?: NoticeButton): void {
  addedNotices = addedNotices.filter((other) => other !== notice);
  button?.run();
  notifyListeners();
}

function getSnapshot(): Snapshot {
  current ??= { encounter: createEncounter(), recordId: createId() };
  return current;
}

function pushSnapshot(entry: HistoryEntry, newLogCount: number): void {
  redoStack.length = 0;
  switchSnapshot(entry, undoStack, newLogCount);
}

/** Make `entry` current, and push the snapshot that it replaces onto `history`. */
function switchSnapshot(entry: HistoryEntry, history: HistoryEntry[], newLogCount: number): void {
  const { label, ...snapshot } = entry;
  if (entry.recordId !== store.recordId) {
    flushAutosave();
    addedNotices = [];
  }
  history.push({ ...getSnapshot(), label });
  current = snapshot;
  store.newLogCount = newLogCount;
  // The time that saving takes grows with the log, so the page is drawn first.
  unsavedSnapshot = snapshot;
  setTimeout(flushAutosave);
  notifyListeners();
}

/** Save the latest change, unless that is already saved. */
export function flushAutosave(): void {
  const snapshot = unsavedSnapshot;
  if (!snapshot) return;
  unsavedSnapshot = undefined;
  const oldId = snapshot.recordId;
  const recordId = writeRecord(oldId, serializeEncounter(snapshot.encounter));
  if (store.isStorageFailing !== !recordId) {
    store.isStorageFailing = !recordId;
    notifyListeners();
  }
  if (!recordId || recordId === oldId) return;
  for (const other of [snapshot, ...undoStack, ...redoStack]) {
    if (other.recordId === oldId) other.recordId = recordId;
  }
  addNotice(COPY_NOTICE);
}

function notifyListeners(): void {
  for (const listener of listeners) listener();
}
