// A person against the computer, for any front end.
//
// It is a `BoardGame` seen from the person's seat. A *side* is `you` or `computer`, whichever of
// them opened, and every pair that is handed out has the person's first. Nothing that is handed out
// shows the computer's tiles before the end, but for the record, which has its past racks.
//
// Always: the seed and the moves decide every draw and every reply, so a move that is taken back and
// played again, or a game that is saved and carried on, goes just as it would have.

import { once } from "../../base/caching.ts";
import { readingAt, refusal, unknownChoice } from "../../base/errors.ts";
import { freshSeed, Random } from "../../base/random.ts";
import type { Dictionary } from "../../dictionary/dictionary.ts";
import { quote } from "../../text/display.ts";
import { languageOf } from "../../text/languages.ts";
import { bagSize, unseenTiles } from "../board/board.ts";
import { parseGcg } from "../board/formats/gcg.ts";
import { parseMove } from "../board/formats/move_notation.ts";
import { chooseRules } from "../board/formats/stated_rules.ts";
import type { Action, Move } from "../board/move.ts";
import { positionOf } from "../board/position.ts";
import { type GameRecord, type ReviewedTurn, reviewGame } from "../board/review.ts";
import type { BoardRules } from "../board/rules.ts";
import { BoardSolver, type Judgement } from "../board/solver.ts";
import { type BoardEnding, BoardGame, type BoardTurn, type PlayerView } from "../game/game.ts";
import { recordOf } from "../game/record.ts";
import { gameBag } from "../games.ts";
import { costliestTurns, reviewChances } from "../lookahead/chance_review.ts";
import {
  bestOrder,
  byChance,
  byValue,
  lookAheadOptions,
  PRACTICE_LEVELS,
  STRATEGIES,
  type ThinkingOptions,
} from "./levels.ts";
import {
  notesIn,
  PRACTICE_SIDES,
  type PracticeSettings,
  practiceSettingsIn,
  type PracticeSide,
  writeSaved,
} from "./saved.ts";
import { readTypedMove } from "./typed_move.ts";
import { everydayWordsOf, type Vocabulary } from "./vocabulary.ts";

/** How a practice game starts. */
export interface PracticeOptions extends Partial<PracticeSettings> {
  /** `englishDictionary()`. It tells `easy` and `medium` which words of another list are everyday. */
  english?: Dictionary;
}

export type { ThinkingOptions };

/** A turn, as the person may see it. */
export interface PracticeTurn {
  /** From 1. */
  turn: number;
  /** Who played it. */
  player: PracticeSide;
  /** The computer's has no `leave`, and its `exchange` is only a number of tiles, such as `"3"`. */
  move: Move;
  /** The player's score after it. */
  total: number;
}

/** How a practice game ended. Its `racks` and `adjustments` have the person's first. */
export interface PracticeEnding extends BoardEnding {
  /** Undefined for a draw. */
  winner?: PracticeSide;
}

const NICKNAMES: Record<PracticeSide, string> = { you: "You", computer: "Computer" };

/**
 * A game of Scrabble against the computer, with hints and undo, that can be saved as GCG.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Practice, writeMove } from "wordlink";
 * import { englishDictionary } from "wordlink/english";
 *
 * const practice = new Practice(englishDictionary(), { level: "medium", first: "you" });
 * assert.throws(() => practice.play("8O QI"), { message: "It runs off the board." });
 * practice.play(writeMove(practice.hint()));
 * assert.equal((await practice.reply()).player, "computer");
 *
 * const later = Practice.fromGcg(practice.toGcg(), englishDictionary());
 * assert.deepEqual(later.scores, practice.scores);
 * assert.equal(later.undo().length, 2);
 * ```
 */
export class Practice {
  /** All that was chosen for it, with the defaults filled in. */
  readonly settings: Readonly<PracticeSettings>;
  /** Finds and judges moves on its list. */
  readonly solver: BoardSolver;
  readonly #game: BoardGame;
  /** The person's. */
  readonly #seat: number;
  readonly #vocabulary: () => Vocabulary;
  /** By the number of turns before them. */
  #notes: string[] = [];

  /**
   * Deals. If the computer opens, `reply` comes first.
   *
   * @throws {WordlinkError} If a setting is unknown, or the language has no tiles.
   */
  constructor(dictionary: Dictionary, options: PracticeOptions = {}) {
    const { level = "easy", seed = freshSeed(), game = "standard", lang, list, english } = options;
    const { first = PRACTICE_SIDES[new Random(`${seed} opens`).below(2)] } = options;
    if (!PRACTICE_LEVELS.includes(level)) {
      throw unknownChoice("level", `level ${quote(level)}`, PRACTICE_LEVELS);
    }
    if (!PRACTICE_SIDES.includes(first)) {
      throw unknownChoice("first", `player ${quote(first)}`, PRACTICE_SIDES);
    }
    this.settings = Object.freeze({ level, first, seed, game, lang, list });
    this.solver = new BoardSolver(dictionary);
    this.#game = new BoardGame(this.solver, { rules: rulesOf(this.settings), seed });
    this.#seat = PRACTICE_SIDES.indexOf(first);
    this.#vocabulary = once(() => everydayWordsOf(dictionary, english, lang));
  }

  /**
   * Carries on a game from `toGcg`, finished or not. Words that were played stand, even if this list
   * lacks them, and notes are kept. Of the settings, only the `level` and the `list` can be changed.
   *
   * @throws {WordlinkError} If the text is no practice game, or its turns are not what was dealt.
   */
  static fromGcg(
    text: string,
    dictionary: Dictionary,
    options: Pick<PracticeOptions, "level" | "list" | "english"> & { name?: string } = {},
  ): Practice {
    const { name = "game", english } = options;
    const saved = readingAt(name, () => practiceSettingsIn(text));
    if (!saved) throw refusal("bad-game", `${name} is not a practice game.`);
    const { level = saved.level } = options;
    const { list } = "list" in options ? options : saved;
    const practice = new Practice(dictionary, { ...saved, level, list, english });
    const game = practice.#game;
    const { turns } = parseGcg(text, { rules: game.position.rules, name });
    for (const [i, { position, move, isWithdrawn }] of turns.entries()) {
      readingAt(`${name}: turn ${i + 1}`, () => {
        if (isWithdrawn || position.rack !== game.position.rack) {
          throw refusal("bad-game", "It is not what was dealt, so the game cannot be carried on.");
        }
        game.play(parseMove(move, game.position), { takesAnyWord: true });
      });
    }
    practice.#notes = notesIn(text);
    return practice;
  }

  /** Whose turn it is. Undefined once the game is over. */
  get toMove(): PracticeSide | undefined {
    return this.#game.ending ? undefined : this.#sideIn(this.#game.seat);
  }

  /** The board with the person's rack, the size of the bag and the unseen tiles. */
  get view(): PlayerView {
    const view = this.#game.view(this.#seat);
    return { ...view, position: positionOf({ ...view.position.board, scores: this.scores }) };
  }

  /** The person's, then the computer's. Once the game is over, they count the tiles left. */
  get scores(): readonly [number, number] {
    return this.#ownFirst(this.#game.scores);
  }

  /** The turns so far. */
  get turns(): PracticeTurn[] {
    return this.#game.turns.map((turn, i) => this.#shown(turn, i));
  }

  /** Undefined until the game is over. */
  get ending(): PracticeEnding | undefined {
    const { ending } = this.#game;
    const [own, other] = this.scores;
    return ending && {
      cause: ending.cause,
      racks: this.#ownFirst(ending.racks),
      adjustments: this.#ownFirst(ending.adjustments),
      ...own !== other && { winner: own > other ? "you" : "computer" },
    };
  }

  /** Whether the person has a turn to take back. */
  get canUndo(): boolean {
    return this.#game.turns.length > this.#seat;
  }

  /** The game for a review, between `You` and `Computer`. It has the computer's past racks. */
  get record(): GameRecord {
    const names = this.#ownFirst([NICKNAMES.you, NICKNAMES.computer]);
    const record = recordOf(this.#game, names);
    return this.toMove === "computer" ? { ...record, last: record.last.withRack("") } : record;
  }

  /**
   * What a move of the person's would come to, without playing it.
   *
   * @throws {WordlinkError} If the text is no move at all.
   */
  judge(move: Action | string): Judgement {
    const { position } = this.view;
    const read = typeof move === "string" ? readTypedMove(move, position) : move;
    return this.solver.judge(position, read);
  }

  /**
   * Plays the person's move: an action, or text such as `8D CRAAlED`, `-QUV` or `-`. A line that is
   * all in small letters uses a blank only for a tile that the rack lacks.
   *
   * @throws {WordlinkError} If it is not their turn, or the move is no move or is illegal, which is
   * an `IllegalMoveError`. Nothing has then changed.
   */
  play(move: Action | string): PracticeTurn {
    this.#expect("you");
    const { position } = this.#game;
    return this.#played(typeof move === "string" ? readTypedMove(move, position) : move);
  }

  /**
   * Has the computer take its turn.
   *
   * @throws {WordlinkError} If it is not its turn, or the game is changed while it thinks.
   */
  async reply(options: ThinkingOptions = {}): Promise<PracticeTurn> {
    this.#expect("computer");
    const { turns } = this.#game;
    const action = await STRATEGIES[this.settings.level](this.#game.view(), {
      solver: this.solver,
      isEveryday: (word) => this.#vocabulary()(word),
      random: new Random(`${this.settings.seed} turn ${turns.length}`),
      thinking: options,
    });
    options.signal?.throwIfAborted();
    if (this.#game.turns.at(-1) !== turns.at(-1)) {
      throw refusal("bad-call", "The game was changed while the computer thought.");
    }
    return this.#played(action);
  }

  /**
   * The person's best move by value, which may be an exchange or a pass.
   *
   * @throws {WordlinkError} If it is not their turn.
   */
  hint(): Move {
    this.#expect("you");
    return this.#game.judge(byValue(this.view, this)).move!;
  }

  /**
   * As `hint`, but with an empty bag it searches the endgame, where value is a poor guide.
   *
   * @throws {WordlinkError} If it is not their turn.
   */
  async advice(thinking: ThinkingOptions = {}): Promise<Move> {
    this.#expect("you");
    const { view, solver } = this;
    if (view.inBag > 0) return this.hint();
    return solver.judge(view.position, await byChance(view, { solver, thinking })).move!;
  }

  /**
   * Takes back the person's last turn and what followed it, and returns those turns in order.
   *
   * @throws {WordlinkError} If they have not moved.
   */
  undo(): PracticeTurn[] {
    if (!this.canUndo) throw refusal("bad-move", "There is no turn of yours to take back.");
    const { turns } = this;
    const undone = turns.slice(turns.findLastIndex(({ player }) => player === "you"));
    undone.forEach(() => this.#game.takeBack());
    this.#notes.splice(undone[0].turn);
    return undone;
  }

  /**
   * The person's turns that fell furthest short of the best, the worst first: in value, or with an
   * empty bag in the gain that a search finds.
   */
  async costliestTurns(
    { count, ...thinking }: ThinkingOptions & { count?: number } = {},
  ): Promise<ReviewedTurn[]> {
    const { record, solver } = this;
    const sort = bestOrder(solver, this.#game.position);
    const own = [...reviewGame(record, solver, { sort })]
      .filter(({ player }) => player === NICKNAMES.you);
    const late = own.map(({ turn }) => record.turns[turn - 1])
      .filter(({ position }) => bagSize(unseenTiles(position.board)) === 0);
    const options = lookAheadOptions(thinking);
    let place = own.length - late.length;
    for await (
      const { best, missed } of reviewChances({ ...record, turns: late }, solver, options)
    ) {
      Object.assign(own[place++], { best, missed });
    }
    return costliestTurns(own, count);
  }

  /** The game as GCG, which any program can review and `fromGcg` carries on. */
  toGcg(): string {
    return writeSaved(this.record, this.settings, this.#notes);
  }

  #sideIn(seat: number): PracticeSide {
    return seat === this.#seat ? "you" : "computer";
  }

  /** Turns a pair by seat into one by side, or back. */
  #ownFirst<T>(pair: readonly [T, T]): readonly [T, T] {
    return [pair[this.#seat], pair[1 - this.#seat]];
  }

  #expect(side: PracticeSide): void {
    if (!this.toMove) throw refusal("game-over", "The game is over.");
    if (this.toMove === side) return;
    throw refusal("bad-move", side === "you" ? "It is the computer's turn." : "It is your turn.");
  }

  #played(action: Action): PracticeTurn {
    return this.#shown(this.#game.play(action), this.#game.turns.length - 1);
  }

  #shown({ seat, position, move, kept }: BoardTurn, index: number): PracticeTurn {
    const player = this.#sideIn(seat);
    const spent = position.board.rack.length - kept.length;
    const hidden = { leave: "", ..."exchange" in move && { exchange: String(spent || "") } };
    return {
      turn: index + 1,
      player,
      move: player === "you" ? move : { ...move, ...hidden },
      total: position.scores[0] + move.score,
    };
  }
}

/** As a record would state them, so that the saved game names its own rules. */
function rulesOf({ game, lang }: PracticeSettings): BoardRules {
  // Refuses what a record would only get a notice for.
  gameBag({ game, lang });
  if (!lang || lang === "en") return chooseRules({ bdn: game }, { lang });
  return chooseRules({ bdn: game, ld: languageOf(lang).name.toLowerCase() }, {});
}
