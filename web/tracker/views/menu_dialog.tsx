/** The menu: files, other encounters, and what holds for the whole encounter. */

import { useState } from "preact/hooks";
import { Button, FileButton } from "../../components/button.tsx";
import { Section } from "../../components/dialog.tsx";
import { TextField } from "../../components/field.tsx";
import { getCatalog } from "../catalog.ts";
import { InputError } from "../fields.ts";
import {
  deleteEarlierEncounter,
  downloadScene,
  listEarlierEncounters,
  openEarlierEncounter,
  openFile,
  startScene,
} from "../session.ts";
import {
  createEncounter,
  keepOurSide,
  renameEncounter,
  setEncounterValues,
} from "../state/encounter.ts";
import { restoreShip } from "../state/ships.ts";
import type { Encounter } from "../state/types.ts";
import { startEncounter, store } from "../store.ts";
import { listEncounterFieldGroups } from "../summaries/field_groups.ts";
import { reportRefusedField, runChange, runCommand, tryChange } from "./commands.ts";
import { TrackerDialog } from "./messages.tsx";
import { FieldGroupForm } from "./schema_fields.tsx";
import { closeDialog, showError } from "./view_store.ts";

export function MenuDialog({ encounter }: { encounter: Encounter }) {
  const removedShips = encounter.participants.filter(({ isRemoved }) => isRemoved);
  const toolbar = (
    <>
      <Button variant="primary" onClick={() => reportRefusedField() || downloadScene()}>
        Save as a scene
      </Button>
      <OpenSceneButton />
    </>
  );
  return (
    <TrackerDialog title="Menu" toolbar={toolbar}>
      <Section title="Start another encounter (this one is kept)">
        <div class="row">
          <Button
            onClick={() => switchEncounter(() => startEncounter(keepOurSide(store.encounter)))}
          >
            With our side
          </Button>
          <Button onClick={() => switchEncounter(() => startEncounter(createEncounter()))}>
            From nothing
          </Button>
          <SceneButtons />
        </div>
      </Section>
      <TextField
        label="This encounter's name"
        value={encounter.name}
        onApply={(text) => tryChange("renaming", (current) => renameEncounter(current, text))}
      />
      {listEncounterFieldGroups(encounter).map((group) => (
        <FieldGroupForm
          key={group.key}
          group={group}
          onChange={(changes, { label }) =>
            tryChange(label, (current) => setEncounterValues(current, group.key, changes))
          }
        />
      ))}
      {removedShips.length > 0 && (
        <Section title="Removed ships">
          <div class="row">
            {removedShips.map(({ id, name }) => (
              <Button
                key={id}
                onClick={() =>
                  runChange(`return of ${name}`, (current) => restoreShip(current, id))
                }
              >
                Bring back {name}
              </Button>
            ))}
          </div>
        </Section>
      )}
      <EarlierEncounters />
    </TrackerDialog>
  );
}

export function SceneButtons() {
  return getCatalog().scenes.map(({ name }, index) => (
    <Button key={index} onClick={() => switchEncounter(() => startScene(index))}>
      Start {name}
    </Button>
  ));
}

export function OpenSceneButton() {
  const openScene = (file: File) =>
    openFile(file).then(closeDialog, (error) => {
      if (!(error instanceof InputError)) throw error;
      showError(error.message);
    });
  return (
    <FileButton accept=".json" onOpen={openScene}>
      Open a saved scene
    </FileButton>
  );
}

function EarlierEncounters() {
  const [records, setRecords] = useState(listEarlierEncounters);
  const deleteRecord = (id: string, name: string) => {
    if (!confirm(`Delete ${name} for good?`)) return;
    deleteEarlierEncounter(id);
    setRecords(listEarlierEncounters());
  };
  if (records.length === 0) return null;
  return (
    <Section title="Earlier encounters">
      <ul class="item-list">
        {records.map(({ id, name, round, savedAt, shipNames }) => (
          <li key={id}>
            <span>
              {name}{" "}
              <small>
                round {round},{" "}
                {new Date(savedAt).toLocaleString(undefined, {
                  dateStyle: "medium",
                  timeStyle: "short",
                })}
                <br />
                {shipNames.join(", ")}
              </small>
            </span>
            <Button
              aria-label={`Open ${name}`}
              onClick={() => switchEncounter(() => openEarlierEncounter(id))}
            >
              Open
            </Button>
            <Button
              variant="danger"
              aria-label={`Delete ${name}`}
              onClick={() => deleteRecord(id, name)}
            >
              Delete
            </Button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** Run `start`, which replaces the current encounter, and close the menu. */
function switchEncounter(start: () => void) {
  if (!reportRefusedField() && runCommand(start)) closeDialog();
}
