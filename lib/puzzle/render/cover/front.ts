// The front, from the top: a banner, the title, the kinds of puzzle, a stage, and the author.
import type { Notice } from "../../../base/notices.ts";
import { capitalsIn } from "../../../text/languages.ts";
import { BLEED } from "../kdp.ts";
import { type Box, inset, type Mark } from "../marks.ts";
import type { Book } from "./book.ts";
import { laid, puzzleCards, sizeIn } from "./cards.ts";
import { type Lettering, lettering } from "./lettering.ts";
import type { Palette } from "./palette.ts";
import { coarsenessNotices, type Picture } from "./picture.ts";
import { block, boxAround, pencil, rosette } from "./shapes.ts";

/** In points. KDP asks that text keep 9 from the trim. */
const LEAST_MARGIN = 20;
const MOST_KINDS_NAMED = 3;
/** In units. */
const SEAL_RADIUS = 14;
const PENCIL_LENGTH = 42;

/** Lays out a front. Its origin is its top left corner, once it is trimmed. */
export class Front {
  readonly marks: Mark[] = [];
  readonly notices: Notice[] = [];
  /** For the picture: between the titles and the band at the foot. */
  readonly stage: Box;
  readonly #book: Book;
  readonly #palette: Palette;
  readonly #middle: number;

  constructor(book: Book, palette: Palette, picture?: Picture) {
    const { width } = book.trim;
    this.#book = book;
    this.#palette = palette;
    this.#middle = width / 2;
    const top = this.#writeTitles(this.#hangBanner());
    this.stage = { x: 0, y: top, width, height: this.#writeFoot() - top };
    if (picture) this.#showPicture(picture);
    else this.#showPuzzles();
  }

  /** Lines across the front. The sizes, and the `indent` from each side, are in units. */
  #set(
    text: string,
    size: number,
    height: number,
    { isHeavy = false, indent = 6.5 } = {},
  ): Lettering {
    const { trim, unit, area } = this.#book;
    const width = trim.width - 2 * Math.max(LEAST_MARGIN, indent * unit);
    return lettering(text, { width, height: height * unit, size: size * unit, isHeavy }, area);
  }

  /** A book in large print says so first. Gives the height at which the title may start. */
  #hangBanner(): number {
    const { unit, area: { options, labels } } = this.#book;
    const { accent, onAccent } = this.#palette;
    if (!options.largePrint) return Math.max(LEAST_MARGIN, 8 * unit);
    const text = capitalsIn(labels.largePrint, options.lang);
    const banner = this.#set(text, 7, 7.5, { isHeavy: true, indent: 15 });
    const bottom = LEAST_MARGIN + banner.height + 2.4 * unit;
    // Its upper half is off the sheet.
    const tab = boxAround(this.#middle, 0, { width: banner.width + 14 * unit, height: 2 * bottom });
    this.marks.push(
      block(tab, accent, 4 * unit),
      ...banner.draw(this.#middle, LEAST_MARGIN, onAccent),
    );
    return bottom + 3 * unit;
  }

  /** The kinds of puzzle, unless the title or subtitle names them. */
  #kindsText(): string {
    const { title, subtitle, kinds, area } = this.#book;
    const text = kinds.length > MOST_KINDS_NAMED ? area.labels.mixedTitle : kinds.join(" • ");
    return `${title} ${subtitle}`.toLowerCase().includes(text.toLowerCase()) ? "" : text;
  }

  /** Gives the height at which they end. */
  #writeTitles(y: number): number {
    const { title, subtitle, unit } = this.#book;
    const { ink, accent, onAccent } = this.#palette;
    const middle = this.#middle;
    const name = this.#set(title, 27, title.length > 40 ? 46 : 39, { isHeavy: true });
    this.marks.push(...name.draw(middle, y, ink, accent));
    y += name.height + name.size * 0.1 + 1.5 * unit;
    if (subtitle) {
      const line = this.#set(subtitle, Math.min(4.8, name.size / unit * 0.65), 12);
      this.marks.push(...line.draw(middle, y, ink));
      y += line.height + 2.4 * unit;
    }
    const kinds = this.#set(this.#kindsText(), 5, 6.1, { indent: 11 });
    if (kinds.height > 0) {
      const size = { width: kinds.width + 8 * unit, height: kinds.height + 2.6 * unit };
      this.marks.push(
        block(boxAround(middle, y + size.height / 2, size), accent, size.height / 2),
        ...kinds.draw(middle, y + 1.3 * unit, onAccent),
      );
      y += size.height + 2 * unit;
    }
    return y + unit;
  }

  /** The author, or what else there is to say. Gives the top of the band that it stands on. */
  #writeFoot(): number {
    const { author, trim, unit, area: { options, labels } } = this.#book;
    const line = this.#set(author || (options.answers === false ? "" : labels.withAnswers), 5.2, 8);
    const top = trim.height - LEAST_MARGIN - line.height;
    this.marks.push(...line.draw(this.#middle, top, this.#palette.ink));
    return top - Math.max(3.5 * unit, LEAST_MARGIN * 0.8);
  }

  /** A seal with the number of puzzles, as far right as `x` if the margin allows. */
  #seal(x: number, y: number): Mark {
    const { puzzleCount, area, trim, unit } = this.#book;
    const { accent, onAccent, dark } = this.#palette;
    const radius = SEAL_RADIUS * unit;
    const set = (text: string, size: number, isHeavy = false): Lettering =>
      lettering(text, { width: radius * 1.4, height: size * 1.25, size, isHeavy }, area);
    const count = set(String(puzzleCount), radius * 0.74, true);
    const noun = set(area.labels.countText(puzzleCount).replace(/^.*\d ?/, ""), radius * 0.32);
    const top = -(count.height + noun.height) / 2;
    const marks = [
      rosette(radius + 1.5, dark),
      rosette(radius, accent),
      ...count.draw(0, top, onAccent),
      ...noun.draw(0, top + count.height - radius * 0.08, onAccent),
    ];
    return { kind: "group", marks, x: Math.min(x, trim.width - radius - LEAST_MARGIN), y };
  }

  /** One card, and another that shows behind it as far as the stage has room to spare. */
  #showPuzzles(): void {
    const { stage, marks } = this;
    const { unit } = this.#book;
    const palette = this.#palette;
    const [first, second] = puzzleCards(this.#book, palette);
    const room = { width: stage.width * 0.69, height: stage.height - 10 * unit };
    const { width, height } = sizeIn(room, first);
    const across = Math.min(width * 0.35, (stage.width * 0.83 - width) / 2);
    const down = Math.min(height * 0.2, (room.height - height) / 2);
    const y = stage.y + stage.height / 2 - unit;
    const front = { x: this.#middle - across, y: y + down, width, height, turn: -4 };
    if (second) {
      const size = { width: width * 0.9, height: height * 0.9 };
      const behind = { x: this.#middle + across + width * 0.04, y: y - down, turn: 6, ...size };
      marks.push(laid(second, behind, palette));
    }
    const sealTop = Math.max(stage.y, y - down - height / 2 - 4 * unit);
    const point = Math.min(front.x + width * 0.4, stage.width - PENCIL_LENGTH * unit);
    marks.push(
      laid(first, front, palette),
      this.#seal(this.#middle + across + width / 2, sealTop + SEAL_RADIUS * unit),
      pencil([point, front.y + height * 0.45], PENCIL_LENGTH * unit, -28, palette.dark),
    );
  }

  /** A photograph fills the stage, and a cut-out is shown whole. A puzzle lies in the corner. */
  #showPicture(picture: Picture): void {
    const { stage } = this;
    const { unit, area } = this.#book;
    const box = picture.isCutOut
      ? boxAround(this.#middle, stage.y + stage.height / 2, sizeIn(inset(stage, 5 * unit), picture))
      : { ...stage, x: area.isRightToLeft ? -BLEED : 0, width: stage.width + BLEED };
    this.notices.push(...coarsenessNotices(picture, box));
    const [card] = puzzleCards(this.#book, this.#palette);
    const side = Math.min(34 * unit, stage.height / 2);
    const size = sizeIn({ width: side, height: side }, card);
    const bottom = stage.y + stage.height - 4 * unit;
    const place = { x: 7 * unit + size.width / 2, y: bottom - size.height / 2, turn: -5, ...size };
    this.marks.push(
      { kind: "picture", type: picture.type, bytes: picture.bytes, box },
      laid(card, place, this.#palette),
      this.#seal(stage.width, bottom - SEAL_RADIUS * unit),
    );
  }
}
