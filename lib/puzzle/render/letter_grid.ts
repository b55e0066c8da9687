// A grid of letters as a figure: how it is measured, and where its cells and letters go.
import { readsLeftward } from "../grid_letters.ts";
import type { Grid, Size } from "../letter_puzzle.ts";
import { type Box, CAPITAL_HEIGHT, type LettersMark, SMALL_LETTER_HEIGHT } from "./marks.ts";
import type { RenderOptions } from "./options.ts";
import type { Figure, FigureSetting, Mockup } from "./sheet.ts";
import { inCase } from "./writing.ts";

export interface GridShape extends Size {
  /** Each letter that it shows, once. */
  letters?: readonly string[];
  /** Whether its cells are squares to write in. A grid of bare letters may be stretched a little. */
  isRuled: boolean;
}

/** Where a grid is drawn, and how large. */
export interface GridPlace extends FigureSetting {
  frame: Box;
  /** The corner of the first cell. The cells are centred in the frame. */
  left: number;
  top: number;
  cell: Size;
  letterSize: number;
}

export interface GridFigure extends Required<Figure> {
  placeIn(frame: Box, setting: FigureSetting, options: RenderOptions): GridPlace;
}

export type GridMockup = Mockup & { figure: GridFigure };

export const isLetterGrid = <T extends Figure>(figure?: T): figure is T & GridFigure =>
  figure !== undefined && "placeIn" in figure;

/** The least distance from letter to letter, in ems, at which they stay apart. */
const COLUMN_PITCH = 1.15;
const ROW_PITCH = 1.08;
const LETTER_GAP = 0.08;
/** A ruled square needs this many ems for its letter, plus a margin for lines and any number. */
const RULED_PITCH = 1.1;
const RULED_MARGIN = { blank: 5, solved: 1.5 };
/** How far from square a cell may be, so that a grid fills its frame. */
const MOST_STRETCH = 1.2;
const LARGEST_CELL = 62;
/** The share of a cell that a letter takes. An answer's is less, to leave room for its ring. */
const SHARE = { upper: 0.66, lower: 0.74, solved: 0.58 };
/** Above this share of a cell, a line along a diagonal would cut through letters. */
const CROWDED_SHARE = 0.63;

export function gridFigure(shape: GridShape): GridFigure {
  const { width, height, letters = [], isRuled } = shape;
  const stretch = isRuled ? 1 : MOST_STRETCH;
  const down = isRuled ? RULED_PITCH : ROW_PITCH;
  const across = ({ widestLetter }: FigureSetting): number =>
    isRuled ? RULED_PITCH : Math.max(COLUMN_PITCH, widestLetter + LETTER_GAP);
  const marginOf = ({ isSolved }: FigureSetting): number =>
    isRuled ? RULED_MARGIN[isSolved ? "solved" : "blank"] : 0;

  /** What a frame's padding leaves for the cells. */
  function inside(frame: Size): Size {
    const padding = isRuled ? 1 : 2 + frame.width / 90;
    return { width: frame.width - 2 * padding, height: frame.height - 2 * padding };
  }

  function cellIn(frame: Size): Size {
    const room = inside(frame);
    const cell = { width: room.width / width, height: room.height / height };
    const longest = Math.min(cell.width, cell.height) * stretch;
    return { width: Math.min(cell.width, longest), height: Math.min(cell.height, longest) };
  }

  function largestType(frame: Size, setting: FigureSetting): number {
    const cell = cellIn(frame);
    const margin = marginOf(setting);
    return Math.min((cell.width - margin) / across(setting), (cell.height - margin) / down);
  }

  /** Letters take their share of a cell, or more if they would be under the least size. */
  function placeIn(frame: Box, setting: FigureSetting, options: RenderOptions): GridPlace {
    const cell = cellIn(frame);
    const share = SHARE[setting.isSolved ? "solved" : options.case ?? "upper"];
    const airy = Math.floor(Math.min(cell.width, cell.height, LARGEST_CELL) * share * 2) / 2;
    const letterSize = Math.min(Math.max(airy, setting.leastType), largestType(frame, setting));
    const left = frame.x + (frame.width - cell.width * width) / 2;
    const top = frame.y + (frame.height - cell.height * height) / 2;
    return { ...setting, frame, left, top, cell, letterSize };
  }

  function isCrowded(frame: Size, setting: FigureSetting): boolean {
    const { cell, letterSize } = placeIn({ x: 0, y: 0, ...frame }, setting, {});
    return letterSize > Math.min(cell.width, cell.height) * CROWDED_SHARE;
  }

  function extentIn(room: Size): Size {
    const side = Math.min(room.width / width, room.height / height);
    const longest = Math.min(LARGEST_CELL, side * stretch);
    return { width: width * longest, height: height * longest };
  }

  function capacity(frame: Size, setting: FigureSetting, type: number): Size {
    const room = inside(frame);
    return {
      width: Math.floor(room.width / (across(setting) * type + marginOf(setting))),
      height: Math.floor(room.height / (down * type + marginOf(setting))),
    };
  }

  const grid = { capacity, resized: (size: Size) => gridFigure({ ...shape, ...size }) };
  const isBorderless = isRuled;
  return { width, height, letters, isBorderless, extentIn, largestType, isCrowded, grid, placeIn };
}

/** The letters of a grid, each in the middle of its cell. */
export function lettersAt(rows: Grid, place: GridPlace, options: RenderOptions): LettersMark {
  const { left, top, cell, letterSize } = place;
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
