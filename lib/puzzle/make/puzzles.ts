/**
 * The way from lists to puzzles. The `Planner` gives a `Source` for each group of each list. The
 * `Schedule` gives each source its kinds, levels and seeds, and so the `Job`s. Where the puzzles are
 * meant for paper, a `Forecast` first lays out a mock-up of every job, to find the largest grid that
 * leaves room for its list.
 *
 * @module
 */
import { mapped } from "../../base/collections.ts";
import { refusal, wholeNumber, WordlinkError } from "../../base/errors.ts";
import { MAX_PUZZLES_PER_RUN } from "../../base/limits.ts";
import { newNotice } from "../../base/notices.ts";
import type { ProgressOptions } from "../../base/progress.ts";
import { freshSeed } from "../../base/random.ts";
import { worded } from "../../base/wording.ts";
import { counted } from "../../text/display.ts";
import {
  type Activity,
  type KindName,
  kindNamed,
  type PuzzleTypes,
  USUAL_KINDS,
} from "../kinds.ts";
import type { Size } from "../letter_puzzle.ts";
import { checkLevel } from "../level.ts";
import type { BookOptions } from "../render/options.ts";
import type { Forecast } from "../render/typeset/forecast.ts";
import { altered, retitled } from "../titles.ts";
import { NoFitError } from "./no_fit.ts";
import { Planner, type PlanOptions, type PuzzleList } from "./planner.ts";
import { type Job, type Offer, Schedule, type ScheduleOptions } from "./schedule.ts";

/** A kind of puzzle, by its name alone or with its own options. */
export type KindChoice =
  | KindName
  | { [Name in KindName]: { kind: Name } & PuzzleTypes[Name]["options"] }[KindName];

/** The pages for which puzzles are meant. `pdfPages` in `wordlink/pdf` gives them. */
export interface Pages {
  /** As they will be printed. */
  options: BookOptions;
  /** Does work that needs the widths of texts. Without it, only a size too large to print is refused. */
  measuring?: <T>(
    work: (measure: (text: string, style: { size: number; isBold?: boolean }) => number) => T,
  ) => Promise<T>;
  /** Whether each puzzle is a document of its own. */
  isApart?: boolean;
}

/** What to make of some lists. */
export interface MakingOptions extends PlanOptions, ScheduleOptions, ProgressOptions {
  /** What to make of each group of each list. Default: those of `USUAL_KINDS` that it allows. */
  kinds?: readonly KindChoice[];
  /** How many of each. Default 1. */
  count?: number;
  /** Default: a fresh one. */
  seed?: string;
  /** Keeps each grid small enough to share its page with its list. */
  pages?: Pages;
  /** Told of a list that can give no puzzle. The others go on, unless it throws, as by default. */
  onBadList?: (error: WordlinkError, list: PuzzleList) => void;
}

/** A finished puzzle. */
export interface MadePuzzle {
  /** Where its title is a file's name, it is kept as it is, for scripts. */
  puzzle: Activity;
  /** The same, with such a title dressed up: `Birds of Prey` for `birds_of_prey.txt`. */
  printed: Activity;
}

/** What came of one list, group, kind and seed. `name` says which list and group. */
export type PuzzleOutcome =
  | MadePuzzle & { name: string; kind: KindName; error?: undefined }
  | { name: string; kind: KindName; error: NoFitError; puzzle?: undefined; printed?: undefined };

/** Puzzles that are planned. Each is made when the loop comes to it. */
export interface PuzzleOutcomes extends AsyncIterable<PuzzleOutcome> {
  /** How many there will be, or with `onlyAllowed` at most. */
  readonly total: number;
  /** With the same lists and options, it makes the same puzzles. */
  readonly seed: string;
}

type SizedJob = Job<Activity, KindName> & { largest?: Size };

/**
 * Makes puzzles of any kinds from lists, as the commands do. A puzzle that does not fit is an
 * outcome with an `error`, and stops no other.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { makePuzzles, readWordList } from "wordlink";
 *
 * const list = await readWordList("# Pets\ncat\nrat\nhamster\n\n# Farm\ngoat\nhorse\nsheep");
 * const outcomes = await makePuzzles([list], {
 *   kinds: [{ kind: "wordsearch", level: "easy" }, "crossword"],
 *   seed: "7",
 * });
 * assert.deepEqual(
 *   await Array.fromAsync(outcomes, ({ puzzle }) => `${puzzle?.title} ${puzzle?.kind}`),
 *   ["Pets wordsearch", "Pets crossword", "Farm wordsearch", "Farm crossword"],
 * );
 * ```
 *
 * @throws {WordlinkError} For a bad option or list. The loop throws if the pages cannot be printed.
 */
export async function makePuzzles(
  lists: Iterable<PuzzleList> | AsyncIterable<PuzzleList>,
  given: MakingOptions = {},
): Promise<PuzzleOutcomes> {
  const { pages, seed = freshSeed(), onBadList, kinds = USUAL_KINDS } = given;
  const count = wholeNumber("count", given.count ?? 1);
  const options = { ...given, count, onlyAllowed: given.onlyAllowed ?? !given.kinds };
  const offers = offersOf(kinds, options);
  const recipes = offers.flatMap(({ recipes }) => recipes);
  if (pages) {
    const { checkSizeFits } = await import("../render/typeset/fitting.ts");
    for (const { grid } of recipes) if (grid) checkSizeFits(grid, pages.options);
  }
  const [planner, schedule] = [new Planner(recipes, options), new Schedule(offers, options)];
  for await (const list of lists) {
    try {
      await schedule.add(planner.sourcesOf(list));
    } catch (error) {
      if (!onBadList || !(error instanceof WordlinkError)) throw error;
      onBadList(error, list);
    }
  }
  const { jobCount, refused } = schedule;
  if (jobCount > MAX_PUZZLES_PER_RUN) {
    const limit = counted(MAX_PUZZLES_PER_RUN, "puzzle");
    const said = `${counted(jobCount, "puzzle")} is over the limit of ${limit} in one run.`;
    throw refusal("over-limit", said);
  }
  async function* outcomes(): AsyncGenerator<PuzzleOutcome> {
    yield* refused;
    const made = new Set<number>();
    for await (const jobs of fitted(schedule.jobs(seed), jobCount > 0 ? pages : undefined)) {
      for (const job of jobs) yield* outcomesOf(job, made, options);
    }
  }
  return { total: jobCount + refused.length, seed, [Symbol.asyncIterator]: outcomes };
}

function offersOf(
  kinds: readonly KindChoice[],
  { lang, avoid, levels, onNotice }: MakingOptions,
): Offer<Activity, KindName>[] {
  if (!(kinds?.length > 0)) throw refusal("bad-option", "Choose a kind of puzzle.", "kinds");
  levels?.forEach(checkLevel);
  const atLevels = levels?.length ? levels.map((level) => ({ level })) : [{}];
  return kinds.map((choice) => {
    const own = typeof choice === "string" ? { kind: choice } : choice;
    const recipes = atLevels.map((at) =>
      kindNamed(own.kind).recipe({ lang, avoid, ...own, ...at })
    );
    for (const notice of recipes[0].notices ?? []) onNotice?.(notice, own.kind);
    return { kind: own.kind, recipes };
  });
}

/** The jobs of each document, each with the largest grid that suits its page. */
async function* fitted(
  jobs: Iterable<SizedJob>,
  pages?: Pages,
): AsyncGenerator<Iterable<SizedJob>> {
  if (!pages?.measuring) return yield jobs;
  const { Forecast } = await import("../render/typeset/forecast.ts");
  let forecast: Forecast | undefined;
  for (const together of pages.isApart ? mapped(jobs, (job) => [job]) : [[...jobs]]) {
    const sizes = await pages.measuring((measure) =>
      largestGrids(together, forecast ??= new Forecast(together.length, pages.options, measure))
    );
    yield together.map((job, index) => ({ ...job, largest: sizes[index] }));
  }
}

function largestGrids(jobs: readonly SizedJob[], forecast: Forecast): Size[] {
  const sizesOf = (jobs: readonly SizedJob[]): Size[] =>
    forecast.largestGrids(jobs.map(({ source, plan, seed }) => {
      const mockup = plan.mockup(seed, forecast.page);
      return { ...mockup, title: source.printedTitle ?? mockup.title };
    }));
  // One look spares drawing the words of a whole book that cannot be printed.
  if (jobs.length > 1) sizesOf(jobs.slice(0, 1));
  return sizesOf(jobs);
}

/** The job's outcome, or none if it failed and nobody asked for its kind. */
function outcomesOf(
  { source: { name, printedTitle }, kind, plan: { make, recipe }, seed, largest, level }: SizedJob,
  made: Set<number>,
  { onNotice, onProgress, onlyAllowed }: MakingOptions,
): PuzzleOutcome[] {
  try {
    const first = make(seed, largest, onProgress);
    const unique = recipe.unlike?.(first, made) ?? first;
    const puzzle = level && !unique.level ? altered(unique, { level }) : unique;
    for (const { code, wording, options } of recipe.reviewPuzzle?.(puzzle) ?? []) {
      onNotice?.(newNotice(code, worded`${name}: ${wording}`, ...options), kind);
    }
    const printed = printedTitle ? retitled(puzzle, printedTitle) : puzzle;
    return [{ name, kind, puzzle, printed }];
  } catch (error) {
    if (!(error instanceof NoFitError)) throw error;
    if (!onlyAllowed) return [{ name, kind, error }];
    onNotice?.(newNotice("left-out", worded`${name} gives no ${kind}. ${error.wording}`), kind);
    return [];
  }
}
