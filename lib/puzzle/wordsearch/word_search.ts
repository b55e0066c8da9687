import { refusal } from "../../base/errors.ts";
import { oneLine, quote } from "../../text/display.ts";
import { lettersOf } from "../../text/letters.ts";
import { Direction, type DirectionName } from "../direction.ts";
import { type Grid, LetterPuzzle, type Placement } from "../letter_puzzle.ts";
import { checkWordCount } from "../puzzle_words.ts";

/** The lasting form of a puzzle. */
export interface WordSearchJson {
  /** The version of this format. */
  version: 1;
  /** The heading. */
  title: string;
  /** The seed that made it, or `""`. */
  seed: string;
  /** The number of columns. */
  width: number;
  /** The number of rows. */
  height: number;
  /** Rows of letters, with `""` outside the shape. */
  grid: Grid;
  /** Each word and its place. */
  words: (Omit<Placement, "direction"> & { direction: DirectionName })[];
  /** What the first unused cells spell. */
  message?: string;
}

/** What a word search has besides its grid and words. */
export interface WordSearchDetails {
  /** The heading. Default `Word Search`. */
  title?: string;
  /** The seed that made it. */
  seed?: string;
  /** What the first unused cells spell, in reading order. */
  message?: string;
}

/** A finished word search. `makeWordSearch` makes one; `JSON.stringify` stores it. */
export class WordSearch extends LetterPuzzle {
  /** The heading. */
  readonly title: string;
  /** The seed that made it, or `""`. */
  readonly seed: string;
  /** What the first unused cells spell, in reading order. */
  readonly message?: string;

  /** Wraps a filled grid as it is. `solveWordSearch` tells whether it is sound. */
  constructor(grid: Grid, words: readonly Placement[], details: WordSearchDetails = {}) {
    super(grid, words);
    this.title = details.title || "Word Search";
    this.seed = details.seed ?? "";
    this.message = details.message;
  }

  /**
   * Opens a stored puzzle.
   *
   * @throws {WordlinkError} If the value is not a puzzle.
   */
  static fromJSON(json: unknown): WordSearch {
    const { grid, words, ...details } = readPuzzleJson(json);
    const placed = words.map((word) => ({ ...word, direction: Direction.from(word.direction) }));
    const puzzle = new WordSearch(grid, placed, details);
    const misplaced = placed.find((word) => !puzzle.holds(word));
    if (!misplaced) return puzzle;
    throw refusal(
      "bad-puzzle",
      `${quote(misplaced.word)} is not where the puzzle says that it is.`,
    );
  }

  /** The lasting form. */
  toJSON(): WordSearchJson {
    const { title, seed, width, height, grid, message } = this;
    const words = this.words.map(({ word, letters, row, column, direction, clue }) => (
      { word, letters, row, column, direction: direction.name, ...(clue && { clue }) }
    ));
    return { version: 1, title, seed, width, height, grid, words, ...(message && { message }) };
  }
}

/** Checks the shape of stored JSON. Whether the words are in the grid is left to the caller. */
export function readPuzzleJson(json: unknown): WordSearchJson {
  const puzzle = Object(json) as WordSearchJson;
  const { version, grid, words } = puzzle;
  const fail = (problem: string) => refusal("bad-puzzle", `This JSON is not a puzzle: ${problem}.`);
  if (typeof version === "number" && version > 1) {
    throw refusal("bad-puzzle", `This puzzle has format version ${version}. Upgrade wordlink.`);
  }
  const isCell = (cell: unknown) =>
    typeof cell === "string" && lettersOf(cell).length <= 1 && oneLine(cell) === cell;
  if (!Array.isArray(grid) || !grid.every((row) => Array.isArray(row) && row.every(isCell))) {
    throw fail('"grid" must be rows of single letters');
  }
  const isOptionalText = (text: unknown) => text === undefined || typeof text === "string";
  const isWord = (
    { word, letters, row, column, direction, clue }: WordSearchJson["words"][number],
  ) =>
    [word, letters, direction].every((text) => typeof text === "string") && isOptionalText(clue) &&
    letters !== "" && Number.isInteger(row) && Number.isInteger(column);
  if (!Array.isArray(words) || !words.every((word) => isWord(Object(word)))) {
    throw fail('each of "words" needs word, letters, row, column and direction');
  }
  if (![puzzle.title, puzzle.seed, puzzle.message].every(isOptionalText)) {
    throw fail('"title", "seed" and "message" must be text');
  }
  if (
    ![version, puzzle.width, puzzle.height].every((number) =>
      number === undefined || Number.isInteger(number)
    )
  ) {
    throw fail('"version", "width" and "height" must be whole numbers');
  }
  checkWordCount(words.length);
  return puzzle;
}
