import { concatBytes, CR, LF, startsWith, toBytes, toExactText, toText } from "../../base/bytes.ts";
import { once } from "../../base/caching.ts";
import { refusal } from "../../base/errors.ts";
import { quote } from "../../text/display.ts";
import { type LanguageCode, languageOf } from "../../text/languages.ts";
import { looksBinary } from "./container.ts";
import { lineEnd } from "./lines.ts";

const detector = once(() => import("jschardet"));

/** Guessed in any language. More would misread short Western lists, so the rest need `lang`. */
const USUAL_ENCODINGS = [
  "utf-8",
  "utf-8-sig",
  "utf-16",
  "utf-16le",
  "utf-16be",
  "utf-32",
  "windows-1252",
];
const BYTE_ORDER_MARK = "\ufeff";

const codecs = once(() => import("./codecs.ts"));

export function withoutUtf8Mark(bytes: Uint8Array): Uint8Array {
  return startsWith(bytes, [0xef, 0xbb, 0xbf]) ? bytes.subarray(3) : bytes;
}

/** The encoding of bytes that are not clean UTF-8. */
export async function guessEncoding(bytes: Uint8Array, lang?: LanguageCode): Promise<string> {
  const unmarked = unmarkedUtf16(bytes);
  if (unmarked) return unmarked;
  const own = lang === undefined ? [] : languageOf(lang).encodings ?? [];
  const { detect } = await detector();
  const found = detect(evidenceOf(bytes), { detectEncodings: [...USUAL_ENCODINGS, ...own] });
  const guess = found.encoding ??
    (isUtf8(bytes) ? "utf-8" : "windows-1252");
  if (/^utf-32/i.test(guess)) {
    throw refusal("not-a-list", "This is UTF-32 text, which cannot be read. Save it as UTF-8.");
  }
  return standardEncoding(guess, bytes);
}

/** The standard name of an encoding. The bytes settle which way round plain `utf-16` is. */
export async function standardEncoding(label: string, bytes: Uint8Array): Promise<string> {
  if (/^utf[-_]?8(-sig)?$/i.test(label)) return "utf-8";
  if (/^utf[-_]?16$/i.test(label)) {
    return bytes[0] === 0xfe || (bytes[0] < 9 && bytes[1] >= 9) ? "utf-16be" : "utf-16le";
  }
  const name = (await codecs()).nameOf(label);
  if (name) return name;
  const said = `Unknown encoding ${quote(label)}. Try utf-8, utf-16le, windows-1252 or iso-8859-2.`;
  throw refusal("bad-option", said, "encoding");
}

/** The text as UTF-8, without its byte-order mark. UTF-8 itself is passed on unchecked. */
export async function toUtf8(bytes: Uint8Array, encoding: string): Promise<Uint8Array> {
  return withoutUtf8Mark(
    encoding === "utf-8" ? bytes : toBytes((await codecs()).decode(bytes, encoding)),
  );
}

export async function decodeAs(bytes: Uint8Array, label: string): Promise<string> {
  return toText(await toUtf8(bytes, await standardEncoding(label, bytes)));
}

/** The text of a small file that is not a word list, such as a tile set or a shape. */
export async function decodeText(
  bytes: Uint8Array,
  name: string,
  lang?: LanguageCode,
): Promise<string> {
  const isClean = !mayBeWide(bytes) && isUtf8(bytes);
  const text = await decodeAs(bytes, isClean ? "utf-8" : await guessEncoding(bytes, lang));
  if (text.includes("\0")) {
    throw refusal("not-a-list", `${name} is a binary file. Give plain text.`);
  }
  return text;
}

/** Encodes text, or returns undefined if the encoding lacks one of its characters. */
export async function encode(text: string, encoding: string): Promise<Uint8Array | undefined> {
  return encoding === "utf-8" ? toBytes(text) : (await codecs()).encode(text, encoding);
}

/** The byte-order mark that a file starts with, or no bytes. */
export async function markOf(source: Uint8Array, encoding: string): Promise<Uint8Array> {
  const mark = await encode(BYTE_ORDER_MARK, encoding);
  return source.subarray(0, mark && startsWith(source, mark) ? mark.length : 0);
}

const TAB = 0x09;
const BYTE_ORDER_MARKS = [[0xef, 0xbb, 0xbf], [0xff, 0xfe], [0xfe, 0xff], [0, 0, 0xfe, 0xff]];
const MOST_BYTES = 64 * 1024;
/** The detector wants a dozen bytes, which a list of one word may not have. */
const LEAST_BYTES = 16;

function hasMark(bytes: Uint8Array): boolean {
  return BYTE_ORDER_MARKS.some((mark) => startsWith(bytes, mark));
}

/** Whether the bytes cannot be text of one byte a letter, as UTF-16 cannot. */
export function mayBeWide(bytes: Uint8Array): boolean {
  return looksBinary(bytes) || bytes.subarray(0, 2048).includes(0);
}

/**
 * The detector misreads UTF-16 that has no mark if it is short or in some scripts. A list gives it
 * away: its line ends are whole units, or the high bytes of its one alphabet are nearly all small.
 */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  if (hasMark(bytes) || !mayBeWide(bytes)) return undefined;
  const units = Math.min(bytes.length >> 1, 1024);
  return ["utf-16be", "utf-16le"].findLast((_, highAt) => {
    const seen = { small: 0, wholeEnds: 0, splitEnds: 0 };
    for (let unit = 0; unit < units; unit++) {
      const [high, low] = [bytes[unit * 2 + highAt], bytes[unit * 2 + 1 - highAt]];
      if (high < TAB && (high > 0 || low >= TAB)) seen.small++;
      if (low === LF || low === CR) seen[high === 0 ? "wholeEnds" : "splitEnds"]++;
    }
    return seen.small > units * 0.8 || seen.wholeEnds > Math.max(units / 40, seen.splitEnds * 4);
  });
}

export function isUtf8(bytes: Uint8Array): boolean {
  for (let start = 0; start < bytes.length;) {
    let end = start + MOST_BYTES;
    for (let back = 0; back < 3 && (bytes[end] & 0xc0) === 0x80; back++) end--;
    if (toExactText(bytes.subarray(start, end)) === undefined) return false;
    start = end;
  }
  return true;
}

/** The part of a file that the detector is shown. */
function evidenceOf(bytes: Uint8Array): Uint8Array {
  const telling = hasMark(bytes) || mayBeWide(bytes)
    ? bytes.subarray(0, MOST_BYTES)
    : tellingLines(bytes);
  return telling.length < LEAST_BYTES ? concatBytes(new Array(8).fill(telling)) : telling;
}

/**
 * The lines that go beyond ASCII. Where some are UTF-8 and some are not, only the commoner kind is
 * shown, so that one pasted line cannot garble all the others.
 */
function tellingLines(bytes: Uint8Array): Uint8Array {
  const [valid, invalid] = [0, 1].map(() => ({ count: 0, size: 0, lines: [] as Uint8Array[] }));
  for (const block of blocksOf(bytes)) {
    let start = 0;
    for (const [text] of toText(block).matchAll(/[^\r\n]*(\r\n?|\n|$)/g)) {
      const end = lineEnd(block, start);
      if (/[^\t-~]/.test(text)) {
        const kind = text.includes("\ufffd") ? invalid : valid;
        kind.count++;
        if (kind.size < MOST_BYTES) kind.lines.push(block.subarray(start, end));
        kind.size += end - start;
      }
      start = end;
    }
  }
  return concatBytes((valid.count > invalid.count ? valid : invalid).lines);
}

/** Whole lines, a few at a time. */
function* blocksOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length;) {
    yield bytes.subarray(at, at = lineEnd(bytes, at + MOST_BYTES));
  }
}
