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
export {
  MAX_BOARD_FILE_BYTES,
  MAX_LIST_BYTES,
  MAX_PEOPLE,
  MAX_PUZZLES_PER_DOCUMENT,
} from "./lib/base/limits.ts";
export type { Notice, NoticeCode } from "./lib/base/notices.ts";
export type { ProgressOptions } from "./lib/base/progress.ts";
export { freshSeed } from "./lib/base/random.ts";
export type { Mention, Wording } from "./lib/base/wording.ts";
export { LANGUAGE_CODES, type LanguageCode, type LanguageOptions } from "./lib/text/languages.ts";

export type { Entry } from "./lib/wordlist/entries.ts";
export type { Group } from "./lib/wordlist/group.ts";
export { decodeText } from "./lib/wordlist/read/encoding.ts";
export { readWordList } from "./lib/wordlist/read/reader.ts";
export {
  likelyLanguage,
  type LoadedList,
  type ReadOptions,
  type ScoredList,
  type WordList,
} from "./lib/wordlist/word_list.ts";
export { readScoredList } from "./lib/wordlist/read/scores.ts";

export { Dictionary } from "./lib/dictionary/dictionary.ts";
export type { HashTableOptions } from "./lib/base/hash_table.ts";
export type { Hooks } from "./lib/dictionary/hooks.ts";
export type { LetterOptions } from "./lib/dictionary/letter_filter.ts";
export type { MatchOptions } from "./lib/dictionary/search.ts";

export { type Analysis, analyze, type LetterAnalysis } from "./lib/link/solver/analyze.ts";
export type { Verdict } from "./lib/link/solver/appraise.ts";
export { computer, type ComputerOptions, type Hint, hint } from "./lib/link/players/computer.ts";
export { Game, scoreOf } from "./lib/link/game.ts";
export type { Fault, Outcome, Reason, Turn } from "./lib/link/turns.ts";
export type { StoredGame } from "./lib/link/stored.ts";
export { type GameState, packState, unpackState } from "./lib/link/state.ts";
export {
  FAMILY_RULES,
  type GameOptions,
  isFriendly,
  type Level,
  LINK_LEVELS,
  type Rules,
} from "./lib/link/rules.ts";
export type { Seat, Standing } from "./lib/link/scoreboard.ts";
export {
  type Entrant,
  headStartsOf,
  peopleIn,
  seatEntrants,
  type SeatingOptions,
} from "./lib/link/players/entrants.ts";
export { type Player, playGame } from "./lib/link/players/player.ts";
export { type Chain, longestChain } from "./lib/link/solver/longest.ts";

export { type PhraseOptions, phrases } from "./lib/scrabble/phrase/phrases.ts";
export type { Play } from "./lib/scrabble/rack/tile_words.ts";
export {
  type PlayOptions,
  RackSolver,
  type RackSolverOptions,
} from "./lib/scrabble/rack/rack_solver.ts";
export { type Bag, type Tile, type TileSet, tileSet } from "./lib/scrabble/tiles/tile_set.ts";
export { parseBag, parseTileSet } from "./lib/scrabble/tiles/tile_file.ts";
export { GAME_NAMES, gameBag, type GameName } from "./lib/scrabble/games.ts";
export { patternIn } from "./lib/scrabble/query.ts";
export * from "./lib/scrabble/study.ts";
export * from "./lib/scrabble/alphagrams.ts";

export { type BoardLayout, parseLayout } from "./lib/scrabble/board/layout.ts";
export { boardRules } from "./lib/scrabble/board/rules.ts";
export type {
  BoardReadOptions,
  BoardRules,
  BoardRulesOptions,
  StatedRules,
} from "./lib/scrabble/board/rules.ts";
export type { PositionData } from "./lib/scrabble/board/board.ts";
export { BoardPosition } from "./lib/scrabble/board/position.ts";
export { BoardSketch, type SketchSquare, type TileFace } from "./lib/scrabble/board/sketch.ts";
export { BLANK as BLANK_TILE, EMPTY as NO_TILE } from "./lib/scrabble/board/notation.ts";
export type {
  Action,
  Exchange,
  Laying,
  Move,
  ScoredAction,
  TileMove,
} from "./lib/scrabble/board/move.ts";
export type { IllegalCode } from "./lib/scrabble/board/referee.ts";
export { BoardSolver, type Judgement, type MoveOptions } from "./lib/scrabble/board/solver.ts";
export * from "./lib/scrabble/board/review.ts";
export type { NumberedLine } from "./lib/scrabble/board/formats/lines.ts";
export * from "./lib/scrabble/board/formats/reader.ts";
export { parseMove, writeMove } from "./lib/scrabble/board/formats/move_notation.ts";
export { parseCgp, writeCgp } from "./lib/scrabble/board/formats/cgp.ts";
export { parseGcg, writeGcg } from "./lib/scrabble/board/formats/gcg.ts";
export { parseGrid } from "./lib/scrabble/board/formats/grid_reader.ts";
export { writeGrid } from "./lib/scrabble/board/formats/grid_writer.ts";

export * from "./lib/scrabble/game/game.ts";
export * from "./lib/scrabble/game/players.ts";
export * from "./lib/scrabble/game/record.ts";

export * from "./lib/scrabble/practice/practice.ts";
export { bestOrder, PRACTICE_LEVELS, type PracticeLevel } from "./lib/scrabble/practice/levels.ts";
export {
  PRACTICE_SIDES,
  type PracticeSettings,
  practiceSettingsIn,
  type PracticeSide,
} from "./lib/scrabble/practice/saved.ts";

export { lookAhead, lookAheadPlayer } from "./lib/scrabble/lookahead/outlook.ts";
export type { Chances, LookAheadOptions, Outlook } from "./lib/scrabble/lookahead/outlook.ts";
export type { SearchSettings } from "./lib/scrabble/lookahead/search.ts";
export * from "./lib/scrabble/lookahead/chance_review.ts";
export * from "./lib/scrabble/lookahead/pool.ts";
export { serveLookAhead, type WorkerLine } from "./lib/scrabble/lookahead/serve.ts";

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
export { PUZZLE_LEVELS, type PuzzleLevel } from "./lib/puzzle/level.ts";
export type { WordSearchOptions } from "./lib/puzzle/wordsearch/options.ts";
export type { ListedWord } from "./lib/puzzle/make/puzzle_words.ts";
export { renderHtml } from "./lib/puzzle/render/html.ts";
export type { KindDescription } from "./lib/puzzle/kind.ts";
export {
  type Activity,
  isPlayable,
  type KindName,
  ownFormatsOf,
  type Puzzle,
  PUZZLE_KINDS,
  puzzleFromJSON,
  type PuzzleTypes,
  renderAs,
  renderFile,
  renderText,
  USUAL_KINDS,
} from "./lib/puzzle/kinds.ts";
export { storedPuzzlesIn } from "./lib/puzzle/stored_puzzles.ts";
export { packPuzzle, type UnpackedPuzzle, unpackPuzzle } from "./lib/puzzle/packed.ts";
export { retitled, titleOfFile } from "./lib/puzzle/titles.ts";
export type { Setting, SettingValues } from "./lib/puzzle/make/settings.ts";
export {
  PACKET_ORDERS,
  type PacketOrder,
  type ScheduleOptions,
} from "./lib/puzzle/make/schedule.ts";
export type { ClueSource } from "./lib/puzzle/make/lending.ts";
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
export { PAPER_NAMES } from "./lib/puzzle/render/paper.ts";
export { printoutPages, renderPrintout } from "./lib/puzzle/render/printout.ts";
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
export type { OpenedCrossword } from "./lib/puzzle/crossword/formats/incoming.ts";
export { renderIpuz } from "./lib/puzzle/crossword/formats/ipuz_writer.ts";
export { crosswordIn } from "./lib/puzzle/crossword/formats/open.ts";
export { renderPuz } from "./lib/puzzle/crossword/formats/puz_writer.ts";
export {
  CrosswordMaker,
  type CrosswordOptions,
  makeCrossword,
} from "./lib/puzzle/crossword/make/maker.ts";
export {
  DenseMaker,
  type DenseOptions,
  MOST_THEME_WORDS,
  NoFillError,
  SIDES as DENSE_SIDES,
} from "./lib/puzzle/crossword/dense/dense_maker.ts";
export * from "./lib/puzzle/crossword/dense/fill_list.ts";
export { parsePattern, type Pattern, writePattern } from "./lib/puzzle/crossword/dense/pattern.ts";
export type { DenseChoice } from "./lib/puzzle/crossword/dense/recipe.ts";
export * from "./lib/puzzle/crossword/dense/sketch.ts";
export * from "./lib/puzzle/crossword/dense/sketch_filling.ts";
export * from "./lib/puzzle/crossword/dense/flaws.ts";
export { DENSE_STYLES, type DenseStyle } from "./lib/puzzle/crossword/dense/styles.ts";
export type { ActivityDetails, ActivityOptions } from "./lib/puzzle/activity.ts";
export { Exercise, type ExerciseJson, type ExerciseKind } from "./lib/puzzle/exercise/exercise.ts";
export type { ExerciseItem, ExerciseLines } from "./lib/puzzle/exercise/rule.ts";
export { type BingoCall, BingoCard, type BingoJson } from "./lib/puzzle/bingo/bingo_card.ts";
