/** The entry point of the tracker page, which is also the players' window under another URL. */

import "../components/base.css";
import { render } from "preact";
import { startPlayersWindow } from "./players/main.tsx";
import { PLAYERS_HASH } from "./players/protocol.ts";
import { startSession } from "./session.ts";
import { startPlayersLink } from "./views/players_link.ts";
import { Tracker } from "./views/tracker.tsx";

const root = document.getElementById("app") as HTMLElement;

if (location.hash === PLAYERS_HASH) {
  startPlayersWindow(root);
} else {
  startSession();
  startPlayersLink();
  root.replaceChildren();
  render(<Tracker />, root);
}
