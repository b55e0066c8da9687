import type { ProgressOptions } from "../../../base/progress.ts";
import { freshSeed } from "../../../base/random.ts";
import { type ListedWord, puzzleWords } from "../../make/puzzle_words.ts";
import type { Crossword } from "../crossword.ts";
import { DenseMaker, type DenseOptions, NoFillError } from "./dense_maker.ts";
import type { FillList } from "./fill_list.ts";
import { GridSketch } from "./sketch.ts";

/** Before all of a fill is given up, the gap in it is widened this many times, with a few attempts each. */
const MOST_WIDENINGS = 4;
const ATTEMPTS_AT_A_GAP = 3;

/** How to work on a sketch. */
export interface SketchOptions extends DenseOptions, ProgressOptions {
  /** Default: a fresh one. */
  seed?: string;
}

/** A sketch, and the puzzle that it was taken from. */
export interface Sketched {
  /** To carry on with. */
  sketch: GridSketch;
  /** It has the words' spellings, and any clues of the list. */
  puzzle: Crossword;
}

/**
 * Fills a sketch round the letters that are kept. Of a fill that has gaps, it changes as little as
 * it readily can. A full grid gets another fill.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { FillList, fillSketch, GridSketch, parsePattern } from "wordlink";
 * import { englishDictionary } from "wordlink/english";
 *
 * const typed = new GridSketch(parsePattern("CAT\n...\n..."));
 * const { sketch } = fillSketch(typed, new FillList(englishDictionary()));
 * assert.ok(sketch.isFull);
 * assert.deepEqual(sketch.unfilled(), typed);
 * ```
 *
 * @throws {NoFillError} If the letters that are kept have no fill, or the budget ran out.
 */
export function fillSketch(
  start: GridSketch,
  list: FillList,
  { seed = freshSeed(), onProgress, ...options }: SketchOptions = {},
): Sketched {
  const fill = ({ squares }: GridSketch, limits?: DenseOptions): Sketched => {
    const maker = new DenseMaker(list, { ...options, ...limits });
    const puzzle = maker.fill(squares, seed, { onProgress });
    return { sketch: new GridSketch(start.kept, GridSketch.of(puzzle).squares), puzzle };
  };
  let gapped = start.isFull ? start.unfilled() : start;
  for (let i = 0; i <= MOST_WIDENINGS && gapped.hasFill; i++) {
    try {
      return fill(gapped, { attempts: ATTEMPTS_AT_A_GAP, effort: 1 });
    } catch (error) {
      if (!(error instanceof NoFillError)) throw error;
      gapped = gapped.unfilled(
        gapped.slotsThrough(error.squares).filter(({ isWhole }) => !isWhole).flatMap(({ cells }) =>
          cells
        ),
      );
    }
  }
  return fill(start.unfilled());
}

/**
 * A pattern of black squares that the list is known to fill, with up to six theme `words` kept in it.
 *
 * @throws {NoFitError} As `DenseMaker` does.
 */
export function designSketch(
  list: FillList,
  { seed, onProgress, words = [], ...options }: SketchOptions & { words?: readonly ListedWord[] } =
    {},
): Sketched {
  const puzzle = new DenseMaker(list, options).make(seed, { words, onProgress });
  const themes = new Set(puzzleWords(words, options.lang).words.map(({ text }) => text));
  const full = GridSketch.of(puzzle);
  const kept = full.slots.filter(({ text }) => themes.has(text)).flatMap(({ cells }) => cells);
  return { sketch: full.released().keeping(kept).unfilled(), puzzle };
}
