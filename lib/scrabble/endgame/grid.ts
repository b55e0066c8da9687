import { lowestBit } from "../../base/bits.ts";
import { type Board, pointsOf } from "../board/board.ts";
import { letterTimes, squaresOf, wordTimes } from "../board/layout.ts";
import { EMPTY, letterOf } from "../board/notation.ts";
import { type Gaddag, ROOT } from "./gaddag.ts";
import { type Alphabet, ANY_LETTER, RARE } from "./racks.ts";

/** A *line* is a row or, from this number on, a column. A *spot* is 32 times a line, plus a place. */
export const FIRST_COLUMN = 32;
const LINES = 2 * FIRST_COLUMN;
export const SPOTS = 32 * LINES;
/** The cross-score of a spot with no word the other way. */
export const NO_CROSS = -1;

/** The same square in the line that crosses it. */
export const crossing = (spot: number): number =>
  (spot & 31) << 5 | spot >> 5 & 31 | ~spot & SPOTS / 2;

/** The spot of a square in its row. Rows and places count from 1, which leaves a rim. */
export const spotOf = (square: number, width: number): number =>
  32 * (Math.floor(square / width) + 1) + square % width + 1;

/**
 * The board, once by rows and once by columns, with cross-checks that are mended as tiles are laid
 * and taken back. The rim is empty squares that allow no letter.
 */
export class Grid {
  /** By spot: its letter or EMPTY, and the points of its tile. */
  readonly letters = new Int16Array(SPOTS).fill(EMPTY);
  readonly points = new Int32Array(SPOTS);
  readonly letterTimes = new Uint8Array(SPOTS);
  readonly wordTimes = new Uint8Array(SPOTS);
  /** By empty spot: the letters that make a word the other way, and that word's other points. */
  readonly allowed = new Int32Array(SPOTS);
  readonly crossScores = new Int32Array(SPOTS).fill(NO_CROSS);
  /** By line, the places of the last move's zone. At first, those at which a word can join. */
  readonly zone = new Int32Array(LINES);
  /** The empty squares of the zone, each by one of its spots. */
  readonly hooks = new Int32Array(SPOTS);
  hookCount = 0;
  readonly #gaddag: Gaddag;
  /** For each cross-check that was mended: its spot, and the letters and the score that it had. */
  readonly #history = new Int32Array(SPOTS);
  #mended = 0;
  /** The letters that anyone can still lay. No others are checked. */
  #wanted = ANY_LETTER;

  constructor({ rules, cells }: Board, alphabet: Alphabet, gaddag: Gaddag) {
    const { width, premiums, centre } = squaresOf(rules);
    this.#gaddag = gaddag;
    const spots = Array.from(cells, (_, square) => spotOf(square, width));
    cells.forEach((code, square) => {
      for (const spot of [spots[square], crossing(spots[square])]) {
        this.letterTimes[spot] = letterTimes(premiums[square]);
        this.wordTimes[spot] = wordTimes(premiums[square]);
        this.allowed[spot] = ANY_LETTER;
      }
      if (code === EMPTY) return;
      this.put(spots[square], alphabet.letters[letterOf(code)], pointsOf(rules, code));
    });
    for (const spot of spots.flatMap((spot) => [spot, crossing(spot)])) {
      if (this.letters[spot] !== EMPTY) continue;
      if (this.letters[spot - 1] !== EMPTY || this.letters[spot + 1] !== EMPTY) this.#hook(spot);
      this.#mended = 0;
    }
    if (cells[centre] === EMPTY) {
      this.hooks[this.hookCount++] = spots[centre];
      this.#addToZone(spots[centre]);
    }
  }

  put(spot: number, letter: number, points: number): void {
    const other = crossing(spot);
    this.letters[spot] = this.letters[other] = letter;
    this.points[spot] = this.points[other] = points;
  }

  /** Finds the zone of tiles that were just put, and mends its cross-checks. `lift` takes the result. */
  settle(line: number, places: number, wanted: number): number {
    const mended = this.#mended;
    this.#wanted = wanted;
    for (let i = 0; i < LINES; i++) this.zone[i] = 0;
    this.hookCount = 0;
    this.#hookEnds(32 * line + lowestBit(places));
    for (let rest = places; rest !== 0; rest &= rest - 1) {
      const spot = 32 * line + lowestBit(rest);
      this.#addToZone(spot);
      this.#hookEnds(crossing(spot));
    }
    return mended;
  }

  /** Takes back the last tiles that were settled. */
  lift(line: number, places: number, mended: number): void {
    const history = this.#history;
    for (let rest = places; rest !== 0; rest &= rest - 1) {
      this.put(32 * line + lowestBit(rest), EMPTY, 0);
    }
    for (let at = this.#mended - 3; at >= mended; at -= 3) {
      this.allowed[history[at]] = history[at + 1];
      this.crossScores[history[at]] = history[at + 2];
    }
    this.#mended = mended;
  }

  /** The nearest empty spot in a line, going by steps of 1 or -1. */
  gapFrom(spot: number, step: number): number {
    const { letters } = this;
    do spot += step; while (letters[spot] !== EMPTY);
    return spot;
  }

  /** Whether a letter on an empty spot makes a word with the tiles beside it in its line. */
  spells(spot: number, letter: number): boolean {
    const gaddag = this.#gaddag;
    let node = ROOT;
    for (let at = this.gapFrom(spot, 1) - 1; at === spot || this.letters[at] !== EMPTY; at--) {
      node = gaddag.child(node, at === spot ? letter : this.letters[at]);
    }
    return gaddag.wordAt(gaddag.turn(node)) !== 0;
  }

  #addToZone(spot: number): void {
    const other = crossing(spot);
    this.zone[spot >> 5] |= 1 << spot;
    this.zone[other >> 5] |= 1 << other;
  }

  #hookEnds(spot: number): void {
    this.#hook(this.gapFrom(spot, -1));
    this.#hook(this.gapFrom(spot, 1));
  }

  /** Takes an empty spot with a tile beside it into the zone, and mends the check that crosses it. */
  #hook(spot: number): void {
    if (this.wordTimes[spot] === 0) return;
    if ((this.zone[spot >> 5] >> spot & 1) === 0) this.hooks[this.hookCount++] = spot;
    this.#addToZone(spot);
    const { letters, points } = this;
    const other = crossing(spot);
    const history = this.#history;
    history[this.#mended++] = other;
    history[this.#mended++] = this.allowed[other];
    history[this.#mended++] = this.crossScores[other];
    let score = 0;
    for (let at = spot - 1; letters[at] !== EMPTY; at--) score += points[at];
    for (let at = spot + 1; letters[at] !== EMPTY; at++) score += points[at];
    this.crossScores[other] = score;
    this.allowed[other] = this.#lettersFor(spot);
  }

  /** The letters for which `spells` holds. The bit of the rare ones is set if any might. */
  #lettersFor(spot: number): number {
    const { letters } = this;
    const gaddag = this.#gaddag;
    const isFirst = letters[spot - 1] === EMPTY;
    let node = ROOT;
    let at = isFirst ? this.gapFrom(spot, 1) - 1 : spot - 1;
    for (; letters[at] !== EMPTY && node !== 0; at--) node = gaddag.child(node, letters[at]);
    if (!isFirst) node = gaddag.turn(node);
    const candidates = gaddag.lettersAfter(node) & this.#wanted;
    let allowed = candidates & 1 << RARE;
    for (let rest = candidates - allowed; rest !== 0; rest &= rest - 1) {
      let end = gaddag.childBy(node, rest & -rest);
      if (isFirst) end = gaddag.turn(end);
      else for (at = spot + 1; letters[at] !== EMPTY; at++) end = gaddag.child(end, letters[at]);
      if (gaddag.wordAt(end) !== 0) allowed |= rest & -rest;
    }
    return allowed;
  }
}
