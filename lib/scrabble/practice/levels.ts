// The computer's levels. Each is given only a `PlayerView`, and ranks the moves in its own way. It
// plays the first of them whose words it would say, and with none it changes its tiles.

import { WordlinkError } from "../../base/errors.ts";
import type { Random } from "../../base/random.ts";
import { isOffensive } from "../../text/offensive.ts";
import { type Action, describe, type Move, type ScoredAction } from "../board/move.ts";
import { BLANK } from "../board/notation.ts";
import type { BoardPosition } from "../board/position.ts";
import { mostExchanged } from "../board/rules.ts";
import type { BoardSolver } from "../board/solver.ts";
import type { PlayerView } from "../game/game.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** How well the computer plays on the board. */
export type PracticeLevel = "easy" | "medium" | "hard";

/** The levels, from the weakest. */
export const PRACTICE_LEVELS: readonly PracticeLevel[] = ["easy", "medium", "hard"];

/** What a level thinks with. */
export interface Mind {
  solver: BoardSolver;
  isEveryday: Vocabulary;
  random: Random;
}

/** How a level that does not play its best chooses. */
interface Style {
  /** Each turn it aims at a score between these. */
  aims: [least: number, most: number];
  /** How many points it would stray from its aim to lay one more tile, which opens the board. */
  tileWorth: number;
}

const EASY: Style = { aims: [6, 20], tileWorth: 2 };
const MEDIUM: Style = { aims: [24, 70], tileWorth: 1 };
/** Enough of the best moves that one of them is polite. */
const SHORTLIST = 30;

/** By value where the worth of the tiles is known, and else by score. */
export function bestOrder(solver: BoardSolver, position: BoardPosition): "value" | "score" {
  try {
    solver.judge(position, "-", { sort: "value" });
    return "value";
  } catch (error) {
    if (!(error instanceof WordlinkError)) throw error;
    return "score";
  }
}

const wordsOf = (move: Move): string[] => "words" in move ? move.words : [];

function isPolite(move: Move, { rules }: BoardPosition): boolean {
  return !wordsOf(move).some((word) => isOffensive(word, rules.lang));
}

/** Puts back all but the blanks, or passes if the bag is too low. */
function freshTiles({ position: { board, rules }, inBag }: PlayerView): Action {
  return {
    exchange: board.rack.filter((code) => code !== BLANK).slice(0, mostExchanged(rules, inBag)),
  };
}

function inStyle({ aims: [least, most], tileWorth }: Style, view: PlayerView, mind: Mind): Action {
  const { position } = view;
  const aim = least + mind.random.fraction() * (most - least);
  const cost = ({ score, kept }: ScoredAction): number =>
    Math.abs(score - aim) + tileWorth * kept.length;
  const actions = mind.solver.actions(position, { limit: Infinity });
  return actions.sort((a, b) => cost(a) - cost(b)).find((action) => {
    const move = describe(position.board, action);
    return wordsOf(move).every(mind.isEveryday) && isPolite(move, position);
  }) ?? freshTiles(view);
}

/** The best polite move, without looking ahead. */
export function byValue(view: PlayerView, { solver }: Pick<Mind, "solver">): Action {
  const { position } = view;
  return solver.actions(position, { limit: SHORTLIST, sort: bestOrder(solver, position) })
    .find((action) => isPolite(describe(position.board, action), position)) ?? freshTiles(view);
}

export const STRATEGIES: Record<
  PracticeLevel,
  (view: PlayerView, mind: Mind) => Action | Promise<Action>
> = {
  easy: (view, mind) => inStyle(EASY, view, mind),
  medium: (view, mind) => inStyle(MEDIUM, view, mind),
  hard: byValue,
};
