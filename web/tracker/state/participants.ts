/** Reading an encounter's ships, and the primitive edits that every command is built on. */

import { defaults } from "../fields.ts";
import { mapValues } from "../records.ts";
import type { Values } from "../ruleset.ts";
import { memoizePair } from "./memoization.ts";
import type { Disclosure, Encounter, LogEntry, Participant, Side } from "./types.ts";

export const NO_DISCLOSURE: Disclosure = {
  bogeyNumber: null,
  falseBogeyNumber: null,
  isNameRevealed: false,
  facts: {},
  lastPosition: null,
  milestones: [],
  revealedClues: [],
  withheldClues: [],
  clueRound: null,
  declinedFields: [],
  warningAnswers: {},
};

/** Return whether `ship` has arrived and has not been removed. */
export function isPresent(ship: Participant): boolean {
  return !ship.isRemoved && ship.arrival === null;
}

/** Return the ships of `side` that have not been removed, with those that have yet to arrive. */
export function listSide({ participants }: Encounter, side: Side): Participant[] {
  return participants.filter((ship) => ship.side === side && !ship.isRemoved);
}

export function listPresent({ participants }: Encounter, side: Side): Participant[] {
  return participants.filter((ship) => ship.side === side && isPresent(ship));
}

export function getOtherSide(side: Side): Side {
  return side === "ours" ? "theirs" : "ours";
}

/** Return the ships that `ship` can make throws against. */
export function listOpponents(encounter: Encounter, ship: Participant): Participant[] {
  return isPresent(ship) ? listPresent(encounter, getOtherSide(ship.side)) : [];
}

/** Return our first ship, from which positions are measured. */
export function getOrigin({ participants }: Encounter): Participant | undefined {
  return participants.find((ship) => ship.side === "ours" && !ship.isRemoved);
}

/** Return the value of every field of `ship`, with its overrides and the defaults. */
export function getShipValues(ship: Pick<Participant, "fields" | "fieldOverrides">): Values {
  return mergeShipValues(ship.fields, ship.fieldOverrides);
}

const mergeShipValues = memoizePair((fields: Values, overrides: Values) => ({
  ...defaults.ship,
  ...fields,
  ...mapValues(overrides, (value, name) => value ?? defaults.ship[name]),
}));

export function listClues(ship: Participant): string[] {
  const { clues } = getShipValues(ship);
  return clues ? String(clues).split("\n") : [];
}

/** Return the name of `ship` without its automatic number, which would reveal that there are copies. */
export function getBaseName({ name, isNumbered }: Participant): string {
  return isNumbered ? name.replace(/ \d+$/, "") : name;
}

export function updateShip(
  encounter: Encounter,
  id: number,
  changes: Partial<Participant>,
): Encounter {
  const { participants } = encounter;
  return { ...encounter, participants: participants.with(id, { ...participants[id], ...changes }) };
}

/** Apply `getChanges` to every ship. If `getChanges` returns null, the ship object is reused. */
export function updateShips(
  encounter: Encounter,
  getChanges: (ship: Participant) => Partial<Participant> | null,
): Encounter {
  const participants = encounter.participants.map((ship) => {
    const changes = getChanges(ship);
    return changes ? { ...ship, ...changes } : ship;
  });
  return { ...encounter, participants };
}

export function appendLog(
  encounter: Encounter,
  text: string,
  { detail = "", isResult = true }: Partial<LogEntry> = {},
): Encounter {
  const entry = { round: encounter.round, text, detail, isResult };
  return { ...encounter, log: [...encounter.log, entry] };
}
