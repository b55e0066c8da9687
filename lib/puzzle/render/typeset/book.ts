import { kdpNotices } from "../kdp.ts";
import type { Drawing, PrintedDocument } from "../marks.ts";
import { OUTER_MARGIN, paperSize } from "../paper.ts";
import { countTextOf, documentTitle, numbered, type Sheet } from "../sheet.ts";
import { AnswerPages } from "./answer_pages.ts";
import { Contents, type ContentsEntry } from "./contents.ts";
import { answerNotices, checkedPages, puzzleNotices } from "./fitting.ts";
import { drawTitlePage, howToPages, textPages } from "./front_matter.ts";
import { type Foot, footed, levelText, starsOf } from "./head_and_foot.ts";
import { linesOf, sectionsOf } from "./sections.ts";
import type { TypeArea } from "./type_area.ts";

/** The pages of a book, in order. */
class Binding {
  /** A blank page has no drawing, and one with no foot has no number. */
  readonly pages: { draw?: Drawing; foot?: Foot }[] = [];

  get nextNumber(): number {
    return this.pages.length + 1;
  }

  /** Adds a blank page if it must, so that the next has an odd or an even number. */
  turnTo(side: "recto" | "verso"): void {
    if (this.nextNumber % 2 !== Number(side === "recto")) this.pages.push({});
  }

  /** Gives the number of the first. */
  add(drawings: readonly Drawing[], foot?: Foot): number {
    const number = this.nextNumber;
    for (const draw of drawings) this.pages.push({ draw, foot });
    return number;
  }
}

function titlePageOf(title: string, sheets: readonly Sheet[], area: TypeArea): Drawing {
  const { options, labels } = area;
  const features = [
    options.largePrint && labels.largePrint,
    options.answers !== false && labels.withAnswers,
  ];
  const about = [countTextOf(sheets, options), features.filter(Boolean).join("  ·  ")];
  const marks = drawTitlePage({ ...options, title }, about, area);
  return () => marks;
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
  const sections = sectionsOf(given, area).map((one) => ({ ...one, lines: linesOf(one, given) }));
  const binding = new Binding();
  binding.add([titlePageOf(title, given, area), ...textPages(area, "front")]);

  // The contents and the feet are drawn last, when the numbers of all the pages are known.
  const entries: ContentsEntry[] = [];
  const feet: Foot[] = sheets.map((sheet) => ({ end: levelText(sheet, area) }));
  if (options.contents !== false && sheets.length > 1) {
    const parts = [options.instructions, answers, ...sections.map(({ title }) => title)];
    const count = parts.filter(Boolean).length + sections.flatMap(({ lines }) => lines).length;
    const contents = new Contents(count, area);
    binding.turnTo("recto");
    const { pageCount: length } = contents;
    binding.add(Array.from({ length }, (_, page) => () => contents.draw(page, entries)), {});
  }
  if (options.instructions) {
    entries.push({ title: labels.howToSolve, page: binding.add(howToPages(given, area), {}) });
  }
  const starts: number[] = [];
  for (const { title, level, places, lines } of sections) {
    if (title) {
      const about = [countTextOf(places.map((i) => given[i]), options)];
      const marks = drawTitlePage({ title, subtitle: level && starsOf(level) }, about, area);
      binding.turnTo("recto");
      entries.push({ title, page: binding.add([() => marks]) });
    }
    for (const i of places) {
      const pages = puzzles.pagesOf(sheets[i], labels.onFacingPage);
      // A list that has no room beside its figure faces it.
      if (pages.length > 1 && sheets[i].figure) binding.turnTo("verso");
      else if (i === 0 && !title) binding.turnTo("recto");
      starts.push(binding.add(pages, feet[i]) - 1);
    }
    for (const { place, ...line } of lines) entries.push({ ...line, page: starts[place] + 1 });
  }
  if (answers) {
    const { drawings, starts } = answers.pages(labels.answers);
    binding.turnTo("recto");
    const page = binding.add(drawings, {});
    entries.push({ title: labels.answers, page });
    feet.forEach((foot, i) => foot.start = labels.answerOn(page + starts[i]));
  }
  binding.add(textPages(area, "back"));

  const pages = binding.pages.map(({ draw = () => [], foot }, i) => ({
    draw: foot ? footed(draw, area, { ...foot, middle: String(i + 1) }) : draw,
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
