import { type Board, hasTile, runStart } from "./board.ts";
import { squaresOf } from "./layout.ts";
import { EMPTY, letterOf, notationOf } from "./notation.ts";

/** Tiles laid on the board. In `word` and `tiles` a blank is a small letter. */
export interface TileMove {
  /** Where the word starts: `8D` runs across, and `D8` down. */
  at: string;
  /** The whole word. */
  word: string;
  /** The same, with a dot for each tile that was there already. */
  tiles: string;
  /** With premiums, cross-words and the bonus. */
  score: number;
  /** The tiles kept, in order, with `?` for a blank. */
  leave: string;
  /** The word, then its cross-words, all in capitals. */
  words: string[];
  /** The score plus the worth of the tiles kept, when moves are sorted by it. */
  value?: number;
}

/** Tiles put back in the bag. */
export interface Exchange {
  /** The tiles. A pass has none. */
  exchange: string;
  /** Always 0. */
  score: number;
  /** The tiles kept, in order, with `?` for a blank. */
  leave: string;
  /** The worth of the tiles kept. */
  value?: number;
}

/** What a player may do in a turn. */
export type Move = TileMove | Exchange;

/** A word to lay. A tile's code is its place in the bag's `tiles`, plus `BLANK_TILE` for a blank. */
export interface Laying {
  /** Where the word starts. Squares are numbered from 0, row by row. */
  square: number;
  /** Whether it runs down, not across. */
  isDown: boolean;
  /** A code for each square of the word. One that has a tile already may be `NO_TILE`. */
  codes: readonly number[];
}

/** A move in numbers: a word, or the codes of tiles to exchange. To exchange none is to pass. */
export type Action = Laying | { exchange: readonly number[] };

/** An action with the `score` and `value` of its `Move`, and the codes of its leave. */
export type ScoredAction = Action & { score: number; kept: readonly number[]; value?: number };

/** The action as people read it. `board` is that before it. */
export function describe(board: Board, action: ScoredAction): Move {
  const notation = notationOf(board.rules);
  const { score, value } = action;
  const leave = notation.writeRack(action.kept);
  const move: Move = "exchange" in action
    ? { exchange: notation.writeRack(action.exchange), score, leave }
    : describeWord(board, action, score, leave);
  if (value !== undefined) move.value = value;
  return move;
}

function describeWord(board: Board, laying: Laying, score: number, leave: string): TileMove {
  const { cells, rules } = board;
  const { isDown, codes } = laying;
  const squares = squaresOf(rules);
  const { signs, capitals } = notationOf(rules);
  const words = [""];
  let word = "";
  let tiles = "";
  for (let i = 0, square = laying.square; i < codes.length; i++) {
    const isNew = cells[square] === EMPTY;
    const code = isNew ? codes[i] : cells[square];
    word += signs[code];
    tiles += isNew ? signs[code] : ".";
    words[0] += capitals[letterOf(code)];
    const first = isNew ? runStart(squares, cells, square, !isDown) : -1;
    if (isNew && (first !== square || hasTile(cells, squares.after(square, !isDown)))) {
      let crossWord = "";
      for (let at = first; at === square || hasTile(cells, at); at = squares.after(at, !isDown)) {
        crossWord += capitals[letterOf(at === square ? code : cells[at])];
      }
      words.push(crossWord);
    }
    square += isDown ? squares.width : 1;
  }
  return { at: squares.name(laying.square, isDown), word, tiles, score, leave, words };
}
