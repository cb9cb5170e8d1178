/** The entry point of the app. */

import { render } from "preact";
import { commitShipName, setShipField } from "./editing.ts";
import { PreviewFrame, TrackerFrame } from "./frames.tsx";
import { useAppState, useShipPreview } from "./hooks.ts";
import { chooseAndOpenFiles, startCampaign } from "./opening.ts";
import { printPage } from "./output.ts";
import { GAMES, getGame } from "./page_data.ts";
import { describeSaveStatus, saveCampaign } from "./saving.ts";
import { startApp } from "./startup.ts";
import { runAction } from "./store.ts";
import type { ShipEntry } from "./types.ts";

function ShipEditor({ ship }: { ship: ShipEntry }) {
  const game = getGame(ship.game);
  const ruleset = game.rulesets[0]?.name ?? "";
  const preview = useShipPreview(ship.id, ruleset);
  const fields: ShipEntry["fields"] = {
    ...ship.fields,
    name: ship.pendingName ?? ship.fields.name ?? "",
  };
  return (
    <section>
      {game.shipFields.map(({ name, label }) => (
        <label key={name}>
          {label}
          <input
            value={String(fields[name] ?? "")}
            placeholder={preview?.fields[name]?.fallback}
            onInput={(event) => setShipField(ship.id, name, event.currentTarget.value)}
            onBlur={() => runAction(() => commitShipName(ship.id))}
          />
          {preview?.errors.find(({ field }) => field === name)?.message}
        </label>
      ))}
      <button
        type="button"
        onClick={() => runAction(() => printPage({ kind: "handout", ruleset, shipId: ship.id }))}
      >
        Print
      </button>
      {preview?.html && <PreviewFrame html={preview.html} title="Handout" />}
    </section>
  );
}

function App() {
  const state = useAppState();
  const ship = state.campaign?.ships[0];
  const scene = state.campaign?.scenes[0];
  return (
    <main>
      {GAMES.map(({ name, title }) => (
        <button key={name} type="button" onClick={() => startCampaign(name)}>
          {title}
        </button>
      ))}
      <button type="button" onClick={() => runAction(chooseAndOpenFiles)}>
        Open
      </button>
      <button type="button" onClick={() => runAction(saveCampaign)}>
        Save
      </button>
      <p>{describeSaveStatus(state)}</p>
      {state.notices.map(({ text, details }) => (
        <p key={text}>
          {text} {details}
        </p>
      ))}
      {ship && <ShipEditor ship={ship} />}
      {scene && <TrackerFrame sceneId={scene.id} isVisible />}
    </main>
  );
}

startApp();
const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
render(<App />, root);
