import { refusal, wholeNumber } from "../../base/errors.ts";
import { MAX_BOARD_SIDE } from "../../base/limits.ts";
import { mention, worded } from "../../base/wording.ts";
import { type Dictionary, lexiconOf } from "../../dictionary/dictionary.ts";
import { counted } from "../../text/display.ts";
import { isCounted } from "../tiles/tile_set.ts";
import { allRuns, bagSize, type Board, unseenTiles } from "./board.ts";
import { makeMove } from "./formats/move_notation.ts";
import { learnedAppraiser, valuationOf } from "./leaves.ts";
import { type Action, describe, type Move, type ScoredAction } from "./move.ts";
import { letterOf, notationOf } from "./notation.ts";
import { type BoardPosition, positionOf } from "./position.ts";
import { type Illegal, illegal, type IllegalCode } from "./referee.ts";
import { type BoardRules, FULL_RACK, mostExchanged } from "./rules.ts";
import { MoveGenerator, type Valuation } from "./search/generator.ts";
import { TENTHS } from "./search/hand.ts";
import { hasWord, keyOf, wordTableOf } from "./search/word_table.ts";

/** Which moves to list. */
export interface MoveOptions {
  /** The most moves. Default 15, and `Infinity` is all. */
  limit?: number;
  /** By `score`, the default, or by `value`: that and the worth of the tiles kept, with exchanges. */
  sort?: "score" | "value";
}

/** What a move comes to. */
export interface Judgement {
  /** Whether it may be played. */
  legal: boolean;
  /** Why not, for a program. */
  code?: IllegalCode;
  /** Why not, in a sentence. */
  reason?: string;
  /** The words that it makes and the list lacks. */
  unknown: string[];
  /** The move and its score, if the tiles can lie there, whatever they spell. */
  move?: Move;
  /** The other player's position after that. */
  after?: BoardPosition;
}

/**
 * Finds and judges moves on a board. It indexes the dictionary at the first call, and follows it
 * as words are added.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { BoardPosition, BoardSolver, Dictionary, writeMove } from "wordlink";
 *
 * const solver = new BoardSolver(new Dictionary(["quiz", "quiet", "it"]));
 * const [best] = solver.moves(new BoardPosition().withRack("ZIQUTE"));
 * assert.deepEqual([writeMove(best), best.score, best.leave], ["8D QUIET", 48, "Z"]);
 * ```
 */
export class BoardSolver {
  readonly #dictionary: Dictionary;
  readonly #names?: boolean;
  readonly #tiles = new Uint8Array(MAX_BOARD_SIDE);
  readonly #generators = new WeakMap<BoardRules, { entries: number; generator: MoveGenerator }>();

  /** `names` allows entries that a lower-case list has only with capitals. */
  constructor(dictionary: Dictionary, { names }: { names?: boolean } = {}) {
    this.#dictionary = dictionary;
    this.#names = names;
  }

  /**
   * The best moves for the position's rack. Each choice of blanks is a move of its own.
   *
   * @throws {WordlinkError} If there is no rack, or `value` is asked of tiles that are not English.
   */
  moves(position: BoardPosition, options: MoveOptions = {}): Move[] {
    return this.actions(position, options).map((action) => describe(position.board, action));
  }

  /** The same moves in numbers, to be played with no text made or read. */
  actions({ board }: BoardPosition, { limit = 15, sort }: MoveOptions = {}): ScoredAction[] {
    if (board.rack.length === 0) {
      const said = worded`The position has no rack. Give one with ${mention("withRack")}.`;
      throw refusal("bad-rack", said);
    }
    if (wholeNumber("limit", limit, { least: 0 }) === 0) return [];
    return this.generatorFor(board.rules).best(board, limit, valuationFor(board, sort));
  }

  /**
   * Judges a move such as `8D CRAAlED`, an exchange such as `-QUV`, or a pass, `-`. If the position
   * has no rack, any tiles that are left may be played.
   *
   * @throws {WordlinkError} If the text is no move at all.
   */
  judge(
    { board }: BoardPosition,
    move: Action | string,
    { sort }: Pick<MoveOptions, "sort"> = {},
  ): Judgement {
    const valuation = valuationFor(board, sort);
    const made = makeMove(board, move);
    if ("code" in made) return { legal: false, ...made, unknown: [] };
    if (valuation && board.rack.length > 0) {
      const worth = this.generatorFor(board.rules).worthOf(made.after.otherRack, valuation);
      made.move.value = (made.move.score * TENTHS + worth) / TENTHS;
    }
    const unknown = this.#unknownAmong(made.after, made.runs);
    const fault = unknown.length > 0
      ? illegal("unknown-word", `The list lacks ${unknown.join(", ")}.`)
      : exchangeFault(board, made.move);
    return { legal: !fault, ...fault, unknown, move: made.move, after: positionOf(made.after) };
  }

  /** The words on the board that the list lacks. Moves are made around them. */
  unknownWords({ board }: BoardPosition): string[] {
    return this.#unknownAmong(board, allRuns(board));
  }

  #unknownAmong({ rules, cells }: Board, runs: number[][]): string[] {
    const { words } = this.generatorFor(rules);
    const { capitals } = notationOf(rules);
    const unknown = new Set<string>();
    const tiles = this.#tiles;
    for (const run of runs) {
      run.forEach((square, i) => tiles[i] = letterOf(cells[square]));
      if (hasWord(words, keyOf(tiles, run.length), tiles, 0, run.length)) continue;
      unknown.add(run.map((_, i) => capitals[tiles[i]]).join(""));
    }
    return [...unknown];
  }

  /** @internal */
  generatorFor(rules: BoardRules): MoveGenerator {
    const lexicon = lexiconOf(this.#dictionary);
    const known = this.#generators.get(rules);
    if (known?.entries === lexicon.entries.count) return known.generator;
    const generator = new MoveGenerator(rules, wordTableOf(lexicon, rules, this.#names));
    this.#generators.set(rules, { entries: lexicon.entries.count, generator });
    return generator;
  }
}

function valuationFor(board: Board, sort: MoveOptions["sort"] = "score"): Valuation | undefined {
  if (sort === "value") return valuationOf(board, learnedAppraiser(board.rules));
  if (sort === "score") return undefined;
  throw refusal("bad-option", `Moves are sorted by score or value, not "${sort}".`, "sort");
}

function exchangeFault(board: Board, move: Move): Illegal | undefined {
  if (!("exchange" in move && move.exchange && isCounted(board.rules.bag))) return undefined;
  const left = bagSize(unseenTiles(board));
  const { rules } = board;
  const size = Number(move.exchange) || notationOf(rules).readRack(move.exchange).length;
  if (size <= mostExchanged(rules, left)) return undefined;
  const { exchangeMinimum: least = FULL_RACK } = rules;
  const needs = counted(left < least ? least : size, "tile");
  return illegal("bag-too-low", `An exchange needs ${needs} in the bag, which has ${left}.`);
}
