import { unknownChoice } from "../base/errors.ts";

/** How hard a puzzle is. Each kind has its own way to give more help at an easier level. */
export type PuzzleLevel = "easy" | "medium" | "hard";

/** From the easiest. */
export const PUZZLE_LEVELS: readonly PuzzleLevel[] = ["easy", "medium", "hard"];

/** The level that a stored value names, if it names one. */
export const levelIn = (value: unknown): PuzzleLevel | undefined =>
  PUZZLE_LEVELS.find((level) => level === value);

export function checkLevel(level: string | undefined): void {
  if (level !== undefined && !levelIn(level)) {
    throw unknownChoice("level", `level "${level}"`, PUZZLE_LEVELS);
  }
}
