export { type PhraseOptions, phrases } from "./phrase/phrases.ts";
export type { Play } from "./rack/tile_words.ts";
export { type PlayOptions, RackSolver, type RackSolverOptions } from "./rack/rack_solver.ts";
export { type Bag, type Tile, type TileSet, tileSet } from "./tiles/tile_set.ts";
export { parseBag, parseTileSet } from "./tiles/tile_file.ts";
export { GAME_NAMES, gameBag, type GameName } from "./games.ts";
export { patternIn } from "./query.ts";
export { Study, STUDY_ORDERS, type StudyOrder, type StudyRow } from "./study.ts";

export { type BoardLayout, parseLayout } from "./board/layout.ts";
export { boardRules } from "./board/rules.ts";
export type { BoardReadOptions, BoardRules, BoardRulesOptions } from "./board/rules.ts";
export type { PositionData } from "./board/board.ts";
export { BoardPosition } from "./board/position.ts";
export { BLANK as BLANK_TILE, EMPTY as NO_TILE } from "./board/notation.ts";
export type { Action, Exchange, Laying, Move, ScoredAction, TileMove } from "./board/move.ts";
export type { IllegalCode } from "./board/referee.ts";
export { BoardSolver, type Judgement, type MoveOptions } from "./board/solver.ts";
export * from "./board/review.ts";
export { detectBoardFormat, type NumberedLine } from "./board/formats/lines.ts";
export { parseMove, writeMove } from "./board/formats/move_notation.ts";
export { parseCgp, writeCgp } from "./board/formats/cgp.ts";
export { parseGcg, writeGcg } from "./board/formats/gcg.ts";
export { parseGrid } from "./board/formats/grid_reader.ts";
export { writeGrid } from "./board/formats/grid_writer.ts";

export * from "./game/game.ts";
export * from "./game/players.ts";
export * from "./game/record.ts";
