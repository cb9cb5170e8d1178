/** An encounter as a scene that `bogey encounter` reads, with the rest under the key `tracker`. */

import { distanceType, serializeValue } from "../fields.ts";
import { filterEntries, mapValues } from "../records.ts";
import { ruleset, type Values } from "../ruleset.ts";
import { matchesCatalog } from "../state/catalog_changes.ts";
import { getOrigin } from "../state/participants.ts";
import { usesDistances } from "../state/ranges.ts";
import type { Disclosure, Encounter, Participant } from "../state/types.ts";

export const FORMAT_VERSION = 2;

export type SavedScene = ReturnType<typeof serializeEncounter>;

export function serializeEncounter(encounter: Encounter) {
  const origin = getOrigin(encounter);
  // The first ship of a scene must be ours.
  const ships = encounter.participants
    .filter(({ isRemoved }) => !isRemoved)
    .toSorted((a, b) => Number(b === origin) - Number(a === origin));
  const hasPositions =
    distanceType !== null && (encounter.hasDistances || usesDistances(encounter));
  return {
    name: encounter.name,
    ruleset: ruleset.name,
    ...omitEmpty({ gm_notes: encounter.gmNotes }),
    when: serializeValues(encounter.when),
    rules: serializeValues(encounter.houseRules),
    ships: ships.map((ship) => serializeEntry(encounter, ship, hasPositions)),
    tracker: {
      format: FORMAT_VERSION,
      round: encounter.round,
      options: encounter.options,
      ships: ships.map(serializeHistory),
      // A scene has no removed ships, so the history of each holds its entry.
      removed: encounter.participants
        .filter(({ isRemoved }) => isRemoved)
        .map((ship) => ({
          ...serializeHistory(ship),
          distances: ship.distances,
          entry: serializeEntry(encounter, { ...ship, distances: {} }, hasPositions),
        })),
      last_bogey: encounter.lastBogeyNumber,
      players_baseline: encounter.playersBaseline,
      catalog_rules: serializeValues(encounter.catalogRules),
      scenes_digest: encounter.scenesDigest,
      log: encounter.log.map(({ round, text, detail, isResult }) => ({
        round,
        text,
        detail,
        is_result: isResult,
      })),
    },
  };
}

/** Return the item of the scene's `ships` for `ship`. */
function serializeEntry({ participants }: Encounter, ship: Participant, hasPositions: boolean) {
  const distances = Object.entries(ship.distances)
    .map(([id, distance]) => ({ other: participants[Number(id)], distance }))
    .filter(({ other }) => !other.isRemoved)
    .map(({ other, distance }) => [other.name, distance]);
  const { distance, bearing } = ship.position;
  const motion = { distance, bearing: bearing || null, movement: ship.movement || null };
  return omitEmpty({
    // A ship that the catalog lacks, or now gives differently, is written out in full.
    ship: matchesCatalog(ship.fields) ? ship.fields.name : serializeValues(ship.fields),
    name: ship.name === ship.fields.name ? null : ship.name,
    side: ship.side,
    ...(hasPositions && serializeValues({ ...motion, course: ship.course })),
    arrives: ship.arrival,
    count: ship.count > 1 ? ship.count : null,
    ...serializeValues(ship.state),
    distances: serializeValues(Object.fromEntries(distances)),
    when: serializeValues(ship.when),
    set: serializeValues(ship.fieldOverrides),
  });
}

/** Return the item of `tracker.ships` for `ship`. It refers to other ships by their `id`. */
function serializeHistory(ship: Participant) {
  return {
    id: ship.id,
    name: ship.name,
    fields: serializeValues(ship.fields),
    contacts: ship.contacts,
    ...omitEmpty({
      is_numbered: ship.isNumbered || null,
      is_engaging: ship.isEngaging || null,
      declined_fields: ship.declinedFields && serializeValues(ship.declinedFields),
      previous_position: ship.previousPosition,
      rolled: ship.rolledActions,
      aimed_at: ship.aimedId,
      shown: serializeDisclosure(ship.disclosure),
    }),
  };
}

function serializeDisclosure(disclosure: Disclosure) {
  return omitEmpty({
    bogey: disclosure.bogeyNumber,
    false_bogey: disclosure.falseBogeyNumber,
    is_name_revealed: disclosure.isNameRevealed || null,
    facts: disclosure.facts,
    position: disclosure.lastPosition,
    milestones: disclosure.milestones,
    clues: disclosure.revealedClues,
    withheld_clues: disclosure.withheldClues,
    clue_round: disclosure.clueRound,
    declined_fields: disclosure.declinedFields,
    warnings: disclosure.warningAnswers,
  });
}

function serializeValues(values: Values): Values {
  return mapValues(values, serializeValue);
}

/** Return `record` without its nulls, empty lists and empty objects. */
function omitEmpty(record: Record<string, unknown>): Record<string, unknown> {
  return filterEntries(
    record,
    (value) => value !== null && (typeof value !== "object" || Object.keys(value).length > 0),
  );
}
