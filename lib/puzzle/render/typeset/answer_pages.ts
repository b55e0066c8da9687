import { chunks, groupsOf } from "../../../base/collections.ts";
import type { Size } from "../../letter_puzzle.ts";
import { type Box, type Drawing, inset, type Mark, SMALLEST_TEXT } from "../marks.ts";
import type { FigureSetting, Sheet } from "../sheet.ts";
import { ANSWERS_PER_PAGE, type PerPage, shareOut } from "./answer_sharing.ts";
import { type Columns, ColumnSetter, drawColumns } from "./columns.ts";
import { frameWithin, settingOf } from "./design.ts";
import type { TypeArea } from "./type_area.ts";
import { shorten, Typesetter, wrap } from "./typesetter.ts";

/** `suffix` follows the title, and is kept whole when a long title is cut short. `caption` is below. */
export type Answer = Sheet & { suffix?: string; caption?: string };

const GAP = 12;
const LEADING = 1.25;
/** By default, answers go six to a page only if their type is this many times the least. */
const MARGIN_FOR_SIX = 1.5;
/** Between a list and the line around it. */
const PADDING = 8;

/** Each answer once, with those that several sheets share last. It gives the sheets of each. */
function answersOf(sheets: readonly Answer[]): Map<Answer, number[]> {
  const keyOf = (i: number): unknown => {
    const { answerList } = sheets[i];
    return answerList?.sharedAs ? answerList.items.map(({ text }) => text).join("\n") : i;
  };
  const isShared = ([first]: number[]): number => Number(!!sheets[first].answerList?.sharedAs);
  const groups = groupsOf(sheets.keys(), keyOf).sort((a, b) => isShared(a) - isShared(b));
  return new Map(groups.map((group) => {
    // A copy, since one sheet may be given twice, and each needs its own place.
    const answer = { ...sheets[group[0]] };
    if (answer.answerList) answer.figure = undefined;
    const caption = answer.answerList?.sharedAs;
    if (!caption) return [answer, group];
    const title = group.length > 1 ? answer.title.replace(/^\d+\. /, "") : answer.title;
    return [{ ...answer, title, suffix: "", caption }, group];
  }));
}

/** Lays out answers, several to a page. One that would be too small there gets more of a page. */
export class AnswerPages {
  /** The largest type that every figure has room for. */
  readonly smallestType: number;
  /** Those that needed more room than was asked for. */
  readonly enlarged: Answer[];
  readonly #area: TypeArea;
  readonly #setting: FigureSetting;
  readonly #headingSize: number;
  readonly #hasCaptions: boolean;
  readonly #sheetsOf: Map<Answer, number[]>;
  #pages: { answers: Answer[]; perPage: PerPage }[] = [];
  /** The size of the frames, for each number to a page. */
  readonly #frames = new Map<PerPage, Size>();

  constructor(sheets: readonly Answer[], area: TypeArea) {
    const { answersPerPage: asked } = area.options;
    this.#sheetsOf = answersOf(sheets);
    const answers = [...this.#sheetsOf.keys()];
    this.#area = area;
    this.#setting = settingOf(answers, area, true);
    this.#headingSize = Math.max(area.sizes.text, Math.round(area.sizes.title * 0.75));
    this.#hasCaptions = sheets.some(({ caption }) => caption);
    const most = new Map(answers.map((answer) => [answer, this.#mostPerPage(answer, asked)]));
    while (!this.#arrange(most));
    this.enlarged = answers.filter((one) => asked && one.figure && most.get(one) !== asked);
    const framed = this.#pages.flatMap(({ answers, perPage }) =>
      answers.map((answer) => ({ answer, frame: this.#frames.get(perPage)! }))
    );
    this.smallestType = Math.min(...framed.map(({ answer, frame }) => this.#typeIn(frame, answer)));
    this.#setting.isCrowded = framed.some(({ answer, frame }) =>
      answer.figure?.isCrowded?.(frame, this.#setting)
    );
  }

  /** The pages, each under a heading, and the one from 0 on which each sheet's answer starts. */
  pages(heading: string): { drawings: Drawing[]; starts: number[] } {
    const drawings: Drawing[] = [];
    const starts: number[] = [];
    for (const { answers, perPage } of this.#pages) {
      for (const i of answers.flatMap((one) => this.#sheetsOf.get(one)!)) {
        starts[i] = drawings.length;
      }
      const panels = this.#panels(perPage, answers.length);
      const page = (): Mark[] => [
        ...this.#drawHeading(heading),
        ...answers.flatMap((answer, i) => this.#draw(answer, panels[i], perPage)),
      ];
      const continued = `${heading} (${this.#area.labels.continued})`;
      const further = perPage === 1 ? this.#furtherPages(answers[0]) : [];
      drawings.push(
        page,
        ...further.map((draw) => () => this.#drawHeading(continued).concat(draw())),
      );
    }
    return { drawings, starts };
  }

  /** The most to a page at which an answer's figure is large enough, or its list fits. */
  #mostPerPage(answer: Answer, asked?: PerPage): PerPage {
    const { leastAnswer } = this.#area.sizes;
    const leastAt = (perPage: PerPage): number =>
      asked ? SMALLEST_TEXT : leastAnswer * (perPage === 6 ? MARGIN_FOR_SIX : 1);
    const fits = (perPage: PerPage): boolean =>
      answer.figure
        ? this.#typeIn(this.#roomFor(answer, perPage), answer) >= leastAt(perPage)
        : !answer.answerList?.sharedAs && this.#listPages(answer, perPage).length === 1;
    return ANSWERS_PER_PAGE.find((perPage) => perPage <= (asked ?? 6) && fits(perPage)) ?? 1;
  }

  /** Shares out the pages. If a frame then cuts some notes, it gives those more room, and fails. */
  #arrange(most: Map<Answer, PerPage>): boolean {
    const left = [...most.keys()];
    this.#pages = shareOut([...most.values()], this.#area.options.answersPerPage)
      .map(({ count, perPage }) => ({ answers: left.splice(0, count), perPage }));
    let isWhole = true;
    for (const [i, perPage] of ANSWERS_PER_PAGE.entries()) {
      const group = this.#pages.filter((page) => page.perPage === perPage)
        .flatMap(({ answers }) => answers.filter(({ figure }) => figure));
      if (group.length > 0) this.#frames.set(perPage, this.#frameFor(group, perPage));
      for (const answer of perPage > 1 ? group : []) {
        if (this.#noteLines(answer, perPage).length <= this.#linesBelow(perPage)) continue;
        most.set(answer, ANSWERS_PER_PAGE[i + 1]);
        isWhole = false;
      }
    }
    return isWhole;
  }

  /** The parts of a page, one for each answer. A last row that is not full is centred. */
  #panels(perPage: PerPage, count: number = perPage): Box[] {
    const { box, isRightToLeft } = this.#area;
    const heading = this.#headingSize * 1.5;
    const short = perPage > 2 ? 2 : 1;
    const across = box.width > box.height ? perPage / short : short;
    const width = (box.width + GAP) / across - GAP;
    const height = (box.height - heading + GAP) / (perPage / across) - GAP;
    return Array.from({ length: count }, (_, i) => {
      const row = Math.floor(i / across);
      const place = i % across + Math.max(0, (row + 1) * across - count) / 2;
      const x = box.x + (isRightToLeft ? across - 1 - place : place) * (width + GAP);
      return { x, y: box.y + heading + row * (height + GAP), width, height };
    });
  }

  /** The sizes of an answer's name and of its notes, and the height of its name and caption. */
  #typeFor(perPage: PerPage): { name: number; note: number; head: number } {
    const { text, leastAnswer } = this.#area.sizes;
    const note = perPage === 1 ? text : Math.max(leastAnswer, Math.round(text * 0.75));
    const name = Math.max(note + 2, 10);
    return { name, note, head: name * 1.4 + (this.#hasCaptions ? note * 1.4 : 0) };
  }

  #typeIn(frame: Size, { figure }: Answer): number {
    return figure?.largestType(frame, this.#setting) ?? Infinity;
  }

  #noteLines({ answerNotes }: Answer, perPage: PerPage): string[] {
    if (answerNotes.length === 0) return [];
    const [{ width }] = this.#panels(perPage);
    const widthOf = this.#area.widthIn({ size: this.#typeFor(perPage).note });
    return answerNotes.flatMap((note) => wrap(note, width, widthOf));
  }

  /** What is left of a panel for a figure. On a page of its own, long notes run on to the next. */
  #roomFor(answer: Answer, perPage: PerPage): Size {
    const [{ width, height }] = this.#panels(perPage);
    const { head, note } = this.#typeFor(perPage);
    const lines = this.#noteLines(answer, perPage).length;
    const whole = height - head;
    const left = whole - (lines > 0 ? (lines * LEADING + 0.5) * note : 0);
    const figure = answer.figure!;
    const least = perPage === 1 ? Math.min(whole, width * figure.height / figure.width) * 0.95 : 0;
    const isCramped = this.#typeIn({ width, height: left }, answer) < this.#setting.leastType;
    const apart = figure.isBorderless && perPage > 2 ? GAP : 0;
    return { width: width - apart, height: isCramped ? Math.max(left, least) : left };
  }

  /** One frame for all that go so many to a page. */
  #frameFor(group: readonly Answer[], perPage: PerPage): Size {
    const rooms = group.map((answer) => this.#roomFor(answer, perPage));
    const holdsAll = (room: Size): boolean =>
      group.every((one, i) =>
        this.#typeIn(room, one) >= Math.min(this.#setting.leastType, this.#typeIn(rooms[i], one))
      );
    return frameWithin(group, rooms.toSorted((a, b) => a.height - b.height).find(holdsAll)!);
  }

  /** How many lines of notes there is room for below a frame. */
  #linesBelow(perPage: PerPage): number {
    const { head, note } = this.#typeFor(perPage);
    const left = this.#panels(perPage)[0].height - head - this.#frames.get(perPage)!.height;
    return Math.max(0, Math.floor((left / note - 0.5) / LEADING + 1e-6));
  }

  /** Where the list of an answer with no figure goes in its panel: inside a line. */
  #listBox({ caption }: Answer, panel: Box, perPage: PerPage): Box {
    const { head, note } = this.#typeFor(perPage);
    const top = head + (caption && !this.#hasCaptions ? note * 1.4 : 0) + 2;
    return inset({ ...panel, y: panel.y + top, height: panel.height - top }, PADDING);
  }

  /** That list in the largest type that fits, or else in the smallest, over several pages. */
  #listPages(answer: Answer, perPage: PerPage): Columns[] {
    const { sizes, measure } = this.#area;
    const { width, height } = this.#listBox(answer, this.#panels(perPage)[0], perPage);
    const lists = [{ items: answer.answerList?.items ?? [] }];
    const least = Math.min(this.#typeFor(perPage).note, sizes.lists.at(-1)!.size);
    for (let size = sizes.text + (perPage > 1 ? 2 : 6);; size--) {
      const style = { size: Math.max(size, least), leading: size > sizes.text ? 1.45 : 1.25 };
      const setter = new ColumnSetter(lists, width, style, measure);
      const pages = setter.paged(height);
      if (size <= least || (pages.length === 1 && setter.longestWord <= width)) return pages;
    }
  }

  #drawList(answer: Answer, list: Columns, panel: Box, perPage: PerPage): Mark[] {
    const box = this.#listBox(answer, panel, perPage);
    const { y, width, height } = inset(
      perPage > 2 ? box : { ...box, height: list.height },
      -PADDING,
    );
    const setter = new Typesetter(panel, false);
    setter.rectangle([0.5, width - 0.5], { y, height: height - 0.5 }, PADDING / 2);
    return setter.marks.concat(drawColumns(list, box, answer.writing));
  }

  #drawHeading(heading: string): Mark[] {
    const { box, isRightToLeft } = this.#area;
    return new Typesetter(box, isRightToLeft).heading([heading], this.#headingSize).marks;
  }

  #draw(answer: Answer, panel: Box, perPage: PerPage): Mark[] {
    const { title, suffix = "", caption, figure, writing } = answer;
    const { name, note, head } = this.#typeFor(perPage);
    const { measure, widthIn } = this.#area;
    const setter = new Typesetter(panel, writing.isRightToLeft);
    const style = { size: name, isBold: true };
    const short = shorten(title, panel.width - measure(suffix, style), widthIn(style));
    setter.centre([short + suffix], panel.y + name, style);
    if (caption) {
      const fitting = Math.floor(panel.width / measure(caption, { size: 1 }));
      const size = Math.max(SMALLEST_TEXT, Math.min(note, fitting));
      const line = shorten(caption, panel.width, widthIn({ size }));
      setter.centre([line], panel.y + name + note * 1.4, { size });
    }
    if (!figure) {
      const [list] = this.#listPages(answer, perPage);
      return setter.marks.concat(this.#drawList(answer, list, panel, perPage));
    }
    const size = this.#frames.get(perPage)!;
    const at = { x: panel.x + panel.width / 2 - size.width / 2, y: panel.y + head };
    const lines = this.#noteLines(answer, perPage).slice(0, this.#linesBelow(perPage));
    setter.centre(lines, at.y + size.height + note * 1.3, { size: note });
    return setter.marks.concat(figure.draw({ ...at, ...size }, this.#setting));
  }

  /** The rest of an answer that has a page to itself, and needs more. */
  #furtherPages(answer: Answer): Drawing[] {
    const [panel] = this.#panels(1);
    if (!answer.figure) {
      return this.#listPages(answer, 1).slice(1)
        .map((list) => () => this.#drawList(answer, list, panel, 1));
    }
    const lines = this.#noteLines(answer, 1).slice(this.#linesBelow(1));
    const { note } = this.#typeFor(1);
    return chunks(lines, Math.floor(panel.height / (note * LEADING))).map((part) => () => {
      const setter = new Typesetter(panel, answer.writing.isRightToLeft);
      setter.centre(part, panel.y + note, { size: note });
      return setter.marks;
    });
  }
}
