import { MAX_CROSSWORD_WORDS } from "../../base/limits.ts";
import { Direction } from "../direction.ts";
import type { Size } from "../letter_puzzle.ts";
import type { Kind } from "../kind.ts";
import { levelSetting, SEARCH_SETTINGS, type Setting, sizeOption } from "../make/settings.ts";
import type { Room } from "../make/pick.ts";
import type { Make, PuzzleHeading, Recipe } from "../make/recipe.ts";
import { altered } from "../titles.ts";
import { type ListedWord, type PuzzleWord, puzzleWords } from "../make/puzzle_words.ts";
import type { Mockup } from "../render/sheet.ts";
import { Crossword } from "./crossword.ts";
import { DENSE_SETTINGS, type DenseChoice, denseRecipe } from "./dense/recipe.ts";
import { CrosswordMaker, type CrosswordOptions } from "./make/maker.ts";
import { crossedWords, lackOfClues, reviewClues, reviewMissing } from "./make/advice.ts";
import { playableCrossword } from "./page/playable.ts";
import { renderIpuz } from "./formats/ipuz_writer.ts";
import { renderPuz } from "./formats/puz_writer.ts";
import { crosswordMockup, crosswordSheet } from "./print/sheet.ts";
import { crosswordText } from "./print/crossword_text.ts";

export const CROSSWORD_SETTINGS = {
  fillIn: {
    type: "switch",
    label: "Make it a fill-in",
    help: "List the words by length, even if they have clues",
  },
  level: levelSetting(["first letters and a word bank", "first letters", "no help"]),
  size: {
    type: "size",
    label: "Largest grid",
    help: "The most that the grid may measure, or as tight as can be",
    isRare: true,
  },
  allowMissing: {
    type: "switch",
    label: "Leave out words that do not fit",
    help: "Leave out words that will not join or fit, and say which",
    isRare: true,
  },
  ...SEARCH_SETTINGS,
} satisfies Partial<Record<keyof CrosswordOptions, Setting>>;

export const CROSSWORD: Kind<Crossword, CrosswordOptions & DenseChoice> = {
  label: "Crossword",
  about: "Solve the clues. A list with none gives a fill-in.",
  settings: { ...DENSE_SETTINGS, ...CROSSWORD_SETTINGS },
  mostWords: MAX_CROSSWORD_WORDS,
  recipe,
  fromJSON: Crossword.fromJSON,
  text: crosswordText,
  sheet: crosswordSheet,
  playable: playableCrossword,
  formats: { ipuz: renderIpuz, puz: renderPuz },
};

const { fillIn: _, ...FILL_IN_SETTINGS } = CROSSWORD_SETTINGS;

export const FILL_IN: Kind<Crossword, Omit<CrosswordOptions, "fillIn"> & DenseChoice> = {
  ...CROSSWORD,
  label: "Fill-in",
  about: "Fit the listed words into the squares.",
  settings: {
    ...DENSE_SETTINGS,
    ...FILL_IN_SETTINGS,
    level: levelSetting(["first letters and the longest word", "the longest word", "no more help"]),
  },
  recipe(options): Recipe<Crossword> {
    const { prepare, ...rest } = recipe({ ...options, fillIn: true });
    return {
      ...rest,
      // The crossword of the same list and seed must not be given away by having the same grid.
      prepare(words, heading): Make<Crossword> {
        const make = prepare(words, heading);
        return (seed, ...more) => altered(make(`${seed} fill-in`, ...more), { seed });
      },
    };
  },
};

/** Letters to a cell, in the tightest grid that is quick to find. */
const TIGHT_DENSITY = 0.55;
/** No page is taller than this for its width. */
const TALLEST = 1.4;

/** A small grid cannot be packed as tightly. */
function roomIn({ width, height }: Size): Room {
  const cells = width * height;
  const letters = cells * Math.min(TIGHT_DENSITY, 0.25 + Math.sqrt(cells) / 50);
  return { longest: Math.max(width, height), letters, mostLetters: letters * 1.1, wantsMix: true };
}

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

function recipe(options: CrosswordOptions & DenseChoice): Recipe<Crossword> {
  if (options.dense || options.grid) return denseRecipe(options);
  const size = sizeOption(options.size);
  const crossed = (listed: readonly ListedWord[], heading: PuzzleHeading): readonly PuzzleWord[] =>
    crossedWords(puzzleWords(listed, options.lang).words, options, heading);
  return {
    // No `grid`: a size is only the most that one may measure, so no page is too small for it.
    mostWords: MAX_CROSSWORD_WORDS,
    review: (words, heading) => reviewClues(words, options, heading),
    reviewPuzzle: reviewMissing,
    doubt: (words, heading) =>
      options.fillIn ? undefined : lackOfClues(crossed(words, heading), heading),
    roomFor: () => size && roomIn(size),
    prepare(listed, heading): Make<Crossword> {
      const { title, side } = heading;
      const maker = new CrosswordMaker(crossed(listed, heading), { ...options, title });
      // A description's side was meant for a word search, so it is an aim and not a limit.
      return (seed, largest = sizeOption(side), onProgress) =>
        maker.make(seed, { largest, onProgress });
    },
    mockup(listed, heading, page): Mockup {
      const words = crossed(listed, heading);
      return crosswordMockup({
        ...leastSize(words, page.columns(true)),
        title: heading.title,
        level: options.level,
        isFillIn: options.fillIn || words.some(({ clue }) => !clue),
        words: words.map(({ word, clue, text }, i) => (
          { word, clue, letters: text, number: i + 1, direction: i % 2 ? Direction.S : Direction.E }
        )),
      }, page.options);
    },
  };
}
