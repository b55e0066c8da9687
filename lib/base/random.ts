/**
 * The one source of chance: sfc32, seeded from any text.
 * Recorded games depend on its exact output, so it must never change.
 */
export class Random {
  #a = 0;
  #b = 0;
  #c = 0;
  #counter = 1;

  constructor(seed: string) {
    let a = 0x243f6a88;
    let b = 0x13198a2e;
    let c = 0x299f31d0;
    for (let i = 0; i < seed.length; i++) {
      const unit = seed.charCodeAt(i);
      a = Math.imul(a ^ unit, 0x01000193);
      b = Math.imul(b ^ unit, 0x85ebca6b) ^ (b >>> 13);
      c = (Math.imul(c + unit, 0xc2b2ae35) ^ (c >>> 16)) | 0;
    }
    this.#a = a;
    this.#b = b;
    this.#c = c;
    for (let i = 0; i < 15; i++) this.bits();
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    const b = this.#b;
    const c = this.#c;
    const result = (this.#a + b | 0) + this.#counter | 0;
    this.#counter = this.#counter + 1 | 0;
    this.#a = b ^ (b >>> 9);
    this.#b = c + (c << 3) | 0;
    this.#c = ((c << 21) | (c >>> 11)) + result | 0;
    return result;
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    return (this.bits() >>> 0) / 0x100000000;
  }

  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number {
    return (this.fraction() * bound) | 0;
  }

  /** Shuffles in place. */
  shuffle<T extends { length: number; [index: number]: unknown }>(items: T): T {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      const item = items[i];
      items[i] = items[j];
      items[j] = item;
    }
    return items;
  }
}

/** A seed for a run that was given none, short enough to type again. */
export function freshSeed(): string {
  return Math.floor(Math.random() * 36 ** 8).toString(36).padStart(8, "0");
}
