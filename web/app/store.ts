/** The page's state, with the history of the campaign. */

import { callPython, UserError } from "./python.ts";
import type { Campaign, CampaignReport, PythonApi } from "./types.ts";

export interface Notice {
  text: string;
  details?: string[];
  isError?: boolean;
  buttons?: { label: string; run: () => unknown }[];
}

export interface CampaignFile {
  /** The file that was opened or last saved, or "" if there is none. */
  name: string;
  /** Why the file must not be written over, or "". */
  readOnlyReason: string;
  /** Of the file's contents when they were last read or written, or "" if that is not known. */
  digest: string;
}

export interface State {
  pythonStatus: "loading" | "ready" | "failed";
  /** Null on the start screen. */
  campaign: Campaign | null;
  /** Identifies the campaign's draft. It changes if another tab changes that draft. */
  campaignId: string;
  /** Identifies the campaign's encounters in the tracker's storage. It never changes. */
  trackerId: string;
  /** It follows `campaign` after a short delay, so it may lack a new ship or scene. */
  report: CampaignReport | null;
  undoStack: Campaign[];
  redoStack: Campaign[];
  file: CampaignFile;
  fileHandle: FileSystemFileHandle | null;
  /** The campaign as it was opened or last saved. */
  savedCampaign: Campaign | null;
  isDraftRefused: boolean;
  /** The views' selections and half-typed text, which are kept in the draft. */
  viewValues: Record<string, string>;
  /** A file that could not be read whole. `text` can be corrected, and opened again. */
  openFailure: { fileName: string; errors: string[]; text: string | null } | null;
  notices: Notice[];
}

export const EMPTY_CAMPAIGN: Campaign = {
  game: "",
  ships: [],
  scenes: [],
  settings: { rules: {}, paper: null, rulesets: null },
  comments: [],
};
const MAX_UNDO_COUNT = 200;
const CLOSED_STATE = {
  campaign: null,
  campaignId: "",
  trackerId: "",
  report: null,
  undoStack: [],
  redoStack: [],
  file: { name: "", readOnlyReason: "", digest: "" },
  fileHandle: null,
  savedCampaign: null,
  viewValues: {},
  openFailure: null,
  notices: [],
} satisfies Partial<State>;

let state: State = { ...CLOSED_STATE, pythonStatus: "loading", isDraftRefused: false };
let lastMergeKey: string | undefined;
const listeners = new Set<(previous: State) => void>();

export function getState(): State {
  return state;
}

export function updateState(changes: Partial<State>): void {
  const previous = state;
  state = { ...state, ...changes };
  for (const listener of listeners) listener(previous);
}

/** Call `listener` after each change. Return the function that unsubscribes it. */
export function subscribe(listener: (previous: State) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function createId(): string {
  return crypto.getRandomValues(new Uint8Array(8)).toHex();
}

export function requireCampaign(): Campaign {
  if (!state.campaign) throw new UserError("No campaign is open.");
  return state.campaign;
}

/** Reset everything that belongs to the current campaign, and then apply `changes`. */
export function resetState(changes: Partial<State>): void {
  lastMergeKey = undefined;
  updateState({ ...CLOSED_STATE, campaignId: createId(), trackerId: createId(), ...changes });
}

/** Apply `changes` as an undo step. Consecutive changes with one `mergeKey` are a single step. */
export function changeCampaign(changes: Partial<Campaign>, mergeKey?: string): void {
  const campaign = requireCampaign();
  const isMerged = mergeKey !== undefined && mergeKey === lastMergeKey;
  lastMergeKey = mergeKey;
  updateState({
    campaign: { ...campaign, ...changes },
    undoStack: isMerged ? state.undoStack : [...state.undoStack, campaign].slice(-MAX_UNDO_COUNT),
    redoStack: [],
  });
}

export function undoChange(): void {
  moveInHistory("undoStack", "redoStack");
}

export function redoChange(): void {
  moveInHistory("redoStack", "undoStack");
}

type StackName = "undoStack" | "redoStack";

function moveInHistory(source: StackName, destination: StackName): void {
  const campaign = state[source].at(-1);
  if (!campaign) return;
  lastMergeKey = undefined;
  updateState({
    campaign,
    [source]: state[source].slice(0, -1),
    [destination]: [...state[destination], state.campaign],
  });
}

export function setViewValue(key: string, value: string): void {
  updateState({ viewValues: { ...state.viewValues, [key]: value } });
}

/** Show `notice`, in place of any with the same text. */
export function addNotice(notice: Notice): void {
  updateState({ notices: [...state.notices.filter(({ text }) => text !== notice.text), notice] });
}

export function dismissNotice(notice: Notice): void {
  updateState({ notices: state.notices.filter((other) => other !== notice) });
}

/** Return the result of `action`. If it fails, show the error as a notice. */
export async function runAction<Result>(
  action: () => Result | Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await action();
  } catch (error) {
    const [text = "", ...details] = (
      error instanceof UserError
        ? error.message
        : `That failed unexpectedly. Your campaign is unchanged.\n${error}`
    ).split("\n");
    addNotice({ text, details, isError: true });
    return undefined;
  }
}

/** Call the Python function `method` on the current campaign, or on an empty one. */
export async function queryCampaign<Method extends keyof PythonApi>(
  method: Method,
  ...args: Parameters<PythonApi[Method]>
): Promise<ReturnType<PythonApi[Method]>> {
  return callPython(state.campaign ?? EMPTY_CAMPAIGN, method, ...args);
}
