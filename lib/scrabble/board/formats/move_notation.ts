import { refusal } from "../../../base/errors.ts";
import { quote } from "../../../text/display.ts";
import type { Board, PositionData } from "../board.ts";
import { squaresOf } from "../layout.ts";
import type { Action, Laying, Move } from "../move.ts";
import { BLANK, EMPTY, letterOf, notationOf } from "../notation.ts";
import { type Illegal, illegal, type Made, make, oversized } from "../referee.ts";

const PLACE = /^(?:(\d{1,3})([a-z])|([a-z])(\d{1,3}))$/i;
const HINT = 'Write "8D WORD" across, "D8 WORD" down, or "-QUV" to exchange.';
export const isPlace = (text: string): boolean => PLACE.test(text);

/** A move as `parseMove`, `BoardPosition.after` and `BoardSolver.judge` take it. */
export function writeMove(move: Move): string {
  return "exchange" in move ? `-${move.exchange}` : `${move.at} ${move.word}`;
}

/**
 * Reads a move such as `8D CRAAlED`, an exchange such as `-QUV`, or a pass, `-`. It is not judged.
 *
 * @throws {WordlinkError} If it is no move, starts off the board or has a tile that the set lacks.
 */
export function parseMove(text: string, { board }: PositionData): Action {
  return orRefused(readMove(board, text), text);
}

export function readMove(board: Board, text: string): Action | Illegal {
  const notation = notationOf(board.rules);
  const returned = returnedIn(text);
  if (returned !== undefined) return { exchange: notation.readRack(returned, Infinity) };
  const parts = text.trim().split(/\s+/);
  const [place, word] = isPlace(parts[0]) ? parts : parts.toReversed();
  if (parts.length !== 2 || !isPlace(place)) {
    throw refusal("bad-move", `${quote(text)} is not a move. ${HINT}`);
  }
  const [, row, column, downColumn, downRow] = PLACE.exec(place)!;
  const { width, height } = squaresOf(board.rules);
  const top = Number(row ?? downRow) - 1;
  const left = (column ?? downColumn).toUpperCase().charCodeAt(0) - 0x41;
  if (top < 0 || top >= height || left >= width) {
    return illegal("off-board", `${place} is off the board.`);
  }
  const laying = { square: top * width + left, isDown: !row, codes: notation.readWord(word) };
  if (!isTypedSmall(board, laying)) return laying;
  return { ...laying, codes: laying.codes.map((code) => code === EMPTY ? code : letterOf(code)) };
}

const returnedIn = (text: string): string | undefined =>
  /^(?:-|pass$|exch(?:ange)? )(.*)$/i.exec(text.trim())?.[1].trim();

/** A word typed all in small letters is of plain tiles, unless blanks could make it. */
function isTypedSmall({ rules, cells, rack }: Board, { square, isDown, codes }: Laying): boolean {
  const step = isDown ? squaresOf(rules).width : 1;
  const laid = codes.filter((_, i) => cells[square + i * step] === EMPTY).length;
  const blanks = rack.length > 0 ? rack.filter((code) => code === BLANK).length : rules.bag.blanks;
  return laid > blanks && codes.every((code) => code === EMPTY || code >= BLANK);
}

/** Makes a move that is given in numbers or as text. */
export function makeMove(board: Board, move: Action | string): Made | Illegal {
  if (typeof move !== "string") return make(board, move);
  const returned = returnedIn(move) ?? "";
  if (!/^\d+$/.test(returned)) {
    const action = readMove(board, move);
    return "code" in action ? action : make(board, action);
  }
  // A record may give only how many tiles were exchanged, which leaves the whole rack unknown.
  return oversized(board, Number(returned)) ?? {
    ...make({ ...board, rack: [] }, { exchange: [] }) as Made,
    move: { exchange: returned, score: 0, leave: "" },
  };
}

export function orRefused<T extends object>(ruling: T | Illegal, move: Action | string): T {
  if (!("code" in ruling)) return ruling;
  const name = typeof move === "string" ? quote(move) : "The move";
  throw refusal("bad-move", `${name} cannot be played. ${ruling.reason}`);
}
