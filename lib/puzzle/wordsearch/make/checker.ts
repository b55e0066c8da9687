import { memoize, memoizeWeakly } from "../../../base/caching.ts";
import { wrongType } from "../../../base/errors.ts";
import { foldedLetters, type LanguageCode } from "../../../text/languages.ts";
import { hasLetterOrDigit } from "../../../text/letters.ts";
import { offensiveWords, unwelcomeInGrid } from "../../../text/offensive.ts";
import { Automaton } from "./automaton.ts";
import { type DraftGrid, FIRST_LETTER, STEPS, type Word } from "./draft_grid.ts";
import { LineScanner } from "./line_scanner.ts";

/** A reading that must not be in the grid. */
export interface Fault {
  start: number;
  step: number;
  length: number;
  /** The unwanted word, unless it is a second reading of a listed one. */
  blocked?: string;
}

/** Letters beyond this many share symbols, and their matches are then checked against the grid. */
const MAX_SYMBOLS = 64;
/** For a short list the automaton has only each word's first letters: more is slow to build. */
const HEAD_LETTERS = 4;
const SHORT_LIST = 50;

/** Finds second readings of the listed words, and offensive words, in all eight directions. */
export class Checker {
  readonly #listed: Automaton;
  readonly #blocklist: Blocklist;
  readonly #scanner: LineScanner;
  /** No fault on a cell lies further from it than this. */
  readonly #reach: number;
  /** The most letters of a word that the automaton knows. */
  readonly #head: number;
  readonly #avoid: readonly string[];
  readonly #lang?: LanguageCode;

  /** `alphabet` has the letter for each number of the grid. */
  constructor(
    words: readonly Word[],
    alphabet: readonly string[],
    { avoid, lang }: { avoid?: readonly string[]; lang?: LanguageCode },
  ) {
    const symbolOf = (letter: number) =>
      letter < FIRST_LETTER ? 0 : (letter - FIRST_LETTER) % MAX_SYMBOLS + 1;
    this.#avoid = avoid ?? [];
    if (!Array.isArray(this.#avoid)) throw wrongType(avoid, "an array of words", "avoid");
    this.#lang = lang;
    this.#blocklist = blocklistWith(this.#avoid, lang);
    this.#reach = Math.max(this.#blocklist.longest, ...words.map((word) => word.length)) - 1;
    this.#head = words.length <= SHORT_LIST ? HEAD_LETTERS : this.#reach + 1;
    this.#listed = new Automaton(
      words.map((word) => {
        const head = word.slice(0, this.#head);
        for (let i = 0; i < head.length; i++) head[i] = symbolOf(head[i]);
        return head;
      }),
      Math.min(alphabet.length, MAX_SYMBOLS + 1),
    );
    this.#scanner = new LineScanner(
      this.#listed,
      this.#blocklist.automaton,
      alphabet.map((letter, i) => [symbolOf(i), this.#blocklist.symbolOf(letter)]),
    );
  }

  /** Every fault on the grid. Empty cells match nothing. */
  faults(draft: DraftGrid): Fault[] {
    this.#scanner.scanGrid(draft);
    return this.#judge(draft);
  }

  /** Whether the fault is a word that is rude only in some contexts. */
  isMild({ blocked }: Fault): boolean {
    return blocked !== undefined && !offensiveWords(this.#lang).has(blocked) &&
      !this.#avoid.includes(blocked);
  }

  /** Whether the cell is part of any fault. */
  hasFaultAt(draft: DraftGrid, cell: number): boolean {
    this.#scanner.scanAround(draft, cell, this.#reach);
    return this.#judge(draft).some(({ start, step, length }) =>
      start <= cell && cell < start + length * step
    );
  }

  /** The faults among the scanner's matches. */
  #judge(draft: DraftGrid): Fault[] {
    const scanner = this.#scanner;
    const faults: Fault[] = [];
    draft.work.spend(STEPS.match * scanner.matchCount);
    for (let match = 0; match < scanner.matchCount; match++) {
      const last = scanner.lastCell(match);
      const step = draft.axes[scanner.axis(match)];
      const listed = scanner.listedState(match);
      const blocked = scanner.blockedState(match);
      if (listed & 1) this.#judgeListed(draft, listed, last, step, faults);
      if (blocked & 1) this.#judgeBlocked(draft, blocked, last, step, faults);
    }
    return faults;
  }

  #judgeListed(draft: DraftGrid, state: number, last: number, step: number, faults: Fault[]): void {
    const words = this.#listed.matchesAt(state);
    for (let i = 0; i < words.length; i++) {
      const word = words[i];
      const head = Math.min(this.#head, draft.words[word].length);
      const isForward = this.#judgeReading(draft, word, last - (head - 1) * step, step, faults);
      // A whole word that reads both ways in one place is one reading.
      if (!isForward || head < draft.words[word].length) {
        this.#judgeReading(draft, word, last, -step, faults);
      }
    }
  }

  /** Returns whether the word can be read from a cell on. */
  #judgeReading(
    draft: DraftGrid,
    word: number,
    first: number,
    way: number,
    faults: Fault[],
  ): boolean {
    const { length } = draft.words[word];
    const end = first + (length - 1) * way;
    const own = draft.starts[word];
    const ownStep = draft.steps[word];
    const isAsPlaced = own === first && ownStep === way;
    if (!isAsPlaced && draft.sharedAt(word, first, way) !== length) return false;
    const start = Math.min(first, end);
    const last = Math.max(first, end);
    // Where it was placed, it must not lie inside another word. Elsewhere, only that is allowed.
    const isFault = isAsPlaced || (own === end && ownStep === -way)
      ? draft.uses[start] > 1 && draft.isInsideWord(start, last, word)
      : !draft.isInsideWord(start, last);
    if (isFault) faults.push({ start, step: Math.abs(way), length, blocked: undefined });
    return true;
  }

  #judgeBlocked(
    draft: DraftGrid,
    state: number,
    last: number,
    step: number,
    faults: Fault[],
  ): void {
    const { automaton, lengths, words } = this.#blocklist;
    for (const id of automaton.matchesAt(state)) {
      const length = lengths[id];
      const start = last - (length - 1) * step;
      if (draft.isInsideWord(start, last)) continue;
      faults.push({ start, step, length, blocked: words[id] });
    }
  }
}

/** Unwanted words, matched without regard to accents. */
class Blocklist {
  readonly words: string[];
  readonly lengths: number[];
  readonly longest: number;
  readonly automaton: Automaton;
  /** The letters a to z are 1 to 26, and others are numbered as they are met. */
  readonly #symbols = new Map(
    [..."abcdefghijklmnopqrstuvwxyz"].map((letter, i) => [letter, i + 1]),
  );
  readonly #known = new Map<string, number>();

  constructor(words: readonly string[]) {
    const patterns = words.map((word) => this.#patternOf(word));
    this.words = words.filter((_, i) => patterns[i].length > 0);
    const kept = patterns.filter((pattern) => pattern.length > 0);
    this.lengths = kept.map((pattern) => pattern.length);
    this.longest = this.lengths.reduce((a, b) => Math.max(a, b), 0);
    this.automaton = new Automaton(kept, this.#symbols.size + 1);
  }

  #patternOf(word: string): number[] {
    if (/^[a-z]+$/.test(word)) {
      const pattern: number[] = [];
      for (let i = 0; i < word.length; i++) pattern.push(word.charCodeAt(i) - 0x60);
      return pattern;
    }
    return foldedLetters(word).filter(hasLetterOrDigit).map(baseOf).map((base) => {
      if (!this.#symbols.has(base)) this.#symbols.set(base, this.#symbols.size + 1);
      return this.#symbols.get(base)!;
    });
  }

  symbolOf(letter: string): number {
    let symbol = this.#known.get(letter);
    if (symbol === undefined) {
      this.#known.set(letter, symbol = this.#symbols.get(baseOf(letter)) ?? 0);
    }
    return symbol;
  }
}

function baseOf(letter: string): string {
  return letter.length === 1 && letter < "\x80"
    ? letter.toLowerCase()
    : foldedLetters(letter, "en").join("");
}

const NO_MORE: readonly string[] = Object.freeze([]);

const blocklistsWith = memoizeWeakly((avoid: readonly string[]) =>
  memoize((lang?: LanguageCode) => new Blocklist([...unwelcomeInGrid(lang), ...avoid]))
);

/** Built once for each list of words to avoid and language, not for each puzzle. */
function blocklistWith(avoid: readonly string[], lang?: LanguageCode): Blocklist {
  return blocklistsWith(avoid.length > 0 ? avoid : NO_MORE)(lang);
}
