import type { Board } from "../board/board.ts";
import type { ScoredAction } from "../board/move.ts";
import type { MoveGenerator } from "../board/search/generator.ts";
import { type Endgame, solveEndgame } from "../endgame/endgame.ts";
import { runTrials, type Tally, type TrialOrder } from "../simulation/trials.ts";

export interface EndgameOrder {
  limit: number;
  steps: number;
  also?: ScoredAction;
}

/** A piece of looking ahead, as plain data, for this thread or a worker. */
export type Job = TrialOrder | EndgameOrder;
export type ResultOf<J extends Job> = J extends TrialOrder ? Tally : Endgame;
/** Hears the best lines so far of an endgame, and how much of its budget is spent. */
export type OnNews = (sofar: Endgame, share: number) => void;

export function doJob<J extends Job>(
  generator: MoveGenerator,
  board: Board,
  job: J,
  onNews?: OnNews,
): ResultOf<J> {
  const result = "actions" in job
    ? runTrials(generator, board, job)
    : solveEndgame(board, generator.words, { ...job, onNews });
  return result as ResultOf<J>;
}
