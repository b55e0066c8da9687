import { refusal } from "../../../base/errors.ts";
import { MAX_CROSSWORD_WORDS } from "../../../base/limits.ts";
import { newNotice, type Notice } from "../../../base/notices.ts";
import { Random } from "../../../base/random.ts";
import { mention, worded } from "../../../base/wording.ts";
import { counted, quoteSome } from "../../../text/display.ts";
import { Direction } from "../../direction.ts";
import { reviewTelling } from "../../make/clues.ts";
import { type ListedWord, type PuzzleWord, puzzleWords } from "../../make/puzzle_words.ts";
import type { Make, Recipe } from "../../make/recipe.ts";
import type { Setting } from "../../make/settings.ts";
import type { Mockup } from "../../render/sheet.ts";
import { altered } from "../../titles.ts";
import type { Crossword } from "../crossword.ts";
import { reviewMissing } from "../make/advice.ts";
import { crosswordMockup } from "../print/sheet.ts";
import {
  checkThemeCount,
  DenseMaker,
  type DenseOptions,
  denseSide,
  fittingIn,
  MOST_THEME_WORDS,
} from "./dense_maker.ts";
import type { FillList } from "./fill_list.ts";
import { checkedPattern, type Pattern } from "./pattern.ts";
import { DENSE_STYLES, type DenseStyle } from "./styles.ts";

/** The options that make a crossword of `makePuzzles` a dense one. Its list then gives theme words. */
export interface DenseChoice {
  /** Makes a newspaper's kind of grid. */
  dense?: boolean;
  /** Default `american`. */
  style?: DenseStyle;
  /** Fills this pattern, and takes no theme words. */
  grid?: Pattern;
  /** Clues for any of the words that come to be in that pattern. */
  gridClues?: Iterable<ListedWord>;
  /** The words to fill it from. */
  fillFrom?: FillList;
}

export const DENSE_SETTINGS = {
  dense: {
    type: "switch",
    label: "Newspaper grid",
    help: "A newspaper's kind of grid, built round up to six listed words",
  },
  style: {
    type: "choice",
    choices: DENSE_STYLES,
    meanings: ["every square is in two words", "about every other square is in two"],
    label: "Style",
    help: "In a dense grid every square is in two words, or every other one",
  },
} satisfies Partial<Record<keyof DenseChoice, Setting>>;

/** A small grid has few fills, so one that a book has already is made again, this many times. */
const MOST_REMAKES = 5;
/** A list with more words than a grid is built round gives it one for so many squares of its side. */
const SIDE_FOR_A_WORD = 3.5;

/** A few words of a longer list, in pairs of one length where it can, since those lie opposite. */
function fewOf(words: readonly PuzzleWord[], side: number, seed: string): PuzzleWord[] {
  const left = new Random(seed).shuffle(fittingIn(side, words)).sort((a, b) =>
    Math.min(b.letters.length, 7) - Math.min(a.letters.length, 7)
  );
  const few: PuzzleWord[] = [];
  while (
    left.length > 0 && few.length < Math.min(MOST_THEME_WORDS, Math.floor(side / SIDE_FOR_A_WORD))
  ) {
    const partner = few.length % 2 === 1
      ? left.findIndex(({ letters }) => letters.length === few.at(-1)!.letters.length)
      : 0;
    few.push(...left.splice(Math.max(0, partner), 1));
  }
  return few;
}

function reviewClues({ words, awaitsClues }: Crossword, { lang }: DenseOptions): Notice[] {
  const bare = words.filter(({ clue }) => !clue).map(({ word }) => word);
  if (!awaitsClues) {
    return bare.length === 0 ? reviewTelling(puzzleWords(words, lang).words, lang) : [];
  }
  if (bare.length === words.length) return [];
  const cause = `this is a fill-in, with no clue yet for ${counted(bare.length, "word")}: ${
    quoteSome(bare)
  }.`;
  const offer = (lang ?? "en") === "en"
    ? worded` For English words, ${mention("define")} finds clues.`
    : "";
  return [newNotice("no-clues", worded`${cause}${offer}`, "fillIn")];
}

export function denseRecipe(options: DenseOptions & DenseChoice): Recipe<Crossword> {
  const { grid, fillFrom, lang, level, fillIn } = options;
  if (!fillFrom) {
    throw refusal(
      "bad-option",
      worded`A dense grid needs a list to fill from, as ${mention("fillFrom")}.`,
      "fillFrom",
    );
  }
  const side = denseSide(options);
  const size = grid
    ? { width: checkedPattern(grid)[0].length, height: grid.length }
    : { width: side, height: side };
  const clues = [...options.gridClues ?? []];
  const made = new Set<string>();
  return {
    grid: { ...size, isRuled: true },
    mostWords: MAX_CROSSWORD_WORDS,
    needsNoWords: true,
    check({ isEveryWordMeant, list }): void {
      if (isEveryWordMeant && !grid) checkThemeCount(new Set(list.words()).size);
    },
    reviewPuzzle: (puzzle) => [...reviewMissing(puzzle), ...reviewClues(puzzle, options)],
    prepare(listed, { title }): Make<Crossword> {
      const { words } = puzzleWords(listed, lang);
      const isPool = words.length > MOST_THEME_WORDS;
      const maker = new DenseMaker(fillFrom, {
        ...options,
        title,
        allowMissing: options.allowMissing || isPool,
      });
      const make: Make<Crossword> = (seed, _, onProgress) => {
        if (grid) return maker.fill(grid, seed, { clues, onProgress });
        if (!isPool) return maker.make(seed, { words, onProgress });
        return altered(maker.make(seed, { words: fewOf(words, side, seed), onProgress }), {
          missing: [],
        });
      };
      return (seed, largest, onProgress) => {
        let puzzle = make(seed, largest, onProgress);
        for (let i = 1; i <= MOST_REMAKES && made.has(`${puzzle.grid}`); i++) {
          puzzle = make(`${seed}-${i}`, largest, onProgress);
        }
        made.add(`${puzzle.grid}`);
        return puzzle;
      };
    },
    // Its size is fixed, so its pages need to know only that.
    mockup: (_, { title }, page): Mockup =>
      crosswordMockup({
        ...size,
        title,
        level,
        isFillIn: fillIn ?? true,
        words: [{ word: "word", letters: "WORD", number: 1, direction: Direction.E }],
      }, page.options),
  };
}
