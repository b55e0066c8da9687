import { escapeControls, oneLine } from "../../../text/display.ts";
import type { LanguageOptions } from "../../../text/languages.ts";
import { lettersOf } from "../../../text/letters.ts";
import { Direction } from "../../direction.ts";
import type { Cell } from "../../letter_puzzle.ts";
import { lengthsOf } from "../../render/writing.ts";
import type { Crossword } from "../crossword.ts";
import { crosswordLabels } from "./crossword_labels.ts";
import { cellKey } from "../solve/slots.ts";
import { crosswordMockup } from "./sheet.ts";
import { type Square, squaresOf } from "../squares.ts";

const BLOCK = "#";
const UNNUMBERED = 0;

/** In ipuz, titles and clues are HTML. */
const asHtml = (text: string): string =>
  oneLine(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/**
 * A crossword in version 2 of the ipuz format, which other programs read.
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
export function renderIpuz(puzzle: Crossword, { lang }: LanguageOptions = {}): string {
  const { width, height, words, isFillIn } = puzzle;
  const { title, instructions, lists } = crosswordMockup(puzzle, { lang });
  const numbers = new Map(words.map((word) => [cellKey(word), word.number]));
  const rowsOf = (cellOf: (square: Square, cell: Cell) => unknown): unknown[][] =>
    squaresOf(puzzle).map((squares, row) => {
      const cells = squares.map((square, column) =>
        square ? cellOf(square, { row, column }) : BLOCK
      );
      return puzzle.across === Direction.W ? cells.reverse() : cells;
    });
  const cluesRunning = (way: Direction): object[] =>
    words.filter(({ direction }) => direction === way).sort((a, b) => a.number - b.number).map((
      word,
    ) => ({
      number: word.number,
      clue: asHtml(
        isFillIn ? crosswordLabels(lang).letters(lettersOf(word.letters).length) : word.clue!,
      ),
      enumeration: lengthsOf(word).slice(1, -1),
    }));
  const listed = lists.map(({ heading, items }) =>
    `${heading}: ${items.map(({ text }) => text).join(", ")}.`
  );
  return escapeControls(JSON.stringify({
    version: "http://ipuz.org/v2",
    kind: ["http://ipuz.org/crossword#1"],
    origin: "wordlink",
    title: asHtml(title),
    ...(isFillIn && { intro: asHtml([instructions, ...listed].join(" ")) }),
    dimensions: { width, height },
    showenumerations: !isFillIn,
    puzzle: rowsOf(({ letter, isGiven }, place) => {
      const cell = numbers.get(cellKey(place)) ?? UNNUMBERED;
      return isGiven ? { cell, value: letter } : cell;
    }),
    solution: rowsOf(({ letter }) => letter),
    clues: { Across: cluesRunning(puzzle.across), Down: cluesRunning(Direction.S) },
  })) + "\n";
}
