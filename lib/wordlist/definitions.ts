import { toText, withRoom } from "../base/bytes.ts";

/** The definitions of a list's entries, as UTF-8. A million strings would cost far more. */
export class Definitions {
  #texts: Uint8Array;
  /** Where each entry's definition ends. It starts where the one before it ends. */
  #ends: Int32Array;
  #count = 0;
  #size = 0;

  /** Reserves room. Memory that is never written to costs nothing. */
  constructor(byteCount = 0) {
    this.#texts = new Uint8Array(byteCount);
    this.#ends = new Int32Array(byteCount >> 3);
  }

  get isEmpty(): boolean {
    return this.#count === 0;
  }

  get(id: number): string | undefined {
    const start = id > 0 ? this.#ends[id - 1] : 0;
    if (id >= this.#count || this.#ends[id] === start) return undefined;
    return toText(this.#texts.subarray(start, this.#ends[id]));
  }

  /** Entries are defined in order, each at most once. */
  add(id: number, bytes: Uint8Array, start: number, end: number): void {
    this.#ends = withRoom(this.#ends, id + 1);
    while (this.#count < id) this.#ends[this.#count++] = this.#size;
    const texts = this.#texts = withRoom(this.#texts, this.#size + end - start);
    let size = this.#size;
    for (let at = start; at < end; at++) texts[size++] = bytes[at];
    this.#ends[this.#count++] = this.#size = size;
  }

  clone(): Definitions {
    const copy = new Definitions();
    copy.#texts = this.#texts.slice(0, this.#size);
    copy.#ends = this.#ends.slice(0, this.#count);
    copy.#count = this.#count;
    copy.#size = this.#size;
    return copy;
  }
}
