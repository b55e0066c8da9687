import { refusal } from "../base/errors.ts";
import { type Dictionary, lexiconOf } from "../dictionary/dictionary.ts";
import { findLoosely, findNear } from "../dictionary/search.ts";
import { hasLetterOrDigit, lettersOf, trimPadding } from "../text/letters.ts";
import { Position } from "./position.ts";
import { type GameOptions, type Rules, rulesOf } from "./rules.ts";
import { Scoreboard, type Seat, type Standing } from "./scoreboard.ts";
import { NO_LINK, WordGraph } from "./word_graph.ts";

/** Why a word cannot be played. */
export type Fault =
  | "unknown-word"
  | "too-short"
  | "already-used"
  | "wrong-letter"
  | "barred-ending";

/** Why a try failed, or why a game ended. */
export type Reason = Fault | "gave-up" | "no-word" | "timeout" | "points";

/** How a game ended. */
export interface Outcome {
  /** The seat that won. */
  winner: Seat;
  /** What the last loser did, or `points`. */
  reason: Reason;
}

/** One try by one player. */
export interface Turn {
  /** Who tried. */
  seat: Seat;
  /** In the list's spelling if it was legal, else as it was given. Absent if none was. */
  word?: string;
  /** Why it failed, if it did. */
  fault?: Reason;
}

const MOST_NEAR = 5;

/** The solver's way in to a game. It is not part of the public library. */
// deno-lint-ignore wordlink/no-module-state -- Set once, by the class, which alone has the key.
export let positionOf: (game: Game) => Position;

/**
 * One game of Word Link, with no input or output. It knows the words that the dictionary had
 * when the game began.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Dictionary, Game } from "wordlink";
 *
 * const game = new Game(new Dictionary(["apple", "elephant", "taxi"]));
 * game.play("Apple");
 * assert.equal(game.next, "e");
 * assert.equal(game.check("taxi"), "wrong-letter");
 * assert.deepEqual(game.play("taxi"), { winner: 0, reason: "wrong-letter" });
 * ```
 */
export class Game {
  /** The rules that it is played by. */
  readonly rules: Rules;
  readonly #position: Position;
  readonly #scoreboard: Scoreboard;
  readonly #words: string[] = [];
  #lastTurn?: Turn;
  #outcome?: Outcome;

  static {
    positionOf = (game) => game.#position;
  }

  /**
   * Starts a game in which every word is unused.
   *
   * @throws {WordlinkError} If a rule is out of range.
   */
  constructor(dictionary: Dictionary, options: GameOptions = {}) {
    this.rules = rulesOf(options);
    this.#position = new Position(WordGraph.of(lexiconOf(dictionary), this.rules), this.rules);
    this.#scoreboard = new Scoreboard(this.rules);
  }

  /** The legal words played so far, in the list's spelling. */
  get words(): readonly string[] {
    return this.#words;
  }

  /** The seat whose turn it is. */
  get turn(): Seat {
    return this.#scoreboard.turn;
  }

  /** Each seat's lives and score. */
  get standings(): readonly Standing[] {
    return this.#scoreboard.standings;
  }

  /** The letters that the next word must start with; undefined when any word will do. */
  get next(): string | undefined {
    const { graph, letter } = this.#position;
    return letter === undefined ? undefined : graph.letters[letter];
  }

  /** The latest try, legal or not. */
  get lastTurn(): Turn | undefined {
    return this.#lastTurn;
  }

  /** Undefined until the game is over. */
  get outcome(): Outcome | undefined {
    return this.#outcome;
  }

  /** Every word that can be played now. */
  *legalWords(): Iterable<string> {
    const { graph, used } = this.#position;
    for (const link of this.#outcome ? [] : this.#position.moves()) {
      for (const word of graph.wordsOf(link)) if (!used.has(word)) yield graph.spelling(word);
    }
  }

  /** Why the word cannot be played now, or undefined if it can. */
  check(word: string): Fault | undefined {
    return this.#faultOf(this.#find(word)[0]);
  }

  /** A few words that are spelled nearly like this one, and can be played now. */
  near(word: string): string[] {
    const near: string[] = [];
    for (
      const other of findNear(this.#position.graph.lexicon, trimPadding(word), this.rules.lang)
    ) {
      if (!this.check(other) && near.push(other) === MOST_NEAR) break;
    }
    return near;
  }

  /** Plays a word. A wrong one costs a life. Returns the outcome, if that ends the game. */
  play(word: string): Outcome | undefined {
    this.#refuseIfOver();
    const ids = this.#find(word);
    const fault = this.#faultOf(ids[0]);
    if (fault) return this.#miss(fault, word);
    const { lexicon } = this.#position.graph;
    const seat = this.turn;
    // Of "cote" and "côté", the one that was typed is the one to show.
    const exact = ids.length > 1
      ? lexicon.find(trimPadding(word)).filter((id) => ids.includes(id))
      : [];
    const spelling = lexicon.entries.word(
      lexicon.preferred(exact.length > 0 ? exact : ids),
      this.rules.lang,
    );
    this.#position.play(ids[0], seat);
    this.#words.push(spelling);
    this.#lastTurn = { seat, word: spelling };
    this.#scoreboard.score(scoreOf(spelling));
    return this.#passTurn();
  }

  /** The player has run out of time, which is as a wrong word. */
  timeOut(): Outcome | undefined {
    this.#refuseIfOver();
    return this.#miss("timeout");
  }

  /** Puts the player out. Returns the outcome, if that ends the game. */
  dropOut(): Outcome | undefined {
    this.#refuseIfOver();
    const fault = this.#position.moves().length > 0 ? "gave-up" : "no-word";
    this.#lastTurn = { seat: this.turn, fault };
    this.#scoreboard.putOut();
    return this.#afterExit(fault);
  }

  /**
   * `dropOut` for two players, where it always ends the game. Among more, the outcome that it gives
   * is undefined until one is left.
   */
  giveUp(): Outcome {
    return this.dropOut()!;
  }

  #find(word: string): number[] {
    const { lexicon, lang, linkOf, index } = this.#position.graph;
    const isKnown = (id: number) => id < linkOf.length;
    const exact = lexicon.find(trimPadding(word), lang).filter(isKnown);
    if (exact.length > 0 || (this.rules.lives ?? 1) === 1) return exact;
    const loose = findLoosely(lexicon, word, lang).filter(isKnown);
    return loose.filter((id) => index.isWord(id)).length === 1 ? loose : [];
  }

  #faultOf(word?: number): Fault | undefined {
    const { graph, used, letter } = this.#position;
    if (word === undefined) return "unknown-word";
    if (graph.linkOf[word] === NO_LINK) {
      const { bar, start } = graph.barOn(word);
      return bar === "barred-ending" && start !== (this.next ?? start) ? "wrong-letter" : bar;
    }
    if (used.has(word)) return "already-used";
    if (letter !== undefined && graph.from[graph.linkOf[word]] !== letter) return "wrong-letter";
  }

  #refuseIfOver(): void {
    if (this.#outcome) throw refusal("game-over", "Cannot move: the game is over.");
  }

  #miss(fault: Reason, word?: string): Outcome | undefined {
    this.#lastTurn = { seat: this.turn, word, fault };
    return this.#scoreboard.loseLife() ? this.#afterExit(fault) : undefined;
  }

  #afterExit(reason: Reason): Outcome | undefined {
    const { seatsIn } = this.#scoreboard;
    return seatsIn.length === 1 ? this.#outcome = { winner: seatsIn[0], reason } : this.#passTurn();
  }

  /** A game for points also ends when the list is used up, if someone leads. */
  #passTurn(): Outcome | undefined {
    const isUsedUp = this.rules.points !== undefined && !this.#position.hasWordsLeft;
    const winner = this.#scoreboard.pass() ?? (isUsedUp ? this.#scoreboard.leader : undefined);
    return winner === undefined ? undefined : this.#outcome = { winner, reason: "points" };
  }
}

/** What a word scores: a point for each letter or digit. */
export function scoreOf(word: string): number {
  return lettersOf(word).filter(hasLetterOrDigit).length;
}
