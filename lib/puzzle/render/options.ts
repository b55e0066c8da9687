import type { LanguageCode } from "../../text/languages.ts";

/**
 * A trim size: a name, or width x height in inches (`8.5x11`), or in `mm` or `cm` (`170x240mm`).
 */
export type PageSize =
  | "letter"
  | "legal"
  | "a3"
  | "a4"
  | "a5"
  | "b5"
  | "6x9"
  | `${number}x${number}${"" | "in" | "mm" | "cm"}`;

/** What a rendered puzzle shows. */
export interface RenderOptions {
  /** Prints clues in place of the words that have one. */
  clues?: boolean;
  /** Adds the answers, in text and SVG. */
  solution?: boolean;
  /** The paper for PDF and printed HTML. Default `letter`. */
  page?: PageSize;
  /** Larger type, in PDF and printed HTML. */
  largePrint?: boolean;
  /** `lower` puts small letters in the grid. */
  case?: "upper" | "lower";
  /** Lists the words as they were given. PDF, SVG and HTML otherwise sort them. */
  keepOrder?: boolean;
  /** Lists the words of a puzzle that would not otherwise show them, such as one with clues. */
  wordBank?: boolean;
  /** A line under each puzzle's title, in PDF, SVG and HTML. */
  byline?: string;
  /** The language of the labels in PDF, SVG and HTML. Default `en`. */
  lang?: LanguageCode;
  /** Adds lines for a name and a date, and instructions. A PDF then has only the sheets. */
  worksheet?: boolean;
  /** The version number of the first worksheet. Default: 1 if there are several, else none. */
  version?: number;
}

/** The options of one sheet among others. */
export interface SheetOptions extends RenderOptions {
  /** Whether another sheet asks for alphabetical order, which a sorted list would give away. */
  hidesOrder?: boolean;
}

/** What a document of one or more puzzles shows. */
export interface DocumentOptions extends RenderOptions {
  /** The title of the whole. Default: the title that the puzzles share, if they do. */
  title?: string;
}

/** What a printed book has besides its puzzles. */
export interface BookOptions extends DocumentOptions {
  /** For the title page. */
  subtitle?: string;
  /** For the title page. */
  author?: string;
  /** Plain text for the pages after the title page. A form feed or a line `---` starts a page. */
  front?: string;
  /** The same, for pages after the answers. */
  back?: string;
  /** Adds a page on how to solve each kind of puzzle in the book. */
  instructions?: boolean;
  /** `false` leaves out the table of contents. */
  contents?: boolean;
  /** `false` leaves out the answers, as when `renderKey` prints them apart. */
  answers?: boolean;
  /** Default: as many as stay easy to read. */
  answersPerPage?: 1 | 2 | 4 | 6;
}

/** Whether this many sheets make a book, with a title page and a binding. */
export function isBook(
  count: number,
  { worksheet, subtitle, author, front, back }: BookOptions,
): boolean {
  return !worksheet &&
    (count > 1 || [subtitle, author, front, back].some((part) => part !== undefined));
}
