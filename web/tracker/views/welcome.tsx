import { Button } from "../../components/button.tsx";
import { ruleset } from "../ruleset.ts";
import { OpenSceneButton, SceneButtons } from "./menu_dialog.tsx";
import { openDialog } from "./view_store.ts";

/** What the page shows while the encounter has no ships. */
export function Welcome() {
  return (
    <main class="welcome panel stack">
      <h2>{ruleset.title}</h2>
      <p>Add the players' ship as ours, and then the ships that are out there as theirs.</p>
      <div class="row">
        <Button variant="primary" onClick={() => openDialog({ name: "add-ship" })}>
          Add the first ship
        </Button>
        <SceneButtons />
        <OpenSceneButton />
      </div>
    </main>
  );
}
