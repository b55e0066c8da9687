// A whole game for two, as a stack of states that never change.
//
// A *seat* is 0 for the player who opens and 1 for the other. An *action* is a move in numbers, and
// a *turn* is an action that was played. A *state* is the board, both racks and the bag, in the
// order of its draws. Playing judges an action, refills the rack and pushes a state; taking back
// pops one. A player is given only a *view*, which has neither the other rack nor the bag's order.
// The game ends when a player *goes out*, with no tile left to draw, or after six scoreless turns.
//
// Always: each tile is in just one of the bag, the racks and the board; a rack is full while the
// bag has a tile; and the seed and the actions decide every draw, whatever was taken back.
//
// Of 100 tiles, the deal leaves 86 in the bag. Seat 0 lays CAT for 10 and draws three, leaving 83.
// Seat 1 exchanges two: it draws first, then its two are shuffled in, and there are 83 still.

import { refusal, WordlinkError } from "../../base/errors.ts";
import { freshSeed } from "../../base/random.ts";
import { type Board, emptyBoard, pointsOfAll, unseenTiles } from "../board/board.ts";
import type { Action, Move } from "../board/move.ts";
import { notationOf } from "../board/notation.ts";
import { type BoardPosition, positionOf } from "../board/position.ts";
import type { IllegalCode } from "../board/referee.ts";
import { type BoardRules, MOST_SCORELESS_TURNS, standardRules } from "../board/rules.ts";
import type { BoardSolver, Judgement } from "../board/solver.ts";
import { type Deal, dealt, refilled } from "./deal.ts";

/** How a game starts. */
export interface BoardGameOptions {
  /** Default: English Scrabble. Its tiles must have counts. */
  rules?: BoardRules;
  /** Decides every draw. Default: a fresh one. */
  seed?: string;
}

/** All that the player in one seat may know. It can be cloned for a worker. */
export interface PlayerView {
  /** The board, this player's rack, and the scores with this player's first. */
  position: BoardPosition;
  /** The number of tiles in the bag. */
  inBag: number;
  /** The tiles of the bag and the other rack together, in order, with `?` for a blank. */
  unseen: string;
}

/** A turn that was played. It shows its player's rack, so it is not for the other's eyes. */
export interface BoardTurn {
  /** 0 for the player who opened, or 1. */
  seat: number;
  /** The position before it, as its player saw it. */
  position: BoardPosition;
  /** The number of tiles in the bag before it. */
  inBag: number;
  /** What was played, with its words and its score. */
  move: Move;
  /** The codes of its leave, in order. */
  kept: readonly number[];
}

/** How a game ended. */
export interface BoardEnding {
  /** A player went out, or six turns in a row scored nothing. */
  cause: "out" | "scoreless";
  /** By seat, the tiles left. */
  racks: readonly [string, string];
  /** By seat, the points for them: going out earns twice the other rack, or else each loses its own. */
  adjustments: readonly [number, number];
}

/** The refusal of a move in a game. Its `code` is `bad-move`. */
export class IllegalMoveError extends WordlinkError {
  /** The rule that the move breaks. */
  readonly rule: IllegalCode;

  /** Takes the `code` and the `reason` of a `Judgement`. */
  constructor(rule: IllegalCode, reason: string) {
    super(reason, { code: "bad-move" });
    this.rule = rule;
  }
}

interface State {
  /** As the player to move sees it. */
  board: Board;
  deal: Deal;
  /** The turn that led to it. */
  turn?: BoardTurn;
}

/**
 * A game of Scrabble for two, with its bag, racks and scores. Only legal moves are played, so there
 * are no challenges.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { BoardGame, BoardSolver, parseMove } from "wordlink";
 * import { englishDictionary } from "wordlink/english";
 *
 * const solver = new BoardSolver(englishDictionary());
 * const game = new BoardGame(solver, { seed: "club night" });
 * const [best] = solver.actions(game.position);
 * game.play(best);
 * assert.deepEqual([game.seat, game.scores], [1, [best.score, 0]]);
 * assert.throws(() => game.play(parseMove("8O QI", game.position)), { rule: "off-board" });
 * game.takeBack();
 * assert.deepEqual([game.seat, game.view().inBag], [0, 86]);
 * ```
 */
export class BoardGame {
  /** Deals the same tiles again. Keep it from the players. */
  readonly seed: string;
  readonly #solver: BoardSolver;
  readonly #states: State[];

  /**
   * Shuffles the bag and deals. The solver's words are those that may be played.
   *
   * @throws {WordlinkError} If the tiles have no counts, or are too few for two racks.
   */
  constructor(solver: BoardSolver, options: BoardGameOptions = {}) {
    const { rules = standardRules(), seed = freshSeed() } = options;
    const deal = dealt(rules, seed);
    this.seed = seed;
    this.#solver = solver;
    this.#states = [{ board: { ...emptyBoard(rules), rack: deal.racks[0] }, deal }];
  }

  get #now(): State {
    return this.#states.at(-1)!;
  }

  /** The seat of the player to move: 0 for the one who opened, or 1. */
  get seat(): number {
    return (this.#states.length - 1) % 2;
  }

  /** The board and the rack of the player to move. */
  get position(): BoardPosition {
    return positionOf(this.#now.board);
  }

  /** The turns so far. */
  get turns(): BoardTurn[] {
    return this.#states.flatMap(({ turn }) => turn ?? []);
  }

  /** By seat. Once the game is over, they count the tiles that were left. */
  get scores(): readonly [number, number] {
    const { scores } = this.#now.board;
    const [first, second] = this.ending?.adjustments ?? [0, 0];
    return [scores[this.seat] + first, scores[1 - this.seat] + second];
  }

  /** Undefined until the game is over. */
  get ending(): BoardEnding | undefined {
    const { board: { rules, scorelessTurns }, deal: { racks } } = this.#now;
    const isOut = racks.some(({ length }) => length === 0);
    if (!isOut && scorelessTurns < MOST_SCORELESS_TURNS) return undefined;
    const notation = notationOf(rules);
    const [first, second] = racks.map((rack) => pointsOfAll(rules, rack));
    return {
      cause: isOut ? "out" : "scoreless",
      racks: [notation.writeRack(racks[0]), notation.writeRack(racks[1])],
      // Subtracting from 0 keeps a rack of blanks from costing -0.
      adjustments: isOut ? [2 * second, 2 * first] : [0 - first, 0 - second],
    };
  }

  /** What the player in a seat may see. Default: the player to move. */
  view(seat: number = this.seat): PlayerView {
    if (seat !== 0 && seat !== 1) {
      throw refusal("bad-option", `A seat is 0 or 1, not ${seat}.`, "seat");
    }
    const { board, deal } = this.#now;
    const scores = seat === this.seat ? board.scores : [board.scores[1], board.scores[0]] as const;
    const seen = { ...board, rack: deal.racks[seat], scores };
    const unseen = notationOf(board.rules).writeRack(unseenTiles(seen));
    return { position: positionOf(seen), inBag: deal.bag.length, unseen };
  }

  /**
   * What an action would come to, without playing it.
   *
   * @throws {WordlinkError} If the game is over.
   */
  judge(action: Action): Judgement {
    if (this.ending) throw refusal("game-over", "The game is over.");
    return this.#solver.judge(this.position, action);
  }

  /**
   * Plays an action for the player to move, who then draws. With `takesAnyWord`, words that the
   * list lacks stand, as in a game that was played with another list.
   *
   * @throws {WordlinkError} If the game is over, or an `IllegalMoveError`. Nothing has then changed.
   */
  play(action: Action, { takesAnyWord = false }: { takesAnyWord?: boolean } = {}): BoardTurn {
    const { code, reason, move, after } = this.judge(action);
    if (code && !(takesAnyWord && code === "unknown-word")) {
      throw new IllegalMoveError(code, reason!);
    }
    const { seat, position } = this;
    const kept = after!.board.otherRack;
    const turn = { seat, position, inBag: this.#now.deal.bag.length, move: move!, kept };
    const deal = refilled(this.#now.deal, seat, kept, "exchange" in action ? action.exchange : []);
    const board = { ...after!.board, rack: deal.racks[1 - seat], otherRack: [] };
    this.#states.push({ board, deal, turn });
    return turn;
  }

  /** Undoes the last turn and its draw, and returns it. At the start it does nothing. */
  takeBack(): BoardTurn | undefined {
    return this.#now.turn && this.#states.pop()!.turn;
  }
}
