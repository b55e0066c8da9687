import type { Mark } from "../marks.ts";
import { shorten, Typesetter } from "./typesetter.ts";
import type { TypeArea } from "./type_area.ts";

export interface ContentsEntry {
  /** The numbers of its puzzles. An entry without one is a part of the book. */
  marker?: string;
  title: string;
  page: number;
}

/** In ems. */
const TIGHTEST = 1.4;
const LOOSEST = 2.1;
const NARROWEST_COLUMN = 19;
const COLUMN_GAP = 2.5;

/** Lays out a table of contents, in two columns if it is long and the page is wide. */
export class Contents {
  readonly pageCount: number;
  readonly #area: TypeArea;
  readonly #top: number;
  readonly #columns: number;
  readonly #rows: number;

  constructor(entryCount: number, area: TypeArea) {
    const { box, sizes } = area;
    this.#area = area;
    this.#top = sizes.title * 2;
    const most = Math.max(1, Math.floor((box.height - this.#top) / (sizes.text * TIGHTEST)));
    const isWide = box.width >= (2 * NARROWEST_COLUMN + COLUMN_GAP) * sizes.text;
    this.#columns = isWide && entryCount > most ? 2 : 1;
    this.pageCount = Math.ceil(entryCount / (most * this.#columns));
    // Entries are shared out evenly, so that none is left alone on a last page.
    this.#rows = Math.ceil(entryCount / (this.pageCount * this.#columns));
  }

  draw(index: number, entries: readonly ContentsEntry[]): Mark[] {
    const { box, sizes, labels, isRightToLeft, measure, widthIn } = this.#area;
    const size = sizes.text;
    const gap = COLUMN_GAP * size;
    const width = Math.min(32 * size, (box.width + gap) / this.#columns - gap);
    const margin = (box.width + gap - this.#columns * (width + gap)) / 2;
    const indent = entries.reduce(
      (most, { marker = "" }) =>
        Math.max(most, measure(`${marker.replace(/\d/g, "0")} `, { size })),
      0,
    );
    const numberWidth = measure(String(entries.at(-1)!.page).replace(/./g, "0"), { size });
    const pitch = Math.min(size * LOOSEST, (box.height - this.#top) / this.#rows);
    const perPage = this.#rows * this.#columns;
    const setter = new Typesetter(box, isRightToLeft);
    setter.heading([labels.contents], sizes.title);
    entries.slice(index * perPage, (index + 1) * perPage).forEach(({ marker, title, page }, i) => {
      const start = margin + Math.floor(i / this.#rows) * (width + gap);
      const y = box.y + this.#top + size + i % this.#rows * pitch;
      const style = { size, isBold: !marker };
      const leaderEnd = start + width - numberWidth - size / 2;
      const from = start + (marker ? indent : 0);
      const text = shorten(title, leaderEnd - from, widthIn(style));
      const leaderStart = from + measure(text, style) + size / 2;
      if (marker) setter.end(marker, [start + indent - size * 0.35, y], style);
      setter.start(text, [from, y], style);
      // Drawn from the numbers, so that the dots of all rows line up.
      if (leaderEnd > leaderStart) {
        setter.rule([leaderEnd, leaderStart], y - 0.5, { isDotted: true, lineWidth: 1 });
      }
      setter.end(String(page), [start + width, y], style);
    });
    return setter.marks;
  }
}
