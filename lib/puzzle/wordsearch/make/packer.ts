import type { Budget } from "../../../base/budget.ts";
import type { Random } from "../../../base/random.ts";
import { type DraftGrid, STEPS, UNPLACED } from "./draft_grid.ts";
import { FitFinder } from "./fit_finder.ts";
import type { Placing } from "./scatter.ts";

/** How readily a worse grid is accepted, in cells. */
const TEMPERATURE = 0.3;
/** The urgency that a word gains in each round that it stays out, and how soon half is lost. */
const IMPATIENCE = 0.02;
const HALF_LIFE = 1000;
/** A round takes out up to this many words from within this reach of one cell. */
const MOST_TAKEN = 5;
const REACH = 2;
/** How many of the words that are out get a try in one round. */
const MOST_RETRIED = 3;

/**
 * Fits words into a tight grid by annealing. A grid costs its used cells, plus the length and
 * urgency of each word left out. A round takes out a few neighbours, and puts words back where
 * they overlap most.
 */
export class Packer {
  readonly #draft: DraftGrid;
  readonly #finder: FitFinder;
  readonly #random: Random;
  readonly #urgency: Float64Array;
  #round = 0;
  #out: number[];

  /** Carries on from the words that the grid has. */
  constructor(draft: DraftGrid, placing: Placing, random: Random) {
    this.#draft = draft;
    this.#finder = new FitFinder(draft, placing);
    this.#random = random;
    this.#urgency = new Float64Array(draft.words.length);
    this.#out = [...draft.words.keys()].filter((word) => draft.starts[word] === UNPLACED);
  }

  /** Takes out a word and sends it to another place, or leaves it for `pack` if there is none. */
  evict(word: number): void {
    const { starts, steps } = this.#draft;
    const finder = this.#finder;
    const start = starts[word];
    if (start === UNPLACED) return;
    const step = steps[word];
    finder.remove(word);
    const hasOther = finder.findBest(word, this.#random, { start, step });
    if (hasOther) finder.place(word, finder.start, finder.step);
    else this.#out.push(word);
  }

  /** Works until every word is placed, which gives true, or the budget is spent. */
  pack(budget: Budget): boolean {
    while (this.#out.length > 0 && !budget.isSpent) this.#rearrange();
    return this.#out.length === 0;
  }

  #weight(word: number): number {
    return this.#draft.words[word].length + this.#urgency[word];
  }

  /** What it would cost to take the word out. */
  #worth(word: number): number {
    const { words, uses, starts, steps } = this.#draft;
    let worth = this.#weight(word);
    for (let i = 0; i < words[word].length; i++) {
      if (uses[starts[word] + i * steps[word]] === 1) worth--;
    }
    return worth;
  }

  #rearrange(): void {
    const draft = this.#draft;
    const finder = this.#finder;
    const random = this.#random;
    const taken = this.#neighbours();
    const places = taken.map((word) => [draft.starts[word], draft.steps[word]]);
    let cost = 0;
    for (const word of taken) {
      cost += this.#worth(word);
      finder.remove(word);
    }
    const stillOut = random.shuffle(this.#out).slice(MOST_RETRIED);
    const placed: number[] = [];
    const queue = [...this.#out.slice(0, MOST_RETRIED), ...taken]
      .map((word) => ({ word, priority: this.#weight(word) * (0.5 + random.fraction()) }))
      .sort((a, b) => b.priority - a.priority);
    for (const { word } of queue) {
      if (finder.findBest(word, random)) {
        finder.place(word, finder.start, finder.step);
        cost -= this.#worth(word);
        placed.push(word);
      } else stillOut.push(word);
    }
    if (cost <= -TEMPERATURE * Math.log(random.fraction())) this.#out = stillOut;
    else {
      for (const word of placed) finder.remove(word);
      taken.forEach((word, i) => finder.place(word, places[i][0], places[i][1]));
    }
    draft.work.spend(STEPS.round + STEPS.wordLeftOut * this.#out.length);
    for (const word of this.#out) this.#urgency[word] += IMPATIENCE;
    if (++this.#round % HALF_LIFE === 0) this.#urgency.forEach((_, i, all) => all[i] /= 2);
  }

  /** A few words that lie near a random cell. */
  #neighbours(): number[] {
    const draft = this.#draft;
    const { inside, stride } = draft;
    const random = this.#random;
    const centre = inside[random.below(inside.length)];
    const near: number[] = [];
    for (let row = -REACH; row <= REACH; row++) {
      for (let column = -REACH; column <= REACH; column++) {
        const cell = centre + row * stride + column;
        if (cell < 0 || cell >= draft.cells.length) continue;
        for (const word of draft.wordsAt(cell)) if (!near.includes(word)) near.push(word);
      }
    }
    return random.shuffle(near).slice(0, 1 + random.below(MOST_TAKEN));
  }
}
