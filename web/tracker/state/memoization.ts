import type { Encounter } from "./types.ts";

interface CacheNode<Result> {
  children: Map<unknown, CacheNode<Result>>;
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
    if (latest?.encounter !== encounter) latest = { encounter, root: { children: new Map() } };
    let node = latest.root;
    for (const value of values) {
      const child = node.children.get(value) ?? { children: new Map() };
      node.children.set(value, child);
      node = child;
    }
    node.result ??= compute(encounter, ...values);
    return node.result;
  };
}
