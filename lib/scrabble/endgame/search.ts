import { BLANKS, MOVE, partOf, PASS, PLACES, SCORE, TAG, WORD } from "./moves.ts";
import { Outlook } from "./outlook.ts";
import {
  BEST,
  ENDLESS,
  LEAST,
  LIKELY_LEAST,
  LIKELY_MOST,
  MOST,
  NOT_FOUND,
  Table,
} from "./table.ts";
import type { Ply, Variation } from "./variation.ts";

const STEPS_OF_A_POSITION = 30;

/** The same for a move in any list, and seldom for two moves. It is 0 for a pass. */
function signatureOf(data: Int32Array, move: number): number {
  return Math.imul(data[move + PLACES] + 3 * data[move + BLANKS], 0x9e3779b1) ^
    Math.imul(data[move + TAG], 0x85ebca6b) ^ Math.imul(data[move + WORD], 0xc2b2ae35);
}

/**
 * Negamax with a null window. Each search asks whether a gain reaches a *target*. An answer that
 * does is a lower bound, and one that does not is an upper bound.
 */
export class Search {
  /** Whether the last answer is proved, and not a guess from a search that was cut short. */
  isProved = false;
  /** The move that gave the last answer of `searchEntered`. */
  best = PASS;
  /** Whether it was told to stop. Answers then mean nothing. */
  isStopped = false;
  readonly outlook: Outlook;
  readonly #variation: Variation;
  readonly #table = new Table();
  /** A stack of the moves that wait to be tried, each with its promise. */
  #waiting = new Int32Array(1 << 12);
  #waitingEnd = 0;
  readonly #allowance: () => number;
  #askAt = 0;

  /** `allowance` gives the steps that may be spent before it is asked again, or none to stop. */
  constructor(variation: Variation, allowance: () => number) {
    this.#variation = variation;
    this.#allowance = allowance;
    this.outlook = new Outlook(variation.grid, variation.moves);
  }

  /** Searches one move, looking `depth` moves beyond it. */
  searchMove(ply: Ply, move: number, target: number, depth: number): number {
    const variation = this.#variation;
    this.isProved = true;
    if (variation.isLast(ply, move)) return variation.lastGain(ply, move);
    const score = variation.moves.data[move + SCORE];
    return score - this.#searchPeeked(variation.peek(ply, move), score - target + 1, depth);
  }

  /** The move that the table has for a position, or else the one that looks best. */
  likeliest(ply: Ply): number {
    const variation = this.#variation;
    const { data } = variation.moves;
    const entry = this.#table.find(ply);
    const signature = entry === NOT_FOUND ? 0 : this.#table.data[entry + BEST];
    this.outlook.take(ply);
    let [best, most] = [PASS, this.guess(ply, PASS)];
    for (let move = ply.mover.from; move < ply.mover.to; move += MOVE) {
      if (signatureOf(data, move) === signature) return move;
      const guess = this.guess(ply, move);
      if (guess > most) [best, most] = [move, guess];
    }
    return best;
  }

  /** A move's gain at a glance, in the position that the outlook took last. */
  guess(ply: Ply, move: number): number {
    if (this.#variation.isLast(ply, move)) return this.#variation.lastGain(ply, move);
    return Math.min(this.outlook.ceiling(ply, move), this.outlook.guess(ply, move));
  }

  #searchPeeked(ply: Ply, target: number, depth: number): number {
    const variation = this.#variation;
    const { moves } = variation;
    const table = this.#table;
    let entry = table.find(ply);
    let signature = 0;
    moves.steps += 4;
    if (entry !== NOT_FOUND) {
      const { data } = table;
      if (data[entry + LEAST] >= target) return data[entry + LEAST];
      if (data[entry + MOST] < target) return data[entry + MOST];
      if (table.depthOf(entry) >= depth) {
        this.isProved = false;
        if (data[entry + LIKELY_LEAST] >= target) return data[entry + LIKELY_LEAST];
        if (data[entry + LIKELY_MOST] < target) return data[entry + LIKELY_MOST];
      }
      signature = data[entry + BEST];
    }
    if (moves.steps >= this.#askAt) this.#ask();
    if (this.isStopped) return 0;

    const { steps } = moves;
    moves.steps += STEPS_OF_A_POSITION;
    variation.enter(ply);
    const gain = this.searchEntered(ply, target, depth, signature);
    if (!this.isStopped) {
      entry = table.claim(ply, depth, moves.steps - steps);
      const { data } = table;
      if (gain < target) data[entry + (this.isProved ? MOST : LIKELY_MOST)] = gain;
      else {
        data[entry + (this.isProved ? LEAST : LIKELY_LEAST)] = gain;
        data[entry + BEST] = signatureOf(moves.data, this.best);
      }
    }
    variation.leave(ply);
    return gain;
  }

  #ask(): void {
    const steps = this.#allowance();
    this.isStopped = steps <= 0;
    this.#askAt = this.#variation.moves.steps + steps;
  }

  /** Searches a position whose mover's moves are listed, trying first the one with a signature. */
  searchEntered(ply: Ply, target: number, depth: number, signature = 0): number {
    const variation = this.#variation;
    const { mover, other } = ply;
    let { data } = variation.moves;
    let best = PASS;
    let most = ply.isAfterPass ? variation.lastGain(ply, PASS) : -ENDLESS;
    for (let move = mover.from; move < mover.to; move += MOVE) {
      if (partOf(data[move + TAG]) !== mover.held) continue;
      const gain = data[move + SCORE] + 2 * other.points;
      if (gain > most) [best, most] = [move, gain];
    }
    this.isProved = true;
    this.best = best;
    if (most >= target) return most;

    variation.listOther(ply);
    const { outlook } = this;
    outlook.take(ply);
    data = variation.moves.data;
    const first = this.#waitingEnd;
    const waiting = this.#roomFor(2 * (mover.to - mover.from) / MOVE + 2);
    let end = first;
    for (let at = mover.from; at <= mover.to; at += MOVE) {
      const move = at < mover.to ? at : PASS;
      if (variation.isLast(ply, move)) continue;
      const ceiling = outlook.ceiling(ply, move);
      if (ceiling < target) {
        most = Math.max(most, ceiling);
        continue;
      }
      const isBest = depth > 0 && signature !== 0 && signatureOf(data, move) === signature;
      waiting[end++] = move;
      waiting[end++] = isBest ? ENDLESS : Math.min(ceiling, outlook.guess(ply, move));
    }
    variation.moves.steps += mover.to - mover.from >> 3;
    if (depth === 0 && end > first) {
      this.isProved = false;
      this.best = this.#takeBest(first, end);
      return Math.max(most, waiting[first + 1]);
    }

    let isProved = true;
    this.#waitingEnd = end;
    for (let next = first; next < end; next += 2) {
      const move = this.#takeBest(next, end);
      const gain = this.searchMove(ply, move, target, end - first === 2 ? depth : depth - 1);
      if (gain >= target || this.isStopped) {
        this.#waitingEnd = first;
        this.best = move;
        return gain;
      }
      isProved &&= this.isProved;
      most = Math.max(most, gain);
    }
    this.#waitingEnd = first;
    this.isProved = isProved;
    return most;
  }

  #roomFor(size: number): Int32Array {
    const full = this.#waiting;
    if (this.#waitingEnd + size > full.length) {
      this.#waiting = new Int32Array(2 * (this.#waitingEnd + size));
      this.#waiting.set(full);
    }
    return this.#waiting;
  }

  /** Brings the most promising of the waiting moves to their front. */
  #takeBest(from: number, to: number): number {
    const waiting = this.#waiting;
    let best = from;
    for (let at = from + 2; at < to; at += 2) if (waiting[at + 1] > waiting[best + 1]) best = at;
    const move = waiting[best];
    const promise = waiting[best + 1];
    waiting[best] = waiting[from];
    waiting[best + 1] = waiting[from + 1];
    waiting[from] = move;
    waiting[from + 1] = promise;
    this.#variation.moves.steps += to - from >> 6;
    return move;
  }
}
