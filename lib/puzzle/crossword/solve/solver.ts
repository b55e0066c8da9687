/**
 * Proves that a fill-in has one solution, as a constraint satisfaction problem.
 *
 * A *slot* is a line of two or more squares. Its *candidates* are the listed words of its length
 * that it could still hold. Slots that cross must agree on the letter (arc consistency), and each
 * word is used once (all-different). When nothing more follows, the search guesses in the slot
 * with the fewest candidates for its past failures (dom/wdeg), and backtracks. No sound step rules
 * out the known solution, so the question is only whether there is another.
 *
 * If there is, `givens.ts` writes words in. Each other solution changes some slots, of which one
 * must be given, so the fewest givens are a minimum hitting set (`hitting_set.ts`). CAT and COW,
 * crossing at the C, can change places: the set is both slots, and giving either word is enough.
 *
 * @module
 */
import { Budget } from "../../../base/budget.ts";
import { memoize } from "../../../base/caching.ts";
import { addTo } from "../../../base/collections.ts";
import { spellingsOf } from "../make/arrangement.ts";
import { type Crossing, crossingsOf, type Slot } from "./slots.ts";

/** What a search for a second solution came to. */
export type Verdict =
  | { kind: "unique" }
  /** The slots that hold other words in it. */
  | { kind: "another"; changed: number[] }
  /** The budget ran out. */
  | { kind: "unknown" };

/** Looks for a second solution. Word `i` is the one that slot `i` holds in the known solution. */
export class FillInSolver {
  readonly #words: Uint16Array[];
  readonly #crossings: Crossing[][];
  /** For each slot, those of its length, itself among them. */
  readonly #peers: number[][];
  /** Only the first `#counts[slot]` are still possible, so restoring a count undoes a guess. */
  readonly #candidates: Int32Array[];
  readonly #counts: Int32Array;
  /** How often each slot has been left with no word. Guesses go first to those that fail most. */
  readonly #failures: Int32Array;
  /** The slots whose loss of candidates has yet to be followed up. */
  readonly #changed = new Set<number>();
  readonly #isLetterPossible: Uint8Array;
  readonly #homeCounts: Int32Array;
  readonly #homes: Int32Array;
  #budget = Budget.unlimited();

  constructor(slots: readonly Slot[]) {
    this.#words = spellingsOf(slots);
    this.#crossings = crossingsOf(slots);
    const byLength = new Map<number, number[]>();
    slots.forEach(({ cells }, slot) => addTo(byLength, cells.length, slot));
    this.#peers = slots.map(({ cells }) => byLength.get(cells.length)!);
    this.#candidates = this.#peers.map((peers) => Int32Array.from(peers));
    this.#counts = new Int32Array(slots.length);
    this.#failures = new Int32Array(slots.length);
    this.#isLetterPossible = new Uint8Array(
      Math.max(...this.#words.map((word) => Math.max(...word))) + 1,
    );
    this.#homeCounts = new Int32Array(slots.length);
    this.#homes = new Int32Array(slots.length);
  }

  /** The pairs of slots whose words could simply change places. */
  *swaps(): Generator<number[]> {
    const words = this.#words;
    const takes = (slot: number, word: number): boolean =>
      this.#crossings[slot].every(({ here }) => words[word][here] === words[slot][here]);
    for (const [slot, peers] of this.#peers.entries()) {
      for (const peer of peers) {
        if (peer > slot && takes(slot, peer) && takes(peer, slot)) yield [slot, peer];
      }
    }
  }

  /** Looks for a solution other than the known one, with some slots written in. */
  secondSolution(given: Iterable<number>, budget: Budget): Verdict {
    this.#budget = budget;
    this.#failures.fill(1);
    this.#start(new Set(given));
    if (this.#search()) return { kind: "another", changed: this.#misplaced() };
    return { kind: budget.isSpent ? "unknown" : "unique" };
  }

  #start(given: ReadonlySet<number>): void {
    const freeAmong = memoize((peers: number[]) => peers.filter((peer) => !given.has(peer)));
    this.#peers.forEach((peers, slot) => {
      const candidates = given.has(slot) ? [slot] : freeAmong(peers);
      this.#candidates[slot].set(candidates);
      this.#counts[slot] = candidates.length;
      if (!given.has(slot)) this.#changed.add(slot);
    });
    for (const slot of this.#peers.keys()) if (given.has(slot)) this.#followCrossings(slot);
    this.#propagate();
  }

  #misplaced(): number[] {
    return [...this.#words.keys()].filter((slot) => this.#candidates[slot][0] !== slot);
  }

  /** Whether there is a second solution. If so, each slot is left with its word in that one. */
  #search(): boolean {
    for (;;) {
      const slot = this.#nextSlot();
      if (slot < 0) return this.#misplaced().length > 0;
      if (this.#budget.isSpent) return false;
      // The known word comes first, so that a second solution differs from it in few slots.
      const candidates = this.#candidates[slot].subarray(0, this.#counts[slot]);
      const guess = candidates.includes(slot) ? slot : candidates[0];
      const before = this.#counts.slice();
      this.#keep(slot, (word) => word === guess);
      if (this.#propagate() && this.#search()) return true;
      this.#counts.set(before);
      this.#keep(slot, (word) => word !== guess);
      if (!this.#propagate()) return false;
    }
  }

  /** The open slot with the fewest candidates for its failures, or -1. */
  #nextSlot(): number {
    const counts = this.#counts;
    let best = -1;
    let least = Infinity;
    this.#budget.spend(counts.length);
    for (let slot = 0; slot < counts.length; slot++) {
      const ease = counts[slot] / this.#failures[slot];
      if (counts[slot] < 2 || ease >= least) continue;
      best = slot;
      least = ease;
    }
    return best;
  }

  /** Rules out the words of a slot that fail a test. Returns whether any is left. */
  #keep(slot: number, test: (word: number) => boolean): boolean {
    const candidates = this.#candidates[slot];
    let count = this.#counts[slot];
    this.#budget.spend(count);
    for (let i = count - 1; i >= 0; i--) {
      const word = candidates[i];
      if (test(word)) continue;
      candidates[i] = candidates[--count];
      candidates[count] = word;
    }
    if (count < this.#counts[slot]) this.#changed.add(slot);
    this.#counts[slot] = count;
    if (count === 0) this.#failures[slot]++;
    return count > 0;
  }

  /** Follows up every change. Returns false if that leaves no solution. */
  #propagate(): boolean {
    const changed = this.#changed;
    let isPossible = true;
    while (isPossible && changed.size > 0) {
      const groups = new Set<number[]>();
      for (const slot of changed) {
        changed.delete(slot);
        groups.add(this.#peers[slot]);
        isPossible = this.#followCrossings(slot) && this.#claimWord(slot);
        if (!isPossible) break;
      }
      for (const peers of groups) isPossible &&= this.#houseWords(peers);
    }
    changed.clear();
    return isPossible;
  }

  #followCrossings(slot: number): boolean {
    const words = this.#words;
    const candidates = this.#candidates[slot];
    return this.#crossings[slot].every(({ other, here, there }) => {
      const isPossible = this.#isLetterPossible.fill(0);
      for (let i = 0; i < this.#counts[slot]; i++) isPossible[words[candidates[i]][here]] = 1;
      return this.#keep(other, (word) => isPossible[words[word][there]] === 1);
    });
  }

  /** A slot's only word can go nowhere else. */
  #claimWord(slot: number): boolean {
    if (this.#counts[slot] > 1) return true;
    const claimed = this.#candidates[slot][0];
    const isFree = (word: number): boolean => word !== claimed;
    return this.#peers[slot].every((peer) =>
      peer === slot ||
      (this.#counts[peer] === 1 ? isFree(this.#candidates[peer][0]) : this.#keep(peer, isFree))
    );
  }

  /** Every word needs a slot, so a word that only one slot could hold goes there. */
  #houseWords(peers: readonly number[]): boolean {
    const homeCounts = this.#homeCounts;
    for (const word of peers) homeCounts[word] = 0;
    for (const slot of peers) {
      const candidates = this.#candidates[slot];
      this.#budget.spend(this.#counts[slot]);
      for (let i = 0; i < this.#counts[slot]; i++) {
        homeCounts[candidates[i]]++;
        this.#homes[candidates[i]] = slot;
      }
    }
    return peers.every((word) =>
      homeCounts[word] > 1 ||
      (homeCounts[word] === 1 && this.#keep(this.#homes[word], (other) => other === word))
    );
  }
}

/** The steps that one search may take: some tenths of a second. */
export const STEPS_FOR_PROOF = 20_000_000;
