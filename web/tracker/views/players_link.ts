/** The referee's end of the link to the players' window, which is sent only a `PlayersView`. */

import {
  getPageUrl,
  openChannel,
  PLAYERS_HASH,
  POLL_MESSAGE,
  type ViewMessage,
} from "../players/protocol.ts";
import { buildPlayersView } from "../players_view.ts";
import { store, subscribe } from "../store.ts";
import { showError } from "./view_store.ts";

let playersWindow: Window | null = null;

/** Answer the polls of any players' window, and send it each change. */
export function startPlayersLink(): void {
  const channel = openChannel();
  const rootStyle = getComputedStyle(document.documentElement);
  const accentColours = Object.fromEntries(
    ["--accent-dark", "--accent-light"].map((name) => [name, rootStyle.getPropertyValue(name)]),
  );
  let activityTime = Date.now();
  let isPolled = false;

  const sendView = () => {
    const message: ViewMessage = {
      view: buildPlayersView(store.encounter),
      accentColours,
      activityTime,
    };
    channel.postMessage(message);
    if (playersWindow?.closed === false) playersWindow.postMessage(message, "*");
  };

  const answerPoll = ({ data, source }: MessageEvent) => {
    if (data !== POLL_MESSAGE) return;
    playersWindow = (source as Window | null) ?? playersWindow;
    isPolled = true;
    sendView();
  };

  channel.onmessage = answerPoll;
  addEventListener("message", answerPoll);
  subscribe(() => {
    activityTime = Date.now();
    // The referee's own page is drawn first.
    if (isPolled) setTimeout(sendView);
  });
}

/** Open the players' window, or bring it to the front. */
export function openPlayersWindow(): void {
  if (playersWindow?.closed === false) {
    playersWindow.focus();
    return;
  }
  // A reload replaces a frame's window, while the outer window stays the opener.
  const opener = frameElement ? parent : window;
  playersWindow = opener.open(getPageUrl() + PLAYERS_HASH, "", "popup,width=1100,height=660");
  if (!playersWindow)
    showError("The browser blocked the players' window. Allow pop-ups for this page.");
}
