import { refusal, type WordlinkError } from "../base/errors.ts";
import { mention, worded } from "../base/wording.ts";
import { oneLine } from "../text/display.ts";
import { lettersOf } from "../text/letters.ts";
import { Direction, type DirectionName } from "./direction.ts";
import type { Grid, Placement } from "./letter_puzzle.ts";
import type { PuzzleLevel } from "./level.ts";
import { checkWordCount } from "./make/puzzle_words.ts";

/** What the lasting form of every kind of puzzle has. */
export interface PuzzleJson<Word extends Placement = Placement> {
  /** The version of this format. */
  version: 1;
  /** The heading. */
  title: string;
  /** The seed that made it, or `""`. */
  seed: string;
  /** There if it is to be printed with its level. */
  level?: PuzzleLevel;
  /** The number of columns. */
  width: number;
  /** The number of rows. */
  height: number;
  /** Rows of letters, with `""` where there is no cell. */
  grid: Grid;
  /** Each word and its place. */
  words: (Omit<Word, "direction"> & { direction: DirectionName })[];
}

export function notAPuzzle(problem: string): WordlinkError {
  return refusal("bad-puzzle", `This JSON is not a puzzle: ${problem}.`);
}

export const isOptionalText = (text: unknown): boolean =>
  text === undefined || typeof text === "string";

export function checkVersion(version: unknown): void {
  if (typeof version === "number" && version > 1) {
    throw refusal("bad-puzzle", `This puzzle has format version ${version}. Upgrade wordlink.`);
  }
}

/** A stored word, with its direction as an object. */
export function withDirection<Word extends { direction: string }>(
  word: Word,
): Omit<Word, "direction"> & { direction: Direction } {
  return { ...word, direction: Direction.from(word.direction) };
}

/** JSON without a `kind` is a word search. */
function checkKind(stored: unknown, wanted: "wordsearch" | "crossword"): void {
  if ((stored === "crossword") === (wanted === "crossword")) return;
  const said = stored === "crossword"
    ? worded`This is a crossword. Open it with ${mention("Crossword.fromJSON")}.`
    : worded`This has no "kind": "crossword". Open a word search with ${
      mention("WordSearch.fromJSON")
    }.`;
  throw refusal("bad-puzzle", said);
}

/** Checks the shape of stored JSON. Whether the words are in the grid is left to the caller. */
export function readPuzzleJson<Json extends PuzzleJson>(
  json: unknown,
  kind: "wordsearch" | "crossword",
): Json {
  const puzzle = Object(json) as Json & { kind?: unknown; message?: unknown };
  const { version, grid, words } = puzzle;

  checkVersion(version);
  const isCell = (cell: unknown) =>
    typeof cell === "string" && lettersOf(cell).length <= 1 && oneLine(cell) === cell;
  if (!Array.isArray(grid) || !grid.every((row) => Array.isArray(row) && row.every(isCell))) {
    throw notAPuzzle('"grid" must be rows of single letters');
  }
  const isWord = (
    { word, letters, row, column, direction, clue }: PuzzleJson["words"][number],
  ) =>
    [word, letters, direction].every((text) => typeof text === "string") && isOptionalText(clue) &&
    letters !== "" && Number.isInteger(row) && Number.isInteger(column);
  if (!Array.isArray(words) || !words.every((word) => isWord(Object(word)))) {
    throw notAPuzzle('each of "words" needs word, letters, row, column and direction');
  }
  if (![puzzle.title, puzzle.seed, puzzle.message].every(isOptionalText)) {
    throw notAPuzzle('"title", "seed" and "message" must be text');
  }
  if (
    ![version, puzzle.width, puzzle.height].every((number) =>
      number === undefined || Number.isInteger(number)
    )
  ) {
    throw notAPuzzle('"version", "width" and "height" must be whole numbers');
  }
  checkKind(puzzle.kind, kind);
  checkWordCount(words.length);
  return puzzle;
}
