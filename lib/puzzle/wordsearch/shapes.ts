import { refusal } from "../../base/errors.ts";
import { lettersOf } from "../../text/letters.ts";
import { LINE_BREAK } from "../../text/line_break.ts";
import { checkSize } from "../letter_puzzle.ts";

/** A built-in outline for the grid. */
export type ShapeName = "circle" | "heart" | "star" | "diamond";

/** Rows of cells; true is inside the shape. */
export type Mask = readonly (readonly boolean[])[];

/** Whether a point is inside, with x and y from -1 to 1, and y downward. */
type Outline = (x: number, y: number) => boolean;

function isInStar(x: number, y: number): boolean {
  // A plump star, since thin points hold no words. It is scaled to touch all four sides.
  const INNER = 0.5;
  const SECTOR = Math.PI / 5;
  const [across, up] = [x * 0.92, 0.075 - y * 0.87];
  const turn = Math.abs(Math.atan2(across, up)) % (2 * SECTOR);
  const angle = Math.min(turn, 2 * SECTOR - turn);
  const radius = Math.hypot(across, up);
  const slope = (1 - INNER * Math.cos(SECTOR)) / (INNER * Math.sin(SECTOR));
  return radius * (Math.cos(angle) + slope * Math.sin(angle)) <= 1.04;
}

function isInHeart(x: number, y: number): boolean {
  const across = Math.abs(x);
  if (y < -0.2) return Math.hypot(across - 0.48, (y + 0.42) * 0.92) <= 0.54;
  return across <= 1.02 * (1 - ((y + 0.3) / 1.34) ** 1.55);
}

const OUTLINES: Record<ShapeName, Outline> = {
  circle: (x, y) => x * x + y * y <= 1,
  heart: isInHeart,
  star: isInStar,
  diamond: (x, y) => Math.abs(x) + Math.abs(y) <= 1.001,
};

export const SHAPE_NAMES = Object.keys(OUTLINES) as ShapeName[];

/**
 * Reads a text picture. A space, `.`, `-` or `0` is outside the shape; anything else is inside.
 *
 * @throws {WordlinkError} If no cell is inside, or the picture is over 200 cells across.
 */
export function parseShape(picture: string): Mask {
  const lines = picture.split(LINE_BREAK).map((line) => line.trimEnd());
  const isInside = (cell: string) => !/^[\s.·0-]$/.test(cell);
  const isDrawn = (line: string) => /[^\s.·0-]/.test(line);
  const drawn = lines.slice(lines.findIndex(isDrawn), lines.findLastIndex(isDrawn) + 1);
  if (!drawn.some(isDrawn)) {
    throw refusal("bad-option", "The shape is empty. Draw its cells with #.", "shape");
  }
  checkSize(1, drawn.length);
  const rows = drawn.map((line) => lettersOf(line.slice(0, 10_000)).map(isInside));
  const left = Math.min(...rows.map((row) => row.indexOf(true)).filter((at) => at >= 0));
  const width = Math.max(...rows.map((row) => row.lastIndexOf(true))) + 1 - left;
  checkSize(width, rows.length);
  return rows.map((row) => Array.from({ length: width }, (_, x) => row[left + x] ?? false));
}

/** Tells which cells of a grid are inside a shape that is stretched over it. */
export function insideTest(
  shape: ShapeName | Mask | undefined,
  width: number,
  height: number,
): (row: number, column: number) => boolean {
  if (shape === undefined) return () => true;
  if (typeof shape !== "string") {
    return (row, column) =>
      shape[Math.floor((row + 0.5) * shape.length / height)]
        ?.[Math.floor((column + 0.5) * shape[0].length / width)] === true;
  }
  if (!SHAPE_NAMES.includes(shape)) {
    throw refusal(
      "bad-option",
      `Unknown shape "${shape}". Use ${SHAPE_NAMES.join(", ")}.`,
      "shape",
    );
  }
  return (row, column) => OUTLINES[shape]((2 * column + 1) / width - 1, (2 * row + 1) / height - 1);
}
