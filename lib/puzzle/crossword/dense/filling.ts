import type { Budget } from "../../../base/budget.ts";
import type { Random } from "../../../base/random.ts";
import { lettersOf } from "../../../text/letters.ts";
import type { Direction } from "../../direction.ts";
import { crossingsOf, type Slot } from "../solve/slots.ts";
import type { FillWord, FillWords } from "./fill_words.ts";
import { Filler, type Verdict } from "./filler.ts";
import { EMPTY, type Pattern, slotsIn } from "./pattern.ts";

/** The steps for one try at a better word: with its crossings free, with theirs too, and so on. */
const STEPS_BY_REACH = [20_000, 150_000, 600_000];

/** One pattern as it is filled, and then polished. */
export class Filling {
  readonly slots: readonly Slot[];
  /** By slot. There is none for a word that was typed whole. */
  readonly words: (FillWord | undefined)[] = [];
  /** After a failure, the slots that stood in the way. */
  resisting: Slot[] = [];
  readonly #list: FillWords;
  readonly #random: Random;
  /** By slot. A square is a number, in reading order. */
  readonly #squares: number[][];
  /** By square: the letter that the pattern has, or "". */
  readonly #typed: string[];
  readonly #open: number[];

  constructor(list: FillWords, pattern: Pattern, across: Direction, random: Random) {
    const slots = this.slots = slotsIn(pattern, across);
    this.#list = list;
    this.#random = random;
    this.#squares = slots.map(({ cells }) =>
      cells.map(({ row, column }) => row * pattern[0].length + column)
    );
    this.#typed = pattern.flat().map((square) => square === EMPTY ? "" : square);
    this.#open = [...slots.keys()].filter((slot) => slots[slot].letters.includes(EMPTY));
  }

  textOf(slot: number): string {
    return this.words[slot]?.text ?? this.slots[slot].letters.join("");
  }

  /** Fills every slot with a word whose grade is no worse than one. */
  fill(ceiling: number, budget: Budget): Verdict {
    return this.#refill(this.#open, () => ceiling, budget);
  }

  /** Changes words for better ones, the worst first, by filling again round each. None gets worse. */
  polish(budget: Budget): void {
    const crossings = crossingsOf(this.slots);
    const gradeOf = (slot: number): number => this.words[slot]?.grade ?? 0;
    for (const [reach, steps] of STEPS_BY_REACH.entries()) {
      for (const target of this.#open.toSorted((a, b) => gradeOf(b) - gradeOf(a))) {
        let region = [target];
        for (let i = 0; i <= reach && gradeOf(target) > 0; i++) {
          region = [
            ...new Set(
              region.flatMap((slot) => [slot, ...crossings[slot].map(({ other }) => other)]),
            ),
          ]
            .filter((slot) => this.words[slot]);
        }
        const ceilingOf = (slot: number): number => gradeOf(slot) - Number(slot === target);
        for (let isBetter = true; isBetter && gradeOf(target) > 0 && !budget.isSpent;) {
          isBetter = this.#refill(region, ceilingOf, budget.portion(steps)) === "filled";
        }
      }
    }
  }

  /** Fills some slots. The words of the others stay, and so do their squares. */
  #refill(region: number[], ceilingOf: (slot: number) => number, budget: Budget): Verdict {
    const letters = this.#typed.slice();
    const others = [...this.slots.keys()].filter((slot) => !region.includes(slot));
    for (const slot of others.filter((slot) => this.words[slot])) {
      lettersOf(this.textOf(slot)).forEach((letter, i) => letters[this.#squares[slot][i]] = letter);
    }
    const slots = region.map((slot) => ({
      squares: this.#squares[slot],
      ceiling: ceilingOf(slot),
    }));
    const taken = others.map((slot) => this.textOf(slot));
    const filler = new Filler(this.#list, { letters, slots, taken }, this.#random, budget);
    const verdict = filler.fill();
    if (verdict === "filled") region.forEach((slot, i) => this.words[slot] = filler.words[i]);
    else if (this.words.length === 0) {
      this.resisting = filler.resisting.map((i) => this.slots[region[i]]);
    }
    return verdict;
  }
}
