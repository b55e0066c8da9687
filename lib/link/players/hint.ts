import { type Game, positionOf } from "../game.ts";
import { isProvable } from "../rules.ts";
import { appraise, type Verdict } from "../solver/appraise.ts";
import { bestMoves, stepsForMove } from "../solver/best_moves.ts";
import { chooserOf } from "../word_chooser.ts";
import { leavingFewestReplies } from "./medium.ts";
import { scoringStrategy, VOICES } from "./scoring.ts";
import { linkStrategy } from "./strategy.ts";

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
    const { points } = game.rules;
    const word = points === undefined
      ? linkStrategy(position, "hint", (moves) => leavingFewestReplies(position, moves))(game.turn)
      : scoringStrategy(position, "hint", VOICES.medium)(game.turn);
    const isFit = word !== undefined && !chooserOf(position).isOffensive(word);
    return { word: isFit ? position.graph.spelling(word) : undefined, verdict: "open" };
  }
  const chooser = chooserOf(position);
  const steps = stepsForMove(effort);
  const all = position.moves();
  const polite = chooser.polite(all);
  const { moves, verdict } = bestMoves(position, polite, steps);
  const [word] = chooser.plainestWords(moves);
  // A loss is proved only if the moves that were passed over lose too.
  const isUnproved = verdict === "loss" && polite.length < all.length &&
    appraise(position, all, steps).verdict !== "loss";
  return {
    word: word === undefined ? undefined : position.graph.spelling(word),
    verdict: isUnproved ? "open" : verdict,
  };
}
