import type { Budget } from "../../../base/budget.ts";
import type { Random } from "../../../base/random.ts";
import type { Size } from "../../letter_puzzle.ts";
import { ACROSS, DOWN, type Spelling, type Spot, type Spots } from "./arrangement.ts";

/** No word, or no cell. */
export const NONE = -1;
/** The most noise added to a place's crossings. Over 1, so that the second best can win. */
const LUCK = 1.1;

/**
 * A crossword being worked on, as one flat array with an empty margin. Words touch only where they
 * cross, so every run of letters is a word. A *place* is a word's first cell times two, plus its axis.
 */
export class Lattice {
  readonly size: Size;
  readonly words: readonly Spelling[];
  /** Each word's place, or NONE. */
  readonly places: Int32Array;
  crossings = 0;
  readonly #stride: number;
  readonly #letters: Uint16Array;
  /** By place: the word that runs through the cell on that axis, or NONE. */
  readonly #owners: Int16Array;
  /** By place: the number of cells before it on its axis. */
  readonly #depths: Uint8Array;
  /** For each letter, the places at which a new word could cross it. */
  readonly #openings: number[][];
  /** By cell: where it is among the openings of its letter. */
  readonly #openingAt: Int32Array;

  constructor(size: Size, words: readonly Spelling[]) {
    const stride = this.#stride = size.width + 1;
    const cells = stride * (size.height + 2);
    this.size = size;
    this.words = words;
    this.places = new Int32Array(words.length).fill(NONE);
    this.#letters = new Uint16Array(cells);
    this.#owners = new Int16Array(2 * cells).fill(NONE);
    this.#depths = new Uint8Array(2 * cells);
    for (let cell = stride; cell < cells; cell++) {
      this.#depths[2 * cell + ACROSS] = cell % stride;
      this.#depths[2 * cell + DOWN] = Math.floor(cell / stride) - 1;
    }
    const lastLetter = Math.max(...words.map((word) => Math.max(...word)));
    this.#openings = Array.from({ length: lastLetter + 1 }, () => []);
    this.#openingAt = new Int32Array(cells);
  }

  placeOf({ row, column, axis }: Spot): number {
    return 2 * ((row + 1) * this.#stride + column) + axis;
  }

  spotOf(place: number): Spot {
    const depths = this.#depths;
    return { row: depths[place | 1], column: depths[place & ~1], axis: place & 1 };
  }

  get spots(): Spots {
    return Array.from(this.places, (place) => place === NONE ? undefined : this.spotOf(place));
  }

  /** From one cell to the next, along a place's axis. */
  #stepOf(place: number): number {
    return place & 1 ? this.#stride : 1;
  }

  /** The word that runs through a cell on an axis, or NONE. */
  wordAt(spot: Spot): number {
    return this.#owners[this.placeOf(spot)];
  }

  /** The word that crosses a placed word at one of its letters, or NONE. */
  crosserOf(word: number, letter: number): number {
    const place = this.places[word];
    return this.#owners[(place + 2 * letter * this.#stepOf(place)) ^ 1];
  }

  /** Among the places where a word would cross most others, one at random. NONE if it crosses none. */
  bestPlace(word: number, random: Random, budget: Budget): number {
    const spelling = this.words[word];
    const { width, height } = this.size;
    const depths = this.#depths;
    const stride = this.#stride;
    let best = NONE;
    let bestMerit = 0;
    for (let i = 0; i < spelling.length; i++) {
      const openings = this.#openings[spelling[i]];
      budget.spend(openings.length + 1);
      for (let n = 0; n < openings.length; n++) {
        const opening = openings[n];
        const isDown = opening & 1;
        const before = depths[opening] - i;
        if (before < 0 || before + spelling.length > (isDown ? height : width)) continue;
        const place = opening - 2 * i * (isDown ? stride : 1);
        const crossings = this.#crossingsAt(spelling, place);
        if (crossings <= 0) continue;
        const merit = crossings + random.fraction() * LUCK;
        if (merit <= bestMerit) continue;
        best = place;
        bestMerit = merit;
      }
    }
    return best;
  }

  /** How many words one would cross at a place within the grid, or -1 if it would touch any. */
  #crossingsAt(spelling: Spelling, place: number): number {
    const letters = this.#letters;
    const step = this.#stepOf(place);
    const aside = this.#stride + 1 - step;
    let cell = place >> 1;
    if (letters[cell - step] !== 0 || letters[cell + spelling.length * step] !== 0) return -1;
    let crossings = 0;
    for (let i = 0; i < spelling.length; i++, cell += step) {
      if (letters[cell] === 0) {
        if ((letters[cell - aside] | letters[cell + aside]) !== 0) return -1;
      } else if (letters[cell] === spelling[i] && this.#owners[2 * cell + (place & 1)] === NONE) {
        crossings++;
      } else return -1;
    }
    return crossings;
  }

  put(word: number, place: number): void {
    const spelling = this.words[word];
    const step = 2 * this.#stepOf(place);
    this.places[word] = place;
    for (let i = 0, at = place; i < spelling.length; i++, at += step) {
      this.#owners[at] = word;
      this.#letters[at >> 1] = spelling[i];
      if (this.#owners[at ^ 1] === NONE) this.#open(spelling[i], at ^ 1);
      else {
        this.#close(spelling[i], at);
        this.crossings++;
      }
    }
  }

  /** Takes out just this word. `lift` also mends what that breaks. */
  remove(word: number): void {
    const spelling = this.words[word];
    const place = this.places[word];
    const step = 2 * this.#stepOf(place);
    this.places[word] = NONE;
    for (let i = 0, at = place; i < spelling.length; i++, at += step) {
      this.#owners[at] = NONE;
      if (this.#owners[at ^ 1] === NONE) {
        this.#letters[at >> 1] = 0;
        this.#close(spelling[i], at);
      } else {
        this.#open(spelling[i], at);
        this.crossings--;
      }
    }
  }

  /** Takes out a word. If two neighbouring words crossed it, they would touch, so one goes too. */
  lift(word: number): void {
    const place = this.places[word];
    const step = 2 * this.#stepOf(place);
    const owners = this.#owners;
    this.remove(word);
    for (let i = 1, at = place ^ 1; i < this.words[word].length; i++, at += step) {
      if (owners[at] !== NONE && owners[at + step] !== NONE) this.lift(owners[at + step]);
    }
  }

  /** Goes back to places that it had before. */
  restore(places: Int32Array): void {
    const now = this.places;
    for (let word = 0; word < now.length; word++) {
      if (now[word] !== places[word] && now[word] !== NONE) this.remove(word);
    }
    for (let word = 0; word < now.length; word++) {
      if (now[word] !== places[word]) this.put(word, places[word]);
    }
  }

  #open(letter: number, place: number): void {
    this.#openingAt[place >> 1] = this.#openings[letter].push(place) - 1;
  }

  #close(letter: number, place: number): void {
    const openings = this.#openings[letter];
    const index = this.#openingAt[place >> 1];
    const last = openings.pop()!;
    if (index === openings.length) return;
    openings[index] = last;
    this.#openingAt[last >> 1] = index;
  }
}
