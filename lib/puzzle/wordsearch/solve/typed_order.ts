import { MAX_GRID_SIDE } from "../../../base/limits.ts";
import { lettersOf } from "../../../text/letters.ts";

const SIZE = /^\s*(\d+)(?:\s*[x×,\s]\s*(\d+))?$/i;

export function typedCells(line: string): string[] {
  return lettersOf(line.replace(/[\s,;|]/g, ""));
}

/** Whether the line is single letters with something between them. */
function isRowOfCells(line: string): boolean {
  const cells = line.split(/[\s,;|]+/).filter(Boolean);
  return cells.length > 1 && cells.every((cell) => lettersOf(cell).length === 1);
}

function isRectangle(lines: string[]): boolean {
  return lines.length > 1 &&
    lines.every((line) => typedCells(line).length === typedCells(lines[0]).length);
}

function couldHold(grid: string[], words: string[]): boolean {
  const side = Math.max(grid.length, typedCells(grid[0]).length);
  return words.some((word) => typedCells(word).length <= side);
}

/**
 * Puts the blocks of a typed puzzle in the usual order: any title, the grid, the words. People and
 * other programs also write a size above the grid, the words first, and no blank line between.
 */
export function inUsualOrder(blocks: string[][]): string[][] {
  const arranged = bySize(blocks.flat()) ?? wordsFirst(blocks) ?? unparted(blocks) ?? blocks;
  return arranged.filter((block) => block.length > 0);
}

function bySize(lines: string[]): string[][] | undefined {
  for (const [at, line] of lines.entries()) {
    const grid = gridOfSize(line, lines.slice(at + 1, at + 1 + MAX_GRID_SIDE));
    if (!grid) continue;
    const above = lines.slice(0, at);
    const below = lines.slice(at + 1 + grid.length);
    if (below.length > 0) return at > 1 ? undefined : [above, grid, below];
    // Below a grid, "2" is rather the count of two short words.
    return above.some(isRowOfCells) || !/\d\D+\d/.test(line) ? undefined : [grid, above];
  }
}

/** The first of the lines, if they have the size that `size` gives, either way round. */
function gridOfSize(size: string, lines: string[]): string[] | undefined {
  const [, first, second = first] = SIZE.exec(size) ?? [];
  if (first === undefined) return undefined;
  const gridOf = (rows: number, columns: number) => {
    const grid = lines.slice(0, rows);
    const fits = grid.length === rows && grid.every((line) => typedCells(line).length === columns);
    return fits ? grid : undefined;
  };
  return gridOf(Number(first), Number(second)) ?? gridOf(Number(second), Number(first));
}

function wordsFirst(blocks: string[][]): string[][] | undefined {
  const last = blocks.at(-1) ?? [];
  const start = last.findLastIndex((line) => !isRowOfCells(line)) + 1;
  const isSpaced = last.length - start > 1;
  const grid = isSpaced ? last.slice(start) : last;
  const above = [...blocks.slice(0, -1), isSpaced ? last.slice(0, start) : []].filter((block) =>
    block.length > 0
  );
  const isGridAbove = above.some((block) =>
    isSpaced ? block.filter(isRowOfCells).length > 1 : isRectangle(block) && couldHold(block, grid)
  );
  // Unspaced lines are a grid only if nothing above could be one, and they are as many as a grid's.
  const isGrid = isSpaced ||
    (isRectangle(grid) && grid.length > 2 && above.flat().every((line) => !isRowOfCells(line)));
  if (!isGrid || isGridAbove || above.length === 0) return undefined;
  const title = above.length > 1 && above[0].length === 1 ? above.shift()! : [];
  return [title, grid, above.flat()];
}

function unparted(blocks: string[][]): string[][] | undefined {
  const last = blocks.at(-1) ?? [];
  const start = last.findIndex(isRowOfCells);
  const end = last.findLastIndex(isRowOfCells) + 1;
  if (start < 0 || end - start < 2 || blocks.slice(0, -1).flat().length + start > 1) {
    return undefined;
  }
  return [...blocks.slice(0, -1), last.slice(0, start), last.slice(start, end), last.slice(end)];
}
