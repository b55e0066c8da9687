// @ts-check
/** @import { Progress } from "../../../render/page/browser/progress.js" */
/** @import { Line } from "./lines.js" */
import { isSamePlace, reversed } from "./lines.js";

/**
 * `new` and `old` are finds, and `enclosed` is a listed word that lies inside a longer one.
 * @typedef {{ kind: "new" | "old" | "enclosed", word: number } | { kind: "miss" }} Verdict
 */

/**
 * The rules. If STOP and POTS are both listed, either can be found where the other was hidden. So a
 * found word's entry in the progress is the number of the word that was hidden there, or "" if itself.
 */
export class Hunt {
  #places;
  #read;
  #progress;
  #spellings;

  /**
   * @param {Line[]} places The place of each word.
   * @param {(line: Line) => string} read The letters along a line.
   * @param {Pick<Progress, "entries" | "set">} progress
   */
  constructor(places, read, progress) {
    this.#places = places;
    this.#read = read;
    this.#progress = progress;
    this.#spellings = places.map(read);
  }

  /** @param {number} word */
  isFound(word) {
    return this.#progress.entries.has(word);
  }

  get count() {
    return this.#places.filter((_, word) => this.isFound(word)).length;
  }

  /** @param {Line} line */
  isPlace(line) {
    return this.#places.some((place) => isSamePlace(place, line));
  }

  /**
   * Where a word was found, or else a place for it that has no ring, from its first letter.
   * @param {number} word
   * @returns {Line}
   */
  lineOf(word) {
    const own = this.#places[word];
    const place = this.isFound(word)
      ? this.#ringOf(word)
      : [word, ...this.#wordsAlong(own)].map((twin) => this.#places[twin])
        .find((place) => this.#ringedAt(place) === undefined) ?? own;
    return this.#read(place) === this.#spellings[word] ? place : reversed(place);
  }

  /**
   * Judges a trace, and keeps it if it is a new find.
   * @param {Line} line
   * @returns {Verdict}
   */
  trace(line) {
    const words = this.#wordsAlong(line);
    if (words.length === 0) return { kind: "miss" };
    const left = words.filter((word) => !this.isFound(word));
    if (!this.isPlace(line)) {
      return left.length > 0
        ? { kind: "enclosed", word: left[0] }
        : { kind: "old", word: words[0] };
    }
    const letters = this.#read(line);
    const ringed = this.#ringedAt(line);
    // Tracing a ringed STOP again finds POTS only if the trace runs from P to S.
    const word = left.find((word) => this.#spellings[word] === letters) ??
      (ringed === undefined ? left.at(0) : undefined);
    if (word === undefined) return { kind: "old", word: ringed ?? words[0] };
    const owner = this.#places.findIndex((place) => isSamePlace(place, line));
    this.#progress.set(word, owner === word ? "" : String(owner));
    return { kind: "new", word };
  }

  /**
   * The words that a line spells, either way.
   * @param {Line} line
   */
  #wordsAlong(line) {
    const readings = [this.#read(line), this.#read(reversed(line))];
    return [...this.#spellings.keys()].filter((word) => readings.includes(this.#spellings[word]));
  }

  /** @param {number} word */
  #ringOf(word) {
    return this.#places[Number(this.#progress.entries.get(word) || word)] ?? this.#places[word];
  }

  /**
   * The word that was found at a place.
   * @param {Line} line
   */
  #ringedAt(line) {
    return this.#wordsAlong(line).find((word) =>
      this.isFound(word) && isSamePlace(this.#ringOf(word), line)
    );
  }
}
