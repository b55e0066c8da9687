// What a cover knows of its book.
import { groupsOf } from "../../../base/collections.ts";
import { oneLine } from "../../../text/display.ts";
import type { Size } from "../../letter_puzzle.ts";
import type { PuzzleLevel } from "../../level.ts";
import type { Measure } from "../marks.ts";
import type { BookOptions } from "../options.ts";
import { gutterFor, paperSize } from "../paper.ts";
import { documentTitle, numbered, type Sheet } from "../sheet.ts";
import { type TypeArea, typeAreaOn } from "../typeset/type_area.ts";

export interface Book {
  title: string;
  subtitle: string;
  author: string;
  trim: Size;
  /** What its ornaments and type are measured in: a hundredth of a usual trim's width. */
  unit: number;
  puzzleCount: number;
  /** The name of each kind of puzzle in it. */
  kinds: string[];
  levels: PuzzleLevel[];
  /** The different titles of its puzzles, if they say more than its kinds do. */
  themes: string[];
  /** The puzzles to show: the first of each kind, and then the first few of the rest. */
  samples: Sheet[];
  /** That of its pages. */
  area: TypeArea;
}

const SPARE_SAMPLES = 6;

export function bookOf(
  given: readonly Sheet[],
  options: BookOptions,
  measure: Measure,
  pageCount: number,
): Book {
  const sheets = numbered(given, options);
  const firsts = groupsOf(sheets, ({ seriesTitle }) => seriesTitle).map(([first]) => first);
  const titles = [...new Set(given.map(({ title }) => title))];
  const trim = paperSize(options.page);
  return {
    title: documentTitle(given, options),
    subtitle: oneLine(options.subtitle ?? ""),
    author: oneLine(options.author ?? ""),
    trim,
    unit: Math.min(trim.width, trim.height * 0.72) / 100,
    puzzleCount: sheets.length,
    kinds: firsts.map(({ seriesTitle }) => seriesTitle),
    levels: [...new Set(sheets.flatMap(({ level }) => level ?? []))],
    themes: titles.length > firsts.length + 1 ? titles : [],
    samples: [...new Set([...firsts, ...sheets.slice(0, SPARE_SAMPLES)])],
    area: typeAreaOn(options, measure, gutterFor(pageCount)),
  };
}
