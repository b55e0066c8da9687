import { jsonValuesIn } from "../../json_values.ts";
import { type Grid, LetterPuzzle } from "../../letter_puzzle.ts";
import { readPuzzleJson, withDirection } from "../../puzzle_json.ts";
import { unusedCells } from "../make/message.ts";
import { parsePuzzleText } from "./parse_text.ts";
import type { Finding, SoughtWord } from "./solve.ts";
import { WordSearch, type WordSearchDetails, type WordSearchJson } from "../word_search.ts";

/** A puzzle as it was stored, printed or typed. Its words may not be where it says. */
export interface Unsolved extends WordSearchDetails {
  grid: Grid;
  words: SoughtWord[];
  /** Printed text gives only this much of a message. */
  messageLength?: number;
}

/** The puzzles in JSON, JSON Lines or text. */
export function parsePuzzles(text: string): Unsolved[] {
  return jsonValuesIn(text)?.map(fromJson) ?? parsePuzzleText(text);
}

function fromJson(json: unknown): Unsolved {
  const { grid, words, title, seed, level, message } = readPuzzleJson<WordSearchJson>(
    json,
    "wordsearch",
  );
  const sought = words.map(withDirection);
  return { grid: new LetterPuzzle(grid, []).grid, words: sought, title, seed, level, message };
}

/** The puzzle with those of its words that have one place. */
export function solved(
  { grid, messageLength, ...details }: Unsolved,
  findings: Finding[],
): WordSearch {
  const words = findings.flatMap(({ places }) => places.length === 1 ? places : []);
  const puzzle = new WordSearch(grid, words, details);
  if (!messageLength || words.length < findings.length) return puzzle;
  const message = unusedCells(puzzle).slice(0, messageLength).map(({ row, column }) =>
    grid[row][column]
  );
  return new WordSearch(grid, words, { ...details, message: message.join("") });
}
