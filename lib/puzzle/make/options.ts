import { wholeNumber } from "../../base/errors.ts";
import { checkSize, type Size } from "../letter_puzzle.ts";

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
