/** The controls for a ship's quick states, which are those that change from round to round. */

import { useMemo } from "preact/hooks";
import { Button, Segments } from "../../components/button.tsx";
import type { IconName } from "../../components/icon.tsx";
import { Menu } from "../../components/menu.tsx";
import { formatFieldValue, formatOption } from "../formatting.ts";
import { type Field, ruleset, type Value } from "../ruleset.ts";
import { setShipValues } from "../state/ship_values.ts";
import type { Encounter, Participant } from "../state/types.ts";
import { summarizeShip } from "../summaries/ship.ts";
import { runChange } from "./commands.ts";
import type { ShipProps } from "./props.ts";

interface QuickState {
  field: Field;
  value: Value;
}

const ARC_ICONS: Record<string, IconName> = {
  front: "arrowUp",
  right: "arrowRight",
  back: "arrowDown",
  left: "arrowLeft",
};

/** A menu of every quick state but the arc. Its button shows the first of them. */
export function StateMenu({ encounter, ship }: ShipProps) {
  const states = listMenuStates(encounter, ship);
  return useMemo(
    () => states.length > 0 && renderStateMenu(ship, states),
    [ship.name, ...states.map(({ value }) => value)],
  );
}

function renderStateMenu(ship: Participant, states: QuickState[]) {
  const [{ field: firstField, value: firstValue }] = states;
  const text = describeState(states[0]) ?? `No ${firstField.label.toLowerCase()}`;
  // An option such as "Plain" needs the name of its field.
  const isNamed = states.length === 1 && firstField.name !== "state";
  return (
    <Menu
      class="state-menu"
      title={firstField.label}
      label={isNamed ? formatFieldValue(firstField, firstValue) : text}
      aria-label={`${ship.name}: ${firstField.label}, ${text}`}
    >
      {states
        .filter((state) => !isToggle(state))
        .map(({ field, value }) => (
          <div key={field.name} class="state-group">
            <small>{field.label}</small>
            <Segments
              label={field.label}
              options={listOptions(field)}
              value={value}
              onSelect={(chosen) => setState(ship, field, chosen)}
            />
          </div>
        ))}
      <div class="row">
        {states.filter(isToggle).map(({ field, value }) => {
          const [{ label, value: onValue }] = listOptions(field);
          const offValue = onValue === true ? false : undefined;
          return (
            <Button
              key={field.name}
              aria-pressed={Boolean(value)}
              onClick={() => setState(ship, field, value ? offValue : onValue)}
            >
              {onValue === true ? field.label : label}
            </Button>
          );
        })}
      </div>
    </Menu>
  );
}

/** One button for each arc, in a ruleset that has them. */
export function ArcButtons({ encounter, ship }: ShipProps) {
  const state = summarizeShip(encounter, ship.id).quickStates.find(isArc);
  if (!state) return null;
  const { field, value } = state;
  return (
    <div class="arc-buttons">
      <Segments
        label={`${ship.name}: ${field.label}`}
        options={listOptions(field).map((option) => ({
          label: `${field.label}: ${option.value}`,
          value: option.value,
          icon: ARC_ICONS[String(option.value)],
        }))}
        value={value}
        onSelect={(chosen) => setState(ship, field, chosen)}
      />
    </div>
  );
}

/** Return the quick states that are in force and that the menu's button does not show. */
export function listSecondaryStates(encounter: Encounter, ship: Participant): string[] {
  return listMenuStates(encounter, ship)
    .slice(1)
    .flatMap((state) => describeState(state) ?? []);
}

function listMenuStates(encounter: Encounter, ship: Participant): QuickState[] {
  return summarizeShip(encounter, ship.id).quickStates.filter((state) => !isArc(state));
}

function listOptions({ type }: Field): { label: string; value: Value }[] {
  return type.kind === "enumeration"
    ? type.options.map(([text, value]) => ({ label: formatOption(text), value }))
    : [];
}

function isArc({ field }: QuickState): boolean {
  return field.name === ruleset.arc?.name;
}

function isToggle({ field }: QuickState): boolean {
  const options = listOptions(field);
  return options.length === 1 || options[0].value === true;
}

/** Return null for a state that is off. */
function describeState({ field, value }: QuickState): string | null {
  if (!value || value === "none") return null;
  return value === true ? field.label : formatOption(String(value));
}

function setState(ship: Participant, field: Field, value: Value | undefined) {
  runChange(`state of ${ship.name}`, (current) =>
    setShipValues(current, ship.id, "state", { [field.name]: value }),
  );
}
