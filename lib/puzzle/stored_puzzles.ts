import { jsonValuesIn } from "./json_values.ts";
import { type Activity, puzzleFromJSON } from "./kinds.ts";

/**
 * The puzzles in a text of JSON or JSON Lines, or undefined if it is something else, such as a list.
 *
 * @throws {WordlinkError} If it is broken JSON, or a puzzle is not sound.
 */
export function storedPuzzlesIn(text: string): Activity[] | undefined {
  const values = /"(grid|prompt)"/.test(text) ? jsonValuesIn(text) : undefined;
  const { grid, kind, items } = Object(values?.[0]);
  const isStored = Array.isArray(grid) || (typeof kind === "string" && Array.isArray(items));
  return isStored ? values!.map(puzzleFromJSON) : undefined;
}
