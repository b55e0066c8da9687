import type { Grid, Size } from "../letter_puzzle.ts";
import {
  type Box,
  CAPITAL_HEIGHT,
  type LettersMark,
  type Measure,
  SMALL_LETTER_HEIGHT,
} from "./marks.ts";
import { gridOrigin, type GridPlace, type GridShape } from "./sheet.ts";
import { readsLeftward } from "../grid_letters.ts";
import type { RenderOptions } from "./options.ts";
import { inCase } from "./writing.ts";

/** The least distance from letter to letter, in ems, at which they stay apart. */
const COLUMN_PITCH = 1.15;
const ROW_PITCH = 1.08;
const LETTER_GAP = 0.08;
/** A square holds a letter, and besides so many points for its lines and any number. */
const RULED_PITCH = 1.1;
const RULED_MARGIN = { blank: 5, solved: 1.5 };
/** How far from square a cell may be, so that a grid fills its frame. */
const MOST_STRETCH = 1.2;
const LARGEST_CELL = 62;

/** Between a frame and its cells. */
const paddingOf = ({ width }: Size): number => 2 + width / 90;

/** Fits the grids of one document into frames, so that grids of one size have one size of letter. */
export class GridFit {
  readonly #columnPitch: number;
  readonly #ruledMargin: number;

  constructor(grids: readonly GridShape[], measure: Measure, state: "blank" | "solved" = "blank") {
    this.#ruledMargin = RULED_MARGIN[state];
    let widest = 0;
    for (const letter of new Set(grids.flatMap(({ letters }) => letters))) {
      widest = Math.max(widest, measure(letter, { size: 1 }));
    }
    this.#columnPitch = Math.max(COLUMN_PITCH, widest + LETTER_GAP);
  }

  #pitchOf({ isRuled }: GridShape): Size {
    return isRuled
      ? { width: RULED_PITCH, height: RULED_PITCH }
      : { width: this.#columnPitch, height: ROW_PITCH };
  }

  #cellOf(grid: GridShape, frame: Size): Size {
    const padding = grid.isRuled ? 1 : paddingOf(frame);
    const width = (frame.width - 2 * padding) / grid.width;
    const height = (frame.height - 2 * padding) / grid.height;
    const longest = Math.min(width, height) * (grid.isRuled ? 1 : MOST_STRETCH);
    return { width: Math.min(width, longest), height: Math.min(height, longest) };
  }

  /** The largest letters that stay apart in a frame. */
  largestLetter(grid: GridShape, frame: Size): number {
    const cell = this.#cellOf(grid, frame);
    const pitch = this.#pitchOf(grid);
    const margin = grid.isRuled ? this.#ruledMargin : 0;
    return Math.min((cell.width - margin) / pitch.width, (cell.height - margin) / pitch.height);
  }

  /** The most columns and rows that a frame holds, with letters of this size. */
  capacity(grid: GridShape, frame: Size, letterSize: number): Size {
    const padding = grid.isRuled ? 1 : paddingOf(frame);
    const pitch = this.#pitchOf(grid);
    const margin = grid.isRuled ? this.#ruledMargin : 0;
    return {
      width: Math.floor((frame.width - 2 * padding) / (pitch.width * letterSize + margin)),
      height: Math.floor((frame.height - 2 * padding) / (pitch.height * letterSize + margin)),
    };
  }

  /** A grid in a frame. Its letters take `share` of a cell, or more if they would be under `least`. */
  place(
    grid: GridShape,
    frame: Box,
    { share, least }: { share: number; least: number },
  ): GridPlace {
    const cell = this.#cellOf(grid, frame);
    const airy = Math.floor(Math.min(cell.width, cell.height, LARGEST_CELL) * share * 2) / 2;
    const letterSize = Math.min(Math.max(airy, least), this.largestLetter(grid, frame));
    return { frame, cell, letterSize };
  }
}

/** One frame for some grids, within a room: as large as they can fill. */
export function frameWithin(grids: readonly GridShape[], room: Size): Size {
  let width = 0;
  let height = 0;
  for (const grid of grids) {
    const side = Math.min(room.width / grid.width, room.height / grid.height, LARGEST_CELL);
    const longest = Math.min(LARGEST_CELL, side * (grid.isRuled ? 1 : MOST_STRETCH));
    width = Math.max(width, grid.width * longest);
    height = Math.max(height, grid.height * longest);
  }
  return { width: Math.min(width, room.width), height: Math.min(height, room.height) };
}

/** The size that a room would have if its grids were not stretched downward. */
export function squareCelled(grids: readonly GridShape[], room: Size): Size {
  const tallest = grids.reduce((most, grid) => Math.max(most, grid.height / grid.width), 0);
  return { width: room.width, height: Math.min(room.height, room.width * tallest) };
}

/** The letters of a grid, each in the middle of its cell. */
export function lettersAt(rows: Grid, place: GridPlace, options: RenderOptions): LettersMark {
  const { cell, letterSize } = place;
  const [left, top] = gridOrigin(place, { width: rows[0].length, height: rows.length });
  const isSmall = options.case === "lower" ||
    readsLeftward(rows.flat().filter(Boolean).slice(0, 20));
  const height = letterSize * (isSmall ? SMALL_LETTER_HEIGHT : CAPITAL_HEIGHT);
  return {
    kind: "letters",
    rows: inCase(rows, options),
    x: left + cell.width / 2,
    y: top + (cell.height + height) / 2,
    pitch: cell,
    size: letterSize,
  };
}
