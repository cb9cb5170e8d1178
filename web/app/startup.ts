/** What runs without the user asking: the draft, autosave, checks and `window.bogey`. */

import { restoreDraft, writeDraft } from "./drafts.ts";
import { addImportedShips, commitShipNames } from "./editing.ts";
import { openText } from "./opening.ts";
import { previewImport } from "./output.ts";
import { callPython, UserError } from "./python.ts";
import { autosaveCampaign, hasUnsavedChanges, serializeCampaign } from "./saving.ts";
import {
  EMPTY_CAMPAIGN,
  getState,
  queryCampaign,
  resetState,
  runAction,
  subscribe,
  updateState,
} from "./store.ts";
import type { ImportCandidate } from "./types.ts";

const DRAFT_DELAY_MS = 100;
const CHECK_DELAY_MS = 250;
const AUTOSAVE_DELAY_MS = 1000;

/** Return a function that runs `action` once it has not been called for `delayMs`. */
function debounce(action: () => unknown, delayMs: number): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(() => runAction(action), delayMs);
  };
}

async function updateReport(): Promise<void> {
  const { campaign } = getState();
  const report = campaign && (await callPython(campaign, "check_campaign"));
  if (getState().campaign === campaign) updateState({ report });
}

async function startPython(): Promise<void> {
  try {
    await callPython(null, "load_previews");
    updateState({ pythonStatus: "ready" });
  } catch (error) {
    updateState({ pythonStatus: "failed" });
    const advice = "It needs an up-to-date browser, with WebAssembly switched on.";
    throw new UserError(`Bogey could not start. ${advice}\n${(error as Error).cause ?? error}`);
  }
}

async function openCampaign(text: string): Promise<void> {
  if (!(await openText(text, "campaign.yaml"))) {
    throw new UserError(getState().openFailure?.errors.join("\n"));
  }
}

/** If no campaign is open, start an empty one for the game of the first ship in `text`. */
async function importShips(text: string): Promise<ImportCandidate[]> {
  const { candidates } = await previewImport(text);
  const game = candidates.find(({ ship }) => ship)?.ship?.game;
  if (game && !getState().campaign) resetState({ campaign: { ...EMPTY_CAMPAIGN, game } });
  addImportedShips(candidates);
  return candidates;
}

async function renderHandout(ruleset: string, shipName: string): Promise<string> {
  await commitShipNames();
  return queryCampaign("render_named_handout", ruleset, shipName);
}

/** Call this once, before the first render. */
export function startApp(): void {
  const scheduleDraft = debounce(writeDraft, DRAFT_DELAY_MS);
  const scheduleCheck = debounce(updateReport, CHECK_DELAY_MS);
  const scheduleAutosave = debounce(autosaveCampaign, AUTOSAVE_DELAY_MS);
  subscribe((previous) => {
    const state = getState();
    const draftKeys = ["campaign", "savedCampaign", "file", "viewValues"] as const;
    if (draftKeys.some((key) => state[key] !== previous[key])) scheduleDraft();
    if (state.campaign !== previous.campaign || state.campaignId !== previous.campaignId) {
      scheduleCheck();
      scheduleAutosave();
    }
  });
  addEventListener("pagehide", writeDraft);
  addEventListener("beforeunload", (event) => {
    if (hasUnsavedChanges(getState())) event.preventDefault();
  });
  const ready = startPython();
  void runAction(restoreDraft);
  void runAction(() => ready);
  Object.assign(window, {
    bogey: { ready, openCampaign, getCampaign: serializeCampaign, importShips, renderHandout },
  });
}
