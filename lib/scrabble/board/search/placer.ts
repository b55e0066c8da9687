import { bitCount, isZero, lesser } from "../../../base/bits.ts";
import { MAX_BOARD_RACK } from "../../../base/limits.ts";
import { BLANK, letterOf } from "../notation.ts";
import { type BoardRules, FULL_RACK } from "../rules.ts";
import { type Anagrams, MOST_BLANKS_TRIED } from "./anagrams.ts";
import { type Hand, MOST_PARTS, TENTHS } from "./hand.ts";
import { Shortlist } from "./shortlist.ts";
import { ANY_TILE, GAP, type Strip, UNCROSSED } from "./strip.ts";
import { filterBits, tileKeys, type WordTable } from "./word_table.ts";

/** Stands for all the parts whose blanks are too many to look up. */
const MANY_BLANKS = -1;

/** Tries the parts of a hand in a span, and scores each way in which they make a word that fits. */
export class Placer {
  shortlist: Shortlist = new Shortlist(0);
  readonly #strip: Strip;
  readonly #hand: Hand;
  readonly #bestFit: Int32Array;
  readonly #words: WordTable;
  readonly #anagrams: Anagrams;
  readonly #bonus: number;
  readonly #tileKeys = tileKeys();
  /** For each gap of the span, its place in the word, and the multiplier of a tile there. */
  readonly #places = new Int32Array(MAX_BOARD_RACK);
  readonly #weights = new Int32Array(MAX_BOARD_RACK);
  /** The parts that are still worth trying in the span. */
  readonly #hopeful = new Int16Array(MOST_PARTS);
  #gaps = 0;
  #start = 0;
  #length = 0;
  /** The key of its tiles, and the set of its one tile if it has no other, or else 0. */
  #key = 0;
  #lone = 0;
  #times = 1;
  /** What a move there scores, whatever its tiles are. */
  #base = 0;
  /** Some gaps count a tile more often than the word does: how many times in all, and the most gained. */
  #extraTimes = 0;
  #mostExtra = 0;
  /** The smallest set that one of its gaps allows. */
  #tightest = ANY_TILE;
  #part = 0;
  #word = 0;

  constructor(
    strip: Strip,
    hand: Hand,
    bestFit: Int32Array,
    anagrams: Anagrams,
    rules: BoardRules,
  ) {
    this.#strip = strip;
    this.#hand = hand;
    this.#bestFit = bestFit;
    this.#words = anagrams.table;
    this.#anagrams = anagrams;
    this.#bonus = rules.bonus;
  }

  fill(start: number, length: number): void {
    const { keys, blanks } = this.#hand;
    this.#survey(start, length);
    const count = this.#keepWords(this.#listHopeful());
    for (let i = 0; i < count; i++) {
      const part = this.#hopeful[i];
      this.#anagrams.find(this.#key + keys[part] | 0, blanks[part], length);
      // Parts come in the order of their blanks, and one pass over the words serves all the rest.
      if (blanks[part] > MOST_BLANKS_TRIED) return this.#tryWords(MANY_BLANKS);
      this.#tryWords(part);
    }
  }

  #survey(start: number, length: number): void {
    const { codes, points, fits, extensions, letterTimes, wordTimes } = this.#strip;
    const places = this.#places;
    let key = 0;
    let times = 1;
    let through = 0;
    let gaps = 0;
    let lone = 0;
    for (let at = start; at < start + length; at++) {
      if (codes[at] === GAP) {
        times *= wordTimes[at];
        places[gaps++] = at - start;
      } else {
        key = key + this.#tileKeys[letterOf(codes[at])] | 0;
        through += points[at];
        lone = fits[at];
      }
    }
    let base = through * times + (gaps >= FULL_RACK ? this.#bonus : 0);
    let extraTimes = 0;
    let mostExtra = 0;
    let tightest = ANY_TILE;
    for (let gap = 0; gap < gaps; gap++) {
      const at = start + places[gap];
      const crossTimes = points[at] === UNCROSSED ? 0 : wordTimes[at];
      const weight = this.#weights[gap] = letterTimes[at] * (times + crossTimes);
      base += points[at] * crossTimes;
      extraTimes += weight - times;
      mostExtra += (weight - times) * this.#bestFit[at];
      const set = fits[at] & extensions[at];
      if (set !== ANY_TILE && bitCount(set) < bitCount(tightest)) tightest = set;
    }
    this.#gaps = gaps;
    this.#start = start;
    this.#length = length;
    this.#key = key;
    this.#lone = length - gaps === 1 ? lone : 0;
    this.#times = times;
    this.#base = base;
    this.#extraTimes = extraTimes;
    this.#mostExtra = mostExtra;
    this.#tightest = tightest;
  }

  /** Which parts pass cannot be foreseen, so this and the next sift them without a branch. */
  #listHopeful(): number {
    const { sets, tenths, highest, worths, completions, everyPart, wordParts } = this.#hand;
    const { parts, ends } = this.#gaps < this.#length ? everyPart : wordParts;
    const hopeful = this.#hopeful;
    const times = this.#times;
    const extraTimes = this.#extraTimes;
    const mostExtra = this.#mostExtra;
    const tightest = this.#tightest;
    const lone = this.#lone;
    const needed = this.shortlist.least - this.#base * TENTHS;
    let count = 0;
    for (let i = this.#gaps * MOST_PARTS, end = ends[this.#gaps]; i < end; i++) {
      const part = hopeful[count] = parts[i];
      const most = Math.imul(tenths[part], times) +
        lesser(mostExtra, Math.imul(highest[part], extraTimes));
      const isShort = most + worths[part] - needed >>> 31;
      count += isZero(isShort | isZero(sets[part] & tightest) | lone & ~completions[part]);
    }
    return count;
  }

  /** Keeps those that have a blank, or may make a word with the span's tiles. */
  #keepWords(count: number): number {
    const { keys, blanks } = this.#hand;
    const { filter, firstBucket, shifts } = this.#words;
    const first = firstBucket[this.#length];
    const shift = shifts[this.#length];
    const hopeful = this.#hopeful;
    const through = this.#key;
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const part = hopeful[kept] = hopeful[i];
      const key = through + keys[part] | 0;
      kept += isZero(filterBits(key) & ~filter[first + (key >>> shift) >> 2]) |
        0 - blanks[part] >>> 31;
    }
    return kept;
  }

  #tryWords(part: number): void {
    const { words, from, to } = this.#anagrams;
    const { letters } = this.#words;
    const { fits } = this.#strip;
    const start = this.#start;
    const length = this.#length;
    for (let i = from; i < to; i++) {
      const word = words[i];
      let at = 0;
      while (at < length && (fits[start + at] >> letters[word + 1 + at] & 1) === 1) at++;
      if (at === length && letters[word] === length) this.#tryWord(word, part);
    }
  }

  #tryWord(word: number, part: number): void {
    const { counts, values, worths, blanks } = this.#hand;
    const { letters } = this.#words;
    const strip = this.#strip;
    let most = this.#base;
    for (let gap = 0; gap < this.#gaps; gap++) {
      const tile = letters[word + 1 + this.#places[gap]];
      if (counts[tile] > 0) most += this.#weights[gap] * values[tile];
    }
    if (part !== MANY_BLANKS && most * TENTHS + worths[part] < this.shortlist.least) return;
    for (let at = 0; !strip.hasExactFits && at < this.#length; at++) {
      if (!strip.admits(this.#start + at, letters[word + 1 + at])) return;
    }
    this.#word = word;
    this.#part = part;
    this.#lay(0, this.#base, 0, 0, part === MANY_BLANKS ? counts[BLANK] : blanks[part]);
  }

  /** Fills this gap and the rest, each with the real tile and with one of the `spare` blanks. */
  #lay(gap: number, score: number, part: number, blanks: number, spare: number): void {
    const hand = this.#hand;
    if (gap === this.#gaps) {
      const value = score * TENTHS + hand.worths[part];
      const tried = hand.blanks[part] > MOST_BLANKS_TRIED ? MANY_BLANKS : part;
      if (tried !== this.#part || value < this.shortlist.least) return;
      const found = { value, score, part, word: this.#word, start: this.#start, blanks };
      return this.shortlist.add(found);
    }
    const { counts, strides, values } = hand;
    const place = this.#places[gap];
    const tile = this.#words.letters[this.#word + 1 + place];
    if (counts[tile] > 0) {
      const points = this.#weights[gap] * values[tile];
      counts[tile]--;
      this.#lay(gap + 1, score + points, part + strides[tile], blanks, spare);
      counts[tile]++;
    }
    if (spare > 0) this.#lay(gap + 1, score, part + strides[BLANK], blanks | 1 << place, spare - 1);
  }
}
