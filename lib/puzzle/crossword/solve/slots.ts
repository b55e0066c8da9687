import { Direction } from "../../direction.ts";
import type { Cell, Grid } from "../../letter_puzzle.ts";

/** Two or more letters in a line, with a gap at each end. */
export interface Slot {
  direction: Direction;
  cells: Cell[];
  letters: string[];
}

/** Every slot of a grid, by where it starts in reading order. `across` is E, or W for Hebrew. */
export function slotsOf(grid: Grid, across: Direction): Slot[] {
  const slots: Slot[] = [];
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
        if (cells.length > 1) slots.push({ direction, cells, letters: cells.map(letterAt) });
      }
    }
  }
  return slots;
}

/** Where two slots meet: the other slot, and the place of the cell in each. */
export interface Crossing {
  other: number;
  here: number;
  there: number;
}

export function crossingsOf(slots: readonly Pick<Slot, "cells">[]): Crossing[][] {
  const crossings = slots.map((): Crossing[] => []);
  const first = new Map<string, [slot: number, index: number]>();
  slots.forEach(({ cells }, slot) =>
    cells.forEach((cell, here) => {
      const met = first.get(cellKey(cell));
      if (!met) return first.set(cellKey(cell), [slot, here]);
      const [other, there] = met;
      crossings[slot].push({ other, here, there });
      crossings[other].push({ other: slot, here: there, there: here });
    })
  );
  return crossings;
}

export const cellKey = ({ row, column }: Cell): string => `${row} ${column}`;

export const placeOf = ({ row, column }: Cell): string => `row ${row + 1}, column ${column + 1}`;

/** Tells a word from every other that starts in the grid. */
export const startKey = (cell: Cell, direction: Direction): string =>
  `${cellKey(cell)} ${direction}`;
