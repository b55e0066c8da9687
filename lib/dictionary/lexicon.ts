import { memoize, RecentCache } from "../base/caching.ts";
import { addTo } from "../base/collections.ts";
import { type HashTableOptions, NONE } from "../base/hash_table.ts";
import { type LanguageCode, lowerCaseIn } from "../text/languages.ts";
import { matchKey } from "../text/letters.ts";
import { Speller } from "../text/speller.ts";
import type { Entries } from "../wordlist/entries.ts";
import { WordIndex } from "./word_index.ts";

/** A few scans cost less than building the hash table, and most runs look up one word. */
const SCANS_BEFORE_INDEX = 3;
/** Every set of rules has indexes of its own, and a batch may go through any number of sets. */
const MOST_OF_A_KIND = 4;

/** What lies behind a `Dictionary`: its entries, and indexes that are built on first use. */
export class Lexicon {
  readonly entries: Entries;
  /** This list's speller for a language. */
  readonly speller: (lang?: LanguageCode) => Speller = memoize((lang) => new Speller(lang));
  /** A second speller, so that spelling the entries does not overwrite the query's letters. */
  readonly #querySpeller = memoize((lang?: LanguageCode) => new Speller(lang));
  readonly #tableOptions?: HashTableOptions;
  readonly #indexes = new Map<LanguageCode | undefined, WordIndex>();
  /** A cache for each kind of thing, so that many of one kind push out none of another. */
  readonly #derived = new Map<string, RecentCache<string, unknown>>();
  #derivedCount = 0;
  #scans = 0;

  constructor(entries: Entries, tableOptions?: HashTableOptions) {
    this.entries = entries;
    this.#tableOptions = tableOptions;
  }

  /** A copy that can grow without changing this one. */
  clone(): Lexicon {
    return new Lexicon(this.entries.clone(), this.#tableOptions);
  }

  index(lang?: LanguageCode): WordIndex {
    if (!this.#indexes.has(lang)) {
      this.#indexes.set(lang, new WordIndex(this.entries, this.speller(lang), this.#tableOptions));
    }
    return this.#indexes.get(lang)!.catchUp();
  }

  /**
   * Something computed from the entries, and kept under `key` until one is added. The key's first
   * word is its kind, and only the most recent few of a kind are kept.
   */
  derived<T>(key: string, compute: () => T): T {
    if (this.#derivedCount !== this.entries.count) this.#derived.clear();
    this.#derivedCount = this.entries.count;
    const [kind] = key.split(" ", 1);
    if (!this.#derived.has(kind)) this.#derived.set(kind, new RecentCache(MOST_OF_A_KIND));
    return this.#derived.get(kind)!.get(key, compute) as T;
  }

  /** The entries that match the text, in list order. */
  find(text: string, lang?: LanguageCode): number[] {
    const asked = this.#querySpeller(lang);
    const length = asked.spellText(text);
    const known = this.#indexes.get(lang);
    if (!known && this.#scans++ < SCANS_BEFORE_INDEX) {
      return this.entries.allSpelled(asked.letters.subarray(0, length), this.speller(lang));
    }
    const index = known?.catchUp() ?? this.index(lang);
    const word = index.find(asked.letters, length);
    return word === NONE ? [] : index.entriesOf(word);
  }

  /** Of entries that are one word, the one to show: the first in lower case, else the first. */
  preferred(ids: readonly number[]): number {
    return ids.length === 1 ? ids[0] : ids.find((id) => !this.entries.hasCapital(id)) ?? ids[0];
  }

  /** The entry by which a word of the index is shown. */
  shownEntry(word: number, index: WordIndex): number {
    return index.isAlone(word) ? word : this.preferred(index.entriesOf(word));
  }

  spelling(word: number, index: WordIndex): string {
    return this.entries.word(this.shownEntry(word, index), index.lang);
  }

  /** The entries' spellings, one for each that differs by more than case. */
  spellings(ids: readonly number[], lang?: LanguageCode): string[] {
    if (ids.length === 1) return [this.entries.word(ids[0], lang)];
    const groups = new Map<string, number[]>();
    for (const id of ids) {
      const key = matchKey(lowerCaseIn(this.entries.stored(id), lang));
      addTo(groups, key, id);
    }
    return Array.from(groups.values(), (group) => this.entries.word(this.preferred(group), lang));
  }

  /** Whether capitals mark names here, because most entries have none. */
  get isMostlyLowerCase(): boolean {
    return this.derived("mostly lower case", () => {
      const { count } = this.entries;
      let lower = 0;
      for (let id = 0; id < count && lower * 2 < count; id++) {
        if (!this.entries.hasCapital(id)) lower++;
      }
      return lower * 2 >= count;
    });
  }
}
