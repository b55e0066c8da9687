import { LF, toBytes } from "../../../base/bytes.ts";
import type { Output } from "../../../host/host.ts";
import { PhraseCursor } from "../../../scrabble/phrase/phrases.ts";
import { escapeControls, quote } from "../../../text/display.ts";
import type { Call } from "../../call.ts";
import { DONE, NEGATIVE } from "../../exit_codes.ts";
import type { OpenList } from "../../lists/open_list.ts";

const BUFFER_BYTES = 64 * 1024;

/** Streams the anagrams of `--phrase`. */
export function printPhrases(call: Call, list: OpenList): number {
  const { args, lang, terminal } = call;
  const phrase = args.text("phrase")!;
  const { limit = Infinity, ...lengths } = call.filters;
  const cursor = new PhraseCursor(list.dictionary, phrase, {
    ...lengths,
    lang,
    names: args.has("names"),
    maxWords: args.number("max-words"),
    with: args.list("with").flatMap((words) => words.split(/\s+/)),
  });
  let count = 0;
  if (call.isJson) {
    for (; count < limit && cursor.next(); count++) call.result({ phrase, words: cursor.anagram });
  } else count = writeLines(cursor, terminal.host.stdout, limit);
  if (count > 0) return DONE;
  terminal.notice(`No anagrams of ${quote(phrase)}.`);
  list.noteMiss(call);
  return NEGATIVE;
}

/** Copies four bytes at a time, and makes no strings: with millions of lines, that is the work. */
function writeLines(cursor: PhraseCursor, stdout: Output, limit: number): number {
  const words = cursor.words.map((word) => toBytes(escapeControls(`${word} `)));
  const slot = words.reduce((most, word) => Math.max(most, word.length + 3 & ~3), 0);
  const lengths = Int32Array.from(words, (word) => word.length);
  const slots = new Uint8Array(words.length * slot);
  const quads = new DataView(slots.buffer);
  words.forEach((word, i) => slots.set(word, i * slot));
  const { current } = cursor;
  const buffer = new Uint8Array(BUFFER_BYTES + slot * (current.length + 1));
  const target = new DataView(buffer.buffer);
  // The first writes are small, so that the first lines show at once.
  let count = 0;
  let at = 0;
  let flushAt = 1;
  for (; count < limit && cursor.next(); count++) {
    for (let place = 0; place < cursor.length; place++) {
      const word = current[place];
      const length = lengths[word];
      for (let i = 0; i < length; i += 4) {
        target.setInt32(at + i, quads.getInt32(word * slot + i, true), true);
      }
      at += length;
    }
    buffer[at - 1] = LF;
    if (at < flushAt) continue;
    stdout.write(buffer.subarray(0, at));
    at = 0;
    flushAt = Math.min(BUFFER_BYTES, Math.ceil(flushAt * 1.1));
  }
  if (at > 0) stdout.write(buffer.subarray(0, at));
  return count;
}
