import { MAX_BOARD_RACK } from "../../../base/limits.ts";
import { FULL_RACK } from "../rules.ts";
import { type Hand, TENTHS } from "./hand.ts";
import { GAP, NO_FIT, type Strip, UNCROSSED, WALL } from "./strip.ts";
import { tileKeys } from "./word_table.ts";

export const NO_SPAN = -1;
/** A shelf is a bucket of spans whose bounds are within 1.6 points. */
const SHELF_BITS = 4;
const LOWEST = -32;
const HIGHEST = 127;
export const SHELVES = HIGHEST - LOWEST + 1;

/** The shelf for a value in tenths. Those at the ends hold all that lies beyond. */
export function shelfOf(value: number): number {
  if (value >= HIGHEST << SHELF_BITS) return SHELVES - 1;
  return value <= LOWEST << SHELF_BITS ? 0 : (value >> SHELF_BITS) - LOWEST;
}

/**
 * Every stretch of a strip that a word could fill, with a bound on the value of any move there.
 * They are shelved by that bound, so the search can take the most hopeful first and stop early.
 */
export class Spans {
  readonly starts: Int32Array;
  readonly lengths: Int32Array;
  /** The number of its gaps, and the key of the tiles that it has. */
  readonly gaps: Int32Array;
  readonly keys: Int32Array;
  readonly bounds: Float64Array;
  readonly firstOnShelf = new Int32Array(SHELVES);
  readonly nextOnShelf: Int32Array;
  readonly #strip: Strip;
  readonly #hand: Hand;
  readonly #bonus: number;
  readonly #tileKeys = tileKeys();
  #count = 0;

  constructor(strip: Strip, hand: Hand, bonus: number) {
    const most = strip.length * MAX_BOARD_RACK;
    this.starts = new Int32Array(most);
    this.lengths = new Int32Array(most);
    this.gaps = new Int32Array(most);
    this.keys = new Int32Array(most);
    this.bounds = new Float64Array(most);
    this.nextOnShelf = new Int32Array(most);
    this.#strip = strip;
    this.#hand = hand;
    this.#bonus = bonus;
  }

  /** Lists those that start before `end`. On an empty board they must cover `centre`, else -1. */
  list(end: number, centre: number): void {
    const { tiles, crossPoints, squareAt } = this.#strip;
    const { size } = this.#hand;
    this.firstOnShelf.fill(NO_SPAN);
    this.#count = 0;
    /** The nearest place, from here on, at which a word would join the board. */
    let anchor = -1;
    for (let at = end - 1; at > 0; at--) {
      if (tiles[at] === WALL) anchor = -1;
      else if (tiles[at] < GAP || crossPoints[at] !== UNCROSSED || squareAt[at] === centre) {
        anchor = at;
      }
      if (anchor < 0 || tiles[at - 1] < GAP) continue;
      if (anchor - at + (tiles[anchor] === GAP ? 1 : 0) <= size) this.#listFrom(at, anchor);
    }
  }

  #listFrom(start: number, anchor: number): void {
    const { tiles, points, crossPoints, bestFit, letterTimes, wordTimes, firstDown } = this.#strip;
    const { size, topPoints, topWorths } = this.#hand;
    const tileKey = this.#tileKeys;
    let key = 0;
    let gaps = 0;
    let times = 1;
    // The most that the gaps could hold, and that the board's tiles and letter premiums add.
    let fitted = 0;
    let added = 0;
    let crossed = 0;
    let isCrossed = false;
    for (let at = start; tiles[at] !== WALL; at++) {
      if (tiles[at] !== GAP) {
        key = key + tileKey[tiles[at]] | 0;
        added += points[at];
      } else {
        const best = bestFit[at];
        if (best === NO_FIT || gaps++ === size) return;
        times *= wordTimes[at];
        fitted += best;
        added += best * (letterTimes[at] - 1);
        if (crossPoints[at] !== UNCROSSED) {
          crossed += (crossPoints[at] + best * letterTimes[at]) * wordTimes[at];
          isCrossed = true;
        }
      }
      if (at < anchor || at === start || gaps === 0 || tiles[at + 1] < GAP) continue;
      // One tile that makes a word each way is listed as a move across.
      if (gaps === 1 && isCrossed && start >= firstDown) continue;
      const score = (Math.min(fitted, topPoints[gaps]) + added) * times + crossed +
        (gaps >= FULL_RACK ? this.#bonus : 0);
      const span = this.#count++;
      const shelf = shelfOf(this.bounds[span] = score * TENTHS + topWorths[gaps]);
      this.starts[span] = start;
      this.lengths[span] = at + 1 - start;
      this.gaps[span] = gaps;
      this.keys[span] = key;
      this.nextOnShelf[span] = this.firstOnShelf[shelf];
      this.firstOnShelf[shelf] = span;
    }
  }
}
