/**
 * The typesetter: it turns sheets into pages of marks, which PDF and SVG then draw.
 *
 * A *sheet* is one puzzle: a title, a *figure* or none, a *preface* of notes, and lists or *rows*. A *mockup* is a sheet that
 * can be measured but not drawn. The *type area* is the printed part of a page, and a *design*
 * divides it into a *frame* for the figure and a box for the lists.
 *
 * The method is copyfitting, in `design.ts`. For each list style, from the roomiest, shrink the
 * frame until every list fits, in balanced columns (`columns.ts`). Take the first style that does
 * not cramp the figures. So if 30 words in 14 pt leave a 15 x 15 grid room for only 18 pt letters,
 * under 1.4 times the list's, 13 pt is tried next. Answers are then packed 6, 4, 2 or 1 to a page.
 *
 * - A dense grid's clues run down beside it and on below it, if the grid is larger for that.
 * - Sheets of one kind share a design, unless one could not then keep to its page.
 * - No figure has type under 7 pt. `fitOf` tells if one would, and the document is then refused.
 * - Every item is printed once. A list with no room runs on to further pages, with a notice.
 *
 * @module
 */
import { refusal } from "../../../base/errors.ts";
import type { Notice } from "../../../base/notices.ts";
import type { Drawing, Measure, PrintedDocument } from "../marks.ts";
import { type BookOptions, isBook } from "../options.ts";
import { gutterFor, paperSize } from "../paper.ts";
import { checkSheetCount, documentTitle, isMixed, numbered, type Sheet } from "../sheet.ts";
import { AnswerPages } from "./answer_pages.ts";
import { ANSWERS_PER_PAGE } from "./answer_sharing.ts";
import { layOutBook } from "./book.ts";
import { Designer } from "./design.ts";
import { answerNotices, checkedPages, checkFit, fitOf, puzzleNotices } from "./fitting.ts";
import { footed, footOf, levelText } from "./head_and_foot.ts";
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
  return {
    title,
    paper: paperSize(options.page),
    isBoundOnRight: false,
    pages,
    starts: [],
    notices,
  };
}

/** Worksheets, or one puzzle and its answer. */
function layOutSheets(sheets: readonly Sheet[], area: TypeArea): PrintedDocument {
  const { options, labels } = area;
  const puzzles = checkedPages(sheets, area);
  const notices = puzzleNotices(sheets, puzzles, area);
  const drawings: Drawing[] = [];
  const starts = sheets.map((sheet, i) => {
    const start = drawings.length;
    for (const draw of puzzles.pagesOf(sheet, labels.onNextPage)) {
      drawings.push(footed(draw, area, footOf(sheets, i, area)));
    }
    return start;
  });
  if (!options.worksheet && options.answers !== false) {
    const answers = new AnswerPages(sheets, area);
    drawings.push(...answers.pages(labels.answers).drawings);
    notices.push(...answerNotices(answers, area));
  }
  return { ...looseDocument(documentTitle(sheets, options), drawings, notices, area), starts };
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
  const isPacket = isMixed(sheets) || sheets.some(({ level }) => level);
  const named = numbered(sheets, options).map((sheet, i) => {
    const { middle: version } = footOf(sheets, i, area);
    if (!isPacket) return { ...sheet, suffix: version && ` · ${version}` };
    const parts = [sheet.kindName, levelText(sheet, area), version];
    return { ...sheet, caption: parts.filter(Boolean).join(" · ") };
  });
  checkFit(fitOf(named, new Designer(sheets, area)));
  const answers = new AnswerPages(named, area);
  const { drawings } = answers.pages(area.labels.answerKey);
  return looseDocument(title, drawings, answerNotices(answers, area), area);
}
