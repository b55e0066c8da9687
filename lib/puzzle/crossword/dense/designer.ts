// Makes patterns by simulated annealing. Theme words are laid first, and their squares are fixed.
// A move whitens a patch, blackens a square, or does both, always with the opposite squares. The
// style then blackens what no word could use, and says what the result costs.

import type { Budget } from "../../../base/budget.ts";
import { chunks } from "../../../base/collections.ts";
import type { Random } from "../../../base/random.ts";
import { Blacks } from "./blacks.ts";
import type { FillWords } from "./fill_words.ts";
import { Freedom } from "./freedom.ts";
import { BLACK, EMPTY, type Pattern } from "./pattern.ts";
import type { Style } from "./styles.ts";
import { reserveAll, writeIn } from "./theme_slots.ts";

/** For each square, with no haste and with most. */
const MOVES = { least: 6, most: 24 };
/** What a fault costs at first, as a share of the heat. It rises as the heat falls. */
const FAULT = 0.3;
/** The share of the heat that is left at the end. */
const COOLING = 0.09;
/** In a grid of at least this side, a word this short is sure to find a slot, so none is reserved. */
const ROOMY = { side: 11, length: 6 };

export interface Brief {
  side: number;
  style: Style;
  /** Each as its letters. */
  themeWords: readonly (readonly string[])[];
  /** What it will be filled from, and the worst grade to count on. */
  words: FillWords;
  ceiling: number;
  haste: number;
}

/** A pattern with the theme words in it, unless this try gave none. Its words run to the right. */
export function design(brief: Brief, random: Random, budget: Budget): Pattern | undefined {
  const { side, style, themeWords, words, ceiling, haste } = brief;
  const blacks = new Blacks(side);
  const letters = new Array<string>(side * side).fill(EMPTY);
  const moves = Math.round(letters.length * (MOVES.least + haste * (MOVES.most - MOVES.least)));
  budget.spend(2 * moves * letters.length);
  style.start(blacks, random);
  const long = themeWords.filter(({ length }) => side < ROOMY.side || length > ROOMY.length);
  const spots = reserveAll(blacks, style, long.map(({ length }) => length), random);
  if (!spots) return undefined;
  const crossings = spots.flatMap(({ axis, squares }, word) =>
    squares.map((square, i) => {
      letters[square] = long[word][i];
      return [square, 1 - axis] as const;
    })
  );
  if (!anneal(blacks, new Freedom(words, ceiling, letters, crossings), brief, moves, random)) {
    return undefined;
  }
  const pattern = chunks(
    letters.map((letter, square) => blacks.isBlack[square] ? BLACK : letter),
    side,
  );
  const count = (run: readonly string[]): number => words.countFitting(run, ceiling);
  const isWhole = themeWords.every((word) =>
    long.includes(word) || writeIn(pattern, word, count, random)
  );
  return isWhole ? pattern : undefined;
}

/** It is false if the pattern still breaks a rule at the end. */
function anneal(
  blacks: Blacks,
  freedom: Freedom,
  { style, haste }: Brief,
  moves: number,
  random: Random,
): boolean {
  const { isBlack } = blacks;
  if (!style.settle(blacks)) return false;
  const kept = isBlack.slice();
  freedom.measure(blacks);
  let faults = style.faults(blacks, haste) + freedom.uncrossable;
  let cost = style.cost(blacks, freedom, haste);
  for (let i = 0; i < moves; i++) {
    const warmth = COOLING ** (i / moves);
    move(blacks, random);
    if (style.settle(blacks)) {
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
  return faults === 0 && blacks.isOnePiece();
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
