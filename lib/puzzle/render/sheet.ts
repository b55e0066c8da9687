import { refusal } from "../../base/errors.ts";
import { MAX_PUZZLES_PER_DOCUMENT } from "../../base/limits.ts";
import { counted, oneLine } from "../../text/display.ts";
import type { Size } from "../letter_puzzle.ts";
import type { Box, Mark, Measure } from "./marks.ts";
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

/** What all the figures of a document are measured and drawn with, so that they look alike. */
export interface FigureSetting {
  measure: Measure;
  /** The widest of their `letters`, in ems. */
  widestLetter: number;
  /** The size of type that they should not fall below, if their frames allow. */
  leastType: number;
  isSolved: boolean;
  /** Whether any of them `isCrowded`. */
  isCrowded?: boolean;
}

/**
 * What stands between a sheet's title and its lists: a grid, a card, columns to join. `width` and
 * `height` are its proportions, in cells of a size to write one letter in.
 */
export interface Figure extends Size {
  /** The letters that it sets one to a cell. */
  letters?: readonly string[];
  /** Whether it has no border, and so needs a wider gap from an answer beside it. */
  isBorderless?: boolean;
  /** How much of a room it can fill. */
  extentIn(room: Size): Size;
  /** The largest type, in points, at which it fits a frame. */
  largestType(frame: Size, setting: FigureSetting): number;
  /** Whether its answers, in this frame, leave no room for a line between their letters. */
  isCrowded?(frame: Size, setting: FigureSetting): boolean;
  /** Present if its puzzle can be made with other numbers of columns and rows. */
  grid?: {
    /** The most columns and rows that a frame holds, with type of this size. */
    capacity(frame: Size, setting: FigureSetting, type: number): Size;
    resized(size: Size): Figure;
  };
}

/** As much of a sheet as is known before its puzzle is made. */
export interface Mockup {
  title: string;
  writing: Writing;
  /** For a worksheet. */
  instructions: string;
  figure?: Figure;
  /** Sentences above the lists. */
  notes: string[];
  lists: SheetList[];
}

/** A puzzle of any kind, as something to print. The typesetter knows no more of it. */
export interface Sheet extends Mockup {
  seed: string;
  /** The title of a book of these. */
  seriesTitle: string;
  /** So many of these, for a title page. */
  countText(count: number): string;
  figure?: Figure & { draw(frame: Box, setting: FigureSetting): Mark[] };
  /** What the answers say in words. With no figure, they are the whole answer. */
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

/** The page for which a puzzle is meant. */
export interface PageRoom {
  options: RenderOptions;
  /** About the most columns that it has room for, of squares to write in or of bare letters. */
  columns(isRuled: boolean): number;
}
