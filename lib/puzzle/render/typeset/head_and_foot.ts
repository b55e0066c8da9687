import { ASCENT, type Drawing, type Mark } from "../marks.ts";
import { type Mockup, type Sheet, versionAt } from "../sheet.ts";
import { fitHeading, type SetText, shorten, Typesetter, wrapEvenly } from "./typesetter.ts";
import type { TypeArea } from "./type_area.ts";

const LEADING = 1.25;

/** What stands above the figure: a name line, the title and instructions. It has one height on every page. */
export class PageHead {
  /** Where the figure may start. */
  readonly bottom: number;
  readonly #area: TypeArea;
  /** The baseline of a title's last line. */
  readonly #titleBaseline: number;

  constructor(mockups: readonly Mockup[], area: TypeArea) {
    const { box, sizes, options } = area;
    this.#area = area;
    let rise = sizes.title * ASCENT;
    let instructionLines = 0;
    for (const { title, instructions } of mockups) {
      const { lines, style } = this.#titleOf(title);
      rise = Math.max(rise, style.size * (ASCENT + (lines.length - 1) * LEADING));
      if (options.worksheet) {
        instructionLines = Math.max(instructionLines, this.#linesOf(instructions).length);
      }
    }
    this.#titleBaseline = box.y + (options.worksheet ? sizes.text * 2 + 16 : 0) + rise;
    const instructions = instructionLines * sizes.text * LEADING + (options.worksheet ? 4 : 0);
    this.bottom = this.#titleBaseline + sizes.title * 0.7 + instructions;
  }

  #titleOf(title: string): SetText {
    const { box, sizes } = this.#area;
    const smallest = Math.max(sizes.text, Math.round(sizes.title * 0.6));
    return fitHeading(title, box.width, smallest, this.#area);
  }

  #linesOf(text: string): string[] {
    const { box, sizes, widthIn } = this.#area;
    return wrapEvenly(text, box.width, widthIn({ size: sizes.text }));
  }

  /** The title alone, with a line below it. */
  drawTitle({ title, writing }: Mockup, below: readonly string[]): Mark[] {
    const { box, sizes } = this.#area;
    const setter = new Typesetter(box, writing.isRightToLeft);
    const { lines, style } = this.#titleOf(title);
    setter.centre(lines, this.#titleBaseline - (lines.length - 1) * style.size * LEADING, style);
    setter.centre(below, this.#titleBaseline + sizes.title * 0.4 + sizes.text, {
      size: sizes.text,
    });
    return setter.marks;
  }

  draw(mockup: Mockup): Mark[] {
    if (!this.#area.options.worksheet) return this.drawTitle(mockup, []);
    return [...this.#nameLine(), ...this.drawTitle(mockup, this.#linesOf(mockup.instructions))];
  }

  #nameLine(): Mark[] {
    const { box, sizes, labels, measure, isRightToLeft } = this.#area;
    const setter = new Typesetter(box, isRightToLeft);
    const style = { size: sizes.text };
    const y = box.y + sizes.text * 1.6;
    const split = box.width * 0.6;
    const fields = [[labels.name, 0, split - sizes.text], [labels.date, split, box.width]] as const;
    for (const [label, from, to] of fields) {
      setter.start(`${label}:`, [from, y], style);
      setter.rule([from + measure(`${label}: `, style), to], y + 1.5);
    }
    return setter.marks;
  }
}

/** What stands at the foot of a page: in the middle, or small at the end. */
export interface Foot {
  middle?: string;
  small?: string;
}

export function footed(draw: Drawing, area: TypeArea, { middle, small }: Foot): Drawing {
  const { box, foot, sizes, widthIn, isRightToLeft } = area;
  return () => {
    const setter = new Typesetter(box, isRightToLeft);
    if (middle) setter.centre([middle], foot, { size: sizes.text });
    if (small) {
      const style = { size: 8, ink: "faint" } as const;
      setter.end(shorten(small, box.width, widthIn(style)), [box.width, foot], style);
    }
    return draw().concat(setter.marks);
  };
}

/** What tells a loose sheet from others: its version number, or else its seed. */
export function footOf(
  sheets: readonly Sheet[],
  index: number,
  { options, labels }: TypeArea,
): Foot {
  const version = versionAt(index, sheets.length, options);
  if (version !== undefined) return { middle: `${labels.version} ${version}` };
  const { seed } = sheets[index];
  return seed && !options.worksheet ? { small: `${labels.seed}: ${seed}` } : {};
}
