import { once } from "../../../base/caching.ts";
import type { Box, Drawing, Mark } from "../marks.ts";
import type { Mockup, Sheet } from "../sheet.ts";
import { type Columns, ColumnSetter, drawColumns } from "./columns.ts";
import type { Designer, PageDesign } from "./design.ts";
import type { ListStyle, TypeArea } from "./type_area.ts";
import { Typesetter } from "./typesetter.ts";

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

  holdsLists(sheet: Mockup): boolean {
    return this.designer.holdsLists(this.designOf(sheet), sheet);
  }

  /** The lists as they stand on the first page, and their box. */
  listsOf(sheet: Sheet): { columns: Columns; box: Box } {
    const design = this.designOf(sheet);
    const { listBox, style } = design;
    const notes = this.designer.notesOf(sheet, design).height;
    const box = { ...listBox, y: listBox.y + notes, height: listBox.height - notes };
    const { sizes, measure } = this.#area;
    const setIn = (style: ListStyle): Columns =>
      new ColumnSetter(sheet.lists, box.width, style, measure).within(box.height);
    // A short list need not be as closely set as the longest.
    const looser = sizes.lists.filter(({ size, leading }) =>
      size === style.size && leading > style.leading
    );
    return {
      columns: looser.map(setIn).find(({ height }) => height <= box.height) ?? setIn(style),
      box,
    };
  }

  /** The page with the figure. `elsewhere` says where the lists are, if they have no room on it. */
  drawFirstPage(sheet: Sheet, elsewhere = "", isSolved = false): Mark[] {
    const { designer } = this;
    const design = this.designOf(sheet);
    const figure = sheet.figure?.draw(design.frame, { ...designer.setting, isSolved }) ?? [];
    const marks = designer.head.draw(sheet).concat(figure);
    if (this.holdsLists(sheet)) {
      const { columns, box } = this.listsOf(sheet);
      return marks.concat(this.#drawNotes(sheet, design), drawColumns(columns, box, sheet.writing));
    }
    const pointer = { ...sheet, notes: [elsewhere] };
    const hasRoom = designer.notesOf(pointer, design).height <= design.listBox.height;
    return hasRoom ? marks.concat(this.#drawNotes(pointer, design)) : marks;
  }

  #drawNotes(sheet: Sheet, design: PageDesign): Mark[] {
    const { lines, size } = this.designer.notesOf(sheet, design);
    const setter = new Typesetter(design.listBox, sheet.writing.isRightToLeft);
    setter.centre(lines, design.listBox.y + size * 0.8, { size });
    return setter.marks;
  }

  /** Where a sheet's lists go, on a page of their own: below any notes. */
  #ownPage(sheet: Mockup, style: ListStyle): { design: PageDesign; box: Box; pages: Columns[] } {
    const { box: whole, sizes, measure } = this.#area;
    const top = this.designer.head.bottom + sizes.text * 1.6;
    const design = { ...this.designOf(sheet), listBox: { ...whole, y: top } };
    const y = top + this.designer.notesOf(sheet, design).height;
    const box = { ...whole, y, height: whole.y + whole.height - y };
    const pages = new ColumnSetter(sheet.lists, box.width, style, measure).paged(box.height);
    return { design, box, pages };
  }

  /** One style for all lists on pages of their own: the roomiest that adds no page. */
  readonly #ownPageStyle = once((): ListStyle => {
    const { lists } = this.#area.sizes;
    const long = [...this.#designs.keys()].filter((sheet) => !this.holdsLists(sheet));
    const fewest = long.map((sheet) => this.#ownPage(sheet, lists.at(-1)!).pages.length);
    return lists.find((style) =>
      long.every((sheet, i) => this.#ownPage(sheet, style).pages.length <= fewest[i])
    )!;
  });

  /** A sheet's pages. Long lists follow a figure's page, or with no figure start on the first. */
  pagesOf(sheet: Sheet, elsewhere: string): Drawing[] {
    const first = (): Mark[] => this.drawFirstPage(sheet, elsewhere);
    if (this.holdsLists(sheet)) return [first];
    const { head } = this.designer;
    const { design, box, pages } = this.#ownPage(sheet, this.#ownPageStyle());
    const continued = [`(${this.#area.labels.continued})`];
    const lists = pages.map((columns, page) => () => [
      ...page > 0 || sheet.figure ? head.drawTitle(sheet, continued) : head.draw(sheet),
      ...page === 0 ? this.#drawNotes(sheet, design) : [],
      ...drawColumns(columns, box, sheet.writing),
    ]);
    return sheet.figure ? [first, ...lists] : lists;
  }
}
