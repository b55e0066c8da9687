import { withRoom } from "../base/bytes.ts";
import { hashOf, HashTable, type HashTableOptions, NONE } from "../base/hash_table.ts";
import type { LanguageCode } from "../text/languages.ts";
import { isLetterOrDigit, type Speller } from "../text/speller.ts";
import type { Entries } from "../wordlist/entries.ts";

const BATCH = 128;

interface InitialList {
  first: number;
  last: number;
  count: number;
}

/**
 * Groups the entries that are spelled alike into words. A word is known by the id of its first
 * entry. It is in the hash table and in the list of its initial; its other entries are chained to it.
 * Links hold an id plus one, so that zero is the end.
 */
export class WordIndex {
  readonly #entries: Entries;
  readonly #speller: Speller;
  readonly #table: HashTable;
  readonly #initials = new Map<number, InitialList>();
  /** The letters of the entry being inserted, kept while others are spelled. */
  #sought = new Int32Array(0);
  #nextWithInitial = new Int32Array(0);
  #nextAlike = new Int32Array(0);
  #isRepeat = new Uint8Array(0);
  #indexed = 0;
  #hasRepeats = false;
  readonly #batchHashes = new Int32Array(BATCH);
  readonly #batchInitials = new Int32Array(BATCH);
  /** Neighbours mostly share an initial, so this saves a look-up for each entry. */
  #lastInitial = -1;
  #lastList: InitialList = { first: NONE, last: NONE, count: 0 };

  constructor(entries: Entries, speller: Speller, options?: HashTableOptions) {
    this.#entries = entries;
    this.#speller = speller;
    this.#table = new HashTable(options);
  }

  /** Takes in the entries added since the last call. */
  catchUp(): this {
    const count = this.#entries.count;
    if (this.#indexed === count) return this;
    this.#table.reserve(count);
    this.#nextWithInitial = withRoom(this.#nextWithInitial, count);
    this.#nextAlike = withRoom(this.#nextAlike, count);
    this.#isRepeat = withRoom(this.#isRepeat, count);
    while (this.#indexed < count) this.#insertSome(Math.min(count - this.#indexed, BATCH));
    return this;
  }

  /** Hashes a whole batch before inserting any, so that the cache misses in the table overlap. */
  #insertSome(count: number): void {
    const letters = this.#speller.letters;
    const hashes = this.#batchHashes;
    const initials = this.#batchInitials;
    for (let i = 0; i < count; i++) {
      const length = this.#entries.spell(this.#indexed + i, this.#speller);
      let at = 0;
      while (at < length - 1 && !isLetterOrDigit(letters[at])) at++;
      hashes[i] = hashOf(letters, length);
      initials[i] = letters[at];
    }
    for (let i = 0; i < count; i++) this.#table.warm(hashes[i]);
    for (let i = 0; i < count; i++) this.#insert(this.#indexed++, hashes[i], initials[i]);
  }

  #insert(id: number, hash: number, initial: number): void {
    let word = this.#table.first(hash);
    if (word !== NONE) {
      const { letters } = this.#speller;
      const length = this.#entries.spell(id, this.#speller);
      const sought = this.#sought = withRoom(this.#sought, length);
      for (let i = 0; i < length; i++) sought[i] = letters[i];
      word = this.#confirm(word, sought, length);
    }
    if (word === NONE) {
      this.#table.insert(id, hash);
      this.#append(id, initial);
    } else {
      this.#hasRepeats = true;
      this.#isRepeat[id] = 1;
      this.#nextAlike[id] = this.#nextAlike[word];
      this.#nextAlike[word] = id + 1;
    }
  }

  #append(id: number, initial: number): void {
    if (initial !== this.#lastInitial) {
      if (!this.#initials.has(initial)) {
        this.#initials.set(initial, { first: id, last: NONE, count: 0 });
      }
      this.#lastInitial = initial;
      this.#lastList = this.#initials.get(initial)!;
    }
    const list = this.#lastList;
    if (list.count++ > 0) this.#nextWithInitial[list.last] = id + 1;
    list.last = id;
  }

  get lang(): LanguageCode | undefined {
    return this.#speller.lang;
  }

  get size(): number {
    return this.#table.size;
  }

  /** The word with these letter codes, or NONE. */
  find(codes: Int32Array, length: number = codes.length): number {
    return this.#confirm(this.#table.first(hashOf(codes, length)), codes, length);
  }

  /** Of the words with one hash, from this one on, the one that has these letters. */
  #confirm(id: number, codes: Int32Array, length: number): number {
    while (id !== NONE && !this.#entries.isSpelled(id, this.#speller, codes, length)) {
      id = this.#table.next(id);
    }
    return id;
  }

  /** Whether the entry is the first of its word. */
  isWord(id: number): boolean {
    return this.#isRepeat[id] === 0;
  }

  /** Whether no other entry is spelled like this one. */
  isAlone(id: number): boolean {
    return this.#isRepeat[id] === 0 && this.#nextAlike[id] === 0;
  }

  /** The entries of a word, in list order. */
  entriesOf(word: number): number[] {
    if (!this.#hasRepeats || this.#nextAlike[word] === 0) return [word];
    const ids: number[] = [];
    for (let id = this.#nextAlike[word] - 1; id !== NONE; id = this.#nextAlike[id] - 1) {
      ids.push(id);
    }
    ids.push(word);
    return ids.reverse();
  }

  /** The number of words for each initial's letter code. */
  initialCounts(): [code: number, count: number][] {
    return Array.from(this.#initials, ([code, list]) => [code, list.count]);
  }

  /** The words with this initial, in list order. */
  withInitial(code: number): Int32Array {
    const { first, count } = this.#initials.get(code) ?? { first: NONE, count: 0 };
    const ids = new Int32Array(count);
    for (let i = 0, id = first; i < count; id = this.#nextWithInitial[id] - 1) ids[i++] = id;
    return ids;
  }
}
