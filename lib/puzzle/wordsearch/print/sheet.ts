import { memoize } from "../../../base/caching.ts";
import { oneLine } from "../../../text/display.ts";
import { lettersOf } from "../../../text/letters.ts";
import { Direction } from "../../direction.ts";
import type { Placement, Size } from "../../letter_puzzle.ts";
import type { PuzzleLevel } from "../../level.ts";
import { gridFigure, type GridMockup } from "../../render/letter_grid.ts";
import type { RenderOptions } from "../../render/options.ts";
import type { ListItem, Sheet, Writing } from "../../render/sheet.ts";
import {
  bankOf,
  clueText,
  inCase,
  lengthsOf,
  listedItems,
  writingOf,
} from "../../render/writing.ts";
import { drawWordSearch } from "./figure.ts";
import { type Way, wordSearchLabels } from "./word_search_labels.ts";
import { messageCells } from "../make/message.ts";
import type { WordSearch } from "../word_search.ts";

/** What a word search's mockup is made from. All of it can be known before the grid is. */
export interface WordSearchSketch extends Size {
  title?: string;
  words: readonly Pick<Placement, "word" | "letters" | "clue">[];
  directions: readonly Direction[];
  /** Each letter of the grid, once. */
  letters: Iterable<string>;
  level?: PuzzleLevel;
  /** As it was typed, and as it stands in the grid. */
  message?: Pick<Placement, "word" | "letters">;
}

export function showsClues(
  { words }: Pick<WordSearchSketch, "words">,
  { clues }: RenderOptions,
): boolean {
  return clues === true && words.some((word) => word.clue);
}

export function bankFor(
  sketch: Pick<WordSearchSketch, "words" | "level">,
  options: RenderOptions,
): string[] | undefined {
  const { words, level } = sketch;
  if (!showsClues(sketch, options) || !(options.wordBank || level === "easy")) return undefined;
  return bankOf(words, writingOf(words.map(({ word }) => word), options.lang), options);
}

function waysOf(directions: readonly Direction[], { isRightToLeft }: Writing): Way[] {
  const forward = isRightToLeft ? -1 : 1;
  const tests: Record<Way, (direction: Direction) => boolean> = {
    across: ({ rowStep, columnStep }) => rowStep === 0 && columnStep === forward,
    down: (direction) => direction === Direction.S,
    diagonal: ({ rowStep, columnStep }) => rowStep !== 0 && columnStep !== 0,
    up: (direction) => direction === Direction.N,
    backward: ({ columnStep }) => columnStep === -forward,
  };
  return (Object.keys(tests) as Way[]).filter((way) => directions.some(tests[way]));
}

const listFormatFor = memoize((lang: string) =>
  new Intl.ListFormat(lang === "en" ? "en-GB" : lang)
);

function itemsOf(sketch: WordSearchSketch, writing: Writing, options: RenderOptions): ListItem[] {
  // Clues keep their order: that of their answers would give something away.
  if (showsClues(sketch, options)) {
    return sketch.words.map((placed, word) => ({
      word,
      marker: `${word + 1}.`,
      text: placed.clue ? clueText(placed) : oneLine(placed.word),
    }));
  }
  const items = sketch.words.map((placed, word) => ({ word, text: oneLine(placed.word) }));
  return listedItems(items, writing, options);
}

export function wordSearchMockup(sketch: WordSearchSketch, options: RenderOptions): GridMockup {
  const { title, width, height, words, message } = sketch;
  const { lang = "en" } = options;
  const labels = wordSearchLabels(lang);
  const writing = writingOf(words.map(({ word }) => word), options.lang);
  const ways = waysOf(sketch.directions, writing).map((way) => labels.ways[way]);
  const task = showsClues(sketch, options) ? labels.solveClues : labels.findWords;
  const letters = inCase([[...sketch.letters]], options)[0];
  return {
    title: !title || title === wordSearchLabels().title ? labels.title : oneLine(title),
    kindName: labels.title,
    writing,
    instructions: `${task} ${labels.wordsRun(listFormatFor(lang).format(ways))}`,
    figure: gridFigure({ width, height, letters, isRuled: false }),
    notes: message ? [labels.messageNote(lettersOf(message.letters).length)] : [],
    blanks: message && lengthsOf(message).match(/\d+/g)!.map((n) => "_".repeat(+n)).join(" "),
    bank: bankFor(sketch, options),
    lists: [{ items: itemsOf(sketch, writing, options) }],
  };
}

export function wordSearchSheet(puzzle: WordSearch, options: RenderOptions): Sheet {
  const { title, level, width, height, words, message } = puzzle;
  const labels = wordSearchLabels(options.lang);
  const letters = new Set<string>();
  for (const row of puzzle.grid) for (const letter of row) if (letter) letters.add(letter);
  const directions = words.map(({ direction }) => direction);
  const spelled = messageCells(puzzle).map(({ row, column }) => puzzle.letterAt(row, column));
  const solved = words.map(({ word }, i) => `${i + 1}.\u00a0${oneLine(word)}`);
  const mockup = wordSearchMockup({
    ...{ title, level, width, height, words, directions, letters },
    message: spelled.length > 0 ? { word: message!, letters: spelled.join("") } : undefined,
  }, options);
  return {
    ...mockup,
    seed: oneLine(puzzle.seed),
    level,
    howTo: labels.howTo,
    seriesTitle: labels.seriesTitle,
    countText: labels.countText,
    figure: {
      ...mockup.figure,
      draw: (frame, setting) =>
        drawWordSearch(puzzle, mockup.figure.placeIn(frame, setting, options), options),
    },
    answerNotes: [
      ...message ? [`${labels.message}: ${oneLine(message)}`] : [],
      ...showsClues(puzzle, options) ? [solved.join(", ")] : [],
    ],
  };
}
