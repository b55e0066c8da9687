import type { Dictionary } from "../../dictionary/dictionary.ts";
import { quoteSome } from "../../text/display.ts";
import type { ParsedList } from "../../wordlist/word_list.ts";
import type { Terminal } from "../terminal.ts";

/** The dictionary that a command works on, and where it came from. */
export class OpenList {
  readonly dictionary: Dictionary;
  /** Absent for the built-in list. */
  readonly parsed?: ParsedList;
  /** The file to save to, if there is one. */
  path?: string;
  /** Words that are only in memory so far. */
  unsaved: string[] = [];
  readonly #terminal: Terminal;
  readonly #topicsNoted = new Set<string>();

  constructor(dictionary: Dictionary, terminal: Terminal, parsed?: ParsedList, path?: string) {
    this.dictionary = dictionary;
    this.parsed = parsed;
    this.path = path;
    this.#terminal = terminal;
  }

  /** Adds a word to be saved later. Returns false if it was there already. */
  add(word: string): boolean {
    const isAdded = this.dictionary.add(word, undefined, this.parsed?.options);
    if (isAdded) this.unsaved.push(word);
    return isAdded;
  }

  /** Gives the notice on a topic, if there is one, only the first time. */
  noteOnce(topic: string, noticeOf: () => string | undefined): void {
    if (this.#topicsNoted.has(topic)) return;
    this.#topicsNoted.add(topic);
    const notice = noticeOf();
    if (notice) this.#terminal.notice(notice);
  }

  /** A miss may mean that the user expected a list of their own. */
  noteMiss(): void {
    if (this.parsed) return;
    this.noteOnce(
      "built-in",
      () => "This is the built-in English list. To use your own, add --dict FILE.",
    );
  }

  noteUnsaved(): void {
    if (this.unsaved.length === 0) return;
    this.#terminal.notice(`Not saved: ${quoteSome(this.unsaved, Infinity)}.`);
  }
}
