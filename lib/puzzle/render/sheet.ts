import { refusal } from "../../base/errors.ts";
import { MAX_PUZZLES_PER_DOCUMENT } from "../../base/limits.ts";
import { counted, oneLine } from "../../text/display.ts";
import type { Size } from "../letter_puzzle.ts";
import type { PuzzleLevel } from "../level.ts";
import type { Box, Mark, Measure } from "./marks.ts";
import type { DocumentOptions, RenderOptions } from "./options.ts";
import { labelsIn } from "./print_labels.ts";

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

/**
 * Numbered rows to work through, in place of a figure. What a row has depends on the form:
 *
 * - `boxes`: letters to work from, or none; then a box for each `_` or letter of the response.
 * - `lines`: a word; then a line to write on, which starts with the response.
 * - `pairs`: a word; then the response as text, with a dot on each to draw a line from.
 */
export interface Rows {
  form: "boxes" | "lines" | "pairs";
  items: { prompt: string; response: string }[];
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
  /** What its kind is called. */
  kindName: string;
  writing: Writing;
  /** For a worksheet. */
  instructions: string;
  figure?: Figure;
  /** Whether it is a newspaper's crossword: no word can be spared, and its clues may run round it. */
  isDense?: boolean;
  /** Sentences above the lists. */
  notes: string[];
  /** Below the notes: a `_` for each letter that the solver is to write, and spaces between words. */
  blanks?: string;
  /** Words to choose from, in a box above the lists or rows. */
  bank?: string[];
  lists: SheetList[];
  rows?: Rows;
}

/** A puzzle of any kind, as something to print. The typesetter knows no more of it. */
export interface Sheet extends Mockup {
  seed: string;
  level?: PuzzleLevel;
  /** How to solve any puzzle of its kind, for a book's page of instructions. */
  howTo: string;
  /** The title of a book of these. */
  seriesTitle: string;
  /** So many of these, for a title page. */
  countText(count: number): string;
  figure?: Figure & { draw(frame: Box, setting: FigureSetting): Mark[] };
  /** What the answers say in words, below a solved figure. */
  answerNotes: string[];
  /** The whole answer, in place of any figure. */
  answerList?: AnswerList;
}

export interface AnswerList {
  items: ListItem[];
  /** Present if it has a page to itself, and serves all the sheets that have the same items. */
  sharedAs?: string;
}

export const isMixed = (mockups: readonly Mockup[]): boolean =>
  mockups.some(({ kindName }) => kindName !== mockups[0].kindName);

export function checkSheetCount(count: number): void {
  if (count >= 1 && count <= MAX_PUZZLES_PER_DOCUMENT) return;
  const limit = counted(MAX_PUZZLES_PER_DOCUMENT, "puzzle");
  throw refusal("over-limit", `A document holds from 1 to ${limit}, not ${count}.`);
}

/** Checks the number of sheets, and names the document. */
export function documentTitle(sheets: readonly Sheet[], { title, lang }: DocumentOptions): string {
  checkSheetCount(sheets.length);
  const isShared = sheets.every((sheet) => sheet.title === sheets[0].title);
  const series = isMixed(sheets) ? labelsIn(lang).mixedTitle : sheets[0].seriesTitle;
  return oneLine(title ?? (isShared ? sheets[0].title : series));
}

/** How many puzzles there are, in words. */
export function countTextOf(sheets: readonly Sheet[], { lang }: RenderOptions): string {
  return (isMixed(sheets) ? labelsIn(lang) : sheets[0]).countText(sheets.length);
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
