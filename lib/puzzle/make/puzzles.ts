/**
 * The way from lists to puzzles. The `Planner` gives a `Plan` for each group of each list in each
 * kind, and a plan with a seed is a `Job`. Where the puzzles are meant for paper, a `Forecast` first
 * lays out a mock-up of every job, to find the largest grid that leaves room for its list.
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
import { type KindName, kindNamed, type Puzzle, type PuzzleTypes } from "../kinds.ts";
import type { Size } from "../letter_puzzle.ts";
import type { BookOptions } from "../render/options.ts";
import type { Forecast } from "../render/typeset/forecast.ts";
import { retitled } from "../titles.ts";
import { NoFitError } from "./no_fit.ts";
import { type Plan, Planner, type PlanOptions, type PuzzleList, type Recipe } from "./planner.ts";
import { seedFor } from "./seeds.ts";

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
export interface MakingOptions extends PlanOptions, ProgressOptions {
  /** Each group of each list gets a puzzle of each. */
  kinds: readonly KindChoice[];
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
  puzzle: Puzzle;
  /** The same, with such a title dressed up: `Birds of Prey` for `birds_of_prey.txt`. */
  printed: Puzzle;
}

/** What came of one list, group, kind and seed. `name` says which list and group. */
export type PuzzleOutcome =
  | MadePuzzle & { name: string; error?: undefined }
  | { name: string; error: NoFitError; puzzle?: undefined; printed?: undefined };

/** Puzzles that are planned. Each is made when the loop comes to it. */
export interface PuzzleOutcomes extends AsyncIterable<PuzzleOutcome> {
  /** How many there will be. */
  readonly total: number;
  /** With the same lists and options, it makes the same puzzles. */
  readonly seed: string;
}

interface Job {
  plan: Plan<Puzzle>;
  seed: string;
  largest?: Size;
}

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
  options: MakingOptions,
): Promise<PuzzleOutcomes> {
  const { pages, seed = freshSeed() } = options;
  const count = wholeNumber("count", options.count ?? 1);
  const recipes = recipesOf(options);
  if (pages) {
    const { checkSizeFits } = await import("../render/typeset/fitting.ts");
    for (const { grid } of recipes) if (grid) checkSizeFits(grid, pages.options);
  }
  const plans = await plansOf(lists, new Planner(recipes, options), options);
  const total = plans.length * count;
  if (total > MAX_PUZZLES_PER_RUN) {
    const limit = counted(MAX_PUZZLES_PER_RUN, "puzzle");
    const said = `${counted(total, "puzzle")} is over the limit of ${limit} in one run.`;
    throw refusal("over-limit", said);
  }
  const jobs = (): Iterable<Job> => jobsOf(plans, count, seed);
  return { total, seed, [Symbol.asyncIterator]: () => made(fitted(jobs(), pages), options) };
}

function recipesOf({ kinds, lang, avoid, onNotice }: MakingOptions): Recipe<Puzzle>[] {
  if (!(kinds?.length > 0)) throw refusal("bad-option", "Choose a kind of puzzle.", "kinds");
  return kinds.map((choice) => {
    const own = typeof choice === "string" ? { kind: choice } : choice;
    const recipe = kindNamed(own.kind).recipe({ lang, avoid, ...own });
    for (const notice of recipe.notices ?? []) onNotice?.(notice);
    return recipe;
  });
}

async function plansOf(
  lists: Iterable<PuzzleList> | AsyncIterable<PuzzleList>,
  planner: Planner<Puzzle>,
  { onBadList }: MakingOptions,
): Promise<Plan<Puzzle>[]> {
  const plans: Plan<Puzzle>[][] = [];
  for await (const list of lists) {
    try {
      plans.push(planner.plansOf(list));
    } catch (error) {
      if (!onBadList || !(error instanceof WordlinkError)) throw error;
      onBadList(error, list);
    }
  }
  return plans.flat();
}

function* jobsOf(plans: readonly Plan<Puzzle>[], count: number, seed: string): Generator<Job> {
  for (const [index, plan] of plans.entries()) {
    for (let copy = 0; copy < count; copy++) {
      yield { plan, seed: seedFor(seed, index, copy, plans.length) };
    }
  }
}

/** The jobs of each document, each with the largest grid that suits its page. */
async function* fitted(jobs: Iterable<Job>, pages?: Pages): AsyncGenerator<Iterable<Job>> {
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

function largestGrids(jobs: readonly Job[], forecast: Forecast): Size[] {
  const sizesOf = (jobs: readonly Job[]): Size[] =>
    forecast.largestGrids(jobs.map(({ plan, seed }) => {
      const mockup = plan.mockup(seed, forecast.page);
      return { ...mockup, title: plan.printedTitle ?? mockup.title };
    }));
  // One look spares drawing the words of a whole book that cannot be printed.
  if (jobs.length > 1) sizesOf(jobs.slice(0, 1));
  return sizesOf(jobs);
}

async function* made(
  documents: AsyncIterable<Iterable<Job>>,
  options: MakingOptions,
): AsyncGenerator<PuzzleOutcome> {
  for await (const jobs of documents) for (const job of jobs) yield outcomeOf(job, options);
}

function outcomeOf(job: Job, { onNotice, onProgress }: MakingOptions): PuzzleOutcome {
  const { name, make, recipe, printedTitle } = job.plan;
  try {
    const puzzle = make(job.seed, job.largest, onProgress);
    for (const { code, wording, options } of recipe.reviewPuzzle?.(puzzle) ?? []) {
      onNotice?.(newNotice(code, worded`${name}: ${wording}`, ...options));
    }
    return { name, puzzle, printed: printedTitle ? retitled(puzzle, printedTitle) : puzzle };
  } catch (error) {
    if (!(error instanceof NoFitError)) throw error;
    return { name, error };
  }
}
