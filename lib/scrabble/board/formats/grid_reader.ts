import { located, readingAt, refusal } from "../../../base/errors.ts";
import { MAX_GAME_BYTES } from "../../../base/limits.ts";
import { counted } from "../../../text/display.ts";
import { hasCapital, hasLowerCase } from "../../../text/letters.ts";
import { boardFault, emptyBoard } from "../board.ts";
import { columnName, type Squares, squaresOf, wrongSize } from "../layout.ts";
import { EMPTY, letterOf, notationOf } from "../notation.ts";
import { type BoardPosition, positionOf } from "../position.ts";
import { type BoardReadOptions, standardRules } from "../rules.ts";
import { type NumberedLine, numberedLines, separatedCells } from "./lines.ts";

/** A dot or a premium, as people and other programs write an empty square. */
const EMPTY_SIGN = /^([._\-'"=*^~+·•]|\(.*\))?$/;
const SIGN = /\([^()]*\)|\[[^[\]]*\]|[^\s|\u2500-\u257f][\u0300-\u036f]*/gu;
const RACK_LINE = /^\s*"?(?:rack|tiles)\s*[:=,;\t]\s*(.*)$/i;

/** The longest way to write one square, such as `[?LL]`. */
const LONGEST_SIGN = 5;

interface Row extends NumberedLine {
  signs: string[];
}

const isEmptySign = (sign: string): boolean => EMPTY_SIGN.test(sign);

/** The squares of a line, without any number at either end. */
function signsOf(line: string, width: number): string[] {
  const cells = separatedCells(line);
  if (cells) {
    const squares = /^\d+$/.test(cells[0]) ? cells.slice(1) : cells;
    const isPadded = squares.slice(width).every((cell) => /^\d*$/.test(cell));
    return isPadded ? squares.slice(0, width) : squares;
  }
  const bare = line.replace(/^[\s|]*\d+(?:[:)]|\.(?=\s))?/, "").replace(/(?<!\d)\d+\s*$/, "");
  const spaced = bare.trim().split(/\s+/);
  // Between spaces, a long tile needs no brackets.
  const isSpaced = spaced.length === width && !/[|()\u2500-\u257f]/.test(bare);
  return isSpaced ? spaced : bare.match(SIGN) ?? [];
}

function isHeader({ signs }: Row, width: number): boolean {
  const letters = [...signs.join("").toUpperCase()];
  return letters.length >= Math.min(width, 5) && letters.every((name, i) => name === columnName(i));
}

/** Whether a line is empty, a comment, a title in a cell, the letters of the columns or a rule. */
function isTrimming(row: Row, width: number): boolean {
  const { text, signs } = row;
  return signs.length === 0 || /^\s*#/.test(text) || isHeader(row, width) ||
    (signs[0].length > LONGEST_SIGN && signs.slice(1).every((sign) => sign === "")) ||
    (/^[\s|+=-]+$/.test(text) && (text.includes("+") || signs.length > width + 1));
}

/** The lines of the board, without a title above it or a table below. */
function rowsIn(lines: NumberedLine[], { width, height }: Squares, name: string): Row[] {
  const all = lines.map((line) => ({ ...line, signs: signsOf(line.text, width) }));
  const header = all.slice(0, -height).findIndex((row) => isHeader(row, width));
  const isHeaded = header >= 0 && header < height;
  const content = all.slice(isHeaded ? header : 0).filter((row) => !isTrimming(row, width));
  const isSparse = ({ signs }: Row): boolean =>
    signs.length > width / 2 && signs.filter(isEmptySign).length * 3 >= signs.length;
  const isRow = (row?: Row): boolean => !!row && (row.signs.length === width || isSparse(row));
  let first = content.findIndex(isRow);
  if (first < 0) {
    const hint = `Type ${height} rows of ${width} squares, with a dot for an empty one`;
    const said = `This is not a position. ${hint}, or give CGP or a GCG game.`;
    throw refusal("bad-position", `${name}:${content[0]?.number ?? 1}: ${said}`);
  }
  const isFollowed = (): boolean =>
    isRow(content[first + height]) &&
    content[first + height].number === content[first + height - 1].number + 1;
  // A title may happen to be as long as a row.
  if (isFollowed() && !isSparse(content[first])) first++;
  const rows = content.slice(first, first + height);
  const wrong = rows.find(({ signs }) => signs.length !== width);
  if (wrong && (isRow(wrong) || rows.length === height)) {
    const has = `Row ${rows.indexOf(wrong) + 1} has ${counted(wrong.signs.length, "square")}`;
    throw located(wrongSize(has, width), `${name}:${wrong.number}`);
  }
  if (rows.length < height || isFollowed()) {
    const found = content.slice(first).filter(isRow);
    const has = `The board has ${counted(found.length, "row")}`;
    throw located(wrongSize(has, height), `${name}:${(found[height] ?? found.at(-1)).number}`);
  }
  return rows;
}

/**
 * Reads a typed board: a line a row, with `.`, `_` or `-` for an empty square. Capitals are tiles
 * and small letters blanks, unless all are small. Spaces, row numbers, column letters and a line
 * `Rack: …` are fine. A letter in round brackets is a move that has not been made.
 *
 * @throws {WordlinkError} With the line and the cause.
 */
export function parseGrid(text: string, options: BoardReadOptions = {}): BoardPosition {
  const { rules = standardRules(), name = "position" } = options;
  if (text.length > MAX_GAME_BYTES) {
    throw refusal("over-limit", `${name}: A board is at most 1 MiB.`);
  }
  const squares = squaresOf(rules);
  const notation = notationOf(rules);
  const lines = numberedLines(text.normalize("NFKC"));
  const [rackLine, secondRack] = lines.filter(({ text }) => RACK_LINE.test(text));
  if (secondRack) {
    const said = "This is a second rack. Put one board in a file, or many as CGP, a line each.";
    throw refusal("bad-position", `${name}:${secondRack.number}: ${said}`);
  }
  const rows = rowsIn(lines.filter((line) => line !== rackLine), squares, name);
  const codes = rows.flatMap(({ number, signs }) =>
    readingAt(
      `${name}:${number}`,
      () => signs.map((sign) => isEmptySign(sign) ? EMPTY : notation.code(sign)),
    )
  );
  const isAllSmall = !rows.some(({ signs }) =>
    signs.some((sign) => !isEmptySign(sign) && (hasCapital(sign) || !hasLowerCase(sign)))
  );
  const cells = Int16Array.from(codes, (code) => isAllSmall && code >= 0 ? letterOf(code) : code);
  const rack = rackLine
    ? readingAt(
      `${name}:${rackLine.number}`,
      () => notation.readRack(RACK_LINE.exec(rackLine.text)![1].replace(/[;"]/g, "")),
    )
    : [];
  const board = { ...emptyBoard(rules), cells, rack };
  const fault = boardFault(board);
  if (!fault) return positionOf(board);
  const { number } = fault.square === undefined ? rackLine : rows[squares.rowOf(fault.square)];
  throw refusal("bad-position", `${name}:${number}: ${fault.said}`);
}
