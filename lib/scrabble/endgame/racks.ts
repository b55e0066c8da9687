import type { Board } from "../board/board.ts";
import { BLANK } from "../board/notation.ts";

/** Letters from this one on share a bit in a set of letters. No rack has a tile of one. */
export const RARE = 29;
export const ANY_LETTER = (2 << RARE) - 1;
export const bitOf = (letter: number): number => 1 << Math.min(letter, RARE);

/** The kinds of tile numbered afresh as *letters*, so that those on the racks have a bit each. */
export class Alphabet {
  /** By letter, its tile. */
  readonly tiles: number[];
  /** By tile, its letter. */
  readonly letters: Uint8Array;
  /** By letter, what its tile scores. */
  readonly points: Int32Array;

  constructor({ rules: { bag }, rack, otherRack }: Board) {
    const held = [...rack, ...otherRack].filter((code) => code !== BLANK).sort((a, b) => a - b);
    this.tiles = [...new Set([...held, ...bag.tiles.keys()])];
    this.letters = new Uint8Array(this.tiles.length);
    this.tiles.forEach((tile, letter) => this.letters[tile] = letter);
    this.points = Int32Array.from(this.tiles, (tile) => bag.tiles[tile].value);
  }
}

/**
 * Every *part* of a rack. A part is a number with a digit for each kind of tile, which counts its
 * copies, so to spend tiles is to subtract. With AAB, A is 1 and B is 3, and AAB less AB is 5 - 4.
 */
export class Rack {
  /** The part that is all of it. */
  readonly whole: number;
  /** By letter, the part that is one tile of it. */
  readonly units = new Int32Array(RARE);
  /** The part that is one blank. It is the highest digit, so any part as large has a blank. */
  readonly blank: number;
  /** By part: its tiles, their points, and the set of its letters, blanks aside. */
  readonly sizes: Int32Array;
  readonly points: Int32Array;
  readonly letters: Int32Array;
  /** By part, the letters that it can lay, which with a blank are all. */
  readonly playable: Int32Array;
  /** By part, a bit for each tile. One part is within another if its bits are. */
  readonly bits: Int32Array;
  readonly #codes: number[];

  constructor(codes: readonly number[], alphabet: Alphabet) {
    const sorted = this.#codes = codes.toSorted((a, b) => a - b);
    const room = (): Int32Array => new Int32Array(1 << sorted.length);
    const [sizes, points, letters, bits] = [room(), room(), room(), room()];
    let [parts, unit] = [1, 1];
    for (const [i, code] of sorted.entries()) {
      const letter = code === BLANK ? undefined : alphabet.letters[code];
      if (code !== sorted[i - 1]) unit = parts;
      if (letter !== undefined) this.units[letter] = unit;
      for (let part = parts; part < parts + unit; part++) {
        sizes[part] = sizes[part - unit] + 1;
        bits[part] = bits[part - unit] | 1 << i;
        points[part] = points[part - unit] + (letter === undefined ? 0 : alphabet.points[letter]);
        letters[part] = letters[part - unit] | (letter === undefined ? 0 : bitOf(letter));
      }
      parts += unit;
    }
    this.whole = parts - 1;
    this.blank = sorted.includes(BLANK) ? unit : parts;
    this.sizes = sizes;
    this.points = points;
    this.letters = letters;
    this.playable = letters.map((set, part) => part >= this.blank ? ANY_LETTER : set);
    this.bits = bits;
  }

  /** The tiles of a part, in order. */
  codesOf(part: number): number[] {
    return this.#codes.filter((_, i) => this.bits[part] >> i & 1);
  }
}
