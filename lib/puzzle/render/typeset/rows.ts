/**
 * Sets the rows of an exercise. Each size of type and number of columns gives a `Shape`. Of those
 * that take the fewest pages, the one with the largest type is chosen, and its rows are spread out
 * to fill the page.
 *
 * @module
 */
import { chunks, leastBy } from "../../../base/collections.ts";
import type { Box, Mark } from "../marks.ts";
import type { Rows, Writing } from "../sheet.ts";
import { drawStrips, heightOf, space, type Strip } from "./preface.ts";
import { DISFAVOUR, SHAPES } from "./row_shapes.ts";
import type { TypeArea } from "./type_area.ts";

/** In ems. */
const GAP = { column: 1.5, leastRow: 0.45, mostRow: 1.9 };
const MOST_COLUMNS = 3;

/** Deals rows into columns. `heightAt` gives the height of each column, by its number. */
function deal(rows: Strip[][], gap: number, heightAt: (column: number) => number): Strip[][][] {
  const columns: Strip[][][] = [[]];
  let used = 0;
  for (const row of rows) {
    const isSplit = heightOf(row) + gap > heightAt(columns.length);
    for (const part of isSplit ? row.map((strip) => [strip]) : [row]) {
      const height = heightOf(part) + (!isSplit || part[0] === row[0] ? gap : 0);
      if (used > 0 && used + height > heightAt(columns.length - 1)) {
        columns.push([]);
        used = 0;
      }
      const column = columns.at(-1)!;
      if (used > 0 && isSplit && part[0] !== row[0]) column.at(-1)!.push(...part);
      else column.push([...part]);
      used += height;
    }
  }
  return columns;
}

/** The rows on one page. */
export interface RowPage {
  height: number;
  draw(box: Box): Mark[];
}

/** The pages that some rows take, in a first box and then in as many later ones as they need. */
export function rowPages(
  { form, items }: Rows,
  [first, later]: readonly Box[],
  { isRightToLeft }: Writing,
  { sizes, measure, widthIn }: TypeArea,
): RowPage[] {
  const heightOfPage = (page: number): number => (page === 0 ? first : later).height;
  const tries = sizes.rows.flatMap((size) =>
    Array.from({ length: form === "pairs" ? 1 : MOST_COLUMNS }, (_, i) => i + 1).flatMap(
      (count) => {
        const width = (first.width + GAP.column * size) / count - GAP.column * size;
        const marker = measure(`${items.length}.`.replace(/\d/g, "0"), { size, isBold: true }) +
          size / 2;
        const shape = SHAPES[form](items, {
          width,
          size,
          marker,
          widthOf: widthIn({ size }),
          boldWidthOf: widthIn({ size, isBold: true }),
        });
        if (count > 1 && shape.favour <= DISFAVOUR.broken) return [];
        const dealt = (share: number): Strip[][][] =>
          deal(shape.rows, GAP.leastRow * size, (i) => heightOfPage(Math.floor(i / count)) * share);
        const worth = size * shape.favour * DISFAVOUR.eachColumn ** count;
        const pages = Math.ceil(dealt(1).length / count);
        return { ...shape, size, count, width, dealt, worth, pages };
      },
    )
  );
  const [{ size, count, width, dealt, pages, backdrop }] = leastBy(
    leastBy(tries, ({ pages }) => pages),
    ({ worth }) => -worth,
  );
  // The least share of each page at which no more are needed gives even columns.
  const tallest = Math.max(...dealt(1).flat().map(heightOf)) + GAP.leastRow * size;
  let share = 1;
  for (let step = 0.5; step * first.height > 1; step /= 2) {
    const less = share - step;
    const isEnough = less * Math.min(first.height, later.height) >= tallest;
    if (isEnough && dealt(less).length <= pages * count) share = less;
  }
  return chunks(dealt(share), count).map((columns, page) => {
    const gap = Math.min(
      GAP.mostRow * size,
      ...columns.map((rows) => (heightOfPage(page) - heightOf(rows.flat())) / rows.length),
    );
    const stripsOf = (rows: Strip[][]): Strip[] =>
      rows.flatMap((row) => [space(gap / 2), ...row, space(gap / 2)]);
    const draw = (box: Box): Mark[] =>
      columns.map(stripsOf).flatMap((strips, i) => {
        const x = box.x + (isRightToLeft ? count - 1 - i : i) * (width + GAP.column * size);
        const behind = backdrop ? [backdrop(heightOf(strips))] : [];
        return drawStrips([...behind, ...strips], { ...box, x, width }, isRightToLeft);
      });
    return { height: Math.max(...columns.map(stripsOf).map(heightOf)), draw };
  });
}
