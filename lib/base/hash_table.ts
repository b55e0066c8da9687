import { withRoom } from "./bytes.ts";
import { refusal, wholeNumber } from "./errors.ts";

/** How a dictionary's hash table is sized. */
export interface HashTableOptions {
  /** The number of chains to start with. Default 53. */
  capacity?: number;
  /** The table grows when it has more words than this for each chain. Default 0.8. */
  loadLimit?: number;
}

export const NONE = -1;

/**
 * A separately chained hash table of ids, which the caller maps to keys. `#heads[bucket]` and
 * `#next[id]` hold the next id of the chain plus one, so that fresh zeroed memory is an empty
 * table, and millions of words need no object each.
 */
export class HashTable {
  readonly #loadLimit: number;
  #heads: Int32Array;
  #next = new Int32Array(0);
  #hashes = new Int32Array(0);
  #size = 0;

  constructor({ capacity = 53, loadLimit = 0.8 }: HashTableOptions = {}) {
    if (!(loadLimit >= 0.01)) {
      throw refusal(
        "bad-option",
        `The load limit must be at least 0.01, not ${loadLimit}.`,
        "loadLimit",
      );
    }
    this.#heads = new Int32Array(wholeNumber("capacity", capacity));
    this.#loadLimit = loadLimit;
  }

  get size(): number {
    return this.#size;
  }

  get capacity(): number {
    return this.#heads.length;
  }

  /** Grows at once to hold the ids below `count`. */
  reserve(count: number): void {
    this.#next = withRoom(this.#next, count);
    this.#hashes = withRoom(this.#hashes, count);
    this.#growFor(count);
  }

  /** Adds an id that is not yet in the table. `hash` is any 31-bit number. */
  insert(id: number, hash: number): void {
    if (id >= this.#next.length) this.reserve(id + 1);
    if (++this.#size > this.#heads.length * this.#loadLimit) this.#growFor(this.#size);
    this.#hashes[id] = hash;
    this.#link(id);
  }

  /** The first id with this hash, or NONE. */
  first(hash: number): number {
    return this.#seek(this.#heads[hash % this.#heads.length] - 1, hash);
  }

  /** The next id with the same hash as this one, or NONE. */
  next(id: number): number {
    return this.#seek(this.#next[id] - 1, this.#hashes[id]);
  }

  #seek(id: number, hash: number): number {
    while (id !== NONE && this.#hashes[id] !== hash) id = this.#next[id] - 1;
    return id;
  }

  #link(id: number): void {
    const bucket = this.#hashes[id] % this.#heads.length;
    this.#next[id] = this.#heads[bucket];
    this.#heads[bucket] = id + 1;
  }

  #growFor(size: number): void {
    const old = this.#heads;
    if (size <= old.length * this.#loadLimit) return;
    this.#heads = new Int32Array(Math.max(old.length * 2, Math.ceil(size / this.#loadLimit)) | 1);
    for (const head of old) {
      for (let id = head - 1, following; id !== NONE; id = following) {
        following = this.#next[id] - 1;
        this.#link(id);
      }
    }
  }
}

/** FNV-1a over the first `count` numbers, as 30 bits: small enough never to be boxed. */
export function hashOf(numbers: Int32Array, count: number): number {
  let hash = 0x1c9dc5;
  for (let i = 0; i < count; i++) hash = Math.imul(hash ^ numbers[i], 0x01000193);
  return (hash ^ hash >>> 15) & 0x3fffffff;
}
