import { withRoom } from "../../../base/bytes.ts";
import { memoize } from "../../../base/caching.ts";
import { BLANK } from "../notation.ts";
import type { Hand } from "./hand.ts";
import {
  filterBits,
  recordSize,
  tileKeys,
  wordAt,
  wordsOfLength,
  type WordTable,
} from "./word_table.ts";

/** Trying each letter for more blanks than this is slower than trying each word. */
const MOST_BLANKS_TRIED = 2;
/** Enough for all that two blanks may stand for. */
const MOST_KEYS = BLANK * BLANK / 2;
/** The fields of a cached list: its turn, the key and shape of its span, and its range. */
const TURN = 0;
const KEY = 1;
const SHAPE = 2;
const FROM = 3;
const TO = 4;
const FIELDS = 5;
const MEMORY_BITS = 10;

/** Finds the words that some of a rack's tiles make with some of the board's, in any order. */
export class Anagrams {
  /** The last answer is `words[from]` up to `words[to]`. */
  words: Int32Array = new Int32Array(0);
  from = 0;
  to = 0;
  readonly #hand: Hand;
  readonly #table: WordTable;
  /** The keys of all that one blank may stand for, and of all that two may. */
  readonly #blankKeys: Int32Array[];
  /** A cache of lists, since many spans have the same tiles or none. A collision overwrites. */
  readonly #memory = new Int32Array(FIELDS << MEMORY_BITS);
  #turn = 0;
  /** This turn's lists, end to end. */
  #gathered = new Int32Array(1024);
  #count = 0;
  /** A bit for each word in the list being made, since blanks reach a word in several ways. */
  readonly #seen: Int32Array;
  /** The keys of one look-up that the filter let through, and where their buckets start. */
  readonly #passed = new Int32Array(MOST_KEYS);
  readonly #passedStarts = new Int32Array(MOST_KEYS);
  readonly #ofLength = memoize((length: number) => wordsOfLength(this.#table, length));

  constructor(hand: Hand, table: WordTable) {
    this.#hand = hand;
    this.#table = table;
    this.#seen = new Int32Array((table.letters.length >> 8) + 1);
    const ones = tileKeys().slice(0, hand.points.length);
    const twos = [...ones].flatMap((first, i) => [...ones.subarray(i)].map((key) => first + key));
    this.#blankKeys = [ones, Int32Array.from(twos)];
  }

  /** Starts on a new rack. */
  reset(): void {
    this.#count = 0;
    this.#turn++;
  }

  /** Finds the words for a span with `gaps` to fill, whose tiles have this key. */
  find(key: number, gaps: number, length: number): void {
    if (Math.min(gaps, this.#hand.blanks) > MOST_BLANKS_TRIED) {
      this.words = this.#ofLength(length);
      this.from = 0;
      this.to = this.words.length;
      return;
    }
    const memory = this.#memory;
    const shape = length << 8 | gaps;
    const at = (key + gaps & (1 << MEMORY_BITS) - 1) * FIELDS;
    if (
      memory[at + TURN] !== this.#turn || memory[at + KEY] !== key || memory[at + SHAPE] !== shape
    ) {
      memory[at + TURN] = this.#turn;
      memory[at + KEY] = key;
      memory[at + SHAPE] = shape;
      memory[at + FROM] = this.#count;
      this.#gather(key, gaps, length);
      memory[at + TO] = this.#count;
    }
    this.words = this.#gathered;
    this.from = memory[at + FROM];
    this.to = memory[at + TO];
  }

  /** Adds a list to `#gathered`: the words of each part of the rack, with each choice of blanks. */
  #gather(boardKey: number, gaps: number, length: number): void {
    const { partKeys, sizeStarts } = this.#hand;
    const first = this.#count;
    this.#lookUp(length, boardKey, partKeys, sizeStarts[gaps], sizeStarts[gaps + 1]);
    for (let blanks = Math.min(gaps, this.#hand.blanks); blanks > 0; blanks--) {
      const keys = this.#blankKeys[blanks - 1];
      for (let part = sizeStarts[gaps - blanks]; part < sizeStarts[gaps - blanks + 1]; part++) {
        this.#lookUp(length, boardKey + partKeys[part] | 0, keys, 0, keys.length);
      }
    }
    for (let i = first; i < this.#count; i++) this.#seen[this.#gathered[i] >> 8] = 0;
  }

  /** Adds the words whose key is `base` plus one of some keys. By chance, a few have other tiles. */
  #lookUp(length: number, base: number, keys: Int32Array, from: number, to: number): void {
    const { filter, records, starts } = this.#table;
    const firstBucket = this.#table.firstBucket[length];
    const shift = this.#table.shifts[length];
    const size = recordSize(length);
    const passed = this.#passed;
    const firsts = this.#passedStarts;
    const seen = this.#seen;
    // Two short loops with no branch in them let the processor wait for many loads at once.
    let count = 0;
    for (let i = from; i < to; i++) {
      const key = passed[count] = base + keys[i] | 0;
      count += Math.clz32(filterBits(key) & ~filter[firstBucket + (key >>> shift) >> 2]) >> 5;
    }
    for (let i = 0; i < count; i++) firsts[i] = starts[firstBucket + (passed[i] >>> shift) | 0];
    for (let i = 0; i < count; i++) {
      const key = passed[i];
      const end = starts[firstBucket + (key >>> shift) + 1 | 0];
      for (let record = firsts[i]; record < end; record += size) {
        if (records[record] !== key) continue;
        const word = wordAt(record);
        if (seen[word >> 8] & 1 << (word >> 3)) break;
        seen[word >> 8] |= 1 << (word >> 3);
        if (this.#count === this.#gathered.length) {
          this.#gathered = withRoom(this.#gathered, this.#count + 1);
        }
        this.#gathered[this.#count++] = word;
      }
    }
  }
}
