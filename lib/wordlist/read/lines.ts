import { CR, LF, toText } from "../../base/bytes.ts";
import { trimPadding } from "../../text/letters.ts";
import { LINE_BREAK } from "../../text/line_break.ts";

/** A line that is neither blank nor a comment. */
export interface Line {
  /** Without padding. */
  text: string;
  number: number;
  blankAfter: boolean;
}

function lineEnd(bytes: Uint8Array, from: number): number {
  let at = from;
  while (at < bytes.length && bytes[at] !== LF && bytes[at] !== CR) at++;
  return at + (bytes[at] === CR && bytes[at + 1] === LF ? 2 : 1);
}

/** The lines from `start` on. They are decoded a block at a time, so memory stays small. */
export function* contentLines(bytes: Uint8Array, start = 0): Generator<Line> {
  let held: Line | undefined;
  let number = 0;
  for (let at = start, block = 256; at < bytes.length; block = Math.min(block * 2, 65536)) {
    const texts = toText(bytes.subarray(at, at = lineEnd(bytes, at + block))).split(LINE_BREAK);
    if (texts.at(-1) === "") texts.pop();
    for (const whole of texts) {
      number++;
      const text = trimPadding(whole);
      if (text === "" && held) held.blankAfter = true;
      if (text === "" || text[0] === "#") continue;
      if (held) yield held;
      // Text from a page or a word processor has no-break spaces around its separators.
      held = { text: text.replace(/[\u00a0\u2009\u202f]/g, " "), number, blankAfter: false };
    }
  }
  if (held) yield held;
}

function take(lines: Iterable<Line>, count: number): Line[] {
  const taken: Line[] = [];
  for (const line of lines) {
    // No form is told by more than its first part, and the patterns stay quick.
    if (taken.push({ ...line, text: line.text.slice(0, 2000) }) === count) break;
  }
  return taken;
}

/** The lines by which the form is judged: all of a small file, else its head and a spread. */
export function sampleLines(bytes: Uint8Array): Line[] {
  const HEAD_LINES = 40;
  const SPREAD = 8;
  if (bytes.length <= 8192) return take(contentLines(bytes), Infinity);
  const sample = take(contentLines(bytes), HEAD_LINES);
  // Lines from the middle could start inside a quoted cell, and mislead.
  if (sample.some(({ text }) => /[,;\t]"[^"]*$/.test(text) && text.split('"').length % 2 === 0)) {
    return take(contentLines(bytes), 10 * HEAD_LINES);
  }
  for (let part = 1; sample.length >= HEAD_LINES && part < SPREAD; part++) {
    const start = lineEnd(bytes, Math.floor(bytes.length * part / SPREAD));
    sample.push(...take(contentLines(bytes, start), 10));
  }
  return sample;
}

/** The share of the items that pass the test. */
export function share<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

/** What "nearly every line" means. */
export const NEARLY_ALL = 0.8;
