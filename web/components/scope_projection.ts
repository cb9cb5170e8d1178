/** The scope's radial scale, which gives each ring room however far apart their distances are. */

export interface Point {
  x: number;
  y: number;
}

export interface PolarPosition {
  /** From the centre, in the ruleset's unit. Never negative. */
  distance: number;
  /** Degrees clockwise from the top. */
  bearing: number;
}

export interface ScopeRing {
  label: string;
  /** The outer bound of the band or reach. Null or infinite for one that has none. */
  bound: number | null;
}

/** The annulus inside one ring. Radii are in pixels, and `outerDistance` may be infinite. */
export interface Annulus {
  label: string;
  innerDistance: number;
  outerDistance: number;
  innerRadius: number;
  outerRadius: number;
}

/** Rings whose bounds are this many times below or above the median bound are drawn narrow. */
const INNER_RING_RATIO = 100;
const OUTER_RING_RATIO = 10;
/** The relative widths of the annuli. The centre has more room, as it has the least area. */
const RING_WEIGHTS = { inner: 0.2, centre: 1.5, middle: 1, outer: 0.55 };
/** The edge of the scope stands for this multiple of the largest bound when a ship is dragged. */
const MAX_DISTANCE_FACTOR = 20;

/** Divide `radius` among `rings`, in any order. The last annulus reaches to infinity. */
export function buildAnnuli(rings: ScopeRing[], radius: number): Annulus[] {
  const ringsByBound = Map.groupBy(rings, ({ bound }) => bound ?? Infinity);
  const finiteBounds = [...ringsByBound.keys()]
    .filter((bound) => bound > 0 && bound < Infinity)
    .toSorted((a, b) => a - b);
  const bounds = [...(finiteBounds.length ? finiteBounds : [1]), Infinity];
  const medianBound = bounds[Math.floor((bounds.length - 1) / 2)];
  const weights = bounds.map((bound, index): number => {
    if (bound < medianBound / INNER_RING_RATIO) return RING_WEIGHTS.inner;
    if (bound > medianBound * OUTER_RING_RATIO) return RING_WEIGHTS.outer;
    return index === 0 ? RING_WEIGHTS.centre : RING_WEIGHTS.middle;
  });
  const unit = radius / weights.reduce((sum, weight) => sum + weight);
  let outerRadius = 0;
  return bounds.map((bound, index) => {
    const innerRadius = outerRadius;
    outerRadius += unit * weights[index];
    return {
      label: (ringsByBound.get(bound) ?? []).map(({ label }) => label).join(", "),
      innerDistance: bounds[index - 1] ?? 0,
      outerDistance: bound,
      innerRadius,
      outerRadius,
    };
  });
}

/** Return the pixel offset of `position` from the centre. */
export function projectPosition(annuli: Annulus[], { distance, bearing }: PolarPosition): Point {
  const { innerDistance, outerDistance, innerRadius, outerRadius } =
    annuli.find((annulus) => distance <= annulus.outerDistance) ?? annuli[0];
  const fraction = Number.isFinite(outerDistance)
    ? (distance - innerDistance) / (outerDistance - innerDistance)
    : 1 - innerDistance / distance;
  return convertToPoint({
    distance: innerRadius + fraction * (outerRadius - innerRadius),
    bearing,
  });
}

/** Return the distance that is drawn `radius` pixels from the centre. */
export function unprojectRadius(annuli: Annulus[], radius: number): number {
  const { innerDistance, outerDistance, innerRadius, outerRadius } =
    annuli.findLast((annulus) => radius > annulus.innerRadius) ?? annuli[0];
  const fraction = Math.max(radius - innerRadius, 0) / (outerRadius - innerRadius);
  return Number.isFinite(outerDistance)
    ? innerDistance + fraction * (outerDistance - innerDistance)
    : innerDistance / Math.max(1 - fraction, 1 / MAX_DISTANCE_FACTOR);
}

/** The y axis points down, as on the screen. */
export function convertToPoint({ distance, bearing }: PolarPosition): Point {
  const angle = (bearing * Math.PI) / 180;
  return { x: distance * Math.sin(angle), y: -distance * Math.cos(angle) };
}

export function convertToPolar({ x, y }: Point): PolarPosition {
  return { distance: Math.hypot(x, y), bearing: ((Math.atan2(x, -y) * 180) / Math.PI + 360) % 360 };
}

/**
 * Return the outline, in pixels, of the circle of `radius` around `centre`, or of its quarter
 * that faces `bearing`. The scale bends straight edges, so they are sampled like the curve.
 */
export function projectArea(
  annuli: Annulus[],
  centre: PolarPosition,
  radius: number,
  bearing?: number,
): Point[] {
  const sampleCount = 24;
  const fractions = Array.from({ length: sampleCount }, (_, index) => index / sampleCount);
  const offsets =
    bearing === undefined
      ? fractions.map((fraction) => ({ distance: radius, bearing: 360 * fraction }))
      : [
          ...fractions.map((fraction) => ({ distance: radius * fraction, bearing: bearing - 45 })),
          ...fractions.map((fraction) => ({
            distance: radius,
            bearing: bearing - 45 + 90 * fraction,
          })),
          ...fractions.map((fraction) => ({
            distance: radius * (1 - fraction),
            bearing: bearing + 45,
          })),
        ];
  const origin = convertToPoint(centre);
  return offsets
    .map(convertToPoint)
    .map(({ x, y }) =>
      projectPosition(annuli, convertToPolar({ x: origin.x + x, y: origin.y + y })),
    );
}
