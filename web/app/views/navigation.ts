/** Which view, entry and ruleset are shown. These are part of the draft, so a reload keeps them. */

import { GAMES, getGame } from "../page_data.ts";
import { getState, type State, updateState } from "../store.ts";
import type { Campaign, GameDeclaration, RulesetDeclaration } from "../types.ts";

export type View = "ships" | "scenes" | "rules" | "print" | "tracker";
/** A narrow screen shows one pane at a time. */
export type Pane = "list" | "form" | "preview";

export interface Route {
  view: View;
  pane: Pane;
  shipId: string;
  sceneId: string;
  /** The scene that the tracker is running. */
  trackerSceneId: string;
  ruleset: string;
  /** The key of the page that "Print and export" previews. */
  pageKey: string;
  dialog: "" | "import" | "licences";
}

type EntrySelection = Pick<Route, "shipId"> | Pick<Route, "sceneId">;

/** The state while a campaign is open. */
export type OpenState = State & { campaign: Campaign };

export function getRoute({ viewValues }: State): Route {
  return {
    view: "ships",
    pane: "list",
    shipId: "",
    sceneId: "",
    trackerSceneId: "",
    ruleset: "",
    pageKey: "",
    dialog: "",
    ...viewValues,
  };
}

export function navigate(changes: Partial<Route>): void {
  updateState({ viewValues: { ...getState().viewValues, ...changes } });
}

/** Focus the element that matches `selector` after the next render, and select its text. */
export function focusAfterRender(selector: string): void {
  const previous = document.activeElement;
  setTimeout(() => {
    // On a busy device this runs so late that the user may be typing in another control.
    const current = document.activeElement;
    if (current !== previous && current?.matches("input, select, textarea")) return;
    const element = document.querySelector<HTMLElement>(selector);
    element?.focus();
    if (element instanceof HTMLInputElement) element.select();
  });
}

/** Show the form of the new ship or scene in `selection`, ready for its name to be typed. */
export function editNewEntry(selection: EntrySelection): void {
  navigate({ ...selection, pane: "form" });
  focusAfterRender(".is-form [name=name]");
}

/** Show the form of the ship or scene in `selection`. */
export function selectEntry(selection: EntrySelection): void {
  navigate({ ...selection, pane: "form" });
  focusAfterRender(".is-form h2");
}

/** Return the campaign's own game, and then any other that one of its ships is for. */
function listGames({ game, ships }: Campaign): GameDeclaration[] {
  return [...new Set([game, ...ships.map((ship) => ship.game)])].map(getGame);
}

export function listRulesets(campaign: Campaign): RulesetDeclaration[] {
  return listGames(campaign).flatMap(({ rulesets }) => rulesets);
}

export function getRulesetGame(ruleset: RulesetDeclaration): GameDeclaration {
  return GAMES.find(({ rulesets }) => rulesets.includes(ruleset)) as GameDeclaration;
}

/** Return the one of `rulesets` that the user chose, or else the first that a build would use. */
export function selectRuleset(
  state: OpenState,
  rulesets = listRulesets(state.campaign),
): RulesetDeclaration {
  return (
    rulesets.find(({ name }) => name === getRoute(state).ruleset) ??
    rulesets.find(({ name }) => state.report?.rulesets.includes(name)) ??
    rulesets[0]
  );
}

/** Call `moveInHistory`, which is undo or redo, and show the entry or the rules that it changed. */
export function revealChange(moveInHistory: () => void): void {
  const before = getState().campaign;
  moveInHistory();
  const after = getState().campaign;
  if (!before || !after) return;
  const previousEntries = new Set<object>([...before.ships, ...before.scenes]);
  const ships = after.ships.filter((entry) => !previousEntries.has(entry));
  const scene = after.scenes.find((entry) => !previousEntries.has(entry));
  const { shipId } = getRoute(getState());
  if (ships.length) {
    navigate({ view: "ships", shipId: (ships.find(({ id }) => id === shipId) ?? ships[0]).id });
  } else if (scene) navigate({ view: "scenes", sceneId: scene.id });
  else if (after.settings.rules !== before.settings.rules) navigate({ view: "rules" });
}
