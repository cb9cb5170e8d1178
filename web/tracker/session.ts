/** Choosing the encounter that the page opens with, and opening and saving others. */

import { downloadBlob } from "../components/browser.ts";
import { answerQuery, listDirectionRecords } from "./answers.ts";
import { getCatalog } from "./catalog.ts";
import { InputError } from "./fields.ts";
import { formatList } from "./formatting.ts";
import { buildPlayersView, formatPlayersText } from "./players_view.ts";
import { ruleset } from "./ruleset.ts";
import { parseScene, parseSceneText } from "./saving/scene_reader.ts";
import { FORMAT_VERSION, serializeEncounter } from "./saving/scene_writer.ts";
import {
  adoptRecord,
  createId,
  findCurrentRecord,
  listStoredRecords,
  readRecord,
} from "./saving/storage.ts";
import {
  adoptCatalogFields,
  adoptCatalogRules,
  declineCatalogFields,
  declineCatalogRules,
  getChangedFields,
  getChangedRules,
} from "./state/catalog_changes.ts";
import type { Encounter, Update } from "./state/types.ts";
import {
  addNotice,
  changeEncounter,
  flushAutosave,
  initializeStore,
  type Notice,
  type NoticeButton,
  startEncounter,
  store,
} from "./store.ts";

export { deleteRecord as deleteEarlierEncounter } from "./saving/storage.ts";

const MAX_FILE_MEGABYTES = 20;

/** The interface for programs. */
const bogey = {
  answer: answerQuery,
  getRecords: () => listDirectionRecords(store.encounter),
  getScene: () => serializeEncounter(store.encounter),
  getPlayersText: () => formatPlayersText(buildPlayersView(store.encounter)),
};

/** Restore this tab's encounter, else the latest one, else start on the page's scene. */
export function startSession(): void {
  Object.assign(globalThis, { bogey });
  addEventListener("pagehide", flushAutosave);
  const record = findCurrentRecord();
  const isOldFormat = record?.scene.tracker.format !== FORMAT_VERSION;
  const stored =
    record &&
    readOrNotify(
      () => parseScene(record.scene),
      "The stored encounter is kept, but cannot be read.",
    );
  if (stored) {
    adoptRecord(record);
    // The digest of format 1 cannot be compared with the page's.
    const encounter =
      isOldFormat && !startsOnOtherScene(stored) ? acknowledgeScenes(stored) : stored;
    initializeStore({ encounter, recordId: record.id }, listCatalogNotices);
  } else {
    const encounter =
      getCatalog().startsOnScene &&
      readOrNotify(() => readPageScene(0), "The page's scene cannot be read.");
    initializeStore(
      encounter ? { encounter, recordId: createId() } : undefined,
      listCatalogNotices,
    );
  }
  // An autosave of the current format has already had this notice.
  if (isOldFormat) notifyOfTargetConditions();
}

/** Start the scene at `index` in the page's list. */
export function startScene(index: number): void {
  startEncounter(readPageScene(index));
  notifyOfTargetConditions();
}

/**
 * Start the saved scene in `file`.
 * @throws {InputError} The file cannot be read. The current encounter is unchanged.
 */
export async function openFile(file: File): Promise<void> {
  try {
    const isTooLarge = file.size > MAX_FILE_MEGABYTES * 2 ** 20;
    const text = isTooLarge ? null : await file.text().catch(() => null);
    if (text === null) {
      throw new InputError(
        `It is unreadable, or larger than the limit of ${MAX_FILE_MEGABYTES} MB.`,
      );
    }
    startEncounter(acknowledgeScenes(parseSceneText(text)));
    notifyOfTargetConditions();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${file.name} was not opened. ${error.message}`);
  }
}

export function downloadScene(): void {
  const text = JSON.stringify(serializeEncounter(store.encounter), null, 1);
  const words = store.encounter.name.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  downloadBlob(
    `${words?.join("-") ?? "encounter"}.json`,
    new Blob([text], { type: "application/json" }),
  );
}

/** Return the autosaved encounters other than the current one, the newest first. */
export function listEarlierEncounters() {
  return listStoredRecords()
    .filter(({ id }) => id !== store.recordId)
    .map(({ id, savedAt, scene: { name, tracker } }) => ({
      id,
      name: String(name),
      round: Number(tracker.round),
      savedAt,
      shipNames: tracker.ships.flatMap((ship) => ("removed" in ship ? [] : String(ship.name))),
    }));
}

export function openEarlierEncounter(id: string): void {
  const record = readRecord(id);
  if (!record) throw new InputError("That encounter is no longer stored.");
  const encounter = acknowledgeScenes(parseScene(record.scene));
  adoptRecord(record);
  startEncounter(encounter, id);
  notifyOfTargetConditions();
}

/** Return whether the page starts on a scene with a name or a ship that `encounter` lacks. */
function startsOnOtherScene({ name, participants }: Encounter): boolean {
  const { scenes, startsOnScene } = getCatalog();
  if (!startsOnScene) return false;
  const shipNames = participants.map(({ fields }) => fields.name);
  return (
    scenes[0].name !== name || scenes[0].ships.some(({ ship }) => !shipNames.includes(ship.name))
  );
}

function readPageScene(index: number): Encounter {
  return acknowledgeScenes(parseScene(getCatalog().scenes[index]));
}

function acknowledgeScenes(encounter: Encounter): Encounter {
  return { ...encounter, scenesDigest: getCatalog().scenesDigest };
}

/** Return `readEncounter()`, or if that is refused, add a notice of `failure` and the cause. */
function readOrNotify(readEncounter: () => Encounter, failure: string): Encounter | undefined {
  try {
    return readEncounter();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    addNotice(`${failure} ${error.message}`);
    return undefined;
  }
}

/** Say which ships have a condition of their own that a ship's state now expresses. */
function notifyOfTargetConditions(): void {
  const names = store.encounter.participants
    .filter(
      ({ when, isRemoved }) => !isRemoved && ruleset.stateConditions.some((name) => name in when),
    )
    .map(({ name }) => name);
  if (!names.length) return;
  addNotice(
    `The own conditions of ${formatList(names)} include some about the target. Those describe every ship that is looked for, and not the ship that has them.`,
  );
}

/** Offer what has changed in the page since the referee last answered for `encounter`. */
function listCatalogNotices(encounter: Encounter): Notice[] {
  const { scenes, scenesDigest } = getCatalog();
  const notices: Notice[] = [];
  if (scenes.length && encounter.scenesDigest !== scenesDigest) {
    const index = Math.max(
      0,
      scenes.findIndex(({ name }) => name === encounter.name),
    );
    notices.push({
      text: "This page's scene has changed since this encounter was played.",
      buttons: [
        { label: `Start ${scenes[index].name} afresh`, run: () => startScene(index) },
        createChangeButton("Continue this encounter", acknowledgeScenes),
      ],
    });
  }
  if (Object.keys(getChangedRules(encounter)).length) {
    notices.push({
      text: "The catalog's house rules have changed. This encounter still has the earlier ones.",
      buttons: [
        createChangeButton("Use the new rules", adoptCatalogRules),
        createChangeButton("Keep these rules", declineCatalogRules),
      ],
    });
  }
  const names = encounter.participants.filter(getChangedFields).map(({ name }) => name);
  if (names.length) {
    notices.push({
      text: `The catalog has changed ${formatList(names)}. This encounter still has the earlier fields.`,
      buttons: [
        createChangeButton("Use the new fields", adoptCatalogFields),
        createChangeButton("Keep these fields", declineCatalogFields),
      ],
    });
  }
  return notices;
}

/** Return a button that applies `update`. If that is refused, a notice says why. */
function createChangeButton(label: string, update: Update): NoticeButton {
  const applyUpdate = () => {
    changeEncounter("answer to a notice", update);
    return store.encounter;
  };
  return { label, run: () => readOrNotify(applyUpdate, "Nothing was changed.") };
}
