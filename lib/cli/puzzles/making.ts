import { refusal } from "../../base/errors.ts";
import { MAX_PUZZLES_PER_RUN } from "../../base/limits.ts";
import { NoFitError } from "../../puzzle/no_fit.ts";
import { type PuzzleKind, seedFor } from "../../puzzle/planner.ts";
import type { WordSearch } from "../../puzzle/wordsearch/word_search.ts";
import { counted } from "../../text/display.ts";
import type { Call } from "../call.ts";
import { NEGATIVE } from "../exit_codes.ts";
import { failure, type Results } from "../result.ts";
import { openSink } from "./output.ts";
import { Progress } from "./progress.ts";
import { readSources } from "./sources.ts";

/** Makes `--count` puzzles of one kind from each list, and sends them where the flags say. */
export async function* makePuzzles(
  call: Call,
  kind: PuzzleKind<WordSearch>,
  { count, avoid }: { count: number; avoid?: readonly string[] },
): Results {
  const plans = yield* readSources(call, kind, avoid);
  const total = plans.length * count;
  if (total > MAX_PUZZLES_PER_RUN) {
    const limit = counted(MAX_PUZZLES_PER_RUN, "puzzle");
    throw refusal(
      "over-limit",
      `${counted(total, "puzzle")} is over the limit of ${limit} in one run.`,
    );
  }
  const sink = openSink(call, total);
  const progress = new Progress(call.host, total);
  try {
    await call.host.settle();
    for (const [index, { name, make }] of plans.entries()) {
      for (let copy = 0; copy < count; copy++, progress.advance()) {
        try {
          yield await sink.add(make(seedFor(call.seed, index, copy)));
        } catch (error) {
          if (!(error instanceof NoFitError)) throw error;
          yield { ...failure(error, name), exit: NEGATIVE };
        }
      }
    }
    yield await sink.finish();
  } finally {
    sink.discard();
  }
}
