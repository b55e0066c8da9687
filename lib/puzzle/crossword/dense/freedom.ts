import type { Blacks, Spot } from "./blacks.ts";
import type { FillWords } from "./fill_words.ts";
import { EMPTY } from "./pattern.ts";

/** That of a square which needs no word found, or of a run that no word fits. */
const SETTLED = 4;
const HOPELESS = -1;

/**
 * How freely a pattern can be filled. A run's freedom is the log of the number of words that fit
 * it, and each of its empty squares has an equal share.
 */
export class Freedom {
  /** By axis and square, after `measure`. */
  readonly shares: readonly [Float32Array, Float32Array];
  /** The letters of theme words that no word can cross. */
  uncrossable = 0;
  /** Those of the theme words, by square. */
  readonly letters: string[];
  readonly #words: FillWords;
  readonly #ceiling: number;
  /** Each square that one theme word has, and the axis of what crosses it. */
  readonly #crossings: [square: number, axis: number][];
  readonly #lettered: number[];
  readonly #byLength: Float32Array;
  readonly #byRun = new Map<number, number>();

  /** The words that count are those up to a grade. */
  constructor(side: number, words: FillWords, ceiling: number, spots: readonly Spot[]) {
    const letters = this.letters = new Array<string>(side * side).fill(EMPTY);
    const crossings = new Map<number, number>();
    for (const { axis, squares, word } of spots) {
      word?.forEach((letter, i) => {
        letters[squares[i]] = letter;
        if (!crossings.delete(squares[i])) crossings.set(squares[i], 1 - axis);
      });
    }
    this.shares = [new Float32Array(letters.length), new Float32Array(letters.length)];
    this.#words = words;
    this.#ceiling = ceiling;
    this.#crossings = [...crossings];
    this.#lettered = [...letters.keys()].filter((square) => letters[square] !== EMPTY);
    this.#byLength = new Float32Array(side + 1).map((_, length) =>
      shareOf(words.countOf(length, ceiling), length)
    );
  }

  measure({ runs, steps, side, isBlack }: Blacks): void {
    const { shares } = this;
    for (let square = 0; square < isBlack.length; square++) {
      shares[0][square] = this.#byLength[runs[0][square]];
      shares[1][square] = this.#byLength[runs[1][square]];
    }
    this.uncrossable = 0;
    for (const [square, axis] of this.#crossings) {
      const step = steps[axis];
      const length = runs[axis][square];
      let start = square;
      for (
        let i = axis === 0 ? square % side : square / side | 0;
        i > 0 && isBlack[start - step] === 0;
        i--
      ) start -= step;
      const share = length === 1 ? SETTLED : this.#shareIn(start, step, length);
      if (share === HOPELESS) this.uncrossable++;
      for (let i = 0; i < length; i++) shares[axis][start + i * step] = share;
    }
    for (const square of this.#lettered) shares[0][square] = shares[1][square] = SETTLED;
  }

  #shareIn(start: number, step: number, length: number): number {
    const key = (start << 6 | length << 1) + Number(step === 1);
    let share = this.#byRun.get(key);
    if (share !== undefined) return share;
    const letters = Array.from({ length }, (_, i) => this.letters[start + i * step]);
    const empty = letters.filter((letter) => letter === EMPTY).length;
    share = shareOf(this.#words.countFitting(letters, this.#ceiling), empty);
    this.#byRun.set(key, share);
    return share;
  }
}

const shareOf = (count: number, empty: number): number =>
  count === 0 ? HOPELESS : Math.log(count) / Math.max(1, empty);
