import { bitCount, lowestBit } from "../../../base/bits.ts";
import { withRoom } from "../../../base/bytes.ts";
import { DIGIT_BITS, type Shelf } from "./shelf.ts";

/** With no more words than this left in a block, it is quicker to read each than to ask for each digit. */
const FEW = 8;

/**
 * The words that each slot could still hold, as a *run* of pairs: a block of its shelf, and the
 * bits of it that are left. Runs lie on one stack. A run below the `floor` belongs to an earlier
 * guess and is copied before it is changed, so to take back a guess is only to restore `state`.
 */
export class Candidates {
  /** By slot. They are parts of the state. */
  readonly counts: Int32Array;
  readonly #starts: Int32Array;
  readonly #ends: Int32Array;
  readonly #shelves: readonly Shelf[];
  #stack: Int32Array = new Int32Array(1 << 14);
  floor = 0;
  top = 0;

  /** `state` has room for three numbers a slot. */
  constructor(shelves: readonly Shelf[], state: Int32Array) {
    const { length } = shelves;
    this.#shelves = shelves;
    this.counts = state.subarray(0, length);
    this.#starts = state.subarray(length, 2 * length);
    this.#ends = state.subarray(2 * length, 3 * length);
  }

  /** Gives a slot the first words of its shelf. */
  start(slot: number, count: number): void {
    const stack = this.#stack = withRoom(this.#stack, this.top + (count >> 4) + 2);
    this.#starts[slot] = this.top;
    for (let block = 0; block << 5 < count; block++) {
      stack[this.top++] = block;
      stack[this.top++] = count - (block << 5) >= 32 ? -1 : (1 << count) - 1;
    }
    this.#ends[slot] = this.top;
    this.counts[slot] = count;
  }

  /** The work of one pass over a slot's words. */
  sizeOf(slot: number): number {
    return this.#ends[slot] - this.#starts[slot] >> 1;
  }

  firstOf(slot: number): number {
    const at = this.#starts[slot];
    return (this.#stack[at] << 5) + lowestBit(this.#stack[at + 1]);
  }

  /** Keeps the words that have one of the `kept` digits at a place, and not one of the `lost`. */
  narrow(slot: number, place: number, kept: number, lost: number): void {
    const { present, masks, blocks } = this.#shelves[slot];
    const from = this.#starts[slot];
    const end = this.#ends[slot];
    const isOwn = from >= this.floor;
    const stack = this.#stack = isOwn ? this.#stack : withRoom(this.#stack, this.top + end - from);
    const isKeeping = bitCount(kept) < bitCount(lost);
    const asked = isKeeping ? kept : lost;
    const flip = isKeeping ? 0 : -1;
    let to = this.#starts[slot] = isOwn ? from : this.top;
    let count = 0;
    for (let at = from; at < end; at += 2) {
      const row = place * blocks + stack[at];
      let having = 0;
      for (let digits = present[row] & asked; digits !== 0; digits &= digits - 1) {
        having |= masks[row << DIGIT_BITS | lowestBit(digits)];
      }
      const bits = stack[at + 1] & (having ^ flip);
      if (bits === 0) continue;
      stack[to++] = stack[at];
      stack[to++] = bits;
      count += bitCount(bits);
    }
    if (!isOwn) this.top = to;
    this.#ends[slot] = to;
    this.counts[slot] = count;
  }

  /** Those of some digits that no word has at a place. */
  lacking(slot: number, place: number, wanted: number): number {
    const { present, masks, blocks, digits, width } = this.#shelves[slot];
    const stack = this.#stack;
    for (let at = this.#starts[slot], end = this.#ends[slot]; at < end && wanted !== 0; at += 2) {
      const row = place * blocks + stack[at];
      const bits = stack[at + 1];
      if ((bits & bits - 1) === 0) {
        wanted &= ~(1 << digits[((stack[at] << 5) + lowestBit(bits)) * width + place]);
        continue;
      }
      for (let asked = present[row] & wanted; asked !== 0; asked &= asked - 1) {
        if ((masks[row << DIGIT_BITS | lowestBit(asked)] & bits) !== 0) wanted ^= asked & -asked;
      }
    }
    return wanted;
  }

  /** Sets, for each digit, the weight of the words that have it at a place. */
  weigh(slot: number, place: number, sums: Float64Array): void {
    const { present, masks, blocks, digits, width, weights } = this.#shelves[slot];
    const stack = this.#stack;
    sums.fill(0);
    for (let at = this.#starts[slot], end = this.#ends[slot]; at < end; at += 2) {
      const block = stack[at];
      const row = place * blocks + block;
      let bits = stack[at + 1];
      if (bitCount(bits) <= FEW) {
        for (; bits !== 0; bits &= bits - 1) {
          sums[digits[((block << 5) + lowestBit(bits)) * width + place]] += weights[block];
        }
        continue;
      }
      for (let asked = present[row]; asked !== 0; asked &= asked - 1) {
        const digit = lowestBit(asked);
        sums[digit] += bitCount(masks[row << DIGIT_BITS | digit] & bits) * weights[block];
      }
    }
  }
}
