import type { Notice } from "../../../base/notices.ts";
import type { Size } from "../../letter_puzzle.ts";
import type { BookOptions } from "../options.ts";
import type { Mockup, Sheet } from "../sheet.ts";
import { Designer } from "./design.ts";
import { checkGridFits } from "./fitting.ts";
import { type Drawing, PuzzlePages } from "./puzzle_page.ts";
import type { TypeArea } from "./type_area.ts";

/** A whole document, laid out. Each page is drawn when it is asked for. */
export interface PrintedDocument {
  title: string;
  paper: Size;
  isBoundOnRight: boolean;
  /** Each with how far right its binding pushes it. */
  pages: { draw: Drawing; shift: number }[];
  /** What could not be done as asked. */
  notices: Notice[];
}

/** In a book, each title has its puzzle's number. */
export function numbered<T extends Mockup>(
  mockups: readonly T[],
  options: BookOptions,
): readonly T[] {
  if (mockups.length === 1 || options.worksheet) return mockups;
  return mockups.map((mockup, i) => ({ ...mockup, title: `${i + 1}. ${mockup.title}` }));
}

export function checkedPages(sheets: readonly Sheet[], area: TypeArea): PuzzlePages {
  const designer = new Designer(sheets, area);
  for (const sheet of sheets) checkGridFits(sheet, designer);
  return new PuzzlePages(designer, area);
}
