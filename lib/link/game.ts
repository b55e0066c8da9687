import { refusal, wholeNumber } from "../base/errors.ts";
import { type Dictionary, lexiconOf } from "../dictionary/dictionary.ts";
import type { LanguageOptions } from "../text/languages.ts";
import { trimPadding } from "../text/letters.ts";
import { Position } from "./position.ts";
import { NO_LINK, WordGraph } from "./word_graph.ts";

/** The rules that can vary. */
export interface GameOptions extends LanguageOptions {
  /** Words with fewer letters are barred. */
  minLength?: number;
}

/** Why a word cannot be played. */
export type Fault = "unknown-word" | "too-short" | "already-used" | "wrong-letter";

/** Why a game ended. */
export type Reason = Fault | "gave-up" | "no-word";

/** The player who opens is seat 0. */
export type Seat = 0 | 1;

/** How a game ended. */
export interface Outcome {
  /** The seat that won. */
  winner: Seat;
  /** What the loser did. */
  reason: Reason;
}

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
  readonly #position: Position;
  readonly #words: string[] = [];
  #outcome?: Outcome;

  static {
    positionOf = (game) => game.#position;
  }

  /** Starts a game in which every word is unused. */
  constructor(dictionary: Dictionary, { lang, minLength = 1 }: GameOptions = {}) {
    wholeNumber("minLength", minLength, { least: 0, label: "minimum length" });
    this.#position = new Position(WordGraph.of(lexiconOf(dictionary), lang, minLength));
  }

  /** The legal words played so far, in the list's spelling. */
  get words(): readonly string[] {
    return this.#words;
  }

  /** The seat whose turn it is. */
  get turn(): Seat {
    return this.#words.length % 2 as Seat;
  }

  /** The letter that the next word must start with; undefined before the first word. */
  get next(): string | undefined {
    const { graph, letter } = this.#position;
    return letter === undefined ? undefined : graph.letters[letter];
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

  /** Plays a word. A wrong one loses the game, and the outcome is returned. */
  play(word: string): Outcome | undefined {
    this.#refuseIfOver();
    const ids = this.#find(word);
    const fault = this.#faultOf(ids[0]);
    if (fault) return this.#end(fault);
    const { lexicon } = this.#position.graph;
    this.#position.play(ids[0]);
    // Of "cote" and "côté", the one that was typed is the one to show.
    const exact = ids.length > 1 ? lexicon.find(trimPadding(word)) : [];
    this.#words.push(lexicon.entries.word(lexicon.preferred(exact.length > 0 ? exact : ids)));
  }

  /** Ends the game as a loss for the seat whose turn it is. */
  giveUp(): Outcome {
    this.#refuseIfOver();
    return this.#end(this.#position.moves().length > 0 ? "gave-up" : "no-word");
  }

  #find(word: string): number[] {
    const { lexicon, lang, linkOf } = this.#position.graph;
    return lexicon.find(trimPadding(word), lang).filter((id) => id < linkOf.length);
  }

  #faultOf(word?: number): Fault | undefined {
    const { graph, used, letter } = this.#position;
    if (word === undefined) return "unknown-word";
    if (graph.linkOf[word] === NO_LINK) return "too-short";
    if (used.has(word)) return "already-used";
    if (letter !== undefined && graph.from[graph.linkOf[word]] !== letter) return "wrong-letter";
  }

  #refuseIfOver(): void {
    if (this.#outcome) throw refusal("game-over", "Cannot move: the game is over.");
  }

  #end(reason: Reason): Outcome {
    return this.#outcome = { winner: 1 - this.turn as Seat, reason };
  }
}
