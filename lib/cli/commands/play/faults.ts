import type { Fault, Game } from "../../../link/game.ts";
import { quote } from "../../../text/display.ts";
import { badCall } from "../../arguments.ts";
import type { OpenList } from "../../lists/open_list.ts";

/** Why a word cannot be played now, as a sentence. */
export function faultText(fault: Fault, word: string, { next, rules }: Game): string {
  const reasons: Record<Fault, string> = {
    "unknown-word": "is not in the dictionary",
    "too-short": `has fewer than ${rules.minLength} letters`,
    "already-used": "has already been used",
    "wrong-letter": `does not start with ${quote(next ?? "")}`,
    "barred-ending": `ends in ${rules.barredEndings.map(quote).join(" or ")}`,
  };
  return `${quote(word)} ${reasons[fault]}.`;
}

/** Plays the words of `--after`. */
export function playChain(game: Game, words: readonly string[], list: OpenList): void {
  for (const word of words) {
    const fault = game.check(word);
    if (fault === "unknown-word") list.noteMiss();
    if (fault) throw badCall(`--after: ${faultText(fault, word, game)}`);
    if (game.play(word)) {
      throw badCall(`--after: the game is already over, won on points at ${quote(word)}.`);
    }
  }
}
