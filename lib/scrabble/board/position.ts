import { refusal } from "../../base/errors.ts";
import { type Board, checked, emptyBoard, type PositionData, surplusTile } from "./board.ts";
import { makeMove, orRefused } from "./formats/move_notation.ts";
import { squaresOf } from "./layout.ts";
import type { Action } from "./move.ts";
import { EMPTY, notationOf } from "./notation.ts";
import { type BoardRules, standardRules } from "./rules.ts";

/**
 * The tiles on a board, and the rack of the player to move. It never changes.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { BoardPosition } from "wordlink";
 *
 * const position = new BoardPosition().withRack("?aacder").after("8D CRAAlED");
 * assert.equal(position.tileAt(7, 7), "l");
 * assert.deepEqual(position.scores, [0, 74]);
 * ```
 */
export class BoardPosition implements PositionData {
  /** All that it holds, as plain data, so that `structuredClone` copies it whole. */
  readonly board: Board;

  /** The empty board, with no rack. Default: English Scrabble. */
  constructor(rules: BoardRules = standardRules()) {
    this.board = emptyBoard(rules);
  }

  /**
   * Gives a cloned position its methods back. Each clone has its own copy of the rules, and solvers
   * prepare once for each copy, so a worker should pass its own `rules`: they are used if equal.
   */
  static from({ board }: PositionData, rules: BoardRules = standardRules()): BoardPosition {
    const isSame = JSON.stringify(rules) === JSON.stringify(board.rules);
    return positionOf(isSame ? { ...board, rules } : board);
  }

  /** What it is played with. */
  get rules(): BoardRules {
    return this.board.rules;
  }

  /** In capitals, with `?` for a blank. Empty if it is not known. */
  get rack(): string {
    return notationOf(this.rules).writeRack(this.board.rack);
  }

  /** That of the player to move, then the other's. */
  get scores(): readonly [number, number] {
    return this.board.scores;
  }

  /** The tile on a square, counted from 0: a capital, a small letter for a blank, or `""`. */
  tileAt(row: number, column: number): string {
    const { width } = squaresOf(this.rules);
    const code = column >= 0 && column < width ? this.board.cells[row * width + column] : EMPTY;
    return notationOf(this.rules).signs[code] ?? "";
  }

  /**
   * The same board with another rack. The other player's is forgotten if both cannot be.
   *
   * @throws {WordlinkError} If it has an unknown tile, over 10, or more of one than are left.
   */
  withRack(rack: string): BoardPosition {
    const board = { ...this.board, rack: notationOf(this.rules).readRack(rack) };
    return positionOf(surplusTile(board) ? checked({ ...board, otherRack: [] }) : board);
  }

  /**
   * The same position with other scores, that of the player to move first.
   *
   * @throws {WordlinkError} If they are not two whole numbers.
   */
  withScores([own, other]: readonly [number, number]): BoardPosition {
    if (!Number.isSafeInteger(own) || !Number.isSafeInteger(other)) {
      throw refusal("bad-option", `Scores are whole numbers, not ${own} and ${other}.`, "scores");
    }
    return positionOf({ ...this.board, scores: [own, other] });
  }

  /**
   * The other player's position after a move such as `8D CRAAlED`, an exchange such as `-QUV`, or
   * a pass, `-`. No tile is drawn, and no word is looked up: `BoardSolver.judge` does that.
   *
   * @throws {WordlinkError} If the move cannot be made.
   */
  after(move: Action | string): BoardPosition {
    return positionOf(orRefused(makeMove(this.board, move), move).after);
  }
}

export const positionOf = (board: Board): BoardPosition =>
  Object.assign(Object.create(BoardPosition.prototype), { board });
