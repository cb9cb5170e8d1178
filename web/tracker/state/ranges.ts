/** The ruleset's range zones, and whether an encounter has distances at all. */

import { distanceType } from "../fields.ts";
import { overrideInputs } from "../queries.ts";
import { type Query, ruleset } from "../ruleset.ts";
import { getDirectionQuery, getShipQuery } from "./directions.ts";
import { computeDistance } from "./geometry.ts";
import { getOrigin } from "./participants.ts";
import type { Encounter, Participant, Position } from "./types.ts";

export interface Zone {
  label: string;
  /** The outer bound, which is infinite for the last zone. */
  bound: number;
}

/** Return whether the scope, distances and movement apply. */
export function usesDistances(encounter: Encounter): boolean {
  const origin = getOrigin(encounter);
  if (!distanceType || !origin) return false;
  const query = getShipQuery(encounter, origin);
  return ruleset.usesDistance(query) && (encounter.hasDistances || ruleset.needsDistance(query));
}

/** Return whether `observer` and `target` have a distance, which their conditions can replace. */
export function hasRange(
  encounter: Encounter,
  observer: Participant,
  target: Participant,
): boolean {
  return (
    usesDistances(encounter) && ruleset.usesDistance(getDirectionQuery(encounter, observer, target))
  );
}

/** Return whether `ship` has a distance from our first ship. */
export function hasRangeFromOrigin(encounter: Encounter, ship: Participant): boolean {
  return hasRange(encounter, getOrigin(encounter) ?? ship, ship);
}

export function canEnableDistances(encounter: Encounter): boolean {
  return !usesDistances(encounter) && usesDistances({ ...encounter, hasDistances: true });
}

/** Return the position of `ship`, at any distance that is fixed between it and our first ship. */
export function getApparentPosition(encounter: Encounter, ship: Participant): Position {
  const origin = getOrigin(encounter);
  return origin ? { ...ship.position, distance: computeDistance(origin, ship) } : ship.position;
}

/** Return the zones around our first ship, from the nearest. */
export function listZones(encounter: Encounter): Zone[] {
  const origin = getOrigin(encounter);
  return origin ? listQueryZones(getShipQuery(encounter, origin)) : [];
}

/** Return the observer's zone that holds the target of `query`. */
export function findZone(query: Query): Zone | undefined {
  const distance = Number(query.when.distance);
  const includesBound = !ruleset.excludesZoneBounds(query);
  return listQueryZones(query).find(
    ({ bound }) => distance < bound || (includesBound && distance === bound),
  );
}

function listQueryZones(baseQuery: Query): Zone[] {
  const labelsByBound = new Map<number, string[]>();
  for (const zone of ruleset.zones) {
    const query = overrideInputs(baseQuery, zone.overrides);
    const bound = zone.value(query) ?? Number.POSITIVE_INFINITY;
    if (zone.applies(query)) {
      labelsByBound.set(bound, [...(labelsByBound.get(bound) ?? []), zone.label(query)]);
    }
  }
  if (!labelsByBound.has(Number.POSITIVE_INFINITY)) {
    labelsByBound.set(Number.POSITIVE_INFINITY, ["Beyond"]);
  }
  return [...labelsByBound]
    .map(([bound, labels]) => ({ bound, label: labels.join(", ") }))
    .toSorted((a, b) => a.bound - b.bound);
}
