export { type PhraseOptions, phrases } from "./phrase/phrases.ts";
export type { Play } from "./rack/play_maker.ts";
export { type PlayOptions, RackSolver, type RackSolverOptions } from "./rack/rack_solver.ts";
export { type Tile, type TileSet, tileSet } from "./tiles/tile_set.ts";
export { parseBag, parseTileSet } from "./tiles/tile_file.ts";
export type { Bag } from "./tiles/bag.ts";
export { gameBag, type GameName } from "./games.ts";

export { type BoardLayout, parseLayout } from "./board/layout.ts";
export {
  type BoardReadOptions,
  type BoardRules,
  boardRules,
  type BoardRulesOptions,
} from "./board/rules.ts";
export { BoardPosition } from "./board/position.ts";
export { type Exchange, type Move, type TileMove, writeMove } from "./board/move.ts";
export { BoardSolver, type Judgement, type MoveOptions } from "./board/solver.ts";
export type { GameEvent, GameRecord, GameTurn } from "./board/game_record.ts";
export { type ReviewedTurn, reviewGame } from "./board/review.ts";
export { parseCgp, writeCgp } from "./board/formats/cgp.ts";
export { parseGcg, writeGcg } from "./board/formats/gcg.ts";
export { parseGrid } from "./board/formats/grid_reader.ts";
export { writeGrid } from "./board/formats/grid_writer.ts";
