/**
 * The built-in English list, made from SCOWL. See NOTICES.md for its terms.
 *
 * @module
 */
import { toBytes } from "../base/bytes.ts";
import { Entries } from "../wordlist/entries.ts";
import { Dictionary } from "./dictionary.ts";
import lengths from "./english/lengths.txt" with { type: "text" };
import rarities from "./english/rarities.txt" with { type: "text" };
import words from "./english/words.txt" with { type: "text" };

let entries: Entries | undefined;

/**
 * A new dictionary of over 200,000 English words. Words added to one do not reach the next.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { englishDictionary } from "wordlink/english";
 *
 * assert.ok(englishDictionary().has("elephant"));
 * ```
 */
export function englishDictionary(): Dictionary {
  return new Dictionary(entries ??= load());
}

/** Each word has one character in each of the other two files: its length or rarity, from "0" up. */
function load(): Entries {
  const count = lengths.length;
  const sizes = toBytes(lengths);
  const list = new Entries(toBytes(words), count);
  const { starts, lengths: spans } = list;
  for (let id = 0, start = 0; id < count; id++) {
    starts[id] = start;
    start += (spans[id] = sizes[id] - 0x30) + 1;
  }
  list.count = count;
  list.rarities = toBytes(rarities);
  return list;
}
