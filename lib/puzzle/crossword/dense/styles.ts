import type { Random } from "../../../base/random.ts";
import type { Blacks } from "./blacks.ts";
import type { Freedom } from "./freedom.ts";

/** In `american` every square is in two words. In `british` about every other one is. */
export const DENSE_STYLES = ["american", "british"] as const;
/** One of `DENSE_STYLES`. */
export type DenseStyle = typeof DENSE_STYLES[number];

export const SHORTEST_WORD = 3;

/** `haste` is from 0 to 1: how far beauty gives way to ease, after failures. */
export interface Style {
  /** The rise in cost that annealing first takes lightly. */
  heat: number;
  /** Paints what every pattern of the style starts from. */
  start(blacks: Blacks, random: Random): void;
  /** Measures the grid, and blackens the squares that no word can use. It is false if one is fixed. */
  settle(blacks: Blacks): boolean;
  /** How far it is from keeping the rules. */
  faults(blacks: Blacks, haste: number): number;
  /** How hard it would be to fill, and how ugly it is. */
  cost(blacks: Blacks, freedom: Freedom, haste: number): number;
}

function settled(blacks: Blacks, isUseless: (across: number, down: number) => boolean): boolean {
  const { isBlack, runs: [across, down] } = blacks;
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    blacks.measure();
    for (let square = 0; 2 * square < isBlack.length; square++) {
      if (isBlack[square] === 1 || !isUseless(across[square], down[square])) continue;
      if (!blacks.paint(square, 1)) return false;
      hasChanged = true;
    }
  }
  return true;
}

/** Whether a black square is the last of a block of four. */
const isClumped = (isBlack: Uint8Array, square: number, side: number): boolean =>
  square % side > 0 &&
  isBlack[square - 1] + isBlack[square - side] + isBlack[square - side - 1] === 3;

/** Whether a black square is the fourth or later of a straight bar. */
function isBarred(isBlack: Uint8Array, square: number, side: number): boolean {
  const endsBar = (step: number): boolean =>
    isBlack[square - step] + isBlack[square - 2 * step] + isBlack[square - 3 * step] === 3;
  return (square % side >= 3 && endsBar(1)) || (square >= 3 * side && endsBar(side));
}

/** Two letters that are drawn at random agree about once in e to this power. */
const AGREEMENT = 2.78;
/** A square is easy to fill if its two words have this much freedom to spare. */
const EASY = 1;

/** The one side for which American grids have a custom. Others may exceed the two limits below. */
export const DAILY_SIDE = 15;
/** At that side these are 78 and 42. */
export const mostWords = (side: number): number => Math.round(0.3 * side * side + 0.7 * side);
export const mostBlacks = (side: number): number => Math.round(0.14 * side * side + 0.7 * side);

const AMERICAN: Style = {
  heat: 11,
  start: () => {},
  settle: (blacks) => settled(blacks, (across, down) => Math.min(across, down) < SHORTEST_WORD),
  faults({ side, isBlack, runs }, haste): number {
    const give = side === DAILY_SIDE ? 1 : 1 + haste / 3;
    let words = 0;
    let count = 0;
    for (let square = 0; square < isBlack.length; square++) {
      if (isBlack[square] === 1) count++;
      else words += 1 / runs[0][square] + 1 / runs[1][square];
    }
    return Math.max(0, Math.round(words) - Math.floor(mostWords(side) * give)) +
      Math.max(0, count - Math.floor(mostBlacks(side) * give));
  },
  cost({ side, isBlack, runs: [across, down] }, { shares }, haste): number {
    let hardness = 0;
    let ugliness = 0;
    for (let square = 0; square < isBlack.length; square++) {
      if (isBlack[square] === 1) {
        ugliness += isClumped(isBlack, square, side)
          ? 3
          : isBarred(isBlack, square, side)
          ? 1.25
          : 0.25;
        continue;
      }
      const spare = shares[0][square] + shares[1][square] - AGREEMENT;
      if (spare < EASY) hardness += (EASY - spare) ** 2;
      ugliness += 0.12 *
        (Number(across[square] === SHORTEST_WORD) + Number(down[square] === SHORTEST_WORD));
    }
    return hardness + ugliness * (1 - haste);
  },
};

/** By length. A solver wants a mix, with few words that are very short or very long. */
const BRITISH_COSTS = [0, 0, 0, 1.6, 0.5, 0.25, 0.1, 0, 0, 0, 0.3, 0.6, 1, 1.3, 1.7, 2];

const BRITISH: Style = {
  heat: 4,
  /** Words run along every other line. In an even grid the lattice has a seam, where two lines meet. */
  start(blacks, random): void {
    const { side } = blacks;
    const [rows, columns] = [0, 1].map(() =>
      side % 2 === 0 ? side / 2 - 1 : Number(side > 5 && random.below(4) === 0)
    );
    const isLine = (at: number, parity: number): boolean =>
      (Math.min(at, side - 1 - at) + parity) % 2 === 0;
    for (let square = 0; square < side * side; square++) {
      if (!isLine(square / side | 0, rows) && !isLine(square % side, columns)) {
        blacks.fix(square, 1);
      }
    }
  },
  settle: (blacks) => settled(blacks, (across, down) => across === 1 && down === 1),
  faults({ side, isBlack, runs, steps }): number {
    let faults = 0;
    for (let axis = 0; axis < 2; axis++) {
      const others = runs[1 - axis];
      for (let line = 0; line < side; line++) {
        for (let i = 0, at = line * steps[1 - axis]; i < side;) {
          const length = isBlack[at] === 1 ? 1 : runs[axis][at];
          let uncrossed = 0;
          for (let j = 0; length > 1 && j < length; j++) {
            if (others[at + j * steps[axis]] > 1) continue;
            uncrossed++;
            if (j > 0 && others[at + (j - 1) * steps[axis]] === 1) faults++;
          }
          if (length === 2 || length - uncrossed < length >> 1) faults++;
          i += length;
          at += length * steps[axis];
        }
      }
    }
    return faults;
  },
  cost({ side, isBlack, runs }, { shares }, haste): number {
    let cost = 0;
    for (let square = 0; square < isBlack.length; square++) {
      if (isBlack[square] === 1) {
        cost += (isClumped(isBlack, square, side) || isBarred(isBlack, square, side) ? 1.5 : 0.2) *
          (1 - haste);
      }
      for (let axis = 0; axis < 2 && isBlack[square] === 0; axis++) {
        const length = runs[axis][square];
        if (length < SHORTEST_WORD) continue;
        const scarcity = Math.max(0, 0.7 + haste - shares[axis][square]);
        cost += (BRITISH_COSTS[length] ?? 4) * (1 - haste) / length + scarcity ** 2;
      }
    }
    return cost;
  },
};

/** No lattice fits a side of 4, and a grid with every square crossed keeps the British rules too. */
export const styleFor = (name: DenseStyle, side: number): Style =>
  name === "british" && side > 4 ? BRITISH : AMERICAN;
