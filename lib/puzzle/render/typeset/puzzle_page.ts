import { memoize, once } from "../../../base/caching.ts";
import type { Box, Drawing, Mark } from "../marks.ts";
import type { Mockup, Sheet } from "../sheet.ts";
import { type Columns, ColumnSetter, drawColumns } from "./columns.ts";
import { type Designer, mayRunRound, NEWSPAPER_CLUES, type PageDesign } from "./design.ts";
import { drawStrips, heightOf } from "./preface.ts";
import { type RowPage, rowPages } from "./rows.ts";
import type { ListStyle, TypeArea } from "./type_area.ts";

/** A word bank that would take more of a page than this is set as a list, on pages that follow. */
const TALLEST_PREFACE = 0.6;

/** In ems of text: the least room below a dense grid in which its clues start, if they must run on. */
const LEAST_START = 6;

const below = (box: Box, by: number): Box => ({ ...box, y: box.y + by, height: box.height - by });

/** Lays out the pages of a document's puzzles. */
export class PuzzlePages {
  readonly designer: Designer;
  readonly #area: TypeArea;
  readonly #designs: Map<Mockup, PageDesign>;

  constructor(designer: Designer, area: TypeArea) {
    this.#area = area;
    this.designer = designer;
    this.#designs = designer.designs();
  }

  designOf(sheet: Mockup): PageDesign {
    return this.#designs.get(sheet)!;
  }

  /** Whether a sheet keeps to one page. */
  holdsLists(sheet: Mockup): boolean {
    return this.designer.holdsLists(this.designOf(sheet), sheet) &&
      (!sheet.rows || this.#rowPages(sheet).length === 1);
  }

  /** Whether a sheet would keep to one page with only so many of its rows. */
  holdsRows(sheet: Mockup, count: number): boolean {
    const rows = { ...sheet.rows!, items: sheet.rows!.items.slice(0, count) };
    const part = { ...sheet, rows, bank: sheet.bank?.slice(0, count) };
    const box = this.#listBox(part, this.designOf(sheet));
    return box.height > 0 && rowPages(rows, [box, box], sheet.writing, this.#area).length === 1;
  }

  /** Below the preface. */
  #listBox(sheet: Mockup, design = this.designOf(sheet)): Box {
    return below(design.listBox, heightOf(this.designer.prefaceOf(sheet, design)));
  }

  readonly #rowPages = memoize((sheet: Mockup): RowPage[] => {
    const boxes = [this.#listBox(this.#unbanked(sheet), this.designOf(sheet)), this.#laterBox];
    return rowPages(sheet.rows!, boxes, sheet.writing, this.#area);
  });

  /** The lists as they stand on the first page, and their box. */
  listsOf(sheet: Sheet): { columns: Columns; box: Box } {
    const { style, corner } = this.designOf(sheet);
    const box = this.#listBox(sheet);
    const { sizes, measure } = this.#area;
    const setIn = (style: ListStyle): Columns => {
      const setter = new ColumnSetter(sheet.lists, box.width, style, measure);
      return corner ? setter.around(corner)! : setter.within(box.height);
    };
    // A short list need not be as closely set as the longest.
    const looser = sizes.lists.filter(({ size, leading }) =>
      size === style.size && leading > style.leading
    );
    return {
      columns: looser.map(setIn).find(({ height }) => height <= box.height) ?? setIn(style),
      box,
    };
  }

  /** Where the print ends on a sheet that keeps to one page. */
  bottomOf(sheet: Sheet): number {
    const { columns, box } = this.listsOf(sheet);
    return box.y + (sheet.rows ? this.#rowPages(sheet)[0] : columns).height;
  }

  /** The page with the figure. `elsewhere` says where the lists are, if they have no room on it. */
  drawFirstPage(sheet: Sheet, elsewhere = "", isSolved = false): Mark[] {
    const { designer } = this;
    const design = this.designOf(sheet);
    const figure = sheet.figure?.draw(design.frame, { ...designer.setting, isSolved }) ?? [];
    const marks = designer.head.draw(sheet).concat(figure);
    if (sheet.rows) {
      const shown = this.#unbanked(sheet);
      const rows = this.#rowPages(sheet)[0].draw(this.#listBox(shown, design));
      return marks.concat(this.#drawPreface(shown, design), rows);
    }
    if (this.holdsLists(sheet)) {
      const { columns, box } = this.listsOf(sheet);
      return marks.concat(
        this.#drawPreface(sheet, design),
        drawColumns(columns, box, sheet.writing),
      );
    }
    if (this.#startOf(sheet)) return marks.concat(this.#ownPages(sheet, this.#ownPageStyle())[0]());
    const pointer = { ...sheet, notes: [elsewhere], blanks: undefined, bank: undefined };
    const hasRoom = this.#listBox(pointer, design).height >= 0;
    return hasRoom ? marks.concat(this.#drawPreface(pointer, design)) : marks;
  }

  #drawPreface(sheet: Mockup, design: PageDesign): Mark[] {
    const strips = this.designer.prefaceOf(sheet, design);
    return drawStrips(strips, design.listBox, sheet.writing.isRightToLeft);
  }

  /** Below the title of a page that continues a sheet. */
  get #laterBox(): Box {
    const { box, sizes } = this.#area;
    return below(box, this.designer.head.bottom + sizes.text * 1.6 - box.y);
  }

  /** The sheet with a preface that leaves room on a page, and so perhaps with its bank as a list. */
  #unbanked(sheet: Mockup): Mockup {
    const design = { ...this.designOf(sheet), listBox: this.#laterBox };
    const share = heightOf(this.designer.prefaceOf(sheet, design)) / design.listBox.height;
    if (share <= TALLEST_PREFACE) return sheet;
    const items = sheet.bank?.map((text, word) => ({ word, text }));
    const bank = items ? [{ heading: this.#area.labels.wordBank, items }] : [];
    return { ...sheet, blanks: undefined, bank: undefined, lists: [...sheet.lists, ...bank] };
  }

  /** How far down its own page a dense grid's clues start, so that they end on the facing one. Or 0. */
  #startOf(sheet: Mockup): number {
    const { listBox } = this.designOf(sheet);
    const hasRoom = mayRunRound(sheet) && listBox.height >= LEAST_START * this.#area.sizes.text;
    return hasRoom ? Math.max(0, listBox.y - this.#laterBox.y) : 0;
  }

  /** Where a sheet's lists go, on pages of their own: below any preface. */
  #ownPages(sheet: Mockup, style: ListStyle): Drawing[] {
    const shown = this.#unbanked(sheet);
    const design = { ...this.designOf(sheet), listBox: this.#laterBox };
    const box = this.#listBox(shown, design);
    const pages = new ColumnSetter(shown.lists, box.width, style, this.#area.measure).paged(
      box.height,
      this.#startOf(sheet),
    );
    return pages.map((columns, page) => () => [
      ...page === 0 ? this.#drawPreface(shown, design) : [],
      ...drawColumns(columns, box, sheet.writing),
    ]);
  }

  /** One style for all lists on pages of their own: the roomiest that adds no page. */
  readonly #ownPageStyle = once((): ListStyle => {
    const { sizes, options } = this.#area;
    const long = [...this.#designs.keys()].filter((sheet) => !this.holdsLists(sheet));
    const mayShrink = !options.largePrint && long.every(mayRunRound);
    const lists = mayShrink ? [...sizes.lists, NEWSPAPER_CLUES] : sizes.lists;
    const fewest = long.map((sheet) => this.#ownPages(sheet, lists.at(-1)!).length);
    return lists.find((style) =>
      long.every((sheet, i) => this.#ownPages(sheet, style).length <= fewest[i])
    )!;
  });

  /** A sheet's pages. Long lists follow a figure's page, or with no figure start on the first. */
  pagesOf(sheet: Sheet, elsewhere: string): Drawing[] {
    const first = (): Mark[] => this.drawFirstPage(sheet, elsewhere);
    if (this.holdsLists(sheet)) return [first];
    const { head } = this.designer;
    const continued = (draw: Drawing): Drawing => () =>
      head.drawTitle(sheet, [`(${this.#area.labels.continued})`]).concat(draw());
    const lists = sheet.rows && this.#unbanked(sheet) === sheet
      ? []
      : this.#ownPages(sheet, this.#ownPageStyle());
    if (!sheet.figure && !sheet.rows) {
      return [() => head.draw(sheet).concat(lists[0]()), ...lists.slice(1).map(continued)];
    }
    if (this.#startOf(sheet)) return [first, ...lists.slice(1).map(continued)];
    const rows = sheet.rows ? this.#rowPages(sheet).slice(1) : [];
    return [
      first,
      ...[...rows.map(({ draw }) => () => draw(this.#laterBox)), ...lists].map(continued),
    ];
  }
}
