import { Budget } from "../../../base/budget.ts";
import { MAX_GRID_SIDE } from "../../../base/limits.ts";
import { type OnProgress, type ProgressOptions, trying } from "../../../base/progress.ts";
import { Random } from "../../../base/random.ts";
import type { Size } from "../../letter_puzzle.ts";
import {
  type Arrangement,
  cropped,
  isWhole,
  isWithin,
  type Spelling,
  turnedToward,
} from "./arrangement.ts";
import { Weaver } from "./weaver.ts";

/** How hard to try for one size, in steps for each attempt and each word. */
export const CARE = { quick: 600, firm: 4_000, thorough: 75_000 };
/** A shorter list gets as many steps as if it had this many words. */
const FEWEST_COUNTED = 20;
/** A long list gets no more steps than this for each attempt, or a large grid would take minutes. */
const MOST_STEPS = 2_000_000;
/** Words join easily in a grid with this many cells for each of their letters. */
const ROOMY = 2.6;
/** A grid may be this much flatter than a square, when one long word sets its width. */
const FLATTEST = 0.6;

const square = (side: number): Size => ({ width: side, height: side });

/** Finds ever tighter arrangements for one seed, each from the one before. */
export class Arranger {
  /** The tightest so far. */
  arrangement: Arrangement;
  readonly #words: readonly Spelling[];
  readonly #random: Random;
  readonly #attempts: number;
  readonly #onProgress: OnProgress;
  readonly #longest: number;
  readonly #letters: number;

  /** Joins as many of the words as it can, in a grid of any size. */
  constructor(
    words: readonly Spelling[],
    seed: string,
    { attempts, onProgress }: { attempts: number } & ProgressOptions,
  ) {
    this.#onProgress = onProgress;
    this.#words = words;
    this.#random = new Random(seed);
    this.#attempts = attempts;
    this.#longest = Math.max(...words.map(({ length }) => length));
    this.#letters = words.reduce((sum, { length }) => sum + length, 0);
    this.arrangement = cropped(words, words.map(() => undefined));
    const side = Math.max(this.#longest + 2, Math.ceil(Math.sqrt(this.#letters * ROOMY)));
    for (const [scale, care] of [[1, CARE.quick], [2, CARE.firm], [6, CARE.firm]]) {
      this.arrangement = this.#woven(square(Math.min(MAX_GRID_SIDE, side * scale)), care);
      if (isWhole(this.arrangement)) break;
    }
  }

  /** Shrinks the grid for as long as that is quick. */
  compact(): void {
    const side = (): number => Math.max(this.arrangement.size.width, this.arrangement.size.height);
    while (this.#shrinkTo(square(side() - 1), CARE.quick));
    for (;;) {
      this.arrangement = turnedToward(this.arrangement, { width: 2, height: 1 });
      const { width, height } = this.arrangement.size;
      if (height - 1 < width * FLATTEST) break;
      if (!this.#shrinkTo({ width, height: height - 1 }, CARE.quick)) break;
    }
  }

  /**
   * Shrinks the grid toward a size, a side at a time, and returns the nearest size that it reached.
   * Another search with that size as its goal takes the same steps, so it is sure to get there.
   */
  approach(goal: Size, care: number): Size {
    const { width, height } = this.arrangement.size;
    const sizeAt = (side: number): Size => (
      { width: Math.max(goal.width, side), height: Math.max(goal.height, side) }
    );
    let side = Math.max(width, height);
    const least = Math.min(goal.width, goal.height);
    while (side > least && this.#shrinkTo(sizeAt(side - 1), care)) side--;
    return sizeAt(side);
  }

  /** False if no search could fit every word in. */
  couldFit({ width, height }: Size): boolean {
    // A cell serves two words at most.
    return this.#longest <= Math.max(width, height) && this.#letters <= 2 * width * height;
  }

  /** As many of the words as fit in a size that is too small for all. */
  cramp(size: Size, care: number): void {
    this.arrangement = this.#woven(size, care);
  }

  /** Looks for more crossings, in no more room. */
  polish(): void {
    const weaver = new Weaver(
      this.#words,
      this.arrangement.size,
      this.arrangement.spots,
      this.#random,
    );
    weaver.improve(this.#budget(this.arrangement.size, CARE.quick));
    this.arrangement = cropped(this.#words, weaver.best.spots);
  }

  #shrinkTo(size: Size, care: number): boolean {
    if (!this.couldFit(size)) return false;
    const arrangement = this.#woven(size, care);
    if (isWhole(arrangement)) this.arrangement = arrangement;
    return isWhole(arrangement);
  }

  #woven(size: Size, care: number): Arrangement {
    const start = turnedToward(this.arrangement, size);
    if (isWhole(start) && isWithin(start, size)) return start;
    const weaver = new Weaver(this.#words, size, start.spots, this.#random);
    weaver.complete(this.#budget(size, care));
    return cropped(this.#words, weaver.best.spots);
  }

  #budget(size: Size, care: number): Budget {
    const steps = Math.min(MOST_STEPS, care * Math.max(FEWEST_COUNTED, this.#words.length));
    return Budget.unlimited().watched(this.#attempts * steps, trying(size, this.#onProgress));
  }
}
