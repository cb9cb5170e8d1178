/** The list of scenes, the selected scene's form, and its throws. */

import { useState } from "preact/hooks";
import { Button, Segments } from "../../components/button.tsx";
import { addScene, deleteScene, duplicateScene } from "../editing.ts";
import { useScenePreview } from "../hooks.ts";
import { RULESETS } from "../page_data.ts";
import { queryCampaign } from "../store.ts";
import type { SceneEntry } from "../types.ts";
import { ActionButton, EmptyState, RefereeBadge } from "./controls.tsx";
import {
  editNewEntry,
  getRoute,
  navigate,
  type OpenState,
  selectEntry,
  selectRuleset,
} from "./navigation.ts";
import { PrintButton, RequestedPreview } from "./page_preview.tsx";
import { SceneForm } from "./scene_form.tsx";
import { SceneThrows } from "./scene_throws.tsx";
import { getParticipantName, getSceneName, listParticipants } from "./text.ts";
import { EntryActions, EntryButton, PaneFrame, Workspace } from "./workspace.tsx";

const PREVIEW_OPTIONS = [
  { label: "Throws", value: false },
  { label: "Encounter page", value: true },
];

export function ScenesView({ state }: { state: OpenState }) {
  const { scenes } = state.campaign;
  const { sceneId, pane, trackerSceneId } = getRoute(state);
  const selected = scenes.find(({ id }) => id === sceneId) ?? scenes.at(0);
  return (
    <Workspace labels={{ list: "All scenes", form: "Edit", preview: "Encounter" }} pane={pane}>
      <PaneFrame
        pane="list"
        title="Scenes"
        actions={
          <Button
            icon="plus"
            onClick={() => editNewEntry({ sceneId: addScene(selectRuleset(state).name) })}
          >
            New scene
          </Button>
        }
      >
        <ul aria-label="Your scenes">
          {scenes.map((scene) => (
            <EntryButton
              key={scene.id}
              name={getSceneName(scene)}
              summary={listParticipants(scene).map(getParticipantName).join(", ")}
              badge={scene.id === trackerSceneId ? "Running" : ""}
              errorCount={state.report?.scenes[scene.id]?.errors.length}
              isSelected={scene === selected}
              onSelect={() => selectEntry({ sceneId: scene.id })}
            />
          ))}
        </ul>
      </PaneFrame>
      {selected ? (
        <ScenePanes key={selected.id} state={state} scene={selected} />
      ) : (
        <div class="pane panel is-form is-preview">
          <EmptyState title="No scenes yet">
            <p>A scene says who is where. Make one to see who finds whom, and to run it.</p>
          </EmptyState>
        </div>
      )}
    </Workspace>
  );
}

function ScenePanes({ state, scene }: { state: OpenState; scene: SceneEntry }) {
  const preview = useScenePreview(scene.id);
  const [selectedIndex, setSelectedIndex] = useState(-1);
  const [showsPage, setShowsPage] = useState(false);
  const ruleset = RULESETS.find(({ name }) => name === scene.document.ruleset);
  const request = { kind: "encounter", sceneId: scene.id } as const;
  const selection = { selectedIndex, onSelect: setSelectedIndex };
  const runScene = async () => {
    // This throws the scene's errors, in which case the user stays at its form.
    await queryCampaign("render_scene_tracker", scene.id, "");
    navigate({ view: "tracker", trackerSceneId: scene.id });
  };
  return (
    <>
      <PaneFrame
        pane="form"
        title={getSceneName(scene)}
        actions={
          <EntryActions
            onDuplicate={() => editNewEntry({ sceneId: duplicateScene(scene.id) })}
            onDelete={() => deleteScene(scene.id)}
          />
        }
      >
        <SceneForm
          state={state}
          scene={scene}
          ruleset={ruleset}
          errors={preview?.errors ?? []}
          {...selection}
        />
      </PaneFrame>
      <PaneFrame
        pane="preview"
        title="Encounter"
        actions={
          <>
            <PrintButton request={request} isDefault />
            <ActionButton variant="primary" icon="play" action={runScene}>
              Run
            </ActionButton>
          </>
        }
      >
        <div class="scene-tabs">
          <Segments
            label="Show"
            options={PREVIEW_OPTIONS}
            value={showsPage}
            onSelect={setShowsPage}
          />
          <RefereeBadge />
        </div>
        {showsPage ? (
          <RequestedPreview request={request} />
        ) : (
          <SceneThrows scene={scene} preview={preview} {...selection} />
        )}
      </PaneFrame>
    </>
  );
}
