import type { Random } from "../random.ts";
import { type Board, EMPTY } from "./board.ts";
import type { Checker, Fault } from "./checker.ts";

/** What goes into the cells that no word uses. */
export interface Filling {
  checker: Checker;
  /** Letter numbers, each as often as it should be drawn. */
  pool: Uint16Array;
  message: Uint16Array;
  hasDecoys: boolean;
}

const REROLLS = 60;
const DECOY_TRIES = 30;

/** Fills a board whose words are placed, and mends the faults that filler can mend. */
export class Filler {
  readonly #board: Board;
  readonly #filling: Filling;
  readonly #steps: readonly number[];
  /** The unused cells up to this one hold the message. */
  #messageEnd = 0;

  constructor(board: Board, filling: Filling, steps: readonly number[]) {
    this.#board = board;
    this.#filling = filling;
    this.#steps = steps;
  }

  /** Returns the faults that remain, or undefined if the message has no room. */
  fill(random: Random): Fault[] | undefined {
    const { cells, inside } = this.#board, { checker, pool, message, hasDecoys } = this.#filling;
    let written = this.#messageEnd = 0;
    for (let i = 0; written < message.length; i++) {
      if (i === inside.length) return undefined;
      if (cells[inside[i]] === EMPTY) cells[this.#messageEnd = inside[i]] = message[written++];
    }
    if (hasDecoys) this.#addDecoys(random);
    for (let i = 0; i < inside.length; i++) {
      if (cells[inside[i]] === EMPTY) cells[inside[i]] = pool[random.below(pool.length)];
    }
    return checker.faults(this.#board).filter((fault) => !this.#mend(fault, random));
  }

  /** Empties the cells that no word uses. */
  wipe(): void {
    const { cells, uses, inside } = this.#board;
    for (const cell of inside) if (uses[cell] === 0) cells[cell] = EMPTY;
  }

  /** The beginnings of listed words, to lead the eye astray. */
  #addDecoys(random: Random): void {
    const { cells, inside, words } = this.#board;
    for (const word of words) {
      const length = Math.min(word.length - 1, 3 + random.below(2));
      for (let tries = 0; length > 1 && tries < DECOY_TRIES; tries++) {
        const start = inside[random.below(inside.length)];
        const step = this.#steps[random.below(this.#steps.length)];
        let free = 0;
        while (free < length && cells[start + free * step] === EMPTY) free++;
        if (free < length) continue;
        for (let i = 0; i < length; i++) cells[start + i * step] = word[i];
        break;
      }
    }
  }

  /** Changes one filler cell of the fault to a letter that is part of no fault. */
  #mend({ start, step, length, isMild }: Fault, random: Random): boolean {
    const board = this.#board, { cells, uses } = board, { checker, pool } = this.#filling;
    let messageCells = 0;
    for (let i = 0, cell = start; i < length; i++, cell += step) {
      if (uses[cell] > 0) continue;
      if (cell <= this.#messageEnd) {
        messageCells++;
        continue;
      }
      const before = cells[cell];
      for (let tries = 0; tries < REROLLS; tries++) {
        cells[cell] = pool[random.below(pool.length)];
        if (!checker.hasFaultAt(board, cell)) return true;
      }
      cells[cell] = before;
    }
    return isMild && step === 1 && messageCells === length;
  }
}
