import { memoize } from "../../../base/caching.ts";
import { insideTest, type Mask, type ShapeName } from "../shapes.ts";

export const WALL = 0;
export const EMPTY = 1;
/** A cell that is always wall. */
export const WALL_CELL = 0;

/** What every `DraftGrid` of one size and shape has in common. Its fields are described there. */
export interface GridPlan {
  stride: number;
  /** The cells with no word in them. */
  blank: Uint16Array;
  inside: Int32Array;
  axes: number[];
  lines: Int32Array;
  margin: number;
  allUnused: Int32Array;
  /** For each axis, its longest line. */
  longest: number[];
}

/** The plans of plain grids up to this side are kept, as a book uses a few of them many times. */
const LARGEST_KEPT = 32;
const keptPlan = memoize((size: number) => newPlan(size >> 8, size & 0xff));

export function gridPlan(width: number, height: number, shape?: ShapeName | Mask): GridPlan {
  return shape === undefined && Math.max(width, height) <= LARGEST_KEPT
    ? keptPlan(width << 8 | height)
    : newPlan(width, height, shape);
}

function newPlan(width: number, height: number, shape?: ShapeName | Mask): GridPlan {
  // At least three, or two directions would share a step.
  const stride = Math.max(width + 1, 3);
  const blank = new Uint16Array((height + 2) * stride + 1);
  const margin = (stride >> 5) + 3;
  const allUnused = new Int32Array((blank.length >> 5) + 1 + 2 * margin);
  const isInside = insideTest(shape, width, height);
  const inside: number[] = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      if (!isInside(row, column)) continue;
      const cell = (row + 1) * stride + column + 1;
      inside.push(cell);
      blank[cell] = EMPTY;
      allUnused[margin + (cell >> 5)] |= 1 << cell;
    }
  }
  const axes = [1, stride - 1, stride, stride + 1];
  const longest = axes.map(() => 0);
  const byAxis = axes.map((step, axis) => {
    const cells: number[] = [];
    for (const start of inside) {
      if (blank[start - step] !== WALL) continue;
      const before = cells.length;
      for (let cell = start; blank[cell] !== WALL; cell += step) cells.push(cell);
      longest[axis] = Math.max(longest[axis], cells.length - before);
      cells.push(WALL_CELL);
    }
    return cells;
  });
  const lines = new Int32Array(4 * Math.max(...byAxis.map((cells) => cells.length)));
  byAxis.forEach((cells, axis) => cells.forEach((cell, i) => lines[4 * i + axis] = cell));
  return {
    stride,
    blank,
    inside: Int32Array.from(inside),
    axes,
    lines,
    margin,
    allUnused,
    longest,
  };
}
