import { Direction } from "../../direction.ts";
import type { Cell, Grid } from "../../letter_puzzle.ts";

/** Two or more letters in a line, with a gap at each end. */
export interface Run {
  direction: Direction;
  cells: Cell[];
  letters: string[];
}

/** Every run of a grid, by where it starts in reading order. `across` is E, or W for Hebrew. */
export function runsOf(grid: Grid, across: Direction): Run[] {
  const runs: Run[] = [];
  const columns = [...grid[0].keys()];
  if (across === Direction.W) columns.reverse();
  for (const row of grid.keys()) {
    for (const column of columns) {
      for (const direction of [across, Direction.S]) {
        const cellAt = (i: number): Cell => (
          { row: row + i * direction.rowStep, column: column + i * direction.columnStep }
        );
        const letterAt = ({ row, column }: Cell): string => grid[row]?.[column] ?? "";
        if (letterAt(cellAt(-1))) continue;
        const cells: Cell[] = [];
        while (letterAt(cellAt(cells.length))) cells.push(cellAt(cells.length));
        if (cells.length > 1) runs.push({ direction, cells, letters: cells.map(letterAt) });
      }
    }
  }
  return runs;
}

/** Where two runs meet: the other run, and the place of the cell in each. */
export interface Crossing {
  other: number;
  here: number;
  there: number;
}

export function crossingsOf(runs: readonly Pick<Run, "cells">[]): Crossing[][] {
  const crossings = runs.map((): Crossing[] => []);
  const first = new Map<string, [run: number, index: number]>();
  runs.forEach(({ cells }, run) =>
    cells.forEach((cell, here) => {
      const met = first.get(cellKey(cell));
      if (!met) return first.set(cellKey(cell), [run, here]);
      const [other, there] = met;
      crossings[run].push({ other, here, there });
      crossings[other].push({ other: run, here: there, there: here });
    })
  );
  return crossings;
}

export const cellKey = ({ row, column }: Cell): string => `${row} ${column}`;

/** Tells a word from every other that starts in the grid. */
export const startKey = (cell: Cell, direction: Direction): string =>
  `${cellKey(cell)} ${direction}`;
