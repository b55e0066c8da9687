import { chunks, groupsOf } from "../../../base/collections.ts";
import type { Random } from "../../../base/random.ts";
import { Direction } from "../../direction.ts";
import { crossingsOf } from "../solve/slots.ts";
import type { Blacks, Letters, Spot } from "./blacks.ts";
import { EMPTY, slotsIn } from "./pattern.ts";
import type { Style } from "./styles.ts";

const PLACES_TRIED = 60;
/** What a square of a theme word costs: by its distance from another's, and by its line's from the edge. */
const CROWDING = [0, 3, 1, 0.3];
const EDGING = [0.8, 0.6];
/** A slot that crosses another, or has no theme word, crowds it only this much. */
const LOOSE = 0.25;
/** For each square of a slot that is there only for symmetry. A word in the very middle needs none. */
const TWIN_COST = 0.7;
const DOWN_COST = 0.5;
const LUCK = 6;

/** A theme word's slot and the one opposite, unless it is its own opposite. */
export type SpotPair = readonly Spot[];

/** Fixes the slots that are kept, and more for the other words, unless this try finds no room. */
export function reserveAll(
  blacks: Blacks,
  style: Style,
  words: readonly Letters[],
  kept: readonly SpotPair[],
  random: Random,
): SpotPair[] | undefined {
  if (!kept.every(([spot]) => fixSpot(blacks, spot))) return undefined;
  const pairs = [...kept];
  const placed = kept.flat().map(({ word }) => word);
  const left = words.filter((word) => !placed.includes(word));
  const longestFirst = random.shuffle(left).sort((a, b) => b.length - a.length);
  const byLength = groupsOf(longestFirst, ({ length }) => length);
  // Two of a length lie opposite.
  for (const twins of byLength.flatMap((alike) => chunks(alike, 2))) {
    const pair = reserve(blacks, style, twins, pairs.flat(), random);
    if (!pair) return undefined;
    pairs.push(pair);
  }
  return pairs;
}

/** Fixes a slot's squares as white and its ends as black. It is false if some are fixed otherwise. */
function fixSpot(blacks: Blacks, { axis, squares }: Spot): boolean {
  const { side, steps } = blacks;
  const offset = axis === 0 ? squares[0] % side : squares[0] / side | 0;
  return squares.every((square) => blacks.fix(square, 0)) &&
    (offset === 0 || blacks.fix(squares[0] - steps[axis], 1)) &&
    (offset + squares.length === side || blacks.fix(squares.at(-1)! + steps[axis], 1));
}

/** Fixes slots for one word or two of a length, where they crowd no others and force few black squares. */
function reserve(
  blacks: Blacks,
  style: Style,
  [word, partner]: readonly Letters[],
  taken: readonly Spot[],
  random: Random,
): SpotPair | undefined {
  const { side, isBlack, isFixed } = blacks;
  const before = [isBlack.slice(), isFixed.slice()];
  let best: { pair: SpotPair; cost: number; after: Uint8Array[] } | undefined;
  for (let tries = 0; tries < PLACES_TRIED; tries++) {
    const spot = spotFor(blacks, word, tries === 0 && !partner, random);
    const back = spot.squares.map((square) => blacks.opposite(square)).reverse();
    const isOwnTwin = back[0] === spot.squares[0] && !partner;
    const opposite = isOwnTwin ? [] : [{ axis: spot.axis, squares: back, word: partner }];
    const line = spot.axis === 0 ? spot.squares[0] / side | 0 : spot.squares[0] % side;
    const edging = EDGING[Math.min(line, side - 1 - line)] ?? 0;
    let cost = spot.axis * DOWN_COST + LUCK * random.fraction() +
      word.length * (edging + (isOwnTwin || partner ? 0 : TWIN_COST)) +
      crowding(spot, [...taken, ...opposite], side);
    if (cost >= (best?.cost ?? Infinity)) continue;
    if (opposite.some((twin) => taken.some((other) => clashes(twin, other)))) continue;
    const isLaid = fixSpot(blacks, spot) && style.settle(blacks) && blacks.isOnePiece();
    cost += isBlack.reduce((sum, black) => sum + black, 0) / 2;
    if (isLaid && (!best || cost < best.cost)) {
      best = { pair: [spot, ...opposite], cost, after: [isBlack.slice(), isFixed.slice()] };
    }
    isBlack.set(before[0]);
    isFixed.set(before[1]);
  }
  isBlack.set(best?.after[0] ?? before[0]);
  isFixed.set(best?.after[1] ?? before[1]);
  return best?.pair;
}

/** A slot in the middle of the grid, or else a random one, most often against an edge. */
function spotFor({ side, steps }: Blacks, word: Letters, isCentral: boolean, random: Random): Spot {
  const room = side - word.length;
  const axis = random.below(2);
  const line = isCentral ? side >> 1 : random.below(side);
  const offset = isCentral ? room >> 1 : [0, room, random.below(room + 1)][random.below(3)];
  return {
    axis,
    word,
    squares: word.map((_, i) => line * steps[1 - axis] + (offset + i) * steps[axis]),
  };
}

/** Whether two slots share a square other than by crossing at a letter that suits both. */
function clashes(one: Spot, other: Spot): boolean {
  return one.squares.some((square, i) => {
    const there = other.squares.indexOf(square);
    return there >= 0 &&
      (one.axis === other.axis ||
        (!!one.word && !!other.word && one.word[i] !== other.word[there]));
  });
}

function crowding(spot: Spot, others: readonly Spot[], side: number): number {
  const apart = (a: number, b: number): number =>
    Math.max(Math.abs(a % side - b % side), Math.abs((a / side | 0) - (b / side | 0)));
  let cost = 0;
  for (const other of others) {
    if (clashes(spot, other)) return Infinity;
    const weight = other.word && other.axis === spot.axis ? 1 : LOOSE;
    for (const square of spot.squares) {
      cost += weight *
        (CROWDING[Math.min(...other.squares.map((near) => apart(square, near)))] ?? 0);
    }
  }
  return cost;
}

/** Writes a word into the slot of a finished pattern that leaves its crossings the most words. It is false if there is none. */
export function writeIn(
  pattern: string[][],
  word: Letters,
  countFitting: (run: Letters) => number,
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
