import { memoizeWeakly } from "../../base/caching.ts";
import { refusal } from "../../base/errors.ts";
import { freshSeed } from "../../base/random.ts";
import { positionOf } from "../game.ts";
import type { Position } from "../position.ts";
import { isProvable } from "../rules.ts";
import { bestMoves, stepsForMove } from "../solver/best_moves.ts";
import { easyStrategy } from "./easy.ts";
import { type Level, LEVELS } from "./levels.ts";
import { leavingFewestReplies, mediumMoves } from "./medium.ts";
import type { Player } from "./player.ts";
import { scoringStrategy, VOICES } from "./scoring.ts";
import { linkStrategy, type Strategy } from "./strategy.ts";

/** Options for a computer player. */
export interface ComputerOptions {
  /** Fixes every choice. */
  seed?: string;
  /** Multiplies the search budget of `hard`. */
  effort?: number;
}

/**
 * A computer player. `easy` takes any word, `medium` leaves the fewest replies, and `hard` never
 * lets a proved win go. In a game for points they say short, usual and long words. None says an
 * offensive word while it has another.
 */
export function computer(level: Level = "easy", options: ComputerOptions = {}): Player {
  if (!LEVELS.includes(level)) {
    throw refusal("bad-option", `Unknown level "${level}". Use ${LEVELS.join(", ")}.`, "level");
  }
  const steps = stepsForMove(options.effort ?? 1);
  const strategyIn = memoizeWeakly((position: Position): Strategy => {
    const seed = options.seed ?? freshSeed();
    if (position.rules.points !== undefined) return scoringStrategy(position, seed, VOICES[level]);
    if (level === "easy") return easyStrategy(position, seed);
    return linkStrategy(position, seed, (moves, seat) => {
      if (level === "medium") return mediumMoves(position, moves, seat);
      return isProvable(position.rules)
        ? bestMoves(position, moves, steps).moves
        : leavingFewestReplies(position, moves);
    });
  });
  return (game) => {
    const position = positionOf(game);
    const word = strategyIn(position)(game.turn);
    return word === undefined ? undefined : position.graph.spelling(word);
  };
}
