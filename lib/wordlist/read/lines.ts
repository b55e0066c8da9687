import { CR, LF, toText } from "../../base/bytes.ts";
import { hasLetter, hasLetterOrDigit, lazyPattern, trimPadding } from "../../text/letters.ts";
import { LINE_BREAK } from "../../text/line_break.ts";
import type { Role } from "../ledger.ts";

/** A line that is not blank. */
export interface TextLine {
  /** Without padding. */
  text: string;
  number: number;
  blankAfter: boolean;
  /** Absent if it may hold entries. */
  role?: Role;
}

const BLANK_RUN = /_{2,}|\.{4,}/;
const beforeBlank = lazyPattern("^[\\s\\d/.)]{0,40}(\\p{L}[\\p{L}'’ ]{0,24}[:：#]?\\s*)?$");

/** The role of a line that is never an entry, whatever the form of its file. */
export function roleOf(text: string): "comment" | "blanks" | undefined {
  if (text[0] === "#") return "comment";
  return (text.includes("___") || text.includes(": ....")) && isToFillIn(text)
    ? "blanks"
    : undefined;
}

/** `Name: ____` is. `The ___ says moo` is a clue, and `1. cow ____` a word with room to copy it. */
function isToFillIn(text: string): boolean {
  const parts = text.split(BLANK_RUN).map((part) => part.trim());
  const isItem = isMarked(parts[0]) && hasLetter(parts[0].slice(2)) && !parts[0].endsWith(":");
  return hasLetterOrDigit(text) && !isItem && !hasLetter(parts.at(-1)!) &&
    parts.every((part) => beforeBlank().test(part));
}

/** Where the line that holds `from` ends, after its line end. */
export function lineEnd(bytes: Uint8Array, from: number): number {
  let at = from;
  while (at < bytes.length && bytes[at] !== LF && bytes[at] !== CR) at++;
  return at + (bytes[at] === CR && bytes[at + 1] === LF ? 2 : 1);
}

/** Where a line starts, and its number. */
export interface Place {
  at: number;
  line: number;
}

/** A quicker reader, which may take some lines before their form sees them. */
export interface Shortcut {
  /** Moves the place past the lines that it takes, and returns whether there were any. */
  pass(place: Place): boolean;
}

/** Text is decoded in blocks that grow between these sizes, so that little is held or wasted. */
export const LEAST_BLOCK = 128;
export const MOST_BLOCK = 16 * 1024;

/** The lines from `start` on. Where there is a shortcut, their `blankAfter` is not to be trusted. */
export function* linesOf(bytes: Uint8Array, start = 0, shortcut?: Shortcut): Generator<TextLine> {
  const place = { at: start, line: 1 };
  let held: TextLine | undefined;
  for (let size = LEAST_BLOCK; place.at < bytes.length; size = Math.min(size * 2, MOST_BLOCK)) {
    if (shortcut) {
      if (held) yield held;
      held = undefined;
      if (shortcut.pass(place)) size = LEAST_BLOCK;
    }
    const block = toText(bytes.subarray(place.at, place.at = lineEnd(bytes, place.at + size)));
    // Text from a page or a word processor has no-break spaces around its separators.
    const texts = block.replace(/[\u00a0\u2009\u202f]/g, " ").split(
      block.includes("\r") ? LINE_BREAK : "\n",
    );
    if (texts.at(-1) === "") texts.pop();
    for (const whole of texts) {
      const number = place.line++;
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
    // The start of a line is enough to tell the form, and keeps the patterns quick.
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

/** A number or a bullet in front of an item. */
export const ITEM_MARKER =
  /^(?:(?:\(?(?:\d+|[a-z])[.)]|[-*+–—>])\s+(?:\[[ xX]\] )?|\d+[.)](?=[^\d\s])|[•◦▪‣·●○■□☐\uf0b7]\s*)/;

export function isMarked(text: string): boolean {
  return ITEM_MARKER.test(text);
}

/** Whether a short text says that words follow, as `Bonus words` and `List 2` do. */
export function announcesWords(text: string): boolean {
  return /\b(words?|lists?|spellings?)\b/i.test(text) && text.split(" ").length <= 6;
}
