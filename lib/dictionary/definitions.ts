/**
 * Short meanings of English words, made from WordNet. See NOTICES.md for its terms. They are kept
 * in shards, and each is loaded when one of its words is first asked for.
 *
 * @module
 */
import type { LanguageCode, LanguageOptions } from "../text/languages.ts";
import { Dictionary, lexiconOf } from "./dictionary.ts";
import type { Lexicon } from "./lexicon.ts";
import { findOtherNumber } from "./plurals.ts";
import { findLoosely } from "./search.ts";
import { trimPadding } from "../text/letters.ts";
import { memoize } from "../base/caching.ts";
import { wrongType } from "../base/errors.ts";
import { closedUp, keyOf, type Meaning, meaningIn } from "./definitions/records.ts";
import { SHARDS } from "./definitions/shards.ts";

/** Holds only shards that have arrived, so that one that could not be fetched is tried again. */
const slotOf = memoize((_: number): { text?: string } => ({}));

function checkedWords(words: Iterable<string>): string[] {
  if (typeof words === "string" || !words?.[Symbol.iterator]) {
    throw wrongType(words, "a list of words");
  }
  return Array.from(words, (word) => {
    if (typeof word !== "string") throw wrongType(word, "a word");
    return word;
  });
}

async function textsOf(words: Iterable<string>, kind: keyof Meaning): Promise<Map<string, string>> {
  const asked = checkedWords(words).map((word) => {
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
    const text = (meaningIn(lines, key) ?? (closed === key ? undefined : meaningIn(lines, closed)))
      ?.[kind];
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

/** A theme has its clues, even if it was read without them. */
const cluedTheme = memoize(async (name: string): Promise<Lexicon> => {
  const { readTheme } = await import("./themes.ts");
  return lexiconOf(new Dictionary((await readTheme(name, { clues: true })).entries));
});

function ownMeaning(lexicon: Lexicon, word: string, lang?: LanguageCode): string | undefined {
  const { entries } = lexicon;
  if (!entries.hasDefinitions) return undefined;
  const exact = lexicon.find(trimPadding(word), lang);
  const ids = exact.length > 0 ? exact : findLoosely(lexicon, word, lang);
  const other = ids.length === 0 && findOtherNumber(lexicon, word);
  return entries.definitionOfAll(other ? [other.id] : ids);
}

/**
 * What words of a dictionary mean: by the list's own definition, or its theme's clue, or else, in
 * English, by the built-in one. Those that have none are left out.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Dictionary } from "wordlink";
 * import { lookUpMeanings } from "wordlink/definitions";
 *
 * const list = new Dictionary(["cat", { word: "dog", definition: "Rex" }]);
 * const meanings = await lookUpMeanings(list, ["cat", "dog"]);
 * assert.match(meanings.get("cat") ?? "", /purrs/);
 * assert.equal(meanings.get("dog"), "Rex");
 * ```
 */
export function lookUpMeanings(
  dictionary: Dictionary,
  words: Iterable<string>,
  { lang }: LanguageOptions = {},
): Promise<Map<string, string>> {
  return ownOrBuiltIn(dictionary, words, "definition", lang);
}

/** As `lookUpMeanings`, but where the list has none it gives what `cluesOf` does. */
export function lookUpClues(
  dictionary: Dictionary,
  words: Iterable<string>,
  { lang }: LanguageOptions = {},
): Promise<Map<string, string>> {
  return ownOrBuiltIn(dictionary, words, "clue", lang);
}

async function ownOrBuiltIn(
  dictionary: Dictionary,
  words: Iterable<string>,
  kind: keyof Meaning,
  lang?: LanguageCode,
): Promise<Map<string, string>> {
  const { theme } = lexiconOf(dictionary).entries;
  const lexicon = theme === undefined ? lexiconOf(dictionary) : await cluedTheme(theme);
  const asked = checkedWords(words).map((word) => ({ word, own: ownMeaning(lexicon, word, lang) }));
  const lacking = asked.filter(({ own }) => own === undefined).map(({ word }) => word);
  const builtIn = await textsOf((lang ?? "en") === "en" ? lacking : [], kind);
  const meanings = new Map<string, string>();
  for (const { word, own } of asked) {
    const meaning = own ?? builtIn.get(word);
    if (meaning !== undefined) meanings.set(word, meaning);
  }
  return meanings;
}

/** As `lookUpMeanings`, for one word. */
export async function lookUpMeaning(
  dictionary: Dictionary,
  word: string,
  options: LanguageOptions = {},
): Promise<string | undefined> {
  return (await lookUpMeanings(dictionary, [word], options)).get(word);
}
