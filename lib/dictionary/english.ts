/**
 * The built-in English list, made from SCOWL. See NOTICES.md for its terms.
 *
 * @module
 */
import { once } from "../base/caching.ts";
import { Entries } from "../wordlist/entries.ts";
import { Dictionary } from "./dictionary.ts";
import everyday from "./english/everyday.txt" with { type: "text" };
import lengths from "./english/lengths.txt" with { type: "text" };
import rarities from "./english/rarities.txt" with { type: "text" };
import words from "./english/words.txt" with { type: "text" };

const entries = once(() => Entries.builtIn({ words, lengths, rarities, everyday }));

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
  return new Dictionary(entries());
}
