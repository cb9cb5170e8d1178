/** Reading a scene that a tracker saved, or that `generator/tracker/page_data.py` exported. */

import { getCatalog } from "../catalog.ts";
import {
  distanceType,
  InputError,
  parseBearing,
  parseNumber,
  parseSignedDistance,
  parseValues,
  requireObject,
} from "../fields.ts";
import { createPlayersBaseline } from "../players_view.ts";
import { ruleset } from "../ruleset.ts";
import { setContact } from "../state/contacts.ts";
import { createEncounter } from "../state/encounter.ts";
import { createPosition } from "../state/geometry.ts";
import { setPairDistance } from "../state/movement.ts";
import { reconcileChange } from "../state/reconciliation.ts";
import { bringInDueShips } from "../state/rounds.ts";
import { createParticipant, parseArrival, parseName } from "../state/ships.ts";
import type { Disclosure, Encounter, LogEntry, Participant, Position } from "../state/types.ts";
import { migrateFormat1 } from "./migration.ts";
import {
  getEntryName,
  type RawObject,
  readList,
  readNumber,
  readOptional,
  readRecord,
  readText,
} from "./raw_values.ts";
import { FORMAT_VERSION } from "./scene_writer.ts";

/** A ship's item of `ships`, with its item of `tracker.ships` or `tracker.removed`. */
interface RawShip {
  entry: RawObject;
  history: RawObject;
}
/** The ID of each ship in the encounter, by the `id` of its history. */
type IdsByKey = Map<string, number>;

const ROUND_TYPE = { ...ruleset.groupSize, maximum: 10 ** 9, expected: "a whole number from 1" };
const MAX_SHIP_COUNT = 2 * ruleset.maxPairCount;
const OTHER_FILES_ADVICE = "For any other scene, run: bogey tracker FILE, or open it in the app.";

/** @throws {InputError} With the cause. */
export function parseSceneText(text: string): Encounter {
  try {
    return parseScene(JSON.parse(text));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new InputError(`It is not JSON, as a tracker saves. ${OTHER_FILES_ADVICE}`);
  }
}

/** @throws {InputError} With the cause. */
export function parseScene(raw: unknown): Encounter {
  const { name, ruleset: _, gm_notes, when, rules, ships, tracker, ...unknown } = migrateScene(raw);
  for (const key of Object.keys(unknown)) throw new InputError(`"${key}" is not a key of a scene.`);
  const saved = requireObject(tracker, "tracker");
  const rawShips = pairHistories(readList(ships, "ships", requireObject), saved);
  const ids: IdsByKey = new Map(rawShips.map(({ history }, id) => [String(history.id), id]));
  const participants = rawShips.map((rawShip, id) => readParticipant(rawShip, id, ids));
  const readRules = (values: unknown) => ({
    ...getCatalog().rules,
    ...parseValues(ruleset.schemas.rules, values, "rules"),
  });
  const empty = createEncounter();
  const baseline = requireObject(saved.players_baseline ?? {}, "players_baseline");
  const encounter: Encounter = {
    name: parseName(name ?? empty.name),
    gmNotes: readOptional(gm_notes, "gm_notes", readText),
    round: parseNumber(ROUND_TYPE, saved.round ?? 1, "round"),
    when: parseValues(ruleset.schemas.when, when, "when"),
    houseRules: readRules(rules),
    options: parseValues(ruleset.schemas.options, saved.options, "options"),
    hasDistances: distanceType !== null && !lacksDistances(rawShips),
    participants,
    log: readList(saved.log, "log", readLogEntry),
    lastBogeyNumber: readNumber(saved.last_bogey ?? 0, "last_bogey"),
    playersBaseline: {
      warnings: readList(baseline.warnings, "warnings", readText),
      contacts: readRecord(baseline.contacts, "contacts", (texts, label) =>
        readList(texts, label, readText),
      ),
    },
    catalogRules: readRules(saved.catalog_rules),
    scenesDigest: readText(saved.scenes_digest ?? empty.scenesDigest, "scenes_digest"),
  };
  const related = rawShips.reduce(
    (result, ship, id) => readRelations(result, ship, id, ids),
    encounter,
  );
  const reconciled = reconcileChange(empty, bringInDueShips(related));
  // Format 1 does not record what is new, so nothing is.
  return saved.players_baseline
    ? reconciled
    : { ...reconciled, playersBaseline: createPlayersBaseline(reconciled) };
}

/** Return the scene `raw` in the current format. */
function migrateScene(raw: unknown): RawObject {
  const scene = (raw ?? {}) as RawObject;
  const tracker = (scene.tracker ?? {}) as RawObject;
  if (tracker.format === undefined || scene.ruleset === undefined) {
    throw new InputError(`It is not a scene that a tracker saved. ${OTHER_FILES_ADVICE}`);
  }
  if (scene.ruleset !== ruleset.name) {
    const found = JSON.stringify(scene.ruleset);
    throw new InputError(`It is for ${found}, and this page is for ${ruleset.name}.`);
  }
  if (tracker.format === FORMAT_VERSION) return scene;
  if (tracker.format === 1) return migrateFormat1(scene, tracker);
  throw new InputError(
    `Its format is ${JSON.stringify(tracker.format)}, and this page reads up to format ${FORMAT_VERSION}. Build the page with a newer Bogey.`,
  );
}

/** Match `entries` with the histories in `saved` by name, and sort them into the saved order. */
function pairHistories(entries: RawObject[], saved: RawObject): RawShip[] {
  const histories = new Map(
    readList(saved.ships, "tracker.ships", requireObject).map((history) => [
      String(history.name),
      history,
    ]),
  );
  const removed = readList(saved.removed, "tracker.removed", requireObject);
  if (entries.length + removed.length > MAX_SHIP_COUNT) {
    throw new InputError(`It has more than ${MAX_SHIP_COUNT} ships.`);
  }
  const names = entries.map((entry) => String(getEntryName(entry)));
  if (new Set(names).size < names.length) {
    throw new InputError(`Two of its ships have the same name. ${OTHER_FILES_ADVICE}`);
  }
  const getOrder = ({ history }: RawShip) => readNumber(history.id ?? MAX_SHIP_COUNT, "id");
  return [
    ...entries.map((entry, index) => ({ entry, history: histories.get(names[index]) ?? {} })),
    ...removed.map((history) => ({ entry: requireObject(history.entry, "entry"), history })),
  ].toSorted((a, b) => getOrder(a) - getOrder(b));
}

/** Return whether the scene has ships on their side, and yet gives no ship a distance. */
function lacksDistances(ships: RawShip[]): boolean {
  return (
    ships.some(({ entry }) => entry.side === "theirs") &&
    ships.every(({ entry }) => (entry.distance ?? entry.distances ?? null) === null)
  );
}

function readParticipant({ entry, history }: RawShip, id: number, ids: IdsByKey): Participant {
  const { ship, name, side, count, when, set, arrives, distances: _, ...motionAndState } = entry;
  const { distance, bearing, movement, course, ...state } = motionAndState;
  const rawFields = typeof ship === "object" ? ship : history.fields;
  if (!rawFields || (side !== "ours" && side !== "theirs")) {
    const label = JSON.stringify(getEntryName(entry));
    throw new InputError(`The ship ${label} is not as a tracker saved it. ${OTHER_FILES_ADVICE}`);
  }
  const readFields = (raw: unknown, label: string) => parseValues(ruleset.schemas.ship, raw, label);
  const fields = readFields(rawFields, "ship");
  const position = createPosition(
    parseSignedDistance(distance ?? 0, "distance"),
    parseBearing(bearing ?? 0, "bearing"),
  );
  const speed = parseSignedDistance(movement ?? 0, "movement");
  return createParticipant({
    id,
    name: parseName(name ?? fields.name),
    isNumbered: history.is_numbered === true,
    side,
    count: parseNumber(ruleset.groupSize, count ?? 1, "count"),
    fields,
    fieldOverrides: parseValues(ruleset.schemas.ship, set, "set", true),
    declinedFields: readOptional(history.declined_fields, "declined_fields", readFields),
    state: parseValues(ruleset.schemas.state, state, "A ship"),
    when: parseValues(ruleset.schemas.when, when, "when"),
    position,
    previousPosition: readOptional(history.previous_position, "previous_position", readPosition),
    movement: speed,
    course: readOptional(course, "course", parseBearing) ?? (speed ? position.bearing : null),
    arrival: parseArrival(arrives),
    rolledActions: readList(history.rolled, "rolled", readText),
    aimedId: ids.get(String(history.aimed_at ?? "")) ?? null,
    isEngaging: history.is_engaging === true,
    isRemoved: "entry" in history,
    disclosure: readDisclosure(requireObject(history.shown ?? {}, "shown"), ids),
  });
}

function readDisclosure(shown: RawObject, ids: IdsByKey): Disclosure {
  const readFact = (raw: unknown, label: string) => {
    const { text, detail } = requireObject(raw, label);
    return { text: readText(text, label), detail: readNumber(detail, label) };
  };
  const answers = listById(shown.warnings, "warnings", ids).map(([id, raw]) => [
    id,
    readRecord(raw, "warnings", Boolean),
  ]);
  return {
    bogeyNumber: readOptional(shown.bogey, "bogey", readNumber),
    falseBogeyNumber: readOptional(shown.false_bogey, "false_bogey", readNumber),
    isNameRevealed: shown.is_name_revealed === true,
    facts: readRecord(shown.facts, "facts", readFact),
    lastPosition: readOptional(shown.position, "position", readPosition),
    milestones: readList(shown.milestones, "milestones", readNumber),
    revealedClues: readList(shown.clues, "clues", readText),
    withheldClues: readList(shown.withheld_clues, "withheld_clues", readText),
    clueRound: readOptional(shown.clue_round, "clue_round", readNumber),
    declinedFields: readList(shown.declined_fields, "declined_fields", readText),
    warningAnswers: Object.fromEntries(answers),
  };
}

/** Add the fixed distances and the contacts of the ship `id` to `encounter`. */
function readRelations(
  encounter: Encounter,
  { entry, history }: RawShip,
  id: number,
  ids: IdsByKey,
): Encounter {
  const namedDistances = Object.entries(requireObject(entry.distances ?? {}, "distances")).map(
    ([name, raw]): [number, unknown] => {
      const other = encounter.participants.find(
        (ship) => ship.id !== id && !ship.isRemoved && ship.name === name,
      );
      if (!other)
        throw new InputError(`distances: there is no other ship "${name}" in this scene.`);
      return [other.id, raw];
    },
  );
  let result = encounter;
  for (const [otherId, raw] of [
    ...namedDistances,
    ...listById(history.distances, "distances", ids),
  ]) {
    result = setPairDistance(result, id, otherId, parseSignedDistance(raw, "distances"));
  }
  for (const [otherId, raw] of listById(history.contacts, "contacts", ids)) {
    result = setContact(
      result,
      [id, otherId],
      parseValues(ruleset.schemas.contact, raw, "contacts"),
    );
  }
  return result;
}

/** Return the entries of the object `raw`, but for those of a ship that was deleted by hand. */
function listById(raw: unknown, label: string, ids: IdsByKey): [number, unknown][] {
  return Object.entries(requireObject(raw ?? {}, label)).flatMap(([key, value]) => {
    const id = ids.get(key);
    return id === undefined ? [] : [[id, value]];
  });
}

function readPosition(raw: unknown, label: string): Position {
  const { distance, bearing } = requireObject(raw, label);
  return { distance: readNumber(distance, label), bearing: readNumber(bearing, label) };
}

function readLogEntry(raw: unknown, label: string): LogEntry {
  const { round, text, detail, is_result } = requireObject(raw, label);
  return {
    round: parseNumber(ROUND_TYPE, round, "round"),
    text: readText(text, label),
    detail: readText(detail ?? "", label),
    isResult: is_result !== false,
  };
}
