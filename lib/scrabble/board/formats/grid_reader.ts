import { groupsOf } from "../../../base/collections.ts";
import { located, readingAt, refusal } from "../../../base/errors.ts";
import { newNotice } from "../../../base/notices.ts";
import { mention, worded } from "../../../base/wording.ts";
import { counted } from "../../../text/display.ts";
import { hasCapital, hasLowerCase } from "../../../text/letters.ts";
import { GAME_NAMES, type GameName, gameOf } from "../../games.ts";
import { boardFault, emptyBoard } from "../board.ts";
import { columnName, type Squares, squaresOf, wrongSize } from "../layout.ts";
import { EMPTY, letterOf, notationOf } from "../notation.ts";
import { type BoardPosition, positionOf } from "../position.ts";
import type { BoardReadOptions, BoardRules } from "../rules.ts";
import { type NumberedLine, numberedLines, rackIn, refuseIfLong, separatedCells } from "./lines.ts";
import { chooseRules, givenRules } from "./stated_rules.ts";

/** A dot or a premium, as people and other programs write an empty square. */
const EMPTY_SIGN = /^([._\-'"=*^~+·•]|[DT][LW]|\(.*\))?$/;
const SIGN = /\([^()]*\)|\[[^[\]]*\]|[^\s|\u2500-\u257f][\u0300-\u036f]*/gu;

/** The longest way to write one square, such as `[?LL]`. */
const LONGEST_SIGN = 5;

/** Fewer marked squares than this could fit a layout by chance. */
const LEAST_PREMIUMS = 8;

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

/** The rows of a board of which some stop early, if there are just as many as it needs. */
function raggedRows(all: Row[], { width, height }: Squares): Row[] | undefined {
  const content = all.filter((row) => !isTrimming(row, width));
  const isMarked = ({ signs }: Row): boolean =>
    signs.length <= width && signs.some(isEmptySign) &&
    (isEmptySign(signs[0]) || signs.filter(isEmptySign).length * 3 >= signs.length);
  const isWord = (row?: Row): boolean => /^\s*\p{L}+[._-]*\s*$/u.test(row?.text ?? "");
  const [first, last] = [content.findIndex(isMarked), content.findLastIndex(isMarked)];
  if (first < 0) return undefined;
  const [top, bottom] = [all.indexOf(content[first]), all.indexOf(content[last])];
  const numbered = all.filter(({ text }) => /^[\s|]*\d/.test(text));
  const from = first - Number(isWord(content[first - 1]));
  const to = last + Number(isWord(content[last + 1]));
  const rows = [
    numbered.every(({ text }, i) => Number(/\d+/.exec(text)![0]) === i + 1) ? numbered : [],
    content.slice(first, last + 1),
    // An empty line may be an empty row, and a word alone may start the first row or the last.
    all.slice(top, bottom + 1).filter((row) => row.signs.length === 0 || !isTrimming(row, width)),
    content.slice(from, to + 1),
  ].find(({ length }) => length === height);
  // Where spaces stand for squares, those that are missing are not at the end.
  const isSound = ({ signs, text }: Row): boolean =>
    signs.length === width || (signs.length < width && !/[^\s\d|] {4,}[^\s\d]/.test(text));
  return rows?.every(isSound) ? rows : undefined;
}

/** The lines of the board, without a title above it or a table below. */
function rowsIn(lines: NumberedLine[], squares: Squares, name: string): Row[] {
  const all = lines.map((line) => ({ ...line, signs: signsOf(line.text, squares.width) }));
  try {
    return fullRows(all, squares, name);
  } catch (error) {
    const rows = raggedRows(all, squares);
    if (rows) return rows;
    throw error;
  }
}

function fullRows(all: Row[], { width, height }: Squares, name: string): Row[] {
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

/** The game whose premiums are where the grid has other signs than its usual one. */
function gameShown(rows: Row[]): GameName | undefined {
  const empties = rows.flatMap(({ signs }, row) =>
    signs.map((sign, column) => ({ sign, row, column }))
  ).filter(({ sign }) => isEmptySign(sign) && !sign.startsWith("("));
  const [, ...others] = groupsOf(empties, ({ sign }) => sign)
    .sort((a, b) => b.length - a.length);
  const marked = others.flat();
  return GAME_NAMES.find((game) => {
    const { layout } = givenRules({ game });
    const fitting = marked.filter(({ row, column }) => /[lw]/i.test(layout[row]?.[column] ?? ""));
    return fitting.length >= LEAST_PREMIUMS && fitting.length >= marked.length * 0.9;
  });
}

function rulesShown(rows: Row[], options: BoardReadOptions, name: string): BoardRules {
  const game = options.rules || options.layout ? undefined : gameShown(rows);
  if (!game || game === (options.game ?? "standard")) return givenRules(options);
  const shows = `${name}: The grid shows the premium squares of ${gameOf(game).title}`;
  options.onNotice?.(
    options.game
      ? newNotice("ignored-rule", worded`${shows}, but ${mention("game")} decides.`, "game")
      : newNotice(
        "stated-rules",
        worded`${shows}, so that is the game. For another, give ${mention("game")}.`,
        "game",
      ),
  );
  return chooseRules(options.game ? {} : { bdn: game }, options);
}

/**
 * Reads a typed board: a line a row, with `.`, `_` or `-` for an empty square. Capitals are tiles
 * and small letters blanks, unless all are small. Spaces, row numbers, column letters and a line
 * `Rack: …` are fine, and so are rows that stop early. A letter in round brackets is a move that has not been made.
 *
 * @throws {WordlinkError} With the line and the cause.
 */
export function parseGrid(text: string, options: BoardReadOptions = {}): BoardPosition {
  const { name = "position" } = options;
  refuseIfLong(text, `${name}: The board`);
  const squares = squaresOf(givenRules(options));
  const lines = numberedLines(text.normalize("NFKC"));
  const [rackLine, secondRack] = lines.filter(({ text }) => rackIn(text) !== undefined);
  if (secondRack) {
    const said = "This is a second rack. Put one board in a file, or many as CGP, a line each.";
    throw refusal("bad-position", `${name}:${secondRack.number}: ${said}`);
  }
  const rows = rowsIn(lines.filter((line) => line !== rackLine), squares, name);
  const rules = rulesShown(rows, options, name);
  const notation = notationOf(rules);
  const short = rows.flatMap(({ signs }, i) => signs.length < squares.width ? i + 1 : []);
  if (short.length > 0) {
    const which = short.length === 1 ? `Row ${short[0]} stops` : `Rows ${short.join(", ")} stop`;
    const said = `${name}: ${short.length === rows.length ? "The rows stop" : which} early`;
    options.onNotice?.(newNotice("short-rows", `${said}. The squares left are taken as empty.`));
  }
  const codes = rows.flatMap(({ number, signs }) =>
    readingAt(
      `${name}:${number}`,
      () =>
        Array.from({ length: squares.width }, (_, i) =>
          isEmptySign(signs[i] ?? "") ? EMPTY : notation.code(signs[i])),
    )
  );
  const isAllSmall = !rows.some(({ signs }) =>
    signs.some((sign) => !isEmptySign(sign) && (hasCapital(sign) || !hasLowerCase(sign)))
  );
  const cells = Int16Array.from(codes, (code) => isAllSmall && code >= 0 ? letterOf(code) : code);
  const rack = rackLine
    ? readingAt(
      `${name}:${rackLine.number}`,
      () => notation.readRack(rackIn(rackLine.text)!),
    )
    : [];
  const board = { ...emptyBoard(rules), cells, rack };
  const fault = boardFault(board);
  if (!fault) return positionOf(board);
  const { number } = fault.square === undefined ? rackLine : rows[squares.rowOf(fault.square)];
  throw refusal("bad-position", `${name}:${number}: ${fault.said}`);
}
