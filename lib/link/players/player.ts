import type { Fault, Game, Outcome, Seat } from "../game.ts";

/** A person or a bot. It names a word for the seat whose turn it is, or undefined to give up. */
export type Player = (game: Game) => string | undefined | Promise<string | undefined>;

/** What one player did. */
export interface Turn {
  seat: Seat;
  /** As the player gave it. Undefined for giving up. */
  word?: string;
  /** Why it could not be played. */
  fault?: Fault;
}

/** The game loop. It asks each player in turn, and tells of each turn once the game has taken it. */
export async function* turnsOf(game: Game, players: readonly Player[]): AsyncGenerator<Turn> {
  while (!game.outcome) {
    const seat = game.turn;
    const word = await players[seat](game);
    const fault = word === undefined ? undefined : game.check(word);
    if (word === undefined) game.giveUp();
    else game.play(word);
    yield { seat, word, fault };
  }
}

/**
 * Lets two players finish a game. The first of them has seat 0.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { computer, Dictionary, Game, type Player, playGame } from "wordlink";
 *
 * const firstWord: Player = (game) => [...game.legalWords()][0];
 * const game = new Game(new Dictionary(["apple", "elephant", "taxi", "eel"]));
 * const outcome = await playGame(game, [firstWord, computer("hard")]);
 * assert.deepEqual(game.words, ["apple", "eel"]);
 * assert.deepEqual(outcome, { winner: 1, reason: "no-word" });
 * ```
 */
export async function playGame(game: Game, players: readonly [Player, Player]): Promise<Outcome> {
  for await (const _turn of turnsOf(game, players));
  return game.outcome!;
}
