/** Positions for the scope's symbols and labels, so that ships on one point stay readable. */

import { convertToPoint, type Point } from "./scope_projection.ts";

/** A rectangle by its centre, in pixels from the centre of the scope. */
export interface Box extends Point {
  width: number;
  height: number;
}

export interface MarkerLayout {
  symbol: Box;
  label: Box;
  /** Whether the label is far enough from the symbol to need a line to it. */
  hasLeader: boolean;
}

/** The mean width of a character, as a fraction of the font size. */
const CHARACTER_WIDTH = 0.52;
const RING_TEXT_SCALE = 0.85;
const SYMBOL_BEARINGS = [90, 270, 180, 0, 135, 225, 45, 315];
const LABEL_BEARINGS = [0, 90, 270, 180, 45, 315, 135, 225];
/** Gaps between a symbol and its label, as multiples of the font size. */
const LABEL_GAPS = [0, 1.1, 2.3, 3.5, 4.7];

/** Return the box of `text`, centred on `centre`. */
function estimateTextBox(text: string, centre: Point, fontSize: number): Box {
  return {
    ...centre,
    width: (text.length * CHARACTER_WIDTH + 0.3) * fontSize,
    height: 1.15 * fontSize,
  };
}

/**
 * Place the symbols, the labels of `rings` and the labels of `markers`, in that order, each at the
 * first position that is free. The labels of `markers` stay inside `bounds`.
 */
export function layOutScope(
  markers: { point: Point; label: string }[],
  rings: { radius: number; label: string }[],
  bounds: Box,
  fontSize: number,
): { markerLayouts: MarkerLayout[]; ringLabels: Box[] } {
  const occupied: Box[] = [];
  const occupyFreeBox = (candidates: Box[]) => {
    const box = findFreeBox(candidates, occupied);
    occupied.push(box);
    return box;
  };
  const symbols = markers.map(({ point }) => occupyFreeBox(listSymbolBoxes(point, 1.1 * fontSize)));
  const ringLabels = rings.map(({ radius, label }) =>
    occupyFreeBox(
      [radius, -radius].map((y) => estimateTextBox(label, { x: 0, y }, RING_TEXT_SCALE * fontSize)),
    ),
  );
  const markerLayouts: MarkerLayout[] = [];
  // Otherwise the labels of a crowded centre would push an outer ship's label far from its symbol.
  const outermostFirst = [...symbols.entries()].toSorted(
    ([, a], [, b]) => Math.hypot(b.x, b.y) - Math.hypot(a.x, a.y),
  );
  for (const [index, symbol] of outermostFirst) {
    const labelBox = estimateTextBox(markers[index].label, symbol, fontSize);
    const candidates = listLabelBoxes(labelBox, symbol, fontSize).map((box) =>
      confineBox(box, bounds),
    );
    const label = occupyFreeBox(candidates);
    markerLayouts[index] = {
      symbol,
      label,
      hasLeader: candidates.indexOf(label) >= LABEL_BEARINGS.length,
    };
  }
  return { markerLayouts, ringLabels };
}

/** Return the point of `box` that is nearest to `point`. */
export function findNearestPoint(box: Box, point: Point): Point {
  return confineBox({ ...point, width: 0, height: 0 }, box);
}

function listSymbolBoxes(point: Point, size: number): Box[] {
  const offsets = [0, 1, 2].flatMap((step) =>
    SYMBOL_BEARINGS.map((bearing) => ({ step, ...getGridDirection(bearing) })),
  );
  return offsets.map(({ step, x, y }) => ({
    x: point.x + x * step * size,
    y: point.y + y * step * size,
    width: size,
    height: size,
  }));
}

function listLabelBoxes(label: Box, symbol: Box, fontSize: number): Box[] {
  return LABEL_GAPS.flatMap((gap) =>
    LABEL_BEARINGS.map(getGridDirection).map(({ x, y }) => ({
      ...label,
      x: symbol.x + x * ((symbol.width + label.width) / 2 + gap * fontSize),
      y: symbol.y + y * ((symbol.height + label.height) / 2 + gap * fontSize),
    })),
  );
}

/** Return the neighbouring cell of a grid towards `bearing`: each coordinate is −1, 0 or 1. */
function getGridDirection(bearing: number): Point {
  const { x, y } = convertToPoint({ distance: 1, bearing });
  return { x: Math.round(x), y: Math.round(y) };
}

/** Return the first of `candidates` that overlaps none of `occupied`, else the least overlapping. */
function findFreeBox(candidates: Box[], occupied: Box[]): Box {
  let [best, bestArea] = [candidates[0], Infinity];
  for (const candidate of candidates) {
    const area = occupied.reduce((sum, box) => sum + computeOverlapArea(candidate, box), 0);
    if (area < 1) return candidate;
    if (area < bestArea) [best, bestArea] = [candidate, area];
  }
  return best;
}

function computeOverlapArea(a: Box, b: Box): number {
  const width = (a.width + b.width) / 2 - Math.abs(a.x - b.x);
  const height = (a.height + b.height) / 2 - Math.abs(a.y - b.y);
  return Math.max(width, 0) * Math.max(height, 0);
}

function confineBox(box: Box, bounds: Box): Box {
  const confine = (value: number, centre: number, slack: number) =>
    Math.min(Math.max(value, centre - slack / 2), centre + slack / 2);
  return {
    ...box,
    x: confine(box.x, bounds.x, bounds.width - box.width),
    y: confine(box.y, bounds.y, bounds.height - box.height),
  };
}
