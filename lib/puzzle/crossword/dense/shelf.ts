import { bitCount } from "../../../base/bits.ts";
import { firstWhere } from "../../../base/collections.ts";

/** A set of letters is 32 bits, so a letter is written in digits of this many bits. */
export const DIGIT_BITS = 5;
export const DIGITS = 1 << DIGIT_BITS;

export const digitOf = (letter: number, plane: number): number =>
  letter >> plane * DIGIT_BITS & DIGITS - 1;

/** The words of one length, with the best first. Each 32 in a row are a *block*, and have a bit each. */
export class Shelf {
  readonly count: number;
  readonly blocks: number;
  /** The *places* of a word: one for each digit of each letter. */
  readonly width: number;
  /** By word: its entry in the list, and its grade. */
  readonly ids: Int32Array;
  readonly grades: Uint8Array;
  /** By word and then place. */
  readonly digits: Uint8Array;
  /** By place and then block: the set of digits that its words have there. */
  readonly present: Int32Array;
  /** By place, block and then digit: the words that have it there. */
  readonly masks: Int32Array;
  /** By block: how welcome its words are. */
  readonly weights: Float32Array;

  /** `digits` has the words end to end, and `weights` goes by grade. */
  constructor(
    ids: Int32Array,
    grades: Uint8Array,
    digits: Uint8Array,
    width: number,
    weights: readonly number[],
  ) {
    const count = this.count = ids.length;
    const blocks = this.blocks = count + 31 >> 5;
    const present = this.present = new Int32Array(width * blocks);
    const masks = this.masks = new Int32Array(width * blocks * DIGITS);
    this.width = width;
    this.ids = ids;
    this.grades = grades;
    this.digits = digits;
    this.weights = new Float32Array(blocks).map((_, block) => weights[grades[block << 5]]);
    for (let word = 0, at = 0; word < count; word++) {
      for (let row = word >> 5, end = at + width; at < end; at++, row += blocks) {
        present[row] |= 1 << digits[at];
        masks[row << DIGIT_BITS | digits[at]] |= 1 << word;
      }
    }
  }

  /** How many of the first words have some digits at some places. */
  countHaving(wanted: readonly (readonly [place: number, digit: number])[], first: number): number {
    let count = 0;
    for (let block = 0; block << 5 < first; block++) {
      let bits = first - (block << 5) >= 32 ? -1 : (1 << first) - 1;
      for (let i = 0; i < wanted.length; i++) {
        bits &= this.masks[wanted[i][0] * this.blocks + block << DIGIT_BITS | wanted[i][1]];
      }
      count += bitCount(bits);
    }
    return count;
  }

  /** The number of words whose grade is no worse than one. */
  upTo(grade: number): number {
    return firstWhere(this.count, (word) => this.grades[word] > grade);
  }
}
