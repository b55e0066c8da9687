import { memoizeWeakly } from "../../base/caching.ts";
import { refusal, type WordlinkError } from "../../base/errors.ts";
import { MAX_BOARD_SIDE } from "../../base/limits.ts";
import { mention, worded } from "../../base/wording.ts";
import { counted, quote } from "../../text/display.ts";
import { numberedLines, separatedCells } from "./formats/lines.ts";

/**
 * The premium squares, a string for each row. `l` and `L` double and triple a letter, `w` and `W`
 * a word, and `.` is plain. Play starts on the middle square.
 */
export type BoardLayout = readonly string[];

export const letterTimes = (premium: string): number => "lL".indexOf(premium) + 2;
export const wordTimes = (premium: string): number => "wW".indexOf(premium) + 2;

/** What is wrong with a layout, and in which row. */
export function layoutFault(rows: BoardLayout): { row: number; said: string } | undefined {
  for (const [row, squares] of rows.entries()) {
    const [stray] = /[^.lLwW]/u.exec(squares) ?? [];
    if (stray) return { row, said: `${quote(stray)} is not a square. Use . l L w and W.` };
    if (row >= MAX_BOARD_SIDE || squares.length > MAX_BOARD_SIDE) {
      return { row, said: `the board is over the limit of ${MAX_BOARD_SIDE} x ${MAX_BOARD_SIDE}.` };
    }
    if (squares.length !== rows[0].length) {
      const has = counted(squares.length, "square");
      return { row, said: `this row has ${has}, but the first has ${rows[0].length}.` };
    }
  }
  if (rows.length >= 2 && rows[0].length >= 2) return undefined;
  return { row: 0, said: "a board has at least two rows and two columns, in . l L w and W." };
}

/**
 * Reads a layout file: every row, with or without spaces or commas between its squares.
 *
 * @throws {WordlinkError} Naming the first line that is wrong.
 */
export function parseLayout(
  text: string,
  { name = "layout" }: { name?: string } = {},
): BoardLayout {
  const lines = numberedLines(text).filter(({ text }) => !/^\s*(#|$)/.test(text));
  const rows = lines.map(({ text }) =>
    (separatedCells(text)?.map((cell) => cell || ".").join("") ?? text).replace(/\s/g, "")
      .replace(/[-_]/g, ".")
  );
  const hasTitle = /^[^.]*[^.lLwW]{2}/.test(rows[0] ?? "") && rows.length > 2;
  const layout = rows.slice(Number(hasTitle));
  const fault = layoutFault(layout);
  if (!fault) return layout;
  const line = lines[fault.row + Number(hasTitle)]?.number ?? 1;
  throw refusal("bad-layout", `${name}:${line}: ${fault.said}`, "layout");
}

/** The squares of a board, numbered row by row. */
export class Squares {
  readonly width: number;
  readonly height: number;
  readonly count: number;
  readonly centre: number;
  /** The layout's sign for each square. */
  readonly premiums: string;
  /** Whether swapping rows for columns changes nothing. */
  readonly isSymmetric: boolean;
  /** For each square, the name of a move across from it, and then of one down. */
  readonly #names: string[] = [];

  constructor(layout: BoardLayout) {
    this.width = layout[0].length;
    this.height = layout.length;
    this.count = this.width * this.height;
    this.centre = (this.height >> 1) * this.width + (this.width >> 1);
    this.premiums = layout.join("");
    this.isSymmetric = layout.every((signs, row) =>
      [...signs].every((sign, column) => layout[column]?.[row] === sign)
    );
    for (let square = 0; square < this.count; square++) {
      const [row, column] = [this.rowOf(square) + 1, columnName(square % this.width)];
      this.#names.push(row + column, column + row);
    }
  }

  rowOf(square: number): number {
    return square / this.width | 0;
  }

  /** `8D` across, and `D8` down or for the square alone. */
  name(square: number, isDown = true): string {
    return this.#names[2 * square + Number(isDown)];
  }

  /** The square before this one in a row or a column, or -1 at the edge. */
  before(square: number, isDown: boolean): number {
    if (isDown) return square < this.width ? -1 : square - this.width;
    return square % this.width === 0 ? -1 : square - 1;
  }

  after(square: number, isDown: boolean): number {
    if (isDown) return square + this.width < this.count ? square + this.width : -1;
    return (square + 1) % this.width === 0 ? -1 : square + 1;
  }
}

export const columnName = (column: number): string => String.fromCharCode(0x41 + column);

export const squaresOf = memoizeWeakly((rules: { layout: BoardLayout }) =>
  new Squares(rules.layout)
);

/** The error for a position that has another number of rows or columns than the board. */
export function wrongSize(said: string, expected: number): WordlinkError {
  return refusal(
    "bad-position",
    worded`${said}, not ${expected}. Mend it, or give another board with ${mention("layout")}.`,
  );
}
