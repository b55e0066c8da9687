import { withRoom } from "../../../base/bytes.ts";
import { memoize, memoizeWeakly } from "../../../base/caching.ts";
import { MAX_DENSE_SIDE } from "../../../base/limits.ts";
import { capitalsIn, type LanguageCode } from "../../../text/languages.ts";
import { isPossessive } from "../../../text/letters.ts";
import { isOffensive } from "../../../text/offensive.ts";
import { isLetterOrDigit, letterText, Speller } from "../../../text/speller.ts";
import type { Entries } from "../../../wordlist/entries.ts";
import { answerOf, gridLetters } from "../../grid_letters.ts";
import { BARRED, type Grading } from "./grading.ts";
import { EMPTY } from "./pattern.ts";
import { DIGIT_BITS, digitOf, Shelf } from "./shelf.ts";

/** A word that a slot has come down to. */
export interface FillWord {
  /** Its entry in the list. */
  id: number;
  grade: number;
  /** As it stands in a grid. */
  text: string;
  /** Whether it is offensive, or is to be avoided. Few words get far enough to be asked. */
  isUnwanted: boolean;
}

/** A list made ready for the filler: its alphabet, and a `Shelf` for each length that is asked for. */
export class FillWords {
  readonly grading: Grading;
  /** The letters as a grid shows them. A letter is known by its place here. */
  readonly alphabet: string[] = [];
  /** The digits of a letter: one, unless there are over 32. */
  readonly planes: number;
  readonly shelf: (length: number) => Shelf = memoize((length) => this.#shelve(length));
  readonly #entries: Entries;
  readonly #lang?: LanguageCode;
  readonly #avoided: ReadonlySet<string>;
  readonly #numbers = new Map<string, number>();
  /** By entry: its number of letters, or 0 if it is not for a grid; its grade; where its letters are. */
  readonly #lengths: Uint8Array;
  readonly #grades: Uint8Array;
  readonly #starts: Int32Array;
  #letters: Uint16Array;
  /** By grade and then length, the number of entries. */
  readonly #counts: Int32Array;
  readonly #known = memoizeWeakly((_: Shelf) => new Map<number, FillWord>());

  constructor(
    entries: Entries,
    grading: Grading,
    { lang, avoid = [] }: { lang?: LanguageCode; avoid?: readonly string[] },
  ) {
    this.grading = grading;
    this.#entries = entries;
    this.#lang = lang;
    this.#avoided = new Set(avoid.map((word) => gridLetters(word, lang).join("")));
    this.#lengths = new Uint8Array(entries.count);
    this.#grades = new Uint8Array(entries.count);
    this.#starts = new Int32Array(entries.count);
    this.#letters = new Uint16Array(entries.count * 12);
    this.#counts = new Int32Array(grading.weights.length * (MAX_DENSE_SIDE + 1));
    this.#spellAll();
    this.planes = Math.max(1, Math.ceil(Math.log2(this.alphabet.length) / DIGIT_BITS));
  }

  /** A letter's place in the alphabet, or -1. */
  numberOf(letter: string): number {
    return this.#numbers.get(letter) ?? -1;
  }

  /** About how many words have a length, and a grade no worse than one. */
  countOf(length: number, ceiling: number): number {
    let count = 0;
    for (let grade = 0; grade <= ceiling; grade++) {
      count += this.#counts[grade * (MAX_DENSE_SIDE + 1) + length] ?? 0;
    }
    return count;
  }

  /** About how many words are no longer than a length. */
  countUpTo(length: number): number {
    return length < 1
      ? 0
      : this.countOf(length, this.grading.weights.length - 1) + this.countUpTo(length - 1);
  }

  /** How many words up to a grade have the letters of a run. `.` stands for any. */
  countFitting(letters: readonly string[], ceiling: number): number {
    const { planes } = this;
    const shelf = this.shelf(letters.length);
    const wanted: [place: number, digit: number][] = [];
    for (const [i, letter] of letters.entries()) {
      if (letter === EMPTY) continue;
      if (this.numberOf(letter) < 0) return 0;
      for (let plane = 0; plane < planes; plane++) {
        wanted.push([i * planes + plane, digitOf(this.numberOf(letter), plane)]);
      }
    }
    return shelf.countHaving(wanted, shelf.upTo(ceiling));
  }

  wordOn(shelf: Shelf, word: number): FillWord {
    const known = this.#known(shelf);
    if (known.has(word)) return known.get(word)!;
    const id = shelf.ids[word];
    let text = "";
    for (let i = 0; i < this.#lengths[id]; i++) {
      text += this.alphabet[this.#letters[this.#starts[id] + i]];
    }
    const isUnwanted = this.#avoided.has(text) ||
      isOffensive(this.#entries.word(id, this.#lang), this.#lang);
    return known.set(word, { id, grade: shelf.grades[word], text, isUnwanted }).get(word)!;
  }

  #numbered(letter: string): number {
    if (!this.#numbers.has(letter)) this.#numbers.set(letter, this.alphabet.push(letter) - 1);
    return this.#numbers.get(letter)!;
  }

  #spellAll(): void {
    const entries = this.#entries;
    const speller = new Speller(this.#lang);
    const codes = speller.letters;
    /** By letter code: its number plus one, once it has been met. */
    const numbers = new Uint16Array(0x10000);
    for (let id = 0, end = 0; id < entries.count; id++) {
      const grade = this.#grades[id] = this.grading.gradeOf(id);
      if (grade === BARRED) continue;
      let length = entries.spell(id, speller);
      const letters = this.#letters = withRoom(this.#letters, end + 2 * length);
      let i = 0;
      for (; i < length; i++) {
        const code = codes[i];
        if (code < numbers.length && numbers[code] > 0) letters[end + i] = numbers[code] - 1;
        else if (!isLetterOrDigit(code)) break;
        else {numbers[code] = 1 +
            (letters[end + i] = this.#numbered(capitalsIn(letterText(code), this.#lang)));}
      }
      if (i < length) length = this.#spellPhrase(id, end);
      if (length > MAX_DENSE_SIDE) continue;
      this.#starts[id] = end;
      end += this.#lengths[id] = length;
      this.#counts[grade * (MAX_DENSE_SIDE + 1) + length]++;
    }
  }

  /** A spelling list has each name again with `'s`, and nobody wants those in a grid. */
  #spellPhrase(id: number, at: number): number {
    const word = this.#entries.word(id, this.#lang);
    const letters = isPossessive(word) ? [] : gridLetters(answerOf(word), this.#lang);
    this.#letters.set(letters.map((letter) => this.#numbered(letter)), at);
    return letters.length;
  }

  /** The entries of a length by grade, and in the list's order within one. */
  #idsOf(length: number): Int32Array {
    const lengths = this.#lengths;
    const free = this.grading.weights.map((_, grade) => this.countOf(length, grade - 1));
    const ids = new Int32Array(this.countOf(length, free.length - 1));
    for (let id = lengths.indexOf(length); id >= 0; id = lengths.indexOf(length, id + 1)) {
      ids[free[this.#grades[id]]++] = id;
    }
    return ids;
  }

  /** Entries that look the same in a grid are one word, which has the best of their grades. */
  #shelve(length: number): Shelf {
    const { planes } = this;
    const letters = this.#letters;
    const ids = this.#idsOf(length);
    const width = length * planes;
    const digits = new Uint8Array(ids.length * width);
    const grades = new Uint8Array(ids.length);
    const shift = Math.clz32(2 * ids.length | 1);
    /** Each word so far, plus one, at its hash or after it. */
    const table = new Int32Array(1 << 32 - shift);
    let count = 0;
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i];
      let hash = 0;
      for (let from = this.#starts[id], at = count * width, end = at + width; at < end; from++) {
        hash = Math.imul(hash + letters[from] + 1, 0x9e3779b1);
        for (let plane = 0; plane < planes; plane++) {
          digits[at++] = digitOf(letters[from], plane);
        }
      }
      let slot = hash >>> shift;
      while (table[slot] > 0 && !areSame(digits, table[slot] - 1, count, width)) {
        slot = slot + 1 & table.length - 1;
      }
      if (table[slot] > 0) continue;
      grades[count] = this.#grades[ids[count] = id];
      table[slot] = ++count;
    }
    return new Shelf(ids.subarray(0, count), grades, digits, width, this.grading.weights);
  }
}

function areSame(digits: Uint8Array, a: number, b: number, width: number): boolean {
  for (let i = 0; i < width; i++) if (digits[a * width + i] !== digits[b * width + i]) return false;
  return true;
}
