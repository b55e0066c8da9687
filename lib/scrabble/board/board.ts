import { refusal } from "../../base/errors.ts";
import { isCounted } from "../tiles/tile_set.ts";
import { type Squares, squaresOf } from "./layout.ts";
import { BLANK, EMPTY, heldAs, notationOf } from "./notation.ts";
import { type BoardRules, FULL_RACK } from "./rules.ts";

/** @internal A position as plain, unchanging data. Tiles are the codes of `notation.ts`. */
export interface Board {
  readonly rules: BoardRules;
  /** For each square, its tile or EMPTY. */
  readonly cells: Int16Array;
  readonly rack: readonly number[];
  /** As much of the other rack as is known. */
  readonly otherRack: readonly number[];
  /** That of the player to move, then the other's. */
  readonly scores: readonly [number, number];
  readonly scorelessTurns: number;
}

/** A `BoardPosition` without its methods, as `structuredClone` and `postMessage` copy it. */
export interface PositionData {
  /** All that the position holds. Its fields are not a stable interface. */
  readonly board: Board;
}

export function emptyBoard(rules: BoardRules): Board {
  const cells = new Int16Array(squaresOf(rules).count).fill(EMPTY);
  return { rules, cells, rack: [], otherRack: [], scores: [0, 0], scorelessTurns: 0 };
}

export const hasTile = (cells: Int16Array, square: number): boolean =>
  square >= 0 && cells[square] !== EMPTY;

export function pointsOf({ bag }: BoardRules, code: number): number {
  return code < BLANK ? bag.tiles[code].value : 0;
}

export const pointsOfAll = (rules: BoardRules, codes: readonly number[]): number =>
  codes.reduce((sum, code) => sum + pointsOf(rules, code), 0);

/** The tiles that are neither on the board nor on the rack, of a bag that has counts. */
export function unseenTiles({ rules: { bag }, cells, rack }: Board): number[] {
  const left = new Int32Array(BLANK + 1);
  bag.tiles.forEach(({ count }, tile) => left[tile] = count!);
  left[BLANK] = bag.blanks;
  for (const code of cells) if (code !== EMPTY) left[heldAs(code)]--;
  for (const code of rack) left[code]--;
  const unseen: number[] = [];
  for (let code = 0; code <= BLANK; code++) while (left[code]-- > 0) unseen.push(code);
  return unseen;
}

/** The tiles in the bag, taking the other rack to be full. */
export const bagSize = (unseen: readonly number[]): number =>
  Math.max(0, unseen.length - FULL_RACK);

/** Why a board cannot arise in a game. Without a square, the fault is in a rack. */
interface BoardFault {
  said: string;
  square?: number;
}

export function boardFault(board: Board): BoardFault | undefined {
  return surplusTile(board) ?? strayTile(board);
}

export function checked(board: Board): Board {
  const fault = boardFault(board);
  if (fault) throw refusal("bad-position", fault.said);
  return board;
}

export function surplusTile({ rules, cells, rack, otherRack }: Board): BoardFault | undefined {
  const { tiles, blanks } = rules.bag;
  if (!isCounted(rules.bag)) return undefined;
  const seen = new Array<number>(tiles.length + 1).fill(0);
  const most = (code: number): number => code >= BLANK ? blanks : tiles[code].count!;
  const isSurplus = (code: number): boolean =>
    code !== EMPTY && ++seen[Math.min(code, tiles.length)] > most(code);
  const said = (code: number, where: string): string =>
    code < BLANK
      ? `${where} has one ${notationOf(rules).signs[code]} too many: the set has ${most(code)}.`
      : `${where} has one blank too many: the set has ${blanks}. On the board, a small letter is a blank.`;
  for (let square = 0; square < cells.length; square++) {
    if (!isSurplus(cells[square])) continue;
    return { square, said: said(cells[square], `At ${squaresOf(rules).name(square)}, the board`) };
  }
  const held = rack.find(isSurplus) ?? otherRack.find(isSurplus);
  return held === undefined ? undefined : { said: said(held, "With the rack, the position") };
}

function strayTile({ rules, cells }: Board): BoardFault | undefined {
  const squares = squaresOf(rules);
  const isJoined = new Uint8Array(cells.length);
  const pending = [squares.centre];
  while (pending.length > 0) {
    const square = pending.pop()!;
    if (!hasTile(cells, square) || isJoined[square]++) continue;
    pending.push(squares.before(square, false), squares.after(square, false));
    pending.push(squares.before(square, true), squares.after(square, true));
  }
  for (let square = 0; square < cells.length; square++) {
    if (cells[square] === EMPTY || isJoined[square]) continue;
    const centre = squares.name(squares.centre);
    return {
      square,
      said: `The tile at ${squares.name(square)} does not join the centre, ${centre}.`,
    };
  }
}

/** The first square of the tiles that lead up to a square, or that square itself. */
export function runStart(
  squares: Squares,
  cells: Int16Array,
  square: number,
  isDown: boolean,
): number {
  while (hasTile(cells, squares.before(square, isDown))) square = squares.before(square, isDown);
  return square;
}

/** The squares of the run, or unbroken line of tiles, that a square is in. */
export function runThrough({ rules, cells }: Board, square: number, isDown: boolean): number[] {
  const squares = squaresOf(rules);
  const run: number[] = [];
  let at = runStart(squares, cells, square, isDown);
  for (; hasTile(cells, at); at = squares.after(at, isDown)) run.push(at);
  return run;
}

/** The squares of each run of two tiles or more. */
export function allRuns(board: Board): number[][] {
  const { cells } = board;
  const squares = squaresOf(board.rules);
  const runs: number[][] = [];
  for (let square = 0; square < cells.length; square++) {
    if (cells[square] === EMPTY) continue;
    for (const isDown of [false, true]) {
      const isFirst = !hasTile(cells, squares.before(square, isDown));
      if (isFirst && hasTile(cells, squares.after(square, isDown))) {
        runs.push(runThrough(board, square, isDown));
      }
    }
  }
  return runs;
}
