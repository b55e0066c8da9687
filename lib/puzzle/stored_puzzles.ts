import { jsonValuesIn } from "./json_values.ts";
import { type Puzzle, puzzleFromJSON } from "./kinds.ts";

/**
 * The puzzles in a text of JSON or JSON Lines, or undefined if it is something else, such as a list.
 *
 * @throws {WordlinkError} If it is broken JSON, or a puzzle is not sound.
 */
export function storedPuzzlesIn(text: string): Puzzle[] | undefined {
  const values = text.includes('"grid"') ? jsonValuesIn(text) : undefined;
  return Array.isArray(Object(values?.[0]).grid) ? values!.map(puzzleFromJSON) : undefined;
}
