/**
 * Print-ready PDF worksheets and books. It stands apart because it loads PDFKit and reads fonts.
 *
 * @module
 */
import "dejavu-fonts-ttf/package.json" with { type: "json" };
import { readFileSync } from "node:fs";
import PDFDocument from "pdfkit";
import { concatBytes } from "../../base/bytes.ts";
import { refusal } from "../../base/errors.ts";
import type { Notice } from "../../base/notices.ts";
import { choiceOf, mention, worded } from "../../base/wording.ts";
import { quote } from "../../text/display.ts";
import type { WordSearch } from "../wordsearch/word_search.ts";
import { Book } from "./book.ts";
import type { Mark, Measure } from "./drawing.ts";
import type { DocumentOptions } from "./labels.ts";

/** How to make a PDF. */
export interface PdfOptions extends DocumentOptions {
  /** A TrueType or OpenType font to use in place of DejaVu Sans. */
  font?: Uint8Array;
  /** Told when a grid is too big for large print. */
  onNotice?: (message: string, notice: Notice) => void;
}

function dejaVu(name: string): Uint8Array {
  return readFileSync(
    new URL(`ttf/${name}.ttf`, import.meta.resolve("dejavu-fonts-ttf/package.json")),
  );
}

/**
 * A worksheet for one puzzle, or a book for several. The same puzzles give the same bytes.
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
 * @throws {WordlinkError} If the font lacks a letter, or a grid is too large for the page.
 */
export async function renderPdf(
  puzzles: WordSearch | readonly WordSearch[],
  options: PdfOptions = {},
): Promise<Uint8Array> {
  const info = { Creator: "wordlink", CreationDate: new Date(0) };
  const document = new PDFDocument({ autoFirstPage: false, font: null, info });
  document.registerFont("regular", options.font ?? dejaVu("DejaVuSans"));
  document.registerFont("bold", options.font ?? dejaVu("DejaVuSans-Bold"));
  const useFont = (isBold?: boolean) => document.font(isBold && !options.font ? "bold" : "regular");
  try {
    useFont().widthOfString("A");
  } catch {
    throw refusal(
      "bad-option",
      worded`The font cannot be read. Give ${mention("font")} one .ttf or .otf font.`,
      "font",
    );
  }
  const measure: Measure = (text, size, isBold) =>
    useFont(isBold).fontSize(size).widthOfString(text);

  // PDFKit would draw an empty box for a missing letter, and say nothing.
  function checkGlyphs(text: string): void {
    const { font } = document._font;
    const missing = [...text].find((letter) => !font.hasGlyphForCodePoint(letter.codePointAt(0)));
    if (missing === undefined) return;
    throw refusal(
      "missing-letter",
      worded`The font lacks ${quote(missing)}. Name one that has it with ${choiceOf("font")}.`,
      "font",
    );
  }

  function draw(mark: Mark): void {
    if (mark.kind === "path") {
      if (mark.isLeader) document.dash(1, { space: 3 });
      document.lineWidth(mark.lineWidth).path(mark.path).stroke(
        mark.isAnswer ? "#666666" : "black",
      );
      if (mark.isLeader) document.undash();
      return;
    }
    const width = measure(mark.text, mark.size, mark.isBold);
    checkGlyphs(mark.text);
    const x = mark.x - (mark.align === "middle" ? width / 2 : mark.align === "end" ? width : 0);
    document.fillColor(mark.isFaint ? "#767676" : "black")
      .text(mark.text, x, mark.y, { lineBreak: false, baseline: "alphabetic" });
  }

  const book = new Book([puzzles].flat(), options, measure);
  for (const notice of book.notices) options.onNotice?.(notice.message, notice);
  document.info.Title = book.title;
  const parts: Uint8Array[] = [];
  document.on("data", (part: Uint8Array) => parts.push(part));
  const ended = new Promise((resolve) => document.on("end", resolve));
  book.pages.forEach(({ bookmark }, index) => {
    document.addPage({ size: [book.width, book.height], margin: 0 });
    if (bookmark) document.outline.addItem(bookmark);
    const { marks, shift } = book.render(index);
    document.translate(shift, 0);
    marks.forEach(draw);
  });
  document.end();
  await ended;
  return concatBytes(parts);
}
