import { refusal } from "../../base/errors.ts";
import { MAX_CROSSWORD_WORDS } from "../../base/limits.ts";
import { quote } from "../../text/display.ts";
import { Direction } from "../direction.ts";
import { storedSpellings } from "../grid_letters.ts";
import { type Grid, LetterPuzzle, type Placement } from "../letter_puzzle.ts";
import { levelIn, type PuzzleLevel } from "../level.ts";
import { notAPuzzle, type PuzzleJson, readPuzzleJson, withDirection } from "../puzzle_json.ts";
import { checkWordCount } from "../make/puzzle_words.ts";
import { faultOf } from "./make/checker.ts";
import { usualTitle } from "./print/crossword_labels.ts";
import { cellKey } from "./solve/slots.ts";

/** A word of a crossword. */
export interface CrosswordWord extends Placement {
  /** The number in its first square. */
  number: number;
  /** Present if it is written in for the solver. */
  given?: true;
}

/** What a crossword has besides its grid and words. */
export interface CrosswordDetails {
  /** The heading. Default `Crossword`, or `Fill-In`. */
  title?: string;
  /** The seed that made it. */
  seed?: string;
  /** Makes it a fill-in even if every word has a clue. */
  fillIn?: boolean;
  /** Makes it a newspaper's kind of grid, whose gaps are black squares. */
  dense?: boolean;
  /** The listed words that were left out. */
  missing?: readonly string[];
  /** The easier levels print first letters and a word bank. */
  level?: PuzzleLevel;
}

/** The lasting form of a crossword. */
export interface CrosswordJson extends PuzzleJson<CrosswordWord> {
  /** Tells it from a word search. */
  kind: "crossword";
  /** Present for a dense grid. */
  dense?: true;
  /** Present for a fill-in in which every word has a clue, and for a dense one that was asked for. */
  fillIn?: true;
  /** Present if listed words were left out. */
  missing?: readonly string[];
}

/** A finished crossword or fill-in. `makeCrossword` makes one; `JSON.stringify` stores it. */
export class Crossword extends LetterPuzzle {
  /** The placed words, in the order of their list. */
  declare readonly words: readonly CrosswordWord[];
  /** The heading. */
  readonly title: string;
  /** The seed that made it, or `""`. */
  readonly seed: string;
  /** Whether the solver gets the words, and not clues. */
  readonly isFillIn: boolean;
  /** Whether it is a newspaper's kind of grid, whose gaps are black squares. */
  readonly isDense: boolean;
  /** Whether it is a dense grid that is a fill-in only until its setter has written the clues. */
  readonly awaitsClues: boolean;
  /** The listed words that were left out. */
  readonly missing: readonly string[];
  /** There if one was asked for. */
  readonly level?: PuzzleLevel;
  /** E, or W for a script that is read from the right. */
  readonly across: Direction;

  /** Wraps a grid as it is, and numbers its words. `fromJSON` also checks it. */
  constructor(
    grid: Grid,
    words: readonly (Placement & { given?: boolean })[],
    details: CrosswordDetails = {},
  ) {
    const across = words.some(({ direction }) => direction === Direction.W)
      ? Direction.W
      : Direction.E;
    super(grid, numbered(words, across));
    this.across = across;
    this.isFillIn = details.fillIn === true || words.some(({ clue }) => !clue);
    this.isDense = details.dense === true;
    this.awaitsClues = this.isDense && this.isFillIn && details.fillIn !== true;
    this.title = details.title || usualTitle(this.isFillIn);
    this.seed = details.seed ?? "";
    this.missing = details.missing ?? [];
    this.level = levelIn(details.level);
  }

  /** Tells it from a word search. */
  get kind(): "crossword" {
    return "crossword";
  }

  /**
   * Opens a stored crossword, and proves it again.
   *
   * @throws {WordlinkError} If the value is not a sound crossword.
   */
  static fromJSON(json: unknown): Crossword {
    const stored = readPuzzleJson<CrosswordJson>(json, "crossword");
    checkWordCount(stored.words.length, MAX_CROSSWORD_WORDS);
    const typeFault = typeFaultOf(stored);
    if (typeFault) throw notAPuzzle(typeFault);
    const puzzle = new Crossword(stored.grid, stored.words.map(withDirection), stored);
    const fault = faultOf(puzzle) ?? mismatchOf(stored, puzzle);
    if (fault) throw refusal("bad-puzzle", `This crossword is not sound: ${fault}`);
    return puzzle;
  }

  /** The lasting form. */
  toJSON(): CrosswordJson {
    const { title, seed, level, width, height, grid, missing } = this;
    const words = this.words.map((
      { word, letters, row, column, direction, number, clue, given },
    ) => (
      {
        word,
        letters,
        row,
        column,
        direction: direction.name,
        number,
        ...(clue && { clue }),
        ...(given && { given }),
      }
    ));
    const isAsked = this.isFillIn &&
      (this.isDense ? !this.awaitsClues : words.every(({ clue }) => clue));
    return {
      ...{ version: 1, kind: "crossword", title, seed, ...(level && { level }) },
      ...{ width, height, grid, words },
      ...(this.isDense && { dense: true }),
      ...(isAsked && { fillIn: true }),
      ...(missing.length > 0 && { missing }),
    };
  }
}

/** Squares in which words start are numbered in reading order. */
function numbered(
  words: readonly (Placement & { given?: boolean })[],
  across: Direction,
): CrosswordWord[] {
  const inOrder = words.toSorted((a, b) =>
    a.row - b.row || (a.column - b.column) * across.columnStep
  );
  const numbers = new Map(Array.from(new Set(inOrder.map(cellKey)), (key, i) => [key, i + 1]));
  return words.map(({ given, ...word }) => (
    { ...word, number: numbers.get(cellKey(word))!, ...(given && { given }) }
  ));
}

function typeFaultOf({ words, fillIn, dense, missing = [] }: CrosswordJson): string | undefined {
  const switches: unknown[] = [fillIn, dense, ...words.map(({ given }) => given)];
  if (!switches.every((value) => value === undefined || typeof value === "boolean")) {
    return '"given", "dense" and "fillIn" must be true or false';
  }
  const isList = Array.isArray(missing) && missing.every((word) => typeof word === "string");
  return isList ? undefined : '"missing" must be a list of words';
}

/** Where the stored size, numbers or spellings disagree with the grid. */
function mismatchOf(stored: CrosswordJson, puzzle: Crossword): string | undefined {
  const { width = puzzle.width, height = puzzle.height } = stored;
  if (width !== puzzle.width || height !== puzzle.height) {
    return `its grid is ${puzzle.width} x ${puzzle.height}, not ${width} x ${height}.`;
  }
  for (const [i, { word, letters, number }] of puzzle.words.entries()) {
    const { number: said = number } = stored.words[i];
    if (said !== number) return `${quote(word)} must have the number ${number}.`;
    if (![...storedSpellings(word)].some((spelling) => spelling.join("") === letters)) {
      return `${quote(word)} is not spelled ${letters}.`;
    }
  }
}
