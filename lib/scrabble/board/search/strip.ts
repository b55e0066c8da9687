import { MAX_BOARD_SIDE } from "../../../base/limits.ts";
import { letterTimes, squaresOf, wordTimes } from "../layout.ts";
import type { Laying } from "../move.ts";
import { BLANK, EMPTY, letterOf } from "../notation.ts";
import type { BoardRules } from "../rules.ts";
import type { Sieve } from "./sieve.ts";
import { hasWord, tileKeys, type WordTable } from "./word_table.ts";

/** In `codes`, below every tile's. */
export const GAP = EMPTY;
export const WALL = -2;
/** In `points`, for a gap in which a tile would make no cross-word. */
export const UNCROSSED = -1;
/** A set of tiles is 32 bits. With more kinds than that, some share a bit. */
export const ANY_TILE = -1;
const BITS = 32;

/**
 * A board as one line: its rows and then its columns, with a wall between each. So every square is
 * in it twice, and a move in either direction is a stretch of it. Only the cross-checks beside a
 * square that changes are made again.
 */
export class Strip {
  readonly length: number;
  /** Where the columns start. */
  readonly firstDown: number;
  /** Each row and then each column, by the place of the wall after it. */
  readonly lines: readonly number[];
  readonly squareAt: Int16Array;
  /** For each square, its place among the rows. */
  readonly placeOf: Int16Array;
  readonly letterTimes: Uint8Array;
  readonly wordTimes: Uint8Array;
  /** All that changes, so that a copy of it takes any moves back. The next four are parts of it. */
  readonly state: Int32Array;
  readonly codes: Int32Array;
  /** What the tile there scores. For a gap, what the other tiles of its cross-word do. */
  readonly points: Int32Array;
  /** The set of tiles that a word may have at a place. */
  readonly fits: Int32Array;
  /** For a gap, a set with every tile that can go on from the tiles beside it in its own line. */
  readonly extensions: Int32Array;
  /** The same square's place in the other direction. */
  readonly #twins: Int16Array;
  readonly #values: Int32Array;
  readonly #words: WordTable;
  readonly #tileKeys = tileKeys();
  /** The gaps whose cross-checks are out of date, and a mark at each. */
  readonly #stale: Int16Array;
  readonly #isStale: Uint8Array;
  #staleCount = 0;
  #sieve?: Sieve;
  readonly #crossWord = new Uint8Array(MAX_BOARD_SIDE);

  constructor(rules: BoardRules, words: WordTable) {
    const { width, height, count, premiums } = squaresOf(rules);
    this.firstDown = 1 + height * (width + 1);
    const length = this.length = this.firstDown + width * (height + 1);
    this.squareAt = new Int16Array(length);
    this.placeOf = new Int16Array(count);
    this.letterTimes = new Uint8Array(length);
    this.wordTimes = new Uint8Array(length);
    this.state = new Int32Array(4 * length);
    this.codes = this.state.subarray(0, length).fill(WALL);
    this.points = this.state.subarray(length, 2 * length).fill(UNCROSSED);
    this.fits = this.state.subarray(2 * length, 3 * length).fill(ANY_TILE);
    this.extensions = this.state.subarray(3 * length).fill(ANY_TILE);
    this.#twins = new Int16Array(length);
    this.#values = Int32Array.from(rules.bag.tiles, ({ value }) => value);
    this.#words = words;
    this.#stale = new Int16Array(length);
    this.#isStale = new Uint8Array(length);
    for (let square = 0; square < count; square++) {
      const [row, column] = [square / width | 0, square % width];
      const across = this.placeOf[square] = 1 + row * (width + 1) + column;
      const down = this.firstDown + column * (height + 1) + row;
      for (const at of [across, down]) {
        this.codes[at] = GAP;
        this.squareAt[at] = square;
        this.#twins[at] = across + down - at;
        this.letterTimes[at] = letterTimes(premiums[square]);
        this.wordTimes[at] = wordTimes(premiums[square]);
      }
    }
    this.lines = [...this.codes.keys()].filter((at) => at > 0 && this.codes[at] === WALL);
  }

  /** The line that a place is in. */
  lineOf(at: number): number {
    while (this.codes[at] !== WALL) at++;
    return at;
  }

  /** The lines whose moves may differ from those that they had in another state. */
  linesUnlike(other: Int32Array): Set<number> {
    const unlike = new Set<number>();
    for (let i = 0; i < 3 * this.length; i++) {
      if (this.state[i] !== other[i]) unlike.add(this.lineOf(i % this.length));
    }
    return unlike;
  }

  /** Changes to a board's tiles. */
  take(cells: Int16Array): void {
    const { codes, placeOf } = this;
    for (let square = 0; square < cells.length; square++) {
      if (codes[placeOf[square]] !== cells[square]) this.#put(placeOf[square], cells[square]);
    }
    this.#refresh();
  }

  /** Adds the new tiles of a word. */
  lay({ square, isDown, codes }: Laying): void {
    const start = isDown ? this.#twins[this.placeOf[square]] : this.placeOf[square];
    for (let i = 0; i < codes.length; i++) {
      if (this.codes[start + i] === GAP) this.#put(start + i, codes[i]);
    }
    this.#refresh();
  }

  /** Until it has a sieve, the extensions are every tile. */
  use(sieve: Sieve): void {
    this.#sieve = sieve;
    for (let at = 0; at < this.length; at++) this.#outdate(at);
    this.#refresh();
  }

  /** Whether `fits` is exact. If not, a tile that it lets through must be put to `admits`. */
  get hasExactFits(): boolean {
    return this.#values.length <= BITS;
  }

  admits(at: number, tile: number): boolean {
    if (this.codes[at] !== GAP) return letterOf(this.codes[at]) === tile;
    return this.points[at] === UNCROSSED || this.#crossing(at, tile, tile + 1) !== 0;
  }

  #put(at: number, code: number): void {
    this.#putOneWay(at, code);
    this.#putOneWay(this.#twins[at], code);
  }

  #putOneWay(at: number, code: number): void {
    const { codes } = this;
    codes[at] = code;
    this.points[at] = code === GAP || code >= BLANK ? 0 : this.#values[code];
    this.fits[at] = 1 << code;
    let [before, after] = [at - 1, at + 1];
    while (codes[before] > GAP) before--;
    while (codes[after] > GAP) after++;
    this.#outdate(before);
    this.#outdate(at);
    this.#outdate(after);
  }

  /** A change along one direction matters to words in the other. */
  #outdate(at: number): void {
    const twin = this.#twins[at];
    if (this.codes[at] !== GAP || this.#isStale[twin] === 1) return;
    this.#isStale[twin] = 1;
    this.#stale[this.#staleCount++] = twin;
  }

  #refresh(): void {
    const { codes, points, fits } = this;
    while (this.#staleCount > 0) {
      const at = this.#stale[--this.#staleCount];
      const gap = this.#twins[at];
      this.#isStale[at] = 0;
      if (codes[at] !== GAP) continue;
      const isCrossed = codes[gap - 1] > GAP || codes[gap + 1] > GAP;
      let sum = isCrossed ? 0 : UNCROSSED;
      for (let on = gap - 1; codes[on] > GAP; on--) sum += points[on];
      for (let on = gap + 1; codes[on] > GAP; on++) sum += points[on];
      points[at] = sum;
      this.extensions[gap] = this.#sieve?.between(codes, gap) ?? ANY_TILE;
      fits[at] = isCrossed ? this.#crossing(at, 0, this.#values.length) : ANY_TILE;
    }
  }

  /** The set of those tiles, from `first` up to `end`, that make a word the other way in a gap. */
  #crossing(at: number, first: number, end: number): number {
    const { codes } = this;
    const keys = this.#tileKeys;
    const word = this.#crossWord;
    const gap = this.#twins[at];
    let start = gap;
    while (codes[start - 1] > GAP) start--;
    let key = 0;
    let length = 0;
    for (let on = start; on === gap || codes[on] > GAP; on++, length++) {
      if (on !== gap) key = key + keys[word[length] = letterOf(codes[on])] | 0;
    }
    let fitting = 0;
    const likely = this.extensions[gap] & (this.#sieve?.completions(key, length) ?? ANY_TILE);
    for (let tile = first; tile < end; tile++) {
      if ((likely >> tile & 1) === 0) continue;
      word[gap - start] = tile;
      if (hasWord(this.#words, key + keys[tile] | 0, word, 0, length)) fitting |= 1 << tile;
    }
    return fitting;
  }
}
