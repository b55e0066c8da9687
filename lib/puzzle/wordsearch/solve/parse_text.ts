import { refusal } from "../../../base/errors.ts";
import { MAX_GRID_SIDE } from "../../../base/limits.ts";
import { mention, worded } from "../../../base/wording.ts";
import { displayWidth, oneLine } from "../../../text/display.ts";
import { hasLetterOrDigit, lettersOf, matchKey, toCapitals } from "../../../text/letters.ts";
import { LINE_BREAK } from "../../../text/line_break.ts";
import { ITEM_MARKER } from "../../../wordlist/read/lines.ts";
import { checkSize } from "../../letter_puzzle.ts";
import { ANSWERS_HEADING, EMPTY_ROW, NO_SEED, SEED_LABEL } from "../../render/text_blocks.ts";
import { solveWordSearch } from "./solve.ts";
import { CLUES_HEADING } from "../print/word_search_text.ts";
import { inUsualOrder, typedCells } from "./typed_order.ts";

/** A puzzle as it was printed or typed, not yet solved. */
export interface TypedPuzzle {
  title?: string;
  seed?: string;
  grid: string[][];
  words: string[];
  messageLength?: number;
}

/** Reads our own text, which may hold several puzzles, or a grid, a blank line and words. */
export function parsePuzzleText(text: string): TypedPuzzle[] {
  const lines = text.normalize("NFC").split(LINE_BREAK).map(withoutPadding);
  const puzzles: string[][] = [[]];
  for (const line of lines) {
    puzzles.at(-1)!.push(line);
    if (line.startsWith(SEED_LABEL)) puzzles.push([]);
  }
  return puzzles.filter((part, i) => i === 0 || part.some(Boolean)).map(parseOne);
}

/** A spreadsheet saves an empty row as its commas. */
function withoutPadding(line: string): string {
  return /^[,;\s]+$/.test(line) ? "" : line.trimEnd();
}

function parseOne(lines: string[]): TypedPuzzle {
  const typed = lines.join("\n").split(/\n{2,}/)
    .map((block) => block.split("\n").filter(Boolean)).filter((block) => block.length > 0);
  const seed = lines.find((line) => line.startsWith(SEED_LABEL))?.slice(SEED_LABEL.length).trim();
  const isOurs = seed !== undefined;
  if (!isOurs) joinSpacedRows(typed);
  const blocks = isOurs ? typed : inUsualOrder(typed);
  const hasTitle = isOurs || (blocks.length > 2 && blocks[0].length === 1);
  let title = hasTitle ? blocks.shift()?.[0] : undefined;
  const [gridLines, ...rest] = blocks;
  if (rest.length === 0) {
    throw refusal("bad-puzzle", "This is not a puzzle. Give a grid, a blank line, then the words.");
  }
  if (gridLines.length > MAX_GRID_SIDE + 1) {
    checkSize(typedCells(gridLines[1]).length, gridLines.length);
  }
  if (!title && gridLines.length > 2 && isTitleAbove(gridLines)) title = gridLines.shift();
  const grid = parseGrid(gridLines, isOurs);
  const below = rest.flat();
  const messageLine = below.find((line) => MESSAGE.test(line));
  const messageLength = messageLine ? Number(MESSAGE.exec(messageLine)![1]) : undefined;
  const words = isOurs ? ourWords(rest) : typedWords(below, grid);
  return {
    title: title && oneLine(title),
    seed: seed === NO_SEED ? "" : seed,
    grid,
    words,
    messageLength,
  };
}

const MESSAGE = /^Hidden message: the first (\d+) /;

function isSpaced(line: string): boolean {
  return /^\s*\S(\s+\S)+$/u.test(line);
}

/** A grid typed with a blank line between its rows is still one block. */
function joinSpacedRows(blocks: string[][]): void {
  const isRow = (block?: string[]) => block?.length === 1 && isSpaced(block[0]);
  const first = blocks.findIndex(isRow);
  while (first >= 0 && first < 2 && first + 2 < blocks.length && isRow(blocks[first + 1])) {
    blocks[first].push(...blocks.splice(first + 1, 1)[0]);
  }
}

function isTitleAbove([first, ...rows]: string[]): boolean {
  return rows.every(isSpaced) && /\S{3}/u.test(first);
}

function parseGrid(lines: string[], isOurs: boolean): string[][] {
  const isShaped = isOurs || new Set(lines.map((line) => line.search(/\S/))).size > 1 &&
      lines.every((line) => !/\S{2}|\t/u.test(line));
  const rows = isShaped ? cellsByPosition(lines) : lines.map(typedCells);
  const width = Math.max(...rows.map((row) => row.length));
  checkSize(width, rows.length);
  const usual = rows.map((row) => row.length).sort((a, b) => a - b)[rows.length >> 1];
  const uneven = isShaped ? -1 : rows.findIndex((row) => row.length !== usual);
  if (uneven >= 0) {
    throw refusal(
      "bad-puzzle",
      `Row ${uneven + 1} of the grid has ${rows[uneven].length} letters, not ${usual}. ` +
        `Mend it, or type "${EMPTY_ROW}" for a cell outside the shape.`,
    );
  }
  const cellOf = (cell = "") => hasLetterOrDigit(cell) ? toCapitals(matchKey(cell)) : "";
  return rows.map((row) => Array.from({ length: width }, (_, column) => cellOf(row[column])));
}

/** In a shape, a letter's column is known only from how far along the line it stands. */
function cellsByPosition(lines: string[]): string[][] {
  const rows = lines.map((line) => lettersOf(line));
  const pitch = rows.some((row) => row.some((letter) => displayWidth(letter) > 1)) ? 3 : 2;
  return rows.map((letters) => {
    const cells: string[] = [];
    let x = 0;
    for (const letter of letters) {
      if (letter !== " ") cells[Math.floor(x / pitch)] = letter;
      x += displayWidth(letter);
    }
    return cells;
  });
}

function ourWords(blocks: string[][]): string[] {
  if (blocks[0][0] !== CLUES_HEADING) return blocks[0].flatMap((line) => line.split(/ {2,}/));
  const answers = blocks.findIndex(([first]) => first === ANSWERS_HEADING);
  if (answers < 0 || answers + 1 === blocks.length) {
    throw refusal(
      "bad-puzzle",
      worded`This puzzle lists clues, not words. Solve its JSON, or its ${mention("solution")}.`,
    );
  }
  return blocks[answers + 1].map((line) => line.split(/ {2,}/)[0]);
}

const LABEL = /^(words?( bank| list)?|find (the|these|all) .*words.*)$/i;

function typedWords(below: string[], grid: string[][]): string[] {
  // A number above the words is their count, unless the grid is one of numbers.
  const isCounted = below.length > 1 && /^\s*\d+$/.test(below[0]) && !/\d/.test(grid.join());
  const lines = below.slice(Number(isCounted)).map((line) => line.trim())
    .filter((line, i) => !/:$|^#/.test(line) && !(i === 0 && below.length > 1 && LABEL.test(line)))
    .map((line) => line.replace(/^words?( bank| list)?: /i, "").replace(/( [-–—=]|:) .*/, ""));
  const items = lines.flatMap((line) => line.split(/ {2,}|[\t,;]/))
    .map((item) => oneLine(item.trim().replace(ITEM_MARKER, ""))).filter(hasLetterOrDigit);
  if (items.length === 0) throw refusal("bad-puzzle", "The puzzle has no words below its grid.");
  // Single spaces part words only on a lone line, or in rows of three or more. Else it is a phrase.
  const isRows = items.length === lines.length &&
    items.slice(0, -1).every((item) => item.split(" ").length > 2) &&
    solveWordSearch(grid, [items[0]])[0].places.length === 0;
  const words = isRows ? items.flatMap((item) => item.split(" ")) : items;
  return [...new Map(words.map((word) => [matchKey(word), word])).values()];
}
