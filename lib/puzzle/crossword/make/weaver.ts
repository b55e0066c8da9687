import type { Budget } from "../../../base/budget.ts";
import type { Random } from "../../../base/random.ts";
import type { Size } from "../../letter_puzzle.ts";
import {
  ACROSS,
  cornerOf,
  cropped,
  DOWN,
  type Spelling,
  type Spot,
  type Spots,
} from "./arrangement.ts";
import { Lattice, NONE } from "./lattice.ts";

/** Tuned on the lists in the benchmark. All are in the unit of a word's weight. */
const CROSSING_WORTH = 5;
const TEMPERATURE = 3.5;
/** A word gains this weight in each round that it is left out, and loses this share of its gains. */
const IMPATIENCE = 0.08;
const FORGETTING = 0.001;
const LONGEST_PATCH = 5;
/** A step is one place looked at. */
const STEPS_PER_ROUND = 200;
const STEPS_PER_WORD = 10;

const baseWeight = ({ length }: Spelling): number => 2 + length / 2;

/** Words that are all joined, and how many could not be. */
export interface Weave {
  spots: Spots;
  missing: number;
  crossings: number;
}

/** Fits words into a grid of one size, by the annealing that `maker.ts` describes. */
export class Weaver {
  readonly #lattice: Lattice;
  readonly #random: Random;
  readonly #weights: Float64Array;
  readonly #before: Int32Array;
  /** For each word, the first word of its piece. */
  readonly #pieces: Int32Array;
  readonly #queue: Int32Array;
  #best: Weave;

  /** Starts from those of the words in `start` that lie within the size. */
  constructor(words: readonly Spelling[], size: Size, start: Spots, random: Random) {
    this.#lattice = latticeOf(words, size, start);
    this.#random = random;
    this.#weights = Float64Array.from(words, baseWeight);
    this.#before = new Int32Array(words.length);
    this.#pieces = new Int32Array(words.length);
    this.#queue = new Int32Array(words.length);
    this.#keepOnePiece();
    this.#best = this.#current();
  }

  /** The best so far: the fewest words missing, then the most crossings. */
  get best(): Weave {
    return this.#best;
  }

  /** Goes on until every word is in, or the budget is spent. */
  complete(budget: Budget): void {
    while (this.#best.missing > 0 && !budget.isSpent) this.#round(budget);
  }

  /** Goes on for the whole of a budget, in the hope of more crossings. */
  improve(budget: Budget): void {
    while (!budget.isSpent) this.#round(budget);
  }

  #current(): Weave {
    const { spots, crossings } = this.#lattice;
    return { spots, crossings, missing: spots.filter((spot) => !spot).length };
  }

  #round(budget: Budget): void {
    const lattice = this.#lattice;
    const { places, words } = lattice;
    const weights = this.#weights;
    const before = this.#before;
    const crossingsBefore = lattice.crossings;
    before.set(places);
    this.#clearPatch();
    this.#putBack(budget);
    budget.spend(STEPS_PER_ROUND + STEPS_PER_WORD * words.length);

    let gain = CROSSING_WORTH * (lattice.crossings - crossingsBefore);
    for (let word = 0; word < words.length; word++) {
      gain += weights[word] * (Number(places[word] !== NONE) - Number(before[word] !== NONE));
    }
    if (gain < TEMPERATURE * Math.log(1 - this.#random.fraction())) {
      lattice.restore(before);
    }
    let missing = 0;
    for (let word = 0; word < words.length; word++) {
      weights[word] += (baseWeight(words[word]) - weights[word]) * FORGETTING;
      if (places[word] !== NONE) continue;
      weights[word] += IMPATIENCE;
      missing++;
    }
    const best = this.#best;
    if (
      missing < best.missing || (missing === best.missing && lattice.crossings > best.crossings)
    ) {
      this.#best = this.#current();
    }
  }

  /** Takes out the words that pass through a small rectangle. */
  #clearPatch(): void {
    const lattice = this.#lattice;
    const random = this.#random;
    const { width, height } = lattice.size;
    const word = random.below(lattice.words.length);
    if (lattice.places[word] === NONE) return;
    const from = lattice.spotOf(lattice.places[word]);
    const along = random.below(lattice.words[word].length);
    const [rows, columns] = [1 + random.below(LONGEST_PATCH), 1 + random.below(LONGEST_PATCH)];
    const top = from.row + along * from.axis - random.below(rows);
    const left = from.column + along * (1 - from.axis) - random.below(columns);
    for (let row = Math.max(0, top); row < Math.min(height, top + rows); row++) {
      for (let column = Math.max(0, left); column < Math.min(width, left + columns); column++) {
        for (let axis = ACROSS; axis <= DOWN; axis++) {
          const lying = lattice.wordAt({ row, column, axis });
          if (lying !== NONE) lattice.lift(lying);
        }
      }
    }
    this.#keepOnePiece();
  }

  /** Tries each missing word, roughly from the heaviest, for as long as any goes in. */
  #putBack(budget: Budget): void {
    const lattice = this.#lattice;
    const random = this.#random;
    const missing: { word: number; rank: number }[] = [];
    for (let word = 0; word < lattice.words.length; word++) {
      if (lattice.places[word] !== NONE) continue;
      missing.push({ word, rank: this.#weights[word] * (0.2 + random.fraction()) });
    }
    missing.sort((a, b) => b.rank - a.rank);
    if (missing.length === lattice.words.length) this.#putFirst(missing[0].word);
    // A full turn of the list with no word placed ends it.
    for (let i = 0, idle = 0; idle < missing.length; i = (i + 1) % missing.length, idle++) {
      const { word } = missing[i];
      if (lattice.places[word] !== NONE) continue;
      const place = lattice.bestPlace(word, random, budget);
      if (place === NONE) continue;
      lattice.put(word, place);
      idle = 0;
    }
  }

  /** Lays a word on the empty grid, if it is short enough. */
  #putFirst(word: number): void {
    const lattice = this.#lattice;
    const { width, height } = lattice.size;
    const { length } = lattice.words[word];
    const axis = length > width ? DOWN : ACROSS;
    const rows = axis === DOWN ? height - length + 1 : height;
    const columns = axis === DOWN ? width : width - length + 1;
    if (rows < 1) return;
    const [row, column] = [rows, columns].map((count) => this.#random.below(count));
    lattice.put(word, lattice.placeOf({ row, column, axis }));
  }

  /** Drops all but the heaviest piece. */
  #keepOnePiece(): void {
    const lattice = this.#lattice;
    const { places } = lattice;
    const pieces = this.#pieces.fill(NONE);
    let heaviest = NONE;
    let most = 0;
    for (let word = 0; word < places.length; word++) {
      if (places[word] === NONE || pieces[word] !== NONE) continue;
      const weight = this.#markPiece(word);
      if (weight <= most) continue;
      heaviest = word;
      most = weight;
    }
    // A whole piece goes at once, so `remove` leaves no two words side by side.
    for (let word = 0; word < places.length; word++) {
      if (places[word] !== NONE && pieces[word] !== heaviest) lattice.remove(word);
    }
  }

  /** Marks the words that are joined to this one, and returns their weight. */
  #markPiece(first: number): number {
    const lattice = this.#lattice;
    const pieces = this.#pieces;
    const queue = this.#queue;
    let weight = 0;
    pieces[first] = queue[0] = first;
    for (let next = 0, end = 1; next < end; next++) {
      const word = queue[next];
      weight += this.#weights[word];
      for (let i = lattice.words[word].length - 1; i >= 0; i--) {
        const other = lattice.crosserOf(word, i);
        if (other === NONE || pieces[other] !== NONE) continue;
        pieces[other] = first;
        queue[end++] = other;
      }
    }
    return weight;
  }
}

/** A lattice with these words centred on it, less any that would stick out. */
function latticeOf(words: readonly Spelling[], size: Size, start: Spots): Lattice {
  const { size: extent, spots } = cropped(words, start);
  const whole = new Lattice(extent, words);
  spots.forEach((spot, word) => spot && whole.put(word, whole.placeOf(spot)));
  const moved = (spot: Spot): Spot => ({
    axis: spot.axis,
    row: spot.row + Math.trunc((size.height - extent.height) / 2),
    column: spot.column + Math.trunc((size.width - extent.width) / 2),
  });
  spots.forEach((spot, word) => {
    if (!spot || whole.places[word] === NONE) return;
    const from = moved(spot);
    const to = cornerOf(from, words[word]);
    if (from.row < 0 || from.column < 0 || to.row > size.height || to.column > size.width) {
      whole.lift(word);
    }
  });
  const lattice = new Lattice(size, words);
  whole.spots.forEach((spot, word) => spot && lattice.put(word, lattice.placeOf(moved(spot))));
  return lattice;
}
