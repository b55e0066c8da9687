import type { Random } from "../../../base/random.ts";
import { Direction } from "../../direction.ts";
import { crossingsOf } from "../solve/slots.ts";
import type { Blacks } from "./blacks.ts";
import { EMPTY, slotsIn } from "./pattern.ts";
import type { Style } from "./styles.ts";

const PLACES_TRIED = 60;
/** What a square of a theme word costs: by its distance from another's, and by its line's from the edge. */
const CROWDING = [Infinity, 3, 1, 0.3];
const EDGING = [0.8, 0.6];
const DOWN_COST = 1;
const LUCK = 3;

/** A slot: 0 if it runs across or 1 if down, and its squares. */
export interface Spot {
  axis: number;
  squares: number[];
}

/** Fixes a slot for a word of each length, unless this try finds no room. Two of a length lie opposite. */
export function reserveAll(
  blacks: Blacks,
  style: Style,
  lengths: readonly number[],
  random: Random,
): Spot[] | undefined {
  const spots: Spot[] = [];
  const taken: Spot[] = [];
  const free: Spot[] = [];
  for (const i of random.shuffle([...lengths.keys()]).sort((a, b) => lengths[b] - lengths[a])) {
    const paired = free.findIndex(({ squares }) => squares.length === lengths[i]);
    const spot = paired >= 0
      ? free.splice(paired, 1)[0]
      : reserve(blacks, style, lengths[i], taken, random);
    if (!spot) return undefined;
    spots[i] = spot;
    if (paired >= 0) continue;
    const opposite = {
      ...spot,
      squares: spot.squares.map((square) => blacks.opposite(square)).reverse(),
    };
    taken.push(spot, opposite);
    if (opposite.squares[0] !== spot.squares[0]) free.push(opposite);
  }
  return spots;
}

/** Fixes a slot of a length and the one opposite, where they crowd no others and force few black squares. */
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
  let best: { spot: Spot; cost: number; after: Uint8Array[] } | undefined;
  for (let tries = 0; tries < PLACES_TRIED; tries++) {
    const axis = random.below(2);
    const line = random.below(side);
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
    let cost = axis * DOWN_COST + LUCK * random.fraction() +
      length * (EDGING[Math.min(line, side - 1 - line)] ?? 0);
    for (const square of squares) {
      cost += CROWDING[Math.min(...others.map((other) => apart(square, other)))] ?? 0;
    }
    if (cost === Infinity) continue;
    const isLaid = squares.every((square) => blacks.fix(square, 0)) &&
      (offset === 0 || blacks.fix(squares[0] - steps[axis], 1)) &&
      (offset + length === side || blacks.fix(squares[length - 1] + steps[axis], 1)) &&
      style.settle(blacks) && blacks.isOnePiece();
    cost += isBlack.reduce((sum, black) => sum + black, 0) / 2;
    if (isLaid && (!best || cost < best.cost)) {
      best = { spot: { axis, squares }, cost, after: [isBlack.slice(), isFixed.slice()] };
    }
    isBlack.set(before[0]);
    isFixed.set(before[1]);
  }
  isBlack.set(best?.after[0] ?? before[0]);
  isFixed.set(best?.after[1] ?? before[1]);
  return best?.spot;
}

/** Writes a word into the slot of a finished pattern that leaves its crossings the most words. It is false if there is none. */
export function writeIn(
  pattern: string[][],
  word: readonly string[],
  countFitting: (run: readonly string[]) => number,
  random: Random,
): boolean {
  const slots = slotsIn(pattern, Direction.E);
  const crossings = crossingsOf(slots);
  const eases = slots.map(({ letters }, slot) => {
    const fits = letters.length === word.length && letters.includes(EMPTY) &&
      letters.every((letter, i) => letter === EMPTY || letter === word[i]);
    if (!fits) return -Infinity;
    const shares = crossings[slot].filter(({ here }) => letters[here] === EMPTY).map(
      ({ other, here, there }) => {
        const run = slots[other].letters.with(there, word[here]);
        return Math.log(countFitting(run)) / Math.max(
          1,
          run.filter((letter) => letter === EMPTY).length,
        );
      },
    );
    return Math.min(2, ...shares) + shares.reduce((sum, share) => sum + share / shares.length, 0) +
      random.fraction() / 3;
  });
  const most = Math.max(...eases);
  if (most === -Infinity) return false;
  slots[eases.indexOf(most)].cells.forEach(({ row, column }, i) => pattern[row][column] = word[i]);
  return true;
}
