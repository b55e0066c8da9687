import { refusal } from "../../../base/errors.ts";
import { newNotice, type Notice } from "../../../base/notices.ts";
import { type Mention, mention, worded, type Wording } from "../../../base/wording.ts";
import { counted, quote, quoteSome } from "../../../text/display.ts";
import type { Size } from "../../letter_puzzle.ts";
import { estimateWidth, SMALLEST_TEXT } from "../marks.ts";
import type { BookOptions } from "../options.ts";
import { FEWEST_BOOK_PAGES, MOST_BOOK_PAGES } from "../paper.ts";
import type { GridShape, Mockup, Sheet } from "../sheet.ts";
import { writingOf } from "../writing.ts";
import type { AnswerPages } from "./answer_pages.ts";
import { Designer } from "./design.ts";
import { PuzzlePages } from "./puzzle_page.ts";
import { LARGE_PRINT, type TypeArea, typeAreaOn } from "./type_area.ts";

// What a page has room for, and what to say when it is not enough.

const sizeText = ({ width, height }: Size): string => `${width} x ${height}`;
const gridOf = ({ title, grid }: Mockup): string =>
  `The ${sizeText(grid)} grid${title ? ` of ${quote(title)}` : ""}`;

/** The largest grid within a capacity that has the proportions of this one, as an option. */
function sizeOption({ width, height }: Size, capacity: Size): Mention {
  const scale = Math.min(capacity.width / width, capacity.height / height);
  const [across, down] = [width, height].map((side) =>
    Math.max(1, Math.floor(side * scale + 1e-9))
  );
  return mention("size", across === down ? across : { width: across, height: down });
}

/** Refuses a grid that cannot be printed legibly, even on a page to itself. */
export function checkGridFits(mockup: Mockup, designer: Designer, title = mockup.title): void {
  if (designer.largestLetter(mockup) >= SMALLEST_TEXT) return;
  const size = sizeOption(mockup.grid, designer.capacity(mockup, SMALLEST_TEXT));
  const advice = worded`Use a larger ${mention("page")}, at most ${size}, or ${
    mention("renderSvg")
  }.`;
  throw refusal(
    "no-fit",
    worded`${gridOf({ ...mockup, title })} would need letters under ${SMALLEST_TEXT} pt. ${advice}`,
    "page",
  );
}

export function checkedPages(sheets: readonly Sheet[], area: TypeArea): PuzzlePages {
  const designer = new Designer(sheets, area);
  for (const sheet of sheets) checkGridFits(sheet, designer);
  return new PuzzlePages(designer, area);
}

/** A grid with no title, letters or lists. */
export function bareMockup(grid: Omit<GridShape, "letters">): Mockup {
  return {
    title: "",
    writing: writingOf([]),
    instructions: "",
    grid: { ...grid, letters: [] },
    notes: [],
    lists: [],
  };
}

/** As `checkGridFits`, from the options alone: it refuses only what no list or font could save. */
export function checkSizeFits(grid: Omit<GridShape, "letters">, options: BookOptions): void {
  const mockup = bareMockup(grid);
  checkGridFits(mockup, new Designer([mockup], typeAreaOn(options, estimateWidth)));
}

function othersOf(mockups: readonly Mockup[]): string {
  return mockups.length > 1 ? ` (and ${mockups.length - 1} more)` : "";
}

function smallPrintNotice(sheets: readonly Sheet[], designer: Designer): Notice[] {
  const small = sheets.filter((sheet) => designer.largestLetter(sheet) < LARGE_PRINT);
  if (small.length === 0) return [];
  const [first] = small;
  const size = Math.floor(designer.largestLetter(first));
  const most = sizeOption(first.grid, designer.capacity(first, LARGE_PRINT));
  const said = `${gridOf(first)}${othersOf(small)} leaves room only for ${size} pt letters.`;
  const advice =
    worded`Large print is ${LARGE_PRINT} pt or more: that takes at most ${most}, or a larger ${
      mention("page")
    }.`;
  return [newNotice("small-print", worded`${said} ${advice}`, "size", "page")];
}

/** The most of a mock-up's words that would share a page with the grid that they have. */
function wordsThatFit(mockup: Mockup, area: TypeArea, sizeFor: (count: number) => Size): number {
  let fitting = 0;
  for (let step = 1024; step >= 1; step /= 2) {
    const count = fitting + step;
    const lists = mockup.lists.map((list) => ({
      ...list,
      items: list.items.filter(({ word }) => word < count),
    }));
    const part = { ...mockup, lists, grid: { ...mockup.grid, ...sizeFor(count) } };
    if (new Designer([part], area).canShare(part)) fitting = count;
  }
  return fitting;
}

/** Fewer words for the same grid or, if that leaves too few, for one that shrinks with them. */
function whatFits(mockup: Mockup, area: TypeArea): Wording {
  const { grid, lists } = mockup;
  const total = lists.reduce((sum, { items }) => sum + items.length, 0);
  const shrunk = (count: number): Size => {
    const cells = grid.width * grid.height * Math.min(1, count / total);
    const width = Math.min(grid.width, Math.ceil(Math.sqrt(cells * 1.3)));
    return { width, height: Math.ceil(cells / width) };
  };
  const asItIs = wordsThatFit(mockup, area, () => grid);
  const fewer = asItIs * 2 > total ? asItIs : wordsThatFit(mockup, area, shrunk);
  const larger = worded`a larger ${mention("page")}`;
  if (fewer === 0) return worded`Use ${larger}.`;
  const size = fewer === asItIs ? "" : worded` with ${mention("size", shrunk(fewer))}`;
  return worded`${fewer} of its ${counted(total, "word")} would fit: use ${
    mention("pick", fewer)
  }${size}, or ${larger}.`;
}

function overflowNotice(sheets: readonly Sheet[], pages: PuzzlePages, area: TypeArea): Notice[] {
  const long = sheets.filter((sheet) => !pages.holdsLists(sheet));
  if (long.length === 0) return [];
  const said = `The list of ${quote(long[0].title)}${othersOf(long)} is continued on another page.`;
  return [
    newNotice("list-continued", worded`${said} ${whatFits(long[0], area)}`, "pick", "size", "page"),
  ];
}

export function puzzleNotices(
  sheets: readonly Sheet[],
  pages: PuzzlePages,
  area: TypeArea,
): Notice[] {
  return [
    ...area.options.largePrint ? smallPrintNotice(sheets, pages.designer) : [],
    ...overflowNotice(sheets, pages, area),
  ];
}

export function answerNotices(
  { enlarged, smallestLetter }: AnswerPages,
  { options, sizes }: TypeArea,
): Notice[] {
  const { answersPerPage, largePrint } = options;
  if (!answersPerPage) return [];
  const option = mention("answersPerPage", answersPerPage);
  const notices: Wording[] = [];
  if (enlarged.length > 0) {
    const names = quoteSome(enlarged.map(({ sheet }) => sheet.title), 3);
    notices.push(
      worded`With ${option}, ${names} would be under ${SMALLEST_TEXT} pt, and got more room.`,
    );
  }
  if (largePrint && smallestLetter < sizes.leastAnswer) {
    const size = Math.floor(smallestLetter);
    notices.push(
      worded`With ${option}, answers are as small as ${size} pt. Without it they are ${sizes.leastAnswer} pt or more.`,
    );
  }
  return notices.map((said) => newNotice("small-print", said, "answersPerPage"));
}

export function pageCountNotices(count: number): Notice[] {
  if (count >= FEWEST_BOOK_PAGES && count <= MOST_BOOK_PAGES) return [];
  const limit = count < FEWEST_BOOK_PAGES
    ? `under ${FEWEST_BOOK_PAGES}`
    : `over ${MOST_BOOK_PAGES}`;
  const said = `The book has ${
    counted(count, "page")
  }. Print-on-demand services refuse one of ${limit} pages.`;
  return [newNotice("page-count", said)];
}
