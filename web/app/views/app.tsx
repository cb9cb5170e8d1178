/** The page: the start screen, or the toolbar and the selected view of the open campaign. */

import { useLayoutEffect, useState } from "preact/hooks";
import { TrackerFrame } from "../frames.tsx";
import { useAppState } from "../hooks.ts";
import type { ImportSource } from "../output.ts";
import { getCampaignTitle } from "../saving.ts";
import { getAccentStyle } from "./controls.tsx";
import { HouseRulesView } from "./house_rules_view.tsx";
import { ImportDialog } from "./import_dialog.tsx";
import { LicencesDialog, Notices, OpenFailureDialog } from "./messages.tsx";
import { getRoute, navigate, type OpenState, selectRuleset } from "./navigation.ts";
import { usePageEvents } from "./page_events.ts";
import { PrintView } from "./print_view.tsx";
import { ScenesView } from "./scenes_view.tsx";
import { ShipsView } from "./ships_view.tsx";
import { StartScreen } from "./start_screen.tsx";
import { Toolbar } from "./toolbar.tsx";
import "./app.css";

const VIEWS = { ships: ShipsView, scenes: ScenesView, rules: HouseRulesView, print: PrintView };

export function App() {
  const state = useAppState();
  const { campaign, notices, openFailure } = state;
  const { dialog } = getRoute(state);
  const [transferred, setTransferred] = useState<ImportSource | null>(null);
  usePageEvents((source) => {
    setTransferred(source);
    navigate({ dialog: "import" });
  });
  const closeImport = () => {
    setTransferred(null);
    navigate({ dialog: "" });
  };
  return (
    <>
      {campaign ? (
        <CampaignScreen state={{ ...state, campaign }} />
      ) : (
        <>
          <Notices notices={notices} />
          <StartScreen state={state} />
        </>
      )}
      {campaign && dialog === "import" && (
        <ImportDialog
          state={{ ...state, campaign }}
          transferred={transferred}
          onClose={closeImport}
        />
      )}
      {dialog === "licences" && <LicencesDialog />}
      {openFailure && <OpenFailureDialog failure={openFailure} />}
    </>
  );
}

function CampaignScreen({ state }: { state: OpenState }) {
  const route = getRoute(state);
  const hasTracker = state.campaign.scenes.some(({ id }) => id === route.trackerSceneId);
  const view = route.view === "tracker" && !hasTracker ? "scenes" : route.view;
  const CurrentView = view !== "tracker" && VIEWS[view];
  const ruleset = selectRuleset(state);
  const title = getCampaignTitle(state);
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    for (const entry of Object.entries(getAccentStyle(ruleset))) style.setProperty(...entry);
    document.title = `${title} · Bogey`;
    return () => {
      style.cssText = "";
      document.title = "Bogey";
    };
  }, [ruleset, title]);
  return (
    <div class="app">
      <Toolbar state={state} view={view} hasTracker={hasTracker} />
      <Notices notices={state.notices} />
      <main>
        {CurrentView && <CurrentView state={state} />}
        {hasTracker && <TrackerFrame sceneId={route.trackerSceneId} isVisible={!CurrentView} />}
      </main>
    </div>
  );
}
