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

/** A hash's bit in the filter, chosen by its top bits, which have least to do with its bucket. */
const filterBit = (hash: number): number => 1 << (hash >> 25);

/**
 * A separately chained hash table of ids, which the caller maps to keys. `#heads[2 * bucket]` and
 * `#next[id]` hold the next id of the chain plus one, so that fresh zeroed memory is an empty
 * table, and millions of words need no object each. Beside each head is a 32-bit Bloom filter of
 * its chain, so most misses need not walk the chain.
 */
export class HashTable {
  readonly #loadLimit: number;
  #heads: Int32Array;
  #next = new Int32Array(0);
  #hashes = new Int32Array(0);
  #size = 0;
  /** Only so that the engine cannot leave out what `warm` reads. */
  #warmed = 0;

  constructor({ capacity = 53, loadLimit = 0.8 }: HashTableOptions = {}) {
    if (!(loadLimit >= 0.01)) {
      throw refusal(
        "bad-option",
        `The load limit must be at least 0.01, not ${loadLimit}.`,
        "loadLimit",
      );
    }
    this.#heads = new Int32Array(2 * wholeNumber("capacity", capacity));
    this.#loadLimit = loadLimit;
  }

  get size(): number {
    return this.#size;
  }

  get capacity(): number {
    return this.#heads.length >> 1;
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
    if (++this.#size > this.capacity * this.#loadLimit) this.#growFor(this.#size);
    this.#hashes[id] = hash;
    this.#link(id);
  }

  /** The first id with this hash, or NONE. */
  first(hash: number): number {
    const head = this.#headOf(hash);
    return this.#heads[head + 1] & filterBit(hash) ? this.#seek(this.#heads[head] - 1, hash) : NONE;
  }

  /** Brings a hash's bucket into the processor's cache, ahead of its use. */
  warm(hash: number): void {
    this.#warmed |= this.#heads[this.#headOf(hash)];
  }

  #headOf(hash: number): number {
    return hash % (this.#heads.length >> 1) << 1;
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
    const head = this.#headOf(this.#hashes[id]);
    this.#next[id] = this.#heads[head];
    this.#heads[head] = id + 1;
    this.#heads[head + 1] |= filterBit(this.#hashes[id]);
  }

  #growFor(size: number): void {
    const old = this.#heads;
    const { capacity } = this;
    if (size <= capacity * this.#loadLimit) return;
    this.#heads = new Int32Array(
      2 * (Math.max(capacity * 2, Math.ceil(size / this.#loadLimit)) | 1),
    );
    for (let head = 0; head < old.length; head += 2) {
      for (let id = old[head] - 1, following; id !== NONE; id = following) {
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
