import PDFDocument from "pdfkit";
import { concatBytes } from "../../../base/bytes.ts";
import type { OnProgress } from "../../../base/progress.ts";
import { oneLine } from "../../../text/display.ts";
import type { Measure, PrintedDocument } from "../marks.ts";
import type { BookOptions } from "../options.ts";
import { Fonts } from "./fonts.ts";
import { PageWriter } from "./page_writer.ts";
import { Shaper } from "./shaper.ts";

/** One PDF in the making: it measures text for a layout, and then prints that layout. */
export class Press {
  readonly measure: Measure;
  readonly #document: PDFDocument;
  readonly #shaper: Shaper;

  constructor({ font, author, lang }: BookOptions & { font?: Uint8Array }) {
    const info = {
      Creator: "wordlink",
      CreationDate: new Date(0),
      ...(author && { Author: oneLine(author) }),
    };
    this.#document = new PDFDocument({ autoFirstPage: false, font: null, info, lang });
    this.#shaper = new Shaper(this.#document, new Fonts(font));
    this.measure = this.#shaper.measure;
  }

  async print(
    { title, paper, pages, isBoundOnRight }: PrintedDocument,
    onProgress?: OnProgress,
  ): Promise<Uint8Array> {
    const document = this.#document;
    const writer = new PageWriter(document, this.#shaper);
    const parts: Uint8Array[] = [];
    document.info.Title = title;
    if (isBoundOnRight) document._root.data.ViewerPreferences = document.ref({ Direction: "R2L" });
    document.on("data", (part: Uint8Array) => parts.push(part));
    const ended = new Promise((resolve) => document.on("end", resolve));
    for (const [page, { draw, shift }] of pages.entries()) {
      onProgress?.(page / pages.length, "drawing the pages");
      document.addPage({ size: [paper.width, paper.height], margin: 0 }).translate(shift, 0);
      for (const mark of draw()) writer.draw(mark);
    }
    document.end();
    await ended;
    return concatBytes(parts);
  }
}
