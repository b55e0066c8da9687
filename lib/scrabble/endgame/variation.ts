import { lowestBit } from "../../base/bits.ts";
import type { Board } from "../board/board.ts";
import { squaresOf } from "../board/layout.ts";
import type { ScoredAction } from "../board/move.ts";
import { BLANK, EMPTY } from "../board/notation.ts";
import type { WordTable } from "../board/search/word_table.ts";
import { Gaddag } from "./gaddag.ts";
import { crossing, FIRST_COLUMN, Grid } from "./grid.ts";
import { BLANKS, lineOf, MOVE, Moves, partOf, PASS, PLACES, SCORE, TAG, WORD } from "./moves.ts";
import { Alphabet, Rack } from "./racks.ts";
import { possibleWords } from "./words.ts";

/** One player, in one position. */
export class Side {
  readonly rack: Rack;
  /** The part of the rack that is still held. */
  held: number;
  /** The list of its moves. */
  from = 0;
  to = 0;

  constructor(rack: Rack) {
    this.rack = rack;
    this.held = rack.whole;
  }

  get points(): number {
    return this.rack.points[this.held];
  }

  get playable(): number {
    return this.rack.playable[this.held];
  }

  get size(): number {
    return this.rack.sizes[this.held];
  }
}

/** The moves of a list, and the pass. */
export const movesOf = (
  { from, to }: Side,
): number[] => [...Array.from({ length: (to - from) / MOVE }, (_, i) => from + i * MOVE), PASS];

/** A position on the way down. Each ply has one, which is used again and again. */
export class Ply {
  readonly number: number;
  readonly mover: Side;
  readonly other: Side;
  /** The move that led here. */
  move = PASS;
  isAfterPass = false;
  /** Two hashes of the tiles laid since the start, and who laid them. */
  low = 0;
  high = 0;
  /** What undoes the move. */
  mended = 0;
  listed = 0;

  constructor(number: number, mover: Rack, other: Rack) {
    this.number = number;
    this.mover = new Side(mover);
    this.other = new Side(other);
  }
}

function mixed(value: number, by: number): number {
  const once = Math.imul(value ^ value >>> 15, by);
  const twice = Math.imul(once ^ once >>> 13, 0xc2b2ae35);
  return twice ^ twice >>> 16;
}

/** The moves that are being tried, from the start of the endgame, and each position's moves. */
export class Variation {
  readonly grid: Grid;
  readonly moves: Moves;
  readonly plies: Ply[];
  readonly #alphabet: Alphabet;
  readonly #text: Uint8Array;
  readonly #width: number;

  constructor(board: Board, words: WordTable) {
    const alphabet = this.#alphabet = new Alphabet(board);
    const gaddag = new Gaddag(possibleWords(board, words, alphabet));
    const racks = [board.rack, board.otherRack].map((codes) => new Rack(codes, alphabet));
    this.grid = new Grid(board, alphabet, gaddag);
    this.moves = new Moves(this.grid, gaddag, alphabet, racks[0], board.rules.bonus);
    this.#text = gaddag.text;
    this.#width = squaresOf(board.rules).width;
    // At the slowest, a pass comes before each tile.
    const length = 2 * (board.rack.length + board.otherRack.length) + 3;
    this.plies = Array.from({ length }, (_, i) => new Ply(i, racks[i % 2], racks[1 - i % 2]));
    const { mover, other } = this.plies[0];
    for (const side of [mover, other]) this.#list(side, 0, 0);
  }

  isDown(move: number): boolean {
    return lineOf(this.moves.data[move + TAG]) >= FIRST_COLUMN;
  }

  /** Whether a move ends the game. */
  isLast(ply: Ply, move: number): boolean {
    return move === PASS ? ply.isAfterPass : partOf(this.moves.data[move + TAG]) === ply.mover.held;
  }

  /** The gain of a move that ends the game. */
  lastGain({ mover, other }: Ply, move: number): number {
    if (move === PASS) return other.points - mover.points;
    return this.moves.data[move + SCORE] + 2 * other.points;
  }

  /** The position after a move, with just its racks and hashes, which is enough to look it up. */
  peek(ply: Ply, move: number): Ply {
    const { data } = this.moves;
    const next = this.plies[ply.number + 1];
    const line = lineOf(data[move + TAG]);
    let { low, high } = ply;
    for (let rest = data[move + PLACES]; rest !== 0; rest &= rest - 1) {
      const place = lowestBit(rest);
      const spot = line < FIRST_COLUMN ? 32 * line + place : crossing(32 * line + place);
      const isBlank = data[move + BLANKS] >> place & 1;
      const tile = spot << 9 | isBlank << 8 | this.#text[data[move + WORD] + place];
      low ^= mixed(tile, 0x85ebca6b);
      high ^= mixed(tile, 0x27d4eb2f);
    }
    next.low = low;
    next.high = high;
    next.move = move;
    next.isAfterPass = move === PASS;
    next.mover.held = ply.other.held;
    next.other.held = ply.mover.held - partOf(data[move + TAG]);
    return next;
  }

  /** Plays the move that was peeked at, and lists the moves of the player who is then to move. */
  enter(next: Ply): void {
    const { grid, moves } = this;
    const { data } = moves;
    const { move } = next;
    next.listed = moves.end;
    if (move !== PASS) {
      const line = lineOf(data[move + TAG]);
      for (let rest = data[move + PLACES]; rest !== 0; rest &= rest - 1) {
        const place = lowestBit(rest);
        const letter = this.#text[data[move + WORD] + place];
        const isBlank = data[move + BLANKS] >> place & 1;
        grid.put(32 * line + place, letter, isBlank ? 0 : this.#alphabet.points[letter]);
      }
      next.mended = grid.settle(
        line,
        data[move + PLACES],
        next.mover.playable | next.other.playable,
      );
    }
    this.#update(next, next.mover, this.plies[next.number - 1].other);
  }

  /** Lists the other player's moves too, as must be done before a further move is entered. */
  listOther(ply: Ply): void {
    this.#update(ply, ply.other, this.plies[ply.number - 1].mover);
  }

  leave({ move, mended, listed }: Ply): void {
    const { data } = this.moves;
    if (move !== PASS) this.grid.lift(lineOf(data[move + TAG]), data[move + PLACES], mended);
    this.moves.end = listed;
  }

  #update(ply: Ply, side: Side, before: Side): void {
    if (ply.move !== PASS) return this.#list(side, before.from, before.to);
    side.from = before.from;
    side.to = before.to;
  }

  #list(side: Side, from: number, to: number): void {
    const { moves } = this;
    side.from = moves.end;
    moves.inherit(from, to, side.rack, side.held);
    moves.generate(side.rack, side.held);
    side.to = moves.end;
  }

  /** A move of the position that was entered last, as the rest of the library knows moves. */
  actionOf({ mover }: Ply, move: number): ScoredAction {
    const { grid, moves: { data } } = this;
    const score = data[move + SCORE];
    const kept = mover.rack.codesOf(mover.held - partOf(data[move + TAG]));
    if (move === PASS) return { exchange: [], score, kept };
    const line = lineOf(data[move + TAG]);
    const first = grid.gapFrom(32 * line + lowestBit(data[move + PLACES]), -1) + 1;
    const codes: number[] = [];
    for (
      let spot = first;
      grid.letters[spot] !== EMPTY || data[move + PLACES] >> spot & 1;
      spot++
    ) {
      const tile = this.#alphabet.tiles[this.#text[data[move + WORD] + (spot & 31)]];
      codes.push(tile + (data[move + BLANKS] >> spot & 1) * BLANK);
    }
    const isDown = this.isDown(move);
    const inRow = isDown ? crossing(first) : first;
    const square = ((inRow >> 5) - 1) * this.#width + (inRow & 31) - 1;
    return { square, isDown, codes, score, kept };
  }
}
