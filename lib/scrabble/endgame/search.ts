import { Agenda } from "./agenda.ts";
import { BLANKS, MOVE, partOf, PASS, PLACES, SCORE, TAG, WORD } from "./moves.ts";
import { Prospects } from "./prospects.ts";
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

const STEPS_OF_A_LOOK_UP = 4;
const STEPS_OF_A_POSITION = 30;
/** An answer that took fewer steps is not worth room in the table. */
const STEPS_WORTH_KEEPING = 60;
/** Moves that look as if they reach the target are tried this far beyond the breadth. */
const BREADTH_FOR_HOPE = 4;
/** That of the move that the table remembers. */
const HIGHEST_PROMISE = 1 << 28;

/** The same for a move in any list, and seldom for two moves. It is never 0. */
function signatureOf(data: Int32Array, move: number): number {
  return Math.imul(data[move + PLACES] + 3 * data[move + BLANKS], 0x9e3779b1) ^
      Math.imul(data[move + TAG], 0x85ebca6b) ^ Math.imul(data[move + WORD], 0xc2b2ae35) | 1;
}

/** The breadth that a move uses up by its rank, from 0: none, 1, 1, 2, 2, 2, 2, 3 and so on. */
export const narrowingOf = (rank: number): number => 31 - Math.clz32(rank + 1);

/**
 * Negamax with a null window. Each search asks whether a gain reaches a *target*. An answer that
 * does is a lower bound, and one that does not is an upper bound.
 */
export class Search {
  /** Whether the last answer is proved: it rests on no move that was left out. */
  isProved = false;
  /** The move that reached the last target. */
  best = PASS;
  /** Whether it was told to stop. Answers then mean nothing. */
  isStopped = false;
  readonly prospects: Prospects;
  readonly #variation: Variation;
  readonly #table = new Table();
  readonly #agenda = new Agenda();
  readonly #allowance: () => number;
  #askAt = 0;

  /** `allowance` gives the steps that may be spent before it is asked again, or none to stop. */
  constructor(variation: Variation, allowance: () => number) {
    this.#variation = variation;
    this.#allowance = allowance;
    this.prospects = new Prospects(variation);
  }

  searchMove(ply: Ply, move: number, target: number, breadth: number): number {
    const variation = this.#variation;
    this.isProved = true;
    if (variation.isLast(ply, move)) return variation.lastGain(ply, move);
    const score = variation.moves.data[move + SCORE];
    return score - this.#searchPeeked(variation.peek(ply, move), score - target + 1, breadth);
  }

  /** Searches a position that has both its lists, even if the table knows it, to learn `best`. */
  searchListed(ply: Ply, target: number, breadth: number): number {
    const ending = this.#bestEnding(ply);
    if (ending >= target) return ending;
    const signature = this.#table.bestOf(this.#table.find(ply));
    return Math.max(ending, this.#searchOnward(ply, target, breadth, signature));
  }

  #searchPeeked(ply: Ply, target: number, breadth: number): number {
    const variation = this.#variation;
    const { moves } = variation;
    const table = this.#table;
    const entry = table.find(ply);
    moves.steps += STEPS_OF_A_LOOK_UP;
    if (entry !== NOT_FOUND) {
      const { data } = table;
      if (data[entry + LEAST] >= target) return data[entry + LEAST];
      if (data[entry + MOST] < target) return data[entry + MOST];
      if (table.breadthOf(entry) >= breadth) {
        this.isProved = false;
        if (data[entry + LIKELY_LEAST] >= target) return data[entry + LIKELY_LEAST];
        if (data[entry + LIKELY_MOST] < target) return data[entry + LIKELY_MOST];
      }
    }
    if (moves.steps >= this.#askAt) this.#ask();
    if (this.isStopped) return 0;

    const { steps } = moves;
    moves.steps += STEPS_OF_A_POSITION;
    variation.enter(ply);
    let gain = this.#bestEnding(ply);
    if (gain < target) {
      variation.listOther(ply);
      gain = Math.max(gain, this.#searchOnward(ply, target, breadth, table.bestOf(entry)));
    }
    const spent = moves.steps - steps;
    if (spent > STEPS_WORTH_KEEPING && !this.isStopped) {
      this.#keep(table.claim(ply, breadth, spent), gain, target);
    }
    variation.leave(ply);
    return gain;
  }

  #keep(entry: number, gain: number, target: number): void {
    const { data } = this.#table;
    if (gain < target) data[entry + (this.isProved ? MOST : LIKELY_MOST)] = gain;
    else {
      data[entry + (this.isProved ? LEAST : LIKELY_LEAST)] = gain;
      data[entry + BEST] = signatureOf(this.#variation.moves.data, this.best);
    }
  }

  #ask(): void {
    const steps = this.#allowance();
    this.isStopped = steps <= 0;
    this.#askAt = this.#variation.moves.steps + steps;
  }

  /** Searches just the moves that end the game. */
  #bestEnding(ply: Ply): number {
    const { mover, other } = ply;
    const { data } = this.#variation.moves;
    let most = ply.isAfterPass ? this.#variation.lastGain(ply, PASS) : -ENDLESS;
    this.isProved = true;
    this.best = PASS;
    for (let move = mover.from; move < mover.to; move += MOVE) {
      if (partOf(data[move + TAG]) !== mover.held) continue;
      const gain = data[move + SCORE] + 2 * other.points;
      if (gain <= most) continue;
      most = gain;
      this.best = move;
    }
    return most;
  }

  /** Searches the other moves, that with the signature first. */
  #searchOnward(ply: Ply, target: number, breadth: number, signature: number): number {
    const agenda = this.#agenda;
    const first = agenda.end;
    let most = this.#plan(ply, target, signature);
    const count = agenda.end - first;
    let isProved = true;
    for (let rank = 0; rank < count && most < target && !this.isStopped; rank++) {
      const move = agenda.take(first, rank);
      const narrow = breadth - narrowingOf(rank);
      if (narrow < (agenda.promiseAt(first + rank) < 0 ? 0 : -BREADTH_FOR_HOPE)) {
        isProved = false;
        break;
      }
      let gain = this.searchMove(ply, move, target, Math.max(0, narrow));
      // A narrow search may have missed the reply.
      if (gain >= target && !this.isProved && rank > 0 && breadth > 0) {
        gain = this.searchMove(ply, move, target, breadth);
      }
      isProved = this.isProved && (isProved || gain >= target);
      most = Math.max(most, gain);
      this.best = move;
    }
    agenda.end = first;
    this.isProved = isProved;
    return most;
  }

  /** Puts on the agenda the moves that might reach the target, and gives a ceiling on the others. */
  #plan(ply: Ply, target: number, signature: number): number {
    const { prospects } = this;
    const variation = this.#variation;
    const { data } = variation.moves;
    const { from, to } = ply.mover;
    let most = -ENDLESS;
    prospects.take(ply);
    for (let at = from; at <= to; at += MOVE) {
      const move = at < to ? at : PASS;
      if (variation.isLast(ply, move)) continue;
      const ceiling = prospects.ceiling(ply, move);
      if (ceiling < target) {
        most = Math.max(most, ceiling);
        continue;
      }
      const isBest = signature !== 0 && signatureOf(data, move) === signature;
      this.#agenda.add(
        move,
        isBest ? HIGHEST_PROMISE : prospects.promise(ply, move, ceiling, target),
      );
    }
    variation.moves.steps += to - from >> 3;
    return most;
  }
}
