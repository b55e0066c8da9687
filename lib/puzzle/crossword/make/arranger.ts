import { Budget } from "../../../base/budget.ts";
import { MAX_GRID_SIDE } from "../../../base/limits.ts";
import { type OnProgress, type ProgressOptions, trying } from "../../../base/progress.ts";
import { Random } from "../../../base/random.ts";
import type { Size } from "../../letter_puzzle.ts";
import {
  cropped,
  isWhole,
  isWithin,
  type Layout,
  type Spelling,
  turnedToward,
} from "./arrangement.ts";
import { Weaver } from "./weaver.ts";

/** How hard to try for one size, in steps for each attempt and each word. */
export const CARE = { quick: 600, firm: 4_000, thorough: 75_000 };
/** A short list gets the steps of one of this many words. */
const FEWEST_COUNTED = 20;
/** A long list gets no more steps than this for each attempt, or a large grid would take minutes. */
const MOST_STEPS = 2_000_000;
/** Words join easily in a grid with this many cells for each of their letters. */
const ROOMY = 2.6;
/** A grid may be this much flatter than a square, when one long word sets its width. */
const FLATTEST = 0.6;

const square = (side: number): Size => ({ width: side, height: side });

/** Finds ever tighter layouts for one seed, each from the one before. */
export class Arranger {
  /** The tightest so far. */
  layout: Layout;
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
    this.layout = cropped(words, words.map(() => undefined));
    const side = Math.max(this.#longest + 2, Math.ceil(Math.sqrt(this.#letters * ROOMY)));
    for (const [scale, care] of [[1, CARE.quick], [2, CARE.firm], [6, CARE.firm]]) {
      this.layout = this.#woven(square(Math.min(MAX_GRID_SIDE, side * scale)), care);
      if (isWhole(this.layout)) break;
    }
  }

  /** Shrinks the grid for as long as that is quick. */
  compact(): void {
    const side = (): number => Math.max(this.layout.size.width, this.layout.size.height);
    while (this.#shrinkTo(square(side() - 1), CARE.quick));
    for (;;) {
      this.layout = turnedToward(this.layout, { width: 2, height: 1 });
      const { width, height } = this.layout.size;
      if (height - 1 < width * FLATTEST) break;
      if (!this.#shrinkTo({ width, height: height - 1 }, CARE.quick)) break;
    }
  }

  /**
   * Shrinks the grid toward a size, a side at a time, and returns the nearest size that it reached.
   * A run with that size as its goal takes the same steps, so it is sure to get there.
   */
  approach(goal: Size, care: number): Size {
    const { width, height } = this.layout.size;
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
    this.layout = this.#woven(size, care);
  }

  /** Looks for more crossings, in no more room. */
  polish(): void {
    const weaver = new Weaver(this.#words, this.layout.size, this.layout.arrangement, this.#random);
    weaver.improve(this.#budget(this.layout.size, CARE.quick));
    this.layout = cropped(this.#words, weaver.best.arrangement);
  }

  #shrinkTo(size: Size, care: number): boolean {
    if (!this.couldFit(size)) return false;
    const layout = this.#woven(size, care);
    if (isWhole(layout)) this.layout = layout;
    return isWhole(layout);
  }

  #woven(size: Size, care: number): Layout {
    const start = turnedToward(this.layout, size);
    if (isWhole(start) && isWithin(start, size)) return start;
    const weaver = new Weaver(this.#words, size, start.arrangement, this.#random);
    weaver.complete(this.#budget(size, care));
    return cropped(this.#words, weaver.best.arrangement);
  }

  #budget(size: Size, care: number): Budget {
    const steps = Math.min(MOST_STEPS, care * Math.max(FEWEST_COUNTED, this.#words.length));
    return Budget.unlimited().watched(this.#attempts * steps, trying(size, this.#onProgress));
  }
}
