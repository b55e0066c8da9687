import { refusal, wholeNumber } from "../../base/errors.ts";
import { MAX_TRIALS } from "../../base/limits.ts";
import { mention, worded } from "../../base/wording.ts";
import { counted, withCommas } from "../../text/display.ts";
import { bagSize, type Board, unseenTiles } from "../board/board.ts";
import { makeMove, orRefused, writeMove } from "../board/formats/move_notation.ts";
import { describe, type Move } from "../board/move.ts";
import { notationOf } from "../board/notation.ts";
import type { BoardPosition } from "../board/position.ts";
import { FULL_RACK } from "../board/rules.ts";
import type { BoardSolver } from "../board/solver.ts";
import type { BoardPlayer } from "../game/players.ts";
import { isCounted } from "../tiles/tile_set.ts";
import { type Findings, type Rated, search, type SearchSettings } from "./search.ts";

/** How far to look ahead, and with what. */
export interface LookAheadOptions extends SearchSettings {
  /** Told the answer so far, each time that it improves. */
  onOutlook?: (outlook: Outlook) => void;
}

/** What looking ahead adds to a move. */
export interface Chances {
  /** The chance of winning after it, from 0 to 1. A draw is half. */
  win: number;
  /** The lead that the mover can expect at the end. */
  lead: number;
  /** While the bag has tiles: the deals that it was tried on. */
  trials?: number;
  /** With an empty bag: the mover's points from here on, less the other's, with best play by both. */
  gain?: number;
  /** With an empty bag: the replies of that play, as `BoardPosition.after` takes them. */
  line?: string[];
}

/** The best moves of a position, by the chance of winning and then by the lead. */
export interface Outlook {
  /** The number of tiles in the bag. */
  bag: number;
  /** The tiles of the bag and the other rack together, in order, with `?` for a blank. */
  unseen: string;
  /** With an empty bag: whether every gain is exact, and no other move is better. */
  proved?: boolean;
  /** The best first. */
  moves: (Move & Chances)[];
}

/**
 * Solves the endgame if the bag is empty, and otherwise simulates. It takes the other rack to be
 * unknown, even if the position has it.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { BoardPosition, BoardSolver, Dictionary, lookAhead } from "wordlink";
 *
 * const solver = new BoardSolver(new Dictionary(["quiz", "quiet", "it"]));
 * const position = new BoardPosition().withRack("ZIQUTEV").withScores([200, 0]);
 * const { bag, moves: [best] } = await lookAhead(solver, position, { trials: 20 });
 * assert.ok(bag === 86 && best.trials === 20 && best.win > 0.9);
 * ```
 *
 * @throws {WordlinkError} If no game could have this rack, an option is out of range, or the bag has
 * tiles whose worth has not been learned.
 */
export async function lookAhead(
  solver: BoardSolver,
  { board }: BoardPosition,
  options: LookAheadOptions = {},
): Promise<Outlook> {
  const { onOutlook } = options;
  const onFindings = onOutlook && ((sofar: Findings) => onOutlook(outlookOf(board, sofar)));
  checkLookAhead(board, options);
  return outlookOf(board, await search(solver, board, { ...options, onFindings }));
}

/** A player that makes the move with the best chance of winning. It stops looking once that is clear. */
export function lookAheadPlayer(
  solver: BoardSolver,
  options: Omit<LookAheadOptions, "limit" | "trials" | "onOutlook"> = {},
): BoardPlayer {
  return async ({ position: { board } }) => {
    checkLookAhead(board, options);
    const { best } = await search(solver, board, { ...options, limit: 1, isUnshown: true });
    return best[0].action;
  };
}

export function checkLookAhead(board: Board, options: LookAheadOptions): void {
  checkOptions(options);
  if (!isCounted(board.rules.bag)) {
    throw refusal("bad-tiles", "Looking ahead needs the count of each tile.", "tiles");
  }
  if (board.rack.length === 0) {
    const said = worded`The position has no rack. Give one with ${mention("withRack")}.`;
    throw refusal("bad-rack", said);
  }
  const fault = rackFault(board);
  if (fault) throw refusal("bad-rack", fault);
}

export function checkOptions({ limit, effort = 1, trials, plies }: LookAheadOptions): void {
  if (limit !== undefined) wholeNumber("limit", limit, { least: 0 });
  if (plies !== undefined) wholeNumber("plies", plies);
  if (trials !== undefined && wholeNumber("trials", trials) > MAX_TRIALS) {
    const said = worded`${mention("trials")} is over the limit of ${withCommas(MAX_TRIALS)}.`;
    throw refusal("over-limit", said, "trials");
  }
  if (Number.isFinite(effort) && effort > 0) return;
  const said = worded`${mention("effort")} must be a number above 0, not ${String(effort)}.`;
  throw refusal("bad-option", said, "effort");
}

/** Why no game that is still going could have this rack. */
export function rackFault(board: Board): string | undefined {
  const { length } = board.rack;
  const unseen = unseenTiles(board);
  const has = `The rack ${notationOf(board.rules).writeRack(board.rack)} has ${
    counted(length, "tile")
  }`;
  if (length > FULL_RACK) return `${has}, but a rack in a game has at most ${FULL_RACK}.`;
  if (unseen.length === 0) return "The other player has no tiles left, so the game is over.";
  if (length === FULL_RACK || bagSize(unseen) === 0) return undefined;
  return `${has}, but with ${unseen.length} unseen the bag is not empty, so it must have ${FULL_RACK}.`;
}

function outlookOf(board: Board, { proved, best }: Findings): Outlook {
  const unseen = unseenTiles(board);
  return {
    bag: bagSize(unseen),
    unseen: notationOf(board.rules).writeRack(unseen),
    ...proved !== undefined && { proved },
    moves: best.map((rated) => described(board, rated)),
  };
}

export function described(board: Board, { action, replies, ...figures }: Rated): Move & Chances {
  const move = { ...describe(board, action), ...figures };
  if (!replies) return move;
  let now: Board = { ...board, otherRack: unseenTiles(board) };
  const line = [action, ...replies].map((next) => {
    const made = orRefused(makeMove(now, next), next);
    now = made.after;
    return writeMove(made.move);
  });
  return { ...move, line: line.slice(1) };
}
