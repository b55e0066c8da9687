import { Direction } from "../../direction.ts";
import { type GridPlace, lettersAt } from "../../render/letter_grid.ts";
import {
  CAPITAL_HEIGHT,
  type Ink,
  type Mark,
  rectanglePath,
  round,
  SMALLEST_TEXT,
  THINNEST_LINE,
} from "../../render/marks.ts";
import type { RenderOptions } from "../../render/options.ts";
import type { Crossword } from "../crossword.ts";
import { enclosedGaps, type Squares, squaresOf } from "../squares.ts";

/** A number's size, as a share of its square. In large print it is larger, but under 16 pt. */
const NUMBER_SHARE = { usual: 0.3, large: 0.42 };
const LARGEST_NUMBER = 13;
const GIVEN = { share: 0.56, shift: 0.1 };
/** In a smaller square than this, an answer's letter leaves no room for a number. */
const LEAST_NUMBERED_ANSWER = 24;

/** One stroke for each unbroken line, so that no edge is drawn twice. */
function linesOf(squares: boolean[][], { left, top, cell }: GridPlace): Mark {
  const side = cell.width;
  const size = { width: squares[0].length, height: squares.length };
  const lineWidth = side > 20 ? 1 : THINNEST_LINE;
  const strokes: string[] = [];
  for (const isAcross of [true, false]) {
    const has = (line: number, at: number): boolean =>
      !!(isAcross ? squares[line]?.[at] : squares[at]?.[line]);
    const [lines, length] = isAcross ? [size.height, size.width] : [size.width, size.height];
    for (let line = 0; line <= lines; line++) {
      for (let end = 0; end < length; end++) {
        const start = end;
        while (has(line - 1, end) || has(line, end)) end++;
        if (end === start) continue;
        // Each end runs on by half a line, to close the corner.
        const [from, at] = [start * side - lineWidth / 2, line * side];
        const [x, y] = isAcross ? [from, at] : [at, from];
        const reach = round((end - start) * side + lineWidth);
        strokes.push(`M ${round(left + x)} ${round(top + y)} ${isAcross ? "h" : "v"} ${reach}`);
      }
    }
  }
  return { kind: "path", path: strokes.join(" "), stroke: "black", lineWidth };
}

function shadingOf(shaded: boolean[][], fill: Ink, { left, top, cell }: GridPlace): Mark[] {
  const side = cell.width;
  const gaps = shaded.flatMap((cells, row) =>
    cells.flatMap((isGap, column) =>
      isGap ? rectanglePath({ x: left + column * side, y: top + row * side, ...cell }) : []
    )
  );
  return gaps.length > 0 ? [{ kind: "path", path: gaps.join(" "), fill }] : [];
}

/** A dense grid is ruled whole, and its gaps are black squares. */
function gridMarks({ isDense }: Crossword, squares: Squares, place: GridPlace): Mark[] {
  const gaps = isDense ? squares.map((row) => row.map((square) => !square)) : enclosedGaps(squares);
  const ruled = squares.map((row) => row.map((square) => isDense || !!square));
  return [...shadingOf(gaps, isDense ? "black" : "wash", place), linesOf(ruled, place)];
}

function numbersOf(puzzle: Crossword, squares: Squares, place: GridPlace, share: number): Mark[] {
  const { left, top, cell: { width: side } } = place;
  const size = Math.min(LARGEST_NUMBER, Math.max(SMALLEST_TEXT, Math.floor(side * share)));
  const inset = Math.min(2, side / 14);
  const isLeftward = puzzle.across === Direction.W;
  return squares.flatMap((row, y) =>
    row.flatMap((square, x): Mark[] =>
      square?.number === undefined ? [] : [{
        kind: "text",
        text: String(square.number),
        x: left + (isLeftward ? (x + 1) * side - inset : x * side + inset),
        y: top + y * side + inset + size * (CAPITAL_HEIGHT + 0.06),
        align: isLeftward ? "right" : "left",
        size,
      }]
    )
  );
}

export function drawCrossword(puzzle: Crossword, place: GridPlace, options: RenderOptions): Mark[] {
  const squares = squaresOf(puzzle);
  const marks = gridMarks(puzzle, squares, place);
  if (!place.isSolved) {
    const given = squares.map((row) => row.map((square) => square?.isGiven ? square.letter : ""));
    const share = NUMBER_SHARE[options.largePrint ? "large" : "usual"];
    const numbers = numbersOf(puzzle, squares, place, share);
    if (puzzle.isFillIn) return marks.concat(lettersAt(given, place, options));
    // A letter that is given makes way for the number in its square.
    const { letterSize, leastType, left, top, cell: { width: side } } = place;
    const size = Math.min(letterSize, Math.max(leastType, Math.floor(side * GIVEN.share)));
    const shift = side * GIVEN.shift;
    const corner = { left: left + shift * puzzle.across.columnStep, top: top + shift };
    return marks.concat(
      numbers,
      lettersAt(given, { ...place, ...corner, letterSize: size }, options),
    );
  }
  const letters = lettersAt(puzzle.grid, place, options);
  if (place.cell.width < LEAST_NUMBERED_ANSWER || puzzle.isFillIn || options.largePrint) {
    return marks.concat(letters);
  }
  const lowered = { ...letters, y: letters.y + SMALLEST_TEXT / 4 };
  return marks.concat(numbersOf(puzzle, squares, place, 0), lowered);
}
