import { isNonZero, lowestBit } from "../../base/bits.ts";

/** A two-level bit set, which gives its numbers back in order without a sort. */
export class Marks {
  readonly #bits: Int32Array;
  readonly #groups: Int32Array;
  /** The places in `#bits` that are not zero. */
  readonly #filled: Int32Array;

  constructor(bound: number) {
    this.#bits = new Int32Array((bound >> 5) + 1);
    this.#filled = new Int32Array(this.#bits.length + 1);
    this.#groups = new Int32Array((bound >> 10) + 1);
  }

  add(number: number): void {
    this.#bits[number >> 5] |= 1 << number;
    this.#groups[number >> 10] |= 1 << (number >> 5);
  }

  /** Empties the set into an array, and returns how many it had. */
  takeAll(into: Int32Array): number {
    const bits = this.#bits;
    const groups = this.#groups;
    let count = 0;
    const filled = this.#filled;
    let end = 0;
    // Each loop takes a bit a turn, and moves on by arithmetic: a branch would be too random to guess.
    for (let group = 0; group < groups.length;) {
      const set = groups[group];
      filled[end] = group << 5 | lowestBit(set);
      end += isNonZero(set);
      group += 1 - isNonZero(groups[group] = set & (set - 1 | 0));
    }
    for (let i = 0; i < end;) {
      const at = filled[i];
      const set = bits[at];
      into[count++] = at << 5 | lowestBit(set);
      i += 1 - isNonZero(bits[at] = set & (set - 1 | 0));
    }
    return count;
  }
}
