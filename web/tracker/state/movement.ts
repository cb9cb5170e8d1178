/** Commands that move ships. */

import { distanceType, InputError } from "../fields.ts";
import { setEntry } from "../records.ts";
import {
  computeDistance,
  computeRelativePosition,
  createPosition,
  getCourse,
  ORIGIN_POSITION,
  translatePosition,
} from "./geometry.ts";
import { getOrigin, isPresent, listOpponents, updateShip, updateShips } from "./participants.ts";
import type { Encounter, Participant, Position } from "./types.ts";

/** How far past a band's bound a ship goes when it opens to the next band. */
const BAND_MARGIN = 1;

/** Move the ship `id` to `position`. With a fixed distance, only `position.bearing` applies. */
export function moveShip(encounter: Encounter, id: number, position: Position): Encounter {
  if (hasFixedRange(encounter, id)) return setBearing(encounter, id, position.bearing);
  return updateShip(encounter, id, {
    position: createPosition(position.distance, position.bearing),
  });
}

/**
 * Set the distance of the ship `id` from our first ship, whether or not that is fixed.
 * A negative `distance` is on the opposite bearing.
 */
export function setDistance(encounter: Encounter, id: number, distance: number): Encounter {
  const origin = getOrigin(encounter);
  const position = createPosition(distance, encounter.participants[id].position.bearing);
  const moved = updateShip(encounter, id, { position });
  return origin && hasFixedRange(encounter, id)
    ? setPairDistance(moved, origin.id, id, position.distance)
    : moved;
}

export function setBearing(encounter: Encounter, id: number, bearing: number): Encounter {
  const { distance } = encounter.participants[id].position;
  return updateShip(encounter, id, { position: createPosition(distance, bearing) });
}

/** Set `movement`, in distance per round. A ship with no course takes its bearing as one. */
export function setMovement(encounter: Encounter, id: number, movement: number): Encounter {
  const ship = encounter.participants[id];
  return updateShip(encounter, id, { movement, course: movement ? getCourse(ship) : ship.course });
}

/** Set the `course` of the ship `id` in degrees. Null means the ship's present bearing. */
export function setCourse(encounter: Encounter, id: number, course: number | null): Encounter {
  const { movement } = encounter.participants[id];
  return setMovement(updateShip(encounter, id, { course }), id, movement);
}

/** Fix the distance of one pair, or with null, let their positions give it again. */
export function setPairDistance(
  encounter: Encounter,
  firstId: number,
  secondId: number,
  distance: number | null,
): Encounter {
  if (distance !== null && distance < 0) {
    throw new InputError("Distance: the distance of a pair cannot be negative.");
  }
  return updateShips(encounter, ({ id, distances }) => {
    if (id !== firstId && id !== secondId) return null;
    const otherId = id === firstId ? secondId : firstId;
    return { distances: setEntry(distances, otherId, distance ?? undefined) };
  });
}

export function enableDistances(encounter: Encounter): Encounter {
  return { ...encounter, hasDistances: true };
}

/** Step the ship `id` toward or away from our first ship, or that from its nearest opponent. */
export function stepShip(encounter: Encounter, id: number, isCloser: boolean): Encounter {
  const ship = encounter.participants[id];
  if (ship !== getOrigin(encounter)) {
    return setDistance(encounter, id, computeShipStep(encounter, ship, isCloser));
  }
  const [nearest] = sortByDistance(ship, listOpponents(encounter, ship));
  return nearest
    ? stepOurShips(encounter, nearest, isCloser, (other) => other === ship)
    : encounter;
}

/** Move all of our ships together, so that the first is a step nearer to or farther from a ship. */
export function stepOurSide(encounter: Encounter, targetId: number, isCloser: boolean): Encounter {
  const target = encounter.participants[targetId];
  if (target.side === "ours") return encounter;
  return stepOurShips(
    encounter,
    target,
    isCloser,
    (ship) => ship.side === "ours" && isPresent(ship),
  );
}

/** Return `ships` from the nearest to `observer`. Ties keep their order. */
export function sortByDistance(observer: Participant, ships: Participant[]): Participant[] {
  return ships.toSorted((a, b) => computeDistance(observer, a) - computeDistance(observer, b));
}

/** Apply one round of movement to each ship that is present. */
export function applyMovement(encounter: Encounter): Encounter {
  return updateShips(encounter, (ship) => {
    if (!isPresent(ship)) return { previousPosition: null };
    const position = translatePosition(ship.position, ship.movement, getCourse(ship));
    return { position, previousPosition: ship.position };
  });
}

/** Shift every position so that our first ship is at the origin, and within the ruleset's limit. */
export function normalizePositions(encounter: Encounter): Encounter {
  const origin = getOrigin(encounter)?.position ?? ORIGIN_POSITION;
  const limit = distanceType?.maximum ?? 0;
  const shiftPosition = (position: Position): Position => {
    if (position === origin) return ORIGIN_POSITION;
    const shifted = origin.distance ? computeRelativePosition(origin, position) : position;
    return shifted.distance > limit ? { ...shifted, distance: limit } : shifted;
  };
  return updateShips(encounter, ({ position, disclosure }) => {
    if (!origin.distance && position.distance <= limit) return null;
    const lastPosition = disclosure.lastPosition && shiftPosition(disclosure.lastPosition);
    return { position: shiftPosition(position), disclosure: { ...disclosure, lastPosition } };
  });
}

function stepOurShips(
  encounter: Encounter,
  target: Participant,
  isCloser: boolean,
  isMoved: (ship: Participant) => boolean,
): Encounter {
  const { distance, bearing } = target.position;
  const stepped = computeShipStep(encounter, target, isCloser);
  // Our ships keep their positions and all others move, which leaves our formation exact.
  const length = stepped - distance;
  const moved = updateShips(encounter, (ship) => {
    if (isMoved(ship)) return null;
    const { lastPosition } = ship.disclosure;
    return {
      position: translatePosition(ship.position, length, bearing),
      disclosure: {
        ...ship.disclosure,
        lastPosition: lastPosition && translatePosition(lastPosition, length, bearing),
      },
    };
  });
  return moveShip(moved, target.id, { distance: stepped, bearing });
}

function hasFixedRange(encounter: Encounter, id: number): boolean {
  return id in (getOrigin(encounter)?.distances ?? {});
}

/** Return the distance of `ship` from our first ship after one step. */
function computeShipStep(encounter: Encounter, ship: Participant, isCloser: boolean): number {
  if (hasFixedRange(encounter, ship.id)) {
    throw new InputError(
      `The distance to ${ship.name} is fixed. Type another, or clear it under "Set by hand".`,
    );
  }
  return computeStep(ship.position.distance, isCloser);
}

/** Return the distance after one step: to the next band if the ruleset names bands. */
function computeStep(distance: number, isCloser: boolean): number {
  const bounds = distanceType?.namedValues.map(([, bound]) => bound) ?? [];
  const bandIndex = bounds.filter((bound) => bound < distance).length;
  if (isCloser && bounds.length) return bounds[bandIndex - 1] ?? 0;
  if (bandIndex < bounds.length) return bounds[bandIndex] + BAND_MARGIN;
  return stepByRoundFigure(distance, isCloser);
}

/** Step by 1, 2 or 5 times a power of ten, up to a fifth of `distance`. */
function stepByRoundFigure(distance: number, isCloser: boolean): number {
  const limit = Math.max(distance / 5, 1);
  const power = 10 ** Math.floor(Math.log10(limit));
  const step = power * ([5, 2].find((factor) => factor * power <= limit) ?? 1);
  const stepCount = isCloser ? Math.ceil(distance / step) - 1 : Math.floor(distance / step) + 1;
  return Math.max(stepCount, 0) * step;
}
