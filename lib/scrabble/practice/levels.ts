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
import { type LookAheadOptions, lookAheadPlayer } from "../lookahead/outlook.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** How well the computer plays on the board. */
export type PracticeLevel = "easy" | "medium" | "hard" | "expert";

/** The levels, from the weakest. */
export const PRACTICE_LEVELS: readonly PracticeLevel[] = ["easy", "medium", "hard", "expert"];

/** How the long work of a practice game is run. A `signal` that stops it leaves the game as it was. */
export interface ThinkingOptions extends Pick<LookAheadOptions, "pool" | "signal" | "onProgress"> {
  /** Multiplies the budget for looking ahead, which is about two seconds of one core for a move. */
  effort?: number;
}

/** What a level thinks with. */
export interface Mind {
  solver: BoardSolver;
  isEveryday: Vocabulary;
  random: Random;
  thinking: ThinkingOptions;
}

/** How a level that does not play its best chooses. */
interface Style {
  /** Each turn it aims at a score between these. */
  aims: [least: number, most: number];
  /** How many points it would stray from its aim to lay one more tile, which opens the board. */
  tileWorth: number;
  /** How much it minds the worth of the tiles that it keeps, from 0 to 1. */
  foresight: number;
}

const EASY: Style = { aims: [6, 20], tileWorth: 2, foresight: 0 };
const MEDIUM: Style = { aims: [30, 90], tileWorth: 1, foresight: 0.7 };
/** Enough of the best moves that one of them is polite. */
const SHORTLIST = 30;

/** Of the usual budget for looking ahead. Someone is waiting for the move. */
const SHARE_OF_BUDGET = 0.4;

export function lookAheadOptions({ effort = 1, ...others }: ThinkingOptions): LookAheadOptions {
  return { ...others, effort: effort * SHARE_OF_BUDGET };
}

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

function inStyle(style: Style, view: PlayerView, mind: Mind): Action {
  const { aims: [least, most], tileWorth, foresight } = style;
  const { position } = view;
  const aim = least + mind.random.fraction() * (most - least);
  const cost = ({ score, kept, value = score }: ScoredAction): number =>
    Math.abs(score - aim) + tileWorth * kept.length - foresight * (value - score);
  const sort = foresight > 0 ? bestOrder(mind.solver, position) : "score";
  const actions = mind.solver.actions(position, { limit: Infinity, sort });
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

/** The move with the best chance, if it is polite. Some tiles can be searched only in the endgame. */
export async function byChance(
  view: PlayerView,
  { solver, thinking }: Pick<Mind, "solver" | "thinking">,
): Promise<Action> {
  const { position, inBag } = view;
  if (inBag > 0 && bestOrder(solver, position) === "score") return byValue(view, { solver });
  const action = await lookAheadPlayer(solver, lookAheadOptions(thinking))(view);
  if (action && isPolite(solver.judge(position, action).move!, position)) return action;
  return byValue(view, { solver });
}

export const STRATEGIES: Record<
  PracticeLevel,
  (view: PlayerView, mind: Mind) => Action | Promise<Action>
> = {
  easy: (view, mind) => inStyle(EASY, view, mind),
  medium: (view, mind) => inStyle(MEDIUM, view, mind),
  hard: byValue,
  expert: byChance,
};
