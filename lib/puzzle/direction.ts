import { refusal } from "../base/errors.ts";
import { quote } from "../text/display.ts";

/** A compass point: north is up. */
export type DirectionName = "N" | "NE" | "E" | "SE" | "S" | "SW" | "W" | "NW";

/** One of the eight ways in which a word can run. */
export class Direction {
  /** Up. */
  static readonly N: Direction = new Direction("N", -1, 0);
  /** Up and right. */
  static readonly NE: Direction = new Direction("NE", -1, 1);
  /** Right. */
  static readonly E: Direction = new Direction("E", 0, 1);
  /** Down and right. */
  static readonly SE: Direction = new Direction("SE", 1, 1);
  /** Down. */
  static readonly S: Direction = new Direction("S", 1, 0);
  /** Down and left. */
  static readonly SW: Direction = new Direction("SW", 1, -1);
  /** Left. */
  static readonly W: Direction = new Direction("W", 0, -1);
  /** Up and left. */
  static readonly NW: Direction = new Direction("NW", -1, -1);
  /** All eight, clockwise from north. */
  static readonly ALL: readonly Direction[] = Object.freeze(
    [this.N, this.NE, this.E, this.SE, this.S, this.SW, this.W, this.NW],
  );

  /** The compass point. */
  readonly name: DirectionName;
  /** The change of row from one letter to the next. */
  readonly rowStep: number;
  /** The change of column from one letter to the next. */
  readonly columnStep: number;

  private constructor(name: DirectionName, rowStep: number, columnStep: number) {
    this.name = name;
    this.rowStep = rowStep;
    this.columnStep = columnStep;
  }

  /** The direction with this name, in any case. */
  static from(direction: Direction | string): Direction {
    if (direction instanceof Direction) return direction;
    const name = String(direction).trim().toUpperCase();
    const found = Direction.ALL.find((candidate) => candidate.name === name);
    if (found) return found;
    throw refusal(
      "bad-option",
      `Unknown direction ${quote(name)}. Use ${Direction.ALL.join(", ")}.`,
      "directions",
    );
  }

  /** The same way with left and right exchanged. */
  get mirrored(): Direction {
    return Direction.ALL[(8 - Direction.ALL.indexOf(this)) % 8];
  }

  /** The compass point. */
  toString(): DirectionName {
    return this.name;
  }

  /** The compass point. */
  toJSON(): DirectionName {
    return this.name;
  }
}
