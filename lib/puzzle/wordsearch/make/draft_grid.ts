import { bitCount, bitsFrom, lowestBit } from "../../../base/bits.ts";
import { Budget } from "../../../base/budget.ts";
import { intArrays } from "../../../base/bytes.ts";
import { memoize } from "../../../base/caching.ts";
import type { Random } from "../../../base/random.ts";
import type { Direction } from "../../direction.ts";
import { insideTest, type Mask, type ShapeName } from "../shapes.ts";

/** Letters are numbered from here. */
export const FIRST_LETTER = 2;
export const UNPLACED = -1;

/** What work on a grid costs, in steps of about one cell looked at. Seeded puzzles depend on it. */
export const STEPS = {
  /** Finding the free runs among 32 cells. */
  runsInBlock: 4,
  /** Judging one match of a listed or unwanted word. */
  match: 16,
  /** Weighing one place for a word. */
  place: 2,
  /** One round of packing, and its care for each word that is left out. */
  round: 300,
  wordLeftOut: 2,
};

/** A word as letter numbers. */
export type Word = readonly number[];

/**
 * A grid being worked on, as one flat array. A wall runs round it and fills what the shape leaves
 * out, so a step in any direction is one addition and needs no bounds check.
 */
export class DraftGrid {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  readonly words: readonly Word[];
  readonly cells: Uint16Array;
  /** How many words use each cell. */
  readonly uses: Uint8Array;
  /** The cells inside the shape, in reading order. */
  readonly inside: Int32Array;
  /** The steps across, down and left, down, and down and right. */
  readonly axes: number[];
  /** Each axis's lines end to end, with a wall after each. The axes take turns, a cell at a time. */
  readonly lines: Int32Array;
  /** Each word's first cell, or UNPLACED, and its step to the next. */
  readonly starts: Int32Array;
  readonly steps: Int32Array;
  /** A bit for each inside cell that no word uses, after `margin` spare integers at either end. */
  readonly unused: Int32Array;
  readonly margin: number;
  /** All that has been spent on this grid, in `STEPS`. */
  readonly work: Budget = Budget.unlimited();
  readonly #plan: GridPlan;
  /** For `freeStart`: the cells at which a run fits, and their running count. */
  readonly #runs: Int32Array;
  readonly #runCounts: Int32Array;
  /**
   * The words on each cell, as chains of `uses[cell]` links. Letter `i` of a word is link
   * `#firstLink[word] + i`.
   */
  readonly #topLink: Int32Array;
  readonly #linkBelow: Int32Array;
  readonly #firstLink: number[] = [];
  readonly #wordOfLink: number[] = [];

  constructor(width: number, height: number, words: readonly Word[], shape?: ShapeName | Mask) {
    this.width = width;
    this.height = height;
    this.words = words;
    const plan = this.#plan = gridPlan(width, height, shape);
    this.stride = plan.stride;
    this.inside = plan.inside;
    this.axes = plan.axes;
    this.lines = plan.lines;
    this.margin = plan.margin;
    this.cells = plan.blank.slice();
    this.uses = new Uint8Array(this.cells.length);
    words.forEach((letters, word) => {
      this.#firstLink.push(this.#wordOfLink.length);
      for (let i = 0; i < letters.length; i++) this.#wordOfLink.push(word);
    });
    const blocks = plan.allUnused.length;
    [
      this.unused,
      this.#runs,
      this.#runCounts,
      this.#topLink,
      this.#linkBelow,
      this.starts,
      this.steps,
    ] = intArrays(
      blocks,
      blocks,
      blocks,
      this.cells.length,
      this.#wordOfLink.length,
      words.length,
      words.length,
    );
    this.clear();
  }

  cellAt(row: number, column: number): number {
    return (row + 1) * this.stride + column + 1;
  }

  rowOf(cell: number): number {
    return Math.floor((cell - 1) / this.stride) - 1;
  }

  columnOf(cell: number): number {
    return (cell - 1) % this.stride;
  }

  stepOf({ rowStep, columnStep }: Direction): number {
    return rowStep * this.stride + columnStep;
  }

  #flip(cell: number): void {
    this.unused[this.margin + (cell >> 5)] ^= 1 << cell;
  }

  /**
   * A random start from which the word would use only unused cells, or UNPLACED. The longer a
   * word, the more of its places cross the middle, so the more often it takes the outer of two.
   */
  freeStart(word: number, step: number, random: Random): number {
    const { margin, unused } = this;
    const { length } = this.words[word];
    const blocks = unused.length - 2 * margin;
    const forward = Math.abs(step);
    const runs = this.#runs;
    const counts = this.#runCounts;
    this.work.spend(STEPS.runsInBlock * blocks);
    for (let block = 0; block <= blocks; block++) runs[block] = unused[margin + block];
    // Each pass doubles the length of the runs whose first cells are left.
    for (let run = 1; run < length;) {
      const more = Math.min(run, length - run);
      const bit = more * forward;
      let block = 0;
      for (let at = bit >> 5; at < blocks; at++) {
        runs[block++] &= bitsFrom(runs[at], runs[at + 1], bit);
      }
      while (block < blocks) runs[block++] = 0;
      run += more;
    }
    let count = 0;
    for (let block = 0; block < blocks; block++) counts[block] = count += bitCount(runs[block]);
    if (count === 0) return UNPLACED;
    let first = this.#nthRun(random.below(count), blocks);
    if (random.below(this.width + this.height) < 4 * length) {
      const other = this.#nthRun(random.below(count), blocks);
      const middle = (length >> 1) * forward;
      if (this.#remoteness(other + middle) > this.#remoteness(first + middle)) first = other;
    }
    return first + (step < 0 ? (length - 1) * forward : 0);
  }

  /** The first cell of one of the runs that `freeStart` found. */
  #nthRun(n: number, blocks: number): number {
    const counts = this.#runCounts;
    let block = 0;
    for (let i = 0; i < blocks; i++) block += counts[i] - n - 1 >>> 31;
    let fits = this.#runs[block];
    for (let skip = counts[block] - n; skip > 1; skip--) fits &= fits - 1;
    return block * 32 + lowestBit(fits);
  }

  /** How far a cell is from the middle of the grid, in no particular unit. */
  #remoteness(cell: number): number {
    const { width, height } = this;
    const down = Math.abs(2 * this.rowOf(cell) + 1 - height) * width;
    return down + Math.abs(2 * this.columnOf(cell) + 1 - width) * height;
  }

  /** Puts the cells that no word uses into `target`, in reading order, and returns how many. */
  listUnused(target: Int32Array): number {
    const { unused, margin } = this;
    let count = 0;
    for (let block = margin; block < unused.length - margin; block++) {
      for (let bits = unused[block]; bits !== 0; bits &= bits - 1) {
        target[count++] = (block - margin) * 32 + lowestBit(bits);
      }
    }
    return count;
  }

  clear(): void {
    this.unused.set(this.#plan.allUnused);
    this.cells.set(this.#plan.blank);
    this.uses.fill(0);
    this.starts.fill(UNPLACED);
  }

  /** How many letters the word would share if it stood here, or -1 if it does not fit. */
  sharedAt(word: number, start: number, step: number): number {
    const letters = this.words[word];
    const { cells } = this;
    let shared = 0;
    for (let i = 0, cell = start; i < letters.length; i++, cell += step) {
      if (cells[cell] === letters[i]) shared++;
      else if (cells[cell] !== EMPTY) return -1;
    }
    return shared;
  }

  place(word: number, start: number, step: number): void {
    const letters = this.words[word];
    const first = this.#firstLink[word];
    this.starts[word] = start;
    this.steps[word] = step;
    for (let i = 0, cell = start; i < letters.length; i++, cell += step) {
      this.cells[cell] = letters[i];
      if (this.uses[cell]++ === 0) this.#flip(cell);
      else this.#linkBelow[first + i] = this.#topLink[cell];
      this.#topLink[cell] = first + i;
    }
  }

  remove(word: number): void {
    const { length } = this.words[word];
    const step = this.steps[word];
    for (let i = 0, cell = this.starts[word]; i < length; i++, cell += step) {
      if (--this.uses[cell] > 0) this.#unlink(this.#firstLink[word] + i, cell);
      else {
        this.cells[cell] = EMPTY;
        this.#flip(cell);
      }
    }
    this.starts[word] = UNPLACED;
  }

  #unlink(link: number, cell: number): void {
    const below = this.#linkBelow;
    let above = this.#topLink[cell];
    if (above === link) this.#topLink[cell] = below[link];
    else {
      while (below[above] !== link) above = below[above];
      below[above] = below[link];
    }
  }

  /** The words that use the cell. */
  wordsAt(cell: number): number[] {
    const words: number[] = [];
    for (
      let link = this.#topLink[cell];
      words.length < this.uses[cell];
      link = this.#linkBelow[link]
    ) {
      words.push(this.#wordOfLink[link]);
    }
    return words;
  }

  /** Whether a run of cells lies wholly inside the place of some word other than `except`. */
  isInsideWord(first: number, last: number, except = -1): boolean {
    if (this.uses[first] === 0 || this.uses[last] === 0) return false;
    const atLast = this.wordsAt(last);
    return this.wordsAt(first).some((word) => word !== except && atLast.includes(word));
  }

  /** The longest straight run of cells in any of the directions. */
  longestRun(directions: readonly Direction[]): number {
    const { longest } = this.#plan;
    return Math.max(
      0,
      ...directions.map((way) => longest[this.axes.indexOf(Math.abs(this.stepOf(way)))]),
    );
  }
}

export const WALL = 0;
export const EMPTY = 1;
/** A cell that is always wall. */
export const WALL_CELL = 0;

/** What every `DraftGrid` of one size and shape has in common. See its fields. */
interface GridPlan {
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

function gridPlan(width: number, height: number, shape?: ShapeName | Mask): GridPlan {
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
  const cells = Int32Array.from(inside);
  return { stride, blank, inside: cells, axes, lines, margin, allUnused, longest };
}
