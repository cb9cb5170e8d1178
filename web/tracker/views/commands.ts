/** Running the referee's commands, without losing or overriding anything that was typed. */

import { focusRefusedField, type Refusal } from "../../components/field.tsx";
import { InputError } from "../fields.ts";
import type { Side, Update } from "../state/types.ts";
import { changeEncounter } from "../store.ts";
import { openDialog, showError, updateView, viewStore } from "./view_store.ts";

const MESSAGE_DURATION_MS = 4000;

/** Run `command`, and return the message of the `InputError` that it throws, if any. */
export function catchRefusal(command: () => void): Refusal {
  try {
    command();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** Apply `update` as one change, which Undo calls `label`. For a field, which shows the refusal. */
export function tryChange(label: string, update: Update): Refusal {
  return catchRefusal(() => changeEncounter(label, update));
}

/** Run `command`, show any `InputError` that is thrown, and return whether there was none. */
export function runCommand(command: () => void): boolean {
  const refusal = catchRefusal(command);
  if (refusal) showError(refusal);
  return !refusal;
}

/** Like `tryChange`, for a button: show the refusal, and return whether `update` was applied. */
export function runChange(label: string, update: Update): boolean {
  return runCommand(() => changeEncounter(label, update));
}

/** Like `runChange`, for an `update` that needs the fields of the open dialog, or of the board. */
export function runGuardedChange(label: string, update: Update): boolean {
  return !reportRefusedField() && runChange(label, update);
}

/** Return whether a field of the open dialog, or else of the board, holds a refused value. */
export function reportRefusedField(): boolean {
  const isRefused = focusRefusedField(document.querySelector("dialog") ?? document);
  if (isRefused) showError("Correct the refused value first. Escape restores the old one.");
  return isRefused;
}

/** Return whether an input that matches `selector` holds a total that has not been applied. */
export function reportUnappliedTotal(selector: string): boolean {
  const input = [...document.querySelectorAll<HTMLInputElement>(selector)].find(
    ({ value }) => value.trim() !== "",
  );
  if (!input) return false;
  input.focus();
  showError(`${input.form?.ariaLabel}: apply the typed total first, or clear it with Escape.`);
  return true;
}

/** Change the inspector's pair or action, unless that would drop a typed total. */
export function changeSelection(
  ids: Partial<Record<Side, number>>,
  changes: Parameters<typeof updateView>[0] = {},
): void {
  if (reportUnappliedTotal(".inspector input")) updateView({ isInspectorOpen: true });
  else
    updateView({
      selectedIds: { ...viewStore.selectedIds, ...ids },
      actionChoice: null,
      ...changes,
    });
}

/** Put `text` on the clipboard and show `confirmation`. If the browser refuses, show the text. */
export async function copyText(text: string, confirmation: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    openDialog({ name: "copy-text", text });
    return;
  }
  const message = { text: confirmation, tone: "info" as const };
  updateView({ message });
  setTimeout(() => {
    if (viewStore.message === message) updateView({ message: null });
  }, MESSAGE_DURATION_MS);
}
