/**
 * Makes word searches by randomised placement and local repair.
 *
 * The *draft* is the grid being worked on, with letters as numbers. For one size, `GridBuilder`
 * scatters the words at random (`scatter.ts`), or if that keeps leaving some out, packs them by
 * simulated annealing (`packer.ts`). *Filler* goes in the other cells. Aho-Corasick automata then
 * scan every line (`checker.ts`) for *faults*: a second reading of a listed word, or a rude word.
 * A fault is mended by drawing one of its filler cells again or, if it has none, by moving a word.
 * If no size was given and one fails, the maker tries a larger.
 *
 * A finished grid has every word and no fault. Work is counted in steps, never in time, so the
 * same size and seed always give the same grid.
 *
 *     C A T    CAT is placed across, and the filler happens to spell it downward too. That fault
 *     A X O    has two filler cells, so the A is drawn again, and only the four lines through
 *     T E N    it are scanned anew.
 *
 * @module
 */
import { refusal } from "../../../base/errors.ts";
import { MAX_GRID_SIDE } from "../../../base/limits.ts";
import { type OnProgress, type ProgressOptions, trying } from "../../../base/progress.ts";
import { freshSeed, Random } from "../../../base/random.ts";
import { oneLine, quoteSome } from "../../../text/display.ts";
import type { Direction } from "../../direction.ts";
import { gridLetters, readsLeftward } from "../../grid_letters.ts";
import type { Size } from "../../letter_puzzle.ts";
import { attemptsOf } from "../../make/settings.ts";
import { noFit } from "../../make/no_fit.ts";
import {
  checkWordCount,
  type ListedWord,
  type PuzzleWord,
  puzzleWords,
} from "../../make/puzzle_words.ts";
import { Alphabet, fillerPool } from "./alphabet.ts";
import { Checker } from "./checker.ts";
import { DraftGrid, type Word } from "./draft_grid.ts";
import type { Filling } from "./filler.ts";
import { GridBuilder, type Setback } from "./grid_builder.ts";
import { directionsOf, fixedSize, type WordSearchOptions } from "../options.ts";
import { sizeOfSide, sizeWithin } from "./sizing.ts";
import { WordSearch } from "../word_search.ts";

const SMALLEST_COMFORTABLE_SIDE = 6;
const MOST_GROWTH_STEPS = 8;

/**
 * Makes any number of word searches from one list. In each, every word is placed, can be read in
 * exactly one place, and no offensive word appears.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { WordSearchMaker } from "wordlink";
 *
 * const maker = new WordSearchMaker(["cat", "ice cream"], { title: "Treats", size: 9 });
 * const puzzle = maker.make("7");
 * assert.equal(puzzle.words[1].letters, "ICECREAM");
 * assert.deepEqual(maker.make("7").grid, puzzle.grid);
 * ```
 */
export class WordSearchMaker {
  readonly #options: WordSearchOptions;
  readonly #words: PuzzleWord[];
  readonly #coded: Word[];
  /** The letter for each number of a grid. */
  readonly #alphabet: string[];
  readonly #filling: Filling;
  readonly #directions: Direction[];
  /** A grid that is read from the right is drafted from the left, and then turned over. */
  readonly #isMirrored: boolean;
  readonly #attempts: number;
  readonly #size?: Size;
  #builder?: GridBuilder;
  #firstSide?: number;
  #onProgress: OnProgress;

  /**
   * Prepares the words once, for any number of seeds.
   *
   * @throws {WordlinkError} If there are no words, or an option is out of range.
   */
  constructor(words: Iterable<ListedWord>, options: WordSearchOptions = {}) {
    const { lang, overlap = 20 } = options;
    if (!(overlap >= 0 && overlap <= 100)) {
      throw refusal(
        "bad-option",
        `The overlap is a percentage from 0 to 100, not ${overlap}.`,
        "overlap",
      );
    }
    const [title, message] = [options.title, options.message].map((text) => text && oneLine(text));
    this.#options = { ...options, overlap, title, message: message || undefined };
    const directions = directionsOf(options);
    this.#size = fixedSize(options);
    this.#attempts = attemptsOf(options);
    this.#words = puzzleWords(words, lang).words;
    if (this.#words.length === 0) throw refusal("no-words", "The list has no words to hide.");
    checkWordCount(this.#words.length);

    const alphabet = new Alphabet();
    this.#alphabet = alphabet.letters;
    const letters = this.#words.map((word) => word.letters);
    const messageLetters = gridLetters(message ?? "", lang);
    if (message && messageLetters.length === 0) {
      throw refusal("bad-option", "The message has no letters.", "message");
    }
    this.#isMirrored = readsLeftward(letters.map(([first]) => first));
    this.#directions = this.#isMirrored && options.directions
      ? directions.map((way) => way.mirrored)
      : directions;
    if (this.#isMirrored && typeof options.shape === "object") {
      this.#options.shape = options.shape.map((row) => row.toReversed());
    }
    this.#coded = letters.map((word) => alphabet.encode(word));
    this.#filling = {
      pool: alphabet.encode(fillerPool(this.#coded, alphabet.letters)),
      message: alphabet.encode(messageLetters),
      hasDecoys: options.level === "hard",
      checker: new Checker(this.#coded, this.#alphabet, options),
    };
  }

  /**
   * The puzzle for a seed. If no size was given, it keeps within `largest` where the words allow.
   *
   * @throws {NoFitError} Naming the words that did not fit, and a size that works.
   */
  make(
    seed: string = freshSeed(),
    { largest, onProgress }: { largest?: Size } & ProgressOptions = {},
  ): WordSearch {
    this.#onProgress = onProgress;
    const isMin = this.#options.size === "min";
    const size = this.#size ??
      this.#limited(
        this.#sizeOf(this.#firstSide ??= this.#sideFor(isMin ? "tight" : "comfortable")),
        isMin ? undefined : largest,
      );
    const result = this.#build(size, seed);
    if (result instanceof WordSearch) return isMin ? this.#shrink(result) : result;
    const larger = this.#grow(size, seed);
    if (larger && !this.#size) return larger;
    const words = result.words.map((word) => this.#words[word].word);
    throw noFit(setbackText(result, words, size), words, larger);
  }

  #sizeOf(side: number): Size {
    return sizeOfSide(side, this.#options);
  }

  /** A size within `largest`, if the words could fit there at all. */
  #limited(size: Size, largest?: Size): Size {
    if (!largest) return size;
    const longest = Math.max(...this.#coded.map(({ length }) => length));
    const within = sizeWithin(size, largest, longest, this.#options);
    if (within === size) return size;
    const { draft, tooLong } = this.#builderFor(within);
    const letters = this.#coded.reduce(
      (sum, { length }) => sum + length,
      this.#filling.message.length,
    );
    return tooLong.length === 0 && draft.inside.length >= letters
      ? within
      : this.#sizeOf(this.#sideFor("tight"));
  }

  /** The least side at which the longest word fits, and there are cells enough. */
  #sideFor(fit: "tight" | "comfortable"): number {
    const lengths = this.#coded.map((word) => word.length);
    const letters = lengths.reduce((a, b) => a + b);
    // Half the cells of a small grid hold words. A long list is set closer, to stay printable.
    const density = fit === "tight" ? 1 : Math.min(0.7, Math.max(0.5, 0.45 + letters / 3600));
    const cells = letters / density + this.#filling.message.length;
    const floor = fit === "tight" ? 1 : SMALLEST_COMFORTABLE_SIDE;
    let side = Math.max(floor, ...lengths, Math.ceil(Math.sqrt(cells)));
    for (; side < MAX_GRID_SIDE; side++) {
      const { draft, tooLong } = this.#builderFor(this.#sizeOf(side));
      if (draft.inside.length >= cells && tooLong.length === 0) break;
    }
    return Math.min(side, MAX_GRID_SIDE);
  }

  #builderFor({ width, height }: Size): GridBuilder {
    if (this.#builder?.draft.width !== width || this.#builder.draft.height !== height) {
      const draft = new DraftGrid(width, height, this.#coded, this.#options.shape);
      this.#builder = new GridBuilder(
        draft,
        this.#directions,
        this.#options.overlap!,
        this.#filling,
      );
    }
    return this.#builder;
  }

  /** The result depends on the size and the seed alone, so a size that worked once works again. */
  #build(size: Size, seed: string): WordSearch | Setback {
    const builder = this.#builderFor(size);
    const { draft } = builder;
    const setback = builder.build(new Random(seed), this.#attempts, trying(size, this.#onProgress));
    if (setback) return setback;
    const grid = new Array<string[]>(draft.height);
    const alphabet = this.#alphabet;
    for (let row = 0; row < draft.height; row++) {
      const letters = grid[row] = new Array<string>(draft.width);
      const first = draft.cellAt(row, 0);
      for (let i = 0; i < draft.width; i++) letters[i] = alphabet[draft.cells[first + i]];
      if (this.#isMirrored) letters.reverse();
    }
    const words = this.#words.map(({ word, clue, text }, i) => {
      const start = draft.starts[i];
      const drafted = builder.directionOf(i);
      const direction = this.#isMirrored ? drafted.mirrored : drafted;
      const row = draft.rowOf(start);
      const column = this.#isMirrored
        ? draft.width - 1 - draft.columnOf(start)
        : draft.columnOf(start);
      return clue
        ? { word, letters: text, row, column, direction, clue }
        : { word, letters: text, row, column, direction };
    });
    return new WordSearch(grid, words, {
      title: this.#options.title,
      message: this.#options.message,
      seed,
    });
  }

  #shrink(puzzle: WordSearch, stride?: number): WordSearch {
    const side = Math.max(puzzle.width, puzzle.height);
    // A large grid shrinks in strides, and by single steps once a stride fails.
    for (const step of new Set([stride ?? Math.ceil(side / 40), 1])) {
      const smaller = side > step && this.#build(this.#sizeOf(side - step), puzzle.seed);
      if (smaller instanceof WordSearch) return this.#shrink(smaller, step);
    }
    return puzzle;
  }

  /** A puzzle of a larger size than one that failed. */
  #grow({ width, height }: Size, seed: string): WordSearch | undefined {
    let side = Math.max(Math.max(width, height) + Number(width === height), this.#sideFor("tight"));
    for (let step = 0; step < MOST_GROWTH_STEPS && side <= MAX_GRID_SIDE; step++) {
      const result = this.#build(this.#sizeOf(side), seed);
      if (result instanceof WordSearch) return result;
      if (side === MAX_GRID_SIDE) break;
      side = Math.min(MAX_GRID_SIDE, Math.ceil(side * (1.03 + step * 0.04)));
    }
  }
}

function setbackText({ problem }: Setback, words: string[], { width, height }: Size): string {
  const grid = `${width} x ${height}`;
  const culprits = quoteSome(words, 12) ||
    (problem === "message" ? "the message" : "the other cells");
  return problem === "readings"
    ? `In ${grid}, ${culprits} kept spelling a listed word twice, or an unwanted word.`
    : `There is no room for ${culprits} in ${grid}.`;
}

/**
 * Makes one word search.
 *
 * @throws {NoFitError} Naming the words that did not fit, and a size that works.
 */
export function makeWordSearch(
  words: Iterable<ListedWord>,
  options: WordSearchOptions & { seed?: string } = {},
): WordSearch {
  return new WordSearchMaker(words, options).make(options.seed);
}
