// What a page has room for, and what to say when it is not enough.
import { refusal } from "../../../base/errors.ts";
import { MAX_PRINTED_CLUE } from "../../../base/limits.ts";
import { newNotice, type Notice } from "../../../base/notices.ts";
import { type Mention, mention, worded, type Wording } from "../../../base/wording.ts";
import { counted, quote, quoteSome } from "../../../text/display.ts";
import { lettersOf } from "../../../text/letters.ts";
import type { Size } from "../../letter_puzzle.ts";
import { gridFigure, type GridShape } from "../letter_grid.ts";
import { estimateWidth, SMALLEST_TEXT } from "../marks.ts";
import type { BookOptions } from "../options.ts";
import type { Mockup, Sheet } from "../sheet.ts";
import { writingOf } from "../writing.ts";
import type { AnswerPages } from "./answer_pages.ts";
import { Designer } from "./design.ts";
import { PuzzlePages } from "./puzzle_page.ts";
import { LARGE_PRINT, type TypeArea, typeAreaOn } from "./type_area.ts";

/** Whether some sheets can be printed. If not: what is wrong, and what would mend it. */
export type Fit = { fits: true } | { fits: false; problem: string; advice: Wording };

function figureName({ title, figure }: Mockup): string {
  const name = figure?.grid ? `${figure.width} x ${figure.height} grid` : "figure";
  return `The ${name}${title ? ` of ${quote(title)}` : ""}`;
}

/** The largest grid of a mockup's proportions that allows this type, as an option, if it has one. */
function sizeOption(mockup: Mockup, designer: Designer, type: number): Mention | undefined {
  const capacity = designer.capacity(mockup, type);
  if (!capacity) return undefined;
  const { width, height } = mockup.figure!;
  const scale = Math.min(capacity.width / width, capacity.height / height);
  const [across, down] = [width, height].map((side) =>
    Math.max(1, Math.floor(side * scale + 1e-9))
  );
  return mention("size", across === down ? across : { width: across, height: down });
}

/** Whether each figure can be printed legibly, if need be on a page to itself. */
export function fitOf(mockups: readonly Mockup[], designer: Designer): Fit {
  const mockup = mockups.find((mockup) => designer.largestType(mockup) < SMALLEST_TEXT);
  if (!mockup) return { fits: true };
  const size = sizeOption(mockup, designer, SMALLEST_TEXT);
  const problem = `${figureName(mockup)} would need letters under ${SMALLEST_TEXT} pt.`;
  const advice = size
    ? worded`Use a larger ${mention("page")}, at most ${size}, or ${mention("renderSvg")}.`
    : worded`Use a larger ${mention("page")}, or ${mention("renderSvg")}.`;
  return { fits: false, problem, advice };
}

/** Turns an answer of no into a refusal. */
export function checkFit(fit: Fit): void {
  if (!fit.fits) throw refusal("no-fit", worded`${fit.problem} ${fit.advice}`, "page");
}

/** Every clue is printed whole, so one that is out of all measure is refused. */
export function checkClues(mockups: readonly Mockup[]): void {
  for (const { title, lists, rows } of mockups) {
    const texts = lists.flatMap(({ items }) => items.map(({ text }) => text))
      .concat(rows?.items.map(({ response }) => response) ?? []);
    // What we add to a clue follows a space that does not break.
    const long = texts.filter(({ length }) => length > MAX_PRINTED_CLUE)
      .find((text) => lettersOf(text.split("\u00a0")[0]).length > MAX_PRINTED_CLUE);
    if (long === undefined) continue;
    const limit = counted(MAX_PRINTED_CLUE, "character");
    const said = `In ${quote(title)}, the clue ${
      quote(long)
    } is over the limit of ${limit} for print.`;
    throw refusal("over-limit", `${said} Shorten it.`);
  }
}

/** The pages of these sheets, or a refusal if they do not fit. */
export function checkedPages(sheets: readonly Sheet[], area: TypeArea): PuzzlePages {
  checkClues(sheets);
  const designer = new Designer(sheets, area);
  checkFit(fitOf(sheets, designer));
  return new PuzzlePages(designer, area);
}

/** A grid with no title, letters or lists. */
export function bareMockup(grid: GridShape): Mockup {
  const figure = gridFigure(grid);
  const writing = writingOf([]);
  return { title: "", kindName: "", writing, instructions: "", figure, notes: [], lists: [] };
}

/** Refuses a size of grid from the options alone, and so only if no list or font could save it. */
export function checkSizeFits(grid: GridShape, options: BookOptions): void {
  const mockups = [bareMockup(grid)];
  checkFit(fitOf(mockups, new Designer(mockups, typeAreaOn(options, estimateWidth))));
}

function othersOf(mockups: readonly Mockup[]): string {
  return mockups.length > 1 ? ` (and ${mockups.length - 1} more)` : "";
}

function smallPrintNotice(sheets: readonly Sheet[], designer: Designer): Notice[] {
  const small = sheets.filter((sheet) => designer.largestType(sheet) < LARGE_PRINT);
  if (small.length === 0) return [];
  const [first] = small;
  const size = Math.floor(designer.largestType(first));
  const most = sizeOption(first, designer, LARGE_PRINT);
  const said = `${figureName(first)}${othersOf(small)} leaves room only for ${size} pt letters.`;
  const page = mention("page");
  const advice = most
    ? worded`Large print is ${LARGE_PRINT} pt or more: that takes at most ${most}, or a larger ${page}.`
    : worded`Large print is ${LARGE_PRINT} pt or more: that takes a larger ${page}.`;
  return [newNotice("small-print", worded`${said} ${advice}`, "size", "page")];
}

/** The highest count, of at most 2,047, that passes a test. */
function mostThat(passes: (count: number) => boolean): number {
  let most = 0;
  for (let step = 1024; step >= 1; step /= 2) if (passes(most + step)) most += step;
  return most;
}

/** The most of a mockup's words that fit on one page. `sizeFor` resizes its grid for each count. */
function wordsThatFit(mockup: Mockup, area: TypeArea, sizeFor?: (count: number) => Size): number {
  return mostThat((count) => {
    const lists = mockup.lists.map((list) => ({
      ...list,
      items: list.items.filter(({ word }) => word < count),
    }));
    const figure = sizeFor ? mockup.figure!.grid!.resized(sizeFor(count)) : mockup.figure;
    const part = { ...mockup, lists, figure, bank: mockup.bank?.slice(0, count) };
    return new Designer([part], area).canShare(part);
  });
}

/** Advises fewer words. If half or more would have to go, it advises a smaller grid as well. */
function whatFits(mockup: Mockup, pages: PuzzlePages, area: TypeArea): Wording {
  const { figure, lists, rows } = mockup;
  const total = (rows ? [rows] : lists).reduce((sum, { items }) => sum + items.length, 0);
  const shrunk = (count: number): Size => {
    const cells = figure!.width * figure!.height * Math.min(1, count / total);
    const width = Math.min(figure!.width, Math.ceil(Math.sqrt(cells * 1.3)));
    return { width, height: Math.ceil(cells / width) };
  };
  const asItIs = rows
    ? mostThat((count) => count < total && pages.holdsRows(mockup, count))
    : wordsThatFit(mockup, area);
  const fewer = asItIs * 2 > total || !figure?.grid ? asItIs : wordsThatFit(mockup, area, shrunk);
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
  if (long[0].isDense) {
    const advice = worded`To keep it with its grid, use a larger ${mention("page")}.`;
    return [newNotice("list-continued", worded`${said} ${advice}`, "page")];
  }
  const advice = whatFits(long[0], pages, area);
  return [newNotice("list-continued", worded`${said} ${advice}`, "pick", "size", "page")];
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
  { enlarged, smallestType }: AnswerPages,
  { options, sizes }: TypeArea,
): Notice[] {
  const { answersPerPage, largePrint } = options;
  if (!answersPerPage) return [];
  const option = mention("answersPerPage", answersPerPage);
  const notices: Wording[] = [];
  if (enlarged.length > 0) {
    const names = quoteSome(enlarged.map(({ title }) => title), 3);
    notices.push(
      worded`With ${option}, ${names} would be under ${SMALLEST_TEXT} pt, and got more room.`,
    );
  }
  if (largePrint && smallestType < sizes.leastAnswer) {
    const size = Math.floor(smallestType);
    notices.push(
      worded`With ${option}, answers are as small as ${size} pt. Without it they are ${sizes.leastAnswer} pt or more.`,
    );
  }
  return notices.map((said) => newNotice("small-print", said, "answersPerPage"));
}
