import { MAX_BOARD_SIDE } from "../../base/limits.ts";
import type { Board } from "../board/board.ts";
import { squaresOf } from "../board/layout.ts";
import { BLANK, EMPTY, letterOf } from "../board/notation.ts";
import { recordSize, wordAt, type WordTable } from "../board/search/word_table.ts";
import type { Alphabet } from "./racks.ts";

/** What stands before and after each word. No letter has this number. */
export const STOP = 255;

/**
 * The words that could still be made, in letters, between STOPs. Each tile of such a word comes from
 * one of the racks, or lies in the word's row or column already.
 */
export function possibleWords(board: Board, words: WordTable, alphabet: Alphabet): Uint8Array {
  const { width, height } = squaresOf(board.rules);
  const sieve = new Sieve(board);
  const { letters, starts, firstBucket } = words;
  let kept = new Uint8Array(1 << 16).fill(STOP, 0, 1);
  let end = 1;
  for (let length = 2; length <= Math.max(width, height); length++) {
    const last = starts[firstBucket[length + 1]];
    for (let record = starts[firstBucket[length]]; record < last; record += recordSize(length)) {
      const word = wordAt(record);
      if (letters[word] === 0 || !sieve.passes(letters, word + 1, length)) continue;
      if (end + MAX_BOARD_SIDE >= kept.length) {
        const full = kept;
        kept = new Uint8Array(2 * full.length);
        kept.set(full);
      }
      for (let i = 1; i <= length; i++) kept[end++] = alphabet.letters[letters[word + i]];
      kept[end++] = STOP;
    }
  }
  return kept.subarray(0, end);
}

class Sieve {
  /** By tile, the copies on both racks. */
  readonly #held = new Int32Array(BLANK + 1);
  /** By tile, the rows and columns that have one. On a large board some share a bit. */
  readonly #lines = new Int32Array(BLANK);
  /** By a number of blanks, the lines in which they would be enough for the word so far. */
  readonly #enough: Int32Array;

  constructor({ rules, cells, rack, otherRack }: Board) {
    const { width } = squaresOf(rules);
    for (const code of [...rack, ...otherRack]) this.#held[code]++;
    cells.forEach((code, square) => {
      if (code === EMPTY) return;
      this.#lines[letterOf(code)] |= 1 << square / width | 1 << 16 + square % width;
    });
    this.#enough = new Int32Array(this.#held[BLANK] + 1);
  }

  passes(tiles: Uint8Array, from: number, length: number): boolean {
    const held = this.#held;
    const enough = this.#enough;
    const blanks = enough.length - 1;
    for (let spent = 0; spent <= blanks; spent++) enough[spent] = -1;
    let at = from;
    for (; at < from + length && enough[blanks] !== 0; at++) {
      if (held[tiles[at]]-- > 0) continue;
      const lines = this.#lines[tiles[at]];
      for (let spent = blanks; spent > 0; spent--) {
        enough[spent] = enough[spent] & lines | enough[spent - 1];
      }
      enough[0] &= lines;
    }
    while (at > from) held[tiles[--at]]++;
    return enough[blanks] !== 0;
  }
}
