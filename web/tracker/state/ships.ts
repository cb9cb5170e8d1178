/** Commands that add, copy, rename and remove ships. */

import { InputError, parseNumber, parseValue, selectFields } from "../fields.ts";
import { formatSide } from "../formatting.ts";
import { normalizeName } from "../normalization.ts";
import { setEntry } from "../records.ts";
import { ruleset, type Values } from "../ruleset.ts";
import { hasLiveContact } from "./directions.ts";
import { ORIGIN_POSITION } from "./geometry.ts";
import {
  appendLog,
  getBaseName,
  getOrigin,
  getOtherSide,
  listSide,
  NO_DISCLOSURE,
  updateShip,
  updateShips,
} from "./participants.ts";
import { listZones, usesDistances } from "./ranges.ts";
import { bringInShip } from "./rounds.ts";
import { applyChanges, splitJoinedFields } from "./ship_values.ts";
import type { Arrival, Encounter, Participant, Side, ValueChanges } from "./types.ts";

export const [NAME_FIELD] = selectFields(ruleset.schemas.ship, ["name"]);
/** The space that a name leaves for an automatic number. */
const NUMBER_LENGTH = 5;

/** A ship's properties that belong to one encounter's history, as they are at first. */
const NO_HISTORY = {
  previousPosition: null,
  distances: {},
  contacts: {},
  rolledActions: [],
  aimedId: null,
  isRemoved: false,
  disclosure: NO_DISCLOSURE,
} satisfies Partial<Participant>;

export function parseName(raw: unknown): string {
  const name = String(parseValue(NAME_FIELD.type, raw, NAME_FIELD.label));
  if (!normalizeName(name)) throw new InputError("Name: it should not be empty.");
  return name;
}

/** Return a ship with these properties, and the default of every other. */
export function createParticipant(
  properties: Pick<Participant, "id" | "fields" | "side"> & Partial<Participant>,
): Participant {
  return {
    name: String(properties.fields.name),
    isNumbered: false,
    count: 1,
    fieldOverrides: {},
    declinedFields: null,
    when: {},
    position: ORIGIN_POSITION,
    movement: 0,
    course: null,
    arrival: null,
    isEngaging: false,
    ...NO_HISTORY,
    ...properties,
    state: { ...ruleset.initialState, ...properties.state },
  };
}

/** Append a copy of `ship` that has no history. A name that is taken gets a number. */
export function appendShip(encounter: Encounter, ship: Participant): Encounter {
  const id = encounter.participants.length;
  const appended = { ...ship, ...NO_HISTORY, ...allocateName(encounter, ship), id };
  return { ...encounter, participants: [...encounter.participants, appended] };
}

/** Add a ship with these catalog `fields`. One of theirs starts in a middle zone. */
export function addShip(encounter: Encounter, fields: Values, side: Side): Encounter {
  const id = encounter.participants.length;
  const added = appendShip(encounter, createParticipant({ id, fields, side }));
  const text = `${added.participants[id].name} joins ${formatSide(side)}.`;
  return appendLog(positionOpponents(encounter, added, id), text);
}

/** Add a ship that the catalog lacks. `values` are those of `NEW_SHIP_FIELDS`. */
export function addNewShip(encounter: Encounter, values: ValueChanges, side: Side): Encounter {
  const fields = applyChanges({}, splitJoinedFields(values));
  return addShip(encounter, { ...fields, name: parseName(fields.name ?? "") }, side);
}

export function copyShip(encounter: Encounter, id: number): Encounter {
  const original = encounter.participants[id];
  const copied = appendShip(encounter, original);
  const { name } = copied.participants[encounter.participants.length];
  return appendLog(
    copied,
    `${name} joins ${formatSide(original.side)}, as a copy of ${original.name}.`,
  );
}

/**
 * Make one ship of the group `id` a separate participant, with the group's contacts. An observer
 * whose sensors are off does not see the split.
 */
export function splitShip(encounter: Encounter, id: number): Encounter {
  const group = encounter.participants[id];
  if (group.count < 2) return encounter;
  const newId = encounter.participants.length;
  const { distances, contacts, rolledActions, previousPosition } = group;
  const disclosure = { ...group.disclosure, bogeyNumber: null, falseBogeyNumber: null, facts: {} };
  const history = { distances, contacts, rolledActions, previousPosition, disclosure };
  const appended = updateShip(appendShip(encounter, group), newId, { ...history, count: 1 });
  const split = updateShips(appended, (ship) => ({
    count: ship.id === id ? group.count - 1 : ship.count,
    distances: setEntry(ship.distances, newId, ship.distances[id]),
    contacts: hasLiveContact(encounter, ship, group)
      ? setEntry(ship.contacts, newId, ship.contacts[id])
      : ship.contacts,
  }));
  return appendLog(split, `${split.participants[newId].name} splits off from ${group.name}.`);
}

export function removeShip(encounter: Encounter, id: number): Encounter {
  const { name, isRemoved } = encounter.participants[id];
  if (isRemoved) return encounter;
  return appendLog(updateShip(encounter, id, { isRemoved: true }), `${name} is removed.`);
}

/** Restore the removed ship `id`. A name that has since been taken gets a number. */
export function restoreShip(encounter: Encounter, id: number): Encounter {
  const ship = encounter.participants[id];
  if (!ship.isRemoved) return encounter;
  const naming = allocateName(encounter, ship);
  const restored = updateShip(encounter, id, { ...naming, isRemoved: false });
  return appendLog(restored, `${naming.name} is brought back.`);
}

/** Move the ship `id` to the other side, and clear the contacts in both directions. */
export function changeSide(encounter: Encounter, id: number): Encounter {
  const { name, side } = encounter.participants[id];
  const changed = updateShips(encounter, (ship) =>
    ship.id === id
      ? { side: getOtherSide(side), contacts: {}, aimedId: null, disclosure: NO_DISCLOSURE }
      : { contacts: setEntry(ship.contacts, id, undefined) },
  );
  const text = `${name} changes to ${formatSide(getOtherSide(side))}.`;
  return appendLog(positionOpponents(encounter, changed, id), text);
}

export function renameShip(encounter: Encounter, id: number, raw: string): Encounter {
  const [name, oldName] = [parseName(raw), encounter.participants[id].name];
  if (name === oldName) return encounter;
  if (listTakenNames(encounter, id).has(normalizeName(name))) {
    throw new InputError(`Name: another ship of this encounter is called "${name}".`);
  }
  const renamed = updateShip(encounter, id, { name, isNumbered: false });
  return appendLog(renamed, `${oldName} is now called ${name}.`);
}

export function setCount(encounter: Encounter, id: number, count: number): Encounter {
  const ship = encounter.participants[id];
  if (count === ship.count) return encounter;
  return appendLog(updateShip(encounter, id, { count }), `${ship.name} · Ships: ${count}.`);
}

/** Parse a round's number or `later`. A blank `raw` gives null. */
export function parseArrival(raw: unknown): Arrival | null {
  const text = normalizeName(raw ?? "");
  if (!text) return null;
  const type = { ...ruleset.arrivalRound, expected: "a round's number, or later" };
  return text === "later" ? text : parseNumber(type, raw, "Arrives");
}

/** Set when the ship `id` arrives. A blank `raw`, or a round that has begun, means now. */
export function setArrival(encounter: Encounter, id: number, raw: string | number): Encounter {
  const arrival = parseArrival(raw);
  if (arrival === null || Number(arrival) <= encounter.round) return bringInShip(encounter, id);
  if (id === getOrigin(encounter)?.id) {
    throw new InputError("Arrives: our first ship is always present.");
  }
  return updateShip(encounter, id, { arrival });
}

export function setEngaging(encounter: Encounter, id: number, isEngaging: boolean): Encounter {
  return updateShip(encounter, id, { isEngaging });
}

/**
 * Move the ship `id` to a middle zone, if it is theirs and at our first ship's point. The zones
 * belong to our first ship, so if `before` had none, all of theirs are positioned now.
 */
function positionOpponents(before: Encounter, after: Encounter, id: number): Encounter {
  const origin = getOrigin(after);
  if (!origin || !usesDistances(after)) return after;
  const bounds = listZones(after)
    .map(({ bound }) => bound)
    .filter(Number.isFinite);
  const distance = bounds[Math.floor(bounds.length / 2)] ?? 0;
  return listSide(after, "theirs")
    .filter((ship) => ship.id === id || !getOrigin(before))
    .filter(({ position }) => !position.distance && !origin.position.distance)
    .reduce(
      (result, ship) => updateShip(result, ship.id, { position: { ...ship.position, distance } }),
      after,
    );
}

function listTakenNames({ participants }: Encounter, exceptId?: number): Set<string> {
  const others = participants.filter(({ id, isRemoved }) => id !== exceptId && !isRemoved);
  return new Set(others.map(({ name }) => normalizeName(name)));
}

/** Return the name of `ship`, or if another ship has that, its base name with a free number. */
function allocateName(encounter: Encounter, ship: Participant) {
  const takenNames = listTakenNames(encounter);
  const stem = [...getBaseName(ship)].slice(0, NAME_FIELD.type.maxLength - NUMBER_LENGTH).join("");
  let { name, isNumbered } = ship;
  for (let number = 2; takenNames.has(normalizeName(name)); number++) {
    [name, isNumbered] = [`${stem} ${number}`, true];
  }
  return { name, isNumbered };
}
