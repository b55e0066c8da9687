import { wholeNumber, WordlinkError } from "../../base/errors.ts";
import { freshSeed, Random } from "../../base/random.ts";
import { isPossessive } from "../../text/letters.ts";
import { letterCode } from "../../text/speller.ts";
import { appraise, bestTraps, leastBy, type Verdict } from "../solver/appraise.ts";
import { type Game, type Player, positionOf } from "../game.ts";
import type { Position } from "../position.ts";
import { NO_LINK } from "../word_graph.ts";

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

/** A move to consider. */
export interface Hint {
  /** Undefined if there is no word to play. */
  word?: string;
  /** What is proved for the player to move. A `win` is kept by playing `word`. */
  verdict: Verdict;
}

/** Solver steps for one move: a few hundredths of a second. */
const MOVE_BUDGET = 1_000_000;

/** Picks the next word in one game. */
type Strategy = () => number | undefined;

/**
 * A computer player. `easy` takes any word, `medium` leaves the fewest replies, and `hard` never
 * lets a proved win go. None says an offensive word while it has another.
 */
export function computer(level: Level = "easy", options: ComputerOptions = {}): Player {
  if (!LEVELS.includes(level)) {
    throw new WordlinkError(`Unknown level "${level}". Use ${LEVELS.join(", ")}.`);
  }
  const budget = MOVE_BUDGET * wholeNumber("The effort", options.effort ?? 1);
  const strategyFor = (position: Position): Strategy => {
    const seed = options.seed ?? freshSeed();
    const random = new Random(seed);
    if (level === "easy") return easy(position, seed);
    return () => {
      const moves = position.polite(position.moves());
      const best = level === "medium"
        ? leastBy(moves, (move) => position.repliesTo(move))
        : bestMoves(position, moves, budget).moves;
      const words = plainestWords(position, best);
      return words[random.below(words.length)];
    };
  };
  const strategies = new WeakMap<Game, Strategy>();
  return (game) => {
    const position = positionOf(game);
    if (!strategies.has(game)) strategies.set(game, strategyFor(position));
    const word = strategies.get(game)!();
    return word === undefined ? undefined : position.graph.spelling(word);
  };
}

/** The move that `hard` would make, and what is proved. An offensive word is never the hint. */
export function hint(game: Game, { effort = 1 }: { effort?: number } = {}): Hint {
  const position = positionOf(game);
  const budget = MOVE_BUDGET * wholeNumber("The effort", effort);
  const all = position.moves();
  const polite = position.polite(all);
  const { moves, verdict } = bestMoves(position, polite, budget);
  const [word] = plainestWords(position, moves);
  // A loss is proved only if the moves that were passed over lose too.
  const isUnproved = verdict === "loss" && polite.length < all.length &&
    appraise(position, all, budget).verdict !== "loss";
  return {
    word: word === undefined ? undefined : position.graph.spelling(word),
    verdict: isUnproved ? "open" : verdict,
  };
}

function bestMoves(
  position: Position,
  moves: number[],
  budget: number,
): { moves: number[]; verdict: Verdict } {
  const { verdict, best } = appraise(position, moves, budget);
  if (verdict === "loss") return { verdict, moves: bestTraps(position, moves, budget) };
  if (verdict === "open") return { verdict, moves: best.slice(0, 1) };
  // Of several wins, the one that leaves the fewest replies ends the game soonest.
  return { verdict, moves: leastBy(best, (move) => position.repliesTo(move)) };
}

function plainestWords(position: Position, moves: number[]): number[] {
  return leastBy(moves.map((move) => position.bestWord(move)), (word) => position.oddness(word));
}

/** Recorded games depend on every detail of this strategy, so it must never change. */
function easy(position: Position, seed: string): Strategy {
  const { graph, used } = position;
  const { entries } = graph.lexicon;
  const lists = new Map<number | undefined, Int32Array>();
  const isKnown = (word: number) =>
    word < graph.linkOf.length && graph.linkOf[word] !== NO_LINK && entries.isCommon(word);
  const shuffled = (letter?: string): Int32Array => {
    const words = letter === undefined
      ? graph.linkOf.map((_, id) => id)
      : graph.index.withInitial(letterCode(letter));
    return new Random(`${seed} ${letter ?? ""}`).shuffle(words.filter(isKnown));
  };
  return () => {
    const { letter } = position;
    if (!lists.has(letter)) {
      lists.set(letter, shuffled(letter === undefined ? undefined : graph.letters[letter]));
    }
    let possessive: number | undefined;
    let offensive: number | undefined;
    for (const word of lists.get(letter)!) {
      if (used.has(word)) continue;
      if (position.isOffensive(word)) offensive ??= word;
      else if (isPossessive(graph.spelling(word))) possessive ??= word;
      else return word;
    }
    // The built-in list has other words that it does not know, so there it would sooner lose.
    return possessive ?? (entries.rarities ? undefined : offensive);
  };
}
