import { displayWidth } from "../../text/display.ts";
import { lettersOf } from "../../text/letters.ts";
import type { WordSearch } from "../wordsearch/word_search.ts";

/** In points, from the top left of the page. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface TextMark {
  kind: "text";
  text: string;
  x: number;
  /** The baseline. */
  y: number;
  size: number;
  align?: "middle" | "end";
  isBold?: boolean;
  isFaint?: boolean;
}

/** An outline in SVG path syntax, which PDFKit also reads. */
export interface PathMark {
  kind: "path";
  path: string;
  lineWidth: number;
  isAnswer?: boolean;
  /** A dotted line that leads the eye to a page number. */
  isLeader?: boolean;
}

/** One thing to draw. SVG and PDF draw the same marks. */
export type Mark = TextMark | PathMark;

/** The width of a text in points. */
export type Measure = (text: string, size: number, isBold?: boolean) => number;

/** The least that print shops accept. */
export const SMALLEST_TEXT = 7;
export const THINNEST_LINE = 0.75;
export const LINE_HEIGHT = 1.4;
const LETTER_SHARE = 0.66;
/** The smallest cell in which the smallest letters stay apart. */
export const SMALLEST_CELL = 8.2;
/** The frame stands this many cells away from the letters. */
const FRAME_GAP = 0.2;

/** For fonts that cannot be measured: errs on the wide side. */
export const estimateWidth: Measure = (text, size, isBold) => {
  const capitals = text.length - text.replace(/[A-ZА-Яmwжмшщю]/g, "").length;
  return (displayWidth(text) * 0.6 + capitals * 0.2) * size * (isBold ? 1.15 : 1);
};

export const round = (value: number): number => Math.round(value * 100) / 100;

export function letterSize(cell: number): number {
  return Math.max(SMALLEST_TEXT, cell * LETTER_SHARE);
}

/** Breaks a text into lines of at most this width, within words only where it must. */
export function wrap(text: string, width: number, widthOf: (text: string) => number): string[] {
  if (widthOf(text) <= width) return [text];
  const lines = [""];
  for (const word of text.split(" ")) {
    const parts = widthOf(word) <= width ? [word] : lettersOf(word);
    parts.forEach((part, i) => {
      const line = lines.at(-1)!;
      const joined = line + (i === 0 && line ? " " : "") + part;
      if (line === "" || widthOf(joined) <= width) lines[lines.length - 1] = joined;
      else lines.push(part);
    });
  }
  return lines;
}

/** The text, cut short with an ellipsis if it is too wide. */
export function shorten(text: string, width: number, widthOf: (text: string) => number): string {
  if (widthOf(text) <= width) return text;
  const letters = lettersOf(text).slice(0, 200);
  while (letters.length > 1 && widthOf(`${letters.join("")}…`) > width) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}

/** A ring with round ends, from one cell's centre to another's. */
function ring([x1, y1]: number[], [x2, y2]: number[], radius: number): string {
  const angle = Math.atan2(y2 - y1, x2 - x1);
  const dx = Math.sin(angle) * radius;
  const dy = -Math.cos(angle) * radius;
  const at = (x: number, y: number) => `${round(x)} ${round(y)}`;
  const arc = `A ${at(radius, radius)} 0 0 1`;
  return `M ${at(x1 + dx, y1 + dy)} L ${at(x2 + dx, y2 + dy)} ${arc} ${at(x2 - dx, y2 - dy)} ` +
    `L ${at(x1 - dx, y1 - dy)} ${arc} ${at(x1 + dx, y1 + dy)} Z`;
}

/** The size of a grid's drawing, frame included, in cells. */
export function gridExtent({ width, height }: WordSearch): [across: number, down: number] {
  return [width + 2 * FRAME_GAP, height + 2 * FRAME_GAP];
}

/** The grid, centred on `centre` with its top at `top`. */
export function drawGrid(
  puzzle: WordSearch,
  { centre, top, cell }: { centre: number; top: number; cell: number },
  withAnswers: boolean,
): Mark[] {
  const [width, height] = gridExtent(puzzle).map((cells) => round(cells * cell));
  const left = centre - width / 2;
  const size = letterSize(cell);
  const marks: Mark[] = [];
  const middleOf = (row: number, column: number) => [
    left + (FRAME_GAP + column + 0.5) * cell,
    top + (FRAME_GAP + row + 0.5) * cell,
  ];
  // A shape is its own frame.
  if (puzzle.grid.every((row) => row.every(Boolean))) {
    const path = `M ${round(left)} ${round(top)} h ${width} v ${height} h ${-width} Z`;
    marks.push({ kind: "path", path, lineWidth: 1 });
  }
  const used = new Set<number>();
  for (const word of withAnswers ? puzzle.words : []) {
    const cells = puzzle.cellsOf(word);
    for (const { row, column } of cells) used.add(row * puzzle.width + column);
    const [first, last] = [cells[0], cells.at(-1)!].map(({ row, column }) => middleOf(row, column));
    // Diagonals lie closer together than rows do, so their rings are slimmer.
    const isDiagonal = first[0] !== last[0] && first[1] !== last[1];
    const radius = cell * (isDiagonal ? 0.35 : 0.43);
    const lineWidth = Math.max(THINNEST_LINE, round(cell / 22));
    marks.push({ kind: "path", path: ring(first, last, radius), lineWidth, isAnswer: true });
  }
  puzzle.grid.forEach((letters, row) =>
    letters.forEach((text, column) => {
      const [x, y] = middleOf(row, column);
      const isFaint = withAnswers && !used.has(row * puzzle.width + column);
      if (text) {
        marks.push({ kind: "text", text, x, y: y + size * 0.36, size, align: "middle", isFaint });
      }
    })
  );
  return marks;
}
