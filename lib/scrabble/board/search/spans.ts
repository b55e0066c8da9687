import { MAX_BOARD_RACK } from "../../../base/limits.ts";
import { FULL_RACK } from "../rules.ts";
import { type Hand, TENTHS } from "./hand.ts";
import { ANY_TILE, GAP, type Strip, UNCROSSED, WALL } from "./strip.ts";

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
  readonly starts: Int16Array;
  readonly lengths: Uint8Array;
  readonly bounds: Float64Array;
  readonly firstOnShelf = new Int32Array(SHELVES);
  readonly nextOnShelf: Int32Array;
  /** For a gap, in tenths, the most points of a tile on the rack that may lie in it, or -1. */
  readonly bestFit: Int32Array;
  readonly #strip: Strip;
  readonly #hand: Hand;
  readonly #bonus: number;
  #count = 0;

  constructor(strip: Strip, hand: Hand, bonus: number) {
    const most = strip.length * MAX_BOARD_RACK;
    this.starts = new Int16Array(most);
    this.lengths = new Uint8Array(most);
    this.bounds = new Float64Array(most);
    this.nextOnShelf = new Int32Array(most);
    this.bestFit = new Int32Array(strip.length);
    this.#strip = strip;
    this.#hand = hand;
    this.#bonus = bonus * TENTHS;
  }

  /** Lists those in some lines that may reach `least`. On an empty board they must cover `centre`, else -1. */
  list(lines: readonly number[], centre: number, least: number): void {
    this.firstOnShelf.fill(NO_SPAN);
    this.#count = 0;
    for (let i = 0; i < lines.length; i++) this.#listLine(lines[i], centre, least);
  }

  #listLine(end: number, centre: number, least: number): void {
    const { codes, points, fits, extensions, squareAt } = this.#strip;
    const { bestFit } = this;
    const hand = this.#hand;
    const highest = hand.highest[hand.parts - 1];
    /** The nearest place, from here on, at which a word would join the board. */
    let anchor = -1;
    for (let at = end - 1; codes[at] !== WALL; at--) {
      if (codes[at] > GAP) anchor = at;
      else {
        const set = fits[at] & extensions[at];
        bestFit[at] = set === ANY_TILE ? highest : hand.bestAmong(set);
        if (bestFit[at] < 0) anchor = -1;
        else if (points[at] !== UNCROSSED || squareAt[at] === centre) anchor = at;
      }
      if (anchor < 0 || codes[at - 1] > GAP) continue;
      if (anchor - at + (codes[anchor] === GAP ? 1 : 0) <= hand.size) {
        this.#listFrom(at, anchor, least);
      }
    }
  }

  #listFrom(start: number, anchor: number, least: number): void {
    const { codes, points, fits, letterTimes, wordTimes, firstDown } = this.#strip;
    const { size, everyPart, wordParts, completionsBySize } = this.#hand;
    const { bestFit, firstOnShelf } = this;
    let parts = wordParts;
    let through = ANY_TILE;
    let gaps = 0;
    let times = 1;
    // In tenths, the most that the board's tiles and letter premiums add, and that cross-words score.
    let added = 0;
    let crossed = 0;
    let isCrossed = false;
    for (let at = start; codes[at] !== WALL; at++) {
      if (codes[at] !== GAP) {
        through = parts === wordParts ? fits[at] : ANY_TILE;
        parts = everyPart;
        added += points[at] * TENTHS;
      } else {
        const best = bestFit[at];
        if (best < 0 || gaps++ === size) return;
        times *= wordTimes[at];
        added += best * (letterTimes[at] - 1);
        if (points[at] !== UNCROSSED) {
          crossed += (points[at] * TENTHS + best * letterTimes[at]) * wordTimes[at];
          isCrossed = true;
        }
      }
      if (at < anchor || at === start || gaps === 0 || codes[at + 1] > GAP) continue;
      if (through !== ANY_TILE && (completionsBySize[gaps] & through) === 0) continue;
      // One tile that makes a word each way is listed as a move across.
      if (gaps === 1 && isCrossed && start >= firstDown) continue;
      const bound = parts.ceiling(gaps, times) + added * times + crossed +
        (gaps >= FULL_RACK ? this.#bonus : 0);
      if (bound < least) continue;
      const span = this.#count++;
      const shelf = shelfOf(this.bounds[span] = bound);
      this.starts[span] = start;
      this.lengths[span] = at + 1 - start;
      this.nextOnShelf[span] = firstOnShelf[shelf];
      firstOnShelf[shelf] = span;
    }
  }
}
