import { refusal } from "../../base/errors.ts";
import { writeMove } from "./formats/move_notation.ts";
import { type Miscount, miscountsIn } from "./miscounts.ts";
import type { Move } from "./move.ts";
import type { BoardPosition } from "./position.ts";
import { TENTHS } from "./search/hand.ts";
import type { BoardSolver, MoveOptions } from "./solver.ts";

export type { Miscount };

/** A line of a game's record. */
export interface GameEvent {
  /** The player's nickname. */
  player: string;
  /** As it was written. It may be empty, or only part of the rack. */
  rack: string;
  /**
   * As it was written: a play, `-QUV` or `-3` for an exchange, `-` for a pass, `--` for a play
   * withdrawn, or a change of score such as `(challenge)`, `(time)` or the tiles left at the end.
   */
  move: string;
  /** The points that the record gives it. */
  recorded: number;
  /** The player's total after it, by the record. */
  total: number;
  /** What followed the total. */
  note?: string;
}

/** A play, an exchange or a pass. */
export interface GameTurn extends GameEvent {
  /** The position before it, with its rack. */
  position: BoardPosition;
  /** Whether the play was challenged off. */
  isWithdrawn?: boolean;
  /** Whether the rack lacks a tile that the turn uses, or has one that is not left. */
  hasWrongRack?: boolean;
}

/** A game that was played. */
export interface GameRecord {
  /** In the order of their seats. */
  players: { nickname: string; name: string }[];
  /** Every line of play. */
  events: GameEvent[];
  /** Those that are turns. A play that was withdrawn is one. */
  turns: GameTurn[];
  /** The position at the end, with the next player's rack if the record has it. */
  last: BoardPosition;
}

/** A turn of a game, beside the best that could have been done. */
export interface ReviewedTurn {
  /** From 1. */
  turn: number;
  /** The player's nickname. */
  player: string;
  /** Empty if the record does not have it. */
  rack: string;
  /** A play with its word spelled out, `-QUV` for an exchange, or `-` for a pass. */
  move: string;
  /** The score in the record. */
  recorded: number;
  /** The score by the rules. */
  score: number;
  /** The words that it made and the list lacks. */
  unknown: string[];
  /** Null if there was no move, or the rack is not known or is wrong. */
  best: Move | null;
  /** How far the move fell short of the best, in score or in value. Never below 0. */
  missed: number;
  /** Present if the play was challenged off. It has then missed as much as a pass. */
  withdrawn?: true;
}

/** Sets each turn of a game beside the best move for its rack. */
export function* reviewGame(
  game: GameRecord,
  solver: BoardSolver,
  { sort }: Pick<MoveOptions, "sort"> = {},
): Generator<ReviewedTurn> {
  const worth = ({ value, score }: Move): number => Math.round((value ?? score) * TENTHS);
  for (const [i, turn] of game.turns.entries()) {
    const { player, recorded, isWithdrawn, hasWrongRack } = turn;
    const position = hasWrongRack ? turn.position.withRack("") : turn.position;
    const { move, unknown, reason } = solver.judge(position, turn.move, { sort });
    if (!move) throw refusal("bad-game", `Turn ${i + 1} cannot be played. ${reason}`);
    const [best = null] = position.rack ? solver.moves(position, { limit: 1, sort }) : [];
    const stood = isWithdrawn ? solver.judge(position, "-", { sort }).move! : move;
    const missed = best ? Math.max(0, worth(best) - worth(stood)) / TENTHS : 0;
    const rack = turn.position.rack || turn.rack;
    const played = { rack, move: writeMove(move), recorded, score: move.score };
    yield {
      turn: i + 1,
      player,
      ...played,
      unknown,
      best,
      missed,
      ...isWithdrawn && { withdrawn: true },
    };
  }
}

/** A player's reviewed turns, added up. */
export interface ReviewTotal {
  /** The player's nickname. */
  player: string;
  /** How many turns. */
  turns: number;
  /** Their scores by the rules. */
  score: number;
  /** How far they fell short of the best. */
  missed: number;
  /** The last total in the record, which also counts challenges and the tiles left. */
  final: number;
}

/**
 * Adds up a review for each player. It picks out the turns whose recorded score is `wrong`, and the
 * other numbers of the record that are, as `miscounts`.
 */
export function sumUpReview(
  { players, events, last }: GameRecord,
  reviewed: readonly ReviewedTurn[],
): { totals: ReviewTotal[]; wrong: ReviewedTurn[]; miscounts: Miscount[] } {
  const totals = players.map(({ nickname: player }) => {
    const turns = reviewed.filter((turn) => turn.player === player);
    const sum = (key: "score" | "missed"): number =>
      Number(turns.reduce((sum, turn) => sum + turn[key], 0).toFixed(1));
    const final = events.findLast((event) => event.player === player)?.total ?? 0;
    return { player, turns: turns.length, score: sum("score"), missed: sum("missed"), final };
  });
  const wrong = reviewed.filter(({ recorded, score }) => recorded !== score);
  return { totals, wrong, miscounts: miscountsIn(events, reviewed, last) };
}
