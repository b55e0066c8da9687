/** Adds an item to the list under a key. */
export function addTo<K, T>(groups: Map<K, T[]>, key: K, item: T): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** The items that share each key. Node 20 has no `Map.groupBy`. */
export function groupsOf<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return [...groups.values()];
}

/** The first `count` items, and the rest still to be read. */
export function splitHead<T>(items: Iterable<T>, count: number): [head: T[], rest: Iterable<T>] {
  const iterator = items[Symbol.iterator]();
  const head: T[] = [];
  while (head.length < count) {
    const next = iterator.next();
    if (next.done) break;
    head.push(next.value);
  }
  return [head, { [Symbol.iterator]: () => iterator }];
}

export function* mapped<T, U>(items: Iterable<T>, change: (item: T) => U): Generator<U> {
  for (const item of items) yield change(item);
}

/** The items that tie for the least cost. */
export function leastBy<T>(items: readonly T[], cost: (item: T) => number): T[] {
  const costs = items.map(cost);
  const least = costs.reduce((a, b) => Math.min(a, b), Infinity);
  return items.filter((_, i) => costs[i] === least);
}

/** The items in runs of `size`. The last may be shorter. */
export function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from(
    { length: Math.ceil(items.length / size) },
    (_, i) => items.slice(i * size, (i + 1) * size),
  );
}

/** The first number below `count` that passes a test, or `count`. All later ones must pass too. */
export function firstWhere(count: number, passes: (index: number) => boolean): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = low + high >> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
