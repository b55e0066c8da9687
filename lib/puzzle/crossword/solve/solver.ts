import { Budget } from "../../../base/budget.ts";
import { memoize } from "../../../base/caching.ts";
import { addTo } from "../../../base/collections.ts";
import { spellingsOf } from "../make/arrangement.ts";
import { type Crossing, crossingsOf, type Run } from "./slots.ts";

/** What a search for a second solution came to. */
export type Finding =
  | { kind: "unique" }
  /** The runs that hold other words in it. */
  | { kind: "another"; changed: number[] }
  /** The budget ran out. */
  | { kind: "unknown" };

/**
 * Solves a fill-in as a player must: from the shape of the grid, the list, and the words that are
 * written in. Word `i` is the one that run `i` holds in the known solution.
 *
 * Each run keeps the words that it could still hold. Crossings rule words out, and so does a word's
 * being needed elsewhere. When nothing more follows, it guesses.
 */
export class FillInSolver {
  readonly #words: Uint16Array[];
  readonly #crossings: Crossing[][];
  /** For each run, those of its length, itself among them. */
  readonly #peers: number[][];
  /** A run could hold the first `#counts[run]` of its candidates. The rest were ruled out, in turn. */
  readonly #candidates: Int32Array[];
  readonly #counts: Int32Array;
  /** How often each run has been left with no word. Guesses go to the troublesome first. */
  readonly #troubles: Int32Array;
  /** The runs whose loss of candidates has yet to be followed up. */
  readonly #changed = new Set<number>();
  readonly #isLetterPossible: Uint8Array;
  readonly #homeCounts: Int32Array;
  readonly #homes: Int32Array;
  #budget = Budget.unlimited();

  constructor(runs: readonly Run[]) {
    this.#words = spellingsOf(runs);
    this.#crossings = crossingsOf(runs);
    const byLength = new Map<number, number[]>();
    runs.forEach(({ cells }, run) => addTo(byLength, cells.length, run));
    this.#peers = runs.map(({ cells }) => byLength.get(cells.length)!);
    this.#candidates = this.#peers.map((peers) => Int32Array.from(peers));
    this.#counts = new Int32Array(runs.length);
    this.#troubles = new Int32Array(runs.length);
    this.#isLetterPossible = new Uint8Array(
      Math.max(...this.#words.map((word) => Math.max(...word))) + 1,
    );
    this.#homeCounts = new Int32Array(runs.length);
    this.#homes = new Int32Array(runs.length);
  }

  /** The pairs of runs whose words could simply change places. */
  *swaps(): Generator<number[]> {
    const words = this.#words;
    const takes = (run: number, word: number): boolean =>
      this.#crossings[run].every(({ here }) => words[word][here] === words[run][here]);
    for (const [run, peers] of this.#peers.entries()) {
      for (const peer of peers) {
        if (peer > run && takes(run, peer) && takes(peer, run)) yield [run, peer];
      }
    }
  }

  /** Looks for a solution other than the known one, with some runs written in. */
  secondSolution(given: Iterable<number>, budget: Budget): Finding {
    this.#budget = budget;
    this.#troubles.fill(1);
    this.#start(new Set(given));
    if (this.#search()) return { kind: "another", changed: this.#misplaced() };
    return { kind: budget.isSpent ? "unknown" : "unique" };
  }

  #start(given: ReadonlySet<number>): void {
    const freeAmong = memoize((peers: number[]) => peers.filter((peer) => !given.has(peer)));
    this.#peers.forEach((peers, run) => {
      const candidates = given.has(run) ? [run] : freeAmong(peers);
      this.#candidates[run].set(candidates);
      this.#counts[run] = candidates.length;
      if (!given.has(run)) this.#changed.add(run);
    });
    for (const run of this.#peers.keys()) if (given.has(run)) this.#followCrossings(run);
    this.#propagate();
  }

  #misplaced(): number[] {
    return [...this.#words.keys()].filter((run) => this.#candidates[run][0] !== run);
  }

  /** Whether the candidates hold a second solution. If so, they are left as just that. */
  #search(): boolean {
    for (;;) {
      const run = this.#nextRun();
      if (run < 0) return this.#misplaced().length > 0;
      if (this.#budget.isSpent) return false;
      // The known word comes first, so that a second solution differs from it in few runs.
      const candidates = this.#candidates[run].subarray(0, this.#counts[run]);
      const guess = candidates.includes(run) ? run : candidates[0];
      const before = this.#counts.slice();
      this.#keep(run, (word) => word === guess);
      if (this.#propagate() && this.#search()) return true;
      this.#counts.set(before);
      this.#keep(run, (word) => word !== guess);
      if (!this.#propagate()) return false;
    }
  }

  /** The open run with the fewest candidates for its troubles, or -1. */
  #nextRun(): number {
    const counts = this.#counts;
    let best = -1;
    let least = Infinity;
    this.#budget.spend(counts.length);
    for (let run = 0; run < counts.length; run++) {
      const ease = counts[run] / this.#troubles[run];
      if (counts[run] < 2 || ease >= least) continue;
      best = run;
      least = ease;
    }
    return best;
  }

  /** Rules out the words of a run that fail a test. Returns whether any is left. */
  #keep(run: number, test: (word: number) => boolean): boolean {
    const candidates = this.#candidates[run];
    let count = this.#counts[run];
    this.#budget.spend(count);
    for (let i = count - 1; i >= 0; i--) {
      const word = candidates[i];
      if (test(word)) continue;
      candidates[i] = candidates[--count];
      candidates[count] = word;
    }
    if (count < this.#counts[run]) this.#changed.add(run);
    this.#counts[run] = count;
    if (count === 0) this.#troubles[run]++;
    return count > 0;
  }

  /** Follows up every change. Returns false if that leaves no solution. */
  #propagate(): boolean {
    const changed = this.#changed;
    let isPossible = true;
    while (isPossible && changed.size > 0) {
      const groups = new Set<number[]>();
      for (const run of changed) {
        changed.delete(run);
        groups.add(this.#peers[run]);
        isPossible = this.#followCrossings(run) && this.#claimWord(run);
        if (!isPossible) break;
      }
      for (const peers of groups) isPossible &&= this.#houseWords(peers);
    }
    changed.clear();
    return isPossible;
  }

  #followCrossings(run: number): boolean {
    const words = this.#words;
    const candidates = this.#candidates[run];
    return this.#crossings[run].every(({ other, here, there }) => {
      const isPossible = this.#isLetterPossible.fill(0);
      for (let i = 0; i < this.#counts[run]; i++) isPossible[words[candidates[i]][here]] = 1;
      return this.#keep(other, (word) => isPossible[words[word][there]] === 1);
    });
  }

  /** A run's only word can go nowhere else. */
  #claimWord(run: number): boolean {
    if (this.#counts[run] > 1) return true;
    const claimed = this.#candidates[run][0];
    const isFree = (word: number): boolean => word !== claimed;
    return this.#peers[run].every((peer) =>
      peer === run ||
      (this.#counts[peer] === 1 ? isFree(this.#candidates[peer][0]) : this.#keep(peer, isFree))
    );
  }

  /** Every word of one length needs a run, and one that has only one left goes there. */
  #houseWords(peers: readonly number[]): boolean {
    const homeCounts = this.#homeCounts;
    for (const word of peers) homeCounts[word] = 0;
    for (const run of peers) {
      const candidates = this.#candidates[run];
      this.#budget.spend(this.#counts[run]);
      for (let i = 0; i < this.#counts[run]; i++) {
        homeCounts[candidates[i]]++;
        this.#homes[candidates[i]] = run;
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
