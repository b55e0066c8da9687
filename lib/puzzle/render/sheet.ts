import { refusal } from "../../base/errors.ts";
import { oneLine } from "../../text/display.ts";
import type { WordSearch } from "../wordsearch/word_search.ts";
import {
  type Box,
  drawGrid,
  gridExtent,
  LINE_HEIGHT,
  type Mark,
  type Measure,
  shorten,
  wrap,
} from "./drawing.ts";
import { labelsOf, messageNote, type PageSize, type RenderOptions } from "./labels.ts";

/** Width and height in points. */
const PAGES: Record<PageSize, [number, number]> = {
  letter: [612, 792],
  a4: [595.28, 841.89],
  "6x9": [432, 648],
};

export const PAGE_SIZES = Object.keys(PAGES) as PageSize[];

export function pageDimensions(page: PageSize = "letter"): [width: number, height: number] {
  if (Object.hasOwn(PAGES, page)) return PAGES[page];
  throw refusal("bad-option", `Unknown page size "${page}". Use ${PAGE_SIZES.join(", ")}.`, "page");
}

const GAP = 16;
const MOST_COLUMNS = 7;
/** Sooner than squeeze the grid below this cell size, the list runs on to another page. */
const SMALLEST_SQUEEZED_CELL = 11;

/** A word list broken into lines and columns. */
interface ListPlan {
  size: number;
  columns: number;
  /** The lines of each item. */
  items: string[][];
  /** The lines in the longest column, if it all stands on one page. */
  rows: number;
}

/** The sizes chosen for one puzzle's page. */
export interface SheetPlan {
  title: string[];
  titleSize: number;
  notes: string[];
  noteSize: number;
  cell: number;
  list: ListPlan;
  /** The height of it all, were it on one page. */
  height: number;
}

export interface SheetOptions extends RenderOptions {
  measure: Measure;
  /** Takes the place of the puzzle's own title. */
  title?: string;
}

/** Deals items into columns of at most `rows` lines, as far as they go. */
function deal(items: string[][], columns: number, rows: number): string[][][] {
  const dealt: string[][][] = [[]];
  let used = 0;
  for (const item of items) {
    if (used > 0 && used + item.length > rows) {
      if (dealt.length === columns) break;
      dealt.push([]);
      used = 0;
    }
    dealt.at(-1)!.push(item);
    used += item.length;
  }
  return dealt;
}

function balancedRows(items: string[][], columns: number): number {
  let rows = items.reduce(
    (most, item) => Math.max(most, item.length),
    Math.ceil(items.flat().length / columns),
  );
  while (deal(items, columns, rows).flat().length < items.length) rows++;
  return rows;
}

function planList(labels: string[], width: number, size: number, measure: Measure): ListPlan {
  const widthOf = (text: string) => measure(text, size);
  const widest = labels.reduce((most, label) => Math.max(most, widthOf(label)), 0);
  const fitting = Math.floor((width + GAP) / (Math.min(widest, 18 * size) + GAP));
  const wanted = Math.min(MOST_COLUMNS, Math.max(3, Math.ceil(labels.length / 5)), labels.length);
  const most = Math.max(1, Math.min(fitting, wanted));
  // No more columns than the rows need, so that the list stays centred.
  const columns = Math.ceil(labels.length / Math.ceil(labels.length / most)) || 1;
  const columnWidth = (width + GAP) / columns - GAP;
  const items = labels.map((label) =>
    wrap(shorten(label, 20 * columnWidth, widthOf), columnWidth, widthOf)
  );
  return { size, columns, items, rows: balancedRows(items, columns) };
}

/** Chooses the largest type at which the grid and its list share the page. */
export function planSheet(
  puzzle: WordSearch,
  { width, height }: Box,
  options: SheetOptions,
): SheetPlan {
  const { measure, largePrint } = options;
  const heading = oneLine(options.title ?? puzzle.title);
  const fullSize = width > 400 ? 24 : 19;
  const titleSize = measure(heading, fullSize, true) > width ? 16 : fullSize;
  const boldWidth = (text: string) => measure(text, titleSize, true);
  const title = wrap(shorten(heading, 2.5 * width, boldWidth), width, boldWidth);
  const noteSize = largePrint ? 16 : 10;
  const note = messageNote(puzzle);
  const said = note && options.solution ? `Hidden message: ${oneLine(puzzle.message!)}` : note;
  const notes = said ? wrap(said, width, (text) => measure(text, noteSize)) : [];
  const fixed = (title.length * titleSize + notes.length * noteSize) * LINE_HEIGHT +
    GAP * (note ? 2.5 : 2);
  const [across, down] = gridExtent(puzzle);
  const labels = labelsOf(puzzle, options).map(oneLine);
  const roomy = Math.min(largePrint ? 56 : 48, width / across, (height - fixed) / down);
  const plans = (largePrint ? [18, 16] : [13, 12, 11, 10, 9, 8]).map((size) => {
    const list = planList(labels, width, size, measure);
    const listHeight = list.rows * size * LINE_HEIGHT;
    return { list, listHeight, cell: Math.min(roomy, (height - fixed - listHeight - 0.01) / down) };
  });
  const least = largePrint ? 24.5 : SMALLEST_SQUEEZED_CELL;
  const { list, listHeight, cell } =
    plans.find(({ cell, list }) => cell >= Math.max(least, list.size * 1.5)) ??
      plans.findLast(({ cell }) => cell >= Math.min(least, roomy)) ??
      { ...plans[largePrint ? 1 : 2], cell: roomy };
  return {
    title,
    titleSize,
    notes,
    noteSize,
    cell,
    list,
    height: fixed + cell * down + listHeight,
  };
}

/** The pages of one puzzle: the first has the grid, and a long list runs on. */
export function drawSheet(
  puzzle: WordSearch,
  box: Box,
  plan: SheetPlan,
  options: SheetOptions,
): Mark[][] {
  const centre = box.x + box.width / 2;
  const pages: Mark[][] = [[]];
  let top = box.y;
  const writeCentred = (lines: string[], size: number, isBold = false) => {
    for (const text of lines) {
      pages[0].push({
        kind: "text",
        text,
        x: centre,
        y: top + size,
        size,
        align: "middle",
        isBold,
      });
      top += size * LINE_HEIGHT;
    }
  };
  writeCentred(plan.title, plan.titleSize, true);
  top += GAP * 0.75;
  const place = { centre, top, cell: plan.cell };
  pages[0] = pages[0].concat(drawGrid(puzzle, place, options.solution ?? false));
  top += gridExtent(puzzle)[1] * plan.cell + GAP * (plan.notes.length > 0 ? 0.75 : 1.25);
  writeCentred(plan.notes, plan.noteSize);
  if (plan.notes.length > 0) top += GAP;

  const { size, columns } = plan.list;
  const pitch = size * LINE_HEIGHT;
  const widest = plan.list.items.flat().reduce(
    (most, line) => Math.max(most, options.measure(line, size)),
    0,
  );
  const across = Math.min((box.width + GAP) / columns, widest + 3 * GAP);
  const left = centre - (across * (columns - 1) + widest) / 2;
  for (let items = plan.list.items; items.length > 0; top = box.y) {
    const room = Math.floor((box.y + box.height - top) / pitch);
    const rows = Math.min(room, balancedRows(items, columns));
    const isCramped = pages.length === 1 && items.some((item) => item.length > rows);
    const dealt = isCramped ? [] : deal(items, columns, rows);
    dealt.forEach((column, i) =>
      column.flat().forEach((text, row) => {
        pages.at(-1)!.push({
          kind: "text",
          text,
          x: left + i * across,
          y: top + row * pitch + size,
          size,
        });
      })
    );
    items = items.slice(dealt.flat().length);
    if (items.length > 0) pages.push([]);
  }
  return pages;
}
