import { WordlinkError } from "../../../base/errors.ts";
import { computer, hint, type Level } from "../../../link/players/computer.ts";
import { Game, type Outcome, type Player } from "../../../link/game.ts";
import { quote } from "../../../text/display.ts";
import { lettersOf } from "../../../text/letters.ts";
import { USUAL_MAX_LENGTH } from "../add.ts";
import type { Call } from "../../call.ts";
import { faultText } from "./faults.ts";
import type { OpenList } from "../../lists/open_list.ts";

export interface Settings {
  level: Level;
  computerOpens: boolean;
  minLength?: number;
  ask(prompt: string): Promise<string | undefined>;
}

const PROSPECTS = {
  win: "The position is proved won.",
  loss: "The position is proved lost, against best play.",
  open: "The position is not proved either way.",
};

/** Whether a typed word is to be asked for again. Any entry of the list may be typed. */
export function isOverlong(text: string, { lang }: Call, { dictionary }: OpenList): boolean {
  return lettersOf(text).length > USUAL_MAX_LENGTH && !dictionary.has(text, { lang });
}

export const OVERLONG = `That is over ${USUAL_MAX_LENGTH} characters. Try again.`;

/** One game of Word Link, on the screen or as JSON. */
export class Match {
  readonly #call: Call;
  readonly #list: OpenList;
  readonly #settings: Settings;
  readonly #game: Game;
  /** By seat. */
  readonly #names: string[];

  constructor(call: Call, list: OpenList, settings: Settings, hasTwoPlayers: boolean) {
    this.#call = call;
    this.#list = list;
    this.#settings = settings;
    this.#game = new Game(list.dictionary, { lang: call.lang, minLength: settings.minLength });
    const solo = settings.computerOpens ? ["Computer", "Player"] : ["Player", "Computer"];
    this.#names = hasTwoPlayers ? ["Player 1", "Player 2"] : solo;
    if (this.#game.legalWords()[Symbol.iterator]().next().done) {
      const long = list.dictionary.size > 0 ? ` of ${settings.minLength} letters or more` : "";
      throw new WordlinkError(`The dictionary has no words${long}. Add some, and play again.`);
    }
  }

  get #isSolo(): boolean {
    return this.#names.includes("Computer");
  }

  async play(seed: string): Promise<void> {
    const game = this.#game;
    const opponent = computer(this.#settings.level, { seed });
    if (!this.#call.isJson) this.#call.terminal.heading(`${this.#isSolo ? 1 : 2} Player Game`);
    while (!game.outcome) {
      const name = this.#names[game.turn];
      const word =
        await (name === "Computer" ? this.#computerTurn(opponent) : this.#personTurn(name));
      if (this.#call.isJson) this.#printTurn(name, word, game.outcome);
    }
  }

  #say(text: string, style?: "bold"): void {
    if (!this.#call.isJson) this.#call.terminal.print(text, style);
  }

  #printTurn(name: string, word: string | null, outcome?: Outcome): void {
    const { batch, terminal } = this.#call;
    const player = name.toLowerCase();
    const ending = outcome &&
      { winner: this.#names[outcome.winner].toLowerCase(), reason: outcome.reason };
    terminal.printJson({ player, word, next: outcome ? null : this.#game.next, ...ending });
    if (ending && batch?.addResult) this.#call.result({ ...ending, words: this.#game.words });
  }

  async #computerTurn(opponent: Player): Promise<string | null> {
    const word = await opponent(this.#game);
    if (word === undefined) {
      this.#game.giveUp();
      this.#say("Computer could not make a guess.");
      this.#say("You win!", "bold");
      return null;
    }
    this.#game.play(word);
    this.#say(`Computer selects word ${quote(word)}.`);
    return word;
  }

  async #personTurn(name: string): Promise<string | null> {
    const game = this.#game;
    const word = await this.#askWord(name);
    const victory = `${this.#names[1 - game.turn]} wins!`;
    if (!word) {
      game.giveUp();
      this.#say(
        word === "" ? "You entered a blank line to give up." : "The input ended, so you give up.",
      );
      this.#say(this.#isSolo ? "Better luck next time." : victory, "bold");
      return null;
    }
    const fault = game.check(word);
    game.play(word);
    if (!fault) return game.words.at(-1)!;
    const [spelling = word] = this.#list.dictionary.lookup(word);
    this.#say(faultText(fault, spelling, game, this.#settings.minLength));
    if (fault === "unknown-word") this.#list.noteMiss(this.#call);
    this.#say(victory, "bold");
    return word;
  }

  /** Hints and over-long lines cost no turn. */
  async #askWord(name: string): Promise<string | undefined> {
    const { isJson, terminal } = this.#call;
    const player = name.toLowerCase();
    for (;;) {
      const text = await this.#settings.ask(
        `${name}: Enter a word (1-20 char, blank line to quit): `,
      );
      if (text === "?") {
        const { word, verdict } = hint(this.#game);
        const advice = word === undefined ? "No word is left." : `Hint: try ${quote(word)}.`;
        if (isJson) terminal.printJson({ player, hint: word ?? null, verdict });
        else terminal.print(`${advice} ${PROSPECTS[verdict]}`);
      } else if (text === undefined || !isOverlong(text, this.#call, this.#list)) return text;
      else if (isJson) terminal.printJson({ player, error: OVERLONG });
      else terminal.print(OVERLONG);
    }
  }
}
