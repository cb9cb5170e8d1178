/** Readers of the plain JSON values that only the tracker writes. Each throws an `InputError`. */

import { InputError, requireArray, requireObject } from "../fields.ts";
import { mapValues } from "../records.ts";

export type RawObject = Record<string, unknown>;
type Reader<T> = (raw: unknown, label: string) => T;

export function readText(raw: unknown, label: string): string {
  if (typeof raw === "string") return raw;
  throw new InputError(`${label}: found ${JSON.stringify(raw)}; it should be text.`);
}

/** The command line passes a fraction on as text, so that is accepted too. */
export function readNumber(raw: unknown, label: string): number {
  const number = typeof raw === "string" && raw ? Number(raw) : raw;
  if (typeof number === "number" && Number.isFinite(number) && number >= 0) return number;
  throw new InputError(`${label}: found ${JSON.stringify(raw)}; it should be a number from 0.`);
}

export function readOptional<T>(raw: unknown, label: string, readValue: Reader<T>): T | null {
  return raw === undefined || raw === null ? null : readValue(raw, label);
}

/** A missing list is empty. */
export function readList<T>(raw: unknown, label: string, readItem: Reader<T>): T[] {
  return requireArray(raw ?? [], label).map((item) => readItem(item, label));
}

/** A missing object is empty. */
export function readRecord<T>(raw: unknown, label: string, readItem: Reader<T>): Record<string, T> {
  return mapValues(requireObject(raw ?? {}, label), (item) => readItem(item, label));
}

/** Return the name that the scene's `entry` for a ship gives it. */
export function getEntryName({ name, ship }: RawObject): unknown {
  return name ?? (typeof ship === "object" ? requireObject(ship, "ship").name : ship);
}
