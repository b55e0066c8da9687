import { leastBy } from "../../base/collections.ts";
import type { Position } from "../position.ts";
import type { Seat } from "../scoreboard.ts";
import { chooserOf } from "../word_chooser.ts";
import { TURNS_REMEMBERED } from "./strategy.ts";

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
