import { MAX_GRID_SIDE } from "../../../base/limits.ts";
import { gridLetters } from "../../grid_letters.ts";
import type { Size } from "../../letter_puzzle.ts";
import type { WordSearchOptions } from "../options.ts";
import { insideTest } from "../shapes.ts";

/** A grid may be this full, for the sake of a page that it shares with its list. */
const DENSEST_FOR_PRINT = 0.85;
/** A grid's short side is at least this share of its long one, unless a page forces it. */
const NARROWEST = 0.75;
/** No page is taller than this for its width. */
const TALLEST = 1.6;
/** A grid that must shrink stays square, unless it would keep less than this share of its area. */
const LEAST_AREA = 0.75;

/** A square, or for a picture its own proportions. */
export function sizeOfSide(side: number, { shape }: WordSearchOptions): Size {
  const [across, down] = typeof shape === "object" ? [shape[0].length, shape.length] : [1, 1];
  const scaled = (length: number): number =>
    Math.max(1, Math.round(side * length / Math.max(across, down)));
  return { width: scaled(across), height: scaled(down) };
}

/** The size within `largest` that is most like this one. Without a shape, it need not be square. */
export function sizeWithin(
  size: Size,
  largest: Size,
  longest: number,
  options: WordSearchOptions,
): Size {
  const scale = Math.min(largest.width / size.width, largest.height / size.height);
  if (scale >= 1) return size;
  if (options.shape) {
    return sizeOfSide(Math.floor(Math.max(size.width, size.height) * scale), options);
  }
  const side = Math.max(1, Math.min(largest.width, largest.height));
  const wanted = Math.max(longest, Math.ceil(size.width * size.height * LEAST_AREA / side));
  const long = Math.max(side, Math.min(wanted, Math.max(largest.width, largest.height)));
  return largest.width > side ? { width: long, height: side } : { width: side, height: long };
}

function cellsInside({ width, height }: Size, { shape }: WordSearchOptions): number {
  const isInside = insideTest(shape, width, height);
  let count = 0;
  for (let cell = 0; cell < width * height; cell++) {
    count += Number(isInside(Math.floor(cell / width), cell % width));
  }
  return count;
}

/** About the least grid for words of these lengths, on a page of so many columns. */
export function leastSize(
  lengths: readonly number[],
  columns: number,
  options: WordSearchOptions,
): Size {
  const message = gridLetters(options.message ?? "", options.lang).length;
  const cells = lengths.reduce((a, b) => a + b, 0) / DENSEST_FOR_PRINT + message;
  const longest = Math.max(1, ...lengths);
  let side = Math.min(MAX_GRID_SIDE, Math.max(longest, Math.ceil(Math.sqrt(cells))));
  if (options.shape) {
    while (side < MAX_GRID_SIDE && cellsInside(sizeOfSide(side, options), options) < cells) side++;
    return sizeOfSide(side, options);
  }
  const width = Math.min(side, columns);
  const height = Math.max(
    Math.ceil(cells / width),
    width < longest ? longest : Math.ceil(width * NARROWEST),
  );
  return height > width * TALLEST ? { width: side, height: side } : { width, height };
}
