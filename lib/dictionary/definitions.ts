/**
 * Short meanings of English words, made from WordNet. See NOTICES.md for its terms. They are kept
 * in shards, and each is loaded when one of its words is first asked for.
 *
 * @module
 */
import type { LanguageOptions } from "../text/languages.ts";
import { Dictionary, lexiconOf } from "./dictionary.ts";
import { findOtherNumber } from "./plurals.ts";
import { findLoosely } from "./search.ts";
import { memoize } from "../base/caching.ts";
import { wrongType } from "../base/errors.ts";
import { closedUp, keyOf, type Meaning, meaningIn } from "./definitions/records.ts";
import { SHARDS } from "./definitions/shards.ts";

/** Holds only shards that have arrived, so that one that could not be fetched is tried again. */
const slotOf = memoize((_: number): { text?: string } => ({}));

async function textsOf(words: Iterable<string>, kind: keyof Meaning): Promise<Map<string, string>> {
  if (typeof words === "string" || !words?.[Symbol.iterator]) {
    throw wrongType(words, "a list of words");
  }
  const asked = Array.from(words, (word) => {
    if (typeof word !== "string") throw wrongType(word, "a word");
    const key = keyOf(word);
    const closed = closedUp(key);
    return { word, key, closed, shard: SHARDS.findLastIndex(([first]) => first <= closed) };
  }).filter(({ key }) => /^[a-z][a-z '.]*$/.test(key));
  await Promise.all(Array.from(new Set(asked.map(({ shard }) => shard)), async (shard) => {
    slotOf(shard).text ??= (await SHARDS[shard][1]()).default;
  }));
  const texts = new Map<string, string>();
  for (const { word, key, closed, shard } of asked) {
    const lines = slotOf(shard).text!;
    const text = (meaningIn(lines, key) ?? meaningIn(lines, closed))?.[kind];
    if (text !== undefined) texts.set(word, text);
  }
  return texts;
}

/**
 * What a word most often means, in a line. Letter case is ignored. An offensive word has none.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { definitionOf } from "wordlink/definitions";
 *
 * assert.match(await definitionOf("Geese") ?? "", /^plural of goose: .*bird/);
 * assert.equal(await definitionOf("zzyzx"), undefined);
 * ```
 */
export async function definitionOf(word: string): Promise<string | undefined> {
  return (await definitionsOf([word])).get(word);
}

/** The definition of each word that has one, under the word as it was given. */
export function definitionsOf(words: Iterable<string>): Promise<Map<string, string>> {
  return textsOf(words, "definition");
}

/**
 * A puzzle's clue for each word that has one, under the word as it was given. A clue starts with a
 * capital, and holds neither its answer nor the answer's stem.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { cluesOf } from "wordlink/definitions";
 *
 * const clues = await cluesOf(["geese", "zzyzx"]);
 * assert.deepEqual([...clues.keys()], ["geese"]);
 * assert.match(clues.get("geese") ?? "", /bird.* \(plural\)$/);
 * ```
 */
export function cluesOf(words: Iterable<string>): Promise<Map<string, string>> {
  return textsOf(words, "clue");
}

/**
 * What a word of a dictionary means: by the list's own definition, or its theme's clue, or else
 * the English one.
 */
export async function lookUpMeaning(
  dictionary: Dictionary,
  word: string,
  { lang }: LanguageOptions = {},
): Promise<string | undefined> {
  const { theme } = lexiconOf(dictionary).entries;
  const clued = theme === undefined ? dictionary : new Dictionary(
    (await (await import("./themes.ts")).readTheme(theme, { clues: true })).entries,
  );
  const lexicon = lexiconOf(clued);
  const own = clued.definition(word, { lang }) ??
    (lexicon.entries.hasDefinitions
      ? lexicon.entries.definitionOfAll(findLoosely(lexicon, word, lang))
      : undefined);
  if (own !== undefined) return own;
  const other = findOtherNumber(lexicon, word);
  if (other) return lexicon.entries.definition(other.id);
  return (lang ?? "en") === "en" ? definitionOf(word) : undefined;
}
