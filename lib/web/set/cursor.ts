/** Where the setter is in the grid, and what each key does there. */
import type { Cell, GridSketch, SketchSlot } from "wordlink";

export interface Cursor extends Cell {
  isDown: boolean;
}

/** A grid, and the place in it. */
export interface Spot {
  sketch: GridSketch;
  cursor: Cursor;
}

const ARROWS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export const startOf = ({ cells, isDown }: SketchSlot): Cursor => ({ ...cells[0], isDown });

export const slotName = ({ number, isDown }: SketchSlot): string =>
  `${number} ${isDown ? "Down" : "Across"}`;

export function moved({ sketch, cursor }: Spot, rows = 0, columns = 0): Spot {
  const within = (place: number, side: number): number => Math.max(0, Math.min(place, side - 1));
  const row = within(cursor.row + rows, sketch.height);
  return {
    sketch,
    cursor: { ...cursor, row, column: within(cursor.column + columns, sketch.width) },
  };
}

const along = (spot: Spot, steps: number): Spot =>
  spot.cursor.isDown ? moved(spot, steps) : moved(spot, 0, steps * spot.sketch.across.columnStep);

/** The word in hand. On a black square it is the one that has just been typed up to it. */
export function slotAt(spot: Spot): SketchSlot | undefined {
  const { sketch, cursor } = spot;
  return sketch.slotsThrough([sketch.isBlack(cursor) ? along(spot, -1).cursor : cursor])
    .find(({ isDown }) => isDown === cursor.isDown);
}

/** A second tap turns, and so does a first on a square whose only word runs the other way. */
export function tapped({ sketch, cursor }: Spot, cell: Cell, mayTurn: boolean): Spot {
  const slots = sketch.slotsThrough([cell]);
  const turns = mayTurn && cell.row === cursor.row && cell.column === cursor.column;
  const isDown = slots.length === 1 ? slots[0].isDown : cursor.isDown !== turns;
  return { sketch, cursor: { ...cell, isDown } };
}

/** A black square takes no letter, so a word that is too long spoils nothing beyond it. */
export function typed(spot: Spot, letter: string): Spot {
  const { sketch, cursor } = spot;
  return sketch.isBlack(cursor)
    ? spot
    : along({ sketch: sketch.withLetter(cursor, letter), cursor }, 1);
}

export function blackened({ sketch, cursor }: Spot, isSymmetric: boolean): Spot {
  return along({ sketch: sketch.toggled(cursor, isSymmetric), cursor }, 1);
}

export function backspaced(spot: Spot): Spot {
  const { sketch, cursor } = spot.sketch.letterAt(spot.cursor) ? spot : along(spot, -1);
  return { sketch: sketch.erased([cursor]), cursor };
}

/** What a key that types nothing does, if anything. */
export function pressed(
  spot: Spot,
  { key, shiftKey }: KeyboardEvent,
  isSymmetric: boolean,
): Spot | undefined {
  const { sketch, cursor } = spot;
  if (Object.hasOwn(ARROWS, key)) return moved(spot, ...ARROWS[key]);
  switch (key) {
    case " ":
      return { sketch, cursor: { ...cursor, isDown: !cursor.isDown } };
    case "Backspace":
      return backspaced(spot);
    case "Delete":
      return {
        cursor,
        sketch: sketch.isBlack(cursor)
          ? sketch.toggled(cursor, isSymmetric)
          : sketch.erased([cursor]),
      };
    case "Home": {
      const slot = slotAt(spot);
      return slot && { sketch, cursor: startOf(slot) };
    }
    case "Enter": {
      const slots = sketch.slots.toSorted((a, b) => Number(a.isDown) - Number(b.isDown));
      const next = slots.at((slots.indexOf(slotAt(spot)!) + (shiftKey ? -1 : 1)) % slots.length);
      return next && { sketch, cursor: startOf(next) };
    }
  }
}
