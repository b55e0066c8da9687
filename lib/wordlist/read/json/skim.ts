import { CR, LF } from "../../../base/bytes.ts";
import { MAX_ENTRY_LETTERS } from "../../../base/limits.ts";
import type { Entries } from "../../entries.ts";
import { ordinaryLetterSize, STARTS_ENTRY } from "../ordinary.ts";

// Not shared with the other readers: imported constants slow these loops by nearly a tenth.
const TAB = 0x09;
const SPACE = 0x20;
const QUOTE = 0x22;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;
const DELETE = 0x7f;

/**
 * Adds the items of an array straight from the bytes between its brackets, if every one is a string
 * that is plainly a sound entry. Returns how many there were, or 0 if it has added none.
 */
export function skimStrings(items: Uint8Array, entries: Entries): number {
  const ends: number[] = [];
  const starts: number[] = [];
  for (let at = afterSpace(items, 0);; at = afterSpace(items, at + 1)) {
    const end = items[at] === QUOTE ? endOfEntry(items, at + 1) : -1;
    if (end < 0) return 0;
    starts.push(at + 1);
    ends.push(end);
    at = afterSpace(items, end + 1);
    if (at === items.length) break;
    if (items[at] !== COMMA) return 0;
  }
  for (let i = 0; i < starts.length; i++) entries.pushCopy(items, starts[i], ends[i]);
  return starts.length;
}

function afterSpace(bytes: Uint8Array, at: number): number {
  for (; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte !== SPACE && byte !== LF && byte !== CR && byte !== TAB) break;
  }
  return at;
}

/** Where the closing quote is, or -1 if the string has an escape or anything odd. */
function endOfEntry(bytes: Uint8Array, start: number): number {
  const limit = Math.min(bytes.length, start + MAX_ENTRY_LETTERS);
  for (let at = start; at < limit;) {
    const byte = bytes[at];
    if (byte === QUOTE) return STARTS_ENTRY[bytes[start]] && bytes[at - 1] !== SPACE ? at : -1;
    const isPlain = byte >= SPACE && byte < DELETE && byte !== BACKSLASH;
    const size = isPlain ? 1 : ordinaryLetterSize(bytes, at);
    if (size === 0) break;
    at += size;
  }
  return -1;
}
