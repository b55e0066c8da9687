import { NONE } from "../base/hash_table.ts";
import { type Dictionary, lexiconOf } from "../dictionary/dictionary.ts";
import type { Lexicon } from "../dictionary/lexicon.ts";
import { capitalsIn } from "../text/languages.ts";
import type { Speller } from "../text/speller.ts";
import { allowsEntry, allowsNames } from "./playable.ts";
import type { RackSolverOptions } from "./rack/rack_solver.ts";
import type { StudyRow } from "./study.ts";
import { tileSet } from "./tiles/tile_set.ts";
import { NOT_TILES, Tiler } from "./tiles/tiler.ts";

/** A row of a study list that stands for a set of letters. Its `word` is one of theirs. */
export interface AlphagramRow extends StudyRow {
  /** The alphagram. */
  letters: string;
}

/**
 * Words by their alphagram: their tiles in alphabetical order, in capitals, with a long tile as
 * `[CH]`. Only what a rack can play has one.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Alphagrams, Dictionary } from "wordlink";
 *
 * const alphagrams = new Alphagrams(new Dictionary(["tea", "eat", "ox"]));
 * assert.equal(alphagrams.of("tea"), "AET");
 * assert.deepEqual(alphagrams.words("AET"), ["eat", "tea"]);
 * ```
 */
export class Alphagrams {
  readonly #dictionary: Dictionary;
  readonly #tiler: Tiler;
  readonly #names: boolean;
  /** By tile. The set is in alphabetical order. */
  readonly #signs: string[];
  readonly #indexKey: string;
  readonly #compare: (a: string, b: string) => number;

  /** Takes what a `RackSolver` does. */
  constructor(dictionary: Dictionary, { lang, tiles, names }: RackSolverOptions = {}) {
    const compare = this.#compare = new Intl.Collator(lang ?? "en").compare;
    const set = (tiles ?? tileSet(lang)).toSorted((a, b) => compare(a.letters, b.letters));
    const tiler = this.#tiler = new Tiler(set, lang);
    this.#dictionary = dictionary;
    this.#names = allowsNames({ lang, names });
    this.#signs = set.map(({ letters }, tile) => {
      const sign = capitalsIn(letters, lang);
      return tiler.codes[tile].length > 1 ? `[${sign}]` : sign;
    });
    this.#indexKey = `alphagrams ${lang}`;
  }

  /** The alphagram of any letters, listed or not. It is undefined unless two tiles or more spell them. */
  of(word: string): string | undefined {
    return this.#sorted(this.#tiler.speller.spellText(word));
  }

  /** The words of an alphagram, in alphabetical order. */
  words(letters: string): string[] {
    const ids = this.#entriesOf(letters);
    const words = lexiconOf(this.#dictionary).spellings(ids, this.#tiler.lang);
    // Spellings that differ only in accents which the tiles lack are one play.
    const plays = new Map(words.toReversed().map((word) => [this.played(word), word]));
    return [...plays.values()].sort(this.#compare);
  }

  /** Whether the list has a word of an alphagram. */
  has(letters: string): boolean {
    return this.#entriesOf(letters).length > 0;
  }

  /** A word as its tiles read, in capitals. Two spellings are the same play if this is the same. */
  played(word: string): string | undefined {
    const tiler = this.#tiler;
    const count = tiler.tile(tiler.speller.spellText(word));
    return count === NOT_TILES ? undefined : this.#written(count);
  }

  /** A row for each alphagram among some of the list's words, in the order in which they come. */
  *rows(words: Iterable<string>): Generator<AlphagramRow> {
    const { isMostlyLowerCase } = lexiconOf(this.#dictionary);
    const seen = new Set<string>();
    for (const word of words) {
      const isName = !this.#names && isMostlyLowerCase && word !== word.toLowerCase();
      const letters = isName ? undefined : this.of(word);
      if (letters === undefined || seen.has(letters)) continue;
      seen.add(letters);
      yield { word, letters };
    }
  }

  #sorted(length: number): string | undefined {
    const { tiles } = this.#tiler;
    const count = this.#tiler.tile(length);
    if (count === NOT_TILES) return undefined;
    for (let i = 1; i < count; i++) {
      const tile = tiles[i];
      let at = i;
      for (; at > 0 && tiles[at - 1] > tile; at--) tiles[at] = tiles[at - 1];
      tiles[at] = tile;
    }
    return this.#written(count);
  }

  #written(count: number): string {
    let text = "";
    for (let i = 0; i < count; i++) text += this.#signs[this.#tiler.tiles[i]];
    return text;
  }

  #entriesOf(letters: string): number[] {
    const lexicon = lexiconOf(this.#dictionary);
    const { speller } = this.#tiler;
    const { first, next, shift } = lexicon.derived(this.#indexKey, () => chained(lexicon, speller));
    const length = speller.spellText(
      letters.includes("[") ? letters.replace(/[[\]]/g, "") : letters,
    );
    const ids: number[] = [];
    for (let id = first[hashOf(speller, length) >>> shift]; id !== NONE; id = next[id]) {
      const isIt = this.#sorted(lexicon.entries.spell(id, speller)) === letters;
      if (isIt && allowsEntry(lexicon, id, this.#names)) ids.push(id);
    }
    return ids;
  }
}

/** It is the same for the speller's letters in any order. */
function hashOf({ letters }: Speller, length: number): number {
  let sum = 0;
  for (let i = 0; i < length; i++) {
    const mixed = Math.imul(letters[i], 0x9e3779b1);
    sum = sum + Math.imul(mixed ^ mixed >>> 15, 0x85ebca6b) | 0;
  }
  return sum;
}

/** The entries in chains by their hashes, each in the list's order. */
function chained(
  { entries }: Lexicon,
  speller: Speller,
): { first: Int32Array; next: Int32Array; shift: number } {
  const shift = Math.clz32(entries.count | 1);
  const first = new Int32Array(1 << 32 - shift).fill(NONE);
  const next = new Int32Array(entries.count);
  for (let id = entries.count - 1; id >= 0; id--) {
    const chain = hashOf(speller, entries.spell(id, speller)) >>> shift;
    next[id] = first[chain];
    first[chain] = id;
  }
  return { first, next, shift };
}
