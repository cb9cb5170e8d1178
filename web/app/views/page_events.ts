/** Keyboard shortcuts, and text or files that are pasted or dropped anywhere on the page. */

import { useEffect } from "preact/hooks";
import { openFiles } from "../opening.ts";
import type { ImportSource } from "../output.ts";
import { saveCampaign } from "../saving.ts";
import { getState, redoChange, runAction, undoChange } from "../store.ts";
import { getRoute, revealChange } from "./navigation.ts";

/** Return the command of the key that is pressed with Ctrl or Cmd, if it has one here. */
function findCommand({ key, shiftKey, target }: KeyboardEvent): (() => void) | undefined {
  const letter = key.toLowerCase();
  if (letter === "s") return () => runAction(saveCampaign);
  // Text that is not part of the campaign keeps the browser's own undo.
  const isOutsideCampaign = (target as Element).closest("dialog, [type=search]");
  if (isOutsideCampaign || getRoute(getState()).view === "tracker") return undefined;
  if (letter === "z") return () => revealChange(shiftKey ? redoChange : undoChange);
  if (letter === "y") return () => revealChange(redoChange);
  const printButton = document.querySelector<HTMLElement>("[aria-keyshortcuts='Control+P']");
  return letter === "p" && printButton ? () => printButton.click() : undefined;
}

function handleKeyDown(event: KeyboardEvent): void {
  const hasModifier = (event.ctrlKey || event.metaKey) && !event.altKey;
  const command = hasModifier && getState().campaign && findCommand(event);
  if (!command) return;
  event.preventDefault();
  command();
}

/** `onImport` receives what is pasted outside a text box, or dropped on an open campaign. */
export function usePageEvents(onImport: (source: ImportSource) => void): void {
  useEffect(() => {
    const controller = new AbortController();
    const options = { signal: controller.signal };
    const handlePaste = (event: ClipboardEvent) => {
      const text = event.clipboardData?.getData("text/plain");
      const isInField = (event.target as Element).closest("input, textarea");
      if (!text || isInField || !getState().campaign) return;
      event.preventDefault();
      onImport(text);
    };
    // By default a browser leaves the page, to show the dropped file.
    const handleDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const files = [...event.dataTransfer.files];
      if (event.type !== "drop" || !files.length) return;
      if (getState().campaign) onImport(files);
      else void runAction(() => openFiles(files));
    };
    addEventListener("keydown", handleKeyDown, options);
    addEventListener("paste", handlePaste, options);
    addEventListener("dragover", handleDrag, options);
    addEventListener("drop", handleDrag, options);
    return () => controller.abort();
  }, []);
}
