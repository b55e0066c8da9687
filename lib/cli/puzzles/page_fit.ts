import { once } from "../../base/caching.ts";
import { titleOfFileName } from "../../puzzle/file_title.ts";
import type { Size } from "../../puzzle/letter_puzzle.ts";
import type { Plan, PuzzleKind } from "../../puzzle/make/planner.ts";
import type { Mockup } from "../../puzzle/render/sheet.ts";
import type { Puzzle } from "../../puzzle/kinds.ts";
import { readingFonts } from "./formats.ts";
import type { PuzzleOutput } from "./output.ts";

/** One puzzle to make. */
export interface Job {
  plan: Plan<Puzzle>;
  seed: string;
}

const fitting = once(() => import("../../puzzle/render/typeset/fitting.ts"));

/** Refuses a size that the page has no room for, before any list is read. */
export async function checkPage(
  { size, isRuled }: PuzzleKind<Puzzle>,
  { format, key, options }: PuzzleOutput,
): Promise<void> {
  if (size && (format === "pdf" || key !== undefined)) {
    (await fitting()).checkSizeFits({ ...size, isRuled }, options);
  }
}

/** For PDF: the largest grid that each job should make, to share a page with its list. */
export async function largestGridsOf(
  jobs: () => Iterable<Job>,
  { format, folder, options }: PuzzleOutput,
): Promise<((job: Job, index: number) => Size) | undefined> {
  if (format !== "pdf") return undefined;
  return await readingFonts(async () => {
    const { Press } = await import("../../puzzle/render/pdf/press.ts");
    const { Forecast } = await import("../../puzzle/render/typeset/forecast.ts");
    const together = folder === undefined ? [...jobs()] : undefined;
    const forecast = new Forecast(
      together?.length ?? 1,
      options,
      new Press(options).measure,
    );
    const mockupOf = ({ plan, seed }: Job): Mockup => {
      const mockup = plan.mockup(seed, forecast.page);
      return plan.isTitledByFile
        ? { ...mockup, title: titleOfFileName(mockup.title, options.lang) }
        : mockup;
    };
    if (!together) return (job) => forecast.largestGrids([mockupOf(job)])[0];
    // One look spares drawing the words of a whole book that cannot be printed.
    if (together.length > 1) forecast.largestGrids([mockupOf(together[0])]);
    const sizes = forecast.largestGrids(together.map(mockupOf));
    return (_, index) => sizes[index];
  });
}
