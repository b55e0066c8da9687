import type { Action } from "../board/move.ts";
import type { BoardSolver, MoveOptions } from "../board/solver.ts";
import type { BoardGame, BoardTurn, PlayerView } from "./game.ts";

/** Chooses an action from what its seat may see. Undefined pauses the game. */
export type BoardPlayer = (view: PlayerView) => Action | undefined | Promise<Action | undefined>;

/** A player that makes the best move by score or by value, and passes if it has none. */
export function bestMovePlayer(
  solver: BoardSolver,
  { sort }: Pick<MoveOptions, "sort"> = {},
): BoardPlayer {
  return ({ position }) => solver.actions(position, { limit: 1, sort })[0] ?? { exchange: [] };
}

/**
 * Asks the players in turn, by seat, and yields each turn, until the game ends or one pauses it.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { bestMovePlayer, BoardGame, BoardSolver, playBoardGame } from "wordlink";
 * import { englishDictionary } from "wordlink/english";
 *
 * const solver = new BoardSolver(englishDictionary());
 * const game = new BoardGame(solver, { seed: "club night" });
 * const players = [bestMovePlayer(solver, { sort: "value" }), bestMovePlayer(solver)] as const;
 * for await (const { move } of playBoardGame(game, players)) assert.ok(move.score >= 0);
 * assert.ok(game.ending);
 * ```
 *
 * @throws {IllegalMoveError} If a player chooses an illegal move. The game can be carried on.
 */
export async function* playBoardGame(
  game: BoardGame,
  players: readonly [BoardPlayer, BoardPlayer],
): AsyncGenerator<BoardTurn> {
  while (!game.ending) {
    const action = await players[game.seat](game.view());
    if (action === undefined) return;
    yield game.play(action);
  }
}
