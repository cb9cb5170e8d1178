/** The dialogs that add a ship: from the catalog, or from a blank form. */

import { useState } from "preact/hooks";
import { Button } from "../../components/button.tsx";
import { Section } from "../../components/dialog.tsx";
import { searchCatalog } from "../catalog.ts";
import { setEntry } from "../records.ts";
import { type Field, ruleset } from "../ruleset.ts";
import { listSide } from "../state/participants.ts";
import { addNewShip, addShip } from "../state/ships.ts";
import type { Encounter, Side } from "../state/types.ts";
import { NEW_SHIP_FIELDS } from "../summaries/field_groups.ts";
import { catchRefusal, runChange, runGuardedChange } from "./commands.ts";
import { TrackerDialog } from "./messages.tsx";
import { parseFieldText, SchemaField } from "./schema_fields.tsx";
import { closeDialog, openDialog, updateView, viewStore } from "./view_store.ts";

const MAX_RESULT_COUNT = 30;
const SIDES: Side[] = ["ours", "theirs"];

export function AddShipDialog({ encounter }: { encounter: Encounter }) {
  const [searchText, setSearchText] = useState("");
  const matches = searchCatalog(searchText).toSorted(
    (a, b) => Number(b.player ?? 0) - Number(a.player ?? 0),
  );
  const toolbar = (
    <>
      <input
        class="ship-search"
        type="search"
        aria-label="Part of its name"
        placeholder="Part of its name"
        autocomplete="off"
        autofocus
        onInput={({ currentTarget }) => setSearchText(currentTarget.value)}
      />
      <Button onClick={() => openDialog({ name: "new-ship" })}>New ship</Button>
      <div class="side-lists" role="status">
        {SIDES.map((side) => (
          <p key={side} class={`${side} truncated`}>
            <b class="side-text">{side === "ours" ? "Ours" : "Theirs"}: </b>
            {listSide(encounter, side)
              .map(({ name }) => name)
              .toReversed()
              .join(", ") || "none yet"}
          </p>
        ))}
      </div>
    </>
  );
  return (
    <TrackerDialog title="Add ship" toolbar={toolbar}>
      <ul class="item-list">
        {matches.slice(0, MAX_RESULT_COUNT).map((fields) => (
          <li key={fields.name}>
            <span>
              {fields.name} <small>{fields.class}</small>
            </span>
            {SIDES.map((side) => (
              <Button
                key={side}
                aria-label={`Add ${fields.name} to ${side}`}
                onClick={() =>
                  runChange(`adding ${fields.name}`, (current) => addShip(current, fields, side))
                }
              >
                {side === "ours" ? "Ours" : "Theirs"}
              </Button>
            ))}
          </li>
        ))}
      </ul>
      {matches.length > MAX_RESULT_COUNT && (
        <small>{matches.length - MAX_RESULT_COUNT} more match. Type more of the name.</small>
      )}
      {matches.length === 0 && (
        <p>No ship of this page's catalog has that in its name. "New ship" makes one.</p>
      )}
    </TrackerDialog>
  );
}

/** The values stay in the view store until the ship is added, so closing the dialog loses none. */
export function NewShipDialog() {
  const addToSide = (side: Side) => {
    const isAdded = runGuardedChange("new ship", (current) =>
      addNewShip(current, viewStore.newShipValues, side),
    );
    if (!isAdded) return;
    updateView({ newShipValues: {} });
    closeDialog();
  };
  const toolbar = SIDES.map((side) => (
    <Button key={side} variant="primary" onClick={() => addToSide(side)}>
      Add to {side}
    </Button>
  ));
  return (
    <TrackerDialog title="New ship" toolbar={toolbar}>
      <NewShipFields fields={NEW_SHIP_FIELDS} />
      {ruleset.unusedShipFields.length > 0 && (
        <Section title="Saved with it, but not used by these rules">
          <NewShipFields fields={ruleset.unusedShipFields} />
        </Section>
      )}
    </TrackerDialog>
  );
}

function NewShipFields({ fields }: { fields: Field[] }) {
  const applyText = (field: Field, text: string) =>
    updateView({
      newShipValues: setEntry(viewStore.newShipValues, field.name, parseFieldText(field, text)),
      message: null,
    });
  return (
    <div class="field-grid">
      {fields.map((field) => (
        <SchemaField
          key={field.name}
          field={field}
          value={viewStore.newShipValues[field.name]}
          fallback={field.default}
          hasHint
          onApply={(text) => catchRefusal(() => applyText(field, text))}
        />
      ))}
    </div>
  );
}
