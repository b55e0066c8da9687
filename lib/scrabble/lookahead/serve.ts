import type { Board } from "../board/board.ts";
import type { BoardRules } from "../board/rules.ts";
import { MoveGenerator } from "../board/search/generator.ts";
import type { WordTable } from "../board/search/word_table.ts";
import type { Endgame } from "../endgame/endgame.ts";
import { doJob, type Job, type ResultOf } from "./jobs.ts";

/** Either end of the line between a pool and a worker. */
export interface WorkerLine {
  /** Sends to the other end. */
  postMessage(message: unknown): void;
  /** Hears from it. */
  addEventListener(type: string, listener: (event: Event) => void): void;
}

/** What a pool sends. The rules and the words come only when they change. */
export interface Request {
  setup?: { rules: BoardRules; words: WordTable };
  board: Omit<Board, "rules">;
  job: Job;
}

export type Reply = { result: ResultOf<Job> } | { sofar: Endgame; share: number };

/**
 * Makes this thread a worker for a `WorkerPool`. It is needed only where the library is bundled:
 * bundle a script that calls `serveLookAhead(self)` too, and give the pool a `spawn` that starts it.
 */
export function serveLookAhead(scope: WorkerLine): void {
  let rules: BoardRules;
  let generator: MoveGenerator;
  const send = (reply: Reply): void => scope.postMessage(reply);
  scope.addEventListener("message", (event) => {
    const { setup, board, job } = (event as MessageEvent<Request>).data;
    if (setup) generator = new MoveGenerator(rules = setup.rules, setup.words);
    const onNews = (sofar: Endgame, share: number): void => send({ sofar, share });
    send({ result: doJob(generator, { ...board, rules }, job, onNews) });
  });
}
