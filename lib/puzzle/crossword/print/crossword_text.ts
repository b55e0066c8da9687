import { displayWidth, oneLine, padToWidth } from "../../../text/display.ts";
import type { RenderOptions } from "../../render/options.ts";
import type { SheetList } from "../../render/sheet.ts";
import {
  ANSWERS_HEADING,
  bankBlocks,
  gridLines,
  inColumns,
  LIST_WIDTH,
  puzzleText,
} from "../../render/text_blocks.ts";
import { inCase } from "../../render/writing.ts";
import type { Crossword } from "../crossword.ts";
import { crosswordMockup } from "./sheet.ts";
import { type Square, type Squares, squaresOf } from "../squares.ts";

/** By the lines that meet: 1 up, 2 down, 4 left, 8 right. */
const JOINTS = " ╵╷│╴┘┐┤╶└┌├─┴┬┼";
const BLACK = "█";
const TERMINAL_WIDTH = 80;

/** The squares as boxes, two lines of text to a row. */
function boxLines(squares: Squares, isDense: boolean): string[] {
  const columns = squares[0].length;
  const textOf = (square?: Square): string =>
    `${square?.number ?? ""}${square?.isGiven ? square.letter : ""}`;
  const widest = Math.max(...squares.flat().map((square) => displayWidth(textOf(square))));
  const inner = Math.max(widest, 4 * columns < TERMINAL_WIDTH ? 3 : 2);
  const has = (row: number, column: number): boolean =>
    isDense ? column in (squares[row] ?? []) : !!squares[row]?.[column];
  const hasTop = (row: number, column: number): boolean => has(row, column) || has(row - 1, column);
  const hasSide = (row: number, column: number): boolean =>
    has(row, column) || has(row, column - 1);
  const edge = (row: number, column: number): string => {
    const arms = [
      hasSide(row - 1, column),
      hasSide(row, column),
      hasTop(row, column - 1),
      hasTop(row, column),
    ];
    const joint = arms.reduce((bits, arm, i) => bits | Number(arm) << i, 0);
    return JOINTS[joint] + (hasTop(row, column) ? "─" : " ").repeat(inner);
  };
  const inside = (row: number, column: number): string => {
    const square = squares[row][column];
    const isBoxed = hasTop(row, column) && hasTop(row + 1, column) && hasSide(row, column) &&
      hasSide(row, column + 1);
    if (isBoxed && !square) return `│${(isDense ? BLACK : "▒").repeat(inner)}`;
    const text = textOf(square);
    const lead = square?.number === undefined && displayWidth(text) < inner ? " " : "";
    return (hasSide(row, column) ? "│" : " ") + padToWidth(lead + text, inner);
  };
  const line = (draw: typeof edge, row: number): string =>
    Array.from({ length: columns + 1 }, (_, column) => draw(row, column)).join("").trimEnd();
  return [
    ...squares.flatMap((_, row) => [line(edge, row), line(inside, row)]),
    line(edge, squares.length),
  ];
}

function listLines({ heading, items }: SheetList): string[] {
  const texts = items.map(({ text }) => oneLine(text));
  const widest = Math.max(...items.map(({ marker = "" }) => marker.length));
  return [
    `${heading}:`,
    ...widest > 0
      ? texts.map((text, i) => `${items[i].marker!.padStart(widest)} ${text}`)
      : inColumns(texts, LIST_WIDTH),
  ];
}

export function crosswordText(puzzle: Crossword, options: RenderOptions): string {
  const { lists, bank } = crosswordMockup(puzzle, { ...options, lang: undefined });
  const gap = puzzle.isDense ? BLACK : "·";
  const solved = puzzle.grid.map((row) => row.map((letter) => letter || gap));
  return puzzleText(puzzle, [
    boxLines(squaresOf(puzzle, options), puzzle.isDense),
    ...lists.map(listLines),
    ...bankBlocks(bank),
    ...options.solution ? [[ANSWERS_HEADING, ...gridLines(inCase(solved, options))]] : [],
  ]);
}
