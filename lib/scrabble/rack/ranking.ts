import { withRoom } from "../../base/bytes.ts";
import { mapped } from "../../base/collections.ts";
import type { Play, PlayMaker } from "./play_maker.ts";

const DIGIT_BITS = 8;
const DIGITS = 1 << DIGIT_BITS;

/**
 * Orders plays by falling score, then by word number, which is alphabetical. It is a radix sort
 * of play numbers over flat arrays that are used again for each rack: a comparison sort would take
 * longer than finding the plays.
 */
export class Ranking {
  #words = new Int32Array(0);
  #scores = new Int32Array(0);
  /** A bit for each place of the word that a blank fills. */
  #blanks = new Int32Array(0);
  #count = 0;
  #keys = new Int32Array(0);
  #order = new Int32Array(0);
  #spare = new Int32Array(0);
  readonly #ends = new Int32Array(DIGITS);

  /** Empties the ranking, and makes room for `most` plays. */
  reset(most: number): void {
    this.#count = 0;
    if (most <= this.#words.length) return;
    const { length } = this.#words = withRoom(this.#words, most);
    this.#scores = new Int32Array(length);
    this.#blanks = new Int32Array(length);
    this.#keys = new Int32Array(length);
    this.#order = new Int32Array(length);
    this.#spare = new Int32Array(length);
  }

  add(word: number, score: number, blanks: number): void {
    this.#words[this.#count] = word;
    this.#scores[this.#count] = score;
    this.#blanks[this.#count++] = blanks;
  }

  /** The best `limit` plays. */
  plays(maker: PlayMaker, limit: number): Play[] {
    const order = this.#sort();
    const words = this.#words;
    const scores = this.#scores;
    const blanks = this.#blanks;
    const count = Math.min(this.#count, limit);
    const plays = new Array<Play>(count);
    for (let i = 0; i < count; i++) {
      plays[i] = maker.make(words[order[i]], scores[order[i]], blanks[order[i]]);
    }
    return plays;
  }

  /** As `plays`, but made one at a time. They can still be read after the next `reset`. */
  eachPlay(maker: PlayMaker, limit: number): Iterable<Play> {
    const best = this.#sort().subarray(0, Math.min(this.#count, limit));
    const [words, scores, blanks] = [this.#words, this.#scores, this.#blanks]
      .map((column) => best.map((play) => column[play]));
    return mapped(words.keys(), (i) => maker.make(words[i], scores[i], blanks[i]));
  }

  /** The play numbers, best first. */
  #sort(): Int32Array {
    const count = this.#count;
    const words = this.#words;
    const scores = this.#scores;
    const keys = this.#keys;
    let topScore = 0;
    let topWord = 0;
    for (let play = 0; play < count; play++) {
      this.#order[play] = play;
      if (scores[play] > topScore) topScore = scores[play];
      if (words[play] > topWord) topWord = words[play];
    }
    for (let play = 0; play < count; play++) keys[play] = topScore - scores[play];
    for (let shift = 0; topWord >> shift > 0 && shift < 32; shift += DIGIT_BITS) {
      this.#sortBy(words, shift, topWord);
    }
    for (let shift = 0; topScore >> shift > 0; shift += DIGIT_BITS) {
      this.#sortBy(keys, shift, topScore);
    }
    return this.#order;
  }

  #sortBy(keys: Int32Array, shift: number, top: number): void {
    const count = this.#count;
    const order = this.#order;
    const sorted = this.#spare;
    const ends = this.#ends;
    const digits = Math.min(DIGITS, (top >> shift) + 1);
    for (let digit = 0; digit < digits; digit++) ends[digit] = 0;
    for (let play = 0; play < count; play++) ends[keys[play] >> shift & DIGITS - 1]++;
    for (let digit = 1; digit < digits; digit++) ends[digit] += ends[digit - 1];
    for (let i = count - 1; i >= 0; i--) {
      sorted[--ends[keys[order[i]] >> shift & DIGITS - 1]] = order[i];
    }
    this.#order = sorted;
    this.#spare = order;
  }
}
