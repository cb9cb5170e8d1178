/** Selecting and moving the scope's markers, by pointer and by keyboard. */

import type { TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";
import {
  type Annulus,
  convertToPolar,
  type Point,
  type PolarPosition,
  projectPosition,
  unprojectRadius,
} from "./scope_projection.ts";

export interface MoveHandlers {
  onSelect?: (id: number) => void;
  /** Called at the end of a drag, and for each arrow key. */
  onMove?: (id: number, position: PolarPosition) => void;
  /** Called at each step of a drag, and with null when the drag ends or is cancelled. */
  onPreview?: (move: { id: number; position: PolarPosition } | null) => void;
  /** The most decimal places that a new distance has. */
  distanceDigits?: number;
}

interface Marker extends PolarPosition {
  id: number;
  label: string;
  isFixed?: boolean;
}

interface Drag {
  /** Where the pointer went down, in the viewport. */
  pointerStart: Point;
  markerStart: Point;
  /** Null until the pointer has passed the threshold. */
  position: PolarPosition | null;
}

const DRAG_THRESHOLD_PIXELS = 4;
const KEY_STEP_DEGREES = 15;
/** The number of key presses from the centre to the edge. */
const KEY_STEP_COUNT = 24;
const KEY_DIRECTIONS: Record<string, [outward: number, clockwise: number]> = {
  ArrowUp: [1, 0],
  ArrowDown: [-1, 0],
  ArrowRight: [0, 1],
  ArrowLeft: [0, -1],
};

/** Return a function that gives the attributes and event handlers of a marker's element. */
export function useMarkerMoves(annuli: Annulus[], handlers: MoveHandlers) {
  const { onSelect, onMove, onPreview, distanceDigits = 0 } = handlers;
  const drag = useRef<Drag | null>(null);

  /** Return a round distance, of two significant figures, for `radius` pixels. */
  const computeDistance = (radius: number) =>
    Number(Number(unprojectRadius(annuli, radius).toPrecision(2)).toFixed(distanceDigits));

  const cancelDrag = () => {
    if (drag.current?.position) onPreview?.(null);
    drag.current = null;
  };

  const stepMarker = (marker: Marker, outward: number, clockwise: number): PolarPosition => {
    const bearing = (marker.bearing + clockwise * KEY_STEP_DEGREES + 360) % 360;
    if (!outward) return { distance: marker.distance, bearing };
    const radius = convertToPolar(projectPosition(annuli, marker)).distance;
    const step = (outward * annuli[annuli.length - 1].outerRadius) / KEY_STEP_COUNT;
    // Rounding can return a short step to where it began.
    const distances = [1, 2, 4, 8].map((count) => computeDistance(radius + count * step));
    const distance = distances.find((other) => Math.sign(other - marker.distance) === outward);
    return { distance: distance ?? marker.distance, bearing };
  };

  return (marker: Marker) => {
    if (!onSelect && !onMove) return {};
    const isMovable = Boolean(onMove) && !marker.isFixed;
    return {
      role: "button" as const,
      tabindex: 0,
      "aria-label": `${marker.label} on the scope`,
      "aria-description": isMovable
        ? "Up and Down change its distance. Left and Right change its bearing."
        : undefined,
      "data-movable": isMovable,
      onPointerDown: (event: TargetedPointerEvent<SVGGElement>) => {
        if (event.button !== 0) return;
        onSelect?.(marker.id);
        if (!isMovable) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        drag.current = {
          pointerStart: { x: event.clientX, y: event.clientY },
          markerStart: projectPosition(annuli, marker),
          position: null,
        };
      },
      onPointerMove: ({ clientX, clientY }: PointerEvent) => {
        if (!drag.current) return;
        const { pointerStart, markerStart, position } = drag.current;
        const [x, y] = [clientX - pointerStart.x, clientY - pointerStart.y];
        if (!position && Math.hypot(x, y) < DRAG_THRESHOLD_PIXELS) return;
        const polar = convertToPolar({ x: markerStart.x + x, y: markerStart.y + y });
        drag.current.position = {
          distance: computeDistance(polar.distance),
          bearing: Math.round(polar.bearing) % 360,
        };
        onPreview?.({ id: marker.id, position: drag.current.position });
      },
      onPointerUp: () => {
        const position = drag.current?.position;
        cancelDrag();
        if (position) onMove?.(marker.id, position);
      },
      onPointerCancel: cancelDrag,
      onKeyDown: (event: KeyboardEvent) => {
        const direction = KEY_DIRECTIONS[event.key];
        if (event.key === "Escape") cancelDrag();
        else if (event.key === "Enter" || event.key === " ") onSelect?.(marker.id);
        else if (direction && isMovable) onMove?.(marker.id, stepMarker(marker, ...direction));
        else return;
        event.preventDefault();
      },
    };
  };
}
