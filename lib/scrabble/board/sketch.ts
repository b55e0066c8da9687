import { refusal } from "../../base/errors.ts";
import { languageOf, type LanguageOptions } from "../../text/languages.ts";
import { GAME_NAMES, type GameName } from "../games.ts";
import {
  bagSize,
  type Board,
  boardFault,
  checked,
  emptyBoard,
  pointsOf,
  type PositionData,
  surplusTile,
  unseenTiles,
} from "./board.ts";
import { uncheckedCgp, writeCgp } from "./formats/cgp.ts";
import { makeMove, parseMove } from "./formats/move_notation.ts";
import { chooseRules, givenRules } from "./formats/stated_rules.ts";
import { squaresOf } from "./layout.ts";
import type { Laying, Move } from "./move.ts";
import { BLANK, EMPTY, letterOf, notationOf } from "./notation.ts";
import { type BoardPosition, positionOf } from "./position.ts";
import { type BoardRules, FULL_RACK, mostExchanged } from "./rules.ts";

/** What is printed on a tile. */
export interface TileFace {
  /** In capitals. A blank that stands for no tile yet has none. */
  letters: string;
  /** Its score. */
  points: number;
  /** Whether it is a blank. */
  isBlank: boolean;
}

/** A square of the board. Squares are numbered from 0, row by row. */
export interface SketchSquare {
  /** Such as `H8`. */
  name: string;
  /** Its sign in the layout. */
  premium: string;
  /** Whether the first word must cover it. */
  isCentre: boolean;
  /** The code of its tile, or `NO_TILE`. */
  code: number;
}

function gameWith({ layout }: BoardRules): GameName | undefined {
  return GAME_NAMES.find((game) => givenRules({ game }).layout.join() === layout.join());
}

/** Rules that CGP can name, so that a sketch is whole as text. */
function namedRules({ game, lang }: { game?: GameName } & LanguageOptions, more = {}): BoardRules {
  return chooseRules({ bdn: game, ld: lang && languageOf(lang).name.toLowerCase(), ...more }, {});
}

/**
 * A position as someone draws or enters it, square by square, with a built-in game and tiles. Unlike
 * a `BoardPosition`, it may be one that no game can reach. It never changes. Tiles are the codes of
 * a `Laying`.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { BoardSketch } from "wordlink";
 *
 * const empty = BoardSketch.empty({ game: "wwf" });
 * const [a, t] = empty.codesOf("AT");
 * const begun = empty.withTile(111, a);
 * assert.equal(begun.fault?.reason, "The tile at G8 does not join the centre, H8.");
 * assert.equal(BoardSketch.parse(begun.cgp).withTile(112, t).position.tileAt(7, 7), "T");
 * ```
 */
export class BoardSketch {
  readonly #board: Board;

  private constructor(board: Board) {
    this.#board = board;
  }

  /** A board with no tiles. Default: English Scrabble. */
  static empty(options: { game?: GameName } & LanguageOptions = {}): BoardSketch {
    return new BoardSketch(emptyBoard(namedRules(options)));
  }

  /** The sketch of a position, or of its clone. */
  static of({ board }: PositionData): BoardSketch {
    const { lang, stated } = board.rules;
    const rules = namedRules({ game: gameWith(board.rules), lang }, stated);
    return new BoardSketch({ ...board, rules });
  }

  /**
   * Reads a sketch's `cgp`.
   *
   * @throws {WordlinkError} If the text is not CGP.
   */
  static parse(cgp: string): BoardSketch {
    return new BoardSketch(uncheckedCgp(cgp, {}));
  }

  /** All of it, with its rules, as a line of CGP. */
  get cgp(): string {
    return writeCgp(positionOf(this.#board));
  }

  /** What it is played with. */
  get rules(): BoardRules {
    return this.#board.rules;
  }

  /** The game whose board it has. */
  get game(): GameName {
    return gameWith(this.rules)!;
  }

  /** The number of columns. */
  get width(): number {
    return squaresOf(this.rules).width;
  }

  /** Every square, row by row. */
  get squares(): SketchSquare[] {
    const squares = squaresOf(this.rules);
    return Array.from(this.#board.cells, (code, square) => ({
      name: squares.name(square),
      premium: squares.premiums[square],
      isCentre: square === squares.centre,
      code,
    }));
  }

  /** The rack of the player to move, in the order in which it was given. */
  get rack(): readonly number[] {
    return this.#board.rack;
  }

  /** How many tiles a full rack has. */
  get rackSize(): number {
    return FULL_RACK;
  }

  /** That of the player to move, then the other's. */
  get scores(): readonly [number, number] {
    return this.#board.scores;
  }

  /** The tiles of the bag and the other rack, in order. */
  get unseen(): number[] {
    return unseenTiles(this.#board);
  }

  /** How many of those are in the bag, taking the other rack to be full. */
  get inBag(): number {
    return bagSize(this.unseen);
  }

  /** The most tiles that the player to move may exchange. */
  get mostExchanged(): number {
    return Math.min(this.rack.length, mostExchanged(this.rules, this.inBag));
  }

  /** Why no game can reach it, if none can. Without a `square`, the fault is in the rack. */
  get fault(): { reason: string; square?: number } | undefined {
    const fault = boardFault(this.#board);
    return fault &&
      { reason: fault.said.replace(/ On the board, a small.*/, ""), square: fault.square };
  }

  /**
   * The position that it shows.
   *
   * @throws {WordlinkError} If it has a `fault`.
   */
  get position(): BoardPosition {
    return positionOf(checked(this.#board));
  }

  /** The code of the tile on a square, or `NO_TILE`. */
  codeAt(square: number): number {
    return this.#board.cells[square] ?? EMPTY;
  }

  /** The next square in a row or a column, or the one before. Undefined at the edge. */
  beside(square: number, isDown: boolean, isBack = false): number | undefined {
    const squares = squaresOf(this.rules);
    const next = isBack ? squares.before(square, isDown) : squares.after(square, isDown);
    return next < 0 ? undefined : next;
  }

  /** What a tile of the board shows, or with `isHeld` one of a rack. */
  faceOf(code: number, isHeld = false): TileFace {
    const isBlank = code >= BLANK;
    const letters = isBlank && isHeld ? "" : notationOf(this.rules).capitals[letterOf(code)];
    return { letters, points: pointsOf(this.rules, code), isBlank };
  }

  /**
   * The tiles of a rack that is written in either case, with `?` for a blank.
   *
   * @throws {WordlinkError} If the set lacks one, or there are over 10.
   */
  codesOf(rack: string): number[] {
    return notationOf(this.rules).readRack(rack);
  }

  /** A rack as `codesOf` reads it. */
  textOf(rack: readonly number[]): string {
    return notationOf(this.rules).writeRack(rack);
  }

  /** With a tile on a square, or `NO_TILE`. What was known of the other rack is forgotten. */
  withTile(square: number, code: number): BoardSketch {
    const cells = this.#board.cells.with(square, code);
    return new BoardSketch({ ...this.#board, cells, otherRack: [], scorelessTurns: 0 });
  }

  /** With another rack. The other player's is forgotten if both cannot be. */
  withRack(rack: readonly number[]): BoardSketch {
    const board = { ...this.#board, rack };
    return new BoardSketch(surplusTile(board) ? { ...board, otherRack: [] } : board);
  }

  /** With other scores, the mover's first. */
  withScores(scores: readonly [number, number]): BoardSketch {
    return new BoardSketch({ ...this.#board, scores });
  }

  /**
   * The same letters in another game, or in the tiles of another language.
   *
   * @throws {WordlinkError} If the new set lacks one of them.
   */
  withRules(options: { game?: GameName } & LanguageOptions): BoardSketch {
    const rules = namedRules(options);
    const [before, after] = [notationOf(this.rules), notationOf(rules)];
    const recoded = (code: number): number =>
      code === EMPTY ? code : after.code(before.signs[code]);
    const cells = this.#board.cells.map(recoded);
    const rack = after.readRack(before.writeRack(this.rack));
    return new BoardSketch({ ...this.#board, rules, cells, rack, otherRack: [] });
  }

  /** As the other player sees it. With an empty bag, their rack is the unseen tiles. */
  turned(): BoardSketch {
    const isKnown = this.rack.length > 0 && this.inBag === 0;
    return new BoardSketch(swapped({ ...this.#board, ...isKnown && { otherRack: this.unseen } }));
  }

  /**
   * After a move such as `8D CRAAlED`, as the player who made it sees it: with the tiles kept.
   *
   * @throws {WordlinkError} If it has a `fault`, or the move cannot be made.
   */
  played(move: string): BoardSketch {
    return new BoardSketch(swapped(this.position.after(move).board));
  }

  /**
   * The tile that a move such as `8D CRAAlED` puts on each empty square. It is not judged.
   *
   * @throws {WordlinkError} If it is no move.
   */
  laidBy(move: string): Map<number, number> {
    if (move.startsWith("-")) return new Map();
    const { square, isDown, codes } = parseMove(move, { board: this.#board }) as Laying;
    const step = isDown ? this.width : 1;
    const all = codes.map((code, i) => [square + i * step, code] as const);
    return new Map(all.filter(([at, code]) => code !== EMPTY && this.#board.cells[at] === EMPTY));
  }

  /** The squares of the tiles that a move laid, whether or not it has been played yet. */
  squaresOf(move: Move): number[] {
    if ("exchange" in move) return [];
    const empty = new BoardSketch(emptyBoard(this.rules));
    return [...empty.laidBy(`${move.at} ${move.tiles}`).keys()];
  }

  /** The play that leads here from an earlier board, with its score, if one play does. */
  moveSince(earlier: BoardSketch): Move | undefined {
    const changed = [...this.#board.cells.entries()].filter(([at, code]) =>
      code !== earlier.codeAt(at)
    );
    const isAdded = changed.every(([at]) => earlier.codeAt(at) === EMPTY);
    if (!isAdded || earlier.rules !== this.rules || earlier.fault) return undefined;
    const laying = earlier.#laying(new Map(changed));
    if (typeof laying === "string") return undefined;
    const made = makeMove({ ...earlier.#board, rack: [], otherRack: [] }, laying);
    return "move" in made ? made.move : undefined;
  }

  /**
   * The move that lays these tiles, by their squares, for `BoardSolver.judge`.
   *
   * @throws {WordlinkError} If there are none, or they are not in one unbroken line.
   */
  layingOf(laid: ReadonlyMap<number, number>): Laying {
    const laying = this.#laying(laid);
    if (typeof laying === "string") throw refusal("bad-move", laying);
    return laying;
  }

  /** The same, or why there is none. */
  #laying(laid: ReadonlyMap<number, number>): Laying | string {
    const { width } = this;
    const places = [...laid.keys()].sort((a, b) => a - b);
    const [square] = places;
    if (square === undefined) return "It lays no tile.";
    const isDown = places.some((at) => Math.floor(at / width) !== Math.floor(square / width));
    if (isDown && places.some((at) => at % width !== square % width)) {
      return "The tiles must be in one row or one column.";
    }
    const codes: number[] = [];
    for (let at = square; at <= places.at(-1)!; at += isDown ? width : 1) {
      if (!laid.has(at) && this.codeAt(at) === EMPTY) {
        return `The tiles leave a gap at ${squaresOf(this.rules).name(at)}.`;
      }
      codes.push(laid.get(at) ?? EMPTY);
    }
    return { square, isDown, codes };
  }
}

const swapped = (board: Board): Board => ({
  ...board,
  rack: board.otherRack,
  otherRack: board.rack,
  scores: [board.scores[1], board.scores[0]],
});
