import { refusal } from "../../base/errors.ts";
import { newNotice, type Notice } from "../../base/notices.ts";
import { mention, worded } from "../../base/wording.ts";
import { counted, oneLine, quote } from "../../text/display.ts";
import type { WordSearch } from "../wordsearch/word_search.ts";
import {
  type Box,
  drawGrid,
  gridExtent,
  letterSize,
  LINE_HEIGHT,
  type Mark,
  type Measure,
  shorten,
  SMALLEST_CELL,
  SMALLEST_TEXT,
  THINNEST_LINE,
  wrap,
} from "./drawing.ts";
import { type DocumentOptions, documentTitle, showsClues } from "./labels.ts";
import { drawSheet, pageDimensions, planSheet } from "./sheet.ts";

const MARGIN = 40;
const FOOTER = 18;
const LARGE_PRINT_SIZE = 16;

/** A page, drawn only when its turn comes, so that a thick book needs little memory. */
export interface Page {
  draw(): Mark[];
  /** Its entry among the PDF's bookmarks. */
  bookmark?: string;
  /** Small print at the foot. */
  note?: string;
}

/** Lays out a worksheet, or a book: title page, contents, puzzles, answers. */
export class Book {
  readonly title: string;
  readonly width: number;
  readonly height: number;
  readonly pages: Page[];
  /** What could not be done as asked. */
  readonly notices: Notice[] = [];
  readonly #puzzles: readonly WordSearch[];
  readonly #options: DocumentOptions;
  readonly #measure: Measure;
  readonly #isBook: boolean;
  /** The extra margin on the bound side. Thicker books need more. */
  readonly #binding: number;
  /** Where text goes on a page that is bound on the right. */
  readonly #box: Box;

  constructor(puzzles: readonly WordSearch[], options: DocumentOptions, measure: Measure) {
    [this.width, this.height] = pageDimensions(options.page);
    this.title = documentTitle(puzzles, options);
    this.#puzzles = puzzles;
    this.#options = options;
    this.#measure = measure;
    this.#isBook = puzzles.length > 1;
    this.#binding = !this.#isBook ? 0 : puzzles.length > 350 ? 26 : 16;
    const width = this.width - 2 * MARGIN - this.#binding;
    this.#box = { x: MARGIN, y: MARGIN, width, height: this.height - 2 * MARGIN - FOOTER };
    const sheets = puzzles.map((_, i) => this.#sheet(i));
    const body = [...sheets.flat(), ...this.#answerPages()];
    this.pages = this.#isBook ? [this.#titlePage(), ...this.#contents(body), ...body] : body;
  }

  /** The marks of a page with its foot, and how far right the binding pushes them. */
  render(index: number): { marks: Mark[]; shift: number } {
    const { draw, note } = this.pages[index];
    const { x, width } = this.#box;
    const marks = draw();
    const y = this.height - MARGIN;
    const size = this.#options.largePrint ? 14 : 9;
    if (!this.#isBook || index > 0) {
      marks.push({
        kind: "text",
        text: String(index + 1),
        x: x + width / 2,
        y,
        size,
        align: "middle",
      });
    }
    if (note) {
      const text = shorten(note, width / 2 - 24, (part) => this.#measure(part, SMALLEST_TEXT));
      marks.push({
        kind: "text",
        text,
        x: x + width,
        y,
        size: SMALLEST_TEXT,
        align: "end",
        isFaint: true,
      });
    }
    return { marks, shift: index % 2 === 0 ? this.#binding : 0 };
  }

  #nameOf(index: number): string {
    return (this.#isBook ? `${index + 1}. ` : "") + oneLine(this.#puzzles[index].title);
  }

  #sheet(index: number): Page[] {
    const puzzle = this.#puzzles[index];
    const title = this.#nameOf(index);
    const box = this.#box;
    const options = { ...this.#options, solution: false, title, measure: this.#measure };
    const plan = planSheet(puzzle, box, options);
    const grid = `${puzzle.width} x ${puzzle.height}`;
    const named = `The ${grid} grid of ${quote(puzzle.title)}`;
    if (plan.cell < SMALLEST_CELL) {
      const smaller = worded`${mention("size", "min")}, or ${mention("renderSvg")}`;
      const advice = worded`Use a larger ${mention("page")}, ${smaller}.`;
      throw refusal(
        "no-fit",
        worded`${named} would need letters under ${SMALLEST_TEXT} pt. ${advice}`,
        "page",
      );
    }
    const size = Math.floor(letterSize(plan.cell));
    if (options.largePrint && size < LARGE_PRINT_SIZE && this.notices.length === 0) {
      const advice = worded`Large print is ${LARGE_PRINT_SIZE} pt or more: use a smaller ${
        mention("size")
      }.`;
      const said = worded`${named} leaves room only for ${size} pt letters. ${advice}`;
      this.notices.push(newNotice("small-print", said, "size"));
    }
    const draw = () => drawSheet(puzzle, box, plan, options);
    return Array.from({ length: plan.height <= box.height ? 1 : draw().length }, (_, page) => ({
      draw: () => draw()[page],
      bookmark: page === 0 ? title : undefined,
      note: puzzle.seed && `Seed: ${oneLine(puzzle.seed)}`,
    }));
  }

  #heading(text: string): Mark {
    const { x, y, width } = this.#box;
    return {
      kind: "text",
      text,
      x: x + width / 2,
      y: y + 18,
      size: 18,
      align: "middle",
      isBold: true,
    };
  }

  #titlePage(): Page {
    const { x, width } = this.#box;
    const size = this.width > 500 ? 34 : 26;
    const widthOf = (text: string) => this.#measure(text, size, true);
    const lines = wrap(shorten(this.title, 5 * width, widthOf), width, widthOf);
    const centred = { kind: "text", x: x + width / 2, align: "middle" } as const;
    const top = this.height * 0.36;
    const rule = top + (lines.length - 0.3) * size * LINE_HEIGHT;
    const text = `${counted(this.#puzzles.length, "word search puzzle")}, with answers`;
    return {
      draw: () => [
        ...lines.map((line, i): Mark => (
          { ...centred, text: line, y: top + i * size * LINE_HEIGHT, size, isBold: true }
        )),
        { kind: "path", path: `M ${x + width * 0.3} ${rule} h ${width * 0.4}`, lineWidth: 1.5 },
        { ...centred, text, y: rule + 34, size: 14 },
      ],
    };
  }

  #contents(body: Page[]): Page[] {
    const { x, y, width, height } = this.#box;
    const size = this.#options.largePrint ? 16 : 11;
    const pitch = size * 1.7;
    const perPage = Math.floor((height - 44) / pitch);
    const listed = body.flatMap(({ bookmark }, page) => bookmark ? { bookmark, page } : []);
    const count = Math.ceil(listed.length / perPage);
    const widthOf = (text: string) => this.#measure(text, size);
    const line = ({ bookmark, page }: typeof listed[number], row: number): Mark[] => {
      const text = shorten(bookmark, width - 6 * size, widthOf);
      const number = String(page + count + 2);
      const baseline = y + 44 + size + row * pitch;
      const from = x + widthOf(text) + 6;
      const path = `M ${from} ${baseline} H ${x + width - widthOf(number) - 6}`;
      return [
        { kind: "text", text, x, y: baseline, size },
        { kind: "path", path, lineWidth: THINNEST_LINE, isLeader: true },
        { kind: "text", text: number, x: x + width, y: baseline, size, align: "end" },
      ];
    };
    return Array.from({ length: count }, (_, page) => ({
      draw: () => [
        this.#heading("Contents"),
        ...listed.slice(page * perPage, (page + 1) * perPage).flatMap(line),
      ],
    }));
  }

  /** Four to a page. A grid whose letters would be too small gets more of the page. */
  #answerPages(): Page[] {
    const pages: { slots: Box[]; puzzles: number[] }[] = [];
    const layouts = (this.#isBook ? [[2, 2], [1, 2], [1, 1]] : [[1, 1]]).map((l) => this.#slots(l));
    this.#puzzles.forEach((_, index) => {
      const fits = ([slot]: Box[]) => this.#answer(index, slot).cell >= SMALLEST_CELL;
      const last = pages.at(-1);
      if (last && last.puzzles.length < last.slots.length && fits(last.slots)) {
        last.puzzles.push(index);
      } else pages.push({ slots: layouts.find(fits) ?? layouts.at(-1)!, puzzles: [index] });
    });
    return pages.map(({ slots, puzzles }, page) => ({
      bookmark: page === 0 ? "Answers" : undefined,
      draw: () => [
        this.#heading("Answers"),
        ...puzzles.flatMap((index, i) => this.#answer(index, slots[i]).draw()),
      ],
    }));
  }

  #slots([across, down]: number[]): Box[] {
    const GAP = 12;
    const HEADING = 32;
    const box = this.#box;
    const width = (box.width + GAP) / across - GAP;
    const height = (box.height - HEADING + GAP) / down - GAP;
    return Array.from({ length: across * down }, (_, i) => ({
      x: box.x + i % across * (width + GAP),
      y: box.y + HEADING + Math.floor(i / across) * (height + GAP),
      width,
      height,
    }));
  }

  #answer(index: number, { x, y, width, height }: Box): { cell: number; draw(): Mark[] } {
    const puzzle = this.#puzzles[index];
    const size = width > 300 ? 10 : SMALLEST_TEXT;
    const solved = showsClues(puzzle, this.#options)
      ? puzzle.words.map(({ word }, i) => `${i + 1}.\u00a0${oneLine(word)}`).join(", ")
      : "";
    const notes = [puzzle.message ? `Message: ${oneLine(puzzle.message)}` : "", solved]
      .filter(Boolean).flatMap((text) => wrap(text, width, (part) => this.#measure(part, size)));
    const [across, down] = gridExtent(puzzle);
    const pitch = size * LINE_HEIGHT;
    const LABEL = 18;
    const fitting = Math.min(
      30,
      width / across,
      (height - LABEL - 4 - notes.length * pitch) / down,
    );
    const draw = (): Mark[] => {
      // On a page of its own the grid comes first, and the notes take what room is left.
      const cell = Math.max(fitting, SMALLEST_CELL);
      const centre = x + width / 2;
      const centred = { kind: "text", x: centre, align: "middle" } as const;
      const name = shorten(this.#nameOf(index), width, (part) => this.#measure(part, 10, true));
      const below = y + LABEL + cell * down + 4 + size;
      return [
        { ...centred, text: name, y: y + 10, size: 10, isBold: true },
        ...drawGrid(puzzle, { centre, top: y + LABEL, cell }, true),
        ...notes.map((text, i) => ({ ...centred, text, y: below + i * pitch, size }))
          .filter((mark) => mark.y <= y + height),
      ];
    };
    return { cell: fitting, draw };
  }
}
