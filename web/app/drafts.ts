/**
 * The browser's copy of each campaign. A tab replaces a draft only if it read or wrote that draft
 * last, so two tabs never lose each other's changes.
 */

import { tryStorage } from "../components/browser.ts";
import { loadFileHandle, storeFileHandle } from "./file_handles.ts";
import { addNotice, createId, getState, resetState, type State, updateState } from "./store.ts";
import type { Campaign } from "./types.ts";

export interface Draft extends Pick<State, "campaignId" | "trackerId" | "file" | "viewValues"> {
  campaign: Campaign;
  hasUnsavedChanges: boolean;
  /** Changes whenever `campaign` does. */
  revision: string;
  savedAt: number;
}

const KEY_PREFIX = "bogey-app:1:draft:";
const TAB_KEY = "bogey-app:1:tab";

/** The campaign of this tab's draft when the tab last read or wrote it, and its revision. */
let synchronized: Pick<Draft, "campaign" | "revision"> | undefined;

function listStorageKeys(): string[] {
  return tryStorage(() => Object.keys(localStorage)) ?? [];
}

function readDraft(campaignId: string): Draft | undefined {
  return tryStorage(() => {
    const draft: Draft = JSON.parse(localStorage.getItem(KEY_PREFIX + campaignId) ?? "");
    return draft.campaign.ships && draft;
  });
}

/** Return the drafts, the newest first. Unreadable ones are skipped, and left in storage. */
export function listDrafts(): Draft[] {
  return listStorageKeys()
    .filter((key) => key.startsWith(KEY_PREFIX))
    .flatMap((key) => readDraft(key.slice(KEY_PREFIX.length)) ?? [])
    .toSorted((first, second) => second.savedAt - first.savedAt);
}

/** Delete the draft `campaignId`, and its encounters unless another draft shares them. */
export function deleteDraft(campaignId: string): void {
  const trackerId = readDraft(campaignId)?.trackerId;
  if (!trackerId) return;
  localStorage.removeItem(KEY_PREFIX + campaignId);
  if (!listDrafts().some((draft) => draft.trackerId === trackerId)) {
    for (const key of listStorageKeys()) if (key.includes(trackerId)) localStorage.removeItem(key);
  }
  updateState({});
}

/** Record which draft a reload of this tab returns to. "" is the start screen. */
export function setTabDraft(campaignId: string): void {
  tryStorage(() => sessionStorage.setItem(TAB_KEY, campaignId));
}

export async function loadDraft(draft: Draft): Promise<void> {
  const { campaign, campaignId, trackerId, file, viewValues } = draft;
  synchronized = draft;
  setTabDraft(campaignId);
  const savedCampaign = draft.hasUnsavedChanges ? null : campaign;
  resetState({ campaign, campaignId, trackerId, file, viewValues, savedCampaign });
  const fileHandle = file.digest ? await loadFileHandle(campaignId) : null;
  if (getState().campaignId === campaignId) updateState({ fileHandle });
}

/** Load this tab's draft, or in a new tab the newest one. */
export async function restoreDraft(): Promise<void> {
  const campaignId = tryStorage(() => sessionStorage.getItem(TAB_KEY));
  const draft = typeof campaignId === "string" ? readDraft(campaignId) : listDrafts()[0];
  if (draft) await loadDraft(draft);
}

/** Store the current campaign. If another tab has changed its draft, store it as a new draft. */
export function writeDraft(): void {
  const { campaign, savedCampaign, trackerId, file, fileHandle, viewValues } = getState();
  if (!campaign) return;
  let { campaignId } = getState();
  const stored = readDraft(campaignId);
  const previous = stored && synchronized;
  const isChanged = campaign !== previous?.campaign;
  if (stored && stored.revision !== previous?.revision) {
    if (!isChanged) return;
    campaignId = createId();
    void storeFileHandle(campaignId, fileHandle);
    addNotice({
      text: "This campaign was also changed in another tab. Both versions are kept, and listed on the start screen.",
    });
  }
  const draft: Draft = {
    campaign,
    campaignId,
    trackerId,
    file,
    viewValues,
    hasUnsavedChanges: campaign !== savedCampaign,
    revision: previous && !isChanged ? previous.revision : createId(),
    savedAt: Date.now(),
  };
  const isStored = tryStorage(() => {
    localStorage.setItem(KEY_PREFIX + campaignId, JSON.stringify(draft));
    return true;
  });
  if (isStored) synchronized = draft;
  else if (!getState().isDraftRefused) {
    addNotice({
      text: "This browser will not keep a draft. Save the campaign before you close or reload the page.",
    });
  }
  setTabDraft(campaignId);
  updateState({ campaignId, isDraftRefused: !isStored });
}
