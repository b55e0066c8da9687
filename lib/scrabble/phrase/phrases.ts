// Anagrams of several words, as an exact cover of a multiset of letters.
//
// The *bag* is the letters still to use, and a *group* is the words with one alphagram. A depth-first
// search branches on the groups that hold the bag's rarest letter, since one of them must be used,
// and finds the last group by hash. The *cursor* then spells out each choice of words. Always: a
// group that has had its branch is *barred* from those after it, so no anagram comes in two orders.
//
// DORMITORY branches on Y. The group {dirty} leaves MOOR, which is the group {moor, room}: one
// solution, and two anagrams.

import { addTo } from "../../base/collections.ts";
import { refusal, wholeNumber } from "../../base/errors.ts";
import { MAX_PHRASE_LETTERS } from "../../base/limits.ts";
import type { ProgressOptions } from "../../base/progress.ts";
import { type Dictionary, lexiconOf } from "../../dictionary/dictionary.ts";
import type { Lexicon } from "../../dictionary/lexicon.ts";
import { quote } from "../../text/display.ts";
import type { LanguageOptions } from "../../text/languages.ts";
import { isLetterOrDigit, type Speller } from "../../text/speller.ts";
import { allowsEntry, allowsNames } from "../playable.ts";
import { PhraseSearch } from "./phrase_search.ts";

/** Which anagrams of a phrase to list. */
export interface PhraseOptions extends LanguageOptions, ProgressOptions {
  /** The most words in an anagram. */
  maxWords?: number;
  /** The fewest letters in a word. */
  minLength?: number;
  /** The most letters in a word. */
  maxLength?: number;
  /** Words that every anagram starts with. They need not be in the dictionary. */
  with?: readonly string[];
  /** Allows entries that a lower-case list has only with capitals. */
  names?: boolean;
}

/**
 * Every anagram of a phrase as a list of words, made one at a time. No two have the same words in
 * another order.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Dictionary, phrases } from "wordlink";
 *
 * const dictionary = new Dictionary(["dirty", "room", "moor", "dorm"]);
 * assert.deepEqual([...phrases(dictionary, "Dormitory")], [["dirty", "room"], ["dirty", "moor"]]);
 * ```
 *
 * @throws {WordlinkError} If the phrase has no letters or over 60, or lacks those of `with`.
 */
export function phrases(
  dictionary: Dictionary,
  phrase: string,
  options: PhraseOptions = {},
): Iterable<string[]> {
  const cursor = new PhraseCursor(dictionary, phrase, options);
  return (function* (): Generator<string[]> {
    while (cursor.next()) yield cursor.anagram;
  })();
}

/** Steps through the anagrams of a phrase without making an object for each. */
export class PhraseCursor {
  /** Every word that an anagram can have. */
  readonly words: string[];
  /** After `next`, the anagram is the first `length` of these, as places in `words`. */
  readonly current: Int32Array;
  length = 0;
  readonly #search: PhraseSearch;
  /** The words of group `g` are `#firstWord[g]` up to `#firstWord[g + 1]`. */
  readonly #firstWord: number[] = [];
  readonly #fixed: number;
  #isOnlyFixed: boolean;

  constructor(dictionary: Dictionary, phrase: string, options: PhraseOptions) {
    const fixed = options.with ?? [];
    const speller = lexiconOf(dictionary).speller(options.lang);
    const bag = lettersLeft(phrase, fixed, speller);
    const maxWords =
      wholeNumber("maxWords", options.maxWords ?? Infinity, { label: "most words" }) - fixed.length;
    this.#search = new PhraseSearch([...bag.values()], maxWords);
    this.#search.onProgress = options.onProgress;
    this.#fixed = fixed.length;
    this.#isOnlyFixed = bag.size === 0 && maxWords >= 0;
    this.words = [...fixed];
    for (const group of groupWords(lexiconOf(dictionary), bag, this.#search, options)) {
      this.#firstWord.push(this.words.length);
      for (const word of group) this.words.push(word);
    }
    this.#firstWord.push(this.words.length);
    this.current = Int32Array.from(
      { length: fixed.length + this.#search.chosen.length },
      (_, i) => i,
    );
  }

  get anagram(): string[] {
    return Array.from(this.current.subarray(0, this.length), (word) => this.words[word]);
  }

  next(): boolean {
    const { current } = this;
    const search = this.#search;
    const { chosen } = search;
    const fixed = this.#fixed;
    const firstWord = this.#firstWord;
    // Step through the words of the chosen groups like an odometer, then take the next solution.
    let place = this.length - fixed - 1;
    while (place >= 0 && ++current[fixed + place] === firstWord[chosen[place] + 1]) place--;
    if (place < 0) {
      const isFound = search.next() || this.#isOnlyFixed;
      this.#isOnlyFixed = false;
      this.length = isFound ? fixed + search.depth : 0;
      if (!isFound) return false;
    }
    // A group used twice is chosen twice in a row. Its words never fall, so no pair comes twice.
    for (place = Math.max(0, place + 1); place < search.depth; place++) {
      const isTwin = place > 0 && chosen[place] === chosen[place - 1];
      current[fixed + place] = isTwin ? current[fixed + place - 1] : firstWord[chosen[place]];
    }
    return true;
  }
}

/** The count of each letter code in the phrase, without those of the fixed words. */
function lettersLeft(
  phrase: string,
  fixed: readonly string[],
  speller: Speller,
): Map<number, number> {
  const codesOf = (text: string) => speller.codesOf(text).filter(isLetterOrDigit);
  const codes = codesOf(phrase);
  if (codes.length === 0) {
    throw refusal("bad-phrase", `The phrase ${quote(phrase)} has no letters.`);
  }
  if (/[?_]/.test(phrase.replace(/\?+$/, ""))) {
    throw refusal("bad-phrase", `A phrase takes letters, not blanks: ${quote(phrase)}.`);
  }
  if (codes.length > MAX_PHRASE_LETTERS) {
    throw refusal(
      "over-limit",
      `The phrase has ${codes.length} letters, over the limit of ${MAX_PHRASE_LETTERS}.`,
    );
  }
  for (const word of fixed) {
    for (const code of codesOf(word)) {
      if (!codes.includes(code)) {
        const said = `${quote(phrase)} does not have the letters of ${quote(word)}.`;
        throw refusal("bad-option", said, "with");
      }
      codes.splice(codes.indexOf(code), 1);
    }
  }
  const bag = new Map<number, number>();
  for (const code of codes) bag.set(code, (bag.get(code) ?? 0) + 1);
  return bag;
}

/** The words that fit in the bag, each once, by the search's groups. */
function groupWords(
  lexicon: Lexicon,
  bag: Map<number, number>,
  search: PhraseSearch,
  options: PhraseOptions,
): string[][] {
  const { entries } = lexicon;
  const speller = lexicon.speller(options.lang);
  const names = allowsNames(options);
  const { minLength = 1, maxLength = Infinity } = options;
  const codes = [...bag.keys()];
  const counts = Int32Array.from(bag.values());
  const left = counts.slice();
  const letters = new Uint8Array(MAX_PHRASE_LETTERS + 1);
  const groups: Map<string, number[]>[] = [];
  for (const id of entries.mayBeMadeOf(codes, 0)) {
    const length = entries.spell(id, speller);
    if (length < minLength || length > maxLength) continue;
    left.set(counts);
    let at = 0;
    for (; at < length; at++) {
      const letter = codes.indexOf(speller.letters[at]);
      if (letter < 0 || left[letters[at] = letter]-- === 0) break;
    }
    if (at < length || !allowsEntry(lexicon, id, names)) continue;
    const group = groups[search.groupOf(letters, length)] ??= new Map();
    const key = letters.subarray(0, length).join();
    addTo(group, key, id);
  }
  return groups.map((group) =>
    Array.from(group.values(), (ids) => entries.word(lexicon.preferred(ids), options.lang))
  );
}
