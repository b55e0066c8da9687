import { leastBy } from "../../base/collections.ts";
import { wholeNumber } from "../../base/errors.ts";
import type { Position } from "../position.ts";
import { appraise, bestTraps, type Verdict } from "./appraise.ts";

/** Solver steps for one move: a few hundredths of a second. */
const STEPS_PER_MOVE = 1_000_000;

export function stepsForMove(effort: number): number {
  return STEPS_PER_MOVE * wholeNumber("effort", effort);
}

/** The strongest of some moves, and what about `steps` of search proves of them. */
export function bestMoves(
  position: Position,
  moves: number[],
  steps: number,
): { moves: number[]; verdict: Verdict } {
  const { verdict, best } = appraise(position, moves, steps);
  if (verdict === "loss") return { verdict, moves: bestTraps(position, moves, steps) };
  if (verdict === "open") return { verdict, moves: best.slice(0, 1) };
  // Of several wins, the one that leaves the fewest replies ends the game soonest.
  return { verdict, moves: leastBy(best, (move) => position.repliesTo(move)) };
}
