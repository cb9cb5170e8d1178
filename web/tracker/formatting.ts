/** Values as text. */

import { replaceScopes } from "./queries.ts";
import { type Field, ruleset, type Value } from "./ruleset.ts";
import type { LogEntry, Participant, Side } from "./state/types.ts";

const NUMBER_FORMAT = new Intl.NumberFormat("en", { maximumFractionDigits: 6 });
const LIST_FORMAT = new Intl.ListFormat("en-GB");
const TIME_UNITS: [unit: string, seconds: number][] = [
  ["h", 3600],
  ["min", 60],
  ["s", 1],
];

export function formatNumber(value: number): string {
  return NUMBER_FORMAT.format(value + 0).replace("-", "−");
}

export function formatSigned(value: number): string {
  return value > 0 ? `+${formatNumber(value)}` : formatNumber(value);
}

export function formatPercent(chance: number): string {
  return ruleset.percentText(replaceScopes({ local: { chance } }));
}

export function formatDistance(distance: number): string {
  return `${formatNumber(distance)} ${ruleset.distanceUnit}`;
}

/** Return `bearing` in whole degrees, as `35°`. */
export function formatBearing(bearing: number): string {
  return `${Math.round(bearing) % 360}°`;
}

/** Return `items` as `A, B and C`. */
export function formatList(items: string[]): string {
  return LIST_FORMAT.format(items);
}

export function capitalizeText(text: string): string {
  return text.replace(/^./, (letter) => letter.toUpperCase());
}

/** Return `silent-orbit` as `Silent orbit`. */
export function formatOption(option: string): string {
  return capitalizeText(option.replace(/(?<=[a-z])-/g, " "));
}

/** Return `Label: value`. */
export function formatFieldValue({ label }: Field, value: Value): string {
  if (typeof value === "boolean") return `${label}: ${value ? "yes" : "no"}`;
  return `${label}: ${typeof value === "number" ? formatNumber(value) : (value ?? "none")}`;
}

export function formatShipName({ name, count }: Pick<Participant, "name" | "count">): string {
  return count > 1 ? `${name} ×${count}` : name;
}

export function formatSide(side: Side): string {
  return side === "ours" ? "our side" : "their side";
}

/** Return `round`, and the game time before it if rounds have a length. */
export function formatClock(round: number): string {
  let seconds = (round - 1) * (ruleset.roundSeconds ?? 0);
  const parts = TIME_UNITS.flatMap(([unit, length]) => {
    const count = Math.floor(seconds / length);
    seconds -= count * length;
    return count ? [`${count} ${unit}`] : [];
  });
  return parts.length ? `Round ${round} · ${parts.join(" ")} in` : `Round ${round}`;
}

/** Return the whole `log` as text. It names ships that the players have not found. */
export function formatLog(log: LogEntry[]): string {
  const lines = log.map(({ round, text, detail }) => `Round ${round}: ${text} ${detail}`.trimEnd());
  return ["For the referee only", ...lines].join("\n");
}
