/** Saving the campaign: to its file where the browser can write one, and else as a download. */

import { downloadBlob } from "../components/browser.ts";
import { commitShipNames } from "./editing.ts";
import { storeFileHandle } from "./file_handles.ts";
import { awaitPicker, computeDigest } from "./file_transfer.ts";
import { openFiles } from "./opening.ts";
import { callPython, UserError } from "./python.ts";
import { addNotice, getState, requireCampaign, type State, updateState } from "./store.ts";

const WRITE_ACCESS = { mode: "readwrite" } as const;
const YAML_TYPE = "application/yaml";
const YAML_SUFFIX = /\.ya?ml$/i;

let lastWrite: Promise<unknown> = Promise.resolve();
let hasExplainedDownloads = false;

/** A name that is still being typed, or that was refused, is in no file. */
export function hasUnsavedChanges({ campaign, savedCampaign }: State): boolean {
  const hasPendingName = campaign?.ships.some(({ pendingName }) => pendingName !== undefined);
  return campaign !== savedCampaign || Boolean(hasPendingName);
}

/** Return a few words that say whether the file has every change. */
export function describeSaveStatus(state: State): string {
  const { file, fileHandle } = state;
  if (!file.name) return "Not saved to a file yet";
  if (hasUnsavedChanges(state)) return fileHandle ? `Not yet in ${file.name}` : "Changes not saved";
  return `Saved in ${file.name}`;
}

export function getCampaignTitle({ file }: Pick<State, "file">): string {
  return file.name.replace(/\.[^.]*$/, "") || "Untitled campaign";
}

/** Return the text that Save writes. */
export async function serializeCampaign(): Promise<string> {
  await commitShipNames();
  return callPython(requireCampaign(), "serialize_campaign");
}

function suggestFileName({ file }: State): string {
  const stem = file.name ? getCampaignTitle({ file }) : "campaign";
  if (!YAML_SUFFIX.test(file.name)) return `${stem}.yaml`;
  return file.readOnlyReason ? `${stem}.new.yaml` : file.name;
}

/** Save in response to the user, who is asked for a file or for permission if that is needed. */
export async function saveCampaign(): Promise<void> {
  const { fileHandle } = getState();
  if (!fileHandle && !window.showSaveFilePicker) {
    return downloadCampaign(suggestFileName(getState()));
  }
  if (!fileHandle || (await fileHandle.requestPermission(WRITE_ACCESS)) !== "granted") {
    return saveCampaignAs();
  }
  await commitShipNames();
  await enqueueWrite(fileHandle);
}

/** Ask for a file, or for the name of a download, and save to it. */
export async function saveCampaignAs(): Promise<void> {
  const name = suggestFileName(getState());
  if (!window.showSaveFilePicker) {
    const stem = prompt("Name of the campaign's file", name)?.trim().replace(YAML_SUFFIX, "");
    return stem ? downloadCampaign(`${stem}.yaml`) : undefined;
  }
  const types = [{ description: "Bogey campaign", accept: { [YAML_TYPE]: [".yaml", ".yml"] } }];
  const handle = await awaitPicker(window.showSaveFilePicker({ suggestedName: name, types }));
  if (!handle) return;
  if (!YAML_SUFFIX.test(handle.name)) {
    throw new UserError(`Nothing was saved. The name ${handle.name} should end in .yaml.`);
  }
  const digest = await computeDigest(await handle.getFile());
  const file = { name: handle.name, readOnlyReason: "", digest };
  updateState({ file, fileHandle: handle, savedCampaign: null });
  await storeFileHandle(getState().campaignId, handle);
  await commitShipNames();
  await enqueueWrite(handle);
}

/** Save to the campaign's file, if it has one that may be written without asking. */
export async function autosaveCampaign(): Promise<void> {
  const { fileHandle } = getState();
  if (fileHandle && (await fileHandle.queryPermission(WRITE_ACCESS)) === "granted") {
    await enqueueWrite(fileHandle);
  }
}

async function downloadCampaign(name: string): Promise<void> {
  await commitShipNames();
  const { campaign, campaignId, file } = getState();
  const contents = await createContents(campaign);
  const digest = await computeDigest(contents);
  downloadBlob(name, contents);
  if (name === file.name && !hasExplainedDownloads) {
    hasExplainedDownloads = true;
    addNotice({
      text: `This browser saves by downloading a new file, and may add a number to the name ${name}. Next time, open the newest one in your downloads.`,
    });
  }
  if (getState().campaignId === campaignId) {
    updateState({ savedCampaign: campaign, file: { name, readOnlyReason: "", digest } });
  }
}

async function createContents(campaign: State["campaign"]): Promise<Blob> {
  return new Blob([await callPython(campaign, "serialize_campaign")], { type: YAML_TYPE });
}

/** Writes run one at a time, because each expects the digest that the last one left. */
function enqueueWrite(handle: FileSystemFileHandle): Promise<void> {
  const write = lastWrite.then(() => writeCampaign(handle));
  lastWrite = write.catch(() => {});
  return write;
}

async function writeCampaign(handle: FileSystemFileHandle): Promise<void> {
  const state = getState();
  const { campaign, file } = state;
  if (state.fileHandle !== handle || !hasUnsavedChanges(state)) return;
  const contents = await createContents(campaign);
  const currentDigest = await handle.getFile().then(computeDigest, () => null);
  if (currentDigest !== file.digest) {
    if (getState().fileHandle === handle) reportConflict(handle, currentDigest !== null);
    return;
  }
  try {
    const stream = await handle.createWritable();
    await stream.write(contents);
    await stream.close();
  } catch (error) {
    throw new UserError(`${file.name} could not be written, so it lacks your changes.\n${error}`);
  }
  const digest = await computeDigest(contents);
  if (getState().fileHandle === handle) {
    updateState({ savedCampaign: campaign, file: { ...file, digest } });
  }
}

/** Stop saving to `handle`, whose file something else has changed, moved or deleted. */
function reportConflict(handle: FileSystemFileHandle, fileExists: boolean): void {
  const cause = fileExists ? "was changed by something else" : "was moved or deleted";
  const readOnlyReason = `${handle.name} ${cause}, so Bogey has not written to it. Your changes are still here.`;
  updateState({ fileHandle: null, file: { name: handle.name, readOnlyReason, digest: "" } });
  const reopen = {
    label: "Open the changed file",
    run: async () => openFiles([await handle.getFile()], handle),
  };
  addNotice({
    text: readOnlyReason,
    isError: true,
    buttons: [
      { label: "Save to another file", run: saveCampaignAs },
      ...(fileExists ? [reopen] : []),
    ],
  });
}
