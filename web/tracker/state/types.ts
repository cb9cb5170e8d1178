/** The tracker's state. Every object in it is immutable. */

import type { Values } from "../ruleset.ts";

export type Side = "ours" | "theirs";
/** A round's number, or "later" for when the referee says. */
export type Arrival = number | "later";
export type RangeTrend = "closing" | "opening";

/** A point as seen from our first ship. `bearing` is in degrees clockwise from our heading. */
export interface Position {
  distance: number;
  bearing: number;
}

/** What the players have been told of one of their opponents, which outlasts the contact. */
export interface Disclosure {
  /** Null until the players first find the ship. */
  bogeyNumber: number | null;
  /** The number of the false contact that the ship is showing them, if any. */
  falseBogeyNumber: number | null;
  isNameRevealed: boolean;
  /** The facts that stay known once shown, by label. */
  facts: Record<string, { text: string; detail: number }>;
  /** The position at which one of our ships last saw this one. */
  lastPosition: Position | null;
  /** The indexes of the ruleset's clue milestones that have been reached. */
  milestones: number[];
  /** Clues are held as text, so that an edit of the ship's list never reveals another. */
  revealedClues: string[];
  /** Clues that the referee has taken back. Rolls do not earn these again. */
  withheldClues: string[];
  /** The last round in which an action earned a clue. */
  clueRound: number | null;
  /** The ship fields for which the referee has declined to show a substitute text. */
  declinedFields: string[];
  /** Whether the referee accepted each warning, by the ID of our ship and then by status name. */
  warningAnswers: Record<number, Record<string, boolean>>;
}

/** One ship of an encounter, or a group of `count` identical ones. */
export interface Participant {
  /** The index in `Encounter.participants`. A removed ship keeps its entry. */
  id: number;
  /** Unique among the ships that have not been removed. */
  name: string;
  /** Whether `name` ends in a number that was added to make it unique. */
  isNumbered: boolean;
  side: Side;
  count: number;
  /** A copy of the ship's explicit catalog fields. */
  fields: Values;
  /** This encounter's changes to `fields`. A null restores the field's default. */
  fieldOverrides: Values;
  /** The catalog's changed version of `fields`, if the referee has declined it. */
  declinedFields: Values | null;
  state: Values;
  /** Conditions for the throws that this ship makes. */
  when: Values;
  position: Position;
  /** The position when the last round ended. */
  previousPosition: Position | null;
  /** Distance per round, along `course`. */
  movement: number;
  /** In degrees. Null until there is a `movement`, which then runs along the bearing. */
  course: number | null;
  /** Null once the ship is present. */
  arrival: Arrival | null;
  /** Fixed distances, by the other ship's ID. Both ships of a pair hold the same one. */
  distances: Record<number, number>;
  /** What this ship knows of each opponent, by that ship's ID, without the default values. */
  contacts: Record<number, Values>;
  /** The labels of the actions that were rolled for in this round. */
  rolledActions: string[];
  /** The ID of the ship at which the main action was last aimed. */
  aimedId: number | null;
  /** Whether a roll for the whole side also tries for a lock. */
  isEngaging: boolean;
  isRemoved: boolean;
  disclosure: Disclosure;
}

export interface LogEntry {
  round: number;
  text: string;
  /** The dice and the throws that decided it, or "". */
  detail: string;
  /** False for a roll that changed nothing. */
  isResult: boolean;
}

/** The texts that the players' view had when the round began. Any other text is new. */
export interface PlayersBaseline {
  warnings: string[];
  /** By bogey number. */
  contacts: Record<number, string[]>;
}

export interface Encounter {
  name: string;
  gmNotes: string | null;
  round: number;
  when: Values;
  houseRules: Values;
  options: Values;
  hasDistances: boolean;
  participants: Participant[];
  log: LogEntry[];
  lastBogeyNumber: number;
  playersBaseline: PlayersBaseline;
  /** The page's house rules and scenes when the referee last acknowledged them. */
  catalogRules: Values;
  scenesDigest: string;
}

export type Update = (encounter: Encounter) => Encounter;

/** One use of `ruleset.actions[actionIndex]`. A null `targetId` means every target. */
export interface Attempt {
  actionIndex: number;
  observerId: number;
  targetId: number | null;
}

/** New explicit values by field name. An undefined value unsets the field. */
export type ValueChanges = Record<string, Values[string] | undefined>;
