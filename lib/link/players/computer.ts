import { memoizeWeakly } from "../../base/caching.ts";
import { unknownChoice } from "../../base/errors.ts";
import { freshSeed, Random } from "../../base/random.ts";
import { takesPlurals } from "../../dictionary/plurals.ts";
import { type Game, positionOf } from "../game.ts";
import { movesIn, type Position } from "../position.ts";
import { isProvable, type Level, LINK_LEVELS } from "../rules.ts";
import type { Seat } from "../scoreboard.ts";
import {
  appraise,
  bestMoves,
  leavingFewestReplies,
  stepsForMove,
  type Verdict,
} from "../solver/appraise.ts";
import { hintableMoves, isOffensiveWord, plainestWords } from "../word_chooser.ts";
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
  const seedOf = memoizeWeakly((_: Game) => options.seed ?? freshSeed());
  const strategies = new WeakMap<Position, Strategy>();
  return (game) => {
    const position = positionOf(game);
    if (!strategies.has(position)) {
      strategies.set(position, strategyFor(position, level, seedOf(game), steps));
    }
    const word = strategies.get(position)!(game.turn);
    if (word === undefined) return undefined;
    const spelling = position.graph.spelling(word);
    return game.rules.polite && game.check(spelling) === "offensive" ? undefined : spelling;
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
   * without points or plurals, are ever proved, and a proof counts on no pass or allowed word.
   */
  verdict: Verdict;
}

function unprovedHint(position: Position, seat: Seat): number | undefined {
  if (position.rules.points !== undefined) {
    return scoringStrategy(position, "hint", VOICES.medium)(seat);
  }
  const words = plainestWords(position, leavingFewestReplies(position, hintableMoves(position)));
  return words[new Random("hint").below(words.length)];
}

/**
 * The move that `hard` would make, and what is proved. An offensive word is never the hint, nor on
 * a theme a rare one while there is another.
 */
export function hint(game: Game, { effort = 1 }: { effort?: number } = {}): Hint {
  const position = positionOf(game);
  if (!isProvable(game.rules)) {
    const word = unprovedHint(position, game.turn);
    const isFit = word !== undefined && !isOffensiveWord(position.graph, word);
    return { word: isFit ? position.graph.spelling(word) : undefined, verdict: "open" };
  }
  const steps = stepsForMove(effort);
  const all = movesIn(position);
  const hintable = hintableMoves(position);
  const { best, verdict } = bestMoves(position, hintable, steps);
  const [word] = plainestWords(position, best);
  // The solver knows no plurals, and a loss is proved only if the moves that were passed over lose too.
  const isUnproved = takesPlurals(position.graph.lexicon) ||
    (verdict === "loss" && hintable.length < all.length &&
      appraise(position, all, steps).verdict !== "loss");
  return {
    word: word === undefined ? undefined : position.graph.spelling(word),
    verdict: isUnproved ? "open" : verdict,
  };
}
