import { withRoom } from "../../../base/bytes.ts";
import type { Automaton } from "./automaton.ts";
import { type DraftGrid, FIRST_LETTER, WALL_CELL } from "./draft_grid.ts";

/** Across, down and left, down, and down and right. */
const AXES = 4;
/** A match is its last cell, its axis, and the state of each automaton. */
const MATCH_SIZE = 4;

/**
 * Reads lines of a grid with two automata at once, one for listed words and one for unwanted ones,
 * and keeps the places where either has a match.
 */
export class LineScanner {
  /** How many matches the last scan found. */
  matchCount = 0;
  readonly #listed: Int32Array;
  readonly #blocked: Int32Array;
  /** For each letter, its symbol in the listed automaton, and from bit 8 up that in the other. */
  readonly #letterSymbols: number[];
  /** The same for each cell. */
  #cellSymbols = new Int32Array(0);
  /** The four lines through one cell. */
  #star = new Int32Array(0);
  #matches = new Int32Array(0);

  /** `symbols` has each letter's symbol in the one automaton and in the other. */
  constructor(listed: Automaton, blocked: Automaton, symbols: [listed: number, blocked: number][]) {
    this.#listed = listed.table;
    this.#blocked = blocked.table;
    this.#letterSymbols = symbols.map((pair) => pair[0] | pair[1] << 8);
  }

  /** Scans every line. Empty cells match nothing. */
  scanGrid({ cells, lines, work }: DraftGrid): void {
    const letterSymbols = this.#letterSymbols;
    const cellSymbols = this.#cellSymbols = withRoom(this.#cellSymbols, cells.length);
    for (let cell = 0; cell < cells.length; cell++) cellSymbols[cell] = letterSymbols[cells[cell]];
    work.spend(lines.length);
    this.#scan(lines, lines.length);
  }

  /** Scans the letters that lie in line with a cell, up to `reach` cells away. */
  scanAround({ cells, axes, work }: DraftGrid, centre: number, reach: number): void {
    const star = this.#star = withRoom(this.#star, AXES * (2 * reach + 2));
    const cellSymbols = this.#cellSymbols = withRoom(this.#cellSymbols, cells.length);
    let length = 0;
    for (let axis = 0; axis < AXES; axis++) {
      const step = axes[axis];
      const last = centre + reach * step;
      let cell = centre;
      let place = axis;
      while (cell > centre - reach * step && cells[cell - step] >= FIRST_LETTER) cell -= step;
      for (; cell <= last && cells[cell] >= FIRST_LETTER; cell += step, place += AXES) {
        star[place] = cell;
        cellSymbols[cell] = this.#letterSymbols[cells[cell]];
      }
      length = Math.max(length, place - axis);
    }
    work.spend(length);
    this.#scan(star, length);
    for (let i = 0; i < length; i++) star[i] = WALL_CELL;
  }

  lastCell(match: number): number {
    return this.#matches[match * MATCH_SIZE];
  }

  axis(match: number): number {
    return this.#matches[match * MATCH_SIZE + 1];
  }

  listedState(match: number): number {
    return this.#matches[match * MATCH_SIZE + 2];
  }

  blockedState(match: number): number {
    return this.#matches[match * MATCH_SIZE + 3];
  }

  /** Scans the four axes in one loop, so that the processor can overlap their table look-ups. */
  #scan(lines: Int32Array, length: number): void {
    const listed = this.#listed;
    const blocked = this.#blocked;
    const symbols = this.#cellSymbols;
    let matches = this.#matches;
    let listedAcross = 0;
    let listedLeft = 0;
    let listedDown = 0;
    let listedRight = 0;
    let blockedAcross = 0;
    let blockedLeft = 0;
    let blockedDown = 0;
    let blockedRight = 0;
    let end = 0;
    for (let i = 0; i < length; i += AXES) {
      const across = symbols[lines[i]];
      const left = symbols[lines[i + 1]];
      const down = symbols[lines[i + 2]];
      const right = symbols[lines[i + 3]];
      listedAcross = listed[listedAcross + (across & 0xff)];
      listedLeft = listed[listedLeft + (left & 0xff)];
      listedDown = listed[listedDown + (down & 0xff)];
      listedRight = listed[listedRight + (right & 0xff)];
      blockedAcross = blocked[blockedAcross + (across >> 8)];
      blockedLeft = blocked[blockedLeft + (left >> 8)];
      blockedDown = blocked[blockedDown + (down >> 8)];
      blockedRight = blocked[blockedRight + (right >> 8)];
      const anyListed = listedAcross | listedLeft | listedDown | listedRight;
      const anyBlocked = blockedAcross | blockedLeft | blockedDown | blockedRight;
      if (((anyListed | anyBlocked) & 1) === 0) continue;
      if (end + AXES * MATCH_SIZE > matches.length) {
        matches = this.#matches = withRoom(matches, 2 * end + 256);
      }
      end = writeMatch(matches, end, lines[i], 0, listedAcross, blockedAcross);
      end = writeMatch(matches, end, lines[i + 1], 1, listedLeft, blockedLeft);
      end = writeMatch(matches, end, lines[i + 2], 2, listedDown, blockedDown);
      end = writeMatch(matches, end, lines[i + 3], 3, listedRight, blockedRight);
    }
    this.matchCount = end / MATCH_SIZE;
  }
}

/** Writes at `end`, and moves it on only if either state is a match: that spares a branch. */
function writeMatch(
  matches: Int32Array,
  end: number,
  cell: number,
  axis: number,
  listed: number,
  blocked: number,
): number {
  matches[end] = cell;
  matches[end + 1] = axis;
  matches[end + 2] = listed;
  matches[end + 3] = blocked;
  return end + MATCH_SIZE * ((listed | blocked) & 1);
}
