/** Points and motion on an encounter's plane. `generator/model/geometry.py` is the reference. */

import { normalizeBearing, roundNumber } from "../fields.ts";
import { ruleset } from "../ruleset.ts";
import { memoizePair } from "./memoization.ts";
import type { Participant, Position, RangeTrend } from "./types.ts";

/** A point or a velocity. Our heading is along `y`, and `x` is to its right. */
interface Vector {
  x: number;
  y: number;
}

const DEGREE = Math.PI / 180;
export const ORIGIN_POSITION: Position = { distance: 0, bearing: 0 };

function roundDistance(distance: number): number {
  return roundNumber(distance, ruleset.distanceDigits);
}

export function toPoint({ distance, bearing }: Position): Vector {
  return { x: distance * Math.sin(bearing * DEGREE), y: distance * Math.cos(bearing * DEGREE) };
}

/** Return `point` in polar form. At the origin, the result has `defaultBearing`. */
function toPosition({ x, y }: Vector, defaultBearing = 0): Position {
  const distance = roundDistance(Math.hypot(x, y));
  const bearing = distance ? normalizeBearing(Math.atan2(x, y) / DEGREE) : defaultBearing;
  return { distance, bearing };
}

/** Return the position at `distance` along `bearing`, or if that is negative, opposite to it. */
export function createPosition(distance: number, bearing: number): Position {
  return {
    distance: Math.abs(distance),
    bearing: normalizeBearing(distance < 0 ? bearing + 180 : bearing),
  };
}

/** Return `position` moved by `length` along `course`. */
export function translatePosition(position: Position, length: number, course: number): Position {
  if (!length) return position;
  const [start, step] = [toPoint(position), toPoint({ distance: length, bearing: course })];
  return toPosition({ x: start.x + step.x, y: start.y + step.y }, position.bearing);
}

/** Return the vector from `start` to `end`. */
function computeOffset(start: Position, end: Position): Vector {
  const [first, second] = [toPoint(start), toPoint(end)];
  return { x: second.x - first.x, y: second.y - first.y };
}

/** Return `target` as seen from `observer`, with its bearing from our heading. */
export function computeRelativePosition(observer: Position, target: Position): Position {
  return toPosition(computeOffset(observer, target), target.bearing);
}

/** Return the distance between two positions, whatever distance is fixed for their ships. */
export const computePointDistance = memoizePair((first: Position, second: Position) => {
  const { x, y } = computeOffset(first, second);
  return roundDistance(Math.hypot(x, y));
});

export function computeDistance(first: Participant, second: Participant): number {
  return first.distances[second.id] ?? computePointDistance(first.position, second.position);
}

/** Return the direction in which `ship` faces. Theirs face our first ship, and ours our heading. */
export function computeFacing({ side, position }: Participant): number {
  const facesOrigin = side === "theirs" && roundDistance(position.distance) > 0;
  return facesOrigin ? normalizeBearing(position.bearing + 180) : 0;
}

/** Return the degrees clockwise from the bow of `observer` to `target`, or null at its point. */
export function computeBearing(observer: Participant, target: Participant): number | null {
  if (!computePointDistance(observer.position, target.position)) return null;
  const { x, y } = computeOffset(observer.position, target.position);
  return normalizeBearing(Math.atan2(x, y) / DEGREE - computeFacing(observer));
}

export function getCourse({ course, position }: Participant): number {
  return course ?? position.bearing;
}

/**
 * Return how the distance of two ships is changing: by their movements, or if those leave it
 * steady, by any change since the last round ended. A fixed distance has no trend.
 */
export function computeRangeTrend(first: Participant, second: Participant): RangeTrend | null {
  if (second.id in first.distances) return null;
  const rate = computeRangeRate(first, second) || computeRangeChange(first, second);
  if (!rate) return null;
  return rate < 0 ? "closing" : "opening";
}

function computeRangeRate(first: Participant, second: Participant): number {
  const [firstVelocity, secondVelocity] = [first, second].map((ship) => ({
    distance: ship.movement,
    bearing: getCourse(ship),
  }));
  const velocity = computeOffset(firstVelocity, secondVelocity);
  const offset = computeOffset(first.position, second.position);
  const distance = Math.hypot(offset.x, offset.y);
  return roundDistance(
    roundDistance(distance)
      ? (offset.x * velocity.x + offset.y * velocity.y) / distance
      : Math.hypot(velocity.x, velocity.y),
  );
}

function computeRangeChange(first: Participant, second: Participant): number {
  if (!first.previousPosition || !second.previousPosition) return 0;
  const previous = computePointDistance(first.previousPosition, second.previousPosition);
  const change = computePointDistance(first.position, second.position) - previous;
  // Positions are rounded whenever our first ship moves, which is not a change of range.
  return Math.abs(change) > previous * 1e-6 + 0.01 ? change : 0;
}
