import { WordlinkError } from "../base/errors.ts";
import { quoteSome } from "../text/display.ts";
import type { Size } from "./wordsearch/options.ts";
import type { Setback } from "./wordsearch/grid_builder.ts";

/** The words could not be made into a sound puzzle of the size asked for. */
export class NoFitError extends WordlinkError {
  /** The words that stood in the way. */
  readonly words: readonly string[];
  /** A size at which the same seed is known to work, if one was found. */
  readonly size?: Size;

  /** Made by `WordSearchMaker`. */
  constructor(message: string, words: readonly string[], size?: Size) {
    super(message);
    this.words = words;
    this.size = size;
  }
}

export function noFit(
  problem: Setback["problem"],
  words: string[],
  { width, height }: Size,
  larger?: Size,
): NoFitError {
  const grid = `${width} x ${height}`;
  const culprits = quoteSome(words, 12) ||
    (problem === "message" ? "the message" : "the other cells");
  const said = problem === "readings"
    ? `In ${grid}, ${culprits} kept spelling a listed word twice, or an unwanted word.`
    : `There is no room for ${culprits} in ${grid}.`;
  if (!larger) return new NoFitError(`${said} No larger size helped; change the words.`, words);
  const size = { width: larger.width, height: larger.height };
  const flag = size.width === size.height ? size.width : `${size.width}x${size.height}`;
  return new NoFitError(`${said} It fits with --size ${flag}.`, words, size);
}
