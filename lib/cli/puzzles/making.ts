import { refusal } from "../../base/errors.ts";
import { MAX_PUZZLES_PER_RUN } from "../../base/limits.ts";
import { worded } from "../../base/wording.ts";
import { NoFitError } from "../../puzzle/make/no_fit.ts";
import type { Plan, PuzzleKind } from "../../puzzle/make/planner.ts";
import { isBook } from "../../puzzle/render/options.ts";
import { seedFor } from "../../puzzle/make/seeds.ts";
import type { Puzzle } from "../../puzzle/kinds.ts";
import { counted } from "../../text/display.ts";
import type { Call } from "../call.ts";
import { NEGATIVE } from "../exit_codes.ts";
import { failure, type Results } from "../result.ts";
import type { Format } from "./formats.ts";
import { openSink, outputOf, type PuzzleOutput } from "./output.ts";
import { checkPage, type Job, largestGridsOf } from "./page_fit.ts";
import { Progress } from "../progress.ts";
import { readSources } from "./sources.ts";

function* jobsOf(plans: readonly Plan<Puzzle>[], count: number, seed: string): Generator<Job> {
  for (const [index, plan] of plans.entries()) {
    for (let copy = 0; copy < count; copy++) {
      yield { plan, seed: seedFor(seed, index, copy, plans.length) };
    }
  }
}

/** Books and worksheets print no seed. */
function hidesSeed({ format, folder, options }: PuzzleOutput, total: number): boolean {
  if (format === "text" || format === "json") return false;
  return !!options.worksheet ||
    (format === "pdf" && isBook(folder === undefined ? total : 1, options));
}

/** Makes `--count` puzzles of one kind from each list, and sends them where the flags say. */
export async function* makePuzzles(
  call: Call,
  kind: PuzzleKind<Puzzle>,
  { formats, avoid }: { formats: readonly Format[]; avoid?: readonly string[] },
): Results {
  const count = call.args.number("count", 1, MAX_PUZZLES_PER_RUN) ?? 1;
  for (const { wording } of kind.notices ?? []) call.notice(wording);
  const output = await outputOf(call, formats);
  await checkPage(kind, output);
  const plans = yield* readSources(call, kind, avoid);
  const total = plans.length * count;
  if (total > MAX_PUZZLES_PER_RUN) {
    const limit = counted(MAX_PUZZLES_PER_RUN, "puzzle");
    throw refusal(
      "over-limit",
      `${counted(total, "puzzle")} is over the limit of ${limit} in one run.`,
    );
  }
  const sink = openSink(call, output, total);
  const progress = new Progress(call.host, total);
  try {
    await call.host.settle();
    const jobs = (): Iterable<Job> => jobsOf(plans, count, call.seed);
    const largestFor = await largestGridsOf(jobs, output);
    let index = 0;
    for (const job of jobs()) {
      const { name, make, isTitledByFile } = job.plan;
      try {
        const puzzle = make(job.seed, largestFor?.(job, index++), progress.tell);
        for (const { wording } of kind.reviewPuzzle?.(puzzle) ?? []) {
          call.notice(worded`${name}: ${wording}`);
        }
        yield await sink.add({ puzzle, isTitledByFile });
      } catch (error) {
        if (!(error instanceof NoFitError)) throw error;
        yield { ...failure(error, name), exit: NEGATIVE };
      }
      progress.advance();
    }
    yield await sink.finish();
    if (hidesSeed(output, total) && !call.args.has("seed")) {
      call.notice(`To make the same again, add --seed ${call.seed}.`);
    }
  } finally {
    sink.discard();
  }
}
