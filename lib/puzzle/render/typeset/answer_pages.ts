import { chunks } from "../../../base/collections.ts";
import type { Size } from "../../letter_puzzle.ts";
import { type Box, type Drawing, type Mark, SMALLEST_TEXT } from "../marks.ts";
import type { BookOptions } from "../options.ts";
import type { FigureSetting, Sheet } from "../sheet.ts";
import { frameWithin, settingOf } from "./design.ts";
import type { TypeArea } from "./type_area.ts";
import { shorten, Typesetter, wrap } from "./typesetter.ts";

/** `suffix` follows the title, and is kept whole when a long title is cut short. */
export type Answer = Sheet & { suffix?: string };

type PerPage = NonNullable<BookOptions["answersPerPage"]>;

export const ANSWERS_PER_PAGE: readonly PerPage[] = [6, 4, 2, 1];

const GAP = 12;
const LEADING = 1.25;
/** By default, answers go six to a page only if their type is this many times the least. */
const MARGIN_FOR_SIX = 1.5;
/** Mixing numbers to a page looks untidy, so it counts as this many times the paper. */
const COST_OF_MIXING = 1.25;

/** Lays out answers, several to a page. One that would be too small there gets more of a page. */
export class AnswerPages {
  /** The largest type that every figure has room for. */
  readonly smallestType: number;
  /** Those that got more room than was asked for. */
  readonly enlarged: Answer[];
  readonly #area: TypeArea;
  readonly #setting: FigureSetting;
  readonly #headingSize: number;
  readonly #perPage: Map<Answer, PerPage>;
  /** The size of the frames, for each number to a page. */
  readonly #frames = new Map<PerPage, Size>();

  constructor(sheets: readonly Answer[], area: TypeArea) {
    // Copies, since one sheet may be given twice, and each needs its own place.
    const answers = sheets.map((sheet) => ({ ...sheet }));
    const { answersPerPage: asked } = area.options;
    this.#area = area;
    this.#setting = settingOf(answers, area, true);
    this.#headingSize = Math.max(area.sizes.text, Math.round(area.sizes.title * 0.75));
    this.#perPage = asked ? this.#assign(answers, asked, SMALLEST_TEXT) : this.#thriftiest(answers);
    for (const perPage of ANSWERS_PER_PAGE) this.#chooseFrame(answers, perPage);
    this.enlarged = answers.filter((answer) => asked && this.#perPage.get(answer) !== asked);
    this.smallestType = Math.min(...answers.map((one) => this.#typeIn(this.#frameOf(one), one)));
    this.#setting.isCrowded = answers.some((answer) =>
      answer.figure?.isCrowded?.(this.#frameOf(answer), this.#setting)
    );
  }

  /** The pages, each under a heading. */
  pages(heading: string): Drawing[] {
    return this.#byPage(this.#perPage).flatMap((group) => {
      const perPage = this.#perPage.get(group[0])!;
      const panels = this.#panels(perPage);
      const page = (): Mark[] => [
        ...this.#drawHeading(heading),
        ...group.flatMap((answer, i) => this.#draw(answer, panels[i], perPage)),
      ];
      return [page, ...perPage === 1 ? this.#furtherNotes(group[0], heading) : []];
    });
  }

  #thriftiest(answers: readonly Answer[]): Map<Answer, PerPage> {
    const { leastAnswer } = this.#area.sizes;
    let best = { cost: Infinity, perPage: new Map<Answer, PerPage>() };
    // From the roomiest, so that a tie goes to the larger answers.
    for (const most of ANSWERS_PER_PAGE.toReversed()) {
      const perPage = this.#assign(answers, most, leastAnswer, MARGIN_FOR_SIX);
      const isMixed = new Set(perPage.values()).size > 1;
      const cost = this.#byPage(perPage).length * (isMixed ? COST_OF_MIXING : 1);
      if (cost < best.cost) best = { cost, perPage };
    }
    return best.perPage;
  }

  /** For each answer, the most to a page at which its figure is large enough, or its notes fit. */
  #assign(
    answers: readonly Answer[],
    most: PerPage,
    least: number,
    marginForSix = 1,
  ): Map<Answer, PerPage> {
    const choices = ANSWERS_PER_PAGE.filter((perPage) => perPage <= most);
    return new Map(answers.map((answer) => {
      const fits = (perPage: PerPage): boolean =>
        answer.figure
          ? this.#typeIn(this.#roomFor(answer, perPage), answer) >=
            least * (perPage === 6 ? marginForSix : 1)
          : !this.#isCut(answer, perPage);
      return [answer, choices.find(fits) ?? 1];
    }));
  }

  /** The answers of each page. */
  #byPage(perPage: Map<Answer, PerPage>): Answer[][] {
    const pages: Answer[][] = [];
    for (const [answer, count] of perPage) {
      const last = pages.at(-1);
      if (last && last.length < count && perPage.get(last[0]) === count) last.push(answer);
      else pages.push([answer]);
    }
    return pages;
  }

  /** The parts of a page, one for each answer. */
  #panels(perPage: PerPage): Box[] {
    const { box, isRightToLeft } = this.#area;
    const heading = this.#headingSize * 1.5;
    const short = perPage > 2 ? 2 : 1;
    const across = box.width > box.height ? perPage / short : short;
    const width = (box.width + GAP) / across - GAP;
    const height = (box.height - heading + GAP) / (perPage / across) - GAP;
    return Array.from({ length: perPage }, (_, i) => ({
      x: box.x + (isRightToLeft ? across - 1 - i % across : i % across) * (width + GAP),
      y: box.y + heading + Math.floor(i / across) * (height + GAP),
      width,
      height,
    }));
  }

  /** The sizes of an answer's name and of its notes. */
  #typeFor(perPage: PerPage): { name: number; note: number } {
    const { text, leastAnswer } = this.#area.sizes;
    const note = perPage === 1 ? text : Math.max(leastAnswer, Math.round(text * 0.75));
    return { name: Math.max(note + 2, 10), note };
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
    const { name, note } = this.#typeFor(perPage);
    const lines = this.#noteLines(answer, perPage).length;
    const whole = height - name * 1.4;
    const left = whole - (lines > 0 ? (lines * LEADING + 0.5) * note : 0);
    const figure = answer.figure!;
    const least = perPage === 1 ? Math.min(whole, width * figure.height / figure.width) * 0.95 : 0;
    const isCramped = this.#typeIn({ width, height: left }, answer) < this.#setting.leastType;
    const inset = figure.isBorderless && perPage > 2 ? GAP : 0;
    return { width: width - inset, height: isCramped ? Math.max(left, least) : left };
  }

  /** One frame for all that go so many to a page. If it cuts an answer's notes, that one moves. */
  #chooseFrame(answers: readonly Answer[], perPage: PerPage): void {
    const group = answers.filter((one) => one.figure && this.#perPage.get(one) === perPage);
    if (group.length === 0) return;
    const rooms = group.map((answer) => this.#roomFor(answer, perPage));
    const holdsAll = (room: Size): boolean =>
      group.every((one, i) =>
        this.#typeIn(room, one) >= Math.min(this.#setting.leastType, this.#typeIn(rooms[i], one))
      );
    const room = rooms.toSorted((a, b) => a.height - b.height).find(holdsAll)!;
    this.#frames.set(perPage, frameWithin(group, room));
    const roomier = ANSWERS_PER_PAGE.find((count) => count < perPage);
    for (const answer of roomier ? group : []) {
      if (this.#isCut(answer, perPage)) this.#perPage.set(answer, roomier!);
    }
  }

  #frameOf(answer: Answer, perPage = this.#perPage.get(answer)!): Size {
    return answer.figure ? this.#frames.get(perPage)! : { width: 0, height: 0 };
  }

  #drawHeading(heading: string): Mark[] {
    const { box, isRightToLeft } = this.#area;
    return new Typesetter(box, isRightToLeft).heading([heading], this.#headingSize).marks;
  }

  #draw(answer: Answer, panel: Box, perPage: PerPage): Mark[] {
    const { title, suffix = "", figure, writing } = answer;
    const { name, note } = this.#typeFor(perPage);
    const setter = new Typesetter(panel, writing.isRightToLeft);
    const style = { size: name, isBold: true };
    const widthOf = this.#area.widthIn(style);
    const short = shorten(title, panel.width - widthOf(suffix), widthOf);
    setter.centre([short + suffix], panel.y + name, style);
    const size = this.#frameOf(answer);
    const at = { x: panel.x + panel.width / 2 - size.width / 2, y: panel.y + name * 1.4 };
    const lines = this.#noteLines(answer, perPage).slice(0, this.#linesBelow(answer, perPage));
    setter.centre(lines, at.y + size.height + note * 1.3, { size: note });
    return setter.marks.concat(figure?.draw({ ...at, ...size }, this.#setting) ?? []);
  }

  /** How many lines of notes there is room for below an answer's frame. */
  #linesBelow(answer: Answer, perPage: PerPage): number {
    const { name, note } = this.#typeFor(perPage);
    const [panel] = this.#panels(perPage);
    const left = panel.height - name * 1.4 - this.#frameOf(answer, perPage).height;
    return Math.max(0, Math.floor((left / note - 0.5) / LEADING + 1e-6));
  }

  #isCut(answer: Answer, perPage: PerPage): boolean {
    return this.#noteLines(answer, perPage).length > this.#linesBelow(answer, perPage);
  }

  #furtherNotes(answer: Answer, heading: string): Drawing[] {
    const lines = this.#noteLines(answer, 1).slice(this.#linesBelow(answer, 1));
    const [panel] = this.#panels(1);
    const { note } = this.#typeFor(1);
    const perPage = Math.floor(panel.height / (note * LEADING));
    return chunks(lines, perPage).map((part) => () => {
      const setter = new Typesetter(panel, answer.writing.isRightToLeft);
      setter.centre(part, panel.y + note, { size: note });
      return [...this.#drawHeading(`${heading} (${this.#area.labels.continued})`), ...setter.marks];
    });
  }
}
