import { refusal } from "../../base/errors.ts";
import { MAX_PUZZLES_PER_DOCUMENT } from "../../base/limits.ts";
import { counted, oneLine } from "../../text/display.ts";
import { LANGUAGE_CODES } from "../../text/languages.ts";
import { lettersOf } from "../../text/letters.ts";
import { gridLetters, readsLeftward } from "../grid_letters.ts";
import type { Cell, Placement } from "../letter_puzzle.ts";
import type { WordSearch } from "../wordsearch/word_search.ts";

/** A paper size. */
export type PageSize = "letter" | "a4" | "6x9";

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
}

/** What a document of one or more puzzles shows. */
export interface DocumentOptions extends RenderOptions {
  /** The title of the whole. Default: the title that the puzzles share, if they do. */
  title?: string;
}

/** Checks the number of puzzles, and names the document. */
export function documentTitle(puzzles: readonly WordSearch[], { title }: DocumentOptions): string {
  if (puzzles.length === 0 || puzzles.length > MAX_PUZZLES_PER_DOCUMENT) {
    const limit = counted(MAX_PUZZLES_PER_DOCUMENT, "puzzle");
    throw refusal("over-limit", `A document holds from 1 to ${limit}, not ${puzzles.length}.`);
  }
  const isShared = puzzles.every((puzzle) => puzzle.title === puzzles[0].title);
  return oneLine(title ?? (isShared ? puzzles[0].title : "Word Search Puzzles"));
}

export function showsClues({ words }: WordSearch, { clues }: RenderOptions): boolean {
  return clues === true && words.some((word) => word.clue);
}

/** What the sheet lists for each word: the word, or its numbered clue and its length. */
export function labelsOf(puzzle: WordSearch, options: RenderOptions): string[] {
  if (!showsClues(puzzle, options)) return puzzle.words.map(({ word }) => word);
  return puzzle.words.map(({ word, clue, letters }, i) =>
    `${i + 1}. ${clue ? `${clue} (${lettersOf(letters).length})` : word}`
  );
}

/** The cells that no word uses, in reading order. */
export function unusedCells(
  puzzle: WordSearch,
  isLeftward: boolean = readsLeftward(puzzle.words.map(({ letters }) => letters)),
): Cell[] {
  const key = ({ row, column }: Cell) => row * puzzle.width + column;
  const used = new Set(puzzle.words.flatMap((word) => puzzle.cellsOf(word).map(key)));
  return puzzle.grid.flatMap((letters, row) => {
    const cells = letters.flatMap((letter, column) =>
      letter && !used.has(key({ row, column })) ? { row, column } : []
    );
    return isLeftward ? cells.reverse() : cells;
  });
}

/** The cells that spell the message. Folding may have changed its length, so the grid decides. */
export function messageCells(puzzle: WordSearch): Cell[] {
  if (!puzzle.message) return [];
  const spellings = [undefined, ...LANGUAGE_CODES].map((lang) =>
    gridLetters(puzzle.message!, lang)
  );
  // A stored puzzle may have its message from the left, whatever its script.
  const orders = [unusedCells(puzzle), unusedCells(puzzle, false)];
  for (const cells of orders) {
    const spelled = spellings.find((letters) =>
      letters.every((letter, i) =>
        cells[i] && puzzle.letterAt(cells[i].row, cells[i].column) === letter
      )
    );
    if (spelled) return cells.slice(0, spelled.length);
  }
  return orders[0].slice(0, spellings[0].length);
}

export function messageNote(puzzle: WordSearch): string | undefined {
  if (!puzzle.message) return undefined;
  const letters = counted(messageCells(puzzle).length, "unused letter").replace(",", "");
  return `Hidden message: the first ${letters}, read like a book.`;
}

/** Where a word starts and which way it runs, counted from 1 as people do. */
export function placeText({ row, column, direction }: Placement): string {
  return `row ${row + 1}, column ${column + 1}, ${direction}`;
}

const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** Text that stays text in HTML and SVG, in an element or in an attribute. */
export function escapeMarkup(text: string): string {
  return oneLine(text).replace(/[&<>"']/g, (sign) => ENTITIES[sign]).replace(/[\ufffe\uffff]/g, "");
}
