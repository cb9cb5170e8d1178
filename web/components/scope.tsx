/** A polar plot of ships, drawn from plain data. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { joinClassNames } from "./class_names.ts";
import { splitLabel } from "./labels.ts";
import { findNearestPoint, layOutScope, type MarkerLayout } from "./scope_layout.ts";
import { type MoveHandlers, useMarkerMoves } from "./scope_moves.ts";
import {
  type Annulus,
  buildAnnuli,
  convertToPoint,
  type PolarPosition,
  projectArea,
  projectPosition,
  type ScopeRing,
} from "./scope_projection.ts";
import "./scope.css";

export type { PolarPosition, ScopeRing };

export interface ScopeMarker extends PolarPosition {
  id: number;
  label: string;
  side: "ours" | "theirs";
  /** Drawn as an outline: the other side has not found it, or it has not arrived. */
  isHidden?: boolean;
  /** Drawn faint: this is its last known position. */
  isStale?: boolean;
  /** Drawn with a halo. */
  isNew?: boolean;
  /** Cannot be moved, as the ship at the centre. */
  isFixed?: boolean;
}

/** A lock that one marker holds on another. */
export interface ScopeLink {
  fromId: number;
  toId: number;
}

/** The circle of `radius` around a marker, or with `bearing` the quarter that faces that way. */
export interface ScopeArea {
  markerId: number;
  radius: number;
  bearing?: number;
}

export interface ScopeData {
  rings: ScopeRing[];
  markers: ScopeMarker[];
  links?: ScopeLink[];
  areas?: ScopeArea[];
}

interface ScopeProps extends ScopeData, MoveHandlers {
  selectedIds?: number[];
}

const MAX_LABEL_LENGTH = 20;
const TICK_BEARINGS = Array.from({ length: 36 }, (_, index) => 10 * index);

/** Fills its parent, which must have a size. Text and symbols scale with the font size. */
export function Scope(props: ScopeProps) {
  const { rings, markers, links = [], areas = [], selectedIds = [], onSelect, onMove } = props;
  const container = useRef<HTMLDivElement>(null);
  const { width, height, fontSize } = useMetrics(container);
  const radius = Math.max(Math.min(width, height) / 2 - 0.5 * fontSize, 1);
  const annuli = useMemo(() => buildAnnuli(rings, radius), [JSON.stringify(rings), radius]);
  const grid = useMemo(() => renderGrid(annuli, radius, fontSize), [annuli, fontSize]);
  const labelledRings = annuli
    .filter(({ label, innerRadius, outerRadius }) => label && outerRadius - innerRadius > fontSize)
    .map(({ label, outerRadius }) => ({ label, radius: outerRadius - 0.65 * fontSize }));
  const labels = markers.map(({ label }) => shortenLabel(label));
  const { markerLayouts: layouts, ringLabels } = layOutScope(
    markers.map((marker, index) => ({
      point: projectPosition(annuli, marker),
      label: labels[index],
    })),
    labelledRings,
    { x: 0, y: 0, width, height },
    fontSize,
  );
  const plotted = new Map(
    markers.map((marker, index) => [marker.id, { marker, ...layouts[index].symbol }]),
  );
  const getMoveAttributes = useMarkerMoves(annuli, props);

  return (
    <div ref={container} class="scope">
      <svg
        viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
        role={onSelect || onMove ? "group" : "img"}
        aria-label="Scope"
      >
        {grid}
        {areas.map((area, index) => {
          const marker = plotted.get(area.markerId)?.marker;
          const outline = marker ? projectArea(annuli, marker, area.radius, area.bearing) : [];
          return (
            <polygon
              key={index}
              class={`scope-area ${marker?.side}`}
              points={outline.map(({ x, y }) => `${x},${y}`).join(" ")}
            />
          );
        })}
        {links.map(({ fromId, toId }) => {
          const [from, to] = [plotted.get(fromId), plotted.get(toId)];
          return (
            from &&
            to && (
              <g key={`${fromId} ${toId}`} class={`scope-link ${from.marker.side}`}>
                <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
                <circle cx={to.x} cy={to.y} r={0.72 * fontSize} />
              </g>
            )
          );
        })}
        {labelledRings.map(({ label }, index) => (
          <text key={label} class="scope-ring-label" y={ringLabels[index].y}>
            {label}
          </text>
        ))}
        {markers.map((marker, index) => (
          <g
            key={marker.id}
            class={joinClassNames(
              "scope-marker",
              marker.side,
              marker.isHidden && "is-hidden",
              marker.isStale && "is-stale",
              marker.isNew && "is-new",
              selectedIds.includes(marker.id) && "is-selected",
            )}
            {...getMoveAttributes({ ...marker, label: labels[index] })}
          >
            <MarkerShape
              side={marker.side}
              label={labels[index]}
              layout={layouts[index]}
              fontSize={fontSize}
            />
          </g>
        ))}
      </svg>
    </div>
  );
}

interface MarkerShapeProps {
  side: ScopeMarker["side"];
  label: string;
  layout: MarkerLayout;
  fontSize: number;
}

/** Ours is an arrowhead and theirs a diamond, so that they differ in more than colour. */
function MarkerShape({ side, label, layout, fontSize }: MarkerShapeProps) {
  const { symbol, label: labelBox, hasLeader } = layout;
  const leaderEnd = findNearestPoint(labelBox, symbol);
  return (
    <>
      {hasLeader && <line x1={symbol.x} y1={symbol.y} x2={leaderEnd.x} y2={leaderEnd.y} />}
      <g transform={`translate(${symbol.x} ${symbol.y}) scale(${fontSize / 12})`}>
        <circle class="scope-halo" r="10" />
        <path d={side === "ours" ? "M0-7 5.5 6 0 3-5.5 6z" : "M0-6 6 0 0 6-6 0z"} />
      </g>
      <text x={labelBox.x} y={labelBox.y}>
        {label}
      </text>
    </>
  );
}

/** Return the rings and the bearing ticks. */
function renderGrid(annuli: Annulus[], radius: number, fontSize: number) {
  const ticks = TICK_BEARINGS.map((bearing) => {
    const innerRadius = bearing % 90 ? radius - (bearing % 30 ? 0.3 : 0.6) * fontSize : 0;
    const [from, to] = [innerRadius, radius].map((distance) =>
      convertToPoint({ distance, bearing }),
    );
    return `M${from.x} ${from.y}L${to.x} ${to.y}`;
  });
  return (
    <g class="scope-grid">
      {annuli.toReversed().map(({ outerRadius }) => (
        <circle key={outerRadius} r={outerRadius} />
      ))}
      <path d={ticks.join("")} />
    </g>
  );
}

function shortenLabel(label: string): string {
  const { stem, suffix } = splitLabel(label);
  const characters = [...stem];
  if (characters.length <= MAX_LABEL_LENGTH) return label;
  return `${characters
    .slice(0, MAX_LABEL_LENGTH - 2)
    .join("")
    .trimEnd()}…${suffix}`;
}

/** Return the size and font size of `container`, in pixels, and follow their changes. */
function useMetrics(container: { current: HTMLElement | null }) {
  const [metrics, setMetrics] = useState({ width: 300, height: 300, fontSize: 12 });
  useLayoutEffect(() => {
    const element = container.current as HTMLElement;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = element;
      const fontSize = Number.parseFloat(getComputedStyle(element).fontSize);
      if (width && height) setMetrics({ width, height, fontSize });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return metrics;
}
