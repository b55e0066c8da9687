import { HOPELESS } from "./hand.ts";
import { compareWords, type WordTable } from "./word_table.ts";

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
  least: number = HOPELESS / 2;
  readonly #limit: number;
  readonly #found: Found[] = [];
  /** A heap of the best `limit` values, with the least on top. */
  readonly #values: number[] = [];

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** With all that tie for the last place, in no order. */
  get wanted(): Found[] {
    return this.#found.filter(({ value }) => value >= this.least);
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
    return this.wanted.sort(inOrder).slice(0, this.#limit);
  }
}
