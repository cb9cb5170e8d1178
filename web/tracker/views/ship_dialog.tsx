/** The dialog that edits one ship. */

import { Button } from "../../components/button.tsx";
import { Section } from "../../components/dialog.tsx";
import { TextField } from "../../components/field.tsx";
import { formatDistanceInput, parseBearing, parseSignedDistance, parseValue } from "../fields.ts";
import { formatNumber } from "../formatting.ts";
import { ruleset } from "../ruleset.ts";
import { enableDistances, setBearing, setCourse, setMovement } from "../state/movement.ts";
import { getOrigin, getShipValues } from "../state/participants.ts";
import { canEnableDistances, usesDistances } from "../state/ranges.ts";
import { setShipValues } from "../state/ship_values.ts";
import {
  changeSide,
  copyShip,
  removeShip,
  renameShip,
  setArrival,
  setCount,
  splitShip,
} from "../state/ships.ts";
import type { Encounter, Participant } from "../state/types.ts";
import { listFieldGroups } from "../summaries/field_groups.ts";
import { summarizeShip } from "../summaries/ship.ts";
import { runGuardedChange, tryChange } from "./commands.ts";
import { ClueToggles, NameToggle } from "./disclosure.tsx";
import { TrackerDialog } from "./messages.tsx";
import type { ShipProps } from "./props.ts";
import { FieldGroupForm } from "./schema_fields.tsx";
import { DistanceStepper } from "./ship_heading.tsx";
import { closeDialog } from "./view_store.ts";

export function ShipDialog({ encounter, ship }: ShipProps) {
  const { id } = ship;
  const { gm_notes: gmNotes } = getShipValues(ship);
  const { notes, warnings } = summarizeShip(encounter, id);
  return (
    <TrackerDialog title={ship.name} toolbar={<ShipCommands ship={ship} />}>
      {Boolean(gmNotes) && <p class="gm-notes">{gmNotes}</p>}
      <div class="field-grid">
        <ShipField ship={ship} label="Name" value={ship.name} update={renameShip} />
        <ShipField
          ship={ship}
          label="Ships in the group"
          value={String(ship.count)}
          update={(current, _, text) =>
            setCount(current, id, Number(parseValue(ruleset.groupSize, text, "Ships in the group")))
          }
        />
        <ShipField
          ship={ship}
          label="Arrives"
          value={String(ship.arrival ?? "")}
          placeholder="It is here"
          hint="A round's number, or later"
          update={setArrival}
        />
      </div>
      {usesDistances(encounter) && <PositionFields encounter={encounter} ship={ship} />}
      {canEnableDistances(encounter) && (
        <div class="row">
          <Button onClick={() => runGuardedChange("distances", enableDistances)}>
            Use distances
          </Button>
        </div>
      )}
      {ship.side === "theirs" && (
        <Section title="Reveal to the players">
          <div class="row">
            <NameToggle encounter={encounter} ship={ship} />
            <ClueToggles encounter={encounter} ship={ship} />
          </div>
        </Section>
      )}
      {listFieldGroups(encounter, id).map((group) => (
        <FieldGroupForm
          key={group.key}
          group={group}
          onChange={(changes, { label }) =>
            tryChange(`${label} of ${ship.name}`, (current) =>
              setShipValues(current, id, group.key, changes),
            )
          }
        />
      ))}
      <small>{[...warnings, ...notes].join(" · ")}</small>
    </TrackerDialog>
  );
}

function ShipCommands({ ship }: { ship: Participant }) {
  const runAndClose = (label: string, update: (encounter: Encounter, id: number) => Encounter) => {
    if (runGuardedChange(`${label} of ${ship.name}`, (current) => update(current, ship.id)))
      closeDialog();
  };
  return (
    <>
      <Button onClick={() => runAndClose("copy", copyShip)}>Copy</Button>
      <Button isInactive={ship.count === 1} onClick={() => runAndClose("split", splitShip)}>
        Split one off
      </Button>
      <Button onClick={() => runAndClose("change of side", changeSide)}>Change sides</Button>
      <Button variant="danger" onClick={() => runAndClose("removal", removeShip)}>
        Remove
      </Button>
    </>
  );
}

function PositionFields({ encounter, ship }: ShipProps) {
  const { id } = ship;
  const unit = ruleset.distanceUnit;
  return (
    <Section title="Position and movement">
      <div class="field-grid">
        {id !== getOrigin(encounter)?.id && (
          <>
            <div class="field">
              <small>Distance, {unit}</small>
              <DistanceStepper encounter={encounter} ship={ship} />
            </div>
            <ShipField
              ship={ship}
              label="Bearing"
              value={formatNumber(ship.position.bearing)}
              hint="Degrees, or front, right, back or left"
              update={(current, _, text) => setBearing(current, id, parseBearing(text, "Bearing"))}
            />
          </>
        )}
        <ShipField
          ship={ship}
          label={`Movement a round, ${unit}`}
          value={formatDistanceInput(ship.movement)}
          hint="Along its course. Negative is backwards"
          update={(current, _, text) =>
            setMovement(current, id, parseSignedDistance(text.trim() || "0", "Movement"))
          }
        />
        <ShipField
          ship={ship}
          label="Course"
          value={ship.course === null ? "" : formatNumber(ship.course)}
          placeholder={formatNumber(ship.position.bearing)}
          hint="Degrees clockwise from our heading"
          update={(current, _, text) =>
            setCourse(current, id, text.trim() ? parseBearing(text, "Course") : null)
          }
        />
      </div>
    </Section>
  );
}

interface ShipFieldProps {
  ship: Participant;
  label: string;
  value: string;
  placeholder?: string;
  hint?: string;
  update: (encounter: Encounter, id: number, text: string) => Encounter;
}

function ShipField({ ship, update, ...props }: ShipFieldProps) {
  return (
    <TextField
      {...props}
      onApply={(text) =>
        tryChange(`edit of ${ship.name}`, (current) => update(current, ship.id, text))
      }
    />
  );
}
