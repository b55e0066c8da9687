import { refusal } from "../../base/errors.ts";
import { quote } from "../../text/display.ts";
import { type Grid, LetterPuzzle, type Placement } from "../letter_puzzle.ts";
import { levelIn, type PuzzleLevel } from "../level.ts";
import { type PuzzleJson, readPuzzleJson, withDirection } from "../puzzle_json.ts";

/** The lasting form of a word search. */
export interface WordSearchJson extends PuzzleJson {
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
  /** The level to print it with. */
  level?: PuzzleLevel;
}

/** A finished word search. `makeWordSearch` makes one; `JSON.stringify` stores it. */
export class WordSearch extends LetterPuzzle {
  /** The heading. */
  readonly title: string;
  /** The seed that made it, or `""`. */
  readonly seed: string;
  /** What the first unused cells spell, in reading order. */
  readonly message?: string;
  /** There if it is to be printed with its level, as in a packet. */
  readonly level?: PuzzleLevel;

  /** Wraps a filled grid as it is. `solveWordSearch` tells whether it is sound. */
  constructor(grid: Grid, words: readonly Placement[], details: WordSearchDetails = {}) {
    super(grid, words);
    this.title = details.title || "Word Search";
    this.seed = details.seed ?? "";
    this.message = details.message;
    this.level = levelIn(details.level);
  }

  /** Tells it from a crossword. */
  get kind(): "wordsearch" {
    return "wordsearch";
  }

  /**
   * Opens a stored puzzle.
   *
   * @throws {WordlinkError} If the value is not a puzzle.
   */
  static fromJSON(json: unknown): WordSearch {
    const { grid, words, ...details } = readPuzzleJson<WordSearchJson>(json, "wordsearch");
    const placed = words.map(withDirection);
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
    const { title, seed, level, width, height, grid, message } = this;
    const words = this.words.map(({ word, letters, row, column, direction, clue }) => (
      { word, letters, row, column, direction: direction.name, ...(clue && { clue }) }
    ));
    return {
      ...{ version: 1, title, seed, ...(level && { level }), width, height, grid, words },
      ...(message && { message }),
    };
  }
}
