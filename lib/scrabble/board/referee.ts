// Makes one move by the rules of the board. The solver checks its words, and the bag.

import { MAX_BOARD_RACK } from "../../base/limits.ts";
import { type Board, hasTile, pointsOf, runThrough, surplusTile } from "./board.ts";
import { letterTimes, squaresOf, wordTimes } from "./layout.ts";
import { type Action, describe, type Laying, type Move } from "./move.ts";
import { BLANK, EMPTY, heldAs, letterOf, notationOf } from "./notation.ts";
import { FULL_RACK } from "./rules.ts";

/** The rule that a move breaks. Later releases may add codes. */
export type IllegalCode =
  | "off-board"
  | "gap"
  | "square-taken"
  | "no-new-tile"
  | "too-many-tiles"
  | "not-on-rack"
  | "not-in-set"
  | "misses-centre"
  | "not-joined"
  | "too-short"
  | "unknown-word"
  | "bag-too-low";

export interface Illegal {
  code: IllegalCode;
  reason: string;
}

export const illegal = (code: IllegalCode, reason: string): Illegal => ({ code, reason });

/** A move that has been made. */
export interface Made {
  move: Move;
  /** The other player's board. The tiles that were kept are its `otherRack`. */
  after: Board;
  /** The squares of each word that it made. */
  runs: number[][];
}

export function make(board: Board, action: Action): Made | Illegal {
  if (!("exchange" in action)) return lay(board, action);
  const kept = oversized(board, action.exchange.length) ?? keptAfter(board, action.exchange);
  if ("code" in kept) return kept;
  const exchange = action.exchange.toSorted((a, b) => a - b);
  const move = describe(board, { exchange, score: 0, kept });
  return { move, after: handedOver(board, kept, 0), runs: [] };
}

/** Refuses an exchange of more tiles than the rack has, or than any has if it is not known. */
export function oversized({ rules, rack }: Board, size: number): Illegal | undefined {
  if (size <= (rack.length || MAX_BOARD_RACK)) return undefined;
  const said = `It exchanges ${size} tiles, but`;
  if (rack.length === 0) return illegal("too-many-tiles", `${said} no rack has so many.`);
  const name = notationOf(rules).writeRack(rack);
  return illegal("not-on-rack", `${said} the rack ${name} has ${rack.length}.`);
}

function lay(board: Board, laying: Laying): Made | Illegal {
  const laid = newTiles(board, laying);
  if ("code" in laid) return laid;
  const kept = keptAfter(board, Array.from(laid.values(), heldAs));
  if ("code" in kept) return kept;
  const { rules } = board;
  const filled = { ...board, cells: board.cells.slice(), rack: kept };
  for (const [square, code] of laid) filled.cells[square] = code;

  const squares = squaresOf(rules);
  const [first] = laid.keys();
  // One tile that makes a word only in the other direction is a move in that one.
  const isDown = laying.isDown === runThrough(filled, first, laying.isDown).length > 1;
  const runs = [
    runThrough(filled, first, isDown),
    ...Array.from(laid.keys(), (square) => runThrough(filled, square, !isDown)),
  ].filter((run) => run.length > 1);
  if (!hasTile(filled.cells, squares.centre)) {
    const centre = squares.name(squares.centre);
    return illegal("misses-centre", `The first word must cover the centre, ${centre}.`);
  }
  if (hasTile(board.cells, squares.centre) && runs.flat().every((square) => laid.has(square))) {
    return illegal("not-joined", "It touches no tile on the board.");
  }
  if (runs.length === 0) return illegal("too-short", "A word has at least two tiles.");
  const surplus = surplusTile({ ...filled, otherRack: [] });
  if (surplus) return illegal("not-in-set", surplus.said);

  const bonus = laid.size >= FULL_RACK ? rules.bonus : 0;
  const score = runs.reduce((sum, run) => sum + scoreOf(filled, run, laid), bonus);
  const codes = runs[0].map((square) => filled.cells[square]);
  const move = describe(board, { square: runs[0][0], isDown, codes, score, kept });
  const otherRack = surplusTile(filled) ? [] : board.otherRack;
  return { move, after: handedOver({ ...filled, otherRack }, kept, score), runs };
}

/** The tile for each empty square of a word. */
function newTiles(board: Board, laying: Laying): Map<number, number> | Illegal {
  const { rules, cells } = board;
  const squares = squaresOf(rules);
  const { signs } = notationOf(rules);
  const laid = new Map<number, number>();
  let { square } = laying;
  for (const code of laying.codes) {
    if (cells[square] === undefined) return illegal("off-board", "It runs off the board.");
    if (code !== EMPTY && !signs[code]) {
      return illegal("not-in-set", `No tile has the code ${code}.`);
    }
    const name = squares.name(square);
    if (cells[square] === EMPTY) {
      if (code === EMPTY) return illegal("gap", `There is no tile at ${name} to play through.`);
      laid.set(square, code);
    } else if (code !== EMPTY && letterOf(code) !== letterOf(cells[square])) {
      return illegal("square-taken", `${name} already has ${signs[cells[square]]}.`);
    }
    square = squares.after(square, laying.isDown);
  }
  if (laid.size === 0) return illegal("no-new-tile", "It lays no tile.");
  if (laid.size <= MAX_BOARD_RACK) return laid;
  return illegal("too-many-tiles", `It lays more than ${MAX_BOARD_RACK} tiles.`);
}

/** The rest of the rack, in order. A rack that is not known may hold anything. */
function keptAfter({ rules, rack }: Board, spent: readonly number[]): number[] | Illegal {
  const kept = rack.toSorted((a, b) => a - b);
  if (rack.length === 0) return kept;
  for (const code of spent) {
    if (kept.includes(code)) {
      kept.splice(kept.indexOf(code), 1);
      continue;
    }
    const notation = notationOf(rules);
    const tile = (rack.includes(code) ? "other " : "") +
      (code === BLANK ? "blank" : notation.signs[code]);
    const hint = code === BLANK || kept.includes(BLANK) ? " A small letter is a blank." : "";
    return illegal("not-on-rack", `The rack ${notation.writeRack(rack)} has no ${tile}.${hint}`);
  }
  return kept;
}

function scoreOf({ rules, cells }: Board, run: number[], laid: Map<number, number>): number {
  const { premiums } = squaresOf(rules);
  let sum = 0;
  let times = 1;
  for (const square of run) {
    const premium = laid.has(square) ? premiums[square] : ".";
    sum += pointsOf(rules, cells[square]) * letterTimes(premium);
    times *= wordTimes(premium);
  }
  return sum * times;
}

function handedOver(board: Board, kept: readonly number[], score: number): Board {
  return {
    ...board,
    rack: board.otherRack,
    otherRack: kept,
    scores: [board.scores[1], board.scores[0] + score],
    scorelessTurns: score > 0 ? 0 : board.scorelessTurns + 1,
  };
}
