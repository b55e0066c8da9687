import { type GridPlace, lettersAt } from "../../render/letter_grid.ts";
import { inset, type Mark, rectanglePath, round, THINNEST_LINE } from "../../render/marks.ts";
import type { RenderOptions } from "../../render/options.ts";
import { inCase } from "../../render/writing.ts";
import type { WordSearch } from "../word_search.ts";

/** A band with round ends, from one point to another. */
function bandPath([x1, y1]: number[], [x2, y2]: number[], radius: number): string {
  const angle = Math.atan2(y2 - y1, x2 - x1);
  const dx = Math.sin(angle) * radius;
  const dy = -Math.cos(angle) * radius;
  const at = (x: number, y: number): string => `${round(x)} ${round(y)}`;
  const arc = `A ${at(radius, radius)} 0 0 1`;
  return `M ${at(x1 + dx, y1 + dy)} L ${at(x2 + dx, y2 + dy)} ${arc} ${at(x2 - dx, y2 - dy)} ` +
    `L ${at(x1 - dx, y1 - dy)} ${arc} ${at(x1 + dx, y1 + dy)} Z`;
}

function frameOf({ grid }: WordSearch, { frame, letterSize }: GridPlace): Mark[] {
  // A grid in a shape, such as a heart, gets no border.
  if (grid.some((row) => row.includes(""))) return [];
  const lineWidth = letterSize > 13 ? 1.25 : THINNEST_LINE;
  const path = rectanglePath(inset(frame, lineWidth / 2), frame.width / 60);
  return [{ kind: "path", path, stroke: "black", lineWidth }];
}

export function drawWordSearch(
  puzzle: WordSearch,
  place: GridPlace,
  options: RenderOptions,
): Mark[] {
  if (place.isSolved) return drawFoundWords(puzzle, place, options);
  return [...frameOf(puzzle, place), lettersAt(puzzle.grid, place, options)];
}

/** Each word on a band, which is ringed where there is room between the letters. */
function drawFoundWords(puzzle: WordSearch, place: GridPlace, options: RenderOptions): Mark[] {
  const { left, top, cell, isCrowded } = place;
  const side = Math.min(cell.width, cell.height);
  const betweenDiagonals = cell.width * cell.height / Math.hypot(cell.width, cell.height);
  const found = puzzle.grid.map((row) => row.map(() => ""));
  const filler = puzzle.grid.map((row) => [...row]);
  const bands = puzzle.words.map((word) => {
    const cells = puzzle.cellsOf(word);
    for (const { row, column } of cells) {
      found[row][column] = puzzle.grid[row][column];
      filler[row][column] = "";
    }
    const [first, last] = [cells[0], cells.at(-1)!].map(({ row, column }) => [
      left + (column + 0.5) * cell.width,
      top + (row + 0.5) * cell.height,
    ]);
    // Diagonals lie closer together than rows do, so their bands are slimmer.
    const isDiagonal = first[0] !== last[0] && first[1] !== last[1];
    return bandPath(first, last, isDiagonal ? betweenDiagonals / 2 : side * 0.44);
  });

  const lineWidth = Math.max(THINNEST_LINE, round(side / 24));
  const marks: Mark[] = isCrowded
    ? bands.map((path) => ({ kind: "path", path, fill: "wash", stroke: "white", lineWidth }))
    : [
      ...bands.map((path): Mark => ({ kind: "path", path, fill: "wash" })),
      ...bands.map((path): Mark => ({ kind: "path", path, stroke: "accent", lineWidth })),
    ];
  const letters = lettersAt(puzzle.grid, place, options);
  return [
    ...marks,
    ...frameOf(puzzle, place),
    { ...letters, rows: inCase(filler, options), ink: "faint" },
    { ...letters, rows: inCase(found, options) },
  ];
}
