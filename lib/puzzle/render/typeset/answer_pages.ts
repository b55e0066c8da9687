import { chunks } from "../../../base/collections.ts";
import type { Size } from "../../letter_puzzle.ts";
import { ASCENT, type Box, type Drawing, type Mark, SMALLEST_TEXT } from "../marks.ts";
import type { BookOptions } from "../options.ts";
import type { GridPlace, Sheet } from "../sheet.ts";
import { frameWithin, GridFit } from "../letter_grid.ts";
import { shorten, Typesetter, wrap } from "./typesetter.ts";
import { ANSWER_LETTER_SHARE } from "./puzzle_page.ts";
import type { TypeArea } from "./type_area.ts";

/** A sheet, and what its answer is called. Of a long name the title is cut, never the rest. */
export interface Answer {
  sheet: Sheet;
  suffix?: string;
}

type PerPage = NonNullable<BookOptions["answersPerPage"]>;

export const ANSWERS_PER_PAGE: readonly PerPage[] = [6, 4, 2, 1];

const GAP = 12;
const LEADING = 1.25;
/** Unasked, answers go six to a page only if their letters are this much above the least. */
const MARGIN_FOR_SIX = 1.5;
/** Above this share of a cell, a line along a diagonal would cut through letters. */
const CROWDED_SHARE = 0.63;
/** Pages of one layout are worth this many times as much paper as a mixture. */
const WORTH_OF_SAMENESS = 1.25;

/** Lays out answers, several to a page. One that would be too small there gets more of a page. */
export class AnswerPages {
  /** The size of the smallest letters. */
  readonly smallestLetter: number;
  /** Those that got more room than was asked for. */
  readonly enlarged: Answer[];
  readonly #area: TypeArea;
  readonly #fit: GridFit;
  readonly #headingSize: number;
  readonly #isCrowded: boolean;
  readonly #perPage: Map<Answer, PerPage>;
  /** The size of the frames, on each layout. */
  readonly #frames = new Map<PerPage, Size>();

  constructor(answers: readonly Answer[], area: TypeArea) {
    const { answersPerPage: asked } = area.options;
    this.#area = area;
    this.#fit = new GridFit(answers.map(({ sheet }) => sheet.grid), area.measure, "solved");
    this.#headingSize = Math.max(area.sizes.text, Math.round(area.sizes.title * 0.75));
    this.#perPage = asked ? this.#assign(answers, asked, SMALLEST_TEXT) : this.#thriftiest(answers);
    for (const perPage of ANSWERS_PER_PAGE) this.#chooseFrame(answers, perPage);
    this.enlarged = answers.filter((answer) => asked && this.#perPage.get(answer) !== asked);
    const places = answers.map((answer) => this.#placeOf(answer, 0, 0));
    this.smallestLetter = Math.min(...places.map(({ letterSize }) => letterSize));
    this.#isCrowded = places.some(({ letterSize, cell }) =>
      letterSize > Math.min(cell.width, cell.height) * CROWDED_SHARE
    );
  }

  /** The pages, each under a heading. */
  pages(heading: string): Drawing[] {
    return this.#runs(this.#perPage).flatMap((run) => {
      const perPage = this.#perPage.get(run[0])!;
      const slots = this.#slots(perPage);
      const page = (): Mark[] => [
        ...this.#drawHeading(heading),
        ...run.flatMap((answer, i) => this.#draw(answer, slots[i], perPage)),
      ];
      return [page, ...perPage === 1 ? this.#furtherNotes(run[0], heading) : []];
    });
  }

  #thriftiest(answers: readonly Answer[]): Map<Answer, PerPage> {
    const { leastAnswer } = this.#area.sizes;
    let best = { cost: Infinity, perPage: new Map<Answer, PerPage>() };
    // From the roomiest, so that a tie goes to the larger answers.
    for (const most of ANSWERS_PER_PAGE.toReversed()) {
      const perPage = this.#assign(answers, most, leastAnswer, MARGIN_FOR_SIX);
      const isMixed = new Set(perPage.values()).size > 1;
      const cost = this.#runs(perPage).length * (isMixed ? WORTH_OF_SAMENESS : 1);
      if (cost < best.cost) best = { cost, perPage };
    }
    return best.perPage;
  }

  /** For each answer, the most to a page at which its letters are large enough. */
  #assign(
    answers: readonly Answer[],
    most: PerPage,
    least: number,
    marginForSix = 1,
  ): Map<Answer, PerPage> {
    const layouts = ANSWERS_PER_PAGE.filter((perPage) => perPage <= most);
    return new Map(answers.map((answer) => {
      const fits = (perPage: PerPage): boolean =>
        this.#fit.largestLetter(answer.sheet.grid, this.#roomFor(answer, perPage)) >=
          least * (perPage === 6 ? marginForSix : 1);
      return [answer, layouts.find(fits) ?? 1];
    }));
  }

  /** The answers of each page. */
  #runs(perPage: Map<Answer, PerPage>): Answer[][] {
    const runs: Answer[][] = [];
    for (const [answer, count] of perPage) {
      const last = runs.at(-1);
      if (last && last.length < count && perPage.get(last[0]) === count) last.push(answer);
      else runs.push([answer]);
    }
    return runs;
  }

  #slots(perPage: PerPage): Box[] {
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

  #noteLines({ sheet }: Answer, perPage: PerPage): string[] {
    if (sheet.answerNotes.length === 0) return [];
    const [{ width }] = this.#slots(perPage);
    const style = { size: this.#typeFor(perPage).note };
    return sheet.answerNotes.flatMap((note) =>
      wrap(note, width, (text) => this.#area.measure(text, style))
    );
  }

  /** What is left of a slot for a grid. On a page of its own, long notes run on to the next. */
  #roomFor(answer: Answer, perPage: PerPage): Size {
    const [{ width, height }] = this.#slots(perPage);
    const { name, note } = this.#typeFor(perPage);
    const lines = this.#noteLines(answer, perPage).length;
    const whole = height - name * 1.4;
    const left = whole - (lines > 0 ? (lines * LEADING + 0.5) * note : 0);
    const { grid } = answer.sheet;
    const least = perPage === 1 ? Math.min(whole, width * grid.height / grid.width) * 0.95 : 0;
    const isCramped =
      this.#fit.largestLetter(grid, { width, height: left }) < this.#area.sizes.leastAnswer;
    // With no frame round them, ruled grids side by side need more of a gap.
    const inset = grid.isRuled && perPage > 2 ? GAP : 0;
    return { width: width - inset, height: isCramped ? Math.max(left, least) : left };
  }

  /** One frame for a layout. An answer whose notes it leaves no room for moves to a roomier one. */
  #chooseFrame(answers: readonly Answer[], perPage: PerPage): void {
    const group = answers.filter((answer) => this.#perPage.get(answer) === perPage);
    if (group.length === 0) return;
    const grids = group.map(({ sheet }) => sheet.grid);
    const rooms = group.map((answer) => this.#roomFor(answer, perPage));
    const holdsAll = (room: Size): boolean =>
      grids.every((grid, i) =>
        this.#fit.largestLetter(grid, room) >=
          Math.min(this.#area.sizes.leastAnswer, this.#fit.largestLetter(grid, rooms[i]))
      );
    const room = rooms.toSorted((a, b) => a.height - b.height).find(holdsAll)!;
    this.#frames.set(perPage, frameWithin(grids, room));
    const roomier = ANSWERS_PER_PAGE.find((count) => count < perPage);
    for (const answer of roomier ? group : []) {
      const isCut = this.#noteLines(answer, perPage).length > this.#linesBelowFrame(perPage);
      if (isCut) this.#perPage.set(answer, roomier!);
    }
  }

  /** Where an answer's grid goes, from the middle of its frame's top. */
  #placeOf(answer: Answer, middle: number, y: number): GridPlace {
    const size = this.#frames.get(this.#perPage.get(answer)!)!;
    const letters = { share: ANSWER_LETTER_SHARE, least: this.#area.sizes.leastAnswer };
    return this.#fit.place(answer.sheet.grid, { x: middle - size.width / 2, y, ...size }, letters);
  }

  #drawHeading(heading: string): Mark[] {
    const { box, isRightToLeft } = this.#area;
    const setter = new Typesetter(box, isRightToLeft);
    setter.centre([heading], box.y + this.#headingSize * ASCENT, {
      size: this.#headingSize,
      isBold: true,
    });
    return setter.marks;
  }

  #draw(answer: Answer, slot: Box, perPage: PerPage): Mark[] {
    const { sheet, suffix = "" } = answer;
    const { measure } = this.#area;
    const { name, note } = this.#typeFor(perPage);
    const setter = new Typesetter(slot, sheet.writing.isRightToLeft);
    const style = { size: name, isBold: true };
    const title = shorten(
      sheet.title,
      slot.width - measure(suffix, style),
      (text) => measure(text, style),
    );
    setter.centre([title + suffix], slot.y + name, style);
    const place = this.#placeOf(answer, slot.x + slot.width / 2, slot.y + name * 1.4);
    const lines = this.#noteLines(answer, perPage).slice(0, this.#linesBelowFrame(perPage));
    setter.centre(lines, place.frame.y + place.frame.height + note * 1.3, { size: note });
    return [...setter.marks, ...sheet.drawAnswers({ ...place, isCrowded: this.#isCrowded })];
  }

  #linesBelowFrame(perPage: PerPage): number {
    const { name, note } = this.#typeFor(perPage);
    const left = this.#slots(perPage)[0].height - name * 1.4 - this.#frames.get(perPage)!.height;
    return Math.max(0, Math.floor((left / note - 0.5) / LEADING + 1e-6));
  }

  #furtherNotes(answer: Answer, heading: string): Drawing[] {
    const lines = this.#noteLines(answer, 1).slice(this.#linesBelowFrame(1));
    const [slot] = this.#slots(1);
    const { note } = this.#typeFor(1);
    const perPage = Math.floor(slot.height / (note * LEADING));
    return chunks(lines, perPage).map((part) => () => {
      const setter = new Typesetter(slot, answer.sheet.writing.isRightToLeft);
      setter.centre(part, slot.y + note, { size: note });
      return [...this.#drawHeading(`${heading} (${this.#area.labels.continued})`), ...setter.marks];
    });
  }
}
