/**
 * Print-ready PDF worksheets and books. It stands apart because it loads PDFKit and reads fonts.
 *
 * @module
 */
import type { Notice } from "../../base/notices.ts";
import type { ProgressOptions } from "../../base/progress.ts";
import { type Puzzle, sheetOf } from "../kinds.ts";
import { layOut, layOutKey } from "./typeset/document.ts";
import type { BookOptions } from "./options.ts";
import { Press } from "./pdf/press.ts";

/** How to make a PDF. */
export interface PdfOptions extends BookOptions, ProgressOptions {
  /** A TrueType or OpenType font or collection. What it lacks is set in DejaVu Sans. */
  font?: Uint8Array;
  /** Told what could not be done as asked, such as a list that has no room beside its grid. */
  onNotice?: (message: string, notice: Notice) => void;
}

async function print(
  puzzles: Puzzle | readonly Puzzle[],
  options: PdfOptions,
  lay: typeof layOut,
): Promise<Uint8Array> {
  const press = new Press(options);
  const document = lay(
    [puzzles].flat().map((puzzle) => sheetOf(puzzle, options)),
    options,
    press.measure,
  );
  for (const notice of document.notices) options.onNotice?.(notice.message, notice);
  return await press.print(document, options.onProgress);
}

/**
 * One puzzle and its answer, a book for several, or with `worksheet` just the sheets. The same
 * puzzles give the same bytes.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { makeWordSearch } from "wordlink";
 * import { renderPdf } from "wordlink/pdf";
 *
 * const pdf = await renderPdf([makeWordSearch(["cat", "dog"])], { page: "a4" });
 * assert.equal(new TextDecoder().decode(pdf.subarray(0, 5)), "%PDF-");
 * ```
 *
 * @throws {WordlinkError} If no font has a letter, or a grid is too large for the page.
 */
export function renderPdf(
  puzzles: Puzzle | readonly Puzzle[],
  options: PdfOptions = {},
): Promise<Uint8Array> {
  return print(puzzles, options, layOut);
}

/**
 * The answers alone, with the numbers that `renderPdf` gives the same puzzles and options.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { WordSearchMaker } from "wordlink";
 * import { renderKey } from "wordlink/pdf";
 *
 * const maker = new WordSearchMaker(["cat", "dog"]);
 * const key = await renderKey([maker.make("1"), maker.make("2")], { worksheet: true });
 * assert.equal(new TextDecoder().decode(key.subarray(0, 5)), "%PDF-");
 * ```
 *
 * @throws {WordlinkError} As `renderPdf` does.
 */
export function renderKey(
  puzzles: Puzzle | readonly Puzzle[],
  options: PdfOptions = {},
): Promise<Uint8Array> {
  return print(puzzles, options, layOutKey);
}
