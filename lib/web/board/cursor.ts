/** Where the next tile goes, and what a key asks for. */
import { BLANK_TILE, type BoardSketch } from "wordlink";

export interface Cursor {
  square: number;
  isDown: boolean;
}

/** A tile's code, or an order. A keyboard and the pad give the same. */
export type Key = number | "blank" | "back" | "delete" | "turn" | "enter" | "done";

const ORDERS: Record<string, Key> = {
  Backspace: "back",
  Delete: "delete",
  " ": "turn",
  Enter: "enter",
  Escape: "done",
};

/** Each arrow's `isDown` and `isBack`. */
const ARROWS: Record<string, [boolean, boolean]> = {
  ArrowRight: [false, false],
  ArrowLeft: [false, true],
  ArrowDown: [true, false],
  ArrowUp: [true, true],
};

export const centreOf = ({ squares }: BoardSketch): Cursor => ({
  square: squares.findIndex(({ isCentre }) => isCentre),
  isDown: false,
});

/** A second tap on a square turns the cursor. */
export const tapped = (cursor: Cursor | undefined, square: number): Cursor => ({
  square,
  isDown: cursor?.square === square && !cursor.isDown,
});

/** The cursor after an arrow key. Undefined for any other key. */
export function steered(sketch: BoardSketch, cursor: Cursor, key: string): Cursor | undefined {
  return ARROWS[key] &&
    { ...cursor, square: sketch.beside(cursor.square, ...ARROWS[key]) ?? cursor.square };
}

/** Undefined for a shortcut of the browser's, and for a letter that is on no tile. */
export function keyOf(event: KeyboardEvent, sketch: BoardSketch): Key | undefined {
  const { key, ctrlKey, metaKey } = event;
  if ((ctrlKey || metaKey) && !event.getModifierState("AltGraph")) return undefined;
  if (key.length > 1 || key === " ") return ORDERS[key];
  try {
    const [code] = sketch.codesOf(key);
    return code === BLANK_TILE ? "blank" : code;
  } catch {
    return undefined;
  }
}
