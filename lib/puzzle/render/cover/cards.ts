// The book's own puzzles and pages, as cards to lay on its cover.
import type { Grid, Size } from "../../letter_puzzle.ts";
import { type GridFigure, type GridPlace, isLetterGrid, lettersAt } from "../letter_grid.ts";
import { type Color, inset, type LettersMark, type Mark, type PathMark } from "../marks.ts";
import { OUTER_MARGIN } from "../paper.ts";
import type { Sheet } from "../sheet.ts";
import { settingOf } from "../typeset/design.ts";
import { checkedPages } from "../typeset/fitting.ts";
import type { Book } from "./book.ts";
import type { Palette } from "./palette.ts";
import { block, boxAround } from "./shapes.ts";

export interface Card extends Size {
  marks: Mark[];
  paper: Color;
  radius: number;
}

/** Where the middle of a card goes, and the room that it has before it is turned. */
export interface CardPlace extends Size {
  x: number;
  y: number;
  turn: number;
}

type Cell = [row: number, column: number];
type GridSheet = Sheet & { figure: GridFigure };

const WHITE = "#ffffff";
/** Highlighter pens. Dark letters can be read on each. */
const PENS: readonly Color[] = ["#ffd23f", "#ff8fa3", "#6fdcc0", "#7cc6fe", "#ffa85c", "#c9a7ff"];
/** In points, before the card is scaled. */
const CELL = 28;
/** The share of a puzzle's answers that is given away. */
const SHOWN = 0.45;

/** Evenly spaced ones of the best answers, at most one for each pen. */
function someOf<T>(answers: readonly T[], best: readonly T[] = answers): T[] {
  const length = Math.min(PENS.length, best.length, Math.ceil(answers.length * SHOWN));
  return Array.from({ length }, (_, i) => best[Math.floor(i * best.length / length)]);
}

/** Whether a band's first stroke runs as text is read, so that a passer-by sees a word on it. */
function readsForward({ path }: PathMark, { writing }: Sheet): boolean {
  const [fromX, fromY, toX, toY] = path.match(/-?[\d.]+/g)!.map(Number);
  return Math.abs(toX - fromX) < 1 ? toY > fromY : (toX < fromX) === writing.isRightToLeft;
}

/** The unbroken runs of two letters or more, across and then down. */
function runsIn(rows: Grid): Cell[][] {
  const across = rows.map((letters, row) => letters.map((_, column): Cell => [row, column]));
  const down = rows[0].map((_, column) => rows.map((_, row): Cell => [row, column]));
  return [...across, ...down].flatMap((line) => {
    const runs: Cell[][] = [[]];
    for (const [row, column] of line) {
      if (rows[row][column]) runs.at(-1)!.push([row, column]);
      else runs.push([]);
    }
    return runs.filter((run) => run.length > 1);
  });
}

const pathsOf = (marks: Mark[]): PathMark[] => marks.filter((mark) => mark.kind === "path");
const lettersOf = (marks: Mark[]): LettersMark[] => marks.filter((mark) => mark.kind === "letters");

/** White squares, of which some runs are coloured and written in. */
function writtenIn(solved: LettersMark, place: GridPlace, { area }: Book): [Mark[], LettersMark] {
  const { left, top, cell } = place;
  const square = ([row, column]: Cell, fill: Color): Mark =>
    block({ x: left + column * cell.width, y: top + row * cell.height, ...cell }, fill);
  const runs = runsIn(solved.rows);
  const shown = someOf(runs);
  const rows = solved.rows.map((letters) => letters.map(() => ""));
  for (const [row, column] of shown.flat()) rows[row][column] = solved.rows[row][column];
  const squares = [
    ...runs.flat().map((cell) => square(cell, WHITE)),
    ...shown.flatMap((run, i) => run.map((cell) => square(cell, PENS[i]))),
  ];
  const letters = lettersAt(rows, place, area.options);
  // Lower, to clear a number in the corner.
  return [squares, { ...letters, y: letters.y + cell.height * 0.06 }];
}

/**
 * A grid, partly solved. Its answers are whatever its solved drawing adds to its blank one: shaded
 * shapes, which are coloured in, or else letters, which are written in.
 */
function gridCard(sheet: GridSheet, book: Book, { dark, tint }: Palette): Card {
  const { figure } = sheet;
  const margin = CELL * (0.25 + figure.width / 50);
  const frame = { x: margin, y: margin, width: figure.width * CELL, height: figure.height * CELL };
  const setting = { ...settingOf([sheet], book.area), leastType: 0 };
  const solving = { ...setting, isSolved: true };
  const [blank, solved] = [setting, solving].map((one) => figure.draw(frame, one));
  const { width, height } = inset(frame, -margin);
  const card = { width, height, radius: width / 30 };
  const inked = (letters: LettersMark): Mark => ({ ...letters, isBold: true, ink: dark });
  const drawn = new Set(pathsOf(blank).map(({ path }) => path));
  const shapes = pathsOf(solved).filter(({ path, fill }) => fill && !drawn.has(path));
  if (shapes.length > 0) {
    const forward = shapes.filter((shape) => readsForward(shape, sheet));
    const bands = someOf(shapes, forward.length > 0 ? forward : shapes).map((
      { path },
      i,
    ): Mark => ({
      kind: "path",
      path,
      fill: PENS[i],
    }));
    return { ...card, paper: WHITE, marks: [...bands, ...lettersOf(blank).map(inked)] };
  }
  const place = figure.placeIn(frame, solving, book.area.options);
  const [squares, letters] = writtenIn(lettersOf(solved)[0], place, book);
  const lines = pathsOf(blank).filter(({ fill }) => !fill).map((line) => ({
    ...line,
    stroke: dark,
  }));
  const blackSquares = pathsOf(blank).filter(({ fill }) => fill === "black");
  const numbers = blank.filter((mark) => mark.kind === "text");
  return {
    ...card,
    paper: tint,
    marks: [...squares, ...blackSquares, ...lines, ...numbers, inked(letters)],
  };
}

/** The first pages of up to `count` puzzles. Those with their lists on them come first. */
export function pageCards({ samples, area, trim }: Book, count: number): Card[] {
  const pages = checkedPages(samples, area);
  const whole = samples.filter((sheet) => pages.holdsLists(sheet));
  // With no binding, the gutter is shared between the margins.
  const x = (trim.width - area.box.width) / 2 - OUTER_MARGIN;
  return (whole.length > 0 ? whole : samples).slice(0, count).map((sheet) => {
    const marks = pages.pagesOf(sheet, area.labels.onFacingPage)[0]();
    return { ...trim, marks: [{ kind: "group", marks, x, y: 0 }], paper: WHITE, radius: 0 };
  });
}

/** Up to two puzzles for the front: letter grids, or whole pages if the book has none. */
export function puzzleCards(book: Book, palette: Palette): Card[] {
  const grids = book.samples.filter((sheet): sheet is GridSheet => isLetterGrid(sheet.figure));
  if (grids.length === 0) return pageCards(book, 2);
  return grids.slice(0, 2).map((sheet) => gridCard(sheet, book, palette));
}

/** The size of a card that is made as large as a room allows. */
export function sizeIn(room: Size, { width, height }: Size): Size {
  const scale = Math.min(room.width / width, room.height / height);
  return { width: width * scale, height: height * scale };
}

/** A card with an edge and a shadow. */
export function laid(card: Card, place: CardPlace, { dark }: Palette): Mark {
  const { x, y, turn } = place;
  const size = sizeIn(place, card);
  const scale = size.width / card.width;
  const box = boxAround(0, 0, size);
  const radius = card.radius * scale;
  const drop = Math.max(size.width, size.height) / 70;
  const marks: Mark[] = [
    block({ ...box, x: box.x + drop, y: box.y + drop * 1.3 }, dark, radius),
    block(inset(box, -1), dark, radius && radius + 1),
    block(box, card.paper, radius),
    { kind: "group", marks: card.marks, x: box.x, y: box.y, scale },
  ];
  return { kind: "group", marks, x, y, turn };
}
