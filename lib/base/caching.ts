// The only state that modules keep: results that would be the same if they were made again.

/** A function that makes its value on the first call, and gives that one ever after. */
export function once<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => value ??= make();
}

interface Cache<K, V> {
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

function cached<K, V>(make: (key: K) => V, cache: Cache<K, V>): (key: K) => V {
  return (key) => {
    let value = cache.get(key);
    if (value === undefined) cache.set(key, value = make(key));
    return value;
  };
}

/** A function that makes the value for each key once. */
export function memoize<K, V>(make: (key: K) => V): (key: K) => V {
  return cached(make, new Map());
}

/** As `memoize`, but a value is kept only as long as its key. */
export function memoizeWeakly<K extends object, V>(make: (key: K) => V): (key: K) => V {
  return cached(make, new WeakMap());
}

/** Keeps the values that were asked for last, and makes any other again. */
export class RecentCache<K, V> {
  /** In order of use, the oldest first. */
  readonly #values = new Map<K, V>();
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  get(key: K, make: () => V): V {
    const values = this.#values;
    const value = values.has(key) ? values.get(key) as V : make();
    values.delete(key);
    values.set(key, value);
    if (values.size > this.#most) values.delete(values.keys().next().value as K);
    return value;
  }
}
