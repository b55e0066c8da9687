/**
 * Word Link, Scrabble racks and boards, word searches and crosswords on any word list. It uses no
 * Deno API, so it also runs in Node and in browsers. The built-in list is in `wordlink/english`, PDF
 * in `wordlink/pdf` and the transcript test helper in `wordlink/testing`.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Dictionary, RackSolver, readWordList } from "wordlink";
 *
 * const list = await readWordList("bantam, batman, ant");
 * const plays = new RackSolver(new Dictionary(list.entries)).plays("batman");
 * assert.deepEqual(plays.map(({ word, score }) => [word, score]), [["bantam", 10], ["batman", 10]]);
 * ```
 *
 * @module
 */

export { type ErrorCode, type ErrorDetails, WordlinkError } from "./lib/base/errors.ts";
export type { Notice, NoticeCode } from "./lib/base/notices.ts";
export type { ProgressOptions } from "./lib/base/progress.ts";
export type { Mention, Wording } from "./lib/base/wording.ts";
export type { LanguageCode, LanguageOptions } from "./lib/text/languages.ts";

export * from "./lib/link/mod.ts";
export * from "./lib/scrabble/mod.ts";

export { Direction, type DirectionName } from "./lib/puzzle/direction.ts";
export {
  type Cell,
  type Grid,
  LetterPuzzle,
  type Placement,
  type Size,
} from "./lib/puzzle/letter_puzzle.ts";
export { makeWordSearch, WordSearchMaker } from "./lib/puzzle/wordsearch/make/maker.ts";
export { NoFitError } from "./lib/puzzle/make/no_fit.ts";
export type { PuzzleLevel, WordSearchOptions } from "./lib/puzzle/wordsearch/options.ts";
export type { ListedWord } from "./lib/puzzle/make/puzzle_words.ts";
export { renderHtml } from "./lib/puzzle/render/html.ts";
export type { KindDescription } from "./lib/puzzle/kind.ts";
export {
  type KindName,
  type Puzzle,
  PUZZLE_KINDS,
  puzzleFromJSON,
  type PuzzleTypes,
  renderText,
} from "./lib/puzzle/kinds.ts";
export type { Setting, SettingValues } from "./lib/puzzle/make/settings.ts";
export type { GroupedList, PlanOptions, PuzzleList } from "./lib/puzzle/make/planner.ts";
export {
  type KindChoice,
  type MadePuzzle,
  makePuzzles,
  type MakingOptions,
  type Pages,
  type PuzzleOutcome,
  type PuzzleOutcomes,
} from "./lib/puzzle/make/puzzles.ts";
export type {
  BookOptions,
  DocumentOptions,
  PageSize,
  RenderOptions,
} from "./lib/puzzle/render/options.ts";
export { renderSvg } from "./lib/puzzle/render/svg.ts";
export { type Mask, parseShape, type ShapeName } from "./lib/puzzle/wordsearch/shapes.ts";
export {
  type Finding,
  solveWordSearch,
  type SoughtWord,
} from "./lib/puzzle/wordsearch/solve/solve.ts";
export {
  WordSearch,
  type WordSearchDetails,
  type WordSearchJson,
} from "./lib/puzzle/wordsearch/word_search.ts";
export type { PuzzleJson } from "./lib/puzzle/puzzle_json.ts";
export {
  Crossword,
  type CrosswordDetails,
  type CrosswordJson,
  type CrosswordWord,
} from "./lib/puzzle/crossword/crossword.ts";
export { renderIpuz } from "./lib/puzzle/crossword/print/ipuz.ts";
export {
  CrosswordMaker,
  type CrosswordOptions,
  makeCrossword,
} from "./lib/puzzle/crossword/make/maker.ts";
