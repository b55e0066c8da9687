import { alignColumns, oneLine } from "../../../text/display.ts";
import { lettersOf } from "../../../text/letters.ts";
import type { Placement } from "../../letter_puzzle.ts";
import type { RenderOptions } from "../../render/options.ts";
import {
  ANSWERS_HEADING,
  bankBlocks,
  gridLines,
  inColumns,
  LIST_WIDTH,
  puzzleText,
} from "../../render/text_blocks.ts";
import { inCase } from "../../render/writing.ts";
import { wordSearchLabels } from "./word_search_labels.ts";
import { messageCells } from "../make/message.ts";
import { bankFor, showsClues } from "./sheet.ts";
import type { WordSearch } from "../word_search.ts";

export const CLUES_HEADING = "Clues:";

/** Where a word starts and which way it runs, counted from 1 as people do. */
export function placeText({ row, column, direction }: Placement): string {
  return `row ${row + 1}, column ${column + 1}, ${direction}`;
}

/** Each word, or its numbered clue and its length. */
function listOf(puzzle: WordSearch, options: RenderOptions): string[] {
  if (!showsClues(puzzle, options)) return puzzle.words.map(({ word }) => word);
  return puzzle.words.map(({ word, clue, letters }, i) =>
    `${i + 1}. ${clue ? `${clue} (${lettersOf(letters).length})` : word}`
  );
}

/** The answers: the grid without its filler, and where each word starts. */
export function answerBlocks(puzzle: WordSearch, options: RenderOptions = {}): string[][] {
  const key = puzzle.grid.map((row) => row.map((cell): string => cell && "·"));
  for (const { row, column } of puzzle.words.flatMap((word) => puzzle.cellsOf(word))) {
    key[row][column] = puzzle.grid[row][column];
  }
  const places = alignColumns(puzzle.words.map((word) => [oneLine(word.word), placeText(word)]));
  const message = puzzle.message ? [[`Message: ${oneLine(puzzle.message)}`]] : [];
  return [gridLines(inCase(key, options)), places, ...message];
}

export function wordSearchText(puzzle: WordSearch, options: RenderOptions): string {
  const labels = listOf(puzzle, options).map(oneLine);

  const blocks = [
    gridLines(inCase(puzzle.grid, options)),
    showsClues(puzzle, options)
      ? [CLUES_HEADING, ...labels]
      : inColumns(labels, Math.max(LIST_WIDTH, puzzle.width * 2)),
  ];
  blocks.push(...bankBlocks(bankFor(puzzle, options)));
  if (puzzle.message) blocks.push([wordSearchLabels().messageNote(messageCells(puzzle).length)]);
  if (options.solution) {
    const [key, ...rest] = answerBlocks(puzzle, options);
    blocks.push([ANSWERS_HEADING, ...key], ...rest);
  }
  return puzzleText(puzzle, blocks);
}
