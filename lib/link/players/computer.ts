import { memoizeWeakly } from "../../base/caching.ts";
import { unknownChoice } from "../../base/errors.ts";
import { freshSeed } from "../../base/random.ts";
import { type Game, positionOf } from "../game.ts";
import { movesIn, type Position } from "../position.ts";
import { isProvable, type Level, LINK_LEVELS } from "../rules.ts";
import {
  appraise,
  bestMoves,
  leavingFewestReplies,
  stepsForMove,
  type Verdict,
} from "../solver/appraise.ts";
import { isOffensiveWord, plainestWords, politeMoves } from "../word_chooser.ts";
import { easyStrategy } from "./easy.ts";
import type { Player } from "./player.ts";
import { linkStrategy, mediumMoves, scoringStrategy, type Strategy, VOICES } from "./strategy.ts";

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
  if (!LINK_LEVELS.includes(level)) throw unknownChoice("level", `level "${level}"`, LINK_LEVELS);
  const steps = stepsForMove(options.effort ?? 1);
  const strategyIn = memoizeWeakly((position: Position) =>
    strategyFor(position, level, options.seed ?? freshSeed(), steps)
  );
  return (game) => {
    const position = positionOf(game);
    const word = strategyIn(position)(game.turn);
    return word === undefined ? undefined : position.graph.spelling(word);
  };
}

function strategyFor(position: Position, level: Level, seed: string, steps: number): Strategy {
  if (position.rules.points !== undefined) return scoringStrategy(position, seed, VOICES[level]);
  if (level === "easy") return easyStrategy(position, seed);
  return linkStrategy(position, seed, (moves, seat) => {
    if (level === "medium") return mediumMoves(position, moves, seat);
    return isProvable(position.rules)
      ? bestMoves(position, moves, steps).best
      : leavingFewestReplies(position, moves);
  });
}

/** A move to consider. */
export interface Hint {
  /** Undefined if there is no word to play. */
  word?: string;
  /**
   * What is proved for the player to move. A `win` is kept by playing `word`. Only games of two,
   * without points, are ever proved.
   */
  verdict: Verdict;
}

/** The move that `hard` would make, and what is proved. An offensive word is never the hint. */
export function hint(game: Game, { effort = 1 }: { effort?: number } = {}): Hint {
  const position = positionOf(game);
  if (!isProvable(game.rules)) {
    const level = game.rules.points === undefined ? "hard" : "medium";
    const word = strategyFor(position, level, "hint", 0)(game.turn);
    const isFit = word !== undefined && !isOffensiveWord(position.graph, word);
    return { word: isFit ? position.graph.spelling(word) : undefined, verdict: "open" };
  }
  const steps = stepsForMove(effort);
  const all = movesIn(position);
  const polite = politeMoves(position);
  const { best, verdict } = bestMoves(position, polite, steps);
  const [word] = plainestWords(position, best);
  // A loss is proved only if the moves that were passed over lose too.
  const isUnproved = verdict === "loss" && polite.length < all.length &&
    appraise(position, all, steps).verdict !== "loss";
  return {
    word: word === undefined ? undefined : position.graph.spelling(word),
    verdict: isUnproved ? "open" : verdict,
  };
}
