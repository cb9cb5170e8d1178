/** Caches of pure functions of the immutable state. */

import type { Encounter } from "./types.ts";

interface CacheNode<Result> {
  children?: Map<unknown, CacheNode<Result>>;
  result?: Result;
}

/**
 * Return `compute` with its results cached by the identity of its arguments. Only those of the
 * latest encounter are kept, so that the undo history holds none.
 */
export function memoizeForEncounter<Arguments extends unknown[], Result extends object>(
  compute: (encounter: Encounter, ...values: Arguments) => Result,
): typeof compute {
  let latest: { encounter: Encounter; root: CacheNode<Result> } | undefined;
  return (encounter, ...values) => {
    if (latest?.encounter !== encounter) latest = { encounter, root: {} };
    let node = latest.root;
    for (const value of values) {
      node.children ??= new Map();
      node = node.children.get(value) ?? storeEntry(node.children, value, {});
    }
    node.result ??= compute(encounter, ...values);
    return node.result;
  };
}

/** Return `compute` with its results cached by the identity of its two immutable arguments. */
export function memoizePair<First extends object, Second extends object, Result>(
  compute: (first: First, second: Second) => Result,
): typeof compute {
  const caches = new WeakMap<First, WeakMap<Second, Result>>();
  return (first, second) => {
    const results = caches.get(first) ?? storeEntry(caches, first, new WeakMap());
    return results.get(second) ?? storeEntry(results, second, compute(first, second));
  };
}

/** Store `value` in `cache` under `key`, and return `value`. */
export function storeEntry<Key, Value>(
  cache: { set: (key: Key, value: Value) => unknown },
  key: NoInfer<Key>,
  value: NoInfer<Value>,
): Value {
  cache.set(key, value);
  return value;
}
