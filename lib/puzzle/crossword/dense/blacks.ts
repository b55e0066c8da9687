export type Letters = readonly string[];

/** A slot: 0 if it runs across or 1 if down, its squares, and its theme word if it has one. */
export interface Spot {
  axis: number;
  squares: number[];
  word?: Letters;
}

/** A square grid of black and white squares that looks the same turned upside down. */
export class Blacks {
  readonly side: number;
  /** By square, in reading order: 1 if it is black. */
  readonly isBlack: Uint8Array;
  /** 1 if it may not change. */
  readonly isFixed: Uint8Array;
  /** After `measure`: the length of a white square's run across, and of its run down. */
  readonly runs: readonly [Uint8Array, Uint8Array];
  /** From one square to the next, across and down. */
  readonly steps: readonly [number, number];
  readonly #reached: Uint8Array;
  readonly #waiting: Int16Array;

  constructor(side: number) {
    const squares = (): Uint8Array => new Uint8Array(side * side);
    this.side = side;
    this.isBlack = squares();
    this.isFixed = squares();
    this.runs = [squares(), squares()];
    this.steps = [1, side];
    this.#reached = squares();
    this.#waiting = new Int16Array(side * side);
  }

  opposite(square: number): number {
    return this.isBlack.length - 1 - square;
  }

  /** Sets a square and its opposite, unless it is fixed. It says whether the square is now so. */
  paint(square: number, isBlack: number): boolean {
    if (this.isFixed[square] === 0) {
      this.isBlack[square] = this.isBlack[this.opposite(square)] = isBlack;
    }
    return this.isBlack[square] === isBlack;
  }

  /** As `paint`, for good. */
  fix(square: number, isBlack: number): boolean {
    const isSo = this.paint(square, isBlack);
    this.isFixed[square] = this.isFixed[this.opposite(square)] = 1;
    return isSo;
  }

  measure(): void {
    const { side, isBlack } = this;
    for (let axis = 0; axis < 2; axis++) {
      const runs = this.runs[axis];
      const step = this.steps[axis];
      // The other half of the lines are these backwards.
      for (let line = 0; 2 * line < side; line++) {
        for (let i = 0, length = 0, at = line * this.steps[1 - axis]; i <= side; i++, at += step) {
          if (i < side && isBlack[at] === 0) length++;
          else {
            for (let back = length; back > 0; back--) {
              runs[at - back * step] = runs[this.opposite(at - back * step)] = length;
            }
            length = 0;
          }
        }
      }
    }
  }

  isOnePiece(): boolean {
    const { side, isBlack } = this;
    const reached = this.#reached;
    const waiting = this.#waiting;
    reached.set(isBlack);
    let count = 0;
    const reach = (square: number): void => {
      if (square < 0 || square >= reached.length || reached[square] === 1) return;
      reached[square] = 1;
      waiting[count++] = square;
    };
    reach(isBlack.indexOf(0));
    for (let i = 0; i < count; i++) {
      const square = waiting[i];
      reach(square - side);
      reach(square + side);
      if (square % side > 0) reach(square - 1);
      if (square % side < side - 1) reach(square + 1);
    }
    return count > 0 && !reached.includes(0);
  }
}
