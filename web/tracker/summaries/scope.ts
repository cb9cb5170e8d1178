/** The referee's scope, as plain data. */

import { normalizeBearing } from "../fields.ts";
import { formatShipName } from "../formatting.ts";
import { ruleset } from "../ruleset.ts";
import { getShipQuery } from "../state/directions.ts";
import { computeFacing } from "../state/geometry.ts";
import { getOrigin, isPresent, listOpponents } from "../state/participants.ts";
import { getApparentPosition, listZones, usesDistances } from "../state/ranges.ts";
import { isFound } from "../state/sightings.ts";
import { getAimRadius, MAIN_ACTION, resolveTargets } from "../state/targets.ts";
import type { Encounter, Participant } from "../state/types.ts";
import { summarizeDirection } from "./direction.ts";

/** Return null if the encounter has no distances. */
export function describeScope(encounter: Encounter) {
  if (!usesDistances(encounter)) return null;
  const ships = encounter.participants.filter(({ isRemoved }) => !isRemoved);
  const presentShips = ships.filter(isPresent);
  return {
    rings: listZones(encounter),
    markers: ships.map((ship) => ({
      id: ship.id,
      label: formatShipName(ship),
      side: ship.side,
      position: getApparentPosition(encounter, ship),
      isFound: isFound(encounter, ship),
      isPresent: isPresent(ship),
      isOrigin: ship === getOrigin(encounter),
    })),
    locks: presentShips.flatMap((ship) => listLocks(encounter, ship)),
    arcs: presentShips.flatMap((ship) => describeArc(encounter, ship) ?? []),
    spots: presentShips.flatMap((ship) => describeSpot(encounter, ship) ?? []),
  };
}

function listLocks(encounter: Encounter, observer: Participant) {
  return listOpponents(encounter, observer)
    .filter(
      ({ id }) =>
        id in observer.contacts &&
        summarizeDirection(encounter, observer.id, id).statuses.some(
          ({ kind }) => kind === "locked",
        ),
    )
    .map(({ id }) => ({ observerId: observer.id, targetId: id }));
}

/** The arc's `direction` is in degrees clockwise from our heading. */
function describeArc(encounter: Encounter, observer: Participant) {
  const { arc } = ruleset;
  const query = getShipQuery(encounter, observer);
  const bearing = arc?.bearing(query) ?? null;
  if (!arc || bearing === null) return null;
  const direction = normalizeBearing(computeFacing(observer) + bearing);
  return { observerId: observer.id, direction, reach: arc.reach(query) };
}

function describeSpot(encounter: Encounter, observer: Participant) {
  const radius = getAimRadius(encounter, MAIN_ACTION, observer);
  if (radius === null) return null;
  const target =
    listOpponents(encounter, observer).find(({ id }) => id === observer.aimedId) ??
    resolveTargets(encounter, { actionIndex: 0, observerId: observer.id, targetId: null }).aimed;
  return target && { observerId: observer.id, targetId: target.id, radius };
}
