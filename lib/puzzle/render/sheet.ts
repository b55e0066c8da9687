import { refusal } from "../../base/errors.ts";
import { MAX_PUZZLES_PER_DOCUMENT } from "../../base/limits.ts";
import { counted, oneLine } from "../../text/display.ts";
import type { Size } from "../letter_puzzle.ts";
import type { Box, Mark } from "./marks.ts";
import type { DocumentOptions, RenderOptions } from "./options.ts";

/** The language that a sheet's words are in. Its labels may be in another. */
export interface Writing {
  /** A BCP 47 tag. */
  tag: string;
  isRightToLeft: boolean;
}

export interface ListItem {
  /** Its place among the puzzle's words. */
  word: number;
  /** A clue's number. The text hangs beside it. */
  marker?: string;
  text: string;
}

export interface SheetList {
  heading?: string;
  items: ListItem[];
}

/** What a layout must know of a grid, to find room for it. */
export interface GridShape extends Size {
  /** Each letter that it shows, once. */
  letters: readonly string[];
  /** Whether its cells are squares to write in. A grid of bare letters may be stretched a little. */
  isRuled: boolean;
}

/** Where a grid is drawn, and how large. */
export interface GridPlace {
  /** The same on every page of a kind. The cells are centred in it. */
  frame: Box;
  cell: Size;
  letterSize: number;
  /** Whether some grid of its kind has no room for a line between its letters. */
  isCrowded?: boolean;
}

/** As much of a sheet as is known before its puzzle is made. */
export interface Mockup {
  title: string;
  writing: Writing;
  /** For a worksheet. */
  instructions: string;
  grid: GridShape;
  /** Sentences between the grid and the lists. */
  notes: string[];
  lists: SheetList[];
}

/** A puzzle of any kind, as something to print. Layouts and back ends know no more of it. */
export interface Sheet extends Mockup {
  seed: string;
  /** The title of a book of these. */
  seriesTitle: string;
  /** So many of these, for a title page. */
  countText(count: number): string;
  drawGrid(place: GridPlace): Mark[];
  drawAnswers(place: GridPlace): Mark[];
  /** What the answers say in words. */
  answerNotes: string[];
}

export function checkSheetCount(count: number): void {
  if (count >= 1 && count <= MAX_PUZZLES_PER_DOCUMENT) return;
  const limit = counted(MAX_PUZZLES_PER_DOCUMENT, "puzzle");
  throw refusal("over-limit", `A document holds from 1 to ${limit}, not ${count}.`);
}

/** Checks the number of sheets, and names the document. */
export function documentTitle(sheets: readonly Sheet[], { title }: DocumentOptions): string {
  checkSheetCount(sheets.length);
  const isShared = sheets.every((sheet) => sheet.title === sheets[0].title);
  return oneLine(title ?? (isShared ? sheets[0].title : sheets[0].seriesTitle));
}

/** In a book, each title has its puzzle's number. */
export function numbered<T extends Mockup>(
  mockups: readonly T[],
  options: RenderOptions,
): readonly T[] {
  if (mockups.length === 1 || options.worksheet) return mockups;
  return mockups.map((mockup, i) => ({ ...mockup, title: `${i + 1}. ${mockup.title}` }));
}

/** The version number of the worksheet at an index, if it has one. */
export function versionAt(
  index: number,
  count: number,
  { worksheet, version }: RenderOptions,
): number | undefined {
  return worksheet && (count > 1 || version !== undefined) ? (version ?? 1) + index : undefined;
}

/** The top left corner of a place's first cell. */
export function gridOrigin({ frame, cell }: GridPlace, grid: Size): [x: number, y: number] {
  return [
    frame.x + (frame.width - cell.width * grid.width) / 2,
    frame.y + (frame.height - cell.height * grid.height) / 2,
  ];
}

/** The page for which a puzzle is meant. */
export interface PageRoom {
  options: RenderOptions;
  /** About the most columns that it has room for, of squares to write in or of bare letters. */
  columns(isRuled: boolean): number;
}
