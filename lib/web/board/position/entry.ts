/** Typing a position: what each key does to the board or the rack. */
import { BLANK_TILE, type BoardSketch, NO_TILE } from "wordlink";
import type { Cursor, Key } from "../cursor.ts";

export interface Entry {
  sketch: BoardSketch;
  /** Absent while keys go to the rack. */
  cursor?: Cursor;
  /** Whether the next tile for the board is a blank. */
  isBlank?: boolean;
  /** Whether the cursor came here by typing. */
  isInWord?: boolean;
}

function onRack({ sketch }: Entry, key: Key): Entry {
  const { rack, rackSize } = sketch;
  if (key === "back") return { sketch: sketch.withRack(rack.slice(0, -1)) };
  const code = key === "blank" ? BLANK_TILE : key;
  const isTaken = typeof code === "number" && rack.length < rackSize;
  return { sketch: isTaken ? sketch.withRack([...rack, code]) : sketch };
}

export function typed(entry: Entry, key: Key): Entry {
  const { sketch, cursor, isBlank, isInWord } = entry;
  if (!cursor) return onRack(entry, key);
  const { square, isDown } = cursor;
  const here = sketch.codeAt(square);
  if (typeof key === "number") {
    // A word that is spelled through a blank leaves it one.
    const isKept = isInWord && here === key + BLANK_TILE;
    return {
      sketch: sketch.withTile(square, isBlank || isKept ? key + BLANK_TILE : key),
      cursor: { square: sketch.beside(square, isDown) ?? square, isDown },
      isInWord: true,
    };
  }
  switch (key) {
    case "blank":
      return { ...entry, isBlank: !isBlank };
    case "turn":
      return { sketch, cursor: { square, isDown: !isDown }, isBlank };
    case "delete":
      return { sketch: sketch.withTile(square, NO_TILE), cursor };
    case "back": {
      const before = sketch.beside(square, isDown, true) ?? square;
      const isAtEdge = sketch.beside(square, isDown) === undefined;
      const at = here === NO_TILE || (isInWord && !isAtEdge) ? before : square;
      return { sketch: sketch.withTile(at, NO_TILE), cursor: { square: at, isDown } };
    }
    default:
      return { sketch };
  }
}
