import { readingAt, refusal, wholeNumber } from "../../base/errors.ts";
import { newNotice, type Notice, type NoticeCode } from "../../base/notices.ts";
import type { OnProgress } from "../../base/progress.ts";
import { choiceOf, mention, worded } from "../../base/wording.ts";
import { Dictionary, lexiconOf } from "../../dictionary/dictionary.ts";
import { counted, oneLine, quote, quoteSome } from "../../text/display.ts";
import type { LanguageOptions } from "../../text/languages.ts";
import { Entries, type Entry } from "../../wordlist/entries.ts";
import { EntryGroup, type Group, GroupEntries } from "../../wordlist/group.ts";
import type { Size } from "../letter_puzzle.ts";
import { stemOf, titleOfFile } from "../titles.ts";
import { NoFitError } from "./no_fit.ts";
import { type Room, WordPicker } from "./pick.ts";
import {
  checkWordCount,
  type ListedWord,
  type PuzzleWord,
  puzzleWords,
  reviewDoubtful,
} from "./puzzle_words.ts";
import type { Mockup, PageRoom } from "../render/sheet.ts";

/** A list with more entries than this is a dictionary to draw from, not one puzzle's words. */
const MOST_UNPICKED = 250;
const USUAL_PICK = 20;
const MOST_REDRAWS = 10;

/** Words in groups, each of which gives a puzzle. `readWordList` gives one. */
export interface GroupedList {
  /** Each has the title of its puzzle, or none. */
  readonly groups: readonly Group[];
  /** For messages. */
  readonly name?: string;
  /** The file that it came from, which titles a group that has no title. */
  readonly fileName?: string;
  /** There if the list describes one puzzle, so that all its words go in however many. */
  readonly description?: { readonly side?: number };
  /** A column of text that was not read, to be named if a puzzle then lacks clues. */
  readonly unusedColumn?: string;
  /** Whether its entries are meant as they stand, even those that look like clues. */
  readonly isVerbatim?: boolean;
}

/** A list to make puzzles of. From a `Dictionary`, words are always drawn. */
export type PuzzleList = GroupedList | Dictionary;

/** What a list says of its puzzle. */
export interface PuzzleHeading {
  title?: string;
  side?: number;
  unusedColumn?: string;
}

/** Makes the puzzle for a seed. Unless its size is fixed, it keeps within `largest` if it can. */
export type Make<Puzzle> = (seed: string, largest?: Size, onProgress?: OnProgress) => Puzzle;

/** A kind of puzzle with its options: all that the planner knows of it. */
export interface Recipe<Puzzle> {
  /** The grid that the options alone fix, if they do. Ruled cells are squares to write in. */
  grid?: Size & { isRuled: boolean };
  /** In one puzzle. */
  mostWords: number;
  /** What the maker should know of the options. */
  notices?: readonly Notice[];
  /** What the maker should know of one puzzle's words. Each message follows the list's name. */
  review(words: readonly PuzzleWord[], heading: PuzzleHeading): Notice[];
  /** The same, of a finished puzzle. */
  reviewPuzzle?(puzzle: Puzzle): Notice[];
  /** Refuses a heading with which no puzzle can be made. */
  check?(heading: PuzzleHeading): void;
  /** What the grid can hold, if its size is fixed. */
  roomFor(heading: PuzzleHeading): Room | undefined;
  prepare(words: readonly ListedWord[], heading: PuzzleHeading): Make<Puzzle>;
  /** The sheet that the words would give, with the least grid that they need. */
  mockup(words: readonly ListedWord[], heading: PuzzleHeading, page: PageRoom): Mockup;
}

/** One list, or one group of it, ready to make puzzles of. */
export interface Plan<Puzzle> {
  /** For messages. */
  name: string;
  recipe: Recipe<Puzzle>;
  /** The title for print, if its own is only the name of its file. */
  printedTitle?: string;
  make: Make<Puzzle>;
  mockup(seed: string, page: PageRoom): Mockup;
}

/** Which words of a list go into its puzzles. */
export interface PlanOptions extends LanguageOptions {
  /** The heading, in place of each list's own. */
  title?: string;
  /** How many words to draw for each puzzle. Default: all, or 20 of more than 250. */
  pick?: number;
  /** Words never to draw, nor to let appear in a word search. */
  avoid?: readonly string[];
  /** Whether clues are to be printed. */
  clues?: boolean;
  /** Told what was assumed or left out. */
  onNotice?: (notice: Notice) => void;
}

/** One group of a list, and what is known of its puzzles. */
interface Source {
  name: string;
  heading: PuzzleHeading;
  words: GroupEntries;
  /** Sees the words of each puzzle before it is made. */
  screen(words: readonly PuzzleWord[]): void;
}

/** Decides which puzzles a list gives: one for each group and recipe, of all its words or some drawn. */
export class Planner<Puzzle> {
  readonly #recipes: readonly Recipe<Puzzle>[];
  readonly #options: PlanOptions;
  /** Only the words in use are kept prepared, since a folder may have thousands of lists. */
  #prepared?: { words: readonly ListedWord[]; make: Make<Puzzle> };

  constructor(recipes: readonly Recipe<Puzzle>[], options: PlanOptions) {
    const pick = wholeNumber("pick", options.pick ?? 1);
    for (const { mostWords } of recipes) checkWordCount(pick, mostWords);
    this.#recipes = recipes;
    this.#options = options;
  }

  plansOf(list: PuzzleList): Plan<Puzzle>[] {
    if (!(list instanceof Dictionary)) return this.#plansOfGroups(list);
    const { entries } = lexiconOf(list);
    const source = {
      name: entries.isBuiltIn ? "The built-in list" : "The list",
      heading: { title: this.#options.title },
      words: new GroupEntries(entries, EntryGroup.ofRange(undefined, 0, entries.count)),
      screen: this.#screenFor("The list"),
    };
    return this.#recipes.map((recipe) => this.#drawing(recipe, source));
  }

  #plansOfGroups(list: GroupedList): Plan<Puzzle>[] {
    const { clues, title, lang, onNotice } = this.#options;
    const { name: file = "The list", fileName, description } = list;
    const groups = packed(list.groups);
    if (groups.every(({ group }) => group.size === 0)) {
      throw refusal("no-words", `${file} has no words to make a puzzle of.`);
    }
    if (clues && !groups.some(({ entries }) => entries.hasDefinitions)) {
      const said = `${file} has no clues, so its words are printed. Put clues in a second column.`;
      onNotice?.(newNotice("no-clues", said, "clues"));
    }
    const screen = list.isVerbatim ? () => {} : this.#screenFor(file);
    const stem = fileName && stemOf(fileName);
    return groups.flatMap((words, index) => {
      const own = list.groups[index].title;
      const name = groups.length > 1 ? `${file}, ${quote(own ?? "")}` : file;
      const heading = {
        title: title ?? own ?? stem,
        side: description?.side,
        unusedColumn: index === 0 ? list.unusedColumn : undefined,
      };
      const printedTitle = fileName && (title ?? own) === undefined
        ? titleOfFile(fileName, lang)
        : undefined;
      const isDrawn = this.#options.pick !== undefined ||
        (!description && this.#isTooLong(name, words.group));
      return readingAt(name, () =>
        this.#recipes.map((recipe) => {
          recipe.check?.(heading);
          const source = { name, heading, words, screen };
          return {
            ...isDrawn ? this.#drawing(recipe, source) : this.#whole(recipe, source),
            printedTitle,
          };
        }));
    });
  }

  #isTooLong(name: string, { size }: EntryGroup): boolean {
    if (size <= MOST_UNPICKED) return false;
    const has = `${name} has ${counted(size, "entry", "entries")}`;
    const said = worded`${has}, so ${USUAL_PICK} are drawn. For another number, use ${
      choiceOf("pick")
    }.`;
    this.#options.onNotice?.(newNotice("words-drawn", said, "pick"));
    return true;
  }

  /** Passes on the first notice of each kind about a list, under its name. */
  #noterFor(name: string): (notice: Notice) => void {
    const noted = new Set<NoticeCode>();
    return ({ code, wording, options }) => {
      if (noted.has(code)) return;
      noted.add(code);
      this.#options.onNotice?.(newNotice(code, worded`${name}: ${wording}`, ...options));
    };
  }

  #screenFor(name: string): Source["screen"] {
    const note = this.#noterFor(name);
    return (words) => reviewDoubtful(words).forEach(note);
  }

  #whole(
    recipe: Recipe<Puzzle>,
    { name, heading, words: { entries, group }, screen }: Source,
  ): Plan<Puzzle> {
    const listed = Array.from(group.ids(), (id) => entries.entry(id, this.#options.lang));
    const { words, merged } = puzzleWords(listed, this.#options.lang);
    checkWordCount(words.length, recipe.mostWords);
    const note = this.#noterFor(name);
    if (merged.length > 0) {
      note(newNotice("words-merged", `repeats were merged: ${quoteSome(merged)}.`));
    }
    screen(words);
    recipe.review(words, heading).forEach(note);
    const make: Make<Puzzle> = (seed, largest, onProgress) => {
      if (this.#prepared?.words !== words) {
        this.#prepared = { words, make: recipe.prepare(words, heading) };
      }
      return this.#prepared.make(seed, largest, onProgress);
    };
    return { name, recipe, make, mockup: (_, page) => recipe.mockup(words, heading, page) };
  }

  #drawing(
    recipe: Recipe<Puzzle>,
    { name, heading, words: { entries, group }, screen }: Source,
  ): Plan<Puzzle> {
    const { lang, avoid, pick = USUAL_PICK, onNotice } = this.#options;
    const picker = new WordPicker(entries, group, {
      lang,
      avoid,
      count: pick,
      room: recipe.roomFor(heading),
    });
    if (picker.lengthLimit !== undefined && !entries.isBuiltIn) {
      const drawn = `only words of up to ${counted(picker.lengthLimit, "letter")} are drawn`;
      const [size, fewer] = [mention("size"), mention("pick")];
      const advice = worded`For all, try a larger ${size} or a smaller ${fewer}.`;
      const said = worded`${name}: ${drawn}, so that ${pick} fit the grid. ${advice}`;
      onNotice?.(newNotice("left-out", said, "size", "pick"));
    }
    const note = this.#noterFor(name);
    const make: Make<Puzzle> = (seed, largest, onProgress) => {
      const words = picker.pick(seed);
      if (words.length === 0) {
        const advice = worded`Try a larger ${mention("size")}.`;
        throw new NoFitError(
          worded`It has no words that can be drawn for this grid. ${advice}`,
          [],
        );
      }
      if (words.length < pick) {
        const said = `only ${counted(words.length, "word")} can be drawn, not ${pick}.`;
        note(newNotice("too-few-words", said, "pick"));
      }
      const drawn = puzzleWords(words, lang).words;
      screen(drawn);
      recipe.review(drawn, heading).forEach(note);
      return withSpares(
        words,
        (n) => picker.spares(seed, n),
        (words) => recipe.prepare(words, heading)(seed, largest, onProgress),
      );
    };
    return {
      name,
      recipe,
      make,
      mockup: (seed, page) => recipe.mockup(picker.pick(seed), heading, page),
    };
  }
}

/** Groups as the reader keeps them. Its own are used where they lie, since a dictionary may be one. */
function packed(groups: readonly Group[]): GroupEntries[] {
  const copies = new Entries();
  return groups.map(({ entries }) => {
    if (entries instanceof GroupEntries) return entries;
    const start = copies.count;
    for (const { word, definition } of entries) copies.push(word, definition);
    return new GroupEntries(copies, EntryGroup.ofRange(undefined, start, copies.count));
  });
}

/** Nobody chose drawn words, so any that no size of grid could take are changed for others. */
function withSpares<Puzzle>(
  words: readonly Entry[],
  sparesOf: (round: number) => Entry[],
  make: (words: readonly Entry[]) => Puzzle,
): Puzzle {
  for (let round = 0;; round++) {
    try {
      return make(words);
    } catch (error) {
      if (!(error instanceof NoFitError) || error.size || round === MOST_REDRAWS) throw error;
      const kept = words.filter(({ word }) => !error.words.includes(oneLine(word)));
      const spares = sparesOf(round).filter((spare) =>
        !words.some(({ word }) => word === spare.word)
      );
      if (kept.length === words.length || spares.length === 0) throw error;
      words = [...kept, ...spares].slice(0, words.length);
    }
  }
}
