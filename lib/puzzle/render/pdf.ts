/**
 * Print-ready PDF worksheets and books. It stands apart because it loads PDFKit and fonts.
 *
 * @module
 */
import type { Notice } from "../../base/notices.ts";
import type { ProgressOptions } from "../../base/progress.ts";
import { type Puzzle, sheetOf } from "../kinds.ts";
import type { Pages } from "../make/puzzles.ts";
import { layOut, layOutKey } from "./typeset/document.ts";
import type { BookOptions } from "./options.ts";
import { type FontOptions, fontSupply } from "./pdf/fonts.ts";
import { Press } from "./pdf/press.ts";

export { FONT_FILES, type FontName, type FontOptions } from "./pdf/fonts.ts";

/** How to make a PDF. */
export interface PdfOptions extends BookOptions, FontOptions, ProgressOptions {
  /** Told what could not be done as asked, such as a list that has no room beside its grid. */
  onNotice?: (message: string, notice: Notice) => void;
}

async function print(
  puzzles: Puzzle | readonly Puzzle[],
  options: PdfOptions,
  lay: typeof layOut,
): Promise<Uint8Array> {
  const sheets = [puzzles].flat().map((puzzle) => sheetOf(puzzle, options));
  let told = 0;
  return await fontSupply(options)((read) => {
    const press = new Press(options, read);
    const document = lay(sheets, options, press.measure);
    // If it started over for a font, these may have been told already.
    for (const notice of document.notices.slice(told)) options.onNotice?.(notice.message, notice);
    told = document.notices.length;
    return press.print(document, options.onProgress);
  });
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
 * @throws {WordlinkError} If a font cannot be loaded or none has a letter, or a grid is too large.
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

/**
 * The pages of a PDF with these options, so that `makePuzzles` can size each grid to suit them.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { makePuzzles, readWordList } from "wordlink";
 * import { pdfPages, renderPdf } from "wordlink/pdf";
 * import { themeText } from "wordlink/themes";
 *
 * const options = { page: "6x9", title: "On the Farm" } as const;
 * const outcomes = await makePuzzles([await readWordList(await themeText("farm"))], {
 *   kinds: ["wordsearch", "crossword"],
 *   pick: 12,
 *   pages: pdfPages(options),
 * });
 * const puzzles = (await Array.fromAsync(outcomes)).flatMap(({ printed }) => printed ?? []);
 * assert.ok((await renderPdf(puzzles, options)).length > 0);
 * ```
 */
export function pdfPages(options: PdfOptions = {}): Pages {
  const withFonts = fontSupply(options);
  let press: Press | undefined;
  return {
    options,
    measuring: (work) => withFonts((read) => work((press ??= new Press(options, read)).measure)),
  };
}
