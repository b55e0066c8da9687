import { memoizeWeakly } from "../../base/caching.ts";
import { leastBy } from "../../base/collections.ts";
import { refusal } from "../../base/errors.ts";
import { freshSeed } from "../../base/random.ts";
import { positionOf } from "../game.ts";
import type { Position } from "../position.ts";
import { bestMoves, stepsForMove } from "../solver/best_moves.ts";
import { easyStrategy } from "./easy.ts";
import type { Player } from "./player.ts";
import { linkStrategy, type Strategy } from "./strategy.ts";

/** How well the computer plays. */
export type Level = "easy" | "medium" | "hard";

export const LEVELS: readonly Level[] = ["easy", "medium", "hard"];

/** Options for a computer player. */
export interface ComputerOptions {
  /** Fixes every choice. */
  seed?: string;
  /** Multiplies the search budget of `hard`. */
  effort?: number;
}

/**
 * A computer player. `easy` takes any word, `medium` leaves the fewest replies, and `hard` never
 * lets a proved win go. None says an offensive word while it has another.
 */
export function computer(level: Level = "easy", options: ComputerOptions = {}): Player {
  if (!LEVELS.includes(level)) {
    throw refusal("bad-option", `Unknown level "${level}". Use ${LEVELS.join(", ")}.`, "level");
  }
  const steps = stepsForMove(options.effort ?? 1);
  const strategyIn = memoizeWeakly((position: Position): Strategy => {
    const seed = options.seed ?? freshSeed();
    if (level === "easy") return easyStrategy(position, seed);
    return linkStrategy(
      position,
      seed,
      (moves) =>
        level === "medium"
          ? leastBy(moves, (move) => position.repliesTo(move))
          : bestMoves(position, moves, steps).moves,
    );
  });
  return (game) => {
    const position = positionOf(game);
    const word = strategyIn(position)();
    return word === undefined ? undefined : position.graph.spelling(word);
  };
}
