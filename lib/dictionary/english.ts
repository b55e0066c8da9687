/**
 * The built-in English list, made from SCOWL. See NOTICES.md for its terms.
 *
 * @module
 */
import { toBytes } from "../bytes.ts";
import type { Entries } from "../wordlist/entries.ts";
import { LineScan } from "../wordlist/scan.ts";
import { Dictionary } from "./dictionary.ts";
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
  if (!entries) {
    entries = new LineScan(toBytes(words)).entries;
    entries.rarities = toBytes(rarities);
  }
  return new Dictionary(entries);
}
