import { refusal } from "../../base/errors.ts";
import { quote } from "../../text/display.ts";
import { type ActivityDetails, isListOf, isWord, readActivityJson } from "../activity.ts";
import type { PuzzleLevel } from "../level.ts";
import { checkWordCount } from "../make/puzzle_words.ts";
import { isOptionalText, notAPuzzle } from "../puzzle_json.ts";
import { bingoLabels } from "./bingo_labels.ts";

/** The squares along a card, from the largest. */
export const SIDES: readonly number[] = [5, 4, 3];

/** A word that may be called. */
export interface BingoCall {
  /** As it was listed. */
  word: string;
  /** Its clue, if it has one. */
  clue?: string;
}

/** The lasting form of a bingo card. */
export interface BingoJson extends ActivityDetails {
  /** The version of this format. */
  version: 1;
  /** Tells it from the other kinds. */
  kind: "bingo";
  /** Rows of words, with `""` for a free square. */
  grid: readonly (readonly string[])[];
  /** Every word of the game, for the caller's sheet. Default: those of the grid. */
  calls?: readonly BingoCall[];
}

/** One player's card. `makePuzzles` makes a set in which no two are alike. */
export class BingoCard {
  /** The heading. */
  readonly title: string;
  /** The seed that made it, or `""`. */
  readonly seed: string;
  /** There if one was asked for. */
  readonly level?: PuzzleLevel;
  /** Rows of words, with `""` for a free square. */
  readonly grid: readonly (readonly string[])[];
  /** Every word of the game, for the caller's sheet. */
  readonly calls: readonly BingoCall[];

  /** Wraps a grid as it is. `fromJSON` also checks it. */
  constructor(
    grid: BingoJson["grid"],
    calls?: readonly BingoCall[],
    details: ActivityDetails = {},
  ) {
    this.title = details.title || bingoLabels().title;
    this.seed = details.seed ?? "";
    this.level = details.level;
    this.grid = grid;
    this.calls = calls ?? grid.flat().filter(Boolean).map((word) => ({ word }));
  }

  /** Tells it from the other kinds. */
  get kind(): "bingo" {
    return "bingo";
  }

  /**
   * Opens a stored card.
   *
   * @throws {WordlinkError} If the value is not a sound card.
   */
  static fromJSON(json: unknown): BingoCard {
    const stored = readActivityJson<BingoJson>(json);
    const { grid, calls } = stored;
    const isRow = (row: readonly string[]): boolean =>
      isListOf(row, (word) => word === "" || isWord(word)) && row.length === grid.length;
    if (!isListOf(grid, isRow) || !SIDES.includes(grid.length)) {
      throw notAPuzzle('"grid" must be a square of words, with 3, 4 or 5 to a side');
    }
    if (
      calls !== undefined && !isListOf(calls, (one) => isWord(one.word) && isOptionalText(one.clue))
    ) {
      throw notAPuzzle('each of "calls" needs a word');
    }
    const card = new BingoCard(grid, calls, stored);
    checkWordCount(card.calls.length);
    const uncalled = new Set(card.calls.map(({ word }) => word));
    const stray = grid.flat().find((word) => word && !uncalled.delete(word));
    if (!stray) return card;
    const fault = `${quote(stray)} is on it twice, or is not among its "calls".`;
    throw refusal("bad-puzzle", `This bingo card is not sound: ${fault}`);
  }

  /** The lasting form. */
  toJSON(): BingoJson {
    const { title, seed, level, grid } = this;
    const calls = this.calls.map(({ word, clue }) => ({ word, ...(clue && { clue }) }));
    return { version: 1, kind: "bingo", title, seed, ...(level && { level }), grid, calls };
  }
}
