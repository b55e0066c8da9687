import { CR, LF, toBytes, toExactText, toText } from "../../../base/bytes.ts";
import { once } from "../../../base/caching.ts";
import { MAX_ENTRY_LETTERS } from "../../../base/limits.ts";
import { newNotice } from "../../../base/notices.ts";
import { counted, oneLine } from "../../../text/display.ts";
import { trimPadding } from "../../../text/letters.ts";
import { Entries, flawOf } from "../../entries.ts";
import { Ledger } from "../../ledger.ts";
import type { Form } from "../../word_list.ts";
import { announcesWords, roleOf, type TextLine, textsOf } from "../lines.ts";
import { readAs } from "../names.ts";
import { openingOfColumn, takeTitle } from "../opening.ts";
import { ordinaryLetterSize, STARTS_ENTRY } from "../ordinary.ts";
import type { ListText, Reading, Recogniser } from "./list_text.ts";

export interface LineReading extends Reading {
  hasInnerTab(): boolean;
}

/** One entry a line, below any title. */
export function plainLines(text: ListText): LineReading {
  const { sample, options: { header }, isSpreadsheet } = text;
  const guessed = header === false ? 0 : openingOfColumn(sample, isSpreadsheet);
  const opening = sample.slice(0, guessed || Number(header ?? 0));
  return linesBelow(text, "plain", opening, (ledger) => {
    takeTitle(ledger, textsOf(opening));
    if (header && opening.length > 0) ledger.notices.pop();
  });
}

/** A form whose entries are the lines below an opening. `finish` says what that was. */
export function linesBelow(
  text: ListText,
  form: Form,
  opening: TextLine[],
  finish: (ledger: Ledger) => void,
): LineReading {
  const isVerbatim = text.options.column === "line";
  const scan = once(() =>
    new LineScan(text.utf8, { lastOpeningLine: opening.at(-1)?.number ?? 0, isVerbatim })
  );
  return {
    form,
    isClean: text.isMarkdown ? undefined : () => scan().isUtf8,
    hasInnerTab: () => text.sample.length > 0 && scan().hasInnerTab,
    read(): Ledger {
      const ledger = text.isMarkdown ? readMarkdown(text, opening) : scan().ledger;
      finish(ledger);
      if (ledger.entries.hasDefinitions) {
        ledger.notices.push(readAs("words with notes in [ ]", "column"));
      }
      return ledger;
    },
  };
}

function readMarkdown(text: ListText, opening: TextLine[]): Ledger {
  const ledger = text.newLedger();
  for (const { text: whole, number, role } of text.lines(opening)) {
    const [word, note] = splitNote(whole) ?? [whole];
    if (role) ledger.add(role, number, whole);
    else ledger.addEntry(word, note, number);
  }
  return ledger;
}

const isWhole = (line?: TextLine): boolean => /^\d+$/.test(line?.text ?? "");

/** A title, a side and a number of words, above the words. */
export const description: Recogniser = (text) => {
  const [title, side, count, first] = text.sample;
  if (!isWhole(side) || !isWhole(count) || isWhole(title) || isWhole(first)) return undefined;
  if (text.options.header === false) return undefined;
  return linesBelow(text, "description", [title, side, count], (ledger) => {
    const [promised, found] = [Number(count.text), ledger.entries.count];
    ledger.entitle(title.text);
    ledger.side = Number(side.text);
    ledger.notices.push(readAs("a puzzle description", "header"));
    if (promised === found) return;
    ledger.notices.push(
      newNotice("wrong-count", `it announces ${counted(promised, "word")} but has ${found}`),
    );
  });
};

const SPACE = 0x20;
const UNDERSCORE = 0x5f;
const DELETE = 0x7f;

/** A word and the note in square brackets after it, if it has one. */
export function splitNote(text: string): [word: string, note: string] | undefined {
  const at = text.endsWith("]") ? text.indexOf(" [") : -1;
  if (at <= 0) return undefined;
  const note = text.slice(at + 2, -1);
  return [text.slice(0, at).trimEnd(), /[[\]]/.test(note) ? text.slice(at + 1) : note];
}

interface ScanOptions {
  /** The lines up to this one are a title or a header. */
  lastOpeningLine: number;
  /** Whether labels, blanks to fill in and notes are entries as they stand. */
  isVerbatim: boolean;
}

/**
 * Reads UTF-8 as one entry a line, in one pass that also checks the encoding. An ordinary line
 * becomes an entry where it lies, and only the others are decoded and judged.
 */
class LineScan {
  readonly ledger: Ledger;
  isUtf8 = true;
  /** Whether any line has a tab between two things. */
  hasInnerTab = false;
  readonly #bytes: Uint8Array;
  readonly #options: ScanOptions;
  #line = 0;
  /** The lines after this one have all been ordinary. */
  #lastOddLine = 0;

  constructor(bytes: Uint8Array, options: ScanOptions) {
    this.#bytes = bytes;
    this.#options = options;
    this.ledger = new Ledger(new Entries(bytes, (bytes.length >> 3) + 16));
    // In slices, so that the loop is compiled as an ordinary function after the first of them.
    for (let at = 0; at < bytes.length;) at = this.#scan(at, Math.min(at + 16384, bytes.length));
    this.#passOrdinaryLines(this.#line + 1);
    this.ledger.endAt(this.#line);
  }

  /** Takes the lines that start before `stop`, and returns where the next one starts. */
  #scan(at: number, stop: number): number {
    const bytes = this.#bytes;
    const length = bytes.length;
    const { entries } = this.ledger;
    const { lastOpeningLine } = this.#options;
    let line = this.#line;
    while (at < stop) {
      const start = at;
      let isOrdinary = true;
      let byte = 0;
      for (; at < length; at++) {
        byte = bytes[at];
        if (byte > UNDERSCORE ? byte < DELETE : byte >= SPACE && byte !== UNDERSCORE) continue;
        if (byte === LF || byte === CR) break;
        const size = byte === UNDERSCORE
          ? Number(bytes[at + 1] !== UNDERSCORE)
          : ordinaryLetterSize(bytes, at);
        if (size === 0) isOrdinary = false;
        else at += size - 1;
      }
      line++;
      if (
        isOrdinary && at > start && at - start <= MAX_ENTRY_LETTERS && line > lastOpeningLine &&
        STARTS_ENTRY[bytes[start]] === 1 && ENDS_ENTRY[bytes[at - 1]] === 1
      ) entries.pushSpan(start, at);
      else this.#takeOddLine(start, at, line);
      at += byte === CR && at + 1 < length && bytes[at + 1] === LF ? 2 : 1;
    }
    this.#line = line;
    return at;
  }

  #passOrdinaryLines(oddLine: number): void {
    if (oddLine > this.#lastOddLine + 1) {
      this.ledger.passEntries(this.#lastOddLine + 1, oddLine - 1);
    }
    this.#lastOddLine = oddLine;
  }

  #takeOddLine(start: number, end: number, line: number): void {
    this.#passOrdinaryLines(line);
    if (end === start) return;
    const { ledger } = this;
    const { lastOpeningLine, isVerbatim } = this.#options;
    const bytes = this.#bytes.subarray(start, end);
    const whole = toText(bytes);
    if (whole.includes("\ufffd")) this.isUtf8 &&= toExactText(bytes) !== undefined;
    const text = trimPadding(whole);
    if (text === "") return;
    const role = isVerbatim && text[0] !== "#" ? undefined : roleOf(text);
    if (role) return ledger.add(role, line, text);
    this.hasInnerTab ||= text.includes("\t");
    const isLabel = !isVerbatim && line > lastOpeningLine && text.endsWith(":") &&
      (ledger.entries.count > 0 || lastOpeningLine > 0) &&
      (ledger.isSetOff(line) || (text.includes(" ") && announcesWords(text)));
    if (isLabel) return ledger.add("label", line, text);
    const [word, note] = (!isVerbatim && splitNote(text)) || [text];
    const flaw = note?.includes("\ufffd") ? "broken" : flawOf(word);
    if (flaw) return ledger.skip(flaw, line);
    if (line <= lastOpeningLine) return ledger.add("title", line);
    const before = whole.indexOf(word);
    const size = (padding: string) => padding === "" ? 0 : toBytes(padding).length;
    ledger.passEntries(line, line);
    ledger.entries.pushSpan(
      start + size(whole.slice(0, before)),
      end - size(whole.slice(before + word.length)),
    );
    if (note) ledger.entries.defineLast(oneLine(note));
  }
}

/** The bytes that can close an entry with no further check: all but padding, `:`, `]` and `.`. */
const ENDS_ENTRY = Uint8Array.from(
  { length: 256 },
  (_, byte) => " :].".includes(String.fromCharCode(byte)) ? 0 : 1,
);
