import { CR, LF, toText } from "../../base/bytes.ts";
import { hasLetter, hasLetterOrDigit, lazyPattern, trimPadding } from "../../text/letters.ts";
import { LINE_BREAK } from "../../text/line_break.ts";
import type { Role } from "../layout.ts";

/** A line that is not blank. */
export interface TextLine {
  /** Without padding. */
  text: string;
  number: number;
  blankAfter: boolean;
  /** Absent if it may hold entries. */
  role?: Role;
}

const BLANK_RUN = /_{3,}/;
const beforeBlank = lazyPattern("^[\\s\\d/.)]{0,40}(\\p{L}[\\p{L}'’ ]{0,24}[:：#]?\\s*)?$");

/** The role of a line that is never an entry, whatever the form of its file. */
export function roleOf(text: string): "comment" | "blanks" | undefined {
  if (text[0] === "#") return "comment";
  if (!text.includes("___") || !hasLetterOrDigit(text)) return undefined;
  // A clue such as "The ___ says moo" has words after its blank.
  const parts = text.split(BLANK_RUN).map((part) => part.trim());
  return !hasLetter(parts.at(-1)!) && parts.every((part) => beforeBlank().test(part))
    ? "blanks"
    : undefined;
}

/** Where the line that holds `from` ends, after its line end. */
export function lineEnd(bytes: Uint8Array, from: number): number {
  let at = from;
  while (at < bytes.length && bytes[at] !== LF && bytes[at] !== CR) at++;
  return at + (bytes[at] === CR && bytes[at + 1] === LF ? 2 : 1);
}

/** The lines from `start` on. They are decoded a block at a time, so memory stays small. */
export function* linesOf(bytes: Uint8Array, start = 0): Generator<TextLine> {
  let held: TextLine | undefined;
  let number = 0;
  for (let at = start, size = 256; at < bytes.length; size = Math.min(size * 2, 65536)) {
    const block = toText(bytes.subarray(at, at = lineEnd(bytes, at + size)));
    // Text from a page or a word processor has no-break spaces around its separators.
    const texts = block.replace(/[\u00a0\u2009\u202f]/g, " ").split(
      block.includes("\r") ? LINE_BREAK : "\n",
    );
    if (texts.at(-1) === "") texts.pop();
    for (const whole of texts) {
      number++;
      const text = trimPadding(whole);
      if (text === "") {
        if (held) held.blankAfter = true;
        continue;
      }
      if (held) yield held;
      held = { text, number, blankAfter: false, role: roleOf(text) };
    }
  }
  if (held) yield held;
}

/** Up to `count` lines that may hold entries. */
export function firstLines(lines: Iterable<TextLine>, count: number): TextLine[] {
  const taken: TextLine[] = [];
  for (const line of lines) {
    if (line.role && line.blankAfter && taken.length > 0) taken.at(-1)!.blankAfter = true;
    // No form is told by more than its first part, and the patterns stay quick.
    if (!line.role && taken.push({ ...line, text: line.text.slice(0, 2000) }) === count) break;
  }
  return taken;
}

/** The lines by which the form is judged: all of a small file, else its head and a spread. */
export function sampleLines(bytes: Uint8Array): TextLine[] {
  const HEAD_LINES = 40;
  const SPREAD = 8;
  if (bytes.length <= 8192) return firstLines(linesOf(bytes), Infinity);
  const sample = firstLines(linesOf(bytes), HEAD_LINES);
  // Lines from the middle could start inside a quoted cell, and mislead.
  if (sample.some(({ text }) => /[,;\t]"[^"]*$/.test(text) && text.split('"').length % 2 === 0)) {
    return firstLines(linesOf(bytes), 10 * HEAD_LINES);
  }
  for (let part = 1; sample.length >= HEAD_LINES && part < SPREAD; part++) {
    const start = lineEnd(bytes, Math.floor(bytes.length * part / SPREAD));
    sample.push(...firstLines(linesOf(bytes, start), 10));
  }
  return sample;
}

/** The share of the items that pass the test. */
export function share<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

/** What "nearly every line" means. */
export const NEARLY_ALL = 0.8;

export function textsOf(lines: readonly TextLine[]): string[] {
  return lines.map((line) => line.text);
}
