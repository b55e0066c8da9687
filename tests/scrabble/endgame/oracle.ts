// Endgames by plain minimax, on the move generator and the referee that the rest of the library uses.
import assert from "node:assert/strict";
import { Random } from "../../../lib/base/random.ts";
import { lexiconOf } from "../../../lib/dictionary/dictionary.ts";
import { pointsOfAll } from "../../../lib/scrabble/board/board.ts";
import { BLANK } from "../../../lib/scrabble/board/notation.ts";
import { positionOf } from "../../../lib/scrabble/board/position.ts";
import { wordTableOf } from "../../../lib/scrabble/board/search/word_table.ts";
import { ENDGAME_STEPS, solveEndgame } from "../../../lib/scrabble/endgame/endgame.ts";
import { BoardPosition, BoardSolver } from "../../../mod.ts";

export const PASS = { exchange: [], score: 0 };
export const isPass = (action) => "exchange" in action;

export class Oracle {
  #known = new Map();

  constructor(dictionary, rules) {
    this.rules = rules;
    this.solver = new BoardSolver(dictionary);
    this.words = wordTableOf(lexiconOf(dictionary), rules);
  }

  /** What the code under test says. */
  solve({ board }, options) {
    return solveEndgame(board, this.words, { limit: 1, steps: ENDGAME_STEPS, ...options });
  }

  actions(position) {
    return [...this.solver.actions(position, { limit: Infinity }), PASS];
  }

  gainOf(position, action, isAfterPass = false) {
    const next = position.after(action);
    const last = this.#lastPoints(next, action, isAfterPass);
    return action.score + (last ?? -this.#best(next, isPass(action)));
  }

  #best(position, isAfterPass) {
    const { cells, rack, otherRack } = position.board;
    const key = `${String.fromCharCode(...cells)} ${rack} ${otherRack} ${isAfterPass}`;
    if (!this.#known.has(key)) {
      const gains = this.actions(position).map((each) => this.gainOf(position, each, isAfterPass));
      this.#known.set(key, Math.max(...gains));
    }
    return this.#known.get(key);
  }

  /** If an action ended the game, what the racks then give its player. */
  #lastPoints({ board: { rack, otherRack: kept } }, action, isAfterPass) {
    const [own, other] = [kept, rack].map((codes) => pointsOfAll(this.rules, codes));
    if (kept.length === 0) return 2 * other;
    return isAfterPass && isPass(action) ? other - own : undefined;
  }

  /** What a line gains. Its moves must be legal, and end the game with the last of them. */
  replayed(position, [action, ...replies], isAfterPass = false) {
    const { legal, reason, move, after } = this.solver.judge(position, action);
    assert.ok(legal, reason);
    const last = this.#lastPoints(after, action, isAfterPass);
    assert.equal(replies.length === 0, last !== undefined);
    return move.score + (last ?? -this.replayed(after, replies, isPass(action)));
  }

  /** A board after some random moves, with racks of these sizes from the tiles that are left. */
  endgame(seed, turns, [own, other]) {
    const random = new Random(seed);
    const { tiles, blanks } = this.rules.bag;
    const bag = random.shuffle([
      ...tiles.flatMap(({ count }, code) => new Array(count).fill(code)),
      ...new Array(blanks).fill(BLANK),
    ]);
    const draw = (size) => bag.splice(0, size).sort((a, b) => a - b);
    const [rack, otherRack] = [draw(own), draw(other)];
    let { board } = new BoardPosition(this.rules);
    for (let turn = 0; turn < turns && bag.length > 0; turn++) {
      const position = positionOf({ ...board, rack: draw(7), otherRack: [] });
      const action = random.shuffle(this.solver.actions(position, { limit: 20 }))[0];
      bag.push(...action?.kept ?? position.board.rack);
      if (action) board = position.after(action).board;
    }
    return positionOf({ ...board, rack, otherRack });
  }
}
