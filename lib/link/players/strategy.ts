import { Random } from "../../base/random.ts";
import type { Position } from "../position.ts";
import { chooserOf } from "../word_chooser.ts";

/** Picks the next word in one game, or undefined to give up. */
export type Strategy = () => number | undefined;

/** Says the plainest word of the links that `narrow` likes best. The seed breaks ties. */
export function linkStrategy(
  position: Position,
  seed: string,
  narrow: (moves: number[]) => number[],
): Strategy {
  const chooser = chooserOf(position);
  const random = new Random(seed);
  return () => {
    const words = chooser.plainestWords(narrow(chooser.polite(position.moves())));
    return words[random.below(words.length)];
  };
}
