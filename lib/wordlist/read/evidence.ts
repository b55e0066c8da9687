// What the detector of encodings is shown of a file.
import { concatBytes, startsWith, toExactText, toText } from "../../base/bytes.ts";
import { looksBinary } from "./container.ts";
import { lineEnd } from "./lines.ts";

const BYTE_ORDER_MARKS = [[0xef, 0xbb, 0xbf], [0xff, 0xfe], [0xfe, 0xff]];
const MOST_BYTES = 64 * 1024;
/** The detector wants a dozen bytes, which a list of one word may not have. */
const LEAST_BYTES = 16;

/** Whether the bytes cannot be text of one byte a letter, as UTF-16 cannot. */
export function mayBeWide(bytes: Uint8Array): boolean {
  return looksBinary(bytes) || bytes.subarray(0, 2048).includes(0);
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
  const hasMark = BYTE_ORDER_MARKS.some((mark) => startsWith(bytes, mark));
  const telling = hasMark || mayBeWide(bytes) ? bytes.subarray(0, MOST_BYTES) : tellingLines(bytes);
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
