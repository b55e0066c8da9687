import { bitsFrom, lowestBit } from "../../../base/bits.ts";
import type { Random } from "../../../base/random.ts";
import { type DraftGrid, EMPTY, STEPS, UNPLACED } from "./draft_grid.ts";
import type { Placing } from "./scatter.ts";

/** In shared letters: the cost of an empty cell beside a word, and the chance that breaks ties. */
const GAP_COST = 0.15;
const NOISE = 0.5;

/**
 * Finds where a word fits, 32 cells at a time. For each letter, a bit set over the grid marks
 * the cells that are empty or hold it; a word fits wherever its letters' sets, each shifted back
 * by its place in the word, all have a bit. Words must be placed and removed through this class.
 */
export class FitFinder {
  /** The place found by the last `findBest`. */
  start = 0;
  step = 0;
  readonly #draft: DraftGrid;
  readonly #placing: Placing;
  /** For each letter, the cells that hold it, laid out as the grid's `unused`. */
  readonly #holds: Int32Array;

  constructor(draft: DraftGrid, placing: Placing) {
    this.#draft = draft;
    this.#placing = placing;
    const letters = draft.words.reduce((most, word) => Math.max(most, ...word), 0) + 1;
    this.#holds = new Int32Array(draft.unused.length * letters);
    for (const cell of draft.inside) if (draft.uses[cell] > 0) this.#flip(cell, draft.cells[cell]);
  }

  #flip(cell: number, letter: number): void {
    const { unused, margin } = this.#draft;
    if (this.#placing.mayCross) {
      this.#holds[letter * unused.length + margin + (cell >> 5)] ^= 1 << cell;
    }
  }

  #flipOwnCells(word: number): void {
    const { words, uses, starts, steps } = this.#draft;
    const letters = words[word];
    for (let i = 0, cell = starts[word]; i < letters.length; i++, cell += steps[word]) {
      if (uses[cell] === 1) this.#flip(cell, letters[i]);
    }
  }

  place(word: number, start: number, step: number): void {
    this.#draft.place(word, start, step);
    this.#flipOwnCells(word);
  }

  remove(word: number): void {
    if (this.#draft.starts[word] === UNPLACED) return;
    this.#flipOwnCells(word);
    this.#draft.remove(word);
  }

  /** Finds the place that shares the most letters and leaves the fewest gaps beside it. */
  findBest(word: number, random: Random, except?: { start: number; step: number }): boolean {
    const letters = this.#draft.words[word];
    const { steps } = this.#placing;
    const { unused: empty, margin } = this.#draft;
    const holds = this.#holds;
    const size = empty.length;
    let best = -Infinity;
    for (let s = 0; s < steps.length; s++) {
      const step = steps[s];
      for (let block = margin; block < size - margin; block++) {
        let fits = empty[block] | holds[letters[0] * size + block];
        for (
          let i = 1, bit = block * 32 + step;
          fits !== 0 && i < letters.length;
          i++, bit += step
        ) {
          const at = bit >> 5;
          const own = letters[i] * size + at;
          fits &= bitsFrom(empty[at] | holds[own], empty[at + 1] | holds[own + 1], bit);
        }
        for (; fits !== 0; fits &= fits - 1) {
          const start = (block - margin) * 32 + lowestBit(fits);
          const merit = this.#merit(word, start, step) + random.fraction() * NOISE;
          if (merit <= best || (start === except?.start && step === except.step)) continue;
          best = merit;
          this.start = start;
          this.step = step;
        }
      }
    }
    this.#draft.work.spend(steps.length * (size - 2 * margin));
    return best > -Infinity;
  }

  #merit(word: number, start: number, step: number): number {
    const { cells, stride, words } = this.#draft;
    const { length } = words[word];
    const isAcross = Math.abs(step) === 1;
    const isDown = Math.abs(step) === stride;
    let shared = 0;
    let gaps = 0;
    for (let i = 0, cell = start; i < length; i++, cell += step) {
      if (cells[cell] !== EMPTY) {
        shared++;
        continue;
      }
      if (!isAcross) gaps += Number(cells[cell - 1] === EMPTY) + Number(cells[cell + 1] === EMPTY);
      if (!isDown) {
        gaps += Number(cells[cell - stride] === EMPTY) + Number(cells[cell + stride] === EMPTY);
      }
    }
    this.#draft.work.spend(STEPS.place);
    return shared === length ? -Infinity : shared - gaps * GAP_COST;
  }
}
