/** The entry point of the app, and of the players' window that a tracker in it opens. */

import "../components/base.css";
import { render } from "preact";
import { startPlayersWindow } from "../tracker/players/main.tsx";
import { PLAYERS_HASH } from "../tracker/players/protocol.ts";
import { startApp } from "./startup.ts";
import { App } from "./views/app.tsx";

const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
if (location.hash === PLAYERS_HASH) {
  startPlayersWindow(root);
} else {
  root.className = "app-root";
  startApp();
  render(<App />, root);
}
