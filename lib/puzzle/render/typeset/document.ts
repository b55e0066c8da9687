import { refusal } from "../../../base/errors.ts";
import type { Notice } from "../../../base/notices.ts";
import type { Drawing, Measure, PrintedDocument } from "../marks.ts";
import { type BookOptions, isBook } from "../options.ts";
import { gutterFor, paperSize } from "../paper.ts";
import { checkSheetCount, documentTitle, numbered, type Sheet } from "../sheet.ts";
import { AnswerPages, ANSWERS_PER_PAGE } from "./answer_pages.ts";
import { layOutBook } from "./book.ts";
import { Designer } from "./design.ts";
import { answerNotices, checkedPages, checkGridFits, puzzleNotices } from "./fitting.ts";
import { footed, footOf } from "./head_and_foot.ts";
import { type TypeArea, typeAreaOn } from "./type_area.ts";

function checkBookOptions({ answersPerPage, page }: BookOptions): void {
  paperSize(page);
  if (answersPerPage === undefined || ANSWERS_PER_PAGE.includes(answersPerPage)) return;
  throw refusal(
    "bad-option",
    `Answers go 1, 2, 4 or 6 to a page, not ${answersPerPage}.`,
    "answersPerPage",
  );
}

function looseDocument(
  title: string,
  drawings: Drawing[],
  notices: Notice[],
  { options }: TypeArea,
): PrintedDocument {
  const pages = drawings.map((draw) => ({ draw, shift: 0 }));
  return { title, paper: paperSize(options.page), isBoundOnRight: false, pages, notices };
}

/** Worksheets, or one puzzle and its answer. */
function layOutSheets(sheets: readonly Sheet[], area: TypeArea): PrintedDocument {
  const { options, labels } = area;
  const puzzles = checkedPages(sheets, area);
  const notices = puzzleNotices(sheets, puzzles, area);
  const drawings = sheets.flatMap((sheet, i) =>
    [() => puzzles.drawGridPage(sheet, labels.onNextPage), ...puzzles.listPages(sheet)]
      .map((draw) => footed(draw, area, footOf(sheets, i, area)))
  );
  if (!options.worksheet && options.answers !== false) {
    const answers = new AnswerPages(sheets.map((sheet) => ({ sheet })), area);
    drawings.push(...answers.pages(labels.answers));
    notices.push(...answerNotices(answers, area));
  }
  return looseDocument(documentTitle(sheets, options), drawings, notices, area);
}

/** Lays out worksheets, one puzzle, or a book: title page, contents, puzzles, answers. */
export function layOut(
  sheets: readonly Sheet[],
  options: BookOptions,
  measure: Measure,
): PrintedDocument {
  checkSheetCount(sheets.length);
  checkBookOptions(options);
  if (!isBook(sheets.length, options)) return layOutSheets(sheets, typeAreaOn(options, measure));
  // The gutter grows with the number of pages, which may grow with the gutter.
  for (let gutter = gutterFor(sheets.length);;) {
    const book = layOutBook(sheets, typeAreaOn(options, measure, gutter), gutter);
    if (gutterFor(book.pages.length) <= gutter) return book;
    gutter = gutterFor(book.pages.length);
  }
}

/** Lays out the answers alone, marked with the numbers that their sheets have. */
export function layOutKey(
  sheets: readonly Sheet[],
  options: BookOptions,
  measure: Measure,
): PrintedDocument {
  checkBookOptions(options);
  const area = typeAreaOn(options, measure);
  const title = `${area.labels.answerKey}: ${documentTitle(sheets, options)}`;
  const designer = new Designer(sheets, area);
  const answers = new AnswerPages(
    numbered(sheets, options).map((sheet, i) => {
      checkGridFits(sheet, designer);
      const { middle } = footOf(sheets, i, area);
      return { sheet, suffix: middle && ` · ${middle}` };
    }),
    area,
  );
  return looseDocument(
    title,
    answers.pages(area.labels.answerKey),
    answerNotices(answers, area),
    area,
  );
}
