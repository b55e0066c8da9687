import { refusal } from "../../../base/errors.ts";
import { Game, type Outcome } from "../../../link/game.ts";
import { computer, type Level } from "../../../link/players/computer.ts";
import { type Turn, turnsOf } from "../../../link/players/player.ts";
import { quote } from "../../../text/display.ts";
import { type Results, said } from "../../result.ts";
import { heading, styled } from "../../terminal.ts";
import type { Dialogue } from "./dialogue.ts";
import { faultText } from "./faults.ts";
import { person } from "./person.ts";

export interface MatchSettings {
  level: Level;
  computerOpens: boolean;
  minLength?: number;
}

const COMPUTER = "Computer";

/** One game of Word Link, for one person and the computer or for two people. */
export async function* playMatch(
  dialogue: Dialogue,
  { level, computerOpens, minLength }: MatchSettings,
  { people, seed }: { people: number; seed: string },
): Results {
  const { call, list } = dialogue;
  const game = new Game(list.dictionary, { lang: call.lang, minLength });
  if (game.legalWords()[Symbol.iterator]().next().done) {
    const long = list.dictionary.size > 0 ? ` of ${minLength} letters or more` : "";
    throw refusal("no-words", `The dictionary has no words${long}. Add some, and play again.`);
  }
  const solo = computerOpens ? [COMPUTER, "Player"] : ["Player", COMPUTER];
  const names = people === 2 ? ["Player 1", "Player 2"] : solo;
  const players = names.map((name) =>
    name === COMPUTER ? computer(level, { seed }) : person(name, dialogue)
  );

  function turnLines({ seat, word, fault }: Turn): string[] {
    if (names[seat] === COMPUTER) {
      return [word ? `Computer selects word ${quote(word)}.` : "Computer could not make a guess."];
    }
    if (word === undefined) {
      return [
        dialogue.hasEnded
          ? "The input ended, so you give up."
          : "You entered a blank line to give up.",
      ];
    }
    return fault
      ? [faultText(fault, list.dictionary.lookup(word)[0] ?? word, game, minLength)]
      : [];
  }

  yield said(...heading(`${people} Player Game`));
  for await (const turn of turnsOf(game, players)) {
    yield { isLive: true, text: () => turnLines(turn), json: () => [turnJson(turn, game, names)] };
    if (turn.fault === "unknown-word") list.noteMiss();
    if (!game.outcome) continue;
    yield {
      text: () => [styled(lastWords(turn, names, game.outcome!), "bold")],
      recap: () => ({ ...endingJson(game, names), words: game.words }),
    };
  }
}

function lastWords({ seat, word }: Turn, names: string[], { winner }: Outcome): string {
  if (names[seat] === COMPUTER) return "You win!";
  const hasGivenUp = word === undefined && names[winner] === COMPUTER;
  return hasGivenUp ? "Better luck next time." : `${names[winner]} wins!`;
}

function turnJson({ seat, word, fault }: Turn, game: Game, names: string[]): object {
  return {
    player: names[seat].toLowerCase(),
    word: word === undefined ? null : fault ? word : game.words.at(-1),
    next: game.outcome ? null : game.next,
    ...endingJson(game, names),
  };
}

function endingJson({ outcome }: Game, names: string[]): object | undefined {
  return outcome && { winner: names[outcome.winner].toLowerCase(), reason: outcome.reason };
}
