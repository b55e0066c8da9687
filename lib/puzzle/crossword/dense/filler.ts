/**
 * Fills a pattern with words, as a constraint satisfaction problem.
 *
 * A *slot* is a run of white squares, and its *candidates* are the words that it could still hold.
 * A *cell* is a square, with the set of letters that it could still hold. (With over 32 letters a
 * square is several cells, one for each digit of a letter.) A change to either is followed up in
 * the other until they agree (arc consistency), the slot with the fewest candidates first.
 *
 * The search then takes the slot with the fewest candidates for the *weight* of its cells, and
 * guesses a letter in one of them: one that many welcome words have, both across and down. If that
 * fails, the letter is ruled out. A cell gains weight when it empties a slot, and after a growing
 * number of failures the search starts again, so it comes to begin where the grid is hardest.
 *
 * Always: nothing that is ruled out is part of a fill, so a search that runs out of letters has
 * proved that there is none. Work is counted in steps, and a seed decides every guess.
 *
 *     C A .    With CAT and CAR across, and TOE and TON down, the corner can only be a T. That
 *     # # .    leaves CAT, and the last square, E or N, is the one guess.
 *     # # .
 *
 * @module
 */
import { lowestBit } from "../../../base/bits.ts";
import type { Budget } from "../../../base/budget.ts";
import type { Random } from "../../../base/random.ts";
import { Candidates } from "./candidates.ts";
import type { FillWord, FillWords } from "./fill_words.ts";
import { digitOf, DIGITS, type Shelf } from "./shelf.ts";

/** What is to be filled. */
export interface Task {
  /** By square: its letter, or "" if it is to be found. */
  letters: readonly string[];
  /** The slots that have a square to find, each with its squares and the worst grade that it may take. */
  slots: readonly { squares: readonly number[]; ceiling: number }[];
  /** The other words of the grid, which no slot may repeat. */
  taken: readonly string[];
}

export type Verdict = "filled" | "impossible" | "unknown";

const NONE = -1;
const ANY = -1;
const FIRST_FAILURES = 120;
const GROWTH = 1.3;
/** How far luck may move a letter's weight, as a power of e. */
const NOISE = 1;
/** At each new start the cells keep this share of the weight that they have gained. */
const MEMORY = 0.8;
/** A grid with no more slots has no hard corner to discover. After a few starts, it is searched steadily to the end. */
const FEW_SLOTS = 16;
const STARTS_FOR_FEW = 3;
/** A slot with more candidates has nearly every letter in every place, so its cells are let be. */
const MOST_FOLLOWED_UP = 1000;
/** What a guess and a slot's revision cost besides their passes, in blocks. */
const OVERHEAD = 16;

const isOpen = (set: number): boolean => (set & set - 1) !== 0;

/** Whether two words may not share a grid. */
export function clash(a: string, b: string): boolean {
  const longer = a.length - b.length;
  return longer === 0
    ? a === b
    : longer === 1
    ? a.endsWith("S") && a.startsWith(b)
    : longer === -1 && clash(b, a);
}

export class Filler {
  readonly #words: FillWords;
  readonly #task: Task;
  readonly #random: Random;
  readonly #budget: Budget;
  readonly #shelves: Shelf[];
  /** The slots' places lie end to end, from `#firsts[slot]`. Each has a cell, and maybe a crossing. */
  readonly #firsts: Int32Array;
  readonly #cells: Int32Array;
  readonly #crossSlots: Int32Array;
  readonly #crossPlaces: Int32Array;
  /** All that a guess changes: the candidates' runs, each cell's set, and each place's as its slot last saw it. */
  readonly #state: Int32Array;
  readonly #sets: Int32Array;
  readonly #seen: Int32Array;
  readonly #candidates: Candidates;
  /** By depth, the state before its guess. */
  readonly #saved: Int32Array[] = [];
  /** By slot, its word if it has one candidate. */
  readonly #settled: FillWord[] = [];
  readonly #weights: Float64Array;
  readonly #queue: number[] = [];
  readonly #isQueued: Uint8Array;
  readonly #sums = [new Float64Array(DIGITS), new Float64Array(DIGITS)];
  /** 1, or 0 once luck and weights no longer sway the search. */
  #restlessness = 1;
  #failuresLeft = 0;
  #lastEmptied = NONE;

  constructor(words: FillWords, task: Task, random: Random, budget: Budget) {
    const { planes } = words;
    const { slots, letters } = task;
    const cells: number[] = [];
    this.#firsts = new Int32Array(slots.length + 1);
    slots.forEach(({ squares }, slot) => {
      for (const square of squares) {
        for (let plane = 0; plane < planes; plane++) cells.push(square * planes + plane);
      }
      this.#firsts[slot + 1] = cells.length;
    });
    const cellCount = letters.length * planes;
    this.#words = words;
    this.#task = task;
    this.#random = random;
    this.#budget = budget;
    this.#shelves = slots.map(({ squares }) => words.shelf(squares.length));
    this.#cells = Int32Array.from(cells);
    this.#crossSlots = new Int32Array(cells.length).fill(NONE);
    this.#crossPlaces = new Int32Array(cells.length);
    this.#state = new Int32Array(cellCount + cells.length + 3 * slots.length);
    this.#sets = this.#state.subarray(0, cellCount);
    this.#seen = this.#state.subarray(cellCount, cellCount + cells.length).fill(ANY);
    this.#candidates = new Candidates(
      this.#shelves,
      this.#state.subarray(cellCount + cells.length),
    );
    this.#weights = new Float64Array(cellCount).fill(1);
    this.#isQueued = new Uint8Array(slots.length);
    this.#cross(cellCount);
  }

  /** It is called once. */
  fill(): Verdict {
    if (!this.#start()) return "impossible";
    const weights = this.#weights;
    for (let start = 0; !this.#budget.isSpent; start++) {
      this.#failuresLeft = FIRST_FAILURES * GROWTH ** start;
      if (start === STARTS_FOR_FEW && this.#shelves.length <= FEW_SLOTS) {
        this.#failuresLeft = Infinity;
        this.#restlessness = 0;
        weights.fill(1);
      }
      const verdict = this.#search(0);
      if (verdict !== "unknown") return verdict;
      for (let cell = 0; cell < weights.length; cell++) {
        weights[cell] = 1 + (weights[cell] - 1) * MEMORY;
      }
    }
    return "unknown";
  }

  /** By slot, once it is filled. */
  get words(): readonly FillWord[] {
    return this.#settled;
  }

  /** After a failure: the slot that no word fits, or else those that failed most, the worst first. */
  get resisting(): number[] {
    const slots = [...this.#shelves.keys()];
    if (this.#saved.length === 0 && this.#lastEmptied !== NONE) return [this.#lastEmptied];
    const gained = slots.map((slot) => {
      const cells = this.#cells.subarray(this.#firsts[slot], this.#firsts[slot + 1]);
      return cells.reduce((sum, cell) => sum + this.#weights[cell] - 1, 0);
    });
    const most = Math.max(...gained);
    return slots.filter((slot) => gained[slot] >= most / 2).sort((a, b) => gained[b] - gained[a]);
  }

  #cross(cellCount: number): void {
    const firstSlots = new Int32Array(cellCount).fill(NONE);
    const firstPlaces = new Int32Array(cellCount);
    for (let slot = 0, at = 0; at < this.#cells.length; at++) {
      if (at === this.#firsts[slot + 1]) slot++;
      const cell = this.#cells[at];
      const other = firstSlots[cell];
      if (other !== NONE) {
        const there = this.#firsts[other] + firstPlaces[cell];
        this.#crossSlots[at] = other;
        this.#crossPlaces[at] = firstPlaces[cell];
        this.#crossSlots[there] = slot;
        this.#crossPlaces[there] = at - this.#firsts[slot];
      }
      firstSlots[cell] = slot;
      firstPlaces[cell] = at - this.#firsts[slot];
    }
  }

  #start(): boolean {
    const { letters, slots } = this.#task;
    const { planes } = this.#words;
    for (const cell of this.#cells) {
      const letter = letters[cell / planes | 0];
      const number = this.#words.numberOf(letter);
      const digit = digitOf(number, cell % planes);
      this.#sets[cell] = letter === "" ? ANY : number < 0 ? 0 : 1 << digit;
    }
    slots.forEach(({ ceiling }, slot) => {
      this.#candidates.start(slot, this.#shelves[slot].upTo(ceiling));
      this.#narrow(slot);
    });
    const { counts } = this.#candidates;
    if ((this.#lastEmptied = counts.indexOf(0)) !== NONE) return false;
    return slots.every((_, slot) => this.#revise(slot, true)) && this.#propagate();
  }

  #search(depth: number): Verdict {
    const candidates = this.#candidates;
    const saved = this.#saved[depth] ??= new Int32Array(this.#state.length);
    for (;;) {
      const slot = this.#hardestSlot();
      if (slot === NONE) return "filled";
      if (this.#failuresLeft <= 0 || this.#budget.isSpent) return "unknown";
      const at = this.#hardestPlace(slot);
      const guess = 1 << this.#likeliestDigit(slot, at);
      const { floor, top } = candidates;
      saved.set(this.#state);
      candidates.floor = top;
      const verdict = this.#restrict(slot, at, guess) ? this.#search(depth + 1) : "impossible";
      if (verdict === "filled") return verdict;
      this.#state.set(saved);
      candidates.floor = floor;
      candidates.top = top;
      if (verdict === "unknown") return verdict;
      if (!this.#restrict(slot, at, ~guess)) return "impossible";
    }
  }

  #hardestSlot(): number {
    const { counts } = this.#candidates;
    const cells = this.#cells;
    let hardest = NONE;
    let least = Infinity;
    for (let slot = 0; slot < counts.length; slot++) {
      if (counts[slot] === 1) continue;
      let weight = 0.01;
      for (let at = this.#firsts[slot], end = this.#firsts[slot + 1]; at < end; at++) {
        if (this.#crossSlots[at] !== NONE && isOpen(this.#sets[cells[at]])) {
          weight += this.#weights[cells[at]];
        }
      }
      if (counts[slot] >= least * weight) continue;
      least = counts[slot] / weight;
      hardest = slot;
    }
    this.#budget.spend(OVERHEAD + counts.length);
    return hardest;
  }

  /** The open place of a slot whose crossing has the fewest candidates for its weight. */
  #hardestPlace(slot: number): number {
    const { counts } = this.#candidates;
    let hardest = NONE;
    let least = Infinity;
    for (let at = this.#firsts[slot]; at < this.#firsts[slot + 1]; at++) {
      const cell = this.#cells[at];
      if (!isOpen(this.#sets[cell])) continue;
      const other = this.#crossSlots[at];
      const ease = other === NONE ? Number.MAX_VALUE : counts[other] / this.#weights[cell];
      if (ease >= least) continue;
      least = ease;
      hardest = at;
    }
    return hardest;
  }

  #likeliestDigit(slot: number, at: number): number {
    const own = this.#sums[0];
    const crossing = this.#sums[1];
    const other = this.#crossSlots[at];
    this.#candidates.weigh(slot, at - this.#firsts[slot], own);
    if (other === NONE) crossing.fill(1);
    else this.#candidates.weigh(other, this.#crossPlaces[at], crossing);
    this.#budget.spend(4 * this.#candidates.sizeOf(other === NONE ? slot : other));
    let likeliest = NONE;
    let most = -1;
    for (let set = this.#sets[this.#cells[at]]; set !== 0; set &= set - 1) {
      const digit = lowestBit(set);
      const weight = own[digit] * crossing[digit] *
        Math.exp(NOISE * this.#restlessness * this.#random.fraction());
      if (weight <= most) continue;
      most = weight;
      likeliest = digit;
    }
    return likeliest;
  }

  #restrict(slot: number, at: number, set: number): boolean {
    this.#sets[this.#cells[at]] &= set;
    this.#enqueue(slot);
    this.#enqueue(this.#crossSlots[at]);
    if (this.#propagate()) return true;
    this.#failuresLeft--;
    return false;
  }

  #enqueue(slot: number): void {
    if (slot === NONE || this.#isQueued[slot] === 1) return;
    this.#isQueued[slot] = 1;
    this.#queue.push(slot);
  }

  /** Follows up every change. It is false if that empties a slot. */
  #propagate(): boolean {
    const { counts } = this.#candidates;
    const queue = this.#queue;
    let isPossible = true;
    while (queue.length > 0) {
      let next = queue.length - 1;
      for (let i = 0; isPossible && i < queue.length; i++) {
        if (counts[queue[i]] < counts[queue[next]]) next = i;
      }
      const slot = queue[next];
      queue[next] = queue[queue.length - 1];
      queue.pop();
      this.#isQueued[slot] = 0;
      isPossible &&= this.#revise(slot, false);
    }
    return isPossible;
  }

  /** Takes from a slot's candidates those that its cells have lost. */
  #narrow(slot: number): void {
    const candidates = this.#candidates;
    const first = this.#firsts[slot];
    for (let at = first, end = this.#firsts[slot + 1]; at < end; at++) {
      const set = this.#sets[this.#cells[at]];
      if (set === this.#seen[at]) continue;
      this.#budget.spend(candidates.sizeOf(slot));
      candidates.narrow(slot, at - first, set, this.#seen[at] & ~set);
      this.#seen[at] = set;
    }
  }

  /** Makes a slot and its cells agree. It is false if no word is left that may be used. */
  #revise(slot: number, isFirst: boolean): boolean {
    const candidates = this.#candidates;
    const before = candidates.counts[slot];
    this.#narrow(slot);
    const count = candidates.counts[slot];
    if ((count === before && !isFirst) || count > MOST_FOLLOWED_UP) return true;
    const first = this.#firsts[slot];
    const end = this.#firsts[slot + 1];
    this.#budget.spend(OVERHEAD + (end - first) * candidates.sizeOf(slot));
    if (count === 0 || (count === 1 && !this.#settle(slot))) {
      for (let at = first; at < end; at++) {
        this.#weights[this.#cells[at]] += this.#restlessness / (end - first);
      }
      this.#lastEmptied = slot;
      return false;
    }
    for (let at = first; at < end; at++) {
      const set = this.#seen[at];
      const lost = isOpen(set) ? candidates.lacking(slot, at - first, set) : 0;
      if (lost === 0) continue;
      this.#sets[this.#cells[at]] = this.#seen[at] = set ^ lost;
      this.#enqueue(this.#crossSlots[at]);
    }
    return true;
  }

  /** Whether a slot's one candidate may be used. */
  #settle(slot: number): boolean {
    const { counts } = this.#candidates;
    const settled = this.#settled;
    const { text, isUnwanted } = settled[slot] = this.#words.wordOn(
      this.#shelves[slot],
      this.#candidates.firstOf(slot),
    );
    for (let other = 0; other < counts.length; other++) {
      if (
        counts[other] === 1 && other !== slot && settled[other] && clash(text, settled[other].text)
      ) return false;
    }
    return !isUnwanted && !this.#task.taken.some((other) => clash(text, other));
  }
}
