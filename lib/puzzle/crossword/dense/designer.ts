// Makes patterns by simulated annealing. Theme words are laid first, and their squares are fixed.
// A move whitens a patch, blackens a square, or does both, always with the opposite squares. The
// style then blackens what no word could use, and says what the result costs.
//
// Where the theme words lie matters more than any black square. So if the first tries fail, each
// later one starts from the places that cost least so far, and moves one word or one pair.

import type { Budget } from "../../../base/budget.ts";
import { sameBytes } from "../../../base/bytes.ts";
import { chunks } from "../../../base/collections.ts";
import type { Random } from "../../../base/random.ts";
import { Blacks, type Letters } from "./blacks.ts";
import type { FillWords } from "./fill_words.ts";
import { Freedom } from "./freedom.ts";
import { BLACK, type Pattern } from "./pattern.ts";
import type { Style } from "./styles.ts";
import { reserveAll, type SpotPair, writeIn } from "./theme_slots.ts";

/** For each square, with no haste and with most. */
const MOVES = { least: 6, most: 24 };
/** What a fault costs at first, as a share of the heat. It rises as the heat falls. */
const FAULT = 0.3;
/** The share of the heat that is left at the end. */
const COOLING = 0.09;
/** In a grid of at least this side, a word this short is sure to find a slot, so none is reserved. */
const ROOMY = { side: 11, length: 6 };

/** So many tries place all the theme words afresh. */
const FRESH_TRIES = 10;
/** The best places may only have been lucky, so their cost rises by this with each try. */
const FADING = 3;
/** In weighing the places of theme words, a fault counts as this much cost. */
const FAULT_COST = 15;

export interface Brief {
  side: number;
  style: Style;
  themeWords: readonly Letters[];
  /** What it will be filled from. */
  words: FillWords;
}

/** Makes one pattern after another, until one is good enough for its caller. */
export class Designer {
  readonly #brief: Brief;
  readonly #random: Random;
  readonly #budget: Budget;
  /** The theme words that have slots reserved. */
  readonly #long: Letters[];
  #best?: { pairs: SpotPair[]; cost: number };
  #tries = 0;

  constructor(brief: Brief, random: Random, budget: Budget) {
    const { side, themeWords } = this.#brief = brief;
    this.#random = random;
    this.#budget = budget;
    this.#long = themeWords.filter(({ length }) => side < ROOMY.side || length > ROOMY.length);
  }

  /**
   * A pattern with the theme words in it, unless this try gave none. Its words run to the right.
   * `ceiling` is the worst grade to count on.
   */
  next(ceiling: number, haste: number): Pattern | undefined {
    const { side, style, themeWords, words } = this.#brief;
    const random = this.#random;
    const blacks = new Blacks(side);
    const moves = Math.round(side * side * (MOVES.least + haste * (MOVES.most - MOVES.least)));
    this.#budget.spend(moves * side * side / 4);
    style.start(blacks, random);
    const pairs = reserveAll(blacks, style, this.#long, this.#keptPairs(), random);
    if (!pairs) return undefined;
    const freedom = new Freedom(side, words, ceiling, pairs.flat());
    const result = anneal(blacks, freedom, { style, haste, moves }, random, this.#budget);
    if (!result) return undefined;
    const cost = result.cost + FAULT_COST * result.faults;
    if (!this.#best || cost < this.#best.cost) this.#best = { pairs, cost };
    if (result.faults > 0) return undefined;
    const pattern = chunks(
      freedom.letters.map((letter, square) => blacks.isBlack[square] ? BLACK : letter),
      side,
    );
    const count = (run: Letters): number => words.countFitting(run, ceiling);
    const isWhole = themeWords.every((word) =>
      this.#long.includes(word) || writeIn(pattern, word, count, random)
    );
    return isWhole ? pattern : undefined;
  }

  /** The slots that the next try leaves where the best one had them. */
  #keptPairs(): SpotPair[] {
    if (this.#tries++ < FRESH_TRIES || !this.#best?.pairs.length) return [];
    this.#best.cost += FADING;
    return this.#best.pairs.toSpliced(this.#random.below(this.#best.pairs.length), 1);
  }
}

/** What the pattern costs at the end, and how many rules it breaks, unless it is no use at all. */
function anneal(
  blacks: Blacks,
  freedom: Freedom,
  { style, haste, moves }: { style: Style; haste: number; moves: number },
  random: Random,
  budget: Budget,
): { faults: number; cost: number } | undefined {
  const { isBlack } = blacks;
  if (!style.settle(blacks)) return undefined;
  const kept = isBlack.slice();
  freedom.measure(blacks);
  let faults = style.faults(blacks, haste) + freedom.uncrossable;
  let cost = style.cost(blacks, freedom, haste);
  for (let i = 0; i < moves; i++) {
    const warmth = COOLING ** (i / moves);
    move(blacks, random);
    // Many moves change nothing, or are undone as the grid settles.
    if (!sameBytes(isBlack, kept) && style.settle(blacks) && !sameBytes(isBlack, kept)) {
      budget.spend(2 * isBlack.length);
      freedom.measure(blacks);
      const newFaults = style.faults(blacks, haste) + freedom.uncrossable;
      const newCost = style.cost(blacks, freedom, haste);
      const rise = (newCost - cost) / style.heat + (newFaults - faults) * FAULT / warmth;
      if (rise < -warmth * Math.log(random.fraction()) && blacks.isOnePiece()) {
        faults = newFaults;
        cost = newCost;
        kept.set(isBlack);
      }
    }
    isBlack.set(kept);
  }
  return blacks.isOnePiece() ? { faults, cost } : undefined;
}

function move(blacks: Blacks, random: Random): void {
  const { side, isBlack, isFixed } = blacks;
  let square = random.below(isBlack.length);
  const kind = random.below(3);
  if (kind === 0) return void blacks.paint(square, 1);
  for (let tries = 0; tries < side && (isBlack[square] === 0 || isFixed[square] === 1); tries++) {
    square = random.below(isBlack.length);
  }
  const row = square / side | 0;
  const column = square % side;
  const reach = random.below(3);
  for (let y = Math.max(0, row - reach); y <= Math.min(side - 1, row + reach); y++) {
    for (let x = Math.max(0, column - reach); x <= Math.min(side - 1, column + reach); x++) {
      blacks.paint(y * side + x, 0);
    }
  }
  const near = (at: number): number => Math.max(0, Math.min(side - 1, at - 2 + random.below(5)));
  if (kind === 1) blacks.paint(near(row) * side + near(column), 1);
}
