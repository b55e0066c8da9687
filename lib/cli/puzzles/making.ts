import { MAX_PUZZLES_PER_RUN } from "../../base/limits.ts";
import { type KindName, PUZZLE_KINDS } from "../../puzzle/kinds.ts";
import { makePuzzles, type Pages } from "../../puzzle/make/puzzles.ts";
import { isBook } from "../../puzzle/render/options.ts";
import type { Call } from "../call.ts";
import { NEGATIVE } from "../exit_codes.ts";
import type { ReadFlag } from "../flags.ts";
import { Progress } from "../progress.ts";
import { failure, type Results } from "../result.ts";
import { pdfPagesOf } from "./formats.ts";
import type { MakingFlag } from "./making_flags.ts";
import { holdsOne, openSink, outputOf, type PuzzleOutput } from "./output.ts";
import type { OutputFlag } from "./print_flags.ts";
import { avoidedWords, Sources } from "./sources.ts";

/** Books and worksheets print no seed. */
function hidesSeed({ format, folder, options }: PuzzleOutput, total: number): boolean {
  if (format === "text" || format === "json") return false;
  return !!options.worksheet ||
    (format === "pdf" && isBook(folder === undefined ? total : 1, options));
}

async function pagesOf({ format, folder, key, options }: PuzzleOutput): Promise<Pages | undefined> {
  if (format === "pdf") return { ...await pdfPagesOf(options), isApart: folder !== undefined };
  return key === undefined ? undefined : { options };
}

/** Makes `--count` puzzles of one kind from each list, and sends them where the flags say. */
export async function* makeAndSend(
  call: Call<MakingFlag | OutputFlag | ReadFlag>,
  kind: KindName,
  settings: object,
): Results {
  const { args, lang, seed } = call;
  const avoid = await avoidedWords(call);
  const count = args.number("count", 1, MAX_PUZZLES_PER_RUN);
  const output = await outputOf(call, kind);
  const sources = new Sources(call, holdsOne(output));
  // Every list is planned first, so that a wrong name is told before anything is written.
  const outcomes = await makePuzzles(sources, {
    kinds: [{ kind, ...settings }],
    lang,
    seed,
    avoid,
    count,
    title: args.text("title"),
    pick: args.number("pick", 1, PUZZLE_KINDS[kind].mostWords),
    clues: args.has("clues"),
    pages: await pagesOf(output),
    onNotice: ({ wording }) => call.notice(wording),
    onProgress: (share, stage) => progress.tell(share, stage),
    onBadList: (error) => sources.refuseLatest(error),
  });
  yield { exit: sources.exit };
  const sink = openSink(call, output, outcomes.total);
  const progress: Progress = new Progress(call.host, outcomes.total);
  try {
    await call.host.settle();
    for await (const outcome of outcomes) {
      if (outcome.error) yield { ...failure(outcome.error, outcome.name), exit: NEGATIVE };
      else yield await sink.add(outcome);
      progress.advance();
    }
    yield await sink.finish();
    if (hidesSeed(output, outcomes.total) && !args.has("seed")) {
      call.notice(`To make the same again, add --seed ${seed}.`);
    }
  } finally {
    sink.discard();
  }
}
