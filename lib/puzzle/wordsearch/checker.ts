import type { LanguageCode } from "../../text/languages.ts";
import { offensiveWords } from "../../text/offensive.ts";
import { Automaton } from "./automaton.ts";
import { type Blocklist, blocklistWith } from "./blocklist.ts";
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

/** Finds second readings of the listed words, and offensive words, in all eight directions. */
export class Checker {
  readonly #listed: Automaton;
  readonly #blocklist: Blocklist;
  readonly #scanner: LineScanner;
  /** No fault on a cell lies further from it than this. */
  readonly #reach: number;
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
    this.#lang = lang;
    this.#blocklist = blocklistWith(this.#avoid);
    this.#reach = Math.max(this.#blocklist.longest, ...words.map((word) => word.length)) - 1;
    this.#listed = new Automaton(
      words.map((word) => word.map(symbolOf)),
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
      const { length } = draft.words[word];
      const start = last - (length - 1) * step;
      const own = draft.starts[word];
      const ownStep = draft.steps[word];
      const isOwn = (own === start && ownStep === step) || (own === last && ownStep === -step);
      // A word's own place must lie inside no other word, and any other reading must.
      const isFault = isOwn
        ? draft.uses[start] > 1 && draft.isInsideWord(start, last, word)
        : !draft.isInsideWord(start, last) &&
          (draft.sharedAt(word, start, step) === length ||
            draft.sharedAt(word, last, -step) === length);
      if (isFault) faults.push({ start, step, length, blocked: undefined });
    }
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
