import { MAX_BOARD_RACK } from "../../../base/limits.ts";
import { BLANK } from "../notation.ts";
import { FULL_RACK } from "../rules.ts";
import type { Anagrams } from "./anagrams.ts";
import { type Hand, TENTHS } from "./hand.ts";
import { GAP, type Strip, UNCROSSED } from "./strip.ts";
import { compareWords, type WordTable } from "./word_table.ts";

/** Tries words in a span, and scores each way in which a rack can lay those that fit. */
export class Placer {
  shortlist: Shortlist = new Shortlist(0);
  readonly #strip: Strip;
  readonly #hand: Hand;
  readonly #letters: Uint8Array;
  readonly #bonus: number;
  /** For each gap of the span, its place in the word, and the multiplier of a tile there. */
  readonly #places = new Int32Array(MAX_BOARD_RACK);
  readonly #weights = new Int32Array(MAX_BOARD_RACK);
  #gaps = 0;
  #start = 0;
  #word = 0;

  constructor(strip: Strip, hand: Hand, words: WordTable, bonus: number) {
    this.#strip = strip;
    this.#hand = hand;
    this.#letters = words.letters;
    this.#bonus = bonus;
  }

  tryAll({ words, from, to }: Anagrams, start: number, length: number): void {
    const { allows, rowAt } = this.#strip;
    const letters = this.#letters;
    let base = -1;
    for (let i = from; i < to; i++) {
      const word = words[i];
      if (letters[word] !== length) continue;
      let at = 0;
      while (at < length && allows[rowAt[start + at] + letters[word + 1 + at]] === 1) at++;
      if (at < length) continue;
      if (base < 0) base = this.#weigh(start, length);
      this.#tryWord(word, base);
    }
  }

  /** Fills in the gaps' weights, and returns what a move scores whatever its tiles are. */
  #weigh(start: number, length: number): number {
    const { tiles, points, crossPoints, letterTimes, wordTimes } = this.#strip;
    let times = 1;
    let through = 0;
    let gaps = 0;
    for (let at = start; at < start + length; at++) {
      if (tiles[at] !== GAP) through += points[at];
      else {
        times *= wordTimes[at];
        this.#places[gaps++] = at - start;
      }
    }
    let base = through * times + (gaps >= FULL_RACK ? this.#bonus : 0);
    for (let gap = 0; gap < gaps; gap++) {
      const at = start + this.#places[gap];
      const crossTimes = crossPoints[at] === UNCROSSED ? 0 : wordTimes[at];
      this.#weights[gap] = letterTimes[at] * (times + crossTimes);
      base += crossPoints[at] * crossTimes;
    }
    this.#gaps = gaps;
    this.#start = start;
    return base;
  }

  #tryWord(word: number, base: number): void {
    const { counts, points, topWorths } = this.#hand;
    let most = base;
    for (let gap = 0; gap < this.#gaps; gap++) {
      const tile = this.#letters[word + 1 + this.#places[gap]];
      if (counts[tile] > 0) most += this.#weights[gap] * points[tile];
    }
    if (most * TENTHS + topWorths[this.#gaps] < this.shortlist.least) return;
    this.#word = word;
    this.#lay(0, base, 0, 0);
  }

  /** Fills this gap and the rest, each with the real tile and with a blank. */
  #lay(gap: number, score: number, part: number, blanks: number): void {
    const { counts, strides, points, worths } = this.#hand;
    if (gap === this.#gaps) {
      const value = score * TENTHS + worths[part];
      if (value < this.shortlist.least) return;
      const found = { value, score, part, word: this.#word, start: this.#start, blanks };
      return this.shortlist.add(found);
    }
    const place = this.#places[gap];
    const tile = this.#letters[this.#word + 1 + place];
    if (counts[tile] > 0) {
      counts[tile]--;
      this.#lay(gap + 1, score + this.#weights[gap] * points[tile], part + strides[tile], blanks);
      counts[tile]++;
    }
    if (counts[BLANK] > 0) {
      counts[BLANK]--;
      this.#lay(gap + 1, score, part + strides[BLANK], blanks | 1 << place);
      counts[BLANK]++;
    }
  }
}

/** A move as the search holds it. */
export interface Found {
  /** In tenths. */
  value: number;
  score: number;
  /** The part of the rack that it spends. */
  part: number;
  /** In the word table, or NO_WORD for an exchange. */
  word: number;
  /** In the strip. */
  start: number;
  /** A bit for each letter of the word that a new blank stands for. */
  blanks: number;
}

export const NO_WORD = -1;

/** Keeps the moves that may be among the best `limit`. */
export class Shortlist {
  /** No move of less value is wanted. One of just this value may still win a tie. */
  least = -Infinity;
  readonly #limit: number;
  readonly #found: Found[] = [];
  /** A heap of the best `limit` values, with the least on top. */
  readonly #values: number[] = [];

  constructor(limit: number) {
    this.#limit = limit;
  }

  add(found: Found): void {
    this.#found.push(found);
    const values = this.#values;
    if (values.length < this.#limit) {
      if (values.push(found.value) < this.#limit) return;
      for (let at = values.length >> 1; at >= 0; at--) this.#sink(at, values[at]);
    } else this.#sink(0, found.value);
    this.least = values[0];
  }

  #sink(at: number, value: number): void {
    const values = this.#values;
    for (let child = 2 * at + 1; child < values.length; child = 2 * at + 1) {
      if (child + 1 < values.length && values[child + 1] < values[child]) child++;
      if (values[child] >= value) break;
      values[at] = values[child];
      at = child;
    }
    values[at] = value;
  }

  /** The best first. Ties go by score, word, direction, place and blanks, and exchanges come last. */
  best(words: WordTable): Found[] {
    const inOrder = (a: Found, b: Found): number =>
      b.value - a.value || b.score - a.score ||
      (a.word === NO_WORD || b.word === NO_WORD
        ? b.word - a.word || a.part - b.part
        : compareWords(words, a.word, b.word) || a.start - b.start || b.blanks - a.blanks);
    const wanted = this.#found.filter(({ value }) => value >= this.least);
    return wanted.sort(inOrder).slice(0, this.#limit);
  }
}
