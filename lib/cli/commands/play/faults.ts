import type { Fault, Game } from "../../../link/game.ts";
import { quote } from "../../../text/display.ts";

/** Why a word cannot be played, as a sentence. */
export function faultText(fault: Fault, word: string, game: Game, minLength?: number): string {
  const reasons: Record<Fault, string> = {
    "unknown-word": "is not in the dictionary",
    "too-short": `has fewer than ${minLength} letters`,
    "already-used": "has already been used",
    "wrong-letter": `does not start with ${quote(game.next ?? "")}`,
  };
  return `${quote(word)} ${reasons[fault]}.`;
}
