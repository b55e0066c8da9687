import { MAX_BOARD_SIDE } from "../../../base/limits.ts";
import { letterOf } from "../notation.ts";
import { recordSize, tileKeys, wordAt, type WordTable } from "./word_table.ts";

/** Of a longer run, only so many tiles at each end count. */
const LONGEST_RUN = 5;
const SHORTEST_RUN = 2;
const MOST_RUN_BITS = 21;
const MIXER = 0x9e3779b1;
/** For each bucket of the word table, 2 to this power sets of completions. */
const COMPLETION_BITS = 3;

const withTile = (hash: number, tile: number): number => Math.imul(hash + tile + 1, MIXER);

/**
 * Sets of tiles that rule out most spans and parts before any word is looked up. Entries that
 * collide are joined, so a set may have too many tiles but never too few. It takes as long to make
 * as several hundred searches, so only a generator that is kept busy makes one.
 */
export class Sieve {
  readonly #words: WordTable;
  /** By the hash of a run: the tiles that come just before it in some word, then those just after. */
  readonly #neighbours: Int32Array;
  readonly #runShift: number;
  /** By the key of all but one tile of a word, in the word table's order: that tile. */
  readonly #completions: Int32Array;

  constructor(words: WordTable) {
    const buckets = words.starts.length - 1;
    this.#words = words;
    this.#runShift = Math.max(32 - MOST_RUN_BITS, Math.clz32(buckets));
    this.#neighbours = new Int32Array(2 << 32 - this.#runShift);
    this.#completions = new Int32Array(buckets << COMPLETION_BITS);
    for (let length = 1; length <= MAX_BOARD_SIDE; length++) this.#addWords(length);
  }

  /** The tiles that may make a word of a length, with those of a key. */
  completions(key: number, length: number): number {
    return this.#completions[this.#slotOf(key, length)];
  }

  /** The tiles that a word may have in a gap, between the runs on either side of it in a line. */
  between(codes: Int32Array, gap: number): number {
    let [start, end] = [gap, gap + 1];
    while (codes[start - 1] >= 0 && gap - start < LONGEST_RUN) start--;
    while (codes[end] >= 0 && end - gap <= LONGEST_RUN) end++;
    return this.#beside(codes, start, gap, 1) & this.#beside(codes, gap + 1, end, 0);
  }

  #beside(codes: Int32Array, start: number, end: number, side: number): number {
    if (end - start < SHORTEST_RUN) return -1;
    let hash = 0;
    for (let at = start; at < end; at++) hash = withTile(hash, letterOf(codes[at]));
    return this.#neighbours[(hash >>> this.#runShift << 1) + side];
  }

  #slotOf(key: number, length: number): number {
    const { firstBucket, shifts } = this.#words;
    return (firstBucket[length] << COMPLETION_BITS) + (key >>> shifts[length] - COMPLETION_BITS) |
      0;
  }

  #addWords(length: number): void {
    const { records, letters, starts, firstBucket } = this.#words;
    const keys = tileKeys();
    const completions = this.#completions;
    const neighbours = this.#neighbours;
    const shift = this.#runShift;
    const last = starts[firstBucket[length + 1]];
    for (let record = starts[firstBucket[length]]; record < last; record += recordSize(length)) {
      const first = wordAt(record) + 1;
      const end = first + letters[first - 1];
      for (let start = first; start < end; start++) {
        const tile = letters[start];
        completions[this.#slotOf(records[record] - keys[tile] | 0, length)] |= 1 << tile;
        const before = start > first ? 1 << letters[start - 1] : 0;
        let hash = withTile(0, tile);
        for (let at = start + 1; at < end && at < start + LONGEST_RUN; at++) {
          hash = withTile(hash, letters[at]);
          const slot = hash >>> shift << 1;
          neighbours[slot] |= before;
          if (at + 1 < end) neighbours[slot + 1] |= 1 << letters[at + 1];
        }
      }
    }
  }
}
