import { MAX_GRID_SIDE } from "../../base/limits.ts";
import type { LanguageCode } from "../../text/languages.ts";
import { offensiveWords } from "../../text/offensive.ts";
import { Automaton } from "./automaton.ts";
import { type Blocklist, blocklistWith } from "./blocklist.ts";
import { type Board, FIRST_LETTER, WALL_CELL, type Word } from "./draft_grid.ts";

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

// Scratch space for a scan. As constants, their addresses are compiled into the loop.
const CELL_SYMBOLS = new Int32Array((MAX_GRID_SIDE + 2) ** 2);
/** The four lines through one cell. */
const STAR = new Int32Array(4 * MAX_GRID_SIDE);
/** For each match: its last cell, its axis, and the state of each automaton. */
const HITS = new Int32Array(16 * CELL_SYMBOLS.length);

/** Writes a hit, and keeps it only if either state is a match. */
function noteHit(
  count: number,
  cell: number,
  axis: number,
  listed: number,
  blocked: number,
): number {
  HITS[count] = cell;
  HITS[count + 1] = axis;
  HITS[count + 2] = listed;
  HITS[count + 3] = blocked;
  return count + 4 * ((listed | blocked) & 1);
}

/** Finds second readings of the listed words, and offensive words, in all eight directions. */
export class Checker {
  readonly #listed: Automaton;
  readonly #blocklist: Blocklist;
  /** For each letter, its symbol in the listed automaton, and from bit 8 up that in the other. */
  readonly #symbols: Int32Array;
  /** No fault on a cell lies further from it than this. */
  readonly #reach: number;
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
    this.#avoid = avoid ?? [];
    this.#lang = lang;
    this.#blocklist = blocklistWith(this.#avoid);
    this.#reach = Math.max(this.#blocklist.longest, ...words.map((word) => word.length)) - 1;
    this.#listed = new Automaton(
      words.map((word) => word.map(symbolOf)),
      Math.min(alphabet.length, MAX_SYMBOLS + 1),
    );
    this.#symbols = new Int32Array(
      alphabet.map((letter, i) => symbolOf(i) | this.#blocklist.symbolOf(letter) << 8),
    );
  }

  /** Every fault on the board. Empty cells match nothing. */
  faults(board: Board): Fault[] {
    const { cells, lines } = board;
    const symbols = this.#symbols;
    for (let cell = 0; cell < cells.length; cell++) CELL_SYMBOLS[cell] = symbols[cells[cell]];
    board.work += lines.length;
    return this.#judge(board, this.#scan(lines, lines.length));
  }

  /** Whether the fault is a word that is rude only in some contexts. */
  isMild({ blocked }: Fault): boolean {
    return blocked !== undefined && !offensiveWords(this.#lang).has(blocked) &&
      !this.#avoid.includes(blocked);
  }

  /** Whether the cell is part of any fault. */
  hasFaultAt(board: Board, cell: number): boolean {
    const { cells, axes } = board;
    let length = 0;
    for (let axis = 0; axis < 4; axis++) {
      const step = axes[axis];
      const reach = this.#reach * step;
      let at = cell;
      let place = axis;
      while (at > cell - reach && cells[at - step] >= FIRST_LETTER) at -= step;
      for (; at <= cell + reach && cells[at] >= FIRST_LETTER; at += step, place += 4) {
        CELL_SYMBOLS[STAR[place] = at] = this.#symbols[cells[at]];
      }
      length = Math.max(length, place - axis);
    }
    board.work += length;
    const faults = this.#judge(board, this.#scan(STAR, length));
    for (let i = 0; i < length; i++) STAR[i] = WALL_CELL;
    return faults.some(({ start, step, length }) => start <= cell && cell < start + length * step);
  }

  /**
   * Runs both automata along lines laid out as the board's, and returns how much of HITS it filled.
   * The axes go side by side: one line's look-ups wait for each other, but those of four do not.
   */
  #scan(lines: Int32Array, length: number): number {
    const listed = this.#listed.table;
    const blocked = this.#blocklist.automaton.table;
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let e = 0;
    let f = 0;
    let g = 0;
    let h = 0;
    let count = 0;
    for (let i = 0; i < length; i += 4) {
      const across = CELL_SYMBOLS[lines[i]];
      const left = CELL_SYMBOLS[lines[i + 1]];
      const down = CELL_SYMBOLS[lines[i + 2]];
      const right = CELL_SYMBOLS[lines[i + 3]];
      a = listed[a + (across & 0xff)], b = blocked[b + (across >> 8)];
      c = listed[c + (left & 0xff)], d = blocked[d + (left >> 8)];
      e = listed[e + (down & 0xff)], f = blocked[f + (down >> 8)];
      g = listed[g + (right & 0xff)], h = blocked[h + (right >> 8)];
      if (((a | b | c | d | e | f | g | h) & 1) === 0) continue;
      count = noteHit(count, lines[i], 0, a, b);
      count = noteHit(count, lines[i + 1], 1, c, d);
      count = noteHit(count, lines[i + 2], 2, e, f);
      count = noteHit(count, lines[i + 3], 3, g, h);
    }
    return count;
  }

  #judge(board: Board, count: number): Fault[] {
    const faults: Fault[] = [];
    board.work += 4 * count;
    for (let i = 0; i < count; i += 4) {
      const last = HITS[i];
      const step = board.axes[HITS[i + 1]];
      if (HITS[i + 2] & 1) this.#judgeListed(board, HITS[i + 2], last, step, faults);
      if (HITS[i + 3] & 1) this.#judgeBlocked(board, HITS[i + 3], last, step, faults);
    }
    return faults;
  }

  #judgeListed(board: Board, state: number, last: number, step: number, faults: Fault[]): void {
    const words = this.#listed.matchesAt(state);
    for (let i = 0; i < words.length; i++) {
      const word = words[i];
      const { length } = board.words[word];
      const start = last - (length - 1) * step;
      const own = board.starts[word];
      const ownStep = board.steps[word];
      const isOwn = (own === start && ownStep === step) || (own === last && ownStep === -step);
      // A word's own place must lie inside no other word, and any other reading must.
      const isFault = isOwn
        ? board.uses[start] > 1 && board.isInsideWord(start, last, word)
        : !board.isInsideWord(start, last) &&
          (board.sharedAt(word, start, step) === length ||
            board.sharedAt(word, last, -step) === length);
      if (isFault) faults.push({ start, step, length, blocked: undefined });
    }
  }

  #judgeBlocked(board: Board, state: number, last: number, step: number, faults: Fault[]): void {
    const { automaton, lengths, words } = this.#blocklist;
    for (const id of automaton.matchesAt(state)) {
      const length = lengths[id];
      const start = last - (length - 1) * step;
      if (board.isInsideWord(start, last)) continue;
      faults.push({ start, step, length, blocked: words[id] });
    }
  }
}
