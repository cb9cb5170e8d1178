/**
 * The messages between the referee's page and the players' window.
 *
 * The window polls, since a browser slows the timers of a hidden tab but not its message handlers.
 * Each message goes by two routes. `postMessage` to and from the opener survives a reload of either
 * window, whatever their origins. A broadcast channel also reaches a tab that was opened later.
 */

import type { PlayersView } from "../players_view.ts";

export const PLAYERS_HASH = "#players";
export const POLL_MESSAGE = "bogey:poll";

export interface ViewMessage {
  view: PlayersView;
  /** The ruleset's colours, by custom property. The app's page does not have them. */
  accentColours: Record<string, string>;
  /** When the sending tab was loaded or last changed its encounter. The latest tab is followed. */
  activityTime: number;
}

/** Return the URL of this page without a fragment. In a `srcdoc` frame it is the outer page's. */
export function getPageUrl(): string {
  return document.baseURI.split("#")[0];
}

export function openChannel(): BroadcastChannel {
  return new BroadcastChannel(`bogey:${getPageUrl()}`);
}
