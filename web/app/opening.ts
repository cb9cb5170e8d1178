/** Starting, opening and closing a campaign. */

import {
  type Draft,
  deleteDraft,
  listDrafts,
  loadDraft,
  setTabDraft,
  writeDraft,
} from "./drafts.ts";
import { storeFileHandle } from "./file_handles.ts";
import { awaitPicker, chooseFiles, computeDigest, encodeFile } from "./file_transfer.ts";
import { getGame } from "./page_data.ts";
import { callPython } from "./python.ts";
import { addNotice, getState, resetState, updateState } from "./store.ts";

/** Return whether the current campaign may be replaced. Its changes remain in its draft. */
function leaveCampaign(): boolean {
  writeDraft();
  const { campaign, campaignId, savedCampaign, isDraftRefused, undoStack, file, viewValues } =
    getState();
  if (campaign !== savedCampaign) {
    return (
      !isDraftRefused ||
      confirm("This campaign has changes that are not saved, and no draft. Discard them?")
    );
  }
  const isUntouchedStarter = !file.name && !undoStack.length && !viewValues.trackerSceneId;
  if (isUntouchedStarter) deleteDraft(campaignId);
  return true;
}

/** Return to the start screen, which lists the campaign's draft. */
export function closeCampaign(): void {
  if (!leaveCampaign()) return;
  resetState({});
  setTabDraft("");
}

export function startCampaign(game: string): void {
  const campaign = getGame(game).starter;
  if (leaveCampaign()) resetState({ campaign, savedCampaign: campaign });
}

export async function openDraft(draft: Draft): Promise<void> {
  if (leaveCampaign()) await loadDraft(draft);
}

/**
 * Open `files` as one campaign, and return whether any of it could be read. Whatever could not is
 * in `openFailure`. `handle` is that of a single file, which is then saved as it changes.
 */
export async function openFiles(files: File[], handle?: FileSystemFileHandle): Promise<boolean> {
  const [first] = files;
  if (!first) return false;
  const result = await callPython(null, "open_files", await Promise.all(files.map(encodeFile)));
  const { campaign, errors, warnings, readOnlyReason, text } = result;
  const openFailure = errors.length ? { fileName: first.name, errors, text } : null;
  if (!campaign) {
    updateState({ openFailure });
    return false;
  }
  const fileHandle = readOnlyReason ? null : (handle ?? null);
  const file = {
    name: first.name,
    readOnlyReason,
    digest: readOnlyReason ? "" : await computeDigest(first),
  };
  if (!leaveCampaign()) return false;
  // A file that is as Bogey last saved it continues its draft, and so keeps its encounters.
  const draft = listDrafts().find(
    (other) => file.digest && !other.hasUnsavedChanges && other.file.digest === file.digest,
  );
  if (draft) {
    await loadDraft(draft);
    updateState({ file, fileHandle });
  } else {
    resetState({ campaign, savedCampaign: campaign, file, fileHandle, openFailure });
  }
  if (readOnlyReason) addNotice({ text: readOnlyReason });
  if (warnings.length) addNotice({ text: `Notes on ${first.name}:`, details: warnings });
  await storeFileHandle(getState().campaignId, fileHandle);
  return true;
}

/** Open `text`, such as the corrected text of `openFailure`. No file holds it yet. */
export async function openText(text: string, fileName: string): Promise<boolean> {
  const isOpened = await openFiles([new File([text], fileName)]);
  if (isOpened) updateState({ savedCampaign: null });
  return isOpened;
}

export function dismissOpenFailure(): void {
  updateState({ openFailure: null });
}

/** Ask for one or more files, and open them. */
export async function chooseAndOpenFiles(): Promise<boolean> {
  if (!window.showOpenFilePicker) return openFiles(await chooseFiles());
  const handles = (await awaitPicker(window.showOpenFilePicker({ multiple: true }))) ?? [];
  return openFiles(await Promise.all(handles.map((handle) => handle.getFile())), handles[0]);
}
