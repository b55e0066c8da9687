import { refusal } from "../../base/errors.ts";
import { OutOfTime, within } from "../../base/time.ts";
import { counted } from "../../text/display.ts";
import type { Game, Outcome, Turn } from "../game.ts";

/** A person or a bot. It names a word for the seat whose turn it is, or undefined to give up. */
export type Player = (game: Game) => string | undefined | Promise<string | undefined>;

/**
 * The game loop. It asks each player in turn, and tells of each try once the game has taken it. A
 * player that throws `OutOfTime` has run out of it.
 */
export async function* turnsOf(game: Game, players: readonly Player[]): AsyncGenerator<Turn> {
  while (!game.outcome) {
    try {
      const word = await players[game.turn](game);
      if (word === undefined) game.dropOut();
      else game.play(word);
    } catch (error) {
      if (!(error instanceof OutOfTime)) throw error;
      game.timeOut();
    }
    yield game.lastTurn!;
  }
}

/**
 * Lets a player for each seat finish a game, and keeps its clock. The first of them has seat 0.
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
export async function playGame(game: Game, players: readonly Player[]): Promise<Outcome> {
  const { seats, clock } = game.rules;
  if (players.length < seats) {
    throw refusal(
      "bad-option",
      `The game has ${seats} seats, but ${counted(players.length, "player")}.`,
      "seats",
    );
  }
  const timed = clock === undefined
    ? players
    : players.map((player) => (game: Game) => within(clock * 1000, player(game)));
  for await (const _turn of turnsOf(game, timed));
  return game.outcome!;
}
