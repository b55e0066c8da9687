import { readingAt, refusal } from "../../base/errors.ts";
import { newNotice, type Notice, type NoticeCode } from "../../base/notices.ts";
import type { OnProgress } from "../../base/progress.ts";
import { choiceOf, mention, worded } from "../../base/wording.ts";
import { counted, oneLine, quote, quoteSome } from "../../text/display.ts";
import type { LanguageOptions } from "../../text/languages.ts";
import type { Entries, Entry } from "../../wordlist/entries.ts";
import { EntryGroup } from "../../wordlist/group.ts";
import type { ParsedList } from "../../wordlist/word_list.ts";
import type { Size } from "../letter_puzzle.ts";
import { NoFitError } from "./no_fit.ts";
import { type Room, WordPicker } from "./pick.ts";
import { checkWordCount, type ListedWord, type PuzzleWord, puzzleWords } from "./puzzle_words.ts";
import type { Mockup, PageRoom } from "../render/sheet.ts";

/** A list with more entries than this is a dictionary to draw from, not one puzzle's words. */
const MOST_UNPICKED = 250;
const USUAL_PICK = 20;
const MOST_REDRAWS = 10;

/** What a list says of its puzzle. */
export interface PuzzleHeading {
  title?: string;
  side?: number;
}

/** Makes the puzzle for a seed. Unless its size is fixed, it keeps within `largest` if it can. */
export type Make<Puzzle> = (seed: string, largest?: Size, onProgress?: OnProgress) => Puzzle;

/** All that the planner knows of a kind of puzzle. */
export interface PuzzleKind<Puzzle> {
  /** The size that the options alone fix, if they do. */
  size?: Size;
  /** Whether its cells are squares to write in. */
  isRuled: boolean;
  /** In one puzzle. */
  mostWords: number;
  /** What the maker should know of the options. */
  notices?: readonly Notice[];
  /** What the maker should know of one puzzle's words. Each message follows the list's name. */
  review(words: readonly PuzzleWord[]): Notice[];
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
  /** Whether its title is only the name of its file. */
  isTitledByFile?: boolean;
  make: Make<Puzzle>;
  mockup(seed: string, page: PageRoom): Mockup;
}

export interface PlanOptions extends LanguageOptions {
  /** In place of each list's own. */
  title?: string;
  /** How many words to draw for each puzzle. */
  pick?: number;
  /** Words never to draw. */
  avoid?: readonly string[];
  /** Whether clues are to be printed. */
  clues?: boolean;
  onNotice(notice: Notice): void;
}

/** Decides which puzzles a list gives: one for each group, of all its words or of some drawn. */
export class Planner<Puzzle> {
  readonly #kind: PuzzleKind<Puzzle>;
  readonly #options: PlanOptions;
  /** Only the words in use are kept prepared, since a folder may have thousands of lists. */
  #prepared?: { words: readonly ListedWord[]; make: Make<Puzzle> };

  constructor(kind: PuzzleKind<Puzzle>, options: PlanOptions) {
    this.#kind = kind;
    this.#options = options;
  }

  /** A plan to draw from all of some entries. */
  planDraw(name: string, entries: Entries): Plan<Puzzle> {
    const { title } = this.#options;
    return this.#drawing(name, { title }, entries, EntryGroup.ofRange(title, 0, entries.count));
  }

  /** The plans of a list. `fileTitle` serves for a group that has no title of its own. */
  planList(list: ParsedList, fileTitle?: string): Plan<Puzzle>[] {
    const { clues, title, onNotice } = this.#options;
    const file = list.options.name ?? "The list";
    const groups = list.ledger.groups();
    if (list.entries.count === 0) {
      throw refusal("no-words", `${file} has no words to make a puzzle of.`);
    }
    if (clues && !list.entries.hasDefinitions) {
      const said = `${file} has no clues, so its words are printed. Put clues in a second column.`;
      onNotice(newNotice("no-clues", said, "clues"));
    }
    return groups.map((group) => {
      const name = groups.length > 1 ? `${file}, ${quote(group.title ?? "")}` : file;
      const heading = { title: title ?? group.title ?? fileTitle, side: list.ledger.side };
      const isDrawn = this.#isDrawn(name, list, group);
      return readingAt(name, () => {
        this.#kind.check?.(heading);
        const plan = isDrawn
          ? this.#drawing(name, heading, list.entries, group)
          : this.#whole(name, heading, list.entries, group);
        return { ...plan, isTitledByFile: (title ?? group.title) === undefined && !!fileTitle };
      });
    });
  }

  #isDrawn(name: string, { form }: ParsedList, { size }: EntryGroup): boolean {
    if (this.#options.pick !== undefined) return true;
    if (size <= MOST_UNPICKED || form === "description") return false;
    const has = `${name} has ${counted(size, "entry", "entries")}`;
    const said = worded`${has}, so ${USUAL_PICK} are drawn. For another number, use ${
      choiceOf("pick")
    }.`;
    this.#options.onNotice(newNotice("words-drawn", said, "pick"));
    return true;
  }

  /** Passes on the first notice of each kind about a list, under its name. */
  #noterFor(name: string): (notice: Notice) => void {
    const noted = new Set<NoticeCode>();
    return ({ code, wording, options }) => {
      if (noted.has(code)) return;
      noted.add(code);
      this.#options.onNotice(newNotice(code, worded`${name}: ${wording}`, ...options));
    };
  }

  #whole(
    name: string,
    heading: PuzzleHeading,
    entries: Entries,
    group: EntryGroup,
  ): Plan<Puzzle> {
    const listed = Array.from(group.ids(), (id) => entries.entry(id, this.#options.lang));
    const { words, merged } = puzzleWords(listed, this.#options.lang);
    checkWordCount(words.length, this.#kind.mostWords);
    const note = this.#noterFor(name);
    if (merged.length > 0) {
      note(newNotice("words-merged", `repeats were merged: ${quoteSome(merged)}.`));
    }
    this.#kind.review(words).forEach(note);
    const make: Make<Puzzle> = (seed, largest, onProgress) => {
      if (this.#prepared?.words !== words) {
        this.#prepared = { words, make: this.#kind.prepare(words, heading) };
      }
      return this.#prepared.make(seed, largest, onProgress);
    };
    return { name, make, mockup: (_, page) => this.#kind.mockup(words, heading, page) };
  }

  #drawing(
    name: string,
    heading: PuzzleHeading,
    entries: Entries,
    group: EntryGroup,
  ): Plan<Puzzle> {
    const { lang, avoid, pick = USUAL_PICK, onNotice } = this.#options;
    const picker = new WordPicker(entries, group, {
      lang,
      avoid,
      count: pick,
      room: this.#kind.roomFor(heading),
    });
    if (picker.lengthLimit !== undefined && !entries.isBuiltIn) {
      const drawn = `only words of up to ${counted(picker.lengthLimit, "letter")} are drawn`;
      const [size, fewer] = [mention("size"), mention("pick")];
      const advice = worded`For all, try a larger ${size} or a smaller ${fewer}.`;
      const said = worded`${name}: ${drawn}, so that ${pick} fit the grid. ${advice}`;
      onNotice(newNotice("left-out", said, "size", "pick"));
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
      this.#kind.review(puzzleWords(words, lang).words).forEach(note);
      return withSpares(
        words,
        (n) => picker.spares(seed, n),
        (words) => this.#kind.prepare(words, heading)(seed, largest, onProgress),
      );
    };
    return {
      name,
      make,
      mockup: (seed, page) => this.#kind.mockup(picker.pick(seed), heading, page),
    };
  }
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
