/** Helpers for plain objects that are used as immutable maps. */

/** Return `record` with `value` under `key`, or without `key` if `value` is undefined. */
export function setEntry<K extends string | number, V>(
  record: Record<K, V>,
  key: K,
  value: V | undefined,
): Record<K, V> {
  const { [key]: _, ...others } = record;
  return (value === undefined ? others : { ...record, [key]: value }) as Record<K, V>;
}

export function mapValues<V, W>(
  record: Record<string, V>,
  mapValue: (value: V, key: string) => W,
): Record<string, W> {
  return Object.fromEntries(
    Object.entries(record).map(([key, value]) => [key, mapValue(value, key)]),
  );
}

export function filterEntries<V>(
  record: Record<string, V>,
  isKept: (value: V, key: string) => boolean,
): Record<string, V> {
  return Object.fromEntries(Object.entries(record).filter(([key, value]) => isKept(value, key)));
}

/** Return whether two records have the same keys with identical values, in any order. */
export function hasSameEntries<V>(first: Record<string, V>, second: Record<string, V>): boolean {
  const keys = Object.keys(first);
  return (
    keys.length === Object.keys(second).length && keys.every((key) => first[key] === second[key])
  );
}
