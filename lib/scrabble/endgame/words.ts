import { lowestBit } from "../../base/bits.ts";
import { MAX_BOARD_SIDE } from "../../base/limits.ts";
import type { Board } from "../board/board.ts";
import { squaresOf } from "../board/layout.ts";
import { BLANK, EMPTY, letterOf } from "../board/notation.ts";
import { recordSize, wordAt, type WordTable } from "../board/search/word_table.ts";
import type { Alphabet } from "./racks.ts";

/** What stands before and after each word. No letter has this number. */
export const STOP = 255;

/**
 * The words that could still be made, in letters, between STOPs. Such a word fits the tiles of some
 * stretch of a row or a column, and the two racks together can fill the rest.
 */
export function possibleWords(board: Board, words: WordTable, alphabet: Alphabet): Uint8Array {
  const { letters, starts, firstBucket } = words;
  const lines = linesOf(board);
  let kept = new Uint8Array(1 << 14).fill(STOP, 0, 1);
  let end = 1;
  for (let length = 2; length <= MAX_BOARD_SIDE; length++) {
    const stretches = stretchesOf(lines, length, board.rack.length + board.otherRack.length);
    if (stretches.length === 0) continue;
    const sieve = new Sieve(board, stretches);
    const last = starts[firstBucket[length + 1]];
    for (let record = starts[firstBucket[length]]; record < last; record += recordSize(length)) {
      const word = wordAt(record);
      if (letters[word] === 0 || !sieve.passes(letters, word + 1)) continue;
      if (end + length >= kept.length) {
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

/** Each row and column, as its tiles or EMPTY. */
function linesOf({ rules, cells }: Board): number[][] {
  const { width, height } = squaresOf(rules);
  const tiles = Array.from(cells, (code) => code === EMPTY ? EMPTY : letterOf(code));
  return [
    ...Array.from({ length: height }, (_, row) => tiles.slice(row * width, (row + 1) * width)),
    ...Array.from({ length: width }, (_, column) => tiles.filter((_, i) => i % width === column)),
  ];
}

/** The different stretches that one word of a length could fill, with so many tiles at most. */
function stretchesOf(lines: number[][], length: number, tiles: number): number[][] {
  const found = new Map<string, number[]>();
  for (const line of lines) {
    const isOpen = (place: number): boolean => (line[place] ?? EMPTY) === EMPTY;
    for (let start = 0; start + length <= line.length; start++) {
      if (!isOpen(start - 1) || !isOpen(start + length)) continue;
      const stretch = line.slice(start, start + length);
      const gaps = stretch.filter((tile) => tile === EMPTY).length;
      if (gaps > 0 && gaps <= tiles) found.set(String.fromCharCode(...stretch), stretch);
    }
  }
  return [...found.values()];
}

/** Tries a word against all the stretches of its length, in batches with a bit for each. */
class Sieve {
  readonly #stretches: number[][];
  readonly #length: number;
  /** By tile, the copies on both racks. */
  readonly #held = new Int32Array(BLANK + 1);
  /** By batch and place, the stretches that have a gap there. */
  readonly #gaps: Int32Array;
  /** By tile, batch and place, those that have the tile there, or a gap that a rack has it for. */
  readonly #fits: Int32Array;

  constructor({ rules, rack, otherRack }: Board, stretches: number[][]) {
    const kinds = rules.bag.tiles.length;
    const length = this.#length = stretches[0].length;
    const gaps = this.#gaps = new Int32Array(Math.ceil(stretches.length / 32) * length);
    const fits = this.#fits = new Int32Array(kinds * gaps.length);
    this.#stretches = stretches;
    for (const [i, stretch] of stretches.entries()) {
      stretch.forEach((tile, place) => {
        const at = (i >> 5) * length + place;
        if (tile === EMPTY) gaps[at] |= 1 << i;
        else fits[tile * gaps.length + at] |= 1 << i;
      });
    }
    for (const tile of [...rack, ...otherRack]) {
      this.#held[tile]++;
      if (tile !== BLANK) gaps.forEach((batch, at) => fits[tile * gaps.length + at] |= batch);
    }
  }

  passes(tiles: Uint8Array, from: number): boolean {
    const length = this.#length;
    const gaps = this.#gaps;
    const fits = this.#fits;
    const blanks = this.#held[BLANK];
    for (let batch = 0, first = 0; first < gaps.length; batch++, first += length) {
      // The stretches that the word fits so far, by the blanks that they take at least.
      let withNone = -1;
      let withOne = -1;
      let fitting = -1;
      for (let place = 0; place < length && fitting !== 0; place++) {
        const fit = fits[tiles[from + place] * gaps.length + first + place];
        const gap = gaps[first + place];
        const withMore = fitting & fit | (blanks > 2 ? fitting : withOne) & gap;
        withOne = withOne & fit | withNone & gap;
        withNone &= fit;
        fitting = blanks === 0 ? withNone : blanks === 1 ? withOne : withMore;
      }
      for (; fitting !== 0; fitting &= fitting - 1) {
        if (this.#fills(this.#stretches[32 * batch + lowestBit(fitting)], tiles, from)) return true;
      }
    }
    return false;
  }

  /** Whether the racks have enough copies for a stretch's gaps. */
  #fills(stretch: number[], tiles: Uint8Array, from: number): boolean {
    const held = this.#held;
    let lacking = 0;
    for (let i = 0; i < stretch.length; i++) {
      if (stretch[i] === EMPTY && held[tiles[from + i]]-- <= 0) lacking++;
    }
    for (let i = 0; i < stretch.length; i++) if (stretch[i] === EMPTY) held[tiles[from + i]]++;
    return lacking <= held[BLANK];
  }
}
