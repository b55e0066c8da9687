import { chunks } from "../../base/collections.ts";
import { alignColumns, displayWidth, oneLine, padToWidth } from "../../text/display.ts";
import type { LanguageCode } from "../../text/languages.ts";
import type { Grid } from "../letter_puzzle.ts";
import type { RenderOptions } from "./options.ts";
import { labelsIn } from "./print_labels.ts";
import type { Sheet } from "./sheet.ts";

export const SEED_LABEL = "Seed:";
export const NO_SEED = "(none)";
export const ANSWERS_HEADING = "Answers:";
/** Stands in a row with no letters, since a blank line would end the grid. */
export const EMPTY_ROW = ".";

export const LIST_WIDTH = 60;

export function gridLines(grid: Grid): string[] {
  const isWide = grid.some((row) => row.some((cell) => cell > "\u10ff" && displayWidth(cell) > 1));
  const shown = (cell: string) => isWide ? padToWidth(cell, 2) : cell || " ";
  return grid.map((row) => row.map(shown).join(" ").trimEnd() || EMPTY_ROW);
}

export function inColumns(words: string[], width: number): string[] {
  const widest = words.reduce((most, word) => Math.max(most, displayWidth(word)), 0);
  const across = Math.max(1, Math.floor((width + 2) / (widest + 2)));
  return alignColumns(chunks(words, across));
}

export function bankBlocks(bank?: string[], lang?: LanguageCode): string[][] {
  return bank ? [[`${labelsIn(lang).wordBank}:`, ...inColumns(bank, LIST_WIDTH)]] : [];
}

/** A sheet whose answer is a list: what to do, its blocks of lines and, if asked for, that list. */
export function activityText(sheet: Sheet, blocks: string[][], options: RenderOptions): string {
  const { title, kindName, instructions, answerList: { items = [], sharedAs } = {} } = sheet;
  const widest = Math.max(...items.map(({ marker = "" }) => marker.length));
  const answers = [
    `${sharedAs ?? labelsIn(options.lang).answers}:`,
    ...items.map(({ marker = "", text }) => `${marker.padStart(widest)} ${oneLine(text)}`),
  ];
  return puzzleText(sheet, [
    title === kindName ? [instructions] : [kindName, instructions],
    ...blocks,
    ...options.solution ? [answers] : [],
  ]);
}

/** A puzzle's title, its blocks of lines and its seed, with an empty line between each. */
export function puzzleText(
  { title, seed }: { title: string; seed: string },
  blocks: string[][],
): string {
  return [[oneLine(title)], ...blocks, [`${SEED_LABEL} ${oneLine(seed) || NO_SEED}`]]
    .map((lines) => lines.join("\n") + "\n").join("\n");
}
