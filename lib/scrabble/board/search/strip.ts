import { letterTimes, type Squares, wordTimes } from "../layout.ts";
import { BLANK, EMPTY, letterOf } from "../notation.ts";
import type { Hand } from "./hand.ts";
import { hasWord, tileKeys, type WordTable } from "./word_table.ts";

/** In `tiles`, above every tile's number. */
export const GAP = 254;
export const WALL = 255;
/** In `crossPoints`, where a tile would make no cross-word. */
export const UNCROSSED = -1;
/** In `bestFit`, where no tile of the rack may lie. */
export const NO_FIT = -1;

/**
 * A board as one line: its rows and then its columns, with a wall between each. So every square is
 * in it twice, and a move in either direction is a stretch of it.
 */
export class Strip {
  readonly length: number;
  /** Where the columns start. */
  readonly firstDown: number;
  readonly squareAt: Int16Array;
  readonly letterTimes: Uint8Array;
  readonly wordTimes: Uint8Array;
  readonly tiles: Uint8Array;
  /** What the tile there scores. */
  readonly points: Int32Array;
  /** For a gap, the points of the tiles that a cross-word through it has. */
  readonly crossPoints: Int32Array;
  /** For a gap, the most points of a tile on the rack that may lie in it. */
  readonly bestFit: Int32Array;
  /** Whether a word may have a tile at a place: `allows[rowAt[place] + tile]`. */
  readonly allows: Uint8Array;
  readonly rowAt: Int32Array;
  /** The same square's place in the other direction. */
  readonly #twins: Int16Array;
  /** For each square, its place among the rows. */
  readonly placeOf: Int16Array;
  readonly #tileKeys = tileKeys();
  readonly #kinds: number;
  readonly #everyTile: number[];

  constructor({ width, height, count, premiums }: Squares, kinds: number) {
    this.firstDown = 1 + height * (width + 1);
    const length = this.length = this.firstDown + width * (height + 1);
    this.squareAt = new Int16Array(length);
    this.letterTimes = new Uint8Array(length);
    this.wordTimes = new Uint8Array(length);
    this.tiles = new Uint8Array(length).fill(WALL);
    this.points = new Int32Array(length);
    this.crossPoints = new Int32Array(length);
    this.bestFit = new Int32Array(length);
    this.rowAt = new Int32Array(length);
    this.#twins = new Int16Array(length);
    this.placeOf = new Int16Array(count);
    for (let square = 0; square < count; square++) {
      const [row, column] = [square / width | 0, square % width];
      const across = this.placeOf[square] = 1 + row * (width + 1) + column;
      const down = this.firstDown + column * (height + 1) + row;
      for (const at of [across, down]) {
        this.squareAt[at] = square;
        this.#twins[at] = across + down - at;
        this.letterTimes[at] = letterTimes(premiums[square]);
        this.wordTimes[at] = wordTimes(premiums[square]);
      }
    }
    this.#kinds = kinds;
    this.#everyTile = Array.from({ length: kinds }, (_, tile) => tile);
    // The first row allows any tile, the next each allow one, and then each place has its own.
    this.allows = new Uint8Array((1 + kinds + length) * kinds).fill(1, 0, kinds);
    for (let tile = 0; tile < kinds; tile++) this.allows[(1 + tile) * kinds + tile] = 1;
  }

  /** Takes a board's tiles, and makes the cross-checks for a rack. */
  take(cells: Int16Array, hand: Hand, words: WordTable): void {
    const { tiles, points, placeOf, rowAt, crossPoints, bestFit } = this;
    const twins = this.#twins;
    for (let square = 0; square < cells.length; square++) {
      const code = cells[square];
      const at = placeOf[square];
      tiles[at] = tiles[twins[at]] = code === EMPTY ? GAP : letterOf(code);
      if (code !== EMPTY) points[at] = points[twins[at]] = code < BLANK ? hand.points[code] : 0;
    }
    const best = hand.topPoints[1];
    for (let at = 0; at < tiles.length; at++) {
      if (tiles[at] < GAP) rowAt[at] = (1 + tiles[at]) * this.#kinds;
      else if (tiles[at] === WALL) continue;
      else if (tiles[twins[at] - 1] < GAP || tiles[twins[at] + 1] < GAP) {
        this.#cross(at, hand, words);
      } else {
        rowAt[at] = 0;
        crossPoints[at] = UNCROSSED;
        bestFit[at] = best;
      }
    }
  }

  /** The cross-check of a gap. With no blank only the rack's tiles are tried, as no other can be laid. */
  #cross(at: number, hand: Hand, words: WordTable): void {
    const { tiles, points, allows } = this;
    const keys = this.#tileKeys;
    const gap = this.#twins[at];
    let key = 0;
    let sum = 0;
    let from = gap;
    let to = gap + 1;
    for (; tiles[from - 1] < GAP; from--) {
      key = key + keys[tiles[from - 1]] | 0;
      sum += points[from - 1];
    }
    for (; tiles[to] < GAP; to++) {
      key = key + keys[tiles[to]] | 0;
      sum += points[to];
    }
    const row = this.rowAt[at] = (1 + this.#kinds + at) * this.#kinds;
    const tried = hand.blanks > 0 ? this.#everyTile : hand.kinds;
    let best = NO_FIT;
    for (let i = 0; i < tried.length; i++) {
      const tile = tiles[gap] = tried[i];
      const fits = hasWord(words, key + keys[tile] | 0, tiles, from, to - from);
      allows[row + tile] = fits ? 1 : 0;
      if (fits) best = Math.max(best, hand.counts[tile] > 0 ? hand.points[tile] : 0);
    }
    tiles[gap] = GAP;
    this.crossPoints[at] = sum;
    this.bestFit[at] = best;
  }
}
