import { Button } from "../../components/button.tsx";
import { joinClassNames } from "../../components/class_names.ts";
import { Icon, type IconName } from "../../components/icon.tsx";
import { Menu } from "../../components/menu.tsx";
import { chooseAndOpenFiles, closeCampaign } from "../opening.ts";
import {
  describeSaveStatus,
  getCampaignTitle,
  hasUnsavedChanges,
  saveCampaign,
  saveCampaignAs,
} from "../saving.ts";
import { redoChange, runAction, undoChange } from "../store.ts";
import { ActionButton } from "./controls.tsx";
import { navigate, type OpenState, revealChange, type View } from "./navigation.ts";
import { capitalize } from "./text.ts";
import "./toolbar.css";

const TABS: { view: View; label: string; icon: IconName }[] = [
  { view: "ships", label: "Ships", icon: "ship" },
  { view: "scenes", label: "Scenes", icon: "scope" },
  { view: "rules", label: "House rules", icon: "sliders" },
  { view: "print", label: "Print and export", icon: "print" },
  { view: "tracker", label: "Tracker", icon: "play" },
];

interface ToolbarProps {
  state: OpenState;
  view: View;
  hasTracker: boolean;
}

export function Toolbar({ state, view: currentView, hasTracker }: ToolbarProps) {
  const { report, undoStack, redoStack, file } = state;
  const isSaved = Boolean(file.name) && !hasUnsavedChanges(state);
  const hasErrors: Partial<Record<View, boolean>> = {
    ships: Object.values(report?.ships ?? {}).some(({ errors }) => errors.length),
    scenes: Object.values(report?.scenes ?? {}).some(({ errors }) => errors.length),
    rules: Boolean(report?.settingErrors.length),
  };
  return (
    <header class="app-toolbar">
      <div class="campaign-menu">
        <h1>
          <Icon name="scope" /> <span class="wide-label">Bogey</span>
        </h1>
        <Menu variant="quiet" label={capitalize(getCampaignTitle(state))} title="Campaign menu">
          <Button variant="quiet" icon="left" onClick={closeCampaign}>
            Start screen
          </Button>
          <Button variant="quiet" icon="open" onClick={() => runAction(chooseAndOpenFiles)}>
            Open a file
          </Button>
          <Button variant="quiet" icon="download" onClick={() => runAction(saveCampaignAs)}>
            Save under another name
          </Button>
          <Button variant="quiet" icon="menu" onClick={() => navigate({ dialog: "licences" })}>
            About and licences
          </Button>
        </Menu>
      </div>
      <nav aria-label="Views">
        {TABS.filter(({ view }) => hasTracker || view !== "tracker").map(
          ({ view, label, icon }) => (
            <Button
              key={view}
              variant="plain"
              icon={icon}
              aria-current={view === currentView ? "page" : undefined}
              onClick={() => navigate({ view, pane: "list" })}
            >
              {label}
              {hasErrors[view] && <span class="error-dot" role="img" aria-label="has errors" />}
            </Button>
          ),
        )}
      </nav>
      <p
        class={joinClassNames(
          "save-status truncated",
          isSaved && "is-saved",
          hasUnsavedChanges(state) && "is-unsaved",
        )}
      >
        {describeSaveStatus(state)}
      </p>
      <div class="campaign-actions">
        {currentView !== "tracker" && (
          <>
            <Button
              variant="quiet"
              icon="undo"
              aria-label="Undo"
              title="Undo (Ctrl+Z)"
              isRepeatable
              isInactive={!undoStack.length}
              onClick={() => revealChange(undoChange)}
            />
            <Button
              variant="quiet"
              icon="redo"
              aria-label="Redo"
              title="Redo (Ctrl+Shift+Z)"
              isRepeatable
              isInactive={!redoStack.length}
              onClick={() => revealChange(redoChange)}
            />
          </>
        )}
        <ActionButton title="Save the campaign to a file (Ctrl+S)" action={saveCampaign}>
          Save
        </ActionButton>
      </div>
    </header>
  );
}
