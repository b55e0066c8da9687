import { once } from "../../base/caching.ts";
import { MAX_PUZZLES_PER_RUN } from "../../base/limits.ts";
import { type Activity, type KindName, PUZZLE_KINDS } from "../../puzzle/kinds.ts";
import type { ClueSource } from "../../puzzle/make/lending.ts";
import type { PuzzleList } from "../../puzzle/make/planner.ts";
import { type KindChoice, makePuzzles, type Pages } from "../../puzzle/make/puzzles.ts";
import type { ScheduleOptions } from "../../puzzle/make/schedule.ts";
import { isBook } from "../../puzzle/render/options.ts";
import { retitled } from "../../puzzle/titles.ts";
import { oneLine } from "../../text/display.ts";
import type { Call } from "../call.ts";
import { NEGATIVE } from "../exit_codes.ts";
import type { ReadFlag } from "../flags.ts";
import { Progress } from "../progress.ts";
import { failure, type Results } from "../result.ts";
import { pdfPagesOf, type Product } from "./formats.ts";
import type { MakingFlag } from "./making_flags.ts";
import { holdsOne, openSink, outputOf, type PuzzleOutput } from "./output.ts";
import type { OutputFlag } from "./print_flags.ts";
import type { Naming } from "./sink.ts";
import { avoidedWords, Sources } from "./sources.ts";

const isPaged = ({ product, format }: PuzzleOutput): boolean =>
  format === "pdf" || (format === "html" && product === "packet");

const definitions = once(() => import("../../dictionary/definitions.ts"));
export const cluesOf: ClueSource = async (words) => (await definitions()).cluesOf(words);

/** Books and worksheets print no seed. */
function hidesSeed(output: PuzzleOutput, total: number): boolean {
  const { format, folder, options } = output;
  if (format === "text" || format === "json") return false;
  return !!options.worksheet ||
    (isPaged(output) && isBook(folder === undefined ? total : 1, options));
}

async function pagesOf(output: PuzzleOutput): Promise<Pages | undefined> {
  const { format, folder, key, cover, options } = output;
  const isApart = folder !== undefined;
  if (format === "pdf" || cover) return { ...await pdfPagesOf(options), isApart };
  if (!isPaged(output)) return key && { options };
  return { ...(await import("../../puzzle/render/printout.ts")).printoutPages(options), isApart };
}

/** Makes `--count` puzzles of each kind from each list, by default those that the call names, and sends them where the flags say. */
export async function* makeAndSend(
  call: Call<MakingFlag | OutputFlag | ReadFlag>,
  product: Product,
  order: ScheduleOptions & { kinds: readonly { kind: KindName }[] },
  lists?: PuzzleList[],
): Results {
  const { args, lang, seed } = call;
  const avoid = await avoidedWords(call);
  const count = args.number("count", 1, MAX_PUZZLES_PER_RUN);
  const output = await outputOf(call, product);
  const sources = new Sources(call, {
    holdsOne: holdsOne(output),
    cluesThemes: product === "packet" || args.has("clues") || args.has("define"),
  });
  // Every list is planned first, so that a wrong name is told before anything is written.
  const outcomes = await makePuzzles(lists ?? sources, {
    ...order,
    kinds: order.kinds as KindChoice[],
    lang,
    seed,
    avoid,
    count,
    title: args.text("title"),
    pick: args.number(
      "pick",
      1,
      Math.min(...order.kinds.map(({ kind }) => PUZZLE_KINDS[kind].mostWords)),
    ),
    clues: args.has("clues"),
    define: args.has("define") ? cluesOf : undefined,
    pages: await pagesOf(output),
    onNotice: ({ wording }) => call.notice(wording),
    onProgress: (share, stage) => progress.tell(share, stage),
    onBadList: (error) => sources.refuseLatest(error),
  });
  yield { exit: sources.exit };
  const isMixed = order.kinds.length > 1 || (order.levels?.length ?? 0) > 1;
  const isNumbered = (isMixed ? count ?? 1 : outcomes.total) > 1;
  const sink = openSink(call, output, outcomes.total, { isMixed, isNumbered });
  const progress: Progress = new Progress(call.host, outcomes.total);
  try {
    await call.host.settle();
    for await (const outcome of outcomes) {
      const place = product === "packet" ? `${outcome.name}, ${outcome.kind}` : outcome.name;
      if (outcome.error) yield { ...failure(outcome.error, place), exit: NEGATIVE };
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

/** Sends stored puzzles where the flags say, under any `--title`. */
export async function* sendStored(
  call: Call<OutputFlag>,
  output: PuzzleOutput,
  puzzles: readonly Activity[],
  naming?: Naming,
): Results {
  const sink = openSink(call, output, puzzles.length, naming);
  try {
    for (const stored of puzzles) {
      const puzzle = retitled(stored, oneLine(call.args.text("title") ?? "") || stored.title);
      yield await sink.add({ puzzle, printed: puzzle });
    }
    yield await sink.finish();
  } finally {
    sink.discard();
  }
}
