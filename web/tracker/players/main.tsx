import { render } from "preact";
import { PlayersWindow } from "./players_window.tsx";

/** Turn this page into the players' window, drawn in `root`. */
export function startPlayersWindow(root: HTMLElement): void {
  // The scripts hold the catalog and the scenes, which the players' window never reads.
  for (const script of [...document.scripts]) script.remove();
  document.title = "Sensors";
  root.replaceChildren();
  render(<PlayersWindow />, root);
}
