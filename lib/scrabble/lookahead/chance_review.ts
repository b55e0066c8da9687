import { bagSize, type Board, pointsOfAll, unseenTiles } from "../board/board.ts";
import { makeMove, orRefused, parseMove, writeMove } from "../board/formats/move_notation.ts";
import type { Move, ScoredAction } from "../board/move.ts";
import { notationOf } from "../board/notation.ts";
import { type GameRecord, type GameTurn, type ReviewedTurn, reviewGame } from "../board/review.ts";
import type { BoardSolver } from "../board/solver.ts";
import { outcomeOf } from "../simulation/odds.ts";
import {
  type Chances,
  checkLookAhead,
  checkOptions,
  described,
  type LookAheadOptions,
  rackFault,
} from "./outlook.ts";
import { type Findings, search } from "./search.ts";

/** A game has some twenty turns to simulate, so each gets this share of the usual budget. */
const SIMULATION_SHARE = 0.2;
const USUAL_COSTLIEST = 3;

/** A turn beside the move with the best chance. `missed` is then in points of the final lead. */
export interface TurnChances extends ReviewedTurn {
  /** Null if the rack is not known, or is not whole. */
  best: (Move & Chances) | null;
  /** The player's chance of winning after the move. Null too if the tiles exchanged are not known. */
  win: number | null;
  /** How much better the best move's chance was. Never below 0. */
  lost: number;
  /** With an empty bag: whether the figures are exact. */
  proved?: boolean;
}

/**
 * Reviews a game by the chance of winning. Each turn is seen as its player saw it. Its progress is
 * that of the whole game.
 *
 * @throws {WordlinkError} As `reviewGame` and `lookAhead` do.
 */
export async function* reviewChances(
  game: GameRecord,
  solver: BoardSolver,
  options: Omit<LookAheadOptions, "onOutlook"> = {},
): AsyncGenerator<TurnChances> {
  const { effort = 1, trials, limit } = options;
  checkOptions(options);
  for (const reviewed of reviewGame(game, solver)) {
    const turn = game.turns[reviewed.turn - 1];
    const { board } = turn.position;
    if (turn.hasWrongRack || board.rack.length === 0 || rackFault(board)) {
      yield { ...reviewed, best: null, missed: 0, win: null, lost: 0 };
      continue;
    }
    checkLookAhead(board, options);
    const isEndgame = bagSize(unseenTiles(board)) === 0;
    const also = actionIn(turn, board, solver, isEndgame);
    const isPhony = reviewed.unknown.length > 0 && !turn.isWithdrawn;
    const found = await search(solver, board, {
      ...options,
      limit: isEndgame ? 1 : trials === undefined ? 1 + Number(isPhony) : limit || undefined,
      effort: isEndgame ? effort : effort * SIMULATION_SHARE,
      also,
      onProgress: (share) => options.onProgress?.((reviewed.turn - 1 + share) / game.turns.length),
    });
    const first = found.best.find(({ action }) => !isPhony || action !== also) ?? found.best[0];
    const { proved, also: played } = also && !found.also
      ? await withPhony(found, solver, board, also, options)
      : found;
    const isBest = !isPhony && played && played.win >= first.win && played.lead >= first.lead;
    const shortOf = (key: "win" | "lead"): number =>
      played ? Math.max(0, Number((first[key] - played[key]).toFixed(4))) : 0;
    yield {
      ...reviewed,
      best: described(board, isBest ? played : first),
      missed: shortOf("lead"),
      win: played?.win ?? null,
      lost: shortOf("win"),
      ...proved !== undefined && { proved },
    };
  }
}

/** An endgame's search has only the list's words, so a phony that stood is rated by what follows it. */
async function withPhony(
  found: Findings,
  solver: BoardSolver,
  board: Board,
  action: ScoredAction,
  { effort, pool, signal }: LookAheadOptions,
): Promise<Findings> {
  const otherRack = unseenTiles(board);
  const { after } = orRefused(makeMove({ ...board, otherRack }, action), action);
  const rest = action.kept.length > 0
    ? await search(solver, after, { limit: 1, effort, pool, signal })
    : undefined;
  const gain = action.score +
    (rest ? -rest.best[0].gain! : 2 * pointsOfAll(board.rules, otherRack));
  const lead = board.scores[0] - board.scores[1] + gain;
  const proved = found.proved && (rest?.proved ?? true);
  return { ...found, proved, also: { action, win: outcomeOf(lead), lead, gain } };
}

/** A play that was withdrawn came to a pass. There is none if the record only counts an exchange. */
function actionIn(
  { move: written, isWithdrawn, position }: GameTurn,
  { rules }: Board,
  solver: BoardSolver,
  isEndgame: boolean,
): ScoredAction | undefined {
  if (/^-\d+$/.test(written)) return undefined;
  const sort = isEndgame ? "score" : "value";
  const move = solver.judge(position, isWithdrawn ? "-" : written, { sort }).move!;
  // Written out again, a move has its whole word and its true direction.
  const action = parseMove(writeMove(move), position);
  if (isEndgame && "exchange" in action && action.exchange.length > 0) return undefined;
  const kept = notationOf(rules).readRack(move.leave);
  return {
    ...action,
    score: move.score,
    kept,
    ...move.value !== undefined && { value: move.value },
  };
}

/** The turns that lost most of a chance, and then most points, with the worst first. Default: 3. */
export function costliestTurns<T extends { missed: number; lost?: number }>(
  turns: readonly T[],
  count: number = USUAL_COSTLIEST,
): T[] {
  return turns.filter(({ lost = 0, missed }) => lost > 0 || missed > 0)
    .sort((a, b) => (b.lost ?? 0) - (a.lost ?? 0) || b.missed - a.missed).slice(0, count);
}
