// Makes patterns by simulated annealing. Theme words are laid first, and their squares are fixed.
// A move whitens a patch, blackens a square, or does both, always with the opposite squares. The
// style then blackens what no word could use, and says what the result costs.

import type { Budget } from "../../../base/budget.ts";
import { chunks } from "../../../base/collections.ts";
import type { Random } from "../../../base/random.ts";
import { Blacks } from "./blacks.ts";
import { BLACK, EMPTY, type Pattern } from "./pattern.ts";
import type { Style, Taste } from "./styles.ts";

const MOVES_A_SQUARE = 6;
const HEAT = { first: 3, last: 0.3 };
/** A fault costs this much at first, and ever more as the heat falls. */
const FAULT = 3;
/** The places that are tried for a theme word. The first are far apart, and run across. */
const PLACES_TRIED = 300;

export interface Brief extends Omit<Taste, "isTheme"> {
  side: number;
  style: Style;
  /** Each as its letters. */
  themeWords: readonly (readonly string[])[];
}

interface Spot {
  axis: number;
  squares: number[];
}

/** A pattern with the theme words in it, unless this try gave none. Its words run to the right. */
export function design(brief: Brief, random: Random, budget: Budget): Pattern | undefined {
  const { side, style, themeWords } = brief;
  const blacks = new Blacks(side);
  const isTheme = [new Uint8Array(side * side), new Uint8Array(side * side)] as const;
  const letters = new Array<string>(side * side).fill(EMPTY);
  const taken: Spot[] = [];
  /** The slots opposite those, which a word of the same length takes first. */
  const opposites: Spot[] = [];
  style.start(blacks, random);
  for (const word of random.shuffle([...themeWords]).sort((a, b) => b.length - a.length)) {
    const paired = opposites.findIndex(({ squares }) => squares.length === word.length);
    const spot = paired >= 0
      ? opposites.splice(paired, 1)[0]
      : reserve(blacks, style, word.length, taken, random);
    if (!spot) return undefined;
    const opposite = {
      ...spot,
      squares: spot.squares.map((square) => blacks.opposite(square)).reverse(),
    };
    if (paired < 0) taken.push(spot, opposite);
    if (paired < 0 && opposite.squares[0] !== spot.squares[0]) opposites.push(opposite);
    spot.squares.forEach((square, i) => {
      letters[square] = word[i];
      isTheme[spot.axis][square] = 1;
    });
  }
  if (!anneal(blacks, style, { ...brief, isTheme }, random, budget)) return undefined;
  return chunks(letters.map((letter, square) => blacks.isBlack[square] ? BLACK : letter), side);
}

/** Fixes a slot of a length, and the one opposite, clear of those that are taken. */
function reserve(
  blacks: Blacks,
  style: Style,
  length: number,
  taken: Spot[],
  random: Random,
): Spot | undefined {
  const { side, steps, isBlack, isFixed } = blacks;
  const before = [isBlack.slice(), isFixed.slice()];
  const apart = (a: number, b: number): number =>
    Math.max(Math.abs(a % side - b % side), Math.abs((a / side | 0) - (b / side | 0)));
  for (let tries = 0; tries < PLACES_TRIED; tries++) {
    const fussiness = 3 - Math.floor(3 * tries / PLACES_TRIED);
    const axis = fussiness === 3 ? 0 : random.below(2);
    // A long word at the edge would have to start or end all that cross it.
    const margin = fussiness > 1 && length > 7 ? 2 : 0;
    const line = margin + random.below(side - 2 * margin);
    const offset = [0, side - length, random.below(side - length + 1)][random.below(3)];
    const squares = Array.from(
      { length },
      (_, i) => line * steps[1 - axis] + (offset + i) * steps[axis],
    );
    const opposite = squares.map((square) => blacks.opposite(square)).reverse();
    const others = [
      ...taken.flatMap(({ squares }) => squares),
      ...opposite[0] === squares[0] ? [] : opposite,
    ];
    if (squares.some((square) => others.some((other) => apart(square, other) < fussiness))) {
      continue;
    }
    const count = isBlack.reduce((sum, black) => sum + black, 0);
    const isLaid = squares.every((square) => blacks.fix(square, 0)) &&
      (offset === 0 || blacks.fix(squares[0] - steps[axis], 1)) &&
      (offset + length === side || blacks.fix(squares[length - 1] + steps[axis], 1)) &&
      style.settle(blacks) && blacks.isOnePiece();
    const isThrifty = fussiness === 1 ||
      isBlack.reduce((sum, black) => sum + black, 0) <= count + 8;
    if (isLaid && isThrifty) return { axis, squares };
    isBlack.set(before[0]);
    isFixed.set(before[1]);
  }
}

function move(blacks: Blacks, random: Random): void {
  const { side, isBlack } = blacks;
  const near = (at: number, reach: number): number =>
    Math.max(0, Math.min(side - 1, at - reach + random.below(2 * reach + 1)));
  let square = random.below(isBlack.length);
  const kind = random.below(3);
  if (kind === 0) return void blacks.paint(square, 1);
  for (
    let tries = 0;
    tries < side && (isBlack[square] === 0 || blacks.isFixed[square] === 1);
    tries++
  ) {
    square = random.below(isBlack.length);
  }
  const [row, column] = [square / side | 0, square % side];
  const reach = random.below(3);
  for (let y = Math.max(0, row - reach); y <= Math.min(side - 1, row + reach); y++) {
    for (let x = Math.max(0, column - reach); x <= Math.min(side - 1, column + reach); x++) {
      blacks.paint(y * side + x, 0);
    }
  }
  if (kind === 1) blacks.paint(near(row, 2) * side + near(column, 2), 1);
}

/** It is false if the pattern still breaks a rule at the end. */
function anneal(
  blacks: Blacks,
  style: Style,
  taste: Taste,
  random: Random,
  budget: Budget,
): boolean {
  const { isBlack } = blacks;
  if (!style.settle(blacks)) return false;
  const kept = isBlack.slice();
  const moves = MOVES_A_SQUARE * isBlack.length;
  let faults = style.faults(blacks, taste);
  let cost = style.cost(blacks, taste);
  for (let i = 0; i < moves; i++) {
    const heat = HEAT.first * (HEAT.last / HEAT.first) ** (i / moves);
    move(blacks, random);
    if (style.settle(blacks)) {
      const newFaults = style.faults(blacks, taste);
      const newCost = style.cost(blacks, taste);
      const rise = newCost - cost + (newFaults - faults) * FAULT * HEAT.first / heat;
      if (rise < -heat * Math.log(random.fraction()) && blacks.isOnePiece()) {
        faults = newFaults;
        cost = newCost;
        kept.set(isBlack);
      }
    }
    isBlack.set(kept);
  }
  budget.spend(2 * moves * isBlack.length);
  return faults === 0 && blacks.isOnePiece();
}
