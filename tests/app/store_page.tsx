/** A page with no screens, whose tests call the store's functions through `window.store`. */

import { render } from "preact";
import * as drafts from "../../web/app/drafts.ts";
import * as editing from "../../web/app/editing.ts";
import { TrackerFrame } from "../../web/app/frames.tsx";
import { useAppState } from "../../web/app/hooks.ts";
import * as opening from "../../web/app/opening.ts";
import * as output from "../../web/app/output.ts";
import * as saving from "../../web/app/saving.ts";
import { startApp } from "../../web/app/startup.ts";
import * as store from "../../web/app/store.ts";

function RunningScene() {
  const { sceneId } = useAppState().viewValues;
  return sceneId ? <TrackerFrame sceneId={sceneId} isVisible /> : null;
}

Object.assign(window, {
  store: { ...drafts, ...editing, ...opening, ...output, ...saving, ...store },
});
document.head.insertAdjacentHTML("beforeend", "<style>iframe { width: 99%; height: 95vh }</style>");
document.getElementById("app")?.remove();
startApp();
render(<RunningScene />, document.body);
