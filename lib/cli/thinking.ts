import { memoizeWeakly } from "../base/caching.ts";
import { MAX_THREADS } from "../base/limits.ts";
import { WorkerPool } from "../scrabble/lookahead/pool.ts";
import type { Call, Frame } from "./call.ts";
import type { ThinkingFlag } from "./flags.ts";

/** The lines of a batch share a pool, and so its warm workers, while they ask for as many threads. */
const keptBy = memoizeWeakly((frame: Frame) => {
  const kept: { pool?: WorkerPool } = {};
  frame.cleanUps.push(() => kept.pool?.close());
  return kept;
});

/** How long a call looks ahead, and on which workers. With one thread there are none. */
export function thinkingOf(
  { args, frame, host }: Call<ThinkingFlag>,
): { effort?: number; pool?: WorkerPool } {
  const effort = args.factor("effort");
  const asked = new WorkerPool({ threads: args.number("threads", 1, MAX_THREADS) });
  if (asked.threads === 1) return { effort };
  if (!host.allowsWorkers()) {
    if (args.has("threads")) host.tip("Workers need Deno's -R, so this runs on one thread.");
    return { effort };
  }
  const kept = keptBy(frame);
  if (kept.pool?.threads !== asked.threads) {
    kept.pool?.close();
    kept.pool = asked;
  }
  return { effort, pool: kept.pool };
}
