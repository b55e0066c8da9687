import { refusal, WordlinkError } from "../base/errors.ts";
import type { Dictionary } from "../dictionary/dictionary.ts";
import { findNear } from "../dictionary/search.ts";
import { quote } from "../text/display.ts";
import { fold } from "../text/languages.ts";
import { hasLetterOrDigit, lettersOf, trimPadding } from "../text/letters.ts";
import { isOffensive } from "../text/offensive.ts";
import { flawOf } from "../wordlist/entries.ts";
import { movesIn, playWord, type Position, startingPosition } from "./position.ts";
import { type GameOptions, type Rules, rulesOf } from "./rules.ts";
import { Scoreboard, type Seat, type Standing } from "./scoreboard.ts";
import { checkedGame, damagedGame, listKey, refuseOtherList, type StoredGame } from "./stored.ts";
import type { Fault, Outcome, Reason, Turn } from "./turns.ts";
import { WordGraph } from "./word_graph.ts";
import { findWord, gameLexicon, isShipped, type Word } from "./words.ts";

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
  readonly #dictionary: Dictionary;
  // Taking a turn back starts again, and replays those before it.
  #position!: Position;
  #scoreboard!: Scoreboard;
  #turns!: Turn[];
  #words!: string[];
  /** The letters of each word that was allowed. */
  #allowed!: Set<string>;
  /** The end of the last word. */
  #end?: string;
  #outcome?: Outcome;

  /**
   * Starts a game in which every word is unused.
   *
   * @throws {WordlinkError} If a rule is out of range.
   */
  constructor(dictionary: Dictionary, options: GameOptions = {}) {
    this.rules = rulesOf(options);
    this.#dictionary = dictionary;
    this.#begin(WordGraph.of(gameLexicon(dictionary), this.rules));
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

  /**
   * Carries on a game from `store`. Its turns stand as they were judged.
   *
   * @throws {WordlinkError} If it is damaged, of a later version, or from another list.
   */
  static restore(dictionary: Dictionary, stored: StoredGame): Game {
    refuseOtherList(dictionary, checkedGame(stored));
    const game = new Game(dictionary, stored.rules);
    for (const turn of stored.turns) {
      if (game.outcome || turn.seat !== game.turn) throw damagedGame();
      game.replay(turn);
    }
    return game;
  }

  /** The game as plain data, for `Game.restore`. */
  store(): StoredGame {
    const list = listKey(this.#dictionary, this.#position.graph.linkOf.length);
    return { version: 1, list, rules: this.rules, turns: [...this.#turns] };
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
    return this.#position.letter === undefined ? undefined : this.#end;
  }

  /** Every try so far, without those that were taken back. */
  get turns(): readonly Turn[] {
    return this.#turns;
  }

  /** The latest try, legal or not. */
  get lastTurn(): Turn | undefined {
    return this.#turns.at(-1);
  }

  /** Undefined until the game is over. */
  get outcome(): Outcome | undefined {
    return this.#outcome;
  }

  /** Every word that can be played now. */
  *legalWords(): Iterable<string> {
    const { graph, used } = this.#position;
    for (const link of this.#outcome ? [] : movesIn(this.#position)) {
      for (const word of graph.wordsOf(link)) {
        const spelling = used.has(word) ? undefined : graph.spelling(word);
        if (spelling !== undefined && !this.#isRude(spelling)) yield spelling;
      }
    }
  }

  /** Why the word cannot be played now, or undefined if it can. */
  check(word: string): Fault | undefined {
    return this.#judge(word).fault;
  }

  /** What `check` found wrong with a word, as a sentence. */
  explain(fault: Fault, word: string): string {
    const reasons: Record<Fault, string> = {
      "unknown-word": "is not in the dictionary",
      "too-short": `has fewer than ${this.rules.minLength} letters`,
      "already-used": "has already been used",
      "wrong-letter": `does not start with ${quote(this.next ?? "")}`,
      "barred-ending": `ends in ${this.rules.barredEndings.map(quote).join(" or ")}`,
      "offensive": "is not for a family game. Try another",
    };
    return `${fault === "offensive" ? "That word" : quote(word)} ${reasons[fault]}.`;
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

  /**
   * Plays a word. A wrong one costs a life. Returns the outcome, if that ends the game.
   *
   * @throws {WordlinkError} If the word is offensive and the rules are `polite`. Nothing is lost.
   */
  play(word: string): Outcome | undefined {
    this.#refuseIfOver();
    const { found, fault } = this.#judge(word);
    if (fault === "offensive") throw refusal("bad-word", this.explain(fault, word));
    return fault ? this.#miss(fault, word) : this.#take(found!);
  }

  /**
   * Skips the turn, at no cost. Any word will do next if none is left for the letter, or if
   * everyone has now passed on it.
   */
  pass(): Outcome | undefined {
    this.#refuseIfOver();
    this.#turns.push({ seat: this.turn, isPass: true });
    const sinceWord = this.#turns.slice(this.#turns.findLastIndex(isWordPlayed) + 1);
    const hasPassed = (seat: Seat) => sinceWord.some((turn) => turn.seat === seat && turn.isPass);
    if (movesIn(this.#position).length === 0 || this.#scoreboard.seatsIn.every(hasPassed)) {
      this.#position.letter = undefined;
    }
    return this.#passTurn();
  }

  /**
   * Takes back the last try by any of these seats, and all that followed. It may have ended the
   * game. Returns that try.
   *
   * @throws {WordlinkError} If they have made none.
   */
  undo(seats?: readonly Seat[]): Turn {
    const at = this.#lastTryOf(seats);
    if (at < 0) throw refusal("bad-move", "There is no turn to take back.");
    const turn = this.#turns[at];
    this.#startAgain(this.#turns.slice(0, at));
    return turn;
  }

  /**
   * Accepts the last try by any of these seats, which was refused as unknown. Its life is given
   * back, and what followed is taken back. Returns the outcome, if the word ends the game.
   *
   * @throws {WordlinkError} If there is no such word, or it breaks another rule. Nothing changes.
   */
  allow(seats?: readonly Seat[]): Outcome | undefined {
    const turns = this.#turns;
    const at = this.#lastTryOf(seats);
    const { word, fault: refused } = turns[at] ?? {};
    if (word === undefined || refused === undefined) {
      throw refusal("bad-move", "No word was just refused, so there is none to allow.");
    }
    if (flawOf(trimPadding(word))) throw refusal("bad-move", `${quote(word)} cannot be a word.`);
    this.#startAgain(turns.slice(0, at));
    const found = findWord(this.#position, word) ?? this.#unlisted(word);
    const fault = this.#faultOf(found);
    if (!fault) return this.#take(found);
    const why = this.explain(fault, word);
    this.#startAgain(turns);
    throw refusal("bad-move", `${why} So it cannot be allowed.`);
  }

  /** The word that `allow` would accept now, if any. */
  allowable(seats?: readonly Seat[]): string | undefined {
    if (this.#turns[this.#lastTryOf(seats)]?.fault !== "unknown-word") return undefined;
    const trial = Game.restore(this.#dictionary, this.store());
    try {
      trial.allow(seats);
      return trial.lastTurn!.word;
    } catch (error) {
      if (!(error instanceof WordlinkError)) throw error;
    }
  }

  /** The player has run out of time, which counts as a wrong word. */
  timeOut(): Outcome | undefined {
    this.#refuseIfOver();
    return this.#miss("timeout");
  }

  /** Puts the player out. Returns the outcome, if that ends the game. */
  dropOut(): Outcome | undefined {
    this.#refuseIfOver();
    return this.#leave(movesIn(this.#position).length > 0 ? "gave-up" : "no-word");
  }

  /** Takes one of another game's `turns` as it was judged then, though the list may have changed. */
  replay({ word, fault }: Turn): Outcome | undefined {
    this.#refuseIfOver();
    if (fault === "gave-up" || fault === "no-word") return this.#leave(fault);
    if (fault) return this.#miss(fault, word);
    if (word === undefined) return this.pass();
    return this.#take(findWord(this.#position, word) ?? this.#unlisted(word));
  }

  /**
   * `dropOut`, typed for a game of two, which it always ends. With more players it returns
   * undefined until only one is left.
   */
  giveUp(): Outcome {
    return this.dropOut()!;
  }

  #begin(graph: WordGraph): void {
    this.#position = startingPosition(graph, this.rules);
    this.#scoreboard = new Scoreboard(this.rules);
    this.#turns = [];
    this.#words = [];
    this.#allowed = new Set();
    this.#outcome = undefined;
  }

  #startAgain(turns: readonly Turn[]): void {
    this.#begin(this.#position.graph);
    for (const turn of turns) this.replay(turn);
  }

  #lastTryOf(seats?: readonly Seat[]): number {
    return this.#turns.findLastIndex(({ seat }) => seats?.includes(seat) ?? true);
  }

  #isRude(word: string): boolean {
    const { lexicon, lang } = this.#position.graph;
    return this.rules.polite === true && isShipped(lexicon) && isOffensive(word, lang);
  }

  #lettersIn(word: string): string {
    return lettersOf(fold(word, this.rules.lang)).filter(hasLetterOrDigit).join("");
  }

  #unlisted(word: string): Word {
    const spelling = trimPadding(word);
    return { spelling, ...this.#position.graph.endsOfText(spelling) };
  }

  #judge(word: string): { found?: Word; fault?: Fault } {
    const found = findWord(this.#position, word);
    if (this.#isRude(found?.spelling ?? trimPadding(word))) return { fault: "offensive" };
    if (found) return { found, fault: this.#faultOf(found) };
    const wasAllowed = this.#allowed.size > 0 && this.#allowed.has(this.#lettersIn(word));
    return { fault: wasAllowed ? "already-used" : "unknown-word" };
  }

  #faultOf({ id, spelling, bar, start }: Word): Fault | undefined {
    if (bar === "too-short") return bar;
    const isUsed = id === undefined
      ? this.#allowed.has(this.#lettersIn(spelling))
      : this.#position.used.has(id);
    if (isUsed) return "already-used";
    return start === (this.next ?? start) ? bar : "wrong-letter";
  }

  #take({ id, spelling, end }: Word): Outcome | undefined {
    const seat = this.turn;
    playWord(this.#position, id, end, seat);
    if (id === undefined) this.#allowed.add(this.#lettersIn(spelling));
    this.#end = end;
    this.#words.push(spelling);
    this.#turns.push({ seat, word: spelling, ...(id === undefined && { isAllowed: true }) });
    this.#scoreboard.score(scoreOf(spelling));
    return this.#passTurn();
  }

  #leave(fault: Reason): Outcome | undefined {
    this.#turns.push({ seat: this.turn, fault });
    this.#scoreboard.putOut();
    return this.#afterExit(fault);
  }

  #refuseIfOver(): void {
    if (this.#outcome) throw refusal("game-over", "Cannot move: the game is over.");
  }

  #miss(fault: Reason, word?: string): Outcome | undefined {
    this.#turns.push({ seat: this.turn, word, fault });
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

const isWordPlayed = ({ word, fault }: Turn): boolean => word !== undefined && !fault;

/** What a word scores in Word Link: a point for each letter or digit. */
export function scoreOf(word: string): number {
  return lettersOf(word).filter(hasLetterOrDigit).length;
}
