import { refusal } from "../base/errors.ts";
import { type Dictionary, lexiconOf } from "../dictionary/dictionary.ts";
import { findLoosely, findNear } from "../dictionary/search.ts";
import { quote } from "../text/display.ts";
import { hasLetterOrDigit, lettersOf, trimPadding } from "../text/letters.ts";
import { movesIn, playWord, type Position, startingPosition } from "./position.ts";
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

/** The key of a game's position. No entry point exports it. */
const POSITION: unique symbol = Symbol("position");

/** The position behind a game, for the solver and the computer players. */
export const positionOf = (game: Game): Position => game[POSITION];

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

  /**
   * Starts a game in which every word is unused.
   *
   * @throws {WordlinkError} If a rule is out of range.
   */
  constructor(dictionary: Dictionary, options: GameOptions = {}) {
    this.rules = rulesOf(options);
    this.#position = startingPosition(WordGraph.of(lexiconOf(dictionary), this.rules), this.rules);
    this.#scoreboard = new Scoreboard(this.rules);
  }

  /** As the constructor, but throws if the dictionary has no word that the rules allow. */
  static start(dictionary: Dictionary, options?: GameOptions): Game {
    const game = new Game(dictionary, options);
    if (movesIn(game.#position).length > 0) return game;
    const { minLength, barredEndings } = game.rules;
    const kind = barredEndings.length > 0
      ? "that can be played"
      : `of ${minLength} letters or more`;
    const words = dictionary.size > 0 ? `words ${kind}` : "words";
    throw refusal("no-words", `The dictionary has no ${words}. Add some, and play again.`);
  }

  /** @internal */
  get [POSITION](): Position {
    return this.#position;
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

  /** The seats from first place to last: any winner, and then by score. */
  get ranking(): Seat[] {
    const rank = (seat: Seat) =>
      seat === this.#outcome?.winner ? Number.MAX_SAFE_INTEGER : this.standings[seat].score;
    return [...this.standings.keys()].sort((a, b) => rank(b) - rank(a));
  }

  /** Whether a player who is still in has the points, so that the round will end the game or tie. */
  get isLastRound(): boolean {
    const { points = Infinity } = this.rules;
    return this.standings.some(({ score, isOut }) => !isOut && score >= points);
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
    for (const link of this.#outcome ? [] : movesIn(this.#position)) {
      for (const word of graph.wordsOf(link)) if (!used.has(word)) yield graph.spelling(word);
    }
  }

  /** Why the word cannot be played now, or undefined if it can. */
  check(word: string): Fault | undefined {
    return this.#faultOf(this.#find(word)[0]);
  }

  /** What `check` found wrong with a word, as a sentence. */
  explain(fault: Fault, word: string): string {
    const reasons: Record<Fault, string> = {
      "unknown-word": "is not in the dictionary",
      "too-short": `has fewer than ${this.rules.minLength} letters`,
      "already-used": "has already been used",
      "wrong-letter": `does not start with ${quote(this.next ?? "")}`,
      "barred-ending": `ends in ${this.rules.barredEndings.map(quote).join(" or ")}`,
    };
    return `${quote(word)} ${reasons[fault]}.`;
  }

  /** A few words that are spelled nearly like this one, and can be played now. */
  near(word: string): string[] {
    const near: string[] = [];
    const { lexicon, lang } = this.#position.graph;
    for (const other of findNear(lexicon, trimPadding(word), lang)) {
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
    const shown = lexicon.preferred(exact.length > 0 ? exact : ids);
    const spelling = lexicon.entries.word(shown, this.rules.lang);
    playWord(this.#position, ids[0], seat);
    this.#words.push(spelling);
    this.#lastTurn = { seat, word: spelling };
    this.#scoreboard.score(scoreOf(spelling));
    return this.#passTurn();
  }

  /** The player has run out of time, which counts as a wrong word. */
  timeOut(): Outcome | undefined {
    this.#refuseIfOver();
    return this.#miss("timeout");
  }

  /** Puts the player out. Returns the outcome, if that ends the game. */
  dropOut(): Outcome | undefined {
    this.#refuseIfOver();
    const fault = movesIn(this.#position).length > 0 ? "gave-up" : "no-word";
    this.#lastTurn = { seat: this.turn, fault };
    this.#scoreboard.putOut();
    return this.#afterExit(fault);
  }

  /** Takes a try again, as `lastTurn` told of it. A list of them is all that a game needs saved. */
  replay({ word, fault }: Turn): Outcome | undefined {
    if (word !== undefined) return this.play(word);
    return fault === "timeout" ? this.timeOut() : this.dropOut();
  }

  /**
   * `dropOut`, typed for a game of two, which it always ends. With more players it returns
   * undefined until only one is left.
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
    const { points } = this.rules;
    const isUsedUp = points !== undefined && !this.#position.counts.some(Boolean);
    const winner = this.#scoreboard.pass(points) ??
      (isUsedUp ? this.#scoreboard.leader : undefined);
    return winner === undefined ? undefined : this.#outcome = { winner, reason: "points" };
  }
}

/** What a word scores: a point for each letter or digit. */
export function scoreOf(word: string): number {
  return lettersOf(word).filter(hasLetterOrDigit).length;
}
