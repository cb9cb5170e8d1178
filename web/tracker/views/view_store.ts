/** What the page shows that is not part of the encounter: the selection, a dialog and a message. */

import { useLayoutEffect, useReducer } from "preact/hooks";
import type { Values } from "../ruleset.ts";
import type { Encounter, Side } from "../state/types.ts";
import { subscribe } from "../store.ts";

interface ActionChoice {
  /** The side whose ship acts. */
  side: Side;
  actionIndex: number;
}

interface ViewState {
  /** The IDs of the chosen pair. The first ship of a side stands in for one that is missing. */
  selectedIds: Record<Side, number | null>;
  /** Null until an action of the chosen pair is tapped. */
  actionChoice: ActionChoice | null;
  /** Whether the inspector covers the list, on a phone. */
  isInspectorOpen: boolean;
  dialog:
    | { name: "menu" | "add-ship" | "new-ship" | "pair" }
    | { name: "ship"; shipId: number }
    | { name: "copy-text"; text: string }
    | null;
  /** The values in the form for a new ship. */
  newShipValues: Values;
  /** What is drawn in place of the encounter while a ship is being dragged. */
  preview: Encounter | null;
  /** The outcome of the last command, until the next one. */
  message: { text: string; tone: "info" | "error" } | null;
}

export const viewStore: ViewState = {
  selectedIds: { ours: null, theirs: null },
  actionChoice: null,
  isInspectorOpen: false,
  dialog: null,
  newShipValues: {},
  preview: null,
  message: null,
};

let notifyChange = () => {};

export function updateView(changes: Partial<ViewState>): void {
  Object.assign(viewStore, changes);
  notifyChange();
}

export function openDialog(dialog: ViewState["dialog"]): void {
  updateView({ dialog, message: null });
}

export function closeDialog(): void {
  openDialog(null);
}

export function showError(text: string): void {
  updateView({ message: { text, tone: "error" } });
}

/** Render the calling component again after each change of the encounter or of the view. */
export function useStores(): void {
  const [, forceRender] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    notifyChange = forceRender;
    return subscribe(() => updateView({ message: null }));
  }, []);
}
