// The front, from the top: a banner, the title, the kinds of puzzle, a stage, and the author.
import type { Notice } from "../../../base/notices.ts";
import { capitalsIn } from "../../../text/languages.ts";
import { BLEED } from "../kdp.ts";
import { type Box, inset, type Mark } from "../marks.ts";
import type { Book } from "./book.ts";
import { laid, puzzleCards, sizeIn } from "./cards.ts";
import { coverLabels, puzzlesNoun } from "./cover_labels.ts";
import { type Lettering, lettering } from "./lettering.ts";
import { type Palette, PENS } from "./palette.ts";
import { coarsenessNotices, type Picture } from "./picture.ts";
import { block, boxAround, pencil, rosette, streak } from "./shapes.ts";

/** In points. KDP asks that text keep 9 from the trim. */
const LEAST_MARGIN = 24;
const MOST_KINDS_NAMED = 3;

/** Lays out a front. Its origin is its top left corner, once it is trimmed. */
export class Front {
  readonly marks: Mark[] = [];
  readonly notices: Notice[] = [];
  readonly #book: Book;
  readonly #palette: Palette;
  /** A hundredth of the width of a front of the usual shape. */
  readonly #unit: number;
  readonly #middle: number;
  readonly #textWidth: number;

  constructor(book: Book, palette: Palette, picture?: Picture) {
    const { width, height } = book.trim;
    this.#book = book;
    this.#palette = palette;
    this.#unit = Math.min(width, height * 0.72) / 100;
    this.#middle = width / 2;
    this.#textWidth = width - 2 * Math.max(LEAST_MARGIN, width * 0.065);
    const head = this.#head();
    const foot = this.#foot();
    const stage = { x: 0, y: head.edge, width, height: foot.edge - head.edge };
    if (picture) this.#showPicture(picture, stage);
    else this.#showPuzzles(stage);
    this.marks.push(...head.marks, ...foot.marks);
  }

  /** Sizes are in units, and the width is a share of the line. */
  #set(
    text: string,
    size: number,
    height: number,
    weight?: "regular" | "heavy",
    share = 1,
  ): Lettering {
    const room = { width: this.#textWidth * share, height: height * this.#unit, weight };
    return lettering(text, { ...room, size: size * this.#unit }, this.#book.area);
  }

  /** A strip from the spine to the edge of the bleed. */
  #across(y: number, height: number): Box {
    const { area, trim } = this.#book;
    return { x: area.isRightToLeft ? -BLEED : 0, y, width: trim.width + BLEED, height };
  }

  /** The kinds of puzzle, unless the title or subtitle names them. */
  #kindsText(): string {
    const { title, subtitle, kinds, area } = this.#book;
    const text = kinds.length > MOST_KINDS_NAMED
      ? coverLabels(area.options.lang).mixed
      : kinds.join(" • ");
    return `${title} ${subtitle}`.toLowerCase().includes(text.toLowerCase()) ? "" : text;
  }

  #head(): { marks: Mark[]; edge: number } {
    const { title, subtitle, area: { options, labels } } = this.#book;
    const { ink, accent, onAccent } = this.#palette;
    const [unit, middle] = [this.#unit, this.#middle];
    const marks: Mark[] = [];
    let y = Math.max(LEAST_MARGIN, 7 * unit);
    if (options.largePrint) {
      const banner = this.#set(capitalsIn(labels.largePrint, options.lang), 6.4, 8, "heavy");
      const top = LEAST_MARGIN * 0.8;
      y = top + banner.height + 2.2 * unit;
      marks.push(
        block(this.#across(-BLEED, y + BLEED), accent),
        ...banner.draw(middle, top, onAccent),
      );
      y += 3.5 * unit;
    }
    const name = this.#set(title, 24, title.length > 40 ? 46 : 39, "heavy");
    marks.push(...name.draw(middle, y, ink, accent));
    y += name.height + name.size * 0.1 + 1.5 * unit;
    if (subtitle) {
      const line = this.#set(subtitle, Math.min(4.8, name.size / unit * 0.65), 12);
      marks.push(...line.draw(middle, y, ink));
      y += line.height + 2.4 * unit;
    }
    const kinds = this.#set(this.#kindsText(), 5, 6.1, undefined, 0.9);
    if (kinds.height > 0) {
      const size = { width: kinds.width + 8 * unit, height: kinds.height + 2.6 * unit };
      const pill = boxAround(middle, y + size.height / 2, size);
      marks.push(
        block(pill, accent, size.height / 2),
        ...kinds.draw(middle, y + 1.3 * unit, onAccent),
      );
      y += size.height + unit;
    }
    return { marks, edge: y + 2 * unit };
  }

  /** A band with the author, or with what else there is to say. */
  #foot(): { marks: Mark[]; edge: number } {
    const { author, trim, area: { options, labels } } = this.#book;
    const { ink, shade, accent } = this.#palette;
    const line = this.#set(author || (options.answers === false ? "" : labels.withAnswers), 5.2, 8);
    const top = trim.height - LEAST_MARGIN * 0.85 - line.height;
    const edge = top - 3 * this.#unit;
    const marks = [
      block(this.#across(edge, trim.height + BLEED - edge), shade),
      block(this.#across(edge, 0.7 * this.#unit), accent),
      ...line.draw(this.#middle, top + 0.4 * this.#unit, ink),
    ];
    return { marks, edge };
  }

  /** A seal with the number of puzzles, as near a point as the margins allow. */
  #seal(x: number, y: number): Mark {
    const { puzzleCount, area, trim } = this.#book;
    const { accent, onAccent, dark } = this.#palette;
    const radius = 14 * this.#unit;
    const set = (text: string, size: number, weight?: "heavy"): Lettering =>
      lettering(text, { width: radius * 1.36, height: size * 1.25, size, weight }, area);
    const count = set(String(puzzleCount), radius * 0.74, "heavy");
    const noun = set(puzzlesNoun(puzzleCount, area.options.lang), radius * 0.32);
    const top = -(count.height + noun.height) / 2;
    const marks = [
      rosette(radius + 1.5, dark),
      rosette(radius, accent),
      ...count.draw(0, top, onAccent),
      ...noun.draw(0, top + count.height - radius * 0.08, onAccent),
    ];
    const least = radius + LEAST_MARGIN * 0.7;
    return {
      kind: "group",
      marks,
      x: Math.min(Math.max(x, least), trim.width - least),
      y,
      turn: 0,
    };
  }

  /** Highlighter strokes, to lie behind the cards. They keep off the spine. */
  #streaks({ y, width, height }: Box): Mark[] {
    const places = [[0.17, 0.24, 34], [0.14, 0.47, 24], [0.85, 0.62, 30], [0.83, 0.86, 34], [
      0.15,
      0.78,
      26,
    ]];
    return places.map(([across, down, length], i) =>
      streak(
        [across * width, y + down * height],
        { width: length * this.#unit, height: 6 * this.#unit },
        PENS[i + 1],
      )
    );
  }

  #showPuzzles(stage: Box): void {
    const [unit, palette] = [this.#unit, this.#palette];
    const [first, second] = puzzleCards(this.#book, palette);
    const room = { width: stage.width * 0.72, height: stage.height - 11 * unit };
    const { width, height } = sizeIn(room, first);
    const y = stage.y + stage.height / 2 - unit;
    const spread = second ? Math.min(width * 0.35, (stage.width * 0.84 - width) / 2) : 0;
    const x = this.#middle - spread;
    this.marks.push(...this.#streaks(stage));
    if (second) {
      const place = { x: this.#middle + spread + width * 0.05, y, turn: 6 };
      this.marks.push(
        laid(second, { ...place, width: width * 0.9, height: height * 0.9 }, palette),
      );
    }
    this.marks.push(
      laid(first, { x, y, turn: -4, width, height }, palette),
      this.#seal(this.#middle + spread + width / 2, y - height / 2 + 12 * unit),
      pencil([x + width * 0.36, y + height * 0.44], 42 * unit, -36, palette.dark),
    );
  }

  /** A photograph fills the stage, with a puzzle in its corner. A cut-out is shown whole. */
  #showPicture(picture: Picture, stage: Box): void {
    const unit = this.#unit;
    const y = stage.y + stage.height / 2;
    const box = picture.isCutOut
      ? boxAround(this.#middle, y, sizeIn(inset(stage, 5 * unit), picture))
      : this.#across(stage.y, stage.height);
    this.notices.push(...coarsenessNotices(picture, box));
    const [card] = puzzleCards(this.#book, this.#palette);
    const side = Math.min(34 * unit, stage.height / 2);
    const size = sizeIn({ width: side, height: side }, card);
    const bottom = stage.y + stage.height - 4 * unit;
    const place = { x: 7 * unit + size.width / 2, y: bottom - size.height / 2, turn: -5, ...size };
    this.marks.push(
      { kind: "picture", type: picture.type, bytes: picture.bytes, box },
      laid(card, place, this.#palette),
      this.#seal(stage.width, bottom - 14 * unit),
    );
  }
}
