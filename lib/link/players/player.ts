import { refusal } from "../../base/errors.ts";
import { OutOfTime, within } from "../../base/time.ts";
import { counted } from "../../text/display.ts";
import type { Game } from "../game.ts";
import type { Outcome } from "../turns.ts";

/** A person or a bot. It names a word for the seat whose turn it is, or undefined to give up. */
export type Player = (game: Game) => string | undefined | Promise<string | undefined>;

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
  while (!game.outcome) {
    try {
      const reply = players[game.turn](game);
      const word = await (clock === undefined ? reply : within(clock * 1000, reply));
      if (word === undefined) game.dropOut();
      else game.play(word);
    } catch (error) {
      if (!(error instanceof OutOfTime)) throw error;
      game.timeOut();
    }
  }
  return game.outcome!;
}
