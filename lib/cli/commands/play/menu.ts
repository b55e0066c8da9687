import { isPattern } from "../../../dictionary/pattern.ts";
import { WordlinkError } from "../../../base/errors.ts";
import { counted, quote } from "../../../text/display.ts";
import { addInMemory, validWord } from "../add.ts";
import type { Call } from "../../call.ts";
import { DONE } from "../../exit_codes.ts";
import { isOverlong, Match, OVERLONG, type Settings } from "./match.ts";
import type { OpenList } from "../../lists/open_list.ts";
import { exportTo, saveInPlace } from "../save.ts";
import { search } from "../search.ts";
import { printSummary } from "../summary.ts";

const EXIT = "7";

/** The main menu of `play`. */
export class Menu {
  readonly #call: Call;
  readonly #list: OpenList;
  readonly #settings: Settings;
  #games = 0;
  /** A failed save fails the run, unless a later one succeeds. */
  #exit = DONE;
  readonly #options: [label: string, act: () => unknown][] = [
    ["1 Player Game", () => this.#play(false)],
    ["2 Player Game", () => this.#play(true)],
    ["Dictionary Summary", () => printSummary(this.#call.terminal, this.#list.dictionary)],
    ["Search Dictionary", () => this.#search()],
    ["Add Dictionary Word", () => this.#add()],
    ["Save Dictionary", () => this.#save()],
  ];

  constructor(call: Call, list: OpenList, settings: Settings) {
    this.#call = call;
    this.#list = list;
    this.#settings = settings;
  }

  async run(): Promise<number> {
    const { terminal } = this.#call;
    try {
      for (let choice = await this.#choose(); choice !== EXIT; choice = await this.#choose()) {
        terminal.print();
        if (choice === "") continue;
        try {
          await this.#options[Number(choice) - 1][1]();
        } catch (error) {
          this.#call.report(error);
        }
        terminal.print();
      }
      if (this.#list.unsaved.length > 0) await this.#offerToSave();
      return this.#exit;
    } finally {
      this.#list.noteUnsaved(this.#call);
    }
  }

  async #choose(): Promise<string> {
    const { terminal } = this.#call;
    terminal.print("Main Menu:", "bold");
    terminal.printAll([...this.#options.map(([label], i) => `(${i + 1}) ${label}`), "(7) Exit"]);
    for (;;) {
      const choice = await this.#settings.ask("Select your option (1-7): ") ?? EXIT;
      if (/^[1-7]?$/.test(choice)) return choice;
      terminal.print(`${quote(choice)} is not an option. Enter a number from 1 to 7.`);
    }
  }

  #play(hasTwoPlayers: boolean): Promise<void> {
    const { seed } = this.#call;
    const number = ++this.#games;
    return new Match(this.#call, this.#list, this.#settings, hasTwoPlayers)
      .play(number === 1 ? seed : `${seed}-${number}`);
  }

  async #askWord(heading: string, mayBePattern = false): Promise<string | undefined> {
    this.#call.terminal.heading(heading);
    for (;;) {
      const text = await this.#settings.ask("Enter a word (1-20 char): ");
      if (!text || (mayBePattern && isPattern(text)) || !isOverlong(text, this.#call, this.#list)) {
        return text;
      }
      this.#call.terminal.print(OVERLONG);
    }
  }

  async #search(): Promise<void> {
    const query = await this.#askWord("Search Dictionary", true);
    if (query) search(this.#call, this.#list, query);
  }

  async #add(): Promise<void> {
    const word = await this.#askWord("Add Dictionary Word");
    if (!word) return;
    addInMemory(this.#call, this.#list, this.#list.dictionary.has(word) ? word : validWord(word));
  }

  async #save(): Promise<void> {
    try {
      await (this.#list.path === undefined ? this.#saveAs() : saveInPlace(this.#call, this.#list));
      this.#exit = DONE;
    } catch (error) {
      this.#exit = this.#call.report(error);
    }
  }

  /** The built-in list has no file, so it is saved as a new one. */
  async #saveAs(): Promise<void> {
    const path = await this.#settings.ask("Save as a new file (blank line to cancel): ");
    if (!path) return;
    if (!path.includes(".")) {
      throw new WordlinkError(`${quote(path)} needs an ending, such as .txt.`);
    }
    if (this.#call.terminal.host.files.kind(path)) {
      throw new WordlinkError(`${path} exists already, and was not changed. Choose a new name.`);
    }
    await exportTo(this.#call, this.#list, path);
    this.#list.path = path;
  }

  async #offerToSave(): Promise<void> {
    const words = counted(this.#list.unsaved.length, "unsaved word");
    for (;;) {
      const answer = await this.#settings.ask(`You have ${words}. Save before leaving? (y/n): `);
      if (/^y(es)?$/i.test(answer ?? "")) return await this.#save();
      if (/^(no?)?$/i.test(answer ?? "")) return;
    }
  }
}
