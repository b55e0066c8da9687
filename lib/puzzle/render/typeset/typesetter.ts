import {
  type Box,
  type Mark,
  type PathMark,
  round,
  type TextMark,
  type TextStyle,
  THINNEST_LINE,
} from "../marks.ts";
import { startsAtRight } from "../writing.ts";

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

  /** Centred lines, with the first on the baseline `y`. Gives the baseline of a further line. */
  centre(lines: readonly string[], y: number, style: TextStyle, leading = 1.25): number {
    const paragraph = lines.join(" ");
    for (const line of lines) {
      this.#write(line, [this.#box.width / 2, y], style, "middle", paragraph);
      y += style.size * leading;
    }
    return y;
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
    this.marks.push({
      kind: "text",
      text,
      x: this.#xOf(offset),
      y,
      align,
      isRightToLeft,
      ...style,
    });
  }
}
