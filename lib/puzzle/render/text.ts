import { alignColumns, displayWidth, oneLine, padToWidth } from "../../text/display.ts";
import type { Grid } from "../letter_puzzle.ts";
import type { WordSearch } from "../wordsearch/word_search.ts";
import { labelsOf, messageNote, placeText, type RenderOptions, showsClues } from "./labels.ts";

export const SEED_LABEL = "Seed:";
export const NO_SEED = "(none)";
export const CLUES_HEADING = "Clues:";
export const ANSWERS_HEADING = "Answers:";
/** Stands in a row with no letters, since a blank line would end the grid. */
export const EMPTY_ROW = ".";

const LIST_WIDTH = 60;

function gridLines(grid: Grid): string[] {
  const isWide = grid.some((row) => row.some((cell) => cell > "\u10ff" && displayWidth(cell) > 1));
  const shown = (cell: string) => isWide ? padToWidth(cell, 2) : cell || " ";
  return grid.map((row) => row.map(shown).join(" ").trimEnd() || EMPTY_ROW);
}

function inColumns(words: string[], width: number): string[] {
  const widest = words.reduce((most, word) => Math.max(most, displayWidth(word)), 0);
  const across = Math.max(1, Math.floor((width + 2) / (widest + 2)));
  const rows = Array.from(
    { length: Math.ceil(words.length / across) },
    (_, row) => words.slice(row * across, (row + 1) * across),
  );
  return alignColumns(rows);
}

/** The answers: the grid without its filler, and where each word starts. */
export function answerBlocks(puzzle: WordSearch): string[][] {
  const key = puzzle.grid.map((row) => row.map((cell): string => cell && "·"));
  for (const { row, column } of puzzle.words.flatMap((word) => puzzle.cellsOf(word))) {
    key[row][column] = puzzle.grid[row][column];
  }
  const places = alignColumns(puzzle.words.map((word) => [oneLine(word.word), placeText(word)]));
  const message = puzzle.message ? [[`Message: ${oneLine(puzzle.message)}`]] : [];
  return [gridLines(key), places, ...message];
}

/** A puzzle as plain text, which `wordsearch --solve` reads back. */
export function renderText(puzzle: WordSearch, options: RenderOptions = {}): string {
  const labels = labelsOf(puzzle, options).map(oneLine);
  const note = messageNote(puzzle);
  const blocks = [
    [oneLine(puzzle.title)],
    gridLines(puzzle.grid),
    showsClues(puzzle, options)
      ? [CLUES_HEADING, ...labels]
      : inColumns(labels, Math.max(LIST_WIDTH, puzzle.width * 2)),
  ];
  if (note) blocks.push([note]);
  if (options.solution) {
    const [key, ...rest] = answerBlocks(puzzle);
    blocks.push([ANSWERS_HEADING, ...key], ...rest);
  }
  blocks.push([`${SEED_LABEL} ${oneLine(puzzle.seed) || NO_SEED}`]);
  return blocks.map((lines) => lines.join("\n") + "\n").join("\n");
}
