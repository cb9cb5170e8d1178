/** The players' end of the link to the referee's page. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { PlayersView } from "../players_view.ts";
import { openChannel, POLL_MESSAGE, type ViewMessage } from "./protocol.ts";

const POLL_INTERVAL_MS = 700;
const MAX_UNANSWERED_POLL_COUNT = 4;

/** Return the last view that the referee sent, and whether the referee has stopped answering. */
export function useRefereeLink(): { view: PlayersView | null; isLost: boolean } {
  const [view, setView] = useState<PlayersView | null>(null);
  const [isLost, setIsLost] = useState(false);

  useLayoutEffect(() => {
    const channel = openChannel();
    let [unansweredCount, activityTime, viewJson] = [0, 0, ""];

    const receiveView = (message: ViewMessage | typeof POLL_MESSAGE) => {
      if (message === POLL_MESSAGE || message.activityTime < activityTime) return;
      [unansweredCount, activityTime] = [0, message.activityTime];
      setIsLost(false);
      const json = JSON.stringify(message.view);
      if (json === viewJson) return;
      viewJson = json;
      setView(message.view);
      for (const [name, colour] of Object.entries(message.accentColours))
        document.documentElement.style.setProperty(name, colour);
    };

    const sendPoll = () => {
      if (++unansweredCount > MAX_UNANSWERED_POLL_COUNT) {
        // The followed tab has gone, so any other tab that answers takes over.
        activityTime = 0;
        setIsLost(true);
      }
      channel.postMessage(POLL_MESSAGE);
      for (const target of listOpenerWindows()) target.postMessage(POLL_MESSAGE, "*");
    };

    channel.onmessage = ({ data }) => receiveView(data);
    window.onmessage = ({ data, source }) => {
      if (listOpenerWindows().includes(source as Window) && data?.view) receiveView(data);
    };
    setInterval(sendPoll, POLL_INTERVAL_MS);
    sendPoll();
  }, []);

  return { view, isLost };
}

/** Return the opener and its frames, since the app runs the tracker in a frame. */
function listOpenerWindows(): Window[] {
  const opener: Window | null = window.opener;
  return opener
    ? [opener, ...Array.from({ length: opener.length }, (_, index) => opener[index])]
    : [];
}
