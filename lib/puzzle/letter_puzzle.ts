import { refusal } from "../base/errors.ts";
import { MAX_GRID_SIDE } from "../base/limits.ts";
import { lettersOf } from "../text/letters.ts";
import type { Direction } from "./direction.ts";

/** A place in the grid, counted from 0 at the top left. */
export interface Cell {
  /** From the top. */
  row: number;
  /** From the left. */
  column: number;
}

/** A grid's columns and rows. */
export interface Size {
  /** The number of columns. */
  width: number;
  /** The number of rows. */
  height: number;
}

/** A word, and the cell where it starts. */
export interface Placement extends Cell {
  /** As it was listed. */
  word: string;
  /** As it stands in the grid: capitals, without spaces or punctuation. */
  letters: string;
  /** The way it runs. */
  direction: Direction;
  /** Its clue, if it has one. */
  clue?: string;
}

/** Rows of letters. A cell outside the shape is `""`. */
export type Grid = readonly (readonly string[])[];

export function checkSize(width: number, height: number): void {
  if (
    [width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_GRID_SIDE)
  ) {
    return;
  }
  throw refusal(
    "over-limit",
    `A grid's sides are whole numbers from 1 to the limit of ${MAX_GRID_SIDE}, ` +
      `not ${width} x ${height}.`,
    "size",
  );
}

/** The cells of a word, from its first letter to its last. */
export function cellsOf({ row, column, direction, letters }: Placement): Cell[] {
  return lettersOf(letters).map((_, i) => ({
    row: row + i * direction.rowStep,
    column: column + i * direction.columnStep,
  }));
}

/** A grid of letters with words placed in it: what a word search and a crossword have in common. */
export class LetterPuzzle {
  /** The rows, from the top. */
  readonly grid: Grid;
  /** The placed words, in the order of their list. */
  readonly words: readonly Placement[];

  /**
   * Wraps a grid and its words.
   *
   * @throws {WordlinkError} If the grid is not a rectangle of at most 200 by 200.
   */
  constructor(grid: Grid, words: readonly Placement[]) {
    checkSize(grid[0]?.length ?? 0, grid.length);
    const uneven = grid.findIndex((row) => row.length !== grid[0].length);
    if (uneven >= 0) {
      throw refusal(
        "bad-puzzle",
        `Row ${uneven + 1} of the grid has ${grid[uneven].length} cells, not ${grid[0].length}.`,
      );
    }
    this.grid = grid;
    this.words = words;
  }

  /** Whether the grid has the word's letters in the word's place. */
  holds(placement: Placement): boolean {
    const letters = cellsOf(placement).map(({ row, column }) => this.letterAt(row, column));
    return placement.letters !== "" && letters.join("") === placement.letters;
  }

  /** The number of columns. */
  get width(): number {
    return this.grid[0].length;
  }

  /** The number of rows. */
  get height(): number {
    return this.grid.length;
  }

  /** The letter in a cell, or `""` outside the grid or its shape. */
  letterAt(row: number, column: number): string {
    return this.grid[row]?.[column] ?? "";
  }

  /** The cells of a placed word, from its first letter to its last. */
  cellsOf(placement: Placement): Cell[] {
    return cellsOf(placement);
  }
}
