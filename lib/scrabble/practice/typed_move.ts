import { WordlinkError } from "../../base/errors.ts";
import { hasCapital } from "../../text/letters.ts";
import type { Board } from "../board/board.ts";
import { readMove } from "../board/formats/move_notation.ts";
import { squaresOf } from "../board/layout.ts";
import type { Action } from "../board/move.ts";
import { BLANK, EMPTY, letterOf } from "../board/notation.ts";
import type { BoardPosition } from "../board/position.ts";
import { type Illegal, illegal } from "../board/referee.ts";
import { IllegalMoveError } from "../game/game.ts";

/**
 * Reads a move as `parseMove` does. But whoever types `8h cats` has left the shift key alone, and
 * does not mean blanks: those go only where the rack lacks the tile.
 */
export function readTypedMove(text: string, { board }: BoardPosition): Action {
  const action = readOnOwnTiles(board, text);
  if ("code" in action) throw new IllegalMoveError(action.code, action.reason);
  if ("exchange" in action || hasCapital(text) || text.includes("?")) return action;
  const step = action.isDown ? squaresOf(board.rules).width : 1;
  const rack = [...board.rack];
  const take = (code: number): boolean =>
    rack.includes(code) && rack.splice(rack.indexOf(code), 1).length > 0;
  const codes = action.codes.map((code, i) => {
    if (code === EMPTY || board.cells[action.square + i * step] !== EMPTY) return code;
    const tile = letterOf(code);
    return !take(tile) && take(BLANK) ? tile + BLANK : tile;
  });
  return { ...action, codes };
}

/** In the middle of a game it is no use to be told how to choose other tiles. */
function readOnOwnTiles(board: Board, text: string): Action | Illegal {
  try {
    return readMove(board, text);
  } catch (error) {
    if (!(error instanceof WordlinkError) || error.code !== "bad-position") throw error;
    return illegal("not-in-set", String(error.wording[0]));
  }
}
