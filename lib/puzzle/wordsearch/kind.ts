import { MAX_PUZZLE_WORDS } from "../../base/limits.ts";
import { Direction } from "../direction.ts";
import { gridLetters } from "../grid_letters.ts";
import type { Kind } from "../kind.ts";
import type { Room } from "../make/pick.ts";
import type { Make, PuzzleHeading, Recipe } from "../make/recipe.ts";
import { puzzleWords } from "../make/puzzle_words.ts";
import { levelSetting, SEARCH_SETTINGS, type Setting } from "../make/settings.ts";
import type { Mockup } from "../render/sheet.ts";
import { DraftGrid } from "./make/draft_grid.ts";
import { WordSearchMaker } from "./make/maker.ts";
import { directionsOf, fixedSize, type WordSearchOptions } from "./options.ts";
import { reviewMessage, reviewWords } from "./make/advice.ts";
import { playableWordSearch } from "./page/playable.ts";
import { wordSearchMockup, wordSearchSheet } from "./print/sheet.ts";
import { wordSearchText } from "./print/word_search_text.ts";
import { leastSize } from "./make/sizing.ts";
import { SHAPE_NAMES } from "./shapes.ts";
import { WordSearch } from "./word_search.ts";

export const WORD_SEARCH_SETTINGS = {
  level: levelSetting(["across and down", "also two diagonals", "all eight ways, with decoys"]),
  size: { type: "size", label: "Grid size", help: "A side, width x height, or as tight as can be" },
  shape: { type: "shape", choices: SHAPE_NAMES, label: "Shape", help: "An outline for the grid" },
  message: {
    type: "text",
    label: "Hidden message",
    help: "Spell this in the first unused cells",
    isRare: true,
  },
  directions: {
    type: "choices",
    choices: Direction.ALL.map(({ name }) => name),
    label: "Directions",
    help: "The ways in which words run (all eight)",
    isRare: true,
  },
  overlap: {
    type: "number",
    least: 0,
    most: 100,
    unit: "percent",
    label: "Crossing words",
    help: "The share of words that cross another (20)",
    isRare: true,
  },
  ...SEARCH_SETTINGS,
} satisfies Partial<Record<keyof WordSearchOptions, Setting>>;

export const WORD_SEARCH: Kind<WordSearch, WordSearchOptions> = {
  label: "Word search",
  about: "Find the words that are hidden in a grid of letters.",
  settings: WORD_SEARCH_SETTINGS,
  mostWords: MAX_PUZZLE_WORDS,
  recipe,
  fromJSON: WordSearch.fromJSON,
  text: wordSearchText,
  sheet: wordSearchSheet,
  playable: playableWordSearch,
  formats: {},
};

/** The share of the cells that drawn words may take. */
const DENSITY = { comfortable: 0.7, most: 0.85 };

function recipe(options: WordSearchOptions): Recipe<WordSearch> {
  const optionsFor = ({ title, side }: PuzzleHeading): WordSearchOptions => (
    { ...options, title, size: options.size ?? side }
  );
  const size = fixedSize(options);
  const directions = directionsOf(options);
  return {
    grid: size && { ...size, isRuled: false },
    mostWords: MAX_PUZZLE_WORDS,
    notices: reviewMessage(options),
    review: reviewWords,
    check: (heading) => void fixedSize(optionsFor(heading)),
    roomFor(heading): Room | undefined {
      const fixed = fixedSize(optionsFor(heading));
      if (!fixed) return undefined;
      const draft = new DraftGrid(fixed.width, fixed.height, [], options.shape);
      const cells = draft.inside.length - gridLetters(options.message ?? "").length;
      return {
        longest: draft.longestRun(directions),
        letters: cells * DENSITY.comfortable,
        mostLetters: cells * DENSITY.most,
      };
    },
    prepare(words, heading): Make<WordSearch> {
      const maker = new WordSearchMaker(words, optionsFor(heading));
      return (seed, largest, onProgress) => maker.make(seed, { largest, onProgress });
    },
    mockup(listed, heading, page): Mockup {
      const { words } = puzzleWords(listed, options.lang);
      const lengths = words.map(({ letters }) => letters.length);
      const message = gridLetters(options.message ?? "", options.lang);
      return wordSearchMockup({
        ...fixedSize(optionsFor(heading)) ?? leastSize(lengths, page.columns(false), options),
        title: heading.title,
        words: words.map(({ word, clue, text }) => ({ word, clue, letters: text })),
        directions,
        letters: new Set([...words.flatMap(({ letters }) => letters), ...message]),
        level: options.level,
        message: message.length > 0
          ? { word: options.message!, letters: message.join("") }
          : undefined,
      }, page.options);
    },
  };
}
