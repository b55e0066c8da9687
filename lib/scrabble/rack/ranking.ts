import { withRoom } from "../../base/bytes.ts";
import { mapped } from "../../base/collections.ts";
import type { Rack } from "../tiles/rack_reader.ts";
import type { TileSet } from "../tiles/tile_set.ts";
import type { Rows } from "./rows.ts";
import { blanksIn, scoreIn, type TrieWalk } from "./tile_trie.ts";
import type { Play, PlayMaker } from "./tile_words.ts";

/**
 * Orders plays by falling score. They are added in alphabetical order, and one counting pass keeps
 * that among equals: a comparison sort would take longer than finding them.
 */
export class Ranking {
  #words = new Int32Array(0);
  #scores = new Int32Array(0);
  /** A bit for each place of the word that a blank fills. */
  #blanks = new Int32Array(0);
  #count = 0;
  /** By score, the next place for a play. */
  #places = new Int32Array(0);

  /** Empties the ranking, and makes room for `most` plays. */
  reset(most: number): void {
    this.#count = 0;
    if (most <= this.#words.length) return;
    const { length } = this.#words = withRoom(this.#words, most);
    this.#scores = new Int32Array(length);
    this.#blanks = new Int32Array(length);
  }

  add(word: number, score: number, blanks: number): void {
    this.#words[this.#count] = word;
    this.#scores[this.#count] = score;
    this.#blanks[this.#count++] = blanks;
  }

  /** Fills the ranking from a walk's notes, which already have the scores and the blanks. */
  takeNoted({ found, notes }: TrieWalk, count: number): void {
    const words = this.#words;
    const scores = this.#scores;
    const blanks = this.#blanks;
    for (let i = 0; i < count; i++) {
      const note = notes[words[i] = found[i]];
      scores[i] = scoreIn(note);
      blanks[i] = blanksIn(note);
    }
    this.#count = count;
  }

  /** The best `limit` plays. */
  plays(maker: PlayMaker, limit: number): Play[] {
    const places = this.#firstPlaces();
    const words = this.#words;
    const scores = this.#scores;
    const blanks = this.#blanks;
    const count = this.#count;
    const kept = Math.min(count, limit) | 0;
    const plays = new Array<Play>(kept);
    for (let i = 0; i < count; i++) {
      const place = places[scores[i]]++;
      if (place < kept) plays[place] = maker.make(words[i], scores[i], blanks[i]);
    }
    return plays;
  }

  /** As `plays`, but made one at a time. They can still be read after the next `reset`. */
  eachPlay(maker: PlayMaker, limit: number): Iterable<Play> {
    const places = this.#firstPlaces();
    const order = new Int32Array(this.#count);
    for (let i = 0; i < this.#count; i++) order[places[this.#scores[i]]++] = i;
    const best = order.subarray(0, Math.min(this.#count, limit));
    const [words, scores, blanks] = [this.#words, this.#scores, this.#blanks]
      .map((column) => best.map((play) => column[play]));
    return mapped(words.keys(), (i) => maker.make(words[i], scores[i], blanks[i]));
  }

  #firstPlaces(): Int32Array {
    const scores = this.#scores;
    const count = this.#count;
    // The OR of the scores is at least the highest, and takes no branch to find.
    let top = 0;
    for (let i = 0; i < count; i++) top |= scores[i];
    if (top >= this.#places.length) this.#places = new Int32Array(top + 1);
    const places = this.#places;
    for (let score = 0; score <= top; score++) places[score] = 0;
    for (let i = 0; i < count; i++) places[scores[i]]++;
    for (let score = top, place = 0; score >= 0; score--) {
      const plays = places[score];
      places[score] = place;
      place += plays;
    }
    return places;
  }
}

/** Scores the words that a rack can make, and ranks them. */
export class Scorer {
  readonly values: Int32Array;
  readonly #ranking: Ranking;

  constructor(set: TileSet, ranking: Ranking) {
    this.values = Int32Array.from(set, (tile) => tile.value);
    this.#ranking = ranking;
  }

  /** Ranks the word, if it runs through the board's letters. Real tiles are spent first. */
  rank(words: Rows, word: number, rack: Rack): void {
    const { counts, through } = rack;
    const values = this.values;
    const start = words.start(word);
    const length = words.length(word);
    let score = 0;
    const onBoard = through.length === 0 ? length : placeOf(through, words, word);
    if (onBoard < 0) return;
    for (let i = 0; i < through.length; i++) {
      counts[through[i]]--;
      score += values[through[i]];
    }
    let blanks = 0;
    for (let place = 0; place < length; place++) {
      if (place >= onBoard && place < onBoard + through.length) continue;
      const tile = words.cell(start + place);
      // Arithmetic, not a branch: which tiles are blanks is too random for the processor to guess.
      const isBlank = --counts[tile] >>> 31;
      score += values[tile] & isBlank - 1;
      blanks |= isBlank << place;
    }
    for (let place = 0; place < length; place++) counts[words.cell(start + place)]++;
    this.#ranking.add(word, score, blanks);
  }
}

/** Where some tiles first stand side by side in the word, or -1. */
function placeOf(tiles: number[], words: Rows, word: number): number {
  for (let place = 0; place + tiles.length <= words.length(word); place++) {
    if (tiles.every((tile, i) => words.at(word, place + i) === tile)) return place;
  }
  return -1;
}
