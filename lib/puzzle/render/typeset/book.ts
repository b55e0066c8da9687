import { kdpNotices } from "../kdp.ts";
import type { Drawing, PrintedDocument } from "../marks.ts";
import { OUTER_MARGIN, paperSize } from "../paper.ts";
import { documentTitle, numbered, type Sheet } from "../sheet.ts";
import { AnswerPages } from "./answer_pages.ts";
import { Contents, type ContentsEntry } from "./contents.ts";
import { answerNotices, checkedPages, puzzleNotices } from "./fitting.ts";
import { drawTitlePage, frontPages } from "./front_matter.ts";
import { footed } from "./head_and_foot.ts";
import type { TypeArea } from "./type_area.ts";

/** The pages of a book, in order. */
class Binding {
  /** A blank page has no drawing. */
  readonly pages: { draw?: Drawing; isNumbered?: boolean }[] = [];

  get nextNumber(): number {
    return this.pages.length + 1;
  }

  /** Adds a blank page if it must, so that the next has an odd or an even number. */
  turnTo(side: "recto" | "verso"): void {
    if (this.nextNumber % 2 !== Number(side === "recto")) this.pages.push({});
  }

  add(drawings: readonly Drawing[], isNumbered = true): void {
    for (const draw of drawings) this.pages.push({ draw, isNumbered });
  }
}

/** Adds a sheet's pages, so that the first two face each other. Gives the number of the first. */
function bindSheet(binding: Binding, sheet: Sheet, pages: Drawing[], isFirst: boolean): number {
  if (pages.length > 1 && (sheet.figure || !isFirst)) binding.turnTo("verso");
  // A book's first figure is on a right-hand page, so a list that faces it comes before it.
  if (isFirst && sheet.figure) binding.add(pages.splice(1, 1));
  if (isFirst) binding.turnTo("recto");
  const number = binding.nextNumber;
  binding.add(pages);
  return number;
}

export function layOutBook(
  given: readonly Sheet[],
  area: TypeArea,
  gutter: number,
): PrintedDocument {
  const { options, labels } = area;
  const title = documentTitle(given, options);
  const sheets = numbered(given, options);
  const puzzles = checkedPages(sheets, area);
  const answers = options.answers === false ? undefined : new AnswerPages(sheets, area);
  const about = [
    given[0].countText(given.length),
    [options.largePrint && labels.largePrint, answers && labels.withAnswers].filter(Boolean).join(
      "  ·  ",
    ),
  ];
  const binding = new Binding();
  const titlePage = drawTitlePage(title, about, area);
  binding.add([() => titlePage, ...frontPages(area)], false);

  const entries: ContentsEntry[] = [];
  if (options.contents !== false && sheets.length > 1) {
    const contents = new Contents(sheets.length + Number(!!answers), area);
    binding.turnTo("recto");
    binding.add(
      Array.from({ length: contents.pageCount }, (_, page) => () => contents.draw(page, entries)),
    );
  }
  sheets.forEach((sheet, i) => {
    const page = bindSheet(binding, sheet, puzzles.pagesOf(sheet, labels.onFacingPage), i === 0);
    entries.push({ marker: `${i + 1}.`, title: given[i].title, page });
  });
  const starts = entries.map(({ page }) => page - 1);
  if (answers) {
    binding.turnTo("recto");
    entries.push({ title: labels.answers, page: binding.nextNumber });
    binding.add(answers.pages(labels.answers));
  }

  const pages = binding.pages.map(({ draw = () => [], isNumbered }, i) => ({
    draw: isNumbered ? footed(draw, area, { middle: String(i + 1) }) : draw,
    shift: (i % 2 === 0) !== area.isRightToLeft ? gutter - OUTER_MARGIN : 0,
  }));
  const paper = paperSize(options.page);
  const notices = [
    ...puzzleNotices(sheets, puzzles, area),
    ...answers ? answerNotices(answers, area) : [],
    ...kdpNotices(pages.length, paper),
  ];
  return { title, paper, isBoundOnRight: area.isRightToLeft, pages, starts, notices };
}
