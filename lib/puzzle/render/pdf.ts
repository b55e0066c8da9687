/**
 * Print-ready PDF worksheets and books. It stands apart because it loads PDFKit and fonts.
 *
 * @module
 */
import { refusal } from "../../base/errors.ts";
import type { Notice } from "../../base/notices.ts";
import type { ProgressOptions } from "../../base/progress.ts";
import { type Activity, sheetsOf } from "../kinds.ts";
import type { Size } from "../letter_puzzle.ts";
import type { Pages } from "../make/puzzles.ts";
import { layOut, layOutKey } from "./typeset/document.ts";
import type { CoverOptions } from "./cover/options.ts";
import type { BookOptions } from "./options.ts";
import type { PrintedDocument } from "./marks.ts";
import { type FontOptions, fontSupply, type WithFonts } from "./pdf/fonts.ts";
import { Press } from "./pdf/press.ts";

export type { CoverOptions } from "./cover/options.ts";
export type { Paper } from "./kdp.ts";
export { FONT_FILES, type FontName, type FontOptions } from "./pdf/fonts.ts";

/** How to make a PDF. */
export interface PdfOptions extends BookOptions, FontOptions, ProgressOptions {
  /** Told what could not be done as asked, such as a list that has no room beside its grid. */
  onNotice?: (message: string, notice: Notice) => void;
  /** Told how many pages the PDF has, before they are drawn. */
  onPageCount?: (count: number) => void;
}

/** Lays out a document, and hands it on with the press that measured it. */
function typeset<T>(
  puzzles: Activity | readonly Activity[],
  options: PdfOptions,
  lay: typeof layOut,
  finish: (document: PrintedDocument, press: Press, withFonts: WithFonts) => T | Promise<T>,
): Promise<T> {
  const sheets = sheetsOf(puzzles, options);
  const withFonts = fontSupply(options);
  let told = 0;
  return withFonts((read) => {
    const press = new Press(options, read);
    const document = lay(sheets, options, press.measure);
    // If it started over for a font, these may have been told already.
    for (const notice of document.notices.slice(told)) options.onNotice?.(notice.message, notice);
    told = document.notices.length;
    options.onPageCount?.(document.pages.length);
    return finish(document, press, withFonts);
  });
}

async function print(
  puzzles: Activity | readonly Activity[],
  options: PdfOptions,
  lay: typeof layOut,
): Promise<Uint8Array> {
  return await typeset(
    puzzles,
    options,
    lay,
    (document, press) => press.print(document, options.onProgress),
  );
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
  puzzles: Activity | readonly Activity[],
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
  puzzles: Activity | readonly Activity[],
  options: PdfOptions = {},
): Promise<Uint8Array> {
  return print(puzzles, options, layOutKey);
}

/** The pages that a PDF would have, to show or to print from a browser. */
export interface PdfPreview {
  /** The title of the whole. */
  readonly title: string;
  /** In points. */
  readonly paper: Size;
  /** How many pages there are. */
  readonly pageCount: number;
  /** The page on which each puzzle starts, from 0. A key has none. */
  readonly starts: readonly number[];
  /** One page, from 0. It names its fonts, which are `FONT_FILES`, and does not hold them. */
  svgOf(page: number): Promise<string>;
}

/**
 * Lays out what `renderPdf` would, or with `isKey` what `renderKey` would, and draws only the pages
 * that are asked for.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { makeWordSearch } from "wordlink";
 * import { previewPdf } from "wordlink/pdf";
 *
 * const preview = await previewPdf(makeWordSearch(["cat", "dog"], { title: "Pets" }));
 * assert.equal(preview.pageCount, 2);
 * assert.match(await preview.svgOf(0), />Pets</);
 * ```
 *
 * @throws {WordlinkError} As `renderPdf` does.
 */
export async function previewPdf(
  puzzles: Activity | readonly Activity[],
  options: PdfOptions & { isKey?: boolean } = {},
): Promise<PdfPreview> {
  return await preview(puzzles, options, options.isKey ? layOutKey : layOut);
}

async function preview(
  puzzles: Activity | readonly Activity[],
  options: PdfOptions,
  lay: typeof layOut,
): Promise<PdfPreview> {
  const { pageSvg } = await import("./svg.ts");
  return typeset(puzzles, options, lay, (document, _, withFonts) => {
    const { title, paper, pages, starts } = document;
    const svgOf = (page: number): Promise<string> =>
      withFonts(() => {
        if (page in pages) return pageSvg(document, page);
        throw refusal("bad-option", `The pages are 0 to ${pages.length - 1}, not ${page}.`);
      });
    return { title, paper, pageCount: pages.length, starts, svgOf };
  });
}

/** Only a cover needs the packages for colours and pictures. */
async function coverLayout(options: CoverOptions): Promise<typeof layOut> {
  return (await import("./cover/cover.ts")).coverLayout(options);
}

/**
 * The paperback cover of the book that `renderPdf` makes of the same puzzles and options: back,
 * spine and front on one page, to Amazon KDP's rules. The same input gives the same bytes.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { WordSearchMaker } from "wordlink";
 * import { renderCover } from "wordlink/pdf";
 *
 * const maker = new WordSearchMaker(["cat", "dog", "hamster"]);
 * const puzzles = Array.from({ length: 30 }, (_, i) => maker.make(`${i}`));
 * const cover = await renderCover(puzzles, { page: "6x9", title: "Pets", coverColor: "teal" });
 * assert.equal(new TextDecoder().decode(cover.subarray(0, 5)), "%PDF-");
 * ```
 *
 * @throws {WordlinkError} As `renderPdf` does, and if the puzzles make no book, the colour is
 * unknown, the blurb is too long, or the picture is damaged or far too coarse.
 */
export async function renderCover(
  puzzles: Activity | readonly Activity[],
  options: PdfOptions & CoverOptions = {},
): Promise<Uint8Array> {
  return (await prepareCover(options))(puzzles);
}

/**
 * `renderCover` in two steps, so that a bad colour or picture is refused before any puzzle is made.
 *
 * @throws {WordlinkError} As `renderCover` does, at one step or the other.
 */
export async function prepareCover(
  options: PdfOptions & CoverOptions = {},
): Promise<(puzzles: Activity | readonly Activity[]) => Promise<Uint8Array>> {
  const lay = await coverLayout(options);
  return (puzzles) => print(puzzles, options, lay);
}

/**
 * What `renderCover` would make, as a preview of one page. A picture in it is a `data:` URL.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { makeWordSearch } from "wordlink";
 * import { previewCover } from "wordlink/pdf";
 *
 * const puzzles = [makeWordSearch(["cat", "dog"]), makeWordSearch(["hen", "cow"])];
 * const preview = await previewCover(puzzles, { page: "6x9", title: "Pets" });
 * assert.equal(preview.paper.height, 9.25 * 72);
 * assert.match(await preview.svgOf(0), />Pets</);
 * ```
 *
 * @throws {WordlinkError} As `renderCover` does.
 */
export async function previewCover(
  puzzles: Activity | readonly Activity[],
  options: PdfOptions & CoverOptions = {},
): Promise<PdfPreview> {
  return preview(puzzles, options, await coverLayout(options));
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
