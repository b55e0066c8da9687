import { refusal } from "../../base/errors.ts";
import type { LanguageOptions } from "../../text/languages.ts";
import { Direction, type DirectionName } from "../direction.ts";
import type { Size } from "../letter_puzzle.ts";
import type { PuzzleLevel } from "../level.ts";
import { sizeOption } from "../make/settings.ts";
import type { Mask, ShapeName } from "./shapes.ts";

/** How to make a word search. */
export interface WordSearchOptions extends LanguageOptions {
  /** The heading. */
  title?: string;
  /** A side, a rectangle, or the tightest square that can be found. Default: a comfortable fit. */
  size?: number | Size | "min";
  /**
   * `easy` is E and S, `medium` adds SE and NE, and `hard` is all eight, with decoys. For Hebrew
   * and Arabic, W takes the place of E.
   */
  level?: PuzzleLevel;
  /** Overrides the level's directions. Default: all eight. */
  directions?: readonly (Direction | DirectionName)[];
  /** The percentage of words that cross another, where they can. Default 20; 0 forbids it. */
  overlap?: number;
  /** An outline, stretched over the grid. */
  shape?: ShapeName | Mask;
  /** Text for the first unused cells to spell. */
  message?: string;
  /** More words that must not appear. Pass the same array each time, and it is prepared once. */
  avoid?: readonly string[];
  /** How many tries one size gets. Default 100. */
  attempts?: number;
  /** Multiplies `attempts`. */
  effort?: number;
}

const LEVEL_DIRECTIONS: Record<PuzzleLevel, readonly Direction[]> = {
  easy: [Direction.E, Direction.S],
  medium: [Direction.E, Direction.S, Direction.SE, Direction.NE],
  hard: Direction.ALL,
};

export function directionsOf({ directions, level = "hard" }: WordSearchOptions): Direction[] {
  if (!Object.hasOwn(LEVEL_DIRECTIONS, level)) {
    throw refusal("bad-option", `Unknown level "${level}". Use easy, medium or hard.`, "level");
  }
  const chosen = (directions ?? LEVEL_DIRECTIONS[level]).map(Direction.from);
  if (chosen.length === 0) {
    throw refusal("bad-option", "A puzzle needs at least one direction.", "directions");
  }
  return Direction.ALL.filter((direction) => chosen.includes(direction));
}

/** The size that the options fix, if they do. A picture has a size of its own. */
export function fixedSize({ size, shape }: WordSearchOptions): Size | undefined {
  const own = typeof shape === "object"
    ? { width: shape[0]?.length, height: shape.length }
    : undefined;
  return sizeOption(size ?? own);
}
