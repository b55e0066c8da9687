import { MAX_CROSSWORD_WORDS } from "../../base/limits.ts";
import { Direction } from "../direction.ts";
import type { Size } from "../letter_puzzle.ts";
import { sizeOption } from "../make/options.ts";
import type { Make, PuzzleKind } from "../make/planner.ts";
import { type PuzzleWord, puzzleWords } from "../make/puzzle_words.ts";
import type { Mockup } from "../render/sheet.ts";
import type { Crossword } from "./crossword.ts";
import { CrosswordMaker, type CrosswordOptions } from "./make/maker.ts";
import { reviewClues, reviewMissing } from "./make/advice.ts";
import { crosswordMockup } from "./print/sheet.ts";

/** Letters to a cell of the grid: in the tightest that is quick to find, and at which words are drawn. */
const TIGHT_DENSITY = 0.55;
const DRAWING_DENSITY = 0.6;
/** No page is taller than this for its width. */
const TALLEST = 1.4;

/** About the least grid for some words, on a page of so many columns. */
function leastSize(words: readonly PuzzleWord[], columns: number): Size {
  const lengths = words.map(({ letters }) => letters.length);
  const longest = Math.max(1, ...lengths);
  const cells = lengths.reduce((a, b) => a + b, 0) / TIGHT_DENSITY;
  const side = Math.max(longest, Math.ceil(Math.sqrt(cells)));
  const width = Math.min(side, columns);
  const height = Math.max(Math.ceil(cells / width), width < longest ? longest : 1);
  return height > width * TALLEST ? { width: side, height: side } : { width, height };
}

/** Crosswords with these options, for the planner. */
export function crosswords(options: CrosswordOptions): PuzzleKind<Crossword> {
  const size = sizeOption(options.size);
  return {
    // A size is only the most that a grid may measure, so no page is too small for it.
    isRuled: true,
    mostWords: MAX_CROSSWORD_WORDS,
    review: (words) => reviewClues(words, options),
    reviewPuzzle: reviewMissing,
    roomFor: () =>
      size &&
      {
        longest: Math.max(size.width, size.height),
        cells: size.width * size.height * DRAWING_DENSITY,
      },
    prepare(words, { title, side }): Make<Crossword> {
      const maker = new CrosswordMaker(words, { ...options, title });
      // A description's side was meant for a word search, so it is an aim and not a limit.
      return (seed, largest = sizeOption(side), onProgress) =>
        maker.make(seed, { largest, onProgress });
    },
    mockup(listed, { title }, page): Mockup {
      const { words } = puzzleWords(listed, options.lang);
      return crosswordMockup({
        ...leastSize(words, page.columns(true)),
        title,
        isFillIn: options.fillIn || words.some(({ clue }) => !clue),
        words: words.map(({ word, clue, text }, i) => (
          { word, clue, letters: text, number: i + 1, direction: i % 2 ? Direction.S : Direction.E }
        )),
      }, page.options);
    },
  };
}
