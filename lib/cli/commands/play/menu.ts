import { once } from "../../../base/caching.ts";
import { isPattern } from "../../../dictionary/pattern.ts";
import { seatEntrants } from "../../../link/players/entrants.ts";
import { counted, quote } from "../../../text/display.ts";
import { badCall } from "../../arguments.ts";
import { DONE, FAILED } from "../../exit_codes.ts";
import { addition, validWord } from "../../lists/new_words.ts";
import type { OpenList } from "../../lists/open_list.ts";
import { regardless, type Result, type Results, said } from "../../result.ts";
import { heading, styled } from "../../terminal.ts";
import { search } from "../search/search.ts";
import { summaryOf } from "../summary.ts";
import { type Dialogue, OVERLONG } from "./dialogue.ts";
import type { MatchSettings } from "./settings.ts";

const EXIT = "7";
const FAMILY_TIP = "For a game with three lives and a score, run: wordlink play --family";

// Each of these is loaded when it is first chosen, so that the menu shows sooner.
export const matches = once(() => import("./match.ts"));
const saving = once(() => import("../save.ts"));

/** The main menu of `play`. */
export class Menu {
  readonly #dialogue: Dialogue;
  readonly #list: OpenList;
  readonly #settings: MatchSettings;
  #games = 0;
  /** A failed save fails the run, unless a later one succeeds. */
  #exit = DONE;
  readonly #options: [label: string, act: () => Results | Result[]][] = [
    ["1 Player Game", () => this.#play(1)],
    ["2 Player Game", () => this.#play(2)],
    [
      "Dictionary Summary",
      () => [summaryOf(this.#list.dictionary, this.#list.parsed?.options.lang)],
    ],
    ["Search Dictionary", () => this.#search()],
    ["Add Dictionary Word", () => this.#add()],
    ["Save Dictionary", () => this.#save()],
  ];

  constructor(dialogue: Dialogue, settings: MatchSettings) {
    this.#dialogue = dialogue;
    this.#list = dialogue.list;
    this.#settings = settings;
  }

  async *run(): Results {
    try {
      for (let choice = yield* this.#choose(); choice !== EXIT; choice = yield* this.#choose()) {
        yield said("");
        if (choice === "") continue;
        const [, act] = this.#options[Number(choice) - 1];
        yield* regardless(act());
        yield said("");
      }
      if (this.#list.unsaved.length > 0 && await this.#wantsToSave()) {
        yield* regardless(this.#save());
      }
      yield { exit: this.#exit };
    } finally {
      this.#list.noteUnsaved();
    }
  }

  async *#choose(): AsyncGenerator<Result, string> {
    const options = this.#options.map(([label], i) => `(${i + 1}) ${label}`);
    yield said(styled("Main Menu:", "bold"), ...options, "(7) Exit");
    for (;;) {
      const choice = await this.#dialogue.ask("Select your option (1-7): ", {
        status: () => FAMILY_TIP,
      }) ?? EXIT;
      if (/^[1-7]?$/.test(choice)) return choice;
      yield said(`${quote(choice)} is not an option. Enter a number from 1 to 7.`);
    }
  }

  async *#play(players: number): Results {
    const number = ++this.#games;
    const seed = this.#dialogue.call.seed + (number === 1 ? "" : `-${number}`);
    const { Match, newTable } = await matches();
    const entrants = seatEntrants({ players, computerOpens: this.#settings.computerOpens });
    const table = newTable(this.#list, this.#settings, entrants, seed);
    yield* new Match(table, this.#dialogue).play(this.#settings.asksToAllow);
  }

  async *#askWord(title: string, mayBePattern = false): AsyncGenerator<Result, string | undefined> {
    yield said(...heading(title));
    for (;;) {
      const text = await this.#dialogue.ask("Enter a word (1-20 char): ");
      if (!text || (mayBePattern && isPattern(text)) || !this.#dialogue.isOverlong(text)) {
        return text;
      }
      yield said(OVERLONG);
    }
  }

  async *#search(): Results {
    const query = yield* this.#askWord("Search Dictionary", true);
    if (query) yield* search(this.#list, query, { lang: this.#dialogue.call.lang });
  }

  async *#add(): Results {
    const typed = yield* this.#askWord("Add Dictionary Word");
    if (!typed) return;
    const word = this.#list.dictionary.has(typed) ? typed : validWord(typed);
    yield addition(word, this.#list.add(word));
  }

  async *#save(): Results {
    this.#exit = FAILED;
    if (this.#list.path === undefined) yield* this.#saveAs();
    else yield await (await saving()).saveInPlace(this.#dialogue.call, this.#list);
    this.#exit = DONE;
  }

  /** The built-in list has no file, so it is saved as a new one. */
  async *#saveAs(): Results {
    const path = await this.#dialogue.ask("Save as a new file (blank line to cancel): ");
    if (!path) return;
    if (!path.includes(".")) throw badCall(`${quote(path)} needs an ending, such as .txt.`);
    if (this.#dialogue.call.host.files.kind(path)) {
      throw badCall(`${path} exists already, and was not changed. Choose a new name.`);
    }
    yield* (await saving()).exportTo(this.#dialogue.call, this.#list, path);
    this.#list.path = path;
  }

  async #wantsToSave(): Promise<boolean> {
    const words = counted(this.#list.unsaved.length, "unsaved word");
    for (;;) {
      const reply = await this.#dialogue.ask(`You have ${words}. Save before leaving? (y/n): `) ??
        "";
      if (/^y(es)?$/i.test(reply)) return true;
      if (/^(no?)?$/i.test(reply)) return false;
    }
  }
}
