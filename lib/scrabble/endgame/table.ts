import type { Ply } from "./variation.ts";

/** Beyond any gain. */
export const ENDLESS = 1 << 29;

/** An entry is eight numbers, and two entries make a bucket. */
const ENTRY = 8;
const [LOW, HIGH] = [0, 1];
/** Proved bounds on the position's gain. */
export const LEAST = 2;
export const MOST = 3;
/** Bounds from a search that left moves out. */
export const LIKELY_LEAST = 4;
export const LIKELY_MOST = 5;
/** That search's breadth, and above it the logarithm of the steps that were spent. It is 0 in a free entry. */
const EFFORT = 6;
/** The signature of the best move. */
export const BEST = 7;
export const NOT_FOUND = -1;

const FEWEST_ENTRIES = 1 << 10;
/** 128 MB. */
const MOST_ENTRIES = 1 << 22;

const stateOf = ({ mover, other, number, isAfterPass }: Ply): number =>
  mover.held << 12 | other.held << 2 | (number & 1) << 1 | Number(isAfterPass);
const lowOf = (ply: Ply): number => ply.low ^ Math.imul(stateOf(ply), 0x9e3779b1);

/** What is known of positions. It grows to a limit, and then forgets what cost least to learn. */
export class Table {
  data = new Int32Array(ENTRY * FEWEST_ENTRIES);
  #added = 0;

  find(ply: Ply): number {
    const { data } = this;
    const low = lowOf(ply);
    const entry = this.#bucketOf(low);
    if (data[entry + LOW] === low && data[entry + HIGH] === ply.high && data[entry + EFFORT]) {
      return entry;
    }
    const second = entry + ENTRY;
    return data[second + LOW] === low && data[second + HIGH] === ply.high && data[second + EFFORT]
      ? second
      : NOT_FOUND;
  }

  breadthOf(entry: number): number {
    return this.data[entry + EFFORT] & 255;
  }

  /** The signature of the best move, or 0. */
  bestOf(entry: number): number {
    return entry === NOT_FOUND ? 0 : this.data[entry + BEST];
  }

  /** The entry of a position that has just been searched, to be written. */
  claim(ply: Ply, breadth: number, steps: number): number {
    let entry = this.find(ply);
    if (entry === NOT_FOUND) entry = this.#add(lowOf(ply), ply.high);
    const { data } = this;
    if (breadth !== this.breadthOf(entry)) {
      data[entry + LIKELY_LEAST] = -ENDLESS;
      data[entry + LIKELY_MOST] = ENDLESS;
    }
    const cost = Math.max(data[entry + EFFORT] >> 8, 33 - Math.clz32(steps));
    data[entry + EFFORT] = cost << 8 | breadth;
    return entry;
  }

  #bucketOf(low: number): number {
    return (low >>> 10 | low << 22) * 2 * ENTRY & this.data.length - 1;
  }

  #cheaperIn(bucket: number): number {
    return this.data[bucket + EFFORT] <= this.data[bucket + ENTRY + EFFORT]
      ? bucket
      : bucket + ENTRY;
  }

  #add(low: number, high: number): number {
    const entries = this.data.length / ENTRY;
    if (++this.#added > entries / 2 && entries < MOST_ENTRIES) this.#grow();
    const { data } = this;
    const entry = this.#cheaperIn(this.#bucketOf(low));
    data[entry + LOW] = low;
    data[entry + HIGH] = high;
    data[entry + LEAST] = data[entry + LIKELY_LEAST] = -ENDLESS;
    data[entry + MOST] = data[entry + LIKELY_MOST] = ENDLESS;
    data[entry + EFFORT] = data[entry + BEST] = 0;
    return entry;
  }

  #grow(): void {
    const full = this.data;
    const data = this.data = new Int32Array(4 * full.length);
    for (let old = 0; old < full.length; old += ENTRY) {
      if (full[old + EFFORT] === 0) continue;
      const entry = this.#cheaperIn(this.#bucketOf(full[old + LOW]));
      for (let i = 0; i < ENTRY; i++) data[entry + i] = full[old + i];
    }
  }
}
