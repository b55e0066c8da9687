import { wholeNumber } from "../../base/errors.ts";
import { checkSize, type Size } from "../letter_puzzle.ts";
import { PUZZLE_LEVELS } from "../level.ts";

/**
 * What an option takes. A `size` is a `Size` or `"min"`, and a `shape` a name or a `Mask`. `meanings`
 * says what each choice does.
 */
export type SettingValues =
  | { type: "switch" | "text" | "size" }
  | { type: "number"; least: number; most?: number; unit?: string }
  | {
    type: "choice" | "choices" | "shape";
    choices: readonly string[];
    meanings?: readonly string[];
  };

/** One option of a kind of puzzle, as data from which a flag or a control can be made. */
export type Setting = SettingValues & {
  /** Its name, for people. */
  label: string;
  /** What it does, in a line. */
  help: string;
  /** Whether few people need it. */
  isRare?: boolean;
};

/** `meanings` says what each level gives, from the easiest. */
export function levelSetting(meanings: [string, string, string]): Setting {
  const help = meanings.join("; ").replace(/^./, (first) => first.toUpperCase());
  return { type: "choice", choices: PUZZLE_LEVELS, meanings, label: "Level", help };
}

/** The settings of a kind whose maker searches for a grid. */
export const SEARCH_SETTINGS = {
  attempts: {
    type: "number",
    least: 1,
    label: "Tries",
    help: "Tries before giving up (100)",
    isRare: true,
  },
  effort: {
    type: "number",
    least: 1,
    label: "Effort",
    help: "Multiply the tries, as for the tightest grid",
    isRare: true,
  },
} satisfies Record<string, Setting>;

/** The size that a `size` option fixes, if it does. */
export function sizeOption(size?: number | Size | "min"): Size | undefined {
  if (size === undefined || size === "min") return undefined;
  const fixed = typeof size === "number" ? { width: size, height: size } : size;
  checkSize(fixed.width, fixed.height);
  return fixed;
}

export function attemptsOf(
  { attempts = 100, effort = 1 }: { attempts?: number; effort?: number },
): number {
  return wholeNumber("attempts", attempts) * wholeNumber("effort", effort);
}
