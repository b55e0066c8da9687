/**
 * Makes free-form crosswords, by simulated annealing with ruin and recreate.
 *
 * An *arrangement* gives each word a *spot*: its first cell, and across or down. The `Lattice` is
 * the grid being worked on. In each round the `Weaver` lifts the words in a small patch, drops any
 * that are cut off, and puts back all that it can, each where it crosses most. It keeps the result
 * by the Metropolis rule, scoring crossings and the weight of placed words. A word gains weight
 * while it is out, so awkward ones win in the end. The `Arranger` weaves in ever smaller grids.
 *
 * After every round the placed words are in one piece, and touch only where they cross. Work is
 * counted in steps, never in time, so a seed always gives the same puzzle.
 *
 *     C A T    Say WET first runs down to the T of CAT, which makes the grid 3 x 5. Cropped to
 *     O . .    3 x 3 it sticks out, so it is lifted, and then put back where it now can cross:
 *     W E T    at the W of COW.
 *
 * @module
 */
import { refusal } from "../../../base/errors.ts";
import { MAX_CROSSWORD_WORDS } from "../../../base/limits.ts";
import type { ProgressOptions } from "../../../base/progress.ts";
import { freshSeed } from "../../../base/random.ts";
import { oneLine, quoteSome } from "../../../text/display.ts";
import type { LanguageOptions } from "../../../text/languages.ts";
import { lettersOf } from "../../../text/letters.ts";
import { Direction } from "../../direction.ts";
import { readsLeftward } from "../../grid_letters.ts";
import { cellsOf, type Grid, type Placement, type Size } from "../../letter_puzzle.ts";
import { checkLevel, type PuzzleLevel } from "../../level.ts";
import { attemptsOf, sizeOption } from "../../make/settings.ts";
import { noFit } from "../../make/no_fit.ts";
import {
  checkWordCount,
  type ListedWord,
  type PuzzleWord,
  puzzleWords,
} from "../../make/puzzle_words.ts";
import { type Arrangement, DOWN, isWhole, isWithin, spellingsOf } from "./arrangement.ts";
import { Arranger, CARE } from "./arranger.ts";
import { faultOf } from "./checker.ts";
import { Crossword } from "../crossword.ts";
import { asFillIn } from "../solve/givens.ts";
import { outcastsOf, unjoined } from "./joining.ts";

/** How to make a crossword. */
export interface CrosswordOptions extends LanguageOptions {
  /** The heading. */
  title?: string;
  /** The most that the grid may measure, or the tightest square that can be found. Default: compact. */
  size?: number | Size | "min";
  /** Makes a fill-in even if every word has a clue. */
  fillIn?: boolean;
  /**
   * `medium` gives first letters, and `easy` a word bank too. In a fill-in, `medium` gives the
   * longest word, and `easy` first letters too.
   */
  level?: PuzzleLevel;
  /** Leaves out words that will not join or have no room. They are in the puzzle's `missing`. */
  allowMissing?: boolean;
  /** How long the search for one size goes on. Default 100. */
  attempts?: number;
  /** Multiplies `attempts`. */
  effort?: number;
}

/**
 * Makes any number of crosswords from one list. In each, the words are in one piece, every run of
 * letters is one of them, and a fill-in has exactly one solution.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { CrosswordMaker } from "wordlink";
 *
 * const maker = new CrosswordMaker([{ word: "cat", clue: "It purrs" }, { word: "cow", clue: "It moos" }]);
 * const puzzle = maker.make("7");
 * assert.deepEqual(puzzle.words.map(({ number }) => number), [1, 1]);
 * assert.equal(puzzle.isFillIn, false);
 * ```
 */
export class CrosswordMaker {
  readonly #options: CrosswordOptions;
  readonly #words: PuzzleWord[];
  readonly #attempts: number;
  readonly #size?: Size;

  /**
   * Prepares the words once, for any number of seeds.
   *
   * @throws {WordlinkError} If there are no words, or an option is out of range.
   */
  constructor(words: Iterable<ListedWord>, options: CrosswordOptions = {}) {
    checkLevel(options.level);
    this.#options = options;
    this.#size = sizeOption(options.size);
    this.#attempts = attemptsOf(options);
    this.#words = puzzleWords(words, options.lang).words;
    if (this.#words.length === 0) throw refusal("no-words", "The list has no words to cross.");
    checkWordCount(this.#words.length, MAX_CROSSWORD_WORDS);
  }

  /**
   * The puzzle for a seed. If no size was given, it keeps within `largest` where the words allow.
   *
   * @throws {NoFitError} Naming the words that will not join, or a size that works.
   */
  make(
    seed: string = freshSeed(),
    { largest, onProgress }: { largest?: Size } & ProgressOptions = {},
  ): Crossword {
    const { allowMissing, size } = this.#options;
    const { outcasts, error } = outcastsOf(this.#words);
    let words = this.#words.filter((word) => !outcasts.includes(word));
    if (error && (!allowMissing || words.length === 0)) throw error;
    const arrange = (): Arranger =>
      new Arranger(spellingsOf(words), seed, { attempts: this.#attempts, onProgress });
    let arranger = arrange();
    while (!isWhole(arranger.arrangement)) {
      const left = leftOutOf(arranger.arrangement, words);
      if (!allowMissing || left.length === words.length) throw unjoined(left);
      words = words.filter((word) => !left.includes(word));
      arranger = arrange();
    }
    arranger.compact();
    if (this.#size) this.#fit(arranger, this.#size, words);
    else if (size === "min") arranger.approach({ width: 1, height: 1 }, CARE.thorough);
    else if (largest) arranger.approach(largest, CARE.firm);
    arranger.polish();
    onProgress?.(1, "checking");
    return this.#puzzleOf(arranger.arrangement, words, seed);
  }

  #fit(arranger: Arranger, size: Size, words: PuzzleWord[]): void {
    const reached = arranger.approach(size, arranger.couldFit(size) ? CARE.thorough : CARE.quick);
    if (isWithin(arranger.arrangement, size)) return;
    const { allowMissing } = this.#options;
    arranger.cramp(size, allowMissing ? CARE.firm : CARE.quick);
    const left = leftOutOf(arranger.arrangement, words).map(({ word }) => word);
    if (left.length === 0 || (allowMissing && left.length < words.length)) return;
    const said = `There is no room for ${quoteSome(left, 12)} in ${size.width} x ${size.height}.`;
    throw noFit(said, left, reached);
  }

  #puzzleOf({ size, spots }: Arrangement, words: PuzzleWord[], seed: string): Crossword {
    const { title, fillIn, level } = this.#options;
    const isMirrored = readsLeftward(words.map(({ letters }) => letters[0]));
    const across = isMirrored ? Direction.W : Direction.E;
    const placed = words.flatMap(({ word, text, clue }, i): Placement[] => {
      const spot = spots[i];
      if (!spot) return [];
      const column = isMirrored ? size.width - 1 - spot.column : spot.column;
      const direction = spot.axis === DOWN ? Direction.S : across;
      return [{ word, letters: text, row: spot.row, column, direction, ...(clue && { clue }) }];
    });
    const kept = new Set(placed.map(({ word }) => word));
    const missing = this.#words.map(({ word }) => word).filter((word) => !kept.has(word));
    const details = { title: title && oneLine(title), seed, fillIn, missing, level };
    const bare = new Crossword(gridOf(size, placed), placed, details);
    const puzzle = bare.isFillIn ? asFillIn(bare) : bare;
    const fault = faultOf(puzzle);
    if (fault) throw new Error(`A crossword was made wrongly: ${fault}`);
    return puzzle;
  }
}

function leftOutOf({ spots }: Arrangement, words: readonly PuzzleWord[]): PuzzleWord[] {
  return words.filter((_, i) => !spots[i]);
}

function gridOf({ width, height }: Size, words: readonly Placement[]): Grid {
  const grid = Array.from({ length: height }, () => new Array<string>(width).fill(""));
  for (const word of words) {
    const letters = lettersOf(word.letters);
    cellsOf(word).forEach(({ row, column }, i) => grid[row][column] = letters[i]);
  }
  return grid;
}

/**
 * Makes one crossword.
 *
 * @throws {NoFitError} Naming the words that will not join, or a size that works.
 */
export function makeCrossword(
  words: Iterable<ListedWord>,
  options: CrosswordOptions & { seed?: string } = {},
): Crossword {
  return new CrosswordMaker(words, options).make(options.seed);
}
