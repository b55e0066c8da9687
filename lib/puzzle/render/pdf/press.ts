/**
 * PDFKit writes the file and embeds font subsets. Text is set here, since PDFKit has no fallback
 * fonts or bidirectional text, and is slow for a book of grids:
 *
 * 1. A line is cut into stretches of one direction, in visual order, and those into words.
 * 2. Each letter takes the first font that has it (`fonts.ts`).
 * 3. fontkit shapes each word once, into `Piece`s: glyphs of one font, with kerning (`shaper.ts`).
 * 4. The layout measures those pieces, and the same pieces are written as `TJ` arrays.
 *
 * A row of a grid is one array, whose kerning centres each letter. With 20 pt cells and 10 pt type,
 * centres are 2000 thousandths of an em apart. If I is 400 wide and T 600, the row IT is
 * `[200 <I> -1500 <T>] TJ`: back by half of I, then on from its end at 200 to T's start at 1700.
 *
 * @module
 */
import PDFDocument from "pdfkit";
import { concatBytes } from "../../../base/bytes.ts";
import type { OnProgress } from "../../../base/progress.ts";
import { oneLine } from "../../../text/display.ts";
import type {
  Color,
  GroupMark,
  Ink,
  LettersMark,
  Mark,
  Measure,
  PathMark,
  PictureMark,
  PrintedDocument,
  TextMark,
} from "../marks.ts";
import { GREYS, isColor, round, THINNEST_LINE } from "../marks.ts";
import type { BookOptions } from "../options.ts";
import { type FontOptions, Fonts, type ReadFont } from "./fonts.ts";
import { type Piece, Shaper, widthOf } from "./shaper.ts";

/** The operator that sets the ink for fills. In capitals, it sets the ink for lines. */
function inkOperator(ink: Ink | Color = "black"): string {
  if (!isColor(ink)) return `${GREYS[ink]} g`;
  const shares = ink.match(/\w\w/g)!.map((digits) => (parseInt(digits, 16) / 255).toFixed(4));
  return `${shares.join(" ")} rg`;
}

/** One PDF in the making: it measures text for a layout, and then prints that layout. */
export class Press {
  readonly measure: Measure;
  readonly #document: PDFDocument;
  readonly #fonts: Fonts;
  readonly #shaper: Shaper;

  constructor({ font, author, lang }: BookOptions & FontOptions, read: ReadFont) {
    const info = {
      Creator: "wordlink",
      CreationDate: new Date(0),
      ...(author && { Author: oneLine(author) }),
    };
    this.#document = new PDFDocument({ autoFirstPage: false, font: null, info, lang });
    this.#fonts = new Fonts(font, read);
    this.#shaper = new Shaper(this.#document, this.#fonts);
    this.measure = this.#shaper.measure;
  }

  async print(
    { title, paper, pages, isBoundOnRight }: PrintedDocument,
    onProgress?: OnProgress,
  ): Promise<Uint8Array> {
    const document = this.#document;
    const parts: Uint8Array[] = [];
    document.info.Title = title;
    if (isBoundOnRight) document._root.data.ViewerPreferences = document.ref({ Direction: "R2L" });
    document.on("data", (part: Uint8Array) => parts.push(part));
    const ended = new Promise((resolve) => document.on("end", resolve));
    for (const [page, { draw, shift }] of pages.entries()) {
      onProgress?.(page / pages.length, "drawing the pages");
      document.addPage({ size: [paper.width, paper.height], margin: 0 }).translate(shift, 0);
      for (const mark of draw()) this.#draw(mark);
    }
    this.#fonts.embedding(() => document.end());
    await ended;
    return concatBytes(parts);
  }

  #draw(mark: Mark): void {
    if (mark.kind === "path") return this.#drawPath(mark);
    if (mark.kind === "group") return this.#drawGroup(mark);
    if (mark.kind === "picture") return this.#drawPicture(mark);
    const ink = inkOperator(mark.ink);
    const text = `${ink} BT\n${mark.kind === "text" ? this.#line(mark) : this.#letters(mark)}ET`;
    const outline = mark.kind === "text" && mark.outline;
    this.#document.addContent(
      outline ? `q ${ink.toUpperCase()} ${round(outline)} w 1 j 2 Tr ${text} Q` : text,
    );
  }

  #drawGroup({ marks, x, y, turn = 0, scale = 1 }: GroupMark): void {
    this.#document.save().translate(x, y).rotate(turn).scale(scale);
    for (const mark of marks) this.#draw(mark);
    this.#document.restore();
  }

  #drawPicture({ bytes, box: { x, y, width, height } }: PictureMark): void {
    this.#document.save().rect(x, y, width, height).clip()
      .image(bytes, x, y, { cover: [width, height], align: "center", valign: "center" }).restore();
  }

  #drawPath({ path, stroke, fill, lineWidth = THINNEST_LINE, isDotted }: PathMark): void {
    const dashes = isDotted ? `1 J [0 ${4 * lineWidth}] 0 d ` : "";
    const inks = `${inkOperator(stroke).toUpperCase()} ${inkOperator(fill)}`;
    this.#document.addContent(`q ${dashes}${inks} ${lineWidth} w`).path(path)
      .addContent(`${fill && stroke ? "B" : fill ? "f" : "S"} Q`);
  }

  #line({ text, x, y, size, isBold = false, align, isRightToLeft = false }: TextMark): string {
    const pieces = this.#shaper.line(text, isBold, isRightToLeft);
    const before = align === "middle" ? 0.5 : align === "right" ? 1 : 0;
    return this.#show(pieces, size, [x - before * widthOf(pieces) * size / 1000, y]);
  }

  /** Each row is one string, whose kerning puts every letter in the middle of its cell. */
  #letters({ rows, x, y, pitch, size, isBold = false }: LettersMark): string {
    const step = pitch.width / size * 1000;
    return rows.map((letters, row) => {
      const pieces: Piece[] = [];
      let pen = 0;
      letters.forEach((letter, column) => {
        if (letter === "") return;
        const glyphs = this.#shaper.word(letter, isBold);
        const width = widthOf(glyphs);
        const skip = Math.round(column * step - width / 2 - pen);
        glyphs.forEach((piece, i) =>
          pieces.push(i > 0 ? piece : { ...piece, shown: ` ${-skip} ${piece.shown}` })
        );
        pen += skip + width;
      });
      return this.#show(pieces, size, [x, y + row * pitch.height]);
    }).join("");
  }

  #show(pieces: readonly Piece[], size: number, [x, y]: number[]): string {
    if (pieces.length === 0) return "";
    // PDFKit flips the page so that y grows downward. The -1 flips the glyphs back.
    let shown = `1 0 0 -1 ${round(x)} ${round(y)} Tm `;
    pieces.forEach(({ font, rise, shown: glyphs }, i) => {
      if (pieces[i - 1]?.font !== font || pieces[i - 1].rise !== rise) {
        this.#document.page.fonts[font.id] ??= font.ref();
        shown += `${i > 0 ? "] TJ " : ""}/${font.id} ${round(size)} Tf ${
          round(rise * size / 1000)
        } Ts [`;
      }
      shown += glyphs;
    });
    return `${shown}] TJ\n`;
  }
}
