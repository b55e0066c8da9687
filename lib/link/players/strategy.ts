import { memoize, memoizeWeakly } from "../../base/caching.ts";
import { Random } from "../../base/random.ts";
import type { Position } from "../position.ts";
import type { Seat } from "../scoreboard.ts";
import { chooserOf } from "../word_chooser.ts";
import type { WordGraph } from "../word_graph.ts";

/** Picks the next word for a seat in one game, or undefined to give up. */
export type Strategy = (seat: Seat) => number | undefined;

/** A player does not end at the letter of any of its last so many words, if it can help it. */
export const TURNS_REMEMBERED = 3;

/** The words that a child would know, from each letter. On a user's list that is all of them. */
export const commonWordsOf = memoizeWeakly((graph: WordGraph) =>
  memoize((letter: number | undefined) =>
    graph.wordsFrom(letter).filter((word) => graph.lexicon.entries.isCommon(word))
  )
);

/** Says the plainest word of the links that `narrow` likes best. The seed breaks ties. */
export function linkStrategy(
  position: Position,
  seed: string,
  narrow: (moves: number[], seat: Seat) => number[],
): Strategy {
  const chooser = chooserOf(position);
  const random = new Random(seed);
  return (seat) => {
    const words = chooser.plainestWords(narrow(chooser.polite(position.moves()), seat));
    return words[random.below(words.length)];
  };
}
