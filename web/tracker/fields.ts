/** Parsing of raw values against the ruleset's fields, as `generator/formula/field_types.py`. */

import { InputError } from "./input_error.ts";
import { normalizeKey, normalizeName, normalizeText } from "./normalization.ts";
import {
  type EnumerationType,
  type Field,
  type FieldType,
  type ListType,
  type NumberType,
  ruleset,
  type TextType,
  type Value,
  type Values,
} from "./ruleset.ts";

export { InputError };

const AMBIGUOUS_NUMBER = new RegExp(`^(?:${ruleset.ambiguousNumber})$`);
const NUMBER_FORMATS = ruleset.numberFormats.map((format) => ({
  ...format,
  regex: new RegExp(`^(?:${format.pattern})$`),
}));
const UNPRINTABLE = /(?!\n)[\p{Cc}\p{Cs}\ufffe\uffff]/u;
const LINE_BREAK = /\r\n|[\n\v\f\r\x85\u2028\u2029]/;
const MAX_QUOTED_LENGTH = 60;
/** The digits that a multiple of a suffix such as `k` is rounded to. */
const PRODUCT_DIGITS = 6;
const DISTANCE_FORMAT = new Intl.NumberFormat("en", { maximumFractionDigits: PRODUCT_DIGITS });
const FULL_CIRCLE = 360;
/** The text of a joined field whose parts are all unset. */
const NO_PARTS = "none";

/** The explicit values of each schema override these. */
export const defaults = {
  ship: getDefaults(ruleset.schemas.ship),
  when: getDefaults(ruleset.schemas.when),
  rules: getDefaults(ruleset.schemas.rules),
  state: getDefaults(ruleset.schemas.state),
  contact: getDefaults(ruleset.schemas.contact),
  options: getDefaults(ruleset.schemas.options),
};

const distanceField = ruleset.schemas.when.find((field) => field.name === "distance");
/** Null if the ruleset has no distances. */
export const distanceType = distanceField?.type.kind === "number" ? distanceField.type : null;

function getDefaults(fields: Field[]): Values {
  return Object.fromEntries(fields.map((field) => [field.name, field.default]));
}

/** Return those of `fields` that have these `names`, in the order of `names`. */
export function selectFields(fields: Field[], names: string[]): Field[] {
  return names.flatMap((name) => fields.filter((field) => field.name === name));
}

export function requireObject(raw: unknown, label: string): Record<string, unknown> {
  if (typeof raw !== "object" || raw === null || Array.isArray(raw)) {
    throw new InputError(`${label} should be an object of names and values.`);
  }
  return raw as Record<string, unknown>;
}

export function requireArray(raw: unknown, label: string): unknown[] {
  if (!Array.isArray(raw)) throw new InputError(`${label} should be a list.`);
  return raw;
}

/**
 * Return the values of the object `raw` by field name. `label` names `raw` in messages.
 * An empty value is left out, or with `keepsNull` is null.
 */
export function parseValues(
  fields: Field[],
  raw: unknown,
  label: string,
  keepsNull = false,
): Values {
  const values: Values = {};
  for (const [key, item] of Object.entries(requireObject(raw ?? {}, label))) {
    const field =
      fields.find(({ name }) => name === key) ??
      fields.find(({ name }) => normalizeKey(name) === normalizeKey(key));
    if (!field) throw new InputError(`${label} has the unknown key "${key}".`);
    if (item !== null && item !== "") {
      values[field.name] = parseValue(field.type, item, field.label);
    } else if (keepsNull) {
      values[field.name] = null;
    }
  }
  return values;
}

/** Return the value of `raw`. `label` starts the message of the `InputError` if it is invalid. */
export function parseValue(type: FieldType, raw: unknown, label: string): Value {
  if (type.kind === "number") return parseNumber(type, raw, label);
  const text = String(raw);
  if (typeof raw === "object" || raw === undefined || text.length > type.maxRawLength) {
    throw createValueError(type, raw, label);
  }
  const value =
    type.kind === "enumeration"
      ? parseOption(type, text)
      : type.kind === "list"
        ? parseList(type, text)
        : type.parts.length
          ? parseJoinedText(type, text, label)
          : parseText(text, type.maxLength, type.isMultiline);
  if (value === undefined) throw createValueError(type, raw, label);
  return value;
}

export function parseNumber(type: NumberType, raw: unknown, label: string): number {
  const isShortText = typeof raw === "string" && raw.length <= type.maxRawLength;
  const number = isShortText ? parseNumberText(type, raw, label) : raw;
  const isInRange = typeof number === "number" && number >= type.minimum && number <= type.maximum;
  if (!isInRange || (type.isInteger && !Number.isInteger(number))) {
    throw createValueError(type, raw, label);
  }
  return number + 0;
}

/** Parse a distance that may have a sign, as `-5k`. */
export function parseSignedDistance(raw: unknown, label: string): number {
  if (!distanceType) return 0;
  const isNegative = typeof raw === "number" ? raw < 0 : normalizeText(raw).startsWith("-");
  const unsigned = typeof raw === "number" ? Math.abs(raw) : normalizeText(raw).replace(/^-/, "");
  const magnitude = parseNumber(distanceType, unsigned, label);
  return isNegative ? 0 - magnitude : magnitude;
}

/** Parse degrees or the name of a direction. The result is at least 0 and below 360. */
export function parseBearing(raw: unknown, label: string): number {
  return normalizeBearing(parseNumber(ruleset.bearingType, raw, label));
}

export function normalizeBearing(bearing: number): number {
  const positive = ((bearing % FULL_CIRCLE) + FULL_CIRCLE) % FULL_CIRCLE;
  return roundNumber(positive, ruleset.bearingDigits) % FULL_CIRCLE;
}

/** Round `number` to `digitCount` decimal places. The result is never -0. */
export function roundNumber(number: number, digitCount: number): number {
  return Number(number.toFixed(digitCount)) + 0;
}

/** Return `value` in a form that is read back the same: `1.125` could also mean 1,125. */
export function serializeValue(value: Value): Value {
  return typeof value === "number" && AMBIGUOUS_NUMBER.test(String(value)) ? `${value}0` : value;
}

/** Return `value` as text that `parseValue` reads back. An unset value is "". */
export function formatInputValue({ type }: Field, value: Value | undefined): string {
  if (type.kind !== "enumeration") return String(serializeValue(value ?? ""));
  return type.options.find((option) => option[1] === value)?.[0] ?? "";
}

/** Return `distance`, with group separators, as text that `parseSignedDistance` reads back. */
export function formatDistanceInput(distance: number): string {
  const text = DISTANCE_FORMAT.format(distance + 0);
  return (AMBIGUOUS_NUMBER.test(text) ? `${text}0` : text).replace("-", "−");
}

/** Return the values of the `parts` of a joined field as one text, such as `25/1D`. */
export function joinParts(parts: Field[], values: Values): string {
  const isUnset = (values[parts[0].name] ?? null) === null;
  return isUnset
    ? NO_PARTS
    : parts.map((part) => formatInputValue(part, values[part.name])).join("/");
}

/** Return the value of each of `parts` in `text`. For `none`, each is null. */
export function splitParts(parts: Field[], text: string, label: string): Values | undefined {
  if ([NO_PARTS, "-", "na"].includes(normalizeKey(text))) {
    return Object.fromEntries(parts.map(({ name }) => [name, null]));
  }
  const texts = text.split("/");
  if (texts.length !== parts.length) return undefined;
  return Object.fromEntries(
    parts.map(({ name, type }, index) => [name, parseValue(type, texts[index], label)]),
  );
}

function parseJoinedText({ parts }: TextType, text: string, label: string): string | undefined {
  const values = splitParts(parts, text, label);
  return values && joinParts(parts, values);
}

function applyRewrites({ rewrites }: FieldType, raw: string): string {
  return rewrites.reduce(
    (text, [pattern, replacement]) => text.replace(new RegExp(pattern, "gi"), replacement),
    normalizeText(raw),
  );
}

function parseOption(type: EnumerationType, raw: string): Value | undefined {
  const exact = type.options.find(([text]) => text === raw);
  if (exact) return exact[1];
  // A spreadsheet gives 2 as 2.0 or 2,00.
  const text = applyRewrites(type, raw).replace(/^\+?(-?)0*(\d+)(?:[.,]0{1,2})?$/, "$1$2");
  const key = normalizeKey(text);
  return type.spellings.findLast(([spelling]) => normalizeKey(spelling) === key)?.[1];
}

function parseText(raw: string, maxLength: number, isMultiline = false): string | undefined {
  const text = (isMultiline ? raw.split(LINE_BREAK) : [raw])
    .map((line) => line.replace(/[\s\x85]+/g, " ").trim())
    .join("\n")
    .trim()
    .normalize("NFC");
  return [...text].length > maxLength || UNPRINTABLE.test(text) ? undefined : text;
}

function parseList({ maxItemCount, maxItemLength }: ListType, raw: string): string | undefined {
  const items = raw
    .replaceAll("|", "\n")
    .split(LINE_BREAK)
    .map((item) => parseText(item, maxItemLength))
    .filter((item) => item !== "");
  return items.length > maxItemCount || items.includes(undefined) ? undefined : items.join("\n");
}

function parseNumberText(type: NumberType, raw: string, label: string): number | null {
  const text = applyRewrites(type, raw).toLowerCase();
  for (const [suffix, multiplier] of type.suffixes) {
    const number = text.endsWith(suffix) ? parseNumeral(text.slice(0, -suffix.length)) : null;
    if (number !== null) return roundNumber(number * multiplier, PRODUCT_DIGITS);
  }
  const named = type.namedValues.find(([name]) => normalizeKey(name) === normalizeKey(text));
  if (named) return named[1];
  const numeral = normalizeName(text.replace(new RegExp(type.unitPattern, "g"), ""));
  if (!type.isNeverGrouped && AMBIGUOUS_NUMBER.test(numeral)) {
    const advice = `Write ${numeral.replace(".", "")} or ${numeral}0.`;
    throw new InputError(`${label}: "${numeral}" is ambiguous. ${advice}`);
  }
  return parseNumeral(numeral);
}

function parseNumeral(raw: string): number | null {
  const text = raw.trim();
  const format = NUMBER_FORMATS.find(({ regex }) => regex.test(text));
  if (!format) return null;
  const digits = [...text].filter((character) => !format.groupSeparators.includes(character));
  return Number(digits.join("").replace(format.decimalSeparator, "."));
}

function createValueError(type: FieldType, raw: unknown, label: string): InputError {
  const found = String(JSON.stringify(raw)).slice(0, MAX_QUOTED_LENGTH);
  return new InputError(`${label}: found ${found}; it should be ${type.expected}.`);
}
