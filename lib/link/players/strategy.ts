import { memoize, memoizeWeakly } from "../../base/caching.ts";
import { leastBy } from "../../base/collections.ts";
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

export function leavingFewestReplies(position: Position, moves: number[]): number[] {
  return leastBy(moves, (move) => position.repliesTo(move));
}

/** Those of the moves that pass the test, or else all of them. */
function preferring(moves: number[], test: (move: number) => boolean): number[] {
  const preferred = moves.filter(test);
  return preferred.length > 0 ? preferred : moves;
}

/** Leaves the fewest replies. On the built-in list that is always `x`, so there it varies. */
export function mediumMoves(position: Position, moves: number[], seat: Seat): number[] {
  const { to, lexicon: { entries } } = position.graph;
  if (!entries.isBuiltIn) return leavingFewestReplies(position, moves);
  const recent = position.lastSentBy(seat, TURNS_REMEMBERED);
  const fresh = preferring(moves, (move) => !recent.includes(to[move]));
  const chooser = chooserOf(position);
  return leavingFewestReplies(
    position,
    preferring(fresh, (move) => entries.isCommon(chooser.bestWord(move))),
  );
}
