import { isZero, lowestBit } from "../../../base/bits.ts";
import { withRoom } from "../../../base/bytes.ts";
import { memoize } from "../../../base/caching.ts";
import { BLANK } from "../notation.ts";
import type { Sieve } from "./sieve.ts";
import {
  filterBits,
  recordSize,
  tileKeys,
  wordAt,
  wordsOfLength,
  type WordTable,
} from "./word_table.ts";

/** Trying each letter for more blanks than this is slower than trying each word. */
export const MOST_BLANKS_TRIED = 2;
/** Enough for all that two blanks may stand for. */
const MOST_KEYS = BLANK * BLANK / 2;
/** The fields of a cached list: its key, its length and blanks, and its range. */
const KEY = 0;
const SHAPE = 1;
const FROM = 2;
const TO = 3;
const FIELDS = 4;
const MEMORY_BITS = 12;
/** The cache starts afresh when its lists hold this many words. */
const MOST_GATHERED = 1 << 15;

/** Finds the words that some tiles and blanks make, in any order. */
export class Anagrams {
  /** The last answer is `words[from]` up to `words[to]`. */
  words: Int32Array = new Int32Array(0);
  from = 0;
  to = 0;
  sieve?: Sieve;
  readonly table: WordTable;
  /** The keys of all that no blank, one blank and two may stand for. */
  readonly #blankKeys: Int32Array[];
  /** A cache of lists, since many spans have the same tiles or none. A collision overwrites. */
  readonly #memory = new Int32Array(FIELDS << MEMORY_BITS);
  /** Those lists, end to end. */
  #gathered = new Int32Array(1024);
  #count = 0;
  /** The keys of one look-up that the filter let through, and where their buckets start. */
  readonly #passed = new Int32Array(MOST_KEYS);
  readonly #passedStarts = new Int32Array(MOST_KEYS);
  readonly #ofLength = memoize((length: number) => wordsOfLength(this.table, length));

  constructor(table: WordTable, kinds: number) {
    this.table = table;
    const ones = tileKeys().slice(0, kinds);
    const twos = [...ones].flatMap((first, i) => [...ones.subarray(i)].map((key) => first + key));
    this.#blankKeys = [
      Int32Array.of(0),
      ones,
      Int32Array.from(new Set(twos.map((key) => key | 0))),
    ];
  }

  /** Finds the words of a length that have the tiles of a key and some blanks, and a few more. */
  find(key: number, blanks: number, length: number): void {
    if (blanks > MOST_BLANKS_TRIED) {
      this.words = this.#ofLength(length);
      this.from = 0;
      this.to = this.words.length;
      return;
    }
    const memory = this.#memory;
    const shape = length << 2 | blanks;
    const at = (key + blanks & (1 << MEMORY_BITS) - 1) * FIELDS;
    if (memory[at + KEY] !== key || memory[at + SHAPE] !== shape) {
      if (this.#count > MOST_GATHERED) memory.fill(this.#count = 0);
      memory[at + KEY] = key;
      memory[at + SHAPE] = shape;
      memory[at + FROM] = this.#count;
      if (this.sieve && blanks > 0) this.#gatherSieved(this.sieve, key, blanks, length, 0);
      else this.#gather(key, this.#blankKeys[blanks], length);
      memory[at + TO] = this.#count;
    }
    this.words = this.#gathered;
    this.from = memory[at + FROM];
    this.to = memory[at + TO];
  }

  /** The blanks stand for tiles in order, from `first`, and the sieve says what the last may be. */
  #gatherSieved(sieve: Sieve, base: number, blanks: number, length: number, first: number): void {
    const none = this.#blankKeys[0];
    const ones = this.#blankKeys[1];
    if (blanks > 1) {
      for (let tile = first; tile < ones.length; tile++) {
        this.#gatherSieved(sieve, base + ones[tile] | 0, blanks - 1, length, tile);
      }
      return;
    }
    for (let set = sieve.completions(base, length) & -1 << first; set !== 0; set &= set - 1) {
      this.#gather(base + ones[lowestBit(set)] | 0, none, length);
    }
  }

  /** Adds the words whose key is `base` plus one of some keys. By chance, a few have other tiles. */
  #gather(base: number, keys: Int32Array, length: number): void {
    const { filter, records, starts } = this.table;
    const firstBucket = this.table.firstBucket[length];
    const shift = this.table.shifts[length];
    const size = recordSize(length);
    const passed = this.#passed;
    const firsts = this.#passedStarts;
    // Two short loops with no branch in them let the processor wait for many loads at once.
    let count = 0;
    for (let i = 0; i < keys.length; i++) {
      const key = passed[count] = base + keys[i] | 0;
      count += isZero(filterBits(key) & ~filter[firstBucket + (key >>> shift) >> 2]);
    }
    for (let i = 0; i < count; i++) firsts[i] = starts[firstBucket + (passed[i] >>> shift) | 0];
    for (let i = 0; i < count; i++) {
      const key = passed[i];
      const end = starts[firstBucket + (key >>> shift) + 1 | 0];
      for (let record = firsts[i]; record < end; record += size) {
        if (records[record] !== key) continue;
        if (this.#count === this.#gathered.length) {
          this.#gathered = withRoom(this.#gathered, this.#count + 1);
        }
        this.#gathered[this.#count++] = wordAt(record);
      }
    }
  }
}
