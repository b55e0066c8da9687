import type { Cell } from "../letter_puzzle.ts";
import type { RenderOptions } from "../render/options.ts";
import { inCase } from "../render/writing.ts";
import type { Crossword } from "./crossword.ts";

/** A cell that has a letter, as a solver first sees it. */
export interface Square {
  letter: string;
  /** Only a puzzle with clues shows numbers. */
  number?: number;
  isGiven?: boolean;
}

export type Squares = (Square | undefined)[][];

export function squaresOf(puzzle: Crossword, options: RenderOptions = {}): Squares {
  const squares: Squares = inCase(puzzle.grid, options).map((row) =>
    row.map((letter) => letter ? { letter } : undefined)
  );
  const { isFillIn, level } = puzzle;
  const givesFirstLetters = level === "easy" || (level === "medium" && !isFillIn);
  for (const word of puzzle.words) {
    if (!isFillIn) squares[word.row][word.column]!.number = word.number;
    if (givesFirstLetters) squares[word.row][word.column]!.isGiven = true;
    for (const { row, column } of word.given ? puzzle.cellsOf(word) : []) {
      squares[row][column]!.isGiven = true;
    }
  }
  return squares;
}

/** For each cell, whether it is a gap that squares surround. Unshaded, one would pass for a square. */
export function enclosedGaps(squares: Squares): boolean[][] {
  const enclosed = squares.map((row) => row.map((square) => !square));
  const [lastRow, lastColumn] = [squares.length - 1, squares[0].length - 1];
  const open: Cell[] = [
    ...squares.flatMap((_, row) => [{ row, column: 0 }, { row, column: lastColumn }]),
    ...squares[0].flatMap((_, column) => [{ row: 0, column }, { row: lastRow, column }]),
  ];
  for (const { row, column } of open) {
    if (!enclosed[row]?.[column]) continue;
    enclosed[row][column] = false;
    for (const step of [-1, 1]) {
      open.push({ row: row + step, column }, { row, column: column + step });
    }
  }
  return enclosed;
}
