import { CR, LF, toBytes, toExactText, toText } from "../../base/bytes.ts";
import { MAX_ENTRY_LETTERS } from "../../base/limits.ts";
import { oneLine } from "../../text/display.ts";
import { trimPadding } from "../../text/letters.ts";
import { Entries, flawOf } from "../entries.ts";
import { Skipped } from "./skipped.ts";

export interface Heading {
  title: string;
  line: number;
  /** How many entries come before it. */
  firstEntry: number;
}

/** Reads UTF-8 as one entry a line, in one pass that also checks the encoding. */
export class LineScan {
  readonly entries: Entries;
  readonly skipped: Skipped = new Skipped();
  /** The comments, if every one of them is placed as a heading. */
  headings: Heading[] = [];
  invalidLines = 0;
  validNonAsciiLines = 0;
  hasInnerTab = false;
  readonly #bytes: Uint8Array;
  /** Whether a later line like "Fruit:", after a blank one, is an entry all the same. */
  readonly #keepsLabels: boolean;
  #line = 0;
  #lastBlankLine = 0;
  #blankLines = 0;
  #commentsAreHeadings = true;

  constructor(bytes: Uint8Array, { keepsLabels }: { keepsLabels: boolean }) {
    this.#keepsLabels = keepsLabels;
    this.#bytes = bytes;
    this.entries = new Entries(bytes, (bytes.length >> 3) + 16);
    // In slices, so that the loop is compiled as an ordinary function after the first of them.
    for (let at = 0; at < bytes.length;) at = this.#scan(at, Math.min(at + 16384, bytes.length));
  }

  /** Takes the lines that start before `stop`, and returns where the next one starts. */
  #scan(at: number, stop: number): number {
    const bytes = this.#bytes;
    const length = bytes.length;
    const entries = this.entries;
    let line = this.#line;
    while (at < stop) {
      const start = at;
      let isPlain = true;
      let isAscii = true;
      let byte = 0;
      for (; at < length; at++) {
        byte = bytes[at];
        if (byte >= 0x20 && byte < 0x7f) continue;
        if (byte === LF || byte === CR) break;
        const size = ordinaryLetterSize(bytes, at);
        isAscii = false;
        if (size === 0) isPlain = false;
        else at += size - 1;
      }
      line++;
      if (
        isPlain && at > start && at - start <= MAX_ENTRY_LETTERS && bytes[at - 1] !== 0x20 &&
        bytes[at - 1] !== 0x3a &&
        STARTS_ENTRY[bytes[start]] === 1
      ) {
        entries.pushSpan(start, at);
        if (!isAscii) this.validNonAsciiLines++;
      } else this.#takeOddLine(start, at, line);
      at += byte === CR && at + 1 < length && bytes[at + 1] === LF ? 2 : 1;
    }
    this.#line = line;
    return at;
  }

  #takeOddLine(start: number, end: number, line: number): void {
    const bytes = this.#bytes.subarray(start, end);
    const whole = end === start ? "" : toText(bytes);
    if (whole.includes("\ufffd") && toExactText(bytes) === undefined) this.invalidLines++;
    else if (whole.length < bytes.length) this.validNonAsciiLines++;
    const text = trimPadding(whole);
    if (text === "") {
      this.#lastBlankLine = line;
      this.#blankLines++;
      return;
    }
    if (text[0] === "#") return this.#takeComment(text, line);
    this.hasInnerTab ||= text.includes("\t");
    const isLabel = !this.#keepsLabels && text.endsWith(":") && this.entries.count > 0 &&
      this.#lastBlankLine === line - 1;
    const flaw = isLabel ? "label" : flawOf(text);
    if (flaw) return this.skipped.add(flaw, line);
    const before = whole.indexOf(text);
    const size = (padding: string) => padding === "" ? 0 : toBytes(padding).length;
    this.entries.pushSpan(
      start + size(whole.slice(0, before)),
      end - size(whole.slice(before + text.length)),
    );
  }

  #takeComment(text: string, line: number): void {
    this.#commentsAreHeadings &&= this.headings.length === 0
      ? this.#blankLines === line - 1
      : this.#lastBlankLine === line - 1;
    if (!this.#commentsAreHeadings) this.headings = [];
    else {
      const title = oneLine(text.replace(/^#+/, ""));
      this.headings.push({ title, line, firstEntry: this.entries.count });
    }
  }
}

/** The bytes that can open an entry with no further check: letters and digits. */
const STARTS_ENTRY = Uint8Array.from(
  { length: 256 },
  (_, byte) => byte >= 0xc3 || /[a-zA-Z\d]/.test(String.fromCharCode(byte)) ? 1 : 0,
);

/**
 * The size of a valid UTF-8 sequence from the blocks that hold no padding and no control
 * characters, or 0 for anything else.
 */
function ordinaryLetterSize(bytes: Uint8Array, at: number): number {
  const lead = bytes[at];
  if (lead < 0xc3 || at + 1 >= bytes.length || (bytes[at + 1] & 0xc0) !== 0x80) return 0;
  if (lead < 0xe0) return 2;
  if (lead > 0xec || lead === 0xe2 || at + 2 >= bytes.length) return 0;
  if ((bytes[at + 2] & 0xc0) !== 0x80) return 0;
  if (lead === 0xe0) return bytes[at + 1] >= 0xa0 ? 3 : 0;
  return lead === 0xe3 && bytes[at + 1] === 0x80 ? 0 : 3;
}
