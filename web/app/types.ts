/** The plain data that the page exchanges with `generator/app/`. */

/** A value as a catalog holds it: unparsed text, which may be invalid. */
export type RawValue = string | null | RawValue[] | RawMapping;
export interface RawMapping {
  [key: string]: RawValue;
}

export interface ShipEntry {
  id: string;
  game: string;
  fields: RawMapping;
  /** A name that is being typed. References follow it once `commitShipName` accepts it. */
  pendingName?: string;
  /** The importer's notes, which are not saved in the file. */
  importNotes?: string[];
}

export interface SceneEntry {
  id: string;
  document: RawMapping;
}

export interface Settings {
  /** By ruleset, and then by field name. */
  rules: Record<string, RawMapping>;
  paper: RawValue;
  rulesets: RawValue;
}

export interface Campaign {
  /** The game of a new ship. */
  game: string;
  ships: ShipEntry[];
  scenes: SceneEntry[];
  settings: Settings;
  /** The comments of the campaign's file, which only Python reads. */
  comments: unknown[];
}

export interface FieldDeclaration {
  name: string;
  label: string;
  description: string;
  /** `list` is text with one item on each line. */
  control: "select" | "number" | "text" | "multiline" | "list";
  /** The values of a `select`, or suggestions for another control. */
  options: string[];
  /** Describes the valid values. */
  expected: string;
  default: string;
  isRequired: boolean;
  isPrivate: boolean;
}

export interface ShipFieldDeclaration extends FieldDeclaration {
  /** A `part` is normally typed in a compound field, and is shown only if the ship has that key. */
  group: "identity" | "ship" | "operator" | "notes" | "part";
}

export interface RulesetDeclaration {
  name: string;
  title: string;
  accent: string;
  /** The accent on a dark background. */
  accentLight: string;
  /** A distance for a ship that is added to a scene, or "" if these rules have none. */
  defaultDistance: string;
  houseRules: FieldDeclaration[];
  /** The keys of `when`, in a scene or in one of its ships. */
  conditions: FieldDeclaration[];
  /** Those of `conditions` that the `when` of a ship may have. */
  ownConditionNames: string[];
  /** The single-valued keys of a scene, apart from `ruleset`. */
  sceneFields: FieldDeclaration[];
  /** The single-valued keys of a ship in a scene, apart from `ship`. */
  participantFields: FieldDeclaration[];
  hasDistances: boolean;
}

export interface GameDeclaration {
  name: string;
  title: string;
  shipFields: ShipFieldDeclaration[];
  rulesets: RulesetDeclaration[];
  bundledShips: { name: string; summary: string }[];
  papers: string[];
  defaultPaper: string;
  starter: Campaign;
  /** Text that imports as a ship, or "" if no format of this game can be imported. */
  importExample: string;
}

export interface Problem {
  message: string;
  /** The key that it is about, or "" for the whole ship, scene or file. */
  field: string;
  /** In a scene, the index of the ship that it is about. */
  shipIndex?: number;
  /** In a scene, the key of that ship or else of the scene that it is in, such as `when`, or "". */
  section?: string;
  /** In a scene, the name of the ship that it is about, or "". */
  ship?: string;
  /** For a house rule, its ruleset. */
  ruleset?: string;
}

export interface CampaignReport {
  /** By ID. */
  ships: Record<string, { summary: string; isPlayer: boolean; errors: Problem[] }>;
  scenes: Record<string, { errors: Problem[] }>;
  settingErrors: Problem[];
  /** The canonical text of each valid house rule that is set, by ruleset and field name. */
  houseRules: Record<string, Record<string, string>>;
  /** The rulesets that a build would use. */
  rulesets: string[];
}

export interface ShipPreview {
  id: string;
  /** By field name. `fallback` applies while the ship's own box is empty. */
  fields: Record<string, { value: string; fallback: string; isInherited: boolean }>;
  errors: Problem[];
  warnings: Problem[];
  /** The handout as a whole page, or null with `unavailableReason`. */
  html: string | null;
  unavailableReason: string;
}

export interface Throw {
  /** The ruleset's name for the throw. */
  label: string;
  /** The throw, or why there is none. */
  text: string;
  /** From 0 to 1. With no throw, it is null and `percent` is "". */
  chance: number | null;
  percent: string;
  details: string[];
}

export interface SceneScope {
  rings: { label: string; bound: number | null }[];
  /** The number of decimals that a dragged distance may have. */
  distanceDigits: number;
  markers: {
    /** The index in the scene's `ships`. */
    id: number;
    label: string;
    side: "ours" | "theirs";
    distance: number;
    bearing: number;
    /** Whether it arrives later. */
    isHidden: boolean;
  }[];
}

export interface ScenePreview {
  id: string;
  errors: Problem[];
  warnings: Problem[];
  pairs: { ours: string; theirs: string; position: string; weFind: Throw; theyFind: Throw }[];
  /** `pairs` has only the first of them, in a large scene. */
  pairCount: number;
  /** Null if the scene is invalid, or uses no distances. */
  scope: SceneScope | null;
}

export interface ImportCandidate {
  /** It is free in the campaign, and so may differ from the name that was typed. */
  name: string;
  /** Why the name that was typed is refused, or "". */
  nameError: string;
  /** Null if it is a duplicate, or if it was not read and `errors` gives the cause. */
  ship: Omit<ShipEntry, "id"> | null;
  isDuplicate: boolean;
  shipClass: string | null;
  figures: [label: string, text: string][];
  sourceText: string;
  notes: string[];
  errors: string[];
}

export interface ImportPreview {
  candidates: ImportCandidate[];
  /** About the source as a whole. */
  notes: string[];
}

/** A file's contents are in base64. */
export interface EncodedFile {
  name: string;
  data: string;
}

export interface OpenResult {
  /** Null if nothing could be read. */
  campaign: Campaign | null;
  /** What could not be read, and so is not in `campaign`. */
  errors: string[];
  warnings: string[];
  /** Why the file must not be written over, or "". */
  readOnlyReason: string;
  /** The text of a single file with `errors`, so that it can be corrected. */
  text: string | null;
}

export type PageRequest =
  | { kind: "handout"; ruleset: string; shipId: string }
  | { kind: "screen" | "roster" | "fleet"; ruleset: string }
  | { kind: "encounter"; sceneId: string };

export type ExportRequest =
  | { kind: "workbook" | "tracker" | "players"; ruleset: string }
  | { kind: "players-workbook"; ruleset: string; shipId: string };

/** The functions of `generator/app/dispatch.py`. All but the first two receive the campaign too. */
export interface PythonApi {
  load_previews(): null;
  open_files(files: EncodedFile[]): OpenResult;
  serialize_campaign(): string;
  check_campaign(): CampaignReport;
  preview_ship(shipId: string, ruleset: string): ShipPreview;
  preview_scene(sceneId: string): ScenePreview;
  list_participant_values(sceneId: string, index: number): Record<string, string>;
  preview_import(files: EncodedFile[], game: string, names: Record<number, string>): ImportPreview;
  /** The fields of each ship that changes, and the document of each scene, by ID. */
  rename_ship(shipId: string, name: string): Record<"ships" | "scenes", Record<string, RawMapping>>;
  list_dependents(shipId: string): string[];
  render_page(request: PageRequest): string;
  render_named_handout(ruleset: string, shipName: string): string;
  render_scene_tracker(sceneId: string, storageId: string): string;
  export_file(request: ExportRequest): EncodedFile;
}
