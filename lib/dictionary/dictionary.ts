/**
 * A dictionary is a hash set of folded spellings, over a list that stays in UTF-8.
 *
 * An *entry* is an item of the list, and its *id* is its place there. A `Speller` folds an entry
 * into *letter codes*, without case and, for a language, without accents. Entries with the same
 * codes are one *word*, known by the id of the first. A `Lexicon` holds the entries and their
 * indexes: for each language a `WordIndex` from codes to word, and for patterns and near spellings
 * a *signature* (length and set of letters) of each entry. Entries are only ever appended, so an id
 * stays valid, and an index is built when first needed and then catches up or is built again.
 *
 * In `Polish, polish, côte` the entries 0 and 1 are word 0, shown as `polish`, and entry 2 is word
 * 2. `cote` finds it only with `lang: "fr"`. The pattern `c?t*` skips entries 0 and 1 unread, since
 * their signatures lack `c` and `t`.
 *
 * @module
 */
import { memoizeWeakly } from "../base/caching.ts";
import { splitHead } from "../base/collections.ts";
import { refusal, wrongType } from "../base/errors.ts";
import { HashTable, type HashTableOptions } from "../base/hash_table.ts";
import { MAX_ENTRY_LETTERS } from "../base/limits.ts";
import { quote } from "../text/display.ts";
import { capitalsIn, casingOf, type LanguageOptions, lowerCaseIn } from "../text/languages.ts";
import { trimPadding } from "../text/letters.ts";
import { letterText } from "../text/speller.ts";
import { Entries, type Entry, flawOf } from "../wordlist/entries.ts";
import { findHooks, type Hooks } from "./hooks.ts";
import { Lexicon } from "./lexicon.ts";
import { findNear, type MatchOptions, matchPattern } from "./search.ts";

/** Dictionaries made from one list share its indexes, until one of them adds a word. */
const sharedLexicon = memoizeWeakly((entries: Entries) => new Lexicon(entries));

/** The key of a dictionary's lexicon. No entry point exports it. */
const LEXICON: unique symbol = Symbol("lexicon");

/** The entries and indexes behind a dictionary, for the games. */
export function lexiconOf(dictionary: Dictionary): Lexicon {
  if (!(dictionary instanceof Dictionary)) throw wrongType(dictionary, "a Dictionary");
  return dictionary[LEXICON];
}

/**
 * A set of words, each with an optional definition. Case and Unicode composition do not matter.
 * It keeps a list for each initial letter, and a separately chained hash table.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Dictionary } from "wordlink";
 *
 * const dictionary = new Dictionary(["cat", "côte", { word: "cut", definition: "to slice" }]);
 * assert.ok(dictionary.has("CAT"));
 * assert.ok(dictionary.add("cot"));
 * assert.deepEqual([...dictionary.match("c?t")], ["cat", "cut", "cot"]);
 * assert.deepEqual(dictionary.lookup("cote", { lang: "fr" }), ["côte"]);
 * assert.equal(dictionary.definition("cut"), "to slice");
 * ```
 */
export class Dictionary implements Iterable<string> {
  #lexicon: Lexicon;
  #isShared: boolean;

  /** Takes words, entries, or the `entries` of a list from `readWordList`. */
  constructor(words: Iterable<string | Entry> = [], options?: HashTableOptions) {
    if (typeof words === "string") {
      throw refusal("bad-word", "Pass an array of words, or read the text with readWordList.");
    }
    if (!words?.[Symbol.iterator]) throw wrongType(words, "words, or a list's `entries`");
    // The table is built on first use, so bad options would otherwise fail far from here.
    if (options) new HashTable(options);
    this.#isShared = words instanceof Entries;
    if (words instanceof Entries) {
      this.#lexicon = options ? new Lexicon(words, options) : sharedLexicon(words);
      return;
    }
    this.#lexicon = new Lexicon(new Entries(), options);
    for (const item of words) {
      const { word, definition }: Entry = typeof item === "string" ? { word: item } : item;
      if (word.trim() !== "") this.#lexicon.entries.push(checked(word), definition);
    }
  }

  /** @internal */
  get [LEXICON](): Lexicon {
    return this.#lexicon;
  }

  /** The number of words. `Polish` and `polish` are one. */
  get size(): number {
    const { entries } = this.#lexicon;
    return entries.isKnownDistinct ? entries.count : this.#lexicon.index().size;
  }

  /** Whether the word is in the dictionary. */
  has(word: string, { lang }: LanguageOptions = {}): boolean {
    return this.#lexicon.find(trimPadding(word), lang).length > 0;
  }

  /** The list's spellings of the word: none, one, or with `lang` all that fold alike. */
  lookup(word: string, { lang }: LanguageOptions = {}): string[] {
    const text = trimPadding(word);
    const ids = this.#lexicon.find(text, lang);
    // Most words are asked for as they are listed, and need no string made.
    if (ids.length === 1 && this.#lexicon.entries.isShownAs(ids[0], text)) return [text];
    return this.#lexicon.spellings(ids, lang);
  }

  /** The word's definition. Several are joined with `; `. */
  definition(word: string, { lang }: LanguageOptions = {}): string | undefined {
    const { entries } = this.#lexicon;
    if (!entries.hasDefinitions) return undefined;
    return entries.definitionOfAll(this.#lexicon.find(trimPadding(word), lang));
  }

  /**
   * Adds a word to the end of its letter's list. Returns false if it was there already.
   * Accents count even with `lang`, which only tells what the capitals are.
   *
   * @throws {WordlinkError} If it has no letter or digit, a control character, or over 100 letters.
   */
  add(word: string, definition?: string, options: LanguageOptions = {}): boolean {
    const entry = checked(word);
    const lang = casingOf(options.lang);
    const isSame = (listed: string) =>
      !lang || lowerCaseIn(listed, lang) === lowerCaseIn(entry, lang);
    if (this.lookup(entry, { lang }).some(isSame)) return false;
    if (this.#isShared) this.#lexicon = this.#lexicon.clone();
    this.#isShared = false;
    const { entries } = this.#lexicon;
    entries.push(entries.allCapitals ? capitalsIn(entry, lang) : entry, definition);
    return true;
  }

  /** The number of words for each initial letter that has any, in code point order. */
  initials({ lang }: LanguageOptions = {}): Map<string, number> {
    const known = lang === undefined ? this.#lexicon.entries.sortedInitials() : undefined;
    const counts = (known ?? this.#lexicon.index(lang).initialCounts())
      .map(([code, count]): [string, number] => [letterText(code), count]);
    return new Map(counts.sort(([a], [b]) => a < b ? -1 : 1));
  }

  /** The words with this initial letter, in the order in which they were added. */
  startingWith(letter: string): string[] {
    const index = this.#lexicon.index();
    const [code, ...more] = this.#lexicon.speller().codesOf(letter);
    if (more.length > 0) return [];
    return Array.from(index.withInitial(code), (word) => this.#lexicon.spelling(word, index));
  }

  /** The words that fit a pattern of `?` (one letter), `*` (any letters), `[abc]` and `[^abc]`. */
  match(pattern: string, options: MatchOptions = {}): Iterable<string> {
    return matchPattern(this.#lexicon, pattern, options);
  }

  /** The letters that extend the word into another at either end. */
  hooks(word: string, { lang }: LanguageOptions = {}): Hooks {
    return findHooks(this.#lexicon, trimPadding(word), { lang });
  }

  /** Up to `limit` words that are spelled nearly like this one, the likeliest first. None is offensive. */
  near(word: string, { limit = 5, lang }: LanguageOptions & { limit?: number } = {}): string[] {
    return splitHead(findNear(this.#lexicon, trimPadding(word), casingOf(lang)), limit)[0];
  }

  /** Each word once, in the order in which they were added. */
  *[Symbol.iterator](): Iterator<string> {
    const lexicon = this.#lexicon;
    const index = lexicon.index();
    const { count } = lexicon.entries;
    for (let id = 0; id < count; id++) if (index.isWord(id)) yield lexicon.spelling(id, index);
  }
}

function checked(word: string): string {
  const entry = trimPadding(word);
  if (flawOf(entry) === undefined) return entry;
  throw refusal(
    "bad-word",
    `Cannot add ${quote(word)}: an entry has a letter or digit, no control character, and at ` +
      `most ${MAX_ENTRY_LETTERS} letters.`,
  );
}
