/** A game and its players as one string, which is all that a chat bot need keep for a room. */
import { refusal, WordlinkError } from "../base/errors.ts";
import { MAX_PACKED_BYTES } from "../base/limits.ts";
import { packText, unpackText } from "../base/packing.ts";
import { hasControl } from "../text/display.ts";
import type { Entrant } from "./players/entrants.ts";
import { type Level, LINK_LEVELS, rulesOf } from "./rules.ts";
import { checkedGame, damagedGame, type StoredGame } from "./stored.ts";

/** A stored game, who plays it, and how the computer does. */
export interface GameState {
  /** For `Game.restore`. */
  game: StoredGame;
  /** Who has each seat. */
  entrants: Entrant[];
  /** The computer's level. */
  level: Level;
  /** The computer's seed. */
  seed: string;
}

function checkSize(bytes: number): void {
  if (bytes > MAX_PACKED_BYTES) throw refusal("over-limit", "A state is over the limit of 1 MiB.");
}

/**
 * The string that `play --state` gives and takes.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Dictionary, Game, packState, seatEntrants, unpackState } from "wordlink";
 *
 * const words = new Dictionary(["apple", "egg"]);
 * const game = new Game(words);
 * game.play("apple");
 * const entrants = seatEntrants({ names: ["Ann", "Ben"] });
 * const text = await packState({ game: game.store(), entrants, level: "easy", seed: "1" });
 * assert.equal(Game.restore(words, (await unpackState(text)).game).next, "e");
 * ```
 */
export function packState({ game, entrants, level, seed }: GameState): Promise<string> {
  return packText(JSON.stringify({ game, entrants, level, seed }), checkSize);
}

const isEntrant = ({ name, id, isComputer }: Entrant): boolean =>
  [name, id].every((text) => typeof text === "string" && !hasControl(text)) &&
  typeof isComputer === "boolean";

/**
 * The reverse of `packState`.
 *
 * @throws {WordlinkError} If the text is damaged, or of a later version.
 */
export async function unpackState(text: string): Promise<GameState> {
  try {
    const state: GameState = JSON.parse(await unpackText(text.trim(), checkSize));
    const { game, entrants, level, seed } = state;
    const isWhole = entrants.length === rulesOf(checkedGame(game).rules).seats &&
      entrants.every(isEntrant) && entrants.some(({ isComputer }) => !isComputer) &&
      LINK_LEVELS.includes(level) && typeof seed === "string";
    if (isWhole) return state;
  } catch (error) {
    if (error instanceof WordlinkError) throw error;
  }
  throw damagedGame();
}
