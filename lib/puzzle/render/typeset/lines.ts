import { lettersOf } from "../../../text/letters.ts";
import type { Measure, TextStyle } from "../marks.ts";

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
  { largest, smallest, measure }: { largest: number; smallest: number; measure: Measure },
): { lines: string[]; style: TextStyle } {
  const fitting = Math.floor(width / measure(text, { size: 1, isBold: true }));
  const style = { size: Math.max(smallest, Math.min(largest, fitting)), isBold: true };
  const widthOf = (part: string): number => measure(part, style);
  return { lines: wrapEvenly(shorten(text, 2.5 * width, widthOf), width, widthOf), style };
}
