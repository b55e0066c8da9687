import type { Random } from "../../../base/random.ts";
import type { Checker, Fault } from "./checker.ts";
import { type DraftGrid, EMPTY } from "./draft_grid.ts";

/** What goes into the cells that no word uses. */
export interface Filling {
  checker: Checker;
  /** Letter numbers, each as often as it should be drawn. */
  pool: readonly number[];
  message: readonly number[];
  hasDecoys: boolean;
}

const REROLLS = 8;
const DECOY_TRIES = 30;

/** Fills a grid whose words are placed, and mends the faults that filler can mend. */
export class Filler {
  readonly #draft: DraftGrid;
  readonly #filling: Filling;
  readonly #steps: readonly number[];
  readonly #unused: Int32Array;
  #unusedCount = 0;
  readonly #poolLetters: number[];
  /** The unused cells up to this one hold the message. */
  #messageEnd = 0;

  constructor(draft: DraftGrid, filling: Filling, steps: readonly number[]) {
    this.#draft = draft;
    this.#filling = filling;
    this.#steps = steps;
    const isSeen: boolean[] = [];
    this.#poolLetters = filling.pool.filter((letter) => !isSeen[letter] && (isSeen[letter] = true))
      .slice(0, 100);
    this.#unused = new Int32Array(draft.inside.length);
  }

  /** Returns the faults that remain, or undefined if the message has no room. */
  fill(random: Random): Fault[] | undefined {
    const { cells } = this.#draft;
    const { pool, message, hasDecoys } = this.#filling;
    const unused = this.#unused;
    const count = this.#unusedCount = this.#draft.listUnused(unused);
    if (count < message.length) return undefined;
    for (let i = 0; i < message.length; i++) cells[unused[i]] = message[i];
    this.#messageEnd = message.length > 0 ? unused[message.length - 1] : 0;
    if (hasDecoys) this.#addDecoys(random);
    for (let i = message.length; i < count; i++) {
      if (cells[unused[i]] === EMPTY) cells[unused[i]] = pool[random.below(pool.length)];
    }
    return this.#mendAll(random);
  }

  #mendAll(random: Random, before = Infinity): Fault[] {
    const faults = this.#filling.checker.faults(this.#draft).filter((fault) =>
      !this.#isUsersOwn(fault)
    );
    // If a word has to move, the filler goes too, so there is no use in mending it.
    const fixed = faults.filter((fault) => !this.#hasFiller(fault));
    if (fixed.length > 0 || faults.length >= before) return fixed.length > 0 ? fixed : faults;
    // A cell with no safe letter may have one now that its neighbours have changed.
    const left = faults.filter((fault) => !this.#mend(fault, random));
    return left.length === 0 ? left : this.#mendAll(random, faults.length);
  }

  /** Undoes the last `fill`. */
  wipe(): void {
    for (let i = 0; i < this.#unusedCount; i++) this.#draft.cells[this.#unused[i]] = EMPTY;
  }

  /** The beginnings of listed words, to lead the eye astray. */
  #addDecoys(random: Random): void {
    const { cells, inside, words } = this.#draft;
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

  #isFiller(cell: number): boolean {
    return this.#draft.uses[cell] === 0 && cell > this.#messageEnd;
  }

  #hasFiller({ start, step, length }: Fault): boolean {
    for (let i = 0; i < length; i++) if (this.#isFiller(start + i * step)) return true;
    return false;
  }

  /** A mild word inside the message, as in "hello", is what the user wrote. */
  #isUsersOwn(fault: Fault): boolean {
    const { start, step, length } = fault;
    const end = start + length;
    return step === 1 && end - 1 <= this.#messageEnd && this.#filling.checker.isMild(fault) &&
      this.#draft.uses.subarray(start, end).every((uses) => uses === 0);
  }

  /** Changes one filler cell of the fault to a letter that is part of no fault. */
  #mend({ start, step, length }: Fault, random: Random): boolean {
    const { cells } = this.#draft;
    const { checker, pool } = this.#filling;
    const letters = this.#poolLetters;
    for (let i = 0, cell = start; i < length; i++, cell += step) {
      if (!this.#isFiller(cell)) continue;
      const before = cells[cell];
      // Among many short words few letters are safe, so after some draws each is tried in turn.
      const first = random.below(letters.length);
      for (let tries = 0; tries < REROLLS + letters.length; tries++) {
        cells[cell] = tries < REROLLS
          ? pool[random.below(pool.length)]
          : letters[(first + tries) % letters.length];
        if (!checker.hasFaultAt(this.#draft, cell)) return true;
      }
      cells[cell] = before;
    }
    return false;
  }
}
