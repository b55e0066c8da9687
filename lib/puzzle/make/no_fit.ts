import { WordlinkError } from "../../base/errors.ts";
import { mention, worded, type Wording } from "../../base/wording.ts";
import type { Size } from "../letter_puzzle.ts";

/** The words could not be made into a sound puzzle of the size asked for. */
export class NoFitError extends WordlinkError {
  /** The words that stood in the way. */
  readonly words: readonly string[];
  /** A size at which the same seed is known to work, if one was found. */
  readonly size?: Size;

  /** Made by the puzzle makers. */
  constructor(
    message: string | Wording,
    words: readonly string[],
    size?: Size,
    option: string = "size",
  ) {
    super(message, { code: "no-fit", option });
    this.words = words;
    this.size = size;
  }
}

/** Says what went wrong, then the larger size that works or that there is none. */
export function noFit(said: string, words: string[], larger?: Size): NoFitError {
  if (!larger) return new NoFitError(`${said} No larger size helped; change the words.`, words);
  const size = { width: larger.width, height: larger.height };
  const option = mention("size", size.width === size.height ? size.width : size);
  return new NoFitError(worded`${said} It fits with ${option}.`, words, size);
}
