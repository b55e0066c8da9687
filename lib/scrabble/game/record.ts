import { refusal } from "../../base/errors.ts";
import { writeMove } from "../board/formats/move_notation.ts";
import { positionOf } from "../board/position.ts";
import type { GameEvent, GameRecord } from "../board/review.ts";
import type { BoardGame } from "./game.ts";

/**
 * The record of a game so far, for `writeGcg` and `reviewGame`. It shows both players' racks.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { BoardGame, BoardSolver, Dictionary, recordOf, writeGcg } from "wordlink";
 *
 * const game = new BoardGame(new BoardSolver(new Dictionary(["at"])));
 * const { position } = game.play({ exchange: [] });
 * assert.ok(writeGcg(recordOf(game, ["Ann", "Ben"])).includes(`>Ann: ${position.rack} - +0 0`));
 * ```
 *
 * @throws {WordlinkError} If a name is empty, or the two would have one nickname.
 */
export function recordOf(
  game: BoardGame,
  names: readonly [string, string] = ["Player 1", "Player 2"],
): GameRecord {
  // In GCG, a space or a colon would end the nickname.
  const players = names.map((name) => ({
    nickname: name.trim().replace(/[\s:\p{Cc}]+/gu, "_"),
    name,
  }));
  const nicknames = players.map(({ nickname }) => nickname);
  if (nicknames.includes("") || nicknames[0] === nicknames[1]) {
    throw refusal("bad-option", "Give the players two different names.", "names");
  }
  const turns = game.turns.map(({ seat, position, move }) => ({
    player: nicknames[seat],
    rack: position.rack,
    move: "exchange" in move ? writeMove(move) : `${move.at} ${move.tiles}`,
    recorded: move.score,
    total: position.scores[0] + move.score,
    position,
  }));
  const events = turns.map(({ position: _, ...event }): GameEvent => event);
  const { ending, scores, seat, position } = game;
  if (!ending) return { players, events, turns, last: position };
  for (const [i, rack] of ending.racks.entries()) {
    if (ending.cause === "out" && rack !== "") continue;
    const move = `(${rack || ending.racks[1 - i]})`;
    events.push({
      player: nicknames[i],
      rack,
      move,
      recorded: ending.adjustments[i],
      total: scores[i],
    });
  }
  const last = positionOf({
    ...position.board,
    rack: [],
    scores: [scores[seat], scores[1 - seat]],
  });
  return { players, events, turns, last };
}
