import { escapeControls, oneLine } from "../../../text/display.ts";
import { Direction } from "../../direction.ts";
import type { RenderOptions } from "../../render/options.ts";
import { lengthsOf } from "../../render/writing.ts";
import type { Crossword } from "../crossword.ts";
import type { Square } from "../squares.ts";
import { outgoing } from "./outgoing.ts";

export const BLOCK = "#";
export const UNNUMBERED = 0;
/** The program that made a file. The format has no other place to say how gaps are drawn. */
export const ORIGINS = { sparse: "wordlink", dense: "wordlink (dense grid)" };

/** In ipuz, titles and clues are HTML. */
const asHtml = (text: string): string =>
  oneLine(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/**
 * A crossword in version 2 of the ipuz format, which other programs read. `byline` is its author.
 *
 * The format has no fill-ins, so in one each clue is a length, and the words are in `intro`. Nor
 * has it words that run leftward, so a Hebrew or Arabic grid is turned over.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { makeCrossword, renderIpuz } from "wordlink";
 *
 * const ipuz = JSON.parse(renderIpuz(makeCrossword(["cat", "cow"])));
 * assert.deepEqual(ipuz.dimensions, { width: 3, height: 3 });
 * ```
 */
export function renderIpuz(
  puzzle: Crossword,
  { lang, byline }: Pick<RenderOptions, "lang" | "byline"> = {},
): string {
  const { title, intro, level, squares, words } = outgoing(puzzle, lang);
  const rowsOf = (cellOf: (square: Square) => unknown): unknown[][] =>
    squares.map((row) => row.map((square) => square ? cellOf(square) : BLOCK));
  const cluesRunning = (way: Direction): object[] =>
    words.filter(({ direction }) => direction === way).map((word) => ({
      number: word.number,
      clue: asHtml(word.clue),
      enumeration: lengthsOf(word).slice(1, -1).replaceAll(",", " "),
    }));
  return escapeControls(JSON.stringify({
    version: "http://ipuz.org/v2",
    kind: ["http://ipuz.org/crossword#1"],
    origin: ORIGINS[puzzle.isDense ? "dense" : "sparse"],
    title: asHtml(title),
    author: asHtml(byline ?? "") || undefined,
    difficulty: level,
    intro: intro && asHtml(intro),
    dimensions: { width: puzzle.width, height: puzzle.height },
    showenumerations: !intro,
    puzzle: rowsOf(({ letter, number: cell = UNNUMBERED, isGiven }) =>
      isGiven ? { cell, value: letter } : cell
    ),
    solution: rowsOf(({ letter }) => letter),
    clues: { Across: cluesRunning(puzzle.across), Down: cluesRunning(Direction.S) },
  })) + "\n";
}
