/** Bad input or a refused request. The message is for the user: one or two lines. */
export class WordlinkError extends Error {
  /** Always `"WordlinkError"`. */
  override name = "WordlinkError";
}

/** Returns `value`, or throws if it is not a whole number of at least `least`. */
export function wholeNumber(name: string, value: number, least = 1): number {
  if (value === Infinity || (Number.isInteger(value) && value >= least)) return value;
  throw new WordlinkError(`${name} must be a whole number from ${least} up, not ${value}.`);
}
