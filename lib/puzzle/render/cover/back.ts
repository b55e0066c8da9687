// The back, from the top: a heading, the blurb, sample pages, and room for the barcode.
import { refusal } from "../../../base/errors.ts";
import { MAX_BLURB_LETTERS } from "../../../base/limits.ts";
import { mention, worded } from "../../../base/wording.ts";
import { counted, withCommas } from "../../../text/display.ts";
import { BARCODE } from "../kdp.ts";
import { type Box, CAPITAL_HEIGHT, inset, type Mark } from "../marks.ts";
import { paragraphsOf } from "../typeset/front_matter.ts";
import { Typesetter, wrap } from "../typeset/typesetter.ts";
import { startsAtRight } from "../writing.ts";
import type { Book } from "./book.ts";
import { laid, pageCards, sizeIn } from "./cards.ts";
import { coverLabels } from "./cover_labels.ts";
import { lettering } from "./lettering.ts";
import type { Palette } from "./palette.ts";
import { block, tick } from "./shapes.ts";

interface Paragraph {
  text: string;
  isTicked: boolean;
  /** In ems. */
  spaceBefore: number;
}

/** A line of a paragraph, with its baseline from the top of the text. */
interface Line {
  text: string;
  paragraph: Paragraph;
  y: number;
}

const SMALLEST_BLURB = 9;
const THEMES_NAMED = 3;
const LONGEST_THEME = 20;
/** In ems. */
const LEADING = 1.36;
const TICK_INDENT = 1.6;
const BULLET = /^[-*•✓✔] +/;

/** What is true of the book, for a back with no blurb. */
function factsOf({ puzzleCount, kinds, levels, themes, samples, area }: Book): Paragraph[] {
  const { lang, largePrint, answers } = area.options;
  const labels = coverLabels(lang);
  const count = area.labels.countText(puzzleCount);
  const countOfKind = kinds.length === 1 ? samples[0].countText(puzzleCount) : count;
  const named = themes.filter(({ length }) => length <= LONGEST_THEME).slice(0, THEMES_NAMED);
  const more = named.length < themes.length ? "…" : "";
  return [
    ...countOfKind === count ? [count, kinds.join(", ")] : [countOfKind],
    ...levels.length > 0 ? [levels.map((level) => area.labels.levels[level]).join(", ")] : [],
    ...named.length > 1 ? [`${labels.themes} ${named.join(", ")}${more}`] : [],
    ...largePrint ? [area.labels.largePrint] : [],
    ...answers === false ? [] : [labels.answersAtBack],
  ].map((text, i) => ({ text, isTicked: true, spaceBefore: i > 0 ? 0.35 : 0 }));
}

function blurbParagraphs(blurb: string): Paragraph[] {
  if (blurb.length > MAX_BLURB_LETTERS) {
    throw tooLong(`the limit is ${counted(MAX_BLURB_LETTERS, "character")}`);
  }
  const texts = paragraphsOf(blurb.replace(/\r\n?/g, "\n"));
  return texts.flatMap((text, i) =>
    text === "" ? [] : {
      text: text.replace(BULLET, ""),
      isTicked: BULLET.test(text),
      spaceBefore: i === 0 ? 0 : texts[i - 1] === "" ? 0.7 : 0.15,
    }
  );
}

const indentOf = ({ isTicked }: Paragraph, size: number): number =>
  isTicked ? TICK_INDENT * size : 0;

/** Lays out a back. Its origin is its top left corner, once it is trimmed. */
export class Back {
  readonly marks: Mark[] = [];
  readonly #book: Book;
  readonly #palette: Palette;
  /** Within the margins. */
  readonly #box: Box;
  readonly #barcode: Box;

  constructor(book: Book, palette: Palette, blurb = "") {
    const { trim, unit, area } = book;
    const { clearance, ...size } = BARCODE;
    this.#book = book;
    this.#palette = palette;
    const box = this.#box = inset({ x: 0, y: 0, ...trim }, 8.5 * unit);
    const x = area.isRightToLeft ? clearance : trim.width - clearance - size.width;
    this.#barcode = { x, y: trim.height - clearance - size.height, ...size };

    const paragraphs = blurbParagraphs(blurb);
    const hasBlurb = paragraphs.length > 0;
    const room = { width: box.width, height: 16 * unit, size: 9 * unit, isHeavy: true };
    const text = hasBlurb ? book.title : coverLabels(area.options.lang).invitation;
    const heading = lettering(text, room, area);
    this.marks.push(
      block(inset(this.#barcode, -2), "#ffffff", 2),
      ...heading.draw(trim.width / 2, box.y, palette.accent),
    );
    const top = box.y + heading.height + 4 * unit;
    if (hasBlurb) this.#fill(paragraphs, top, Math.max(area.sizes.text, 3.4 * unit));
    else this.#fill(factsOf(book), top, 4.6 * unit, true);
  }

  #linesOf(paragraphs: readonly Paragraph[], size: number, isBold: boolean): Line[] {
    const widthOf = this.#book.area.widthIn({ size, isBold });
    let y = size * (1 - LEADING);
    return paragraphs.flatMap((paragraph) => {
      y += paragraph.spaceBefore * size;
      return wrap(paragraph.text, this.#box.width - indentOf(paragraph, size), widthOf)
        .map((text) => ({ text, paragraph, y: y += size * LEADING }));
    });
  }

  /** Sets the text as large as leaves room for pages: above the barcode, or else beside it. */
  #fill(paragraphs: readonly Paragraph[], top: number, largest: number, isBold = false): void {
    const { unit } = this.#book;
    const gap = 5 * unit;
    const floor = this.#barcode.y - gap;
    const comfortable = Math.max(SMALLEST_BLURB + 1, largest * 0.8);
    for (let size = Math.round(largest);; size -= 0.5) {
      const lines = this.#linesOf(paragraphs, size, isBold);
      const bottom = top + lines.at(-1)!.y;
      const above = { ...this.#box, y: bottom + gap, height: floor + gap / 2 - bottom - gap };
      const isAbove = above.height >= 40 * unit;
      if (isAbove || (bottom <= floor && size <= comfortable)) {
        this.#write(lines, top, size, isBold);
        return this.#showPages(isAbove ? above : this.#besideBarcode(above.y));
      }
      if (size <= SMALLEST_BLURB) throw tooLong(whatFits(lines, floor - top));
    }
  }

  #write(lines: readonly Line[], top: number, size: number, isBold: boolean): void {
    const { area, trim } = this.#book;
    const { ink, accent, onAccent } = this.#palette;
    const style = { size, isBold, ink };
    const width = Math.max(
      ...lines.map(({ text, paragraph }) => indentOf(paragraph, size) + area.measure(text, style)),
    );
    const x = (trim.width - width) / 2;
    const isRightToLeft = startsAtRight(lines[0].paragraph.text, area.isRightToLeft);
    const setter = new Typesetter({ ...this.#box, x, width }, isRightToLeft);
    lines.forEach(({ text, paragraph, y }, i) => {
      setter.start(text, [indentOf(paragraph, size), top + y], style, paragraph.text);
      if (!paragraph.isTicked || lines[i - 1]?.paragraph === paragraph) return;
      const side = size * 1.1;
      const corner = {
        x: isRightToLeft ? x + width - side : x,
        y: top + y - (size * CAPITAL_HEIGHT + side) / 2,
      };
      this.marks.push(tick({ ...corner, width: side, height: side }, accent, onAccent));
    });
    this.marks.push(...setter.marks);
  }

  /** The room between the barcode and the outer margin, from a height down. */
  #besideBarcode(y: number): Box {
    const { trim, area } = this.#book;
    const margin = this.#box.x;
    const width = trim.width - BARCODE.clearance - BARCODE.width - margin * 1.5;
    const x = area.isRightToLeft ? trim.width - margin - width : margin;
    return { x, y, width, height: trim.height - BARCODE.clearance - 4 - y };
  }

  /** As many pages, up to three, as can lie side by side and nearly fill the room's height. */
  #showPages(room: Box): void {
    const TILT = 2.5;
    const { trim } = this.#book;
    const natural = sizeIn(room, trim).width;
    const cards = pageCards(this.#book, Math.min(3, Math.round(room.width / natural + 0.1)));
    const pitch = Math.min(room.width / cards.length, natural * 1.05);
    cards.forEach((card, i) => {
      const offset = i - (cards.length - 1) / 2;
      const side = this.#book.area.isRightToLeft ? -offset : offset;
      const place = {
        x: room.x + room.width / 2 + side * pitch,
        y: room.y + room.height / 2,
        width: pitch * 0.92,
        height: room.height * 0.94,
        turn: cards.length > 1 ? Math.sign(side) * TILT : -TILT,
      };
      this.marks.push(laid(card, place, this.#palette));
    });
  }
}

function whatFits(lines: readonly Line[], height: number): string {
  const lengthOf = (some: readonly Line[]): number => some.map(({ text }) => text).join(" ").length;
  const fitting = lengthOf(lines.filter(({ y }) => y <= height));
  return `${withCommas(fitting)} of its ${counted(lengthOf(lines), "character")} would fit`;
}

function tooLong(reason: string): Error {
  const said = worded`The blurb is too long for the back: ${reason}. Shorten ${mention("blurb")}.`;
  return refusal("no-fit", said, "blurb");
}
