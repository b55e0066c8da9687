import type { Box, Mark, Measure } from "../marks.ts";
import type { ListItem, SheetList, Writing } from "../sheet.ts";
import { Typesetter, wrap } from "./typesetter.ts";
import type { ListStyle } from "./type_area.ts";

/** In ems. */
const COLUMN_GAP = 0.9;
const MARKER_GAP = 0.4;
const RUN_OVER_INDENT = 0.8;
const USUAL_COLUMN = 9;
const USUAL_WORD = 6;
const USUAL_CLUES = 17;
const NARROWEST_CLUES = 11;
const CLUE_GAP = 0.3;
const CLUE_LEADING = 1.25;
const HEADING_GAP = 0.7;
const MOST_COLUMNS = 8;

/** A heading or an item, broken into lines. */
export interface Block {
  marker?: string;
  lines: string[];
  isHeading: boolean;
  /** From line to line. */
  pitch: number;
  height: number;
  width: number;
}

/** Lists, set in columns. */
export interface Columns {
  size: number;
  columns: Block[][];
  /** Where each column starts. */
  offsets: number[];
  /** How far down each column starts, if some are below a figure. */
  tops?: number[];
  /** Where the text of an item starts, beside its marker. */
  indent: number;
  height: number;
}

/** The corner that a figure takes out of some columns: the last `span` of `count`, to a depth. */
export interface Corner {
  count: number;
  span: number;
  depth: number;
}

const gapAbove = (block: Block, isFirst: boolean): number =>
  block.isHeading && !isFirst ? block.pitch * HEADING_GAP : 0;

/** The height of the list that a heading starts, without the heading. */
function listHeight(blocks: readonly Block[], heading: number): number {
  let height = 0;
  for (let i = heading + 1; i < blocks.length && !blocks[i].isHeading; i++) {
    height += blocks[i].height;
  }
  return height;
}

/**
 * Deals blocks into columns of a height. `shortfall` is the least more that would move a block.
 * A heading stays with its first item, or if `isTidy` starts a column unless its whole list fits.
 */
function deal(
  blocks: readonly Block[],
  height: number,
  isTidy = false,
  tops: readonly number[] = [],
): { columns: Block[][]; tallest: number; shortfall: number } {
  const columns: Block[][] = [[]];
  let shortfall = Infinity;
  let tallest = 0;
  let top = tops[0] ?? 0;
  let used = 0;
  blocks.forEach((block, i) => {
    const kept = !block.isHeading ? 0 : isTidy ? listHeight(blocks, i) : blocks[i + 1]?.height ?? 0;
    const over = top + used + gapAbove(block, used === 0) + block.height + kept - height;
    if (used > 0 && over > 1e-6 && !blocks[i - 1].isHeading) {
      shortfall = Math.min(shortfall, over);
      top = tops[columns.length] ?? 0;
      columns.push([]);
      used = 0;
    }
    columns.at(-1)!.push(block);
    used += gapAbove(block, used === 0) + block.height;
    tallest = Math.max(tallest, top + used);
  });
  return { columns, tallest, shortfall };
}

/** A block that no column could hold below a heading, as its lines, so that it runs on. */
function splitFor(block: Block, height: number): Block[] {
  const { lines, pitch, marker } = block;
  if (block.height + 2 * pitch <= height) return [block];
  return lines.map((line, i) => ({
    ...block,
    marker: i === 0 ? marker : undefined,
    lines: [line],
    height: i < lines.length - 1 ? pitch : block.height - i * pitch,
  }));
}

function balance(
  blocks: readonly Block[],
  count: number,
  isTidy: boolean,
  tops: readonly number[] = [],
): ReturnType<typeof deal> {
  const taken = tops.reduce((sum, top) => sum + top, 0);
  let height = blocks.reduce((sum, block) => sum + block.height, taken) / count;
  for (;;) {
    const dealt = deal(blocks, height, isTidy, tops);
    if (dealt.columns.length <= count) return dealt;
    height += dealt.shortfall;
  }
}

/** Sets one sheet's lists in columns of a width and a style. */
export class ColumnSetter {
  readonly #lists: readonly SheetList[];
  readonly #width: number;
  readonly #style: ListStyle;
  readonly #measure: Measure;
  readonly #indent: number;
  readonly #gap: number;

  constructor(lists: readonly SheetList[], width: number, style: ListStyle, measure: Measure) {
    const { size } = style;
    this.#lists = lists;
    this.#width = width;
    this.#style = style;
    this.#measure = measure;
    this.#gap = COLUMN_GAP * size;
    const marker = this.#items
      .reduce((longest, { marker = "" }) => marker.length > longest.length ? marker : longest, "")
      .replace(/\d/g, "0");
    this.#indent = marker ? measure(marker, { size, isBold: true }) + MARKER_GAP * size : 0;
  }

  get #items(): ListItem[] {
    return this.#lists.flatMap(({ items }) => items);
  }

  /** The width of a column in which no word has to be broken. */
  get longestWord(): number {
    const words = this.#items.flatMap(({ text }) => text.split(" "));
    const indent = this.#indent ||
      (words.length > this.#items.length ? RUN_OVER_INDENT * this.#style.size : 0);
    return words.reduce((most, word) => Math.max(most, this.#widthOf(word)), 0) + indent;
  }

  /** The most preferred setting that is no taller than this, or else the shortest. */
  within(height: number): Columns {
    let shortest: Columns | undefined;
    for (const setting of this.#settings()) {
      if (setting.height <= height) return setting;
      if (!shortest || setting.height < shortest.height) shortest = setting;
    }
    return shortest!;
  }

  /** The lists round a figure, unless that makes the columns too narrow. */
  around({ count, span, depth }: Corner): Columns | undefined {
    const width = this.#evenWidth(count);
    if (width < Math.max(this.longestWord, NARROWEST_CLUES * this.#style.size)) return undefined;
    const tops = Array.from({ length: count }, (_, i) => i < count - span ? 0 : depth);
    const dealt = balance(this.#blocks(width), count, false, tops);
    return { ...this.#setting(dealt, this.#evenOffsets(count)), tops };
  }

  /** The lists over as many pages of this height as they take. On the first they start at `top`. */
  paged(height: number, top = 0): Columns[] {
    const whole = this.within(height - top);
    if (top === 0 && whole.height <= height) return [whole];
    const count = whole.columns.length;
    const blocks = this.#blocks(this.#evenWidth(count)).flatMap((one) =>
      splitFor(one, height - top)
    );
    const tops = new Array<number>(count).fill(top);
    const { columns } = deal(blocks, height, false, tops);
    return Array.from({ length: Math.ceil(columns.length / count) }, (_, page) => ({
      ...whole,
      columns: columns.slice(page * count, (page + 1) * count),
      offsets: this.#evenOffsets(count),
      tops: page === 0 ? tops : undefined,
      height,
    }));
  }

  /** Each way to set the lists that breaks no word, from the most preferred. */
  *#settings(): Generator<Columns> {
    const items = this.#items;
    const ems = this.#width / this.#style.size;
    const isClues = this.#indent > 0;
    const usual = isClues
      ? Math.max(1, Math.floor(ems / USUAL_CLUES))
      : Math.max(3, Math.floor(ems / USUAL_COLUMN));
    const most = Math.min(MOST_COLUMNS, Math.max(usual, Math.ceil(items.length / 6)));
    const first = Math.min(usual, most);
    const counts = Array.from({ length: most }, (_, i) => i < first ? first - i : i + 1)
      .filter((count) => count === 1 || count <= items.length);
    const unbroken = this.#blocks(Infinity);
    const tidinesses = this.#lists.length > 1 ? [true, false] : [false];
    const ways = tidinesses.flatMap((isTidy) => counts.map((count) => ({ count, isTidy })));
    for (const { count, isTidy } of isClues ? [] : ways) {
      const setting = this.#unwrapped(balance(unbroken, count, isTidy), count);
      if (setting) yield setting;
    }
    const widest = unbroken.reduce((most, { width }) => Math.max(most, width), 0);
    const narrowest = Math.max(
      this.longestWord,
      isClues ? Math.min(widest, NARROWEST_CLUES * this.#style.size) : 0,
    );
    for (const { count, isTidy } of ways) {
      const width = this.#evenWidth(count);
      if (count > 1 && width < narrowest) continue;
      yield this.#setting(balance(this.#blocks(width), count, isTidy), this.#evenOffsets(count));
    }
  }

  /** Columns in their usual places, but for those that a long word pushes aside. */
  #unwrapped(dealt: ReturnType<typeof deal>, count: number): Columns | undefined {
    const widths = dealt.columns.map((column) =>
      column.reduce((most, { width }) => Math.max(most, width), 0) + this.#gap
    );
    const last = this.#width - USUAL_WORD * this.#style.size;
    const step = Math.max(this.#evenWidth(count) + this.#gap, count > 2 ? last / (count - 1) : 0);
    const offsets: number[] = [];
    widths.forEach((_, i) =>
      offsets.push(i === 0 ? 0 : Math.max(i * step, offsets[i - 1] + widths[i - 1]))
    );
    for (let i = widths.length - 1; i >= 0; i--) {
      offsets[i] = Math.min(offsets[i], (offsets[i + 1] ?? this.#width + this.#gap) - widths[i]);
    }
    return offsets[0] >= 0 ? this.#setting(dealt, offsets) : undefined;
  }

  #setting({ columns, tallest }: ReturnType<typeof deal>, offsets: number[]): Columns {
    return { size: this.#style.size, columns, offsets, indent: this.#indent, height: tallest };
  }

  #evenWidth(count: number): number {
    return (this.#width + this.#gap) / count - this.#gap;
  }

  #evenOffsets(count: number): number[] {
    return Array.from({ length: count }, (_, i) => i * (this.#evenWidth(count) + this.#gap));
  }

  #widthOf(text: string, isBold = false): number {
    return this.#measure(text, { size: this.#style.size, isBold });
  }

  #blocks(width: number): Block[] {
    const { size, leading } = this.#style;
    const pitch = size * (this.#indent > 0 ? Math.min(leading, CLUE_LEADING) : leading);
    const below = this.#indent > 0 ? size * Math.min(CLUE_GAP, leading - 1.1) : 0;
    const block = ({ text, marker }: Omit<ListItem, "word">, isHeading: boolean): Block => {
      const widthOf = (part: string): number => this.#widthOf(part, isHeading);
      const natural = widthOf(text) + (isHeading ? 0 : this.#indent);
      const room = width - (this.#indent || RUN_OVER_INDENT * size);
      const lines = natural <= width ? [text] : wrap(text, room, widthOf);
      const height = lines.length * pitch + below;
      return { marker, lines, isHeading, pitch, height, width: Math.min(natural, width) };
    };
    return this.#lists.flatMap(({ heading, items }) => [
      ...heading ? [block({ text: heading }, true)] : [],
      ...items.map((item) => block(item, false)),
    ]);
  }
}

/** Draws columns from the top of a box. A marker stands apart, and further lines hang beside it. */
export function drawColumns(set: Columns, box: Box, { isRightToLeft }: Writing): Mark[] {
  const { size, indent } = set;
  const setter = new Typesetter(box, isRightToLeft);
  set.columns.forEach((column, i) => {
    let top = box.y + (set.tops?.[i] ?? 0);
    for (const block of column) {
      const { marker, lines, isHeading, pitch } = block;
      top += gapAbove(block, block === column[0]);
      const start = set.offsets[i] + (isHeading ? 0 : indent);
      const baseline = top + size * 0.9;
      if (marker) setter.end(marker, [start - MARKER_GAP * size, baseline], { size, isBold: true });
      lines.forEach((line, row) => {
        const runOver = row > 0 && indent === 0 ? RUN_OVER_INDENT * size : 0;
        const at = [start + runOver, baseline + row * pitch];
        setter.start(line, at, { size, isBold: isHeading }, lines.join(" "));
      });
      top += block.height;
    }
  });
  return setter.marks;
}
