/** One ship's heading, as formatted plain data. */

import { defaults, selectFields } from "../fields.ts";
import { formatFieldValue, formatList, formatShipName, formatSigned } from "../formatting.ts";
import { createNulls, replaceScopes } from "../queries.ts";
import { filterEntries } from "../records.ts";
import { type Field, type Query, ruleset, type StatusKind, type Values } from "../ruleset.ts";
import { getDirectionQuery, getShipQuery } from "../state/directions.ts";
import { computeRangeTrend } from "../state/geometry.ts";
import { memoizeForEncounter } from "../state/memoization.ts";
import { getOrigin, listOpponents } from "../state/participants.ts";
import { findZone, getApparentPosition, usesDistances } from "../state/ranges.ts";
import { isFound } from "../state/sightings.ts";
import { ENGAGEMENT_ACTION, MAIN_ACTION } from "../state/targets.ts";
import type { Encounter, Participant } from "../state/types.ts";
import { summarizeDirection } from "./direction.ts";
import { getConditionField } from "./field_groups.ts";

const QUICK_STATE_NAMES = ruleset.quickStates.map(({ name }) => name);
const QUICK_STATE_FIELDS = selectFields(ruleset.schemas.state, QUICK_STATE_NAMES);

export const summarizeShip = memoizeForEncounter((encounter, id: number) =>
  buildSummary(encounter, encounter.participants[id]),
);

function buildSummary(encounter: Encounter, ship: Participant) {
  const origin = getOrigin(encounter);
  const reference = usesDistances(encounter) && ship !== origin ? origin : undefined;
  const rangeQuery = reference && getDirectionQuery(encounter, reference, ship);
  const isShipFound = isFound(encounter, ship);
  const notes = [
    usesDistances(encounter) &&
      ship.movement !== 0 &&
      `Moves ${formatSigned(ship.movement)} a round`,
    ...listValueNotes(ship),
  ];
  return {
    label: formatShipName(ship),
    bogeyText: ship.side === "ours" ? null : isShipFound ? describeBogey(ship) : "not found",
    isFound: isShipFound,
    arrivalText: describeArrival(ship),
    hasRolled: ship.rolledActions.includes(MAIN_ACTION.label),
    afflictions: listAfflictions(encounter, ship),
    quickStates: listQuickStates(encounter, ship),
    canEngage: ENGAGEMENT_ACTION !== undefined && ship.side === "theirs",
    distance: reference ? getApparentPosition(encounter, ship).distance : null,
    bandText: rangeQuery && ruleset.usesDistance(rangeQuery) ? describeBand(rangeQuery) : null,
    trend: reference ? computeRangeTrend(reference, ship) : null,
    notes: notes.filter((note) => typeof note === "string"),
    warnings: listStateWarnings(ship),
  };
}

function describeBand(query: Query): string {
  const zone = findZone(query);
  const zoneText = zone && Number.isFinite(zone.bound) ? `${zone.label} zone` : "Beyond the zones";
  return ruleset.rangeBand(query) ?? zoneText;
}

function describeBogey({ disclosure: { bogeyNumber, falseBogeyNumber } }: Participant): string {
  const decoy = falseBogeyNumber === null ? [] : [`${falseBogeyNumber} (false)`];
  return `Bogey ${formatList([String(bogeyNumber), ...decoy])}`;
}

function describeArrival({ arrival }: Participant): string | null {
  if (arrival === null) return null;
  return arrival === "later" ? "arrives later" : `arrives in round ${arrival}`;
}

/** Return what the opponents of `ship` are doing to it. */
function listAfflictions(encounter: Encounter, ship: Participant) {
  const kinds = listOpponents(encounter, ship)
    .filter(({ contacts }) => ship.id in contacts)
    .flatMap(({ id }) =>
      summarizeDirection(encounter, id, ship.id).statuses.map(({ kind }) => kind),
    );
  const lockCount = kinds.filter((kind) => kind === "locked").length;
  const afflictions: { kind: StatusKind; text: string }[] = [];
  if (lockCount) afflictions.push({ kind: "locked", text: `Locked by ${lockCount}` });
  if (kinds.includes("jamming")) afflictions.push({ kind: "jamming", text: "Jammed" });
  return afflictions;
}

/** The arc is listed only while the ship's main action is limited to it. */
function listQuickStates(encounter: Encounter, ship: Participant) {
  const query = getShipQuery(encounter, ship);
  const { arc } = ruleset;
  return QUICK_STATE_FIELDS.map((field, index) => ({
    field,
    value: ship.state[field.name] ?? ruleset.quickStates[index].value(query),
  })).filter(({ field }) => field.name !== arc?.name || arc.bearing(query) !== null);
}

/** Return each explicit value of `ship` that no quick state shows, except for free text. */
function listValueNotes({ state, fieldOverrides, when }: Participant): string[] {
  const describeValues = (fields: Field[], values: Values) =>
    selectFields(fields, Object.keys(values)).map((field) =>
      formatFieldValue(field, values[field.name]),
    );
  const figureFields = ruleset.schemas.ship.filter(
    ({ name, type }) =>
      name === "operator" || type.kind === "number" || type.kind === "enumeration",
  );
  return [
    ...describeValues(
      ruleset.schemas.state,
      filterEntries(state, (_, name) => !QUICK_STATE_NAMES.includes(name)),
    ),
    ...describeValues(figureFields, fieldOverrides),
    ...describeValues(ruleset.schemas.when.map(getConditionField), when),
  ];
}

/** The warnings read only the fields that the ship states, and every other as null. */
function listStateWarnings({ fields, fieldOverrides, state }: Participant): string[] {
  const query = replaceScopes({
    ship: { ...createNulls(defaults.ship), ...fields, ...fieldOverrides },
    observer_state: { ...defaults.state, ...state },
  });
  return ruleset.stateWarnings
    .filter(({ isViolated }) => isViolated(query))
    .map(({ message }) => message(query));
}
