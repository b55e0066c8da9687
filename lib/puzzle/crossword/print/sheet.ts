import { addTo } from "../../../base/collections.ts";
import { oneLine } from "../../../text/display.ts";
import { lettersOf } from "../../../text/letters.ts";
import { Direction } from "../../direction.ts";
import type { Cell, Size } from "../../letter_puzzle.ts";
import type { PuzzleLevel } from "../../level.ts";
import { gridFigure, type GridMockup } from "../../render/letter_grid.ts";
import type { RenderOptions } from "../../render/options.ts";
import type { ListItem, Sheet, SheetList, Writing } from "../../render/sheet.ts";
import { bankOf, clueText, inCase, listedItems, writingOf } from "../../render/writing.ts";
import type { Crossword, CrosswordWord } from "../crossword.ts";
import { drawCrossword } from "./figure.ts";
import { crosswordLabels, usualTitle } from "./crossword_labels.ts";

/** What a crossword's mockup is made from. It can be guessed before the grid is known. */
export interface CrosswordSketch extends Size {
  title?: string;
  isFillIn: boolean;
  isDense?: boolean;
  level?: PuzzleLevel;
  words: readonly Omit<CrosswordWord, keyof Cell>[];
}

/** Marks a listed word that is already in the grid. */
export const TICK = "✓";
/** For a format that has no such sign. */
export const PLAIN_TICK = "*";

function clueLists({ words }: CrosswordSketch, { lang }: RenderOptions): SheetList[] {
  const { across, down } = crosswordLabels(lang);
  return [across, down].map((heading) => ({
    heading,
    items: words.map((placed, word) => ({ ...placed, index: word }))
      .filter(({ direction }) => (direction === Direction.S) === (heading === down))
      .sort((a, b) => a.number - b.number)
      .map((placed) => ({
        word: placed.index,
        marker: `${placed.number}.`,
        text: clueText(placed),
      })),
  })).filter(({ items }) => items.length > 0);
}

function lengthLists(
  { words }: CrosswordSketch,
  writing: Writing,
  options: RenderOptions,
): SheetList[] {
  const byLength = new Map<number, ListItem[]>();
  words.forEach(({ word, letters, given }, i) => {
    const text = given ? `${oneLine(word)}\u00a0${TICK}` : oneLine(word);
    addTo(byLength, lettersOf(letters).length, { word: i, text });
  });
  return [...byLength].sort(([a], [b]) => a - b).map(([length, items]) => ({
    heading: crosswordLabels(options.lang).letters(length),
    items: listedItems(items, writing, options),
  }));
}

export function crosswordMockup(sketch: CrosswordSketch, options: RenderOptions): GridMockup {
  const { title, width, height, words, isFillIn } = sketch;
  const labels = crosswordLabels(options.lang);
  const writing = writingOf(words.map(({ word }) => word), options.lang);
  const letters = new Set(words.flatMap(({ letters }) => lettersOf(letters)));
  return {
    title: !title || title === usualTitle(isFillIn)
      ? usualTitle(isFillIn, options.lang)
      : oneLine(title),
    kindName: usualTitle(isFillIn, options.lang),
    writing,
    instructions: isFillIn ? labels.fitWords : labels.solveClues,
    figure: gridFigure({
      width,
      height,
      letters: inCase([[...letters]], options)[0],
      isRuled: true,
    }),
    isDense: sketch.isDense,
    notes: [],
    bank: !isFillIn && (options.wordBank || sketch.level === "easy")
      ? bankOf(words, writing, options)
      : undefined,
    lists: isFillIn ? lengthLists(sketch, writing, options) : clueLists(sketch, options),
  };
}

export function crosswordSheet(puzzle: Crossword, options: RenderOptions): Sheet {
  const labels = crosswordLabels(options.lang);
  const mockup = crosswordMockup(puzzle, options);
  return {
    ...mockup,
    seed: oneLine(puzzle.seed),
    level: puzzle.level,
    howTo: puzzle.isFillIn ? labels.fillInHowTo : labels.howTo,
    seriesTitle: puzzle.isFillIn ? labels.fillInSeriesTitle : labels.seriesTitle,
    countText: labels.countText,
    figure: {
      ...mockup.figure,
      draw: (frame, setting) =>
        drawCrossword(puzzle, mockup.figure.placeIn(frame, setting, options), options),
    },
    answerNotes: [],
  };
}
