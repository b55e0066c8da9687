import { refusal } from "../../../base/errors.ts";
import { MAX_DENSE_SIDE } from "../../../base/limits.ts";
import { oneLine } from "../../../text/display.ts";
import { type LanguageOptions, lowerCaseIn } from "../../../text/languages.ts";
import { Direction } from "../../direction.ts";
import { gridLetters, readsLeftward } from "../../grid_letters.ts";
import type { Cell, Size } from "../../letter_puzzle.ts";
import { Crossword } from "../crossword.ts";
import { faultOf } from "../make/checker.ts";
import { asFillIn } from "../solve/givens.ts";
import { cellKey } from "../solve/slots.ts";
import { BLACK, checkedPattern, EMPTY, type Pattern, slotsIn } from "./pattern.ts";

/** The place of a word in a `GridSketch`, filled or not. */
export interface SketchSlot {
  /** The number in its first square. */
  number: number;
  /** Whether it runs down. */
  isDown: boolean;
  /** Its squares, from the first. */
  cells: Cell[];
  /** Its letters, with `.` for each empty square. */
  text: string;
  /** Whether no square is empty. */
  isWhole: boolean;
  /** Whether every letter is the setter's own, so that no fill changes it. */
  isKept: boolean;
}

/** What a setter has said of whole words, by their letters in the grid. */
export interface SketchWords {
  /** The clues. */
  clues: Record<string, string>;
  /** Such as `ice cream`, where a word is more than its letters. */
  spellings: Record<string, string>;
}

const isLetter = (square: string): boolean => square !== BLACK && square !== EMPTY;

function painted(pattern: Pattern, cells: readonly Cell[], sign: (cell: Cell) => string): Pattern {
  const rows = pattern.map((row) => [...row]);
  for (const cell of cells) rows[cell.row][cell.column] = sign(cell);
  return rows;
}

/**
 * A dense grid while it is being set. Each change gives a new sketch. The setter's own letters are
 * told apart from a fill's, and a change takes the fill out of the words that it spoils.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { GridSketch, writePattern } from "wordlink";
 *
 * const corner = GridSketch.blank({ width: 4, height: 4 }).toggled({ row: 0, column: 0 });
 * const sketch = corner.withLetter({ row: 0, column: 1 }, "A");
 * assert.equal(writePattern(sketch.squares), "#A..\n....\n....\n...#\n");
 * assert.deepEqual([sketch.slots[0].number, sketch.slots[0].text], [1, "A.."]);
 * ```
 */
export class GridSketch {
  /** The black squares, and the setter's own letters. */
  readonly kept: Pattern;
  /** The same, with the letters of any fill. */
  readonly squares: Pattern;
  /** E, or W once its letters are of a script that is read from the right. */
  readonly across: Direction;
  /** By number, and across before down. */
  readonly slots: readonly SketchSlot[];

  /** Takes the `kept` and the `squares` of another sketch, or one pattern for both. */
  constructor(kept: Pattern, squares: Pattern = kept) {
    this.kept = kept;
    this.squares = squares;
    this.across = readsLeftward(squares.flat().filter(isLetter)) ? Direction.W : Direction.E;
    const numbers = new Map<string, number>();
    this.slots = slotsIn(squares, this.across).map(({ cells, direction, letters }) => {
      const start = cellKey(cells[0]);
      if (!numbers.has(start)) numbers.set(start, numbers.size + 1);
      return {
        number: numbers.get(start)!,
        isDown: direction === Direction.S,
        cells,
        text: letters.join(""),
        isWhole: !letters.includes(EMPTY),
        isKept: cells.every(({ row, column }) => kept[row][column] !== EMPTY),
      };
    });
  }

  /** One with every square white and empty. */
  static blank({ width, height }: Size): GridSketch {
    return new GridSketch(Array.from({ length: height }, () => new Array(width).fill(EMPTY)));
  }

  /**
   * A finished crossword, to carry on with. Every letter is kept.
   *
   * @throws {WordlinkError} If it is over 25 x 25.
   */
  static of({ grid, width, height }: Crossword): GridSketch {
    if (Math.max(width, height) > MAX_DENSE_SIDE) {
      const limit = `${MAX_DENSE_SIDE} x ${MAX_DENSE_SIDE}`;
      throw refusal("over-limit", `This grid is ${width} x ${height}, over the limit of ${limit}.`);
    }
    return new GridSketch(grid.map((row) => row.map((letter) => letter || BLACK)));
  }

  /** The clues and spellings of a crossword, which `toCrossword` takes. */
  static wordsOf({ words }: Crossword, { lang }: LanguageOptions = {}): SketchWords {
    const said: SketchWords = { clues: {}, spellings: {} };
    for (const { letters, word, clue } of words) {
      if (clue) said.clues[letters] = clue;
      if (word !== lowerCaseIn(letters, lang)) said.spellings[letters] = word;
    }
    return said;
  }

  /** The letters that some typing puts into squares. */
  static lettersOf(typed: string, { lang }: LanguageOptions = {}): string[] {
    return gridLetters(typed, lang);
  }

  /** In squares. */
  get width(): number {
    return this.kept[0].length;
  }

  /** In squares. */
  get height(): number {
    return this.kept.length;
  }

  /** Every square, row by row. */
  get cells(): Cell[] {
    return this.kept.flatMap((squares, row) => squares.map((_, column) => ({ row, column })));
  }

  /** Whether it has words, and no empty square. */
  get isFull(): boolean {
    return this.slots.length > 0 && !this.squares.some((row) => row.includes(EMPTY));
  }

  /** Whether any letter is a fill's. */
  get hasFill(): boolean {
    return `${this.kept}` !== `${this.squares}`;
  }

  /** Whether a square is black. */
  isBlack({ row, column }: Cell): boolean {
    return this.kept[row][column] === BLACK;
  }

  /** The letter in a square, or `""`. */
  letterAt({ row, column }: Cell): string {
    return isLetter(this.squares[row][column]) ? this.squares[row][column] : "";
  }

  /** Whether the letter in a square is a fill's. */
  isFilled({ row, column }: Cell): boolean {
    return this.kept[row][column] !== this.squares[row][column];
  }

  /** Where a square comes to be when the grid is turned upside down. */
  opposite({ row, column }: Cell): Cell {
    return { row: this.height - 1 - row, column: this.width - 1 - column };
  }

  /** The slots that have any of these squares. */
  slotsThrough(cells: readonly Cell[]): SketchSlot[] {
    const keys = new Set(cells.map(cellKey));
    return this.slots.filter((slot) => slot.cells.some((cell) => keys.has(cellKey(cell))));
  }

  /** With a white square black or a black one white, and unless told the opposite one to match. */
  toggled(cell: Cell, isSymmetric: boolean = true): GridSketch {
    const wasBlack = this.isBlack(cell);
    const cells = [cell, ...isSymmetric ? [this.opposite(cell)] : []]
      .filter((one) => this.isBlack(one) === wasBlack);
    return this.#loosened(cells).#with(cells, () => wasBlack ? EMPTY : BLACK).#loosened(cells);
  }

  /** With one of the setter's own letters in a white square. */
  withLetter(cell: Cell, letter: string): GridSketch {
    if (this.isBlack(cell)) return this;
    const sound = this.letterAt(cell) === letter ? this : this.#loosened([cell]);
    return sound.#with([cell], () => letter);
  }

  /** With no letter in these squares. */
  erased(cells: readonly Cell[]): GridSketch {
    return this.#with(cells.filter((cell) => !this.isBlack(cell)), () => EMPTY);
  }

  /** With the letters of these squares made the setter's own. */
  keeping(cells: readonly Cell[]): GridSketch {
    return this.#with(cells, ({ row, column }) => this.squares[row][column]);
  }

  /** With the letters of a slot left to the next fill, but for those of kept words that cross it. */
  releasing(slot: SketchSlot): GridSketch {
    const isFree = (cell: Cell): boolean =>
      !this.slotsThrough([cell]).some(({ isDown, isKept }) => isDown !== slot.isDown && isKept);
    const free = slot.cells.filter(isFree);
    return new GridSketch(
      painted(this.kept, free.length > 0 ? free : slot.cells, () => EMPTY),
      this.squares,
    );
  }

  /** With every letter left to the next fill. */
  released(): GridSketch {
    return new GridSketch(this.erased(this.cells).kept, this.squares);
  }

  /** Without the fill's letters, in some squares or in all. */
  unfilled(cells: readonly Cell[] = this.cells): GridSketch {
    const { kept, squares } = this;
    return new GridSketch(kept, painted(squares, cells, ({ row, column }) => kept[row][column]));
  }

  /**
   * The puzzle of a full grid. Until every word has a clue, it is a fill-in that awaits them.
   *
   * @throws {WordlinkError} If a square is empty or in no word, or a word is there twice.
   */
  toCrossword(
    { clues = {}, spellings = {}, title, lang }:
      & Partial<SketchWords>
      & LanguageOptions
      & { title?: string } = {},
  ): Crossword {
    const grid = checkedPattern(this.squares).map((row) =>
      row.map((one) => one === BLACK ? "" : one)
    );
    if (!this.isFull) throw refusal("bad-puzzle", "Some squares are still empty. Fill them first.");
    const words = this.slots.map(({ text, cells, isDown }) => {
      const clue = oneLine(clues[text] ?? "");
      return {
        ...{ word: spellings[text] ?? lowerCaseIn(text, lang), letters: text, ...cells[0] },
        direction: isDown ? Direction.S : this.across,
        ...(clue && { clue }),
      };
    });
    const puzzle = new Crossword(grid, words, { title: title && oneLine(title), dense: true });
    const fault = faultOf({ ...puzzle, isFillIn: false });
    if (fault) throw refusal("bad-puzzle", `This grid is not sound: ${fault}`);
    return puzzle.isFillIn ? asFillIn(puzzle, false) : puzzle;
  }

  #with(cells: readonly Cell[], sign: (cell: Cell) => string): GridSketch {
    return new GridSketch(painted(this.kept, cells, sign), painted(this.squares, cells, sign));
  }

  /** A word that is whole is never looked up, so no fill may stay in one that is about to change. */
  #loosened(cells: readonly Cell[]): GridSketch {
    return this.unfilled(this.slotsThrough(cells).flatMap((slot) => slot.cells));
  }
}
