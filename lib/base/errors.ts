/** Bad input or a refused request. The message is for the user: one or two lines. */
export class WordlinkError extends Error {
  /** Always `"WordlinkError"`. */
  override name = "WordlinkError";
}

/** The error with its place in front, if it is one for the user. Any other is returned as it is. */
export function located(error: unknown, place: string): unknown {
  return error instanceof WordlinkError ? new WordlinkError(`${place}: ${error.message}`) : error;
}

/** Returns `value`, or throws if it is not a whole number of at least `least`. */
export function wholeNumber(name: string, value: number, least = 1): number {
  if (value === Infinity || (Number.isInteger(value) && value >= least)) return value;
  throw new WordlinkError(`${name} must be a whole number from ${least} up, not ${value}.`);
}
