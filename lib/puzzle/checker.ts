import { foldedLetters, type LanguageCode } from "../text/languages.ts";
import { hasLetterOrDigit } from "../text/letters.ts";
import { offensiveWords, unwelcomeWords } from "../text/offensive.ts";
import { Automaton } from "./automaton.ts";
import { type Board, FIRST_LETTER, type Word } from "./board.ts";

/** A reading that must not be in the grid. */
export interface Fault {
  start: number;
  step: number;
  length: number;
  /** Rude only in some contexts, so allowed within a message that the user wrote. */
  isMild: boolean;
}

/** Unwanted words, matched without regard to accents. */
class Blocklist {
  readonly words: string[];
  readonly lengths: number[];
  readonly automaton: Automaton;
  readonly #symbols = new Map<string, number>();
  readonly #known = new Map<string, number>();

  constructor(words: readonly string[]) {
    const patterns = words.map((word) => {
      const letters = /^[a-z]+$/.test(word) ? word.split("") : foldedLetters(word);
      return letters.filter(hasLetterOrDigit).map((letter) => {
        const base = baseOf(letter);
        if (!this.#symbols.has(base)) this.#symbols.set(base, this.#symbols.size + 1);
        return this.#symbols.get(base)!;
      });
    });
    this.words = words.filter((_, i) => patterns[i].length > 0);
    const kept = patterns.filter((pattern) => pattern.length > 0);
    this.lengths = kept.map((pattern) => pattern.length);
    this.automaton = new Automaton(kept, this.#symbols.size + 1);
  }

  symbolOf(letter: string): number {
    if (!this.#known.has(letter)) this.#known.set(letter, this.#symbols.get(baseOf(letter)) ?? 0);
    return this.#known.get(letter)!;
  }
}

function baseOf(letter: string): string {
  return letter.length === 1 && letter < "\x80"
    ? letter.toLowerCase()
    : foldedLetters(letter, "en").join("");
}

const NO_WORDS: readonly string[] = [];
const blocklists = new WeakMap<readonly string[], Blocklist>();

/** Built once for each list of extra words, not for each puzzle. */
function blocklistWith(avoid: readonly string[]): Blocklist {
  if (!blocklists.has(avoid)) blocklists.set(avoid, new Blocklist([...unwelcomeWords(), ...avoid]));
  return blocklists.get(avoid)!;
}

/** Letters beyond this many share symbols, and their matches are then checked against the grid. */
const MAX_SYMBOLS = 64;

/** Finds second readings of the listed words, and offensive words, in all eight directions. */
export class Checker {
  readonly #listed: Automaton;
  readonly #blocklist: Blocklist;
  readonly #listedSymbols: Int32Array;
  readonly #blockedSymbols: Int32Array;
  readonly #avoid: readonly string[];
  readonly #lang?: LanguageCode;

  /** `alphabet` has the letter for each number of the board. */
  constructor(
    words: readonly Word[],
    alphabet: readonly string[],
    { avoid, lang }: { avoid?: readonly string[]; lang?: LanguageCode },
  ) {
    const symbolOf = (letter: number) =>
      letter < FIRST_LETTER ? 0 : (letter - FIRST_LETTER) % MAX_SYMBOLS + 1;
    this.#avoid = avoid?.length ? avoid : NO_WORDS;
    this.#lang = lang;
    this.#blocklist = blocklistWith(this.#avoid);
    this.#listed = new Automaton(
      words.map((word) => word.map(symbolOf)),
      Math.min(alphabet.length, MAX_SYMBOLS + 1),
    );
    this.#listedSymbols = Int32Array.from(alphabet.keys(), symbolOf);
    this.#blockedSymbols = Int32Array.from(alphabet, (letter) => this.#blocklist.symbolOf(letter));
  }

  /** Every fault on the board. Empty cells match nothing. */
  faults(board: Board): Fault[] {
    const faults: Fault[] = [], { cells, stride } = board;
    // A wall resets the scan, so one pass from each of the first cells covers every line.
    for (const step of [1, stride - 1, stride, stride + 1]) {
      for (let first = 0; first < step; first++) {
        this.#scan(board, first, cells.length, step, faults);
      }
    }
    return faults;
  }

  /** Whether the cell is part of any fault. */
  hasFaultAt(board: Board, cell: number): boolean {
    const { cells, stride } = board, faults: Fault[] = [];
    for (let axis = 0; axis < 4; axis++) {
      const step = axis === 0 ? 1 : stride + axis - 2;
      let first = cell, end = cell;
      while (cells[first - step] >= FIRST_LETTER) first -= step;
      while (cells[end] >= FIRST_LETTER) end += step;
      this.#scan(board, first, end, step, faults);
    }
    return faults.some(({ start, step, length }) => start <= cell && cell < start + length * step);
  }

  #scan(board: Board, first: number, end: number, step: number, faults: Fault[]): void {
    const { cells } = board, listed = this.#listed.table, blocked = this.#blocklist.automaton.table;
    const listedSymbols = this.#listedSymbols, blockedSymbols = this.#blockedSymbols;
    let a = 0, b = 0;
    for (let cell = first; cell < end; cell += step) {
      a = listed[a + listedSymbols[cells[cell]]];
      b = blocked[b + blockedSymbols[cells[cell]]];
      if (a < 0) this.#judgeListed(board, a = -a, cell, step, faults);
      if (b < 0) this.#judgeBlocked(board, b = -b, cell, step, faults);
    }
  }

  #judgeListed(board: Board, state: number, last: number, step: number, faults: Fault[]): void {
    for (const word of this.#listed.matchesAt(state)) {
      const { length } = board.words[word], start = last - (length - 1) * step;
      const own = board.starts[word], ownStep = board.steps[word];
      if ((own === start && ownStep === step) || (own === last && ownStep === -step)) continue;
      const isReal = board.sharedAt(word, start, step) === length ||
        board.sharedAt(word, last, -step) === length;
      if (isReal && !board.isInsideWord(start, last)) {
        faults.push({ start, step, length, isMild: false });
      }
    }
  }

  #judgeBlocked(board: Board, state: number, last: number, step: number, faults: Fault[]): void {
    const { automaton, lengths, words } = this.#blocklist;
    for (const id of automaton.matchesAt(state)) {
      const length = lengths[id], start = last - (length - 1) * step;
      if (board.isInsideWord(start, last)) continue;
      const isMild = !offensiveWords(this.#lang).has(words[id]) && !this.#avoid.includes(words[id]);
      faults.push({ start, step, length, isMild });
    }
  }
}
