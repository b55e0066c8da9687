import type { Crossword } from "./crossword/crossword.ts";
import { playableCrossword } from "./crossword/page/playable.ts";
import { crosswordSheet } from "./crossword/print/sheet.ts";
import { crosswordText } from "./crossword/print/crossword_text.ts";
import type { RenderOptions } from "./render/options.ts";
import type { Playable } from "./render/page/playable.ts";
import type { Sheet } from "./render/sheet.ts";
import { playableWordSearch } from "./wordsearch/page/playable.ts";
import { wordSearchSheet } from "./wordsearch/print/sheet.ts";
import { wordSearchText } from "./wordsearch/print/word_search_text.ts";
import type { WordSearch } from "./wordsearch/word_search.ts";

/** A puzzle of any kind that can be printed. */
export type Puzzle = WordSearch | Crossword;

export function sheetOf(puzzle: Puzzle, options: RenderOptions): Sheet {
  return puzzle.kind === "crossword"
    ? crosswordSheet(puzzle, options)
    : wordSearchSheet(puzzle, options);
}

/** Apart from `sheetOf`, so that only a page loads the scripts and styles. */
export function playableOf(puzzle: Puzzle, options: RenderOptions): Playable {
  return puzzle.kind === "crossword"
    ? playableCrossword(puzzle, options)
    : playableWordSearch(puzzle, options);
}

/** A puzzle as plain text in English. `wordsearch --solve` reads a word search back. */
export function renderText(puzzle: Puzzle, options: RenderOptions = {}): string {
  return puzzle.kind === "crossword"
    ? crosswordText(puzzle, options)
    : wordSearchText(puzzle, options);
}
