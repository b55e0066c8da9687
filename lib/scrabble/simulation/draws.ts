import { Random } from "../../base/random.ts";
import { FULL_RACK } from "../board/rules.ts";

/**
 * The unseen tiles, in the order that a numbered deal gives them. The other player draws from one
 * end and the mover from the other, so each gets the same tiles whatever the first move was.
 */
export class Draws {
  readonly #unseen: readonly number[];
  readonly #seed: string;
  /** So many deals in a row are turnings of one shuffle, which put each tile on the rack once. */
  readonly #turnings: number;
  #shuffle = -1;
  #shuffled: number[] = [];
  #deal = 0;
  readonly #order: number[];
  /** The bag is `tiles[front]` up to `tiles[back]`. */
  #tiles: number[];
  #front = 0;
  #back = 0;

  constructor(unseen: readonly number[], seed: string) {
    this.#unseen = unseen;
    this.#seed = seed;
    this.#turnings = Math.ceil(unseen.length / FULL_RACK);
    this.#tiles = this.#order = [...unseen];
  }

  get inBag(): number {
    return this.#back - this.#front;
  }

  /** Changes to a deal. It depends only on the seed and its number, so any thread can make it. */
  deal(number: number): void {
    const shuffle = Math.floor(number / this.#turnings);
    if (shuffle !== this.#shuffle) {
      this.#shuffled = new Random(`${this.#seed} ${shuffle}`).shuffle([...this.#unseen]);
      this.#shuffle = shuffle;
    }
    const { length } = this.#order;
    const turned = number % this.#turnings * FULL_RACK;
    for (let i = 0; i < length; i++) this.#order[i] = this.#shuffled[(i + turned) % length];
    this.#deal = number;
  }

  /** Puts every tile back, and returns the other player's rack. */
  restart(): number[] {
    this.#tiles = this.#order;
    this.#front = 0;
    this.#back = this.#order.length;
    return this.refill([], false);
  }

  refill(kept: readonly number[], isMover: boolean): number[] {
    const rack = kept.slice();
    while (rack.length < FULL_RACK && this.#front < this.#back) {
      rack.push(this.#tiles[isMover ? --this.#back : this.#front++]);
    }
    return rack;
  }

  /** Mixes exchanged tiles into the bag, at the end that their replacements came from. */
  putBack(returned: readonly number[], isMover: boolean): void {
    const random = new Random(`${this.#seed} ${this.#deal} ${this.inBag}`);
    const tiles = this.#tiles = this.#tiles.slice();
    for (const tile of returned) {
      const end = isMover ? this.#back++ : --this.#front;
      const place = this.#front + random.below(this.inBag);
      tiles[end] = tiles[place];
      tiles[place] = tile;
    }
  }
}
