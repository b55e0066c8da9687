import { type Activity, isPlayable, type KindName, renderSvg, type Size } from "wordlink";
import type { Problem } from "../work/problem.ts";
import { progressReporter, serve } from "../work/serve.ts";
import { command, fileOf, packed } from "./exports.ts";
import { loadFont, make, pagesOf, type Side } from "./making.ts";
import { type Order, read, type Reading, tableText } from "./reading.ts";

/** Which page to show. Without `page`, it is that of the first puzzle. */
export interface Place {
  side: Side;
  page?: number;
}

/** One page, and what is known of the whole. */
export interface View {
  side: Side;
  svg: string;
  page: number;
  pageCount: number;
  /** Absent if there are no pages to print, and each puzzle is a picture. */
  paper?: Size;
  /** The puzzle that is on this page, or the nearest. */
  puzzle: { place: number; title: string; kind: Activity["kind"] };
  puzzleCount: number;
  /** How many of them can be played on a page. */
  playableCount: number;
  /** In a whole packet, the kinds that the list gave. */
  allowed?: KindName[];
  /** The clues that were found for words of the table. */
  found: Map<string, string>;
  notices: Problem[];
  failures: Problem[];
}

const withoutRepeats = (
  all: Problem[],
): Problem[] => [...new Map(all.map((one) => [JSON.stringify(one.wording), one])).values()];

const jobs = {
  async read(order: Order): Promise<Reading> {
    const { lists: _lists, stored: _stored, ...reading } = await read(order);
    return reading;
  },

  async view(order: Order, { side, page: asked }: Place): Promise<View> {
    const made = await make(order);
    const { pages, notices } = await pagesOf(order, side);
    const { pageCount, starts, paper } = pages ??
      { pageCount: made.puzzles.length, starts: [...made.puzzles.keys()] };
    const page = Math.min(asked ?? starts[0] ?? 0, pageCount - 1);
    const place = Math.max(0, starts.findLastIndex((start) => start <= page));
    const printed = made.puzzles[place];
    return {
      svg: await pages?.svgOf(page) ??
        renderSvg(printed, { ...made.print, solution: side === "key" }),
      ...{ side, page, pageCount, paper },
      puzzle: { place, title: printed.title, kind: printed.kind },
      puzzleCount: made.puzzles.length,
      playableCount: made.puzzles.filter(isPlayable).length,
      allowed: made.allowed,
      found: made.found,
      notices: withoutRepeats(notices),
      failures: withoutRepeats(made.failures),
    };
  },

  async everyPage(order: Order, side: Side): Promise<string[]> {
    const made = await make(order);
    const { pages } = await pagesOf(order, side);
    if (!pages) {
      return made.puzzles.map((printed) =>
        renderSvg(printed, { ...made.print, solution: side === "key" })
      );
    }
    const report = progressReporter();
    return Array.fromAsync({ length: pages.pageCount }, (_, page) => {
      report(page / pages.pageCount, "drawing pages");
      return pages.svgOf(page);
    });
  },

  listText: tableText,
  fileOf,
  packed,
  command,
};

export type MakeJobs = typeof jobs;

serve(jobs);
// Nearly every page needs these, so they are fetched while the person is still pasting.
for (const name of ["Atkinson.ttf", "Atkinson-Bold.ttf"] as const) loadFont(name).catch(() => {});
