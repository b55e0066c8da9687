import {
  ASCENT,
  type Box,
  type Mark,
  type PathMark,
  rectanglePath,
  round,
  type TextMark,
  type TextStyle,
  THINNEST_LINE,
} from "../marks.ts";
import { startsAtRight } from "../writing.ts";
import type { TypeArea } from "./type_area.ts";
import { lettersOf } from "../../../text/letters.ts";

/** Collects marks in a box. Offsets count from the side at which reading starts. */
export class Typesetter {
  readonly marks: Mark[] = [];
  readonly #box: Box;
  readonly #isRightToLeft: boolean;

  constructor(box: Box, isRightToLeft: boolean) {
    this.#box = box;
    this.#isRightToLeft = isRightToLeft;
  }

  /** A line that starts at the offset. `paragraph` is the text of which it is a part. */
  start(text: string, [offset, y]: number[], style: TextStyle, paragraph = text): void {
    this.#write(text, [offset, y], style, this.#isRightToLeft ? "right" : "left", paragraph);
  }

  /** A line that ends at the offset. */
  end(text: string, [offset, y]: number[], style: TextStyle): void {
    this.#write(text, [offset, y], style, this.#isRightToLeft ? "left" : "right", text);
  }

  /** A line with its middle at the offset. */
  around(text: string, [offset, y]: number[], style: TextStyle): void {
    this.#write(text, [offset, y], style, "middle", text);
  }

  /** A rectangle between two offsets. */
  rectangle(
    [from, to]: number[],
    { y, height }: Pick<Box, "y" | "height">,
    radius = 0,
    look: Partial<PathMark> = { stroke: "black", lineWidth: THINNEST_LINE },
  ): void {
    const x = Math.min(this.#xOf(from), this.#xOf(to));
    const path = rectanglePath({ x, y, width: to - from, height }, radius);
    this.marks.push({ kind: "path", path, ...look });
  }

  /** Centred lines, with the first on the baseline `y`. Gives the baseline of a further line. */
  centre(lines: readonly string[], y: number, style: TextStyle, leading = 1.25): number {
    const paragraph = lines.join(" ");
    for (const line of lines) {
      this.#write(line, [this.#box.width / 2, y], style, "middle", paragraph);
      y += style.size * leading;
    }
    return y;
  }

  /** Bold centred lines, at the top of the box. */
  heading(lines: readonly string[], size: number, rise = size): this {
    this.centre(lines, this.#box.y + rise * ASCENT, { size, isBold: true });
    return this;
  }

  /** A line along the baseline `y`, between two offsets. */
  rule([from, to]: number[], y: number, look: Partial<PathMark> = {}): void {
    const path = `M ${round(this.#xOf(from))} ${round(y)} H ${round(this.#xOf(to))}`;
    this.marks.push({ kind: "path", path, stroke: "black", lineWidth: THINNEST_LINE, ...look });
  }

  #xOf(offset: number): number {
    const { x, width } = this.#box;
    return this.#isRightToLeft ? x + width - offset : x + offset;
  }

  #write(
    text: string,
    [offset, y]: number[],
    style: TextStyle,
    align: TextMark["align"],
    paragraph: string,
  ): void {
    const isRightToLeft = startsAtRight(paragraph, this.#isRightToLeft);
    const x = this.#xOf(offset);
    this.marks.push({ kind: "text", text, x, y, align, isRightToLeft, ...style });
  }
}

/** A text broken into lines, for a style. */
export type SetText = { lines: string[]; style: TextStyle };

type WidthOf = (text: string) => number;

/** Breaks a text into lines of at most this width, within words only where it must. */
export function wrap(text: string, width: number, widthOf: WidthOf): string[] {
  if (widthOf(text) <= width) return [text];
  const lines = [""];
  for (const word of text.split(" ")) {
    const parts = widthOf(word) <= width ? [word] : lettersOf(word);
    parts.forEach((part, i) => {
      const line = lines.at(-1)!;
      const joined = line + (i === 0 && line ? " " : "") + part;
      if (line === "" || widthOf(joined) <= width) lines[lines.length - 1] = joined;
      else lines.push(part);
    });
  }
  return lines;
}

/** As `wrap`, but with lines of about one length, as suits a centred text. */
export function wrapEvenly(text: string, width: number, widthOf: WidthOf): string[] {
  let lines = wrap(text, width, widthOf);
  const longestWord = Math.max(...text.split(" ").map(widthOf));
  for (let less = width * 0.95; lines.length > 1 && less >= longestWord; less *= 0.95) {
    const narrower = wrap(text, less, widthOf);
    if (narrower.length > lines.length) break;
    lines = narrower;
  }
  return lines;
}

/** The text, cut short with an ellipsis if it is too wide. */
export function shorten(text: string, width: number, widthOf: WidthOf): string {
  if (widthOf(text) <= width) return text;
  const letters = lettersOf(text);
  const cut = (length: number): string => `${letters.slice(0, length).join("").trimEnd()}…`;
  let fitting = 1;
  for (let step = 2 ** Math.floor(Math.log2(letters.length)); step >= 1; step /= 2) {
    if (widthOf(cut(fitting + step)) <= width) fitting += step;
  }
  return cut(fitting);
}

/** A heading in as large a type as fits one line, or in the smallest on a few. */
export function fitHeading(
  text: string,
  width: number,
  smallest: number,
  { sizes, measure, widthIn }: TypeArea,
): SetText {
  const fitting = Math.floor(width / measure(text, { size: 1, isBold: true }));
  const style = { size: Math.max(smallest, Math.min(sizes.title, fitting)), isBold: true };
  const widthOf = widthIn(style);
  return { lines: wrapEvenly(shorten(text, 2.5 * width, widthOf), width, widthOf), style };
}
