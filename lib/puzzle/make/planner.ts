import { once } from "../../base/caching.ts";
import { leastBy, mapped } from "../../base/collections.ts";
import { refusal, wholeNumber, wrongType } from "../../base/errors.ts";
import { newNotice, type Notice } from "../../base/notices.ts";
import { choiceOf, mention, worded } from "../../base/wording.ts";
import { Dictionary, lexiconOf } from "../../dictionary/dictionary.ts";
import { counted, oneLine, quote, quoteSome } from "../../text/display.ts";
import { languageOf, type LanguageOptions } from "../../text/languages.ts";
import { Entries, type Entry } from "../../wordlist/entries.ts";
import { EntryGroup, type Group, GroupEntries } from "../../wordlist/group.ts";
import type { Mockup, PageRoom } from "../render/sheet.ts";
import { stemOf, titleOfFile } from "../titles.ts";
import {
  cluedEntry,
  type Clues,
  type ClueSource,
  lendClues,
  reviewAlike,
  reviewBare,
} from "./lending.ts";
import { NoFitError } from "./no_fit.ts";
import { WordPicker } from "./pick.ts";
import { checkWordCount, type PuzzleWord, puzzleWords, reviewDoubtful } from "./puzzle_words.ts";
import type { Make, PuzzleHeading, Recipe } from "./recipe.ts";
import { firstCopyOf } from "./seeds.ts";

/** A list with more entries than this is a dictionary to draw from, not one puzzle's words. */
const MOST_UNPICKED = 250;
/** The same for a theme with its clues, since no page holds a crossword of all the countries. */
const MOST_UNPICKED_CLUES = 150;
const USUAL_PICK = 20;
const MOST_REDRAWS = 10;
/** If more words than this have no room, others would fare no better. */
const MOST_CROWDED_OUT = 2;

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

/** One source and one recipe, ready to make puzzles of. */
export interface Plan<Puzzle> {
  recipe: Recipe<Puzzle>;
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
  /**
   * Gives clues to the English words that lack one: pass `cluesOf` from `wordlink/definitions`. A
   * theme has better ones, if it is read with `clues`.
   */
  define?: ClueSource;
  /** Told what was assumed or left out, and for which kind of puzzle if only for one. */
  onNotice?: (notice: Notice, kind?: string) => void;
}

/** One list, or one group of it. Its puzzles of all kinds have the same words for a seed. */
export interface Source<Puzzle> {
  /** For messages. */
  name: string;
  heading: PuzzleHeading;
  /** The title for print, if its own is only the name of its file. */
  printedTitle?: string;
  /** The words of a puzzle of it, to judge which kinds it allows. */
  sample(): readonly PuzzleWord[];
  plan(recipe: Recipe<Puzzle>, kind: string): Plan<Puzzle>;
}

interface Origin extends Pick<Source<never>, "name" | "heading" | "printedTitle"> {
  words: GroupEntries;
  /** There if some were to be lent, and any word has one. */
  clues?: Clues;
  /** Sees the words of each puzzle before it is made. */
  screen(words: readonly PuzzleWord[]): void;
}

/** Finds the sources in a list: each group, with all its words or some drawn. */
export class Planner<Puzzle> {
  readonly #recipes: readonly Recipe<Puzzle>[];
  readonly #options: PlanOptions;
  readonly #define?: ClueSource;
  /** Only the words in use are kept prepared, since a folder may have thousands of lists. */
  #prepared?: { words: readonly PuzzleWord[]; makers: Map<Recipe<Puzzle>, Make<Puzzle>> };

  constructor(recipes: readonly Recipe<Puzzle>[], options: PlanOptions) {
    const pick = wholeNumber("pick", options.pick ?? 1);
    for (const { mostWords } of recipes) checkWordCount(pick, mostWords);
    this.#recipes = recipes;
    this.#options = options;
    const { define, lang = "en", onNotice } = options;
    if (define && typeof define !== "function") {
      throw wrongType(define, "a function such as `cluesOf` from wordlink/definitions", "define");
    }
    if (lang === "en") this.#define = define;
    else if (define) {
      const said = worded`${mention("define")} has clues only in English, so it gives none in ${
        languageOf(lang).name
      }.`;
      onNotice?.(newNotice("no-clues", said, "define", "lang"));
    }
  }

  async *sourcesOf(list: PuzzleList): AsyncGenerator<Source<Puzzle>> {
    if (!(list instanceof Dictionary)) return yield* this.#sourcesOfGroups(list);
    const { entries } = lexiconOf(list);
    const words = new GroupEntries(entries, EntryGroup.ofRange(undefined, 0, entries.count));
    const name = entries.isBuiltIn ? "The built-in list" : "The list";
    this.#reviewPlain(name, [words]);
    yield await this.#sourceOf(true, {
      name,
      heading: { title: this.#options.title, list: this.#wholeList(words) },
      words,
      screen: this.#screenFor("The list"),
    });
  }

  async *#sourcesOfGroups(list: GroupedList): AsyncGenerator<Source<Puzzle>> {
    const { title, lang } = this.#options;
    const { name: file = "The list", fileName, description } = list;
    const groups = packed(list.groups);
    const mayBeEmpty = this.#recipes.every(({ needsNoWords }) => needsNoWords) && !fileName;
    if (!mayBeEmpty && groups.every(({ group }) => group.size === 0)) {
      throw refusal("no-words", `${file} has no words to make a puzzle of.`);
    }
    this.#reviewPlain(file, groups);
    const screen = list.isVerbatim ? () => {} : this.#screenFor(file);
    const stem = fileName && stemOf(fileName);
    for (const [index, words] of groups.entries()) {
      const own = list.groups[index].title;
      const name = groups.length > 1 ? `${file}, ${quote(own ?? "")}` : file;
      const heading = {
        title: title ?? own ?? stem,
        side: description?.side,
        unusedColumn: index === 0 ? list.unusedColumn : undefined,
        isEveryWordMeant: this.#recipes.length === 1 && !words.entries.isTheme &&
          this.#options.pick === undefined,
        list: this.#wholeList(words),
      };
      const printedTitle = fileName && (title ?? own) === undefined
        ? titleOfFile(fileName, lang)
        : undefined;
      const isDrawn = this.#options.pick !== undefined ||
        (!description && this.#isTooLong(name, words));
      yield await this.#sourceOf(isDrawn, { name, heading, printedTitle, words, screen });
    }
  }

  #reviewPlain(name: string, groups: readonly GroupEntries[]): void {
    const { clues, define, onNotice } = this.#options;
    if (!clues || define || groups.some(({ entries }) => entries.hasDefinitions)) return;
    const advice = worded`Put clues in a second column. For English words, use ${
      mention("define")
    }.`;
    const said = worded`${name} has no clues, so its words are printed. ${advice}`;
    onNotice?.(newNotice("no-clues", said, "clues", "define"));
  }

  async #sourceOf(isDrawn: boolean, origin: Origin): Promise<Source<Puzzle>> {
    if (this.#define) {
      const { name, heading, words } = origin;
      const { clues, bare } = await lendClues(words, this.#define, this.#options.lang);
      const hasAny = clues.size > 0;
      if (!words.entries.isBuiltIn) this.#noterFor(name)(reviewBare(bare, isDrawn && hasAny));
      origin = {
        ...origin,
        clues: hasAny ? clues : undefined,
        heading: { ...heading, isDefined: true },
      };
    }
    return isDrawn ? this.#drawing(origin) : this.#whole(origin);
  }

  #wholeList({ entries, group }: GroupEntries): PuzzleHeading["list"] {
    const { lang } = this.#options;
    return { lang, words: () => mapped(group.ids(), (id) => entries.word(id, lang)) };
  }

  #isTooLong(name: string, { entries, group: { size } }: GroupEntries): boolean {
    const isClued = entries.isTheme && entries.hasDefinitions;
    if (size <= (isClued ? MOST_UNPICKED_CLUES : MOST_UNPICKED)) return false;
    const has = `${name} has ${counted(size, "entry", "entries")}`;
    const said = worded`${has}, so ${USUAL_PICK} are drawn. For another number, use ${
      choiceOf("pick")
    }.`;
    this.#options.onNotice?.(newNotice("words-drawn", said, "pick"));
    return true;
  }

  /** Passes on the first notice with each code about a list and a kind of puzzle, under its name. */
  #noterFor(name: string): (notices: readonly Notice[], kind?: string) => void {
    const noted = new Set<string>();
    return (notices, kind) => {
      for (const { code, message, wording, options } of notices) {
        if (noted.has(`${code} ${kind}`) || noted.has(message)) continue;
        noted.add(`${code} ${kind}`).add(message);
        this.#options.onNotice?.(newNotice(code, worded`${name}: ${wording}`, ...options), kind);
      }
    };
  }

  #screenFor(name: string): Origin["screen"] {
    const note = this.#noterFor(name);
    return (words) => note(reviewDoubtful(words));
  }

  #whole({ words: { entries, group }, clues, screen, ...source }: Origin): Source<Puzzle> {
    const { name, heading } = source;
    const { lang } = this.#options;
    const ids = group.ids().filter((id) => !entries.isSecondName(id));
    const { words, merged } = puzzleWords(
      mapped(ids, (id) => cluedEntry(entries, id, lang, clues)),
      lang,
    );
    const note = this.#noterFor(name);
    const plan: Source<Puzzle>["plan"] = (recipe, kind) => {
      recipe.check?.(heading);
      checkWordCount(words.length, recipe.mostWords);
      if (merged.length > 0) {
        note([newNotice("words-merged", `repeats were merged: ${quoteSome(merged)}.`)]);
      }
      screen(words);
      if (clues) note(reviewAlike(words));
      note(recipe.review?.(words, heading) ?? [], kind);
      const make: Make<Puzzle> = (seed, largest, onProgress) => {
        if (this.#prepared?.words !== words) this.#prepared = { words, makers: new Map() };
        const { makers } = this.#prepared;
        if (!makers.has(recipe)) makers.set(recipe, recipe.prepare(words, heading));
        return makers.get(recipe)!(seed, largest, onProgress);
      };
      return { recipe, make, mockup: (_, page) => recipe.mockup(words, heading, page) };
    };
    return { ...source, sample: () => words, plan };
  }

  /** Draws words that suit the tightest grid of any kind. */
  #pickerFor({ name, heading, words: { entries, group }, clues }: Origin): WordPicker {
    const { lang, avoid, pick: count = USUAL_PICK, onNotice } = this.#options;
    const rooms = this.#recipes.flatMap((recipe) => recipe.roomFor?.(heading) ?? []);
    const [room] = leastBy(rooms, ({ letters }) => letters);
    const picker = new WordPicker(entries, group, { lang, avoid, count, room, clues });
    if (picker.lengthLimit !== undefined && !entries.isBuiltIn) {
      const drawn = `only words of up to ${counted(picker.lengthLimit, "letter")} are drawn`;
      const [size, fewer] = [mention("size"), mention("pick")];
      const advice = worded`For all, try a larger ${size} or a smaller ${fewer}.`;
      const said = worded`${name}: ${drawn}, so that ${count} fit the grid. ${advice}`;
      onNotice?.(newNotice("left-out", said, "size", "pick"));
    }
    return picker;
  }

  #drawing(origin: Origin): Source<Puzzle> {
    const { name, heading, printedTitle, screen } = origin;
    const { lang, pick = USUAL_PICK } = this.#options;
    const picker = once(() => this.#pickerFor(origin));
    const note = this.#noterFor(name);

    /** A seed's words, with spares in the place of any that the recipe would leave out. */
    function wordsFor({ usable, drawsOnce }: Recipe<Puzzle>, own: string): PuzzleWord[] {
      const seed = drawsOnce ? firstCopyOf(own) : own;
      const { words: drawn } = puzzleWords(picker().pick(seed), lang);
      let words = usable?.(drawn, heading) ?? drawn;
      for (let round = 0; words.length < drawn.length && round < MOST_REDRAWS; round++) {
        const spares = picker().spares(seed, round, [...drawn, ...words]);
        const more = puzzleWords([...words, ...spares], lang).words;
        words = usable!(more, heading).slice(0, drawn.length);
      }
      // With too few to spare, its review tells which are left out.
      return words.length < drawn.length ? puzzleWords([...drawn, ...words], lang).words : words;
    }

    const plan: Source<Puzzle>["plan"] = (recipe, kind) => {
      recipe.check?.(heading);
      picker();
      const make: Make<Puzzle> = (seed, largest, onProgress) => {
        const words = wordsFor(recipe, seed);
        if (words.length === 0) {
          const said = "It has no words that can be drawn for this grid.";
          throw new NoFitError(worded`${said} Try a larger ${mention("size")}.`, []);
        }
        if (words.length < pick) {
          const said = `only ${counted(words.length, "word")} can be drawn, not ${pick}.`;
          note([newNotice("too-few-words", said, "pick")]);
        }
        screen(words);
        note(recipe.review?.(words, heading) ?? [], kind);
        return withSpares(
          words,
          (round, beside) => picker().spares(seed, round, beside),
          (words) => recipe.prepare(words, heading)(seed, largest, onProgress),
        );
      };
      const mockup: Plan<Puzzle>["mockup"] = (seed, page) =>
        recipe.mockup(picker().pick(recipe.drawsOnce ? firstCopyOf(seed) : seed), heading, page);
      return { recipe, make, mockup };
    };
    const sample = once(() => puzzleWords(picker().pick(""), lang).words);
    return { name, heading, printedTitle, sample, plan };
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

/** Nobody chose drawn words, so a few that the grid cannot take are changed for others. */
function withSpares<Puzzle>(
  words: readonly Entry[],
  sparesOf: (round: number, beside: readonly Entry[]) => Entry[],
  make: (words: readonly Entry[]) => Puzzle,
): Puzzle {
  for (let round = 0;; round++) {
    try {
      return make(words);
    } catch (error) {
      if (!(error instanceof NoFitError) || round === MOST_REDRAWS) throw error;
      if (error.size && error.words.length > MOST_CROWDED_OUT) throw error;
      const kept = words.filter(({ word }) => !error.words.includes(oneLine(word)));
      const spares = sparesOf(round, words).filter((spare) =>
        !words.some(({ word }) => word === spare.word)
      );
      if (kept.length === words.length || spares.length === 0) throw error;
      words = [...kept, ...spares].slice(0, words.length);
    }
  }
}
