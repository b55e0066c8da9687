import type { Cell, Size } from "../../letter_puzzle.ts";

export const ACROSS = 0;
export const DOWN = 1;

/** A word as letter numbers, which count from 1. */
export type Spelling = Uint16Array;

/** Where a word starts, and whether it runs ACROSS or DOWN. */
export interface Spot extends Cell {
  axis: number;
}

/** The spot of each word, or undefined if it is left out. */
export type Spots = readonly (Spot | undefined)[];

/** Where the words lie, in a grid that has no empty row or column at any edge. */
export interface Arrangement {
  size: Size;
  spots: Spots;
}

/** The cell just past a word's last row and column. */
export function cornerOf({ row, column, axis }: Spot, { length }: Spelling): Cell {
  return axis === DOWN
    ? { row: row + length, column: column + 1 }
    : { row: row + 1, column: column + length };
}

export function cropped(words: readonly Spelling[], spots: Spots): Arrangement {
  const starts = spots.flatMap((spot) => spot ?? []);
  const ends = spots.flatMap((spot, word) => spot ? cornerOf(spot, words[word]) : []);
  const top = Math.min(...starts.map(({ row }) => row));
  const left = Math.min(...starts.map(({ column }) => column));
  return {
    size: {
      width: Math.max(0, ...ends.map(({ column }) => column - left)),
      height: Math.max(0, ...ends.map(({ row }) => row - top)),
    },
    spots: spots.map((spot) =>
      spot && { ...spot, row: spot.row - top, column: spot.column - left }
    ),
  };
}

/** The arrangement, with across and down exchanged if that suits a size better. */
export function turnedToward(arrangement: Arrangement, wanted: Size): Arrangement {
  const { size: { width, height }, spots } = arrangement;
  if ((width - height) * (wanted.width - wanted.height) >= 0) return arrangement;
  return {
    size: { width: height, height: width },
    spots: spots.map((spot) =>
      spot && { row: spot.column, column: spot.row, axis: DOWN - spot.axis }
    ),
  };
}

export function isWithin({ size }: Arrangement, { width, height }: Size): boolean {
  return size.width <= width && size.height <= height;
}

export function isWhole({ spots }: Arrangement): boolean {
  return !spots.includes(undefined);
}

export function spellingsOf(words: readonly { letters: readonly string[] }[]): Spelling[] {
  const alphabet = new Set(words.flatMap(({ letters }) => letters));
  const numbers = new Map(Array.from(alphabet, (letter, i) => [letter, i + 1]));
  return words.map(({ letters }) => Uint16Array.from(letters, (letter) => numbers.get(letter)!));
}
