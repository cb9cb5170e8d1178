/** The page's ruleset, as `generator/tracker/rules_module.py` compiles it, and its types. */

export type Value = string | number | boolean | null;
export type Values = Record<string, Value>;
export type Scope =
  | "ship"
  | "target"
  | "when"
  | "rules"
  | "scene_when"
  | "own_when"
  | "observer_state"
  | "target_state"
  | "contact"
  | "reverse_contact"
  | "rolls"
  | "dice"
  | "tracker"
  | "readout"
  | "local";

/** The values of each scope, and the cache of the steps that were evaluated with them. */
export type Query = Record<Scope, Values> & { memo: Value[] };
export type Expr<T extends Value = Value> = (query: Query) => T;
export type Overrides = { scope: Scope; name: string; value: Expr }[];

interface BaseType {
  expected: string;
  maxLength: number;
  maxRawLength: number;
  /** Case-insensitive patterns and their replacements, applied in order before parsing. */
  rewrites: [pattern: string, replacement: string][];
}
export interface EnumerationType extends BaseType {
  kind: "enumeration";
  options: [text: string, value: Value][];
  spellings: [text: string, value: Value][];
}
export interface NumberType extends BaseType {
  kind: "number";
  minimum: number;
  maximum: number;
  isInteger: boolean;
  unitPattern: string;
  suffixes: [suffix: string, multiplier: number][];
  namedValues: [name: string, value: number][];
  /** True if `1.125` can only have a decimal point. */
  isNeverGrouped: boolean;
}
export interface TextType extends BaseType {
  kind: "text";
  isMultiline: boolean;
  /** The fields that the text joins with slashes, as in `25/1D`. Empty for free text. */
  parts: Field[];
}
/** A list is stored as one string, with an item on each line. */
export interface ListType extends BaseType {
  kind: "list";
  maxItemCount: number;
  maxItemLength: number;
}
export type FieldType = EnumerationType | NumberType | TextType | ListType;

export interface Field {
  name: string;
  label: string;
  description: string;
  default: Value;
  isRequired: boolean;
  type: FieldType;
}

export interface Task {
  answers: Record<string, Expr>;
  noThrowReason: Expr<string | null>;
  steps: { label: string; value: Expr; style: "plain" | "dm" | "chance"; isSum: boolean }[];
}

export interface Variant {
  label: Expr<string>;
  value: Expr<number | null>;
  overrides: Overrides;
  applies: Expr<boolean>;
}

export interface Roll {
  name: string;
  label: string;
  notation: Expr<string>;
  diceCount: Expr<number>;
  total: Expr<number>;
  sides: number;
  explodes: Expr<boolean>;
  successFace: Expr<number>;
  isOpposition: boolean;
}

export interface Check {
  label: string;
  chance: Expr<number>;
  throwText: Expr<string | null>;
  succeeds: Expr<boolean>;
  isPending: Expr<boolean>;
}

export interface Action {
  label: string;
  conditions: Overrides;
  closedReason: Expr<string | null>;
  isForAllTargets: boolean;
  isEngagement: boolean;
  isOffer: boolean;
  /** The target's rolls come first. */
  rolls: Roll[];
  checks: Check[];
  stateEffects: Overrides;
  effects: Overrides;
  earnsClue: Expr<boolean>;
  report: Expr<string | null>;
  logNote: Expr<string | null>;
}

export type StatusKind = "detected" | "locked" | "jamming" | "lost" | "other";

export interface Status {
  name: string;
  kind: StatusKind;
  text: Expr<string | null>;
  shortText: Expr<string | null>;
  playerText: Expr<string | null>;
  implies: string[];
  excludes: string[];
  lapseReason: Expr<string | null>;
  warning: Expr<string | null>;
}

export interface ReadoutLine {
  label: string;
  text: Expr<string | null>;
  detail: Expr<number>;
  isRemembered: boolean;
}

export interface Readout {
  /** Each shows the target's text field `name` while the sensors earn it. */
  fields: { name: string; label: string; isShown: Expr<boolean> }[];
  lines: ReadoutLine[];
  clueMilestones: Expr<boolean>[];
  minClueCount: Expr<number>;
  clueRule: string;
  levels: { label: string; contact: Overrides; applies: Expr<boolean> }[];
}

/** The Python declarations of the same names document each property. */
export interface Ruleset {
  name: string;
  title: string;
  schemas: Record<"ship" | "when" | "rules" | "state" | "contact" | "options", Field[]>;
  editableConditions: string[];
  /** The conditions that describe the target, and not the observer or the scene. */
  targetConditions: string[];
  /** Those of `targetConditions` that a ship's own state or fields can express. */
  stateConditions: string[];
  editableShipFields: Field[];
  /** The other figures of a ship, which no expression of this ruleset reads. */
  unusedShipFields: Field[];
  primarySkill: string;
  substituteSkills: string[];
  groupSize: NumberType;
  arrivalRound: NumberType;
  bearingType: NumberType;
  maxPairCount: number;
  numberFormats: { pattern: string; groupSeparators: string; decimalSeparator: string }[];
  ambiguousNumber: string;

  tasks: Task[];
  taskIndex: Expr<number>;
  constraints: { isViolated: Expr<boolean>; message: Expr<string> }[];
  stateWarnings: { isViolated: Expr<boolean>; message: Expr<string> }[];
  directionStages: Overrides[];
  sceneTaskIndexes: number[];
  sceneChance: Expr<number>;
  recordKeys: Record<string, Expr>;
  tryCounts: number[];
  alternatives: Variant[];
  needsDistance: Expr<boolean>;
  distanceUnit: string;
  distanceDigits: number;
  bearingDigits: number;
  rangeBand: Expr<string | null>;
  /** These two read `chance` and `try_count` from the scope `local`. */
  percentText: Expr<string>;
  atLeastOnce: Expr<number>;
  readout: Readout;

  /** The first is the main action. */
  actions: Action[];
  statuses: Status[];
  isKnown: Expr<boolean>;
  isLive: Expr<boolean>;
  isIdentified: Expr<boolean>;
  hasFalseContact: Expr<boolean>;
  aimRadius: Expr<number | null>;
  arc: { name: string; bearing: Expr<number | null>; reach: Expr<number> } | null;
  callNote: Expr<string | null>;
  detail: Expr<string | null>;
  contactEnds: Expr<boolean>;
  endEffects: Overrides;
  roundEndEffects: Overrides;
  continuousEffects: Overrides;
  shareEffects: Overrides;
  counters: Overrides;
  roundSeconds: number | null;
  initialState: Values;
  quickStates: Overrides;
  /** By the name of the state field whose change causes them. */
  stateChangeEffects: Record<string, Overrides>;
  zones: Variant[];
  excludesZoneBounds: Expr<boolean>;
  usesDistance: Expr<boolean>;
  movementNote: Expr<string | null>;
}

declare global {
  /** Set by the script that precedes the bundle in the page. */
  var bogeyRuleset: Ruleset;
}

export const ruleset = globalThis.bogeyRuleset;
