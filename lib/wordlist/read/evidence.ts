// What a list shows of its encoding.
import { concatBytes, CR, LF, startsWith, toExactText, toText } from "../../base/bytes.ts";
import { looksBinary } from "./container.ts";
import { lineEnd } from "./lines.ts";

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
export function unmarkedUtf16(bytes: Uint8Array): string | undefined {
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

export function evidenceOf(bytes: Uint8Array): Uint8Array {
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
