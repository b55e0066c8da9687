import { memoizeWeakly } from "../../../base/caching.ts";
import { groupsOf } from "../../../base/collections.ts";
import { oneLine } from "../../../text/display.ts";
import { PUZZLE_LEVELS, type PuzzleLevel } from "../../level.ts";
import { ASCENT, type Drawing, type Mark, SMALLEST_TEXT } from "../marks.ts";
import { isBook } from "../options.ts";
import { isMixed, type Mockup, type Sheet, versionAt } from "../sheet.ts";
import { fitHeading, type SetText, shorten, Typesetter, wrapEvenly } from "./typesetter.ts";
import type { TypeArea } from "./type_area.ts";

const LEADING = 1.25;
/** A byline is cut short after about so many lines. */
const LONGEST_BYLINE = 1.8;

/** Anyone knows a grid of letters at sight. Other sheets need their kind's name, and instructions. */
const isFamiliar = ({ figure }: Mockup): boolean => !!figure?.grid;

/**
 * What stands above the figure: a name line, the kind of puzzle, the title, a byline and
 * instructions. It has one height on every page.
 */
export class PageHead {
  /** Where the figure may start. */
  readonly bottom: number;
  readonly #area: TypeArea;
  /** The baseline of a title's last line. */
  readonly #titleBaseline: number;
  readonly #namesKinds: boolean;
  readonly #instructs: boolean;
  readonly #byline: string[];

  constructor(mockups: readonly Mockup[], area: TypeArea) {
    const { box, sizes, options, widthIn } = area;
    const isPlain = mockups.every(isFamiliar);
    this.#area = area;
    this.#namesKinds = !isPlain || isMixed(mockups);
    this.#instructs = !!options.worksheet || (!isPlain && !isBook(mockups.length, options));
    const byline = oneLine(options.byline ?? "");
    this.#byline = byline
      ? this.#linesOf(shorten(byline, LONGEST_BYLINE * box.width, widthIn({ size: sizes.text })))
      : [];
    let rise = sizes.title * ASCENT;
    let linesBelow = 0;
    for (const mockup of mockups) {
      rise = Math.max(rise, riseOf(this.#titleOf(mockup.title)));
      linesBelow = Math.max(linesBelow, this.#byline.length + this.#instructionsOf(mockup).length);
    }
    const above = (options.worksheet ? sizes.text * 2 + 16 : 0) +
      (this.#namesKinds ? sizes.text * LEADING : 0);
    this.#titleBaseline = box.y + above + rise;
    const below = linesBelow > 0 ? linesBelow * sizes.text * LEADING + 4 : 0;
    this.bottom = this.#titleBaseline + sizes.title * 0.7 + below;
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

  #instructionsOf({ instructions }: Mockup): string[] {
    return this.#instructs ? this.#linesOf(instructions) : [];
  }

  /** The title alone, with lines below it. */
  drawTitle({ title, kindName, writing }: Mockup, below: readonly string[]): Mark[] {
    const { box, sizes: { text: size, title: titleSize } } = this.#area;
    const setter = new Typesetter(box, writing.isRightToLeft);
    const set = this.#titleOf(title);
    if (this.#namesKinds && title.replace(/^\d+\. /, "") !== kindName) {
      const y = this.#titleBaseline - riseOf(set) - size * (LEADING - ASCENT);
      setter.centre([kindName], y, { size, isBold: true, ink: "faint" });
    }
    const { lines, style } = set;
    setter.centre(lines, this.#titleBaseline - (lines.length - 1) * style.size * LEADING, style);
    setter.centre(below, this.#titleBaseline + titleSize * 0.4 + size, { size });
    return setter.marks;
  }

  draw(mockup: Mockup): Mark[] {
    return [
      ...this.#area.options.worksheet ? this.#nameLine() : [],
      ...this.drawTitle(mockup, [...this.#byline, ...this.#instructionsOf(mockup)]),
    ];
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

function riseOf({ lines, style }: SetText): number {
  return style.size * (ASCENT + (lines.length - 1) * LEADING);
}

/** What stands at the foot of a page: in the middle, at the two ends, or small at the end. */
export interface Foot {
  start?: string;
  middle?: string;
  end?: string;
  small?: string;
}

export function footed(draw: Drawing, area: TypeArea, given: Foot): Drawing {
  const { box, foot, sizes, options, measure, widthIn, isRightToLeft } = area;
  return () => {
    const { start = "", middle = "", end = "", small } = given;
    const setter = new Typesetter(box, isRightToLeft);
    const main = { size: sizes.text };
    const size = options.largePrint ? sizes.text : sizes.text - 1.5;
    const [ems, beside] = [measure(start, { size: 1 }), measure(middle, main) + size];
    const fits = (text: string): boolean => 2 * measure(text, { size }) + beside <= box.width;
    if (start) {
      const fitting = Math.max(SMALLEST_TEXT, Math.floor((box.width - beside) / ems));
      setter.start(start, [0, foot], { size: Math.min(size, fitting) });
    }
    // On a narrow page, what belongs in the middle makes way.
    if (middle && !fits(start)) setter.end(middle, [box.width, foot], main);
    else if (middle) setter.centre([middle], foot, main);
    if (end && fits(start) && fits(end)) setter.end(end, [box.width, foot], { size });
    if (small) {
      const style = { size: 8, ink: "faint" } as const;
      const room = box.width - ems * size - (start ? size : 0);
      setter.end(shorten(small, room, widthIn(style)), [box.width, foot], style);
    }
    return draw().concat(setter.marks);
  };
}

/** A mark that tells a teacher the level, and does not label a child. */
export const starsOf = (level: PuzzleLevel): string => "★".repeat(PUZZLE_LEVELS.indexOf(level) + 1);

export function levelText(
  { level }: Pick<Sheet, "level">,
  { labels }: TypeArea,
): string | undefined {
  return level && `${labels.levels[level]} ${starsOf(level)}`;
}

/** In a packet, the sheets that one child gets have one version, whatever their kinds and level. */
const seriesOf = memoizeWeakly((sheets: readonly Sheet[]): { place: number; of: number }[] => {
  const isPacket = isMixed(sheets) || sheets.some(({ level }) => level !== sheets[0].level);
  const places: { place: number; of: number }[] = [];
  const keyOf = (i: number): unknown =>
    isPacket && JSON.stringify([sheets[i].title, sheets[i].kindName, sheets[i].level]);
  for (const series of groupsOf(sheets.keys(), keyOf)) {
    series.forEach((i, place) => places[i] = { place, of: series.length });
  }
  return places;
});

/** What tells a loose sheet from others: its level, and its version number or else its seed. */
export function footOf(sheets: readonly Sheet[], index: number, area: TypeArea): Foot {
  const { options, labels } = area;
  const { place, of } = seriesOf(sheets)[index];
  const version = versionAt(place, of, options);
  const { seed, level } = sheets[index];
  return {
    start: options.worksheet ? level && starsOf(level) : levelText({ level }, area),
    middle: version === undefined ? undefined : `${labels.version} ${version}`,
    small: seed && !options.worksheet ? `${labels.seed}: ${seed}` : undefined,
  };
}
