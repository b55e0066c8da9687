import { MAX_BOARD_RACK } from "../../../base/limits.ts";
import type { TileSet } from "../../tiles/tile_set.ts";
import { BLANK } from "../notation.ts";
import type { Sieve } from "./sieve.ts";
import { ANY_TILE } from "./strip.ts";
import { mayHave, tileKeys, type WordTable } from "./word_table.ts";

export const MOST_PARTS = 1 << MAX_BOARD_RACK;
/** Values are counted in whole tenths of a point, so that ties are exact. */
export const TENTHS = 10;
/** Below any value. */
export const HOPELESS = -(1 << 29);
/** Ceilings are kept for word multipliers up to this. */
const MOST_TIMES = 3;

/** Fills in a hand's `worths`. */
export type Appraiser = (hand: Hand) => void;

/** Some parts of a hand, by size. */
export class PartList {
  /** Those of `n` tiles lie from `n * MOST_PARTS` up to `ends[n]`. */
  readonly parts: Int16Array = new Int16Array((MAX_BOARD_RACK + 1) * MOST_PARTS);
  readonly ends: Int32Array = new Int32Array(MAX_BOARD_RACK + 1);
  /** For each size and multiplier, the most that a part's points and its leave come to. */
  readonly #ceilings = new Int32Array((MAX_BOARD_RACK + 1) * (MOST_TIMES + 1));

  clear(): void {
    for (let size = 0; size <= MAX_BOARD_RACK; size++) this.ends[size] = size * MOST_PARTS;
    this.#ceilings.fill(HOPELESS);
  }

  add(part: number, size: number, tenths: number, worth: number): void {
    const ceilings = this.#ceilings;
    const row = size * (MOST_TIMES + 1);
    this.parts[this.ends[size]++] = part;
    ceilings[row] = Math.max(ceilings[row], tenths);
    for (let times = 1; times <= MOST_TIMES; times++) {
      ceilings[row + times] = Math.max(ceilings[row + times], tenths * times + worth);
    }
  }

  /** No part of a size has more, in its points so many times over and the worth of its leave. */
  ceiling(size: number, times: number): number {
    const ceilings = this.#ceilings;
    const row = size * (MOST_TIMES + 1);
    if (times <= MOST_TIMES) return ceilings[row + times];
    return ceilings[row + MOST_TIMES] + ceilings[row] * (times - MOST_TIMES);
  }
}

/**
 * A rack, and each different part (subset) of it. A part's number is the sum of its tiles' `strides`,
 * so the rest of the rack is part `parts - 1 - part`.
 */
export class Hand {
  size = 0;
  parts = 1;
  /** Its different codes, in order, so that a blank is last. */
  readonly kinds: Int32Array = new Int32Array(MAX_BOARD_RACK);
  kindCount = 0;
  /** By code. */
  readonly counts: Int32Array = new Int32Array(BLANK + 1);
  readonly strides: Int32Array = new Int32Array(BLANK + 1);
  readonly values: Int32Array = new Int32Array(BLANK + 1);
  /** By part. A blank adds nothing to a key, and makes the set that of every tile. */
  readonly keys: Int32Array = new Int32Array(MOST_PARTS);
  readonly sets: Int32Array = new Int32Array(MOST_PARTS);
  readonly sizes: Uint8Array = new Uint8Array(MOST_PARTS);
  readonly blanks: Uint8Array = new Uint8Array(MOST_PARTS);
  /** By part, in tenths: its points, those of its best tile, and the worth of what it leaves. */
  readonly tenths: Int32Array = new Int32Array(MOST_PARTS);
  readonly highest: Int32Array = new Int32Array(MOST_PARTS);
  readonly worths: Int32Array = new Int32Array(MOST_PARTS);
  /** By part, and for all the parts of each size: a set with every tile that would make a word of it. */
  readonly completions: Int32Array = new Int32Array(MOST_PARTS);
  readonly completionsBySize: Int32Array = new Int32Array(MAX_BOARD_RACK + 1);
  sieve?: Sieve;
  readonly everyPart: PartList = new PartList();
  /** Those that may spell a word with no tile of the board. */
  readonly wordParts: PartList = new PartList();
  readonly #words: WordTable;
  readonly #tileKeys = tileKeys();

  constructor(tiles: TileSet, words: WordTable) {
    this.values.set(tiles.map(({ value }) => value));
    this.#words = words;
  }

  take(rack: readonly number[], appraise?: Appraiser): void {
    this.#count(rack);
    this.#listParts();
    this.#complete();
    if (appraise) appraise(this);
    else this.worths.fill(0, 0, this.parts);
    const { everyPart, wordParts, keys, sizes, blanks, tenths, worths } = this;
    everyPart.clear();
    wordParts.clear();
    for (let part = 1; part < this.parts; part++) {
      const size = sizes[part];
      everyPart.add(part, size, tenths[part], worths[part]);
      if (blanks[part] > 0 || mayHave(this.#words, keys[part], size)) {
        wordParts.add(part, size, tenths[part], worths[part]);
      }
    }
  }

  /** The tiles of a part, in order. */
  tilesOf(part: number): number[] {
    const tiles: number[] = [];
    for (let i = 0; i < this.kindCount; i++) {
      const code = this.kinds[i];
      const choices = this.counts[code] + 1;
      for (let copies = part % choices; copies > 0; copies--) tiles.push(code);
      part = part / choices | 0;
    }
    return tiles;
  }

  /** In tenths, the points of its best tile in a set, or -1 if it has none there. */
  bestAmong(set: number): number {
    const { kinds, values } = this;
    let best = -1;
    for (let i = 0; i < this.kindCount; i++) {
      const code = kinds[i];
      const isIn = (code === BLANK ? set : set & 1 << code) !== 0;
      if (isIn) best = Math.max(best, values[code] * TENTHS);
    }
    return best;
  }

  #count(rack: readonly number[]): void {
    const { counts, kinds } = this;
    while (this.kindCount > 0) counts[kinds[--this.kindCount]] = 0;
    for (let i = 0; i < rack.length; i++) {
      const code = rack[i];
      if (counts[code]++ > 0) continue;
      let at = this.kindCount++;
      for (; at > 0 && kinds[at - 1] > code; at--) kinds[at] = kinds[at - 1];
      kinds[at] = code;
    }
    this.size = rack.length;
  }

  #complete(): void {
    const { sieve, keys, sizes, blanks, completions, completionsBySize } = this;
    completionsBySize.fill(0);
    for (let part = 1; part < this.parts; part++) {
      const size = sizes[part];
      const set = sieve && blanks[part] === 0 ? sieve.completions(keys[part], size + 1) : ANY_TILE;
      completionsBySize[size] |= completions[part] = set;
    }
  }

  #listParts(): void {
    const { keys, sets, sizes, blanks, tenths, highest } = this;
    let count = 1;
    for (let i = 0; i < this.kindCount; i++) {
      const code = this.kinds[i];
      const stride = this.strides[code] = count;
      const isBlank = code === BLANK;
      const key = isBlank ? 0 : this.#tileKeys[code];
      const set = isBlank ? ANY_TILE : 1 << code;
      const value = this.values[code] * TENTHS;
      count *= this.counts[code] + 1;
      for (let part = stride, less = 0; part < count; part++, less++) {
        keys[part] = keys[less] + key;
        sets[part] = sets[less] | set;
        sizes[part] = sizes[less] + 1;
        blanks[part] = isBlank ? blanks[less] + 1 : 0;
        tenths[part] = tenths[less] + value;
        highest[part] = Math.max(highest[less], value);
      }
    }
    this.parts = count;
  }
}
