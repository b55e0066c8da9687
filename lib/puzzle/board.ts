import type { Direction } from "./direction.ts";
import { insideTest, type Mask, type ShapeName } from "./shapes.ts";

export const WALL = 0;
export const EMPTY = 1;
/** Letters are numbered from here. */
export const FIRST_LETTER = 2;
export const UNPLACED = -1;

/** A word as letter numbers. */
export type Word = Uint16Array;

/**
 * A grid being worked on, as one flat array. A wall runs round it and fills what the shape leaves
 * out, so a step in any direction is one addition and needs no bounds check.
 */
export class Board {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  readonly words: readonly Word[];
  readonly cells: Uint16Array;
  /** How many words use each cell. */
  readonly uses: Uint8Array;
  /** The cells inside the shape, in reading order. */
  readonly inside: Int32Array;
  /** Each word's first cell, or UNPLACED, and its step to the next. */
  readonly starts: Int32Array;
  readonly steps: Int32Array;
  readonly #blank: Uint16Array;

  constructor(width: number, height: number, words: readonly Word[], shape?: ShapeName | Mask) {
    this.width = width;
    this.height = height;
    // At least three, or two directions would share a step.
    this.stride = Math.max(width + 1, 3);
    this.words = words;
    this.#blank = new Uint16Array((height + 2) * this.stride + 1);
    const isInside = insideTest(shape, width, height), inside: number[] = [];
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        if (isInside(row, column)) inside.push(this.cellAt(row, column));
      }
    }
    for (const cell of inside) this.#blank[cell] = EMPTY;
    this.inside = Int32Array.from(inside);
    this.cells = this.#blank.slice();
    this.uses = new Uint8Array(this.cells.length);
    this.starts = new Int32Array(words.length).fill(UNPLACED);
    this.steps = new Int32Array(words.length);
  }

  cellAt(row: number, column: number): number {
    return (row + 1) * this.stride + column + 1;
  }

  rowOf(cell: number): number {
    return Math.floor((cell - 1) / this.stride) - 1;
  }

  columnOf(cell: number): number {
    return (cell - 1) % this.stride;
  }

  stepOf({ rowStep, columnStep }: Direction): number {
    return rowStep * this.stride + columnStep;
  }

  clear(): void {
    this.cells.set(this.#blank);
    this.uses.fill(0);
    this.starts.fill(UNPLACED);
  }

  /** How many letters the word would share if it stood here, or -1 if it does not fit. */
  sharedAt(word: number, start: number, step: number): number {
    const letters = this.words[word], { cells } = this;
    let shared = 0;
    for (let i = 0, cell = start; i < letters.length; i++, cell += step) {
      if (cells[cell] === letters[i]) shared++;
      else if (cells[cell] !== EMPTY) return -1;
    }
    return shared;
  }

  place(word: number, start: number, step: number): void {
    const letters = this.words[word];
    this.starts[word] = start;
    this.steps[word] = step;
    for (let i = 0, cell = start; i < letters.length; i++, cell += step) {
      this.cells[cell] = letters[i];
      this.uses[cell]++;
    }
  }

  remove(word: number): void {
    const { length } = this.words[word], step = this.steps[word];
    for (let i = 0, cell = this.starts[word]; i < length; i++, cell += step) {
      if (--this.uses[cell] === 0) this.cells[cell] = EMPTY;
    }
    this.starts[word] = UNPLACED;
  }

  /** Whether the placed word uses the cell. */
  covers(word: number, cell: number): boolean {
    const place = (cell - this.starts[word]) / this.steps[word];
    return this.starts[word] !== UNPLACED && Number.isInteger(place) && place >= 0 &&
      place < this.words[word].length;
  }

  /** Whether a run of cells lies wholly inside the place of some word other than `except`. */
  isInsideWord(first: number, last: number, except = -1): boolean {
    if (this.uses[first] === 0 || this.uses[last] === 0) return false;
    for (let word = 0; word < this.words.length; word++) {
      if (word !== except && this.covers(word, first) && this.covers(word, last)) return true;
    }
    return false;
  }

  /** The longest straight run of cells in any of the directions. */
  longestRun(directions: readonly Direction[]): number {
    let longest = 0;
    for (const step of directions.map((direction) => this.stepOf(direction))) {
      for (const start of this.inside) {
        if (this.#blank[start - step] !== WALL) continue;
        let length = 1;
        while (this.#blank[start + length * step] !== WALL) length++;
        longest = Math.max(longest, length);
      }
    }
    return longest;
  }
}
