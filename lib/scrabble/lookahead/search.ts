import type { ProgressOptions } from "../../base/progress.ts";
import { bagSize, type Board, unseenTiles } from "../board/board.ts";
import { writeMove } from "../board/formats/move_notation.ts";
import { type Action, describe, type ScoredAction } from "../board/move.ts";
import { positionOf } from "../board/position.ts";
import { FULL_RACK } from "../board/rules.ts";
import type { BoardSolver } from "../board/solver.ts";
import { type Endgame, ENDGAME_STEPS, type EndgameLine } from "../endgame/endgame.ts";
import { outcomeOf } from "../simulation/odds.ts";
import { type Prospect, Simulation, SIMULATION_STEPS } from "../simulation/simulation.ts";
import type { Tally, TrialOrder } from "../simulation/trials.ts";
import { doJob } from "./jobs.ts";
import type { WorkerPool } from "./pool.ts";

const USUAL_LIMIT = 5;
const USUAL_PLIES = 2;
/** With no more tiles in the bag than this, a trial plays to the end, and value is a poor guide. */
const LOW_BAG = 2 * FULL_RACK;
/** The candidates at the usual effort. Their number grows with its fourth root. */
const USUAL_FIELD = 32;
/** With a fuller bag, a move further than this from the best value is no candidate. */
const MOST_BEHIND = 25;
/** A round is cut into this many jobs for each worker, so that none waits long for the last. */
const JOBS_FOR_EACH = 4;
/** Without a pool, a signal is heard after about this many trials. */
const TRIALS_UNHEARD = 1000;

/** What a caller may say of any search. */
export interface SearchSettings extends ProgressOptions {
  /** The most moves. Default 5. */
  limit?: number;
  /** Multiplies the budget, which is about five seconds of one core. It may be a fraction. */
  effort?: number;
  /** Gives each of the best `limit` moves by value exactly this many trials, whatever the budget. */
  trials?: number;
  /** The replies in a trial. Default: 2, or the rest of the game once the bag is low. */
  plies?: number;
  /** Decides the deals. It has a fixed default, so that one question has one answer. */
  seed?: string;
  /** Shares out the work. The answer is the same without one. */
  pool?: WorkerPool;
  /** Stops the search, which fails with the signal's reason. Without a pool, an endgame runs on. */
  signal?: AbortSignal;
}

export interface SearchOptions extends SearchSettings {
  /** A move that is to be rated even if it is not among the best. */
  also?: ScoredAction;
  /** Whether only the choice matters, and not the figures. */
  isUnshown?: boolean;
  onFindings?: (sofar: Findings) => void;
}

/** A move in numbers, with its `Chances`. */
export interface Rated {
  action: ScoredAction;
  win: number;
  lead: number;
  trials?: number;
  gain?: number;
  replies?: readonly Action[];
}

export interface Findings {
  proved?: boolean;
  best: Rated[];
  also?: Rated;
}

/** Looks ahead from a board whose rack a game could have. */
export async function search(
  solver: BoardSolver,
  board: Board,
  options: SearchOptions,
): Promise<Findings> {
  options.signal?.throwIfAborted();
  if (options.limit === 0) return { best: [] };
  const unseen = unseenTiles(board);
  const findings = bagSize(unseen) === 0
    ? await solve(solver, { ...board, otherRack: unseen }, options)
    : await simulate(solver, board, bagSize(unseen), options);
  options.onProgress?.(1);
  return findings;
}

async function solve(solver: BoardSolver, board: Board, options: SearchOptions): Promise<Findings> {
  const { limit = USUAL_LIMIT, effort = 1, also, pool, signal } = options;
  const rated = ({ action, gain, replies }: EndgameLine): Rated => {
    const lead = board.scores[0] - board.scores[1] + gain;
    return { action, win: outcomeOf(lead), lead, gain, replies };
  };
  const findingsOf = ({ proved, lines, also }: Endgame): Findings => ({
    proved,
    best: lines.map(rated),
    also: also && rated(also),
  });
  const onNews = (sofar: Endgame, share: number): void => {
    signal?.throwIfAborted();
    options.onProgress?.(share);
    options.onFindings?.(findingsOf(sofar));
  };
  const generator = solver.generatorFor(board.rules);
  const job = { limit, also, steps: Math.ceil(ENDGAME_STEPS * effort) };
  if (!pool) return findingsOf(doJob(generator, board, job, onNews));
  const [endgame] = await pool.run({ generator, board, jobs: [job], signal, onNews });
  return findingsOf(endgame);
}

async function simulate(
  solver: BoardSolver,
  board: Board,
  inBag: number,
  options: SearchOptions,
): Promise<Findings> {
  const { limit = USUAL_LIMIT, effort = 1, trials, seed = "", isUnshown } = options;
  const { plies = inBag <= LOW_BAG ? Infinity : USUAL_PLIES } = options;
  const actions = candidates(solver, board, inBag, options);
  const also = options.also && entered(board, options.also, actions);
  const steps = SIMULATION_STEPS * effort;
  const shown = isUnshown ? 0 : limit;
  const simulation = new Simulation({ actions, seed, plies, trials, steps, shown, also });
  const findings = (): Findings => {
    const all = simulation.prospects.map(rounded).sort((a, b) => b.win - a.win || b.lead - a.lead);
    return { best: all.slice(0, limit), also: all.find(({ action }) => action === also) };
  };
  while (true) {
    const round = simulation.nextRound();
    simulation.endRound(round, await runRound(solver, board, round, options));
    if (simulation.share >= 1) return findings();
    options.onProgress?.(simulation.share);
    options.onFindings?.(findings());
  }
}

const rounded = ({ action, win, lead, trials }: Prospect): Rated => ({
  action,
  win: Math.round(win * 10_000) / 10_000,
  // Adding 0 turns -0 into 0.
  lead: Math.round(lead * 10) / 10 + 0,
  trials,
});

/** The best moves by value. A pass is one if there are few others, or the bag is nearly empty. */
function candidates(
  solver: BoardSolver,
  board: Board,
  inBag: number,
  { limit = USUAL_LIMIT, effort = 1, trials }: SearchOptions,
): ScoredAction[] {
  const position = positionOf(board);
  const size = Math.max(limit, trials === undefined ? Math.ceil(USUAL_FIELD * effort ** 0.25) : 0);
  const best = solver.actions(position, { limit: size, sort: "value" });
  const isHopeful = ({ value }: ScoredAction, place: number): boolean =>
    place < limit || inBag <= LOW_BAG || value! >= best[0].value! - MOST_BEHIND;
  const actions = best.filter(isHopeful);
  if (best.length >= limit && (trials !== undefined || inBag >= FULL_RACK)) return actions;
  const { value } = solver.judge(position, { exchange: [] }, { sort: "value" }).move!;
  return [...actions, {
    exchange: [],
    score: 0,
    kept: board.rack.toSorted((a, b) => a - b),
    value,
  }];
}

/** The candidate that is the same as a move. If none is, the move becomes one. */
function entered(board: Board, move: ScoredAction, actions: ScoredAction[]): ScoredAction {
  const nameOf = (action: ScoredAction): string => writeMove(describe(board, action));
  const same = actions.find((action) => nameOf(action) === nameOf(move));
  if (!same) actions.push(move);
  return same ?? move;
}

async function runRound(
  solver: BoardSolver,
  board: Board,
  round: TrialOrder,
  { pool, signal }: SearchOptions,
): Promise<Tally[]> {
  const generator = solver.generatorFor(board.rules);
  if (pool) {
    const jobs = piecesOf(round, pool.threads * JOBS_FOR_EACH);
    return await pool.run({ generator, board, jobs, signal });
  }
  if (!signal) return [doJob(generator, board, round)];
  const tallies: Tally[] = [];
  for (const job of piecesOf(round, round.count * round.actions.length / TRIALS_UNHEARD)) {
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    tallies.push(doJob(generator, board, job));
  }
  return tallies;
}

function piecesOf(round: TrialOrder, most: number): TrialOrder[] {
  const length = Math.min(round.count, Math.ceil(most));
  const start = (piece: number): number => round.first + Math.floor(round.count * piece / length);
  return Array.from({ length }, (_, i) => ({
    ...round,
    first: start(i),
    count: start(i + 1) - start(i),
  }));
}
