import { sameBytes, toBytes, toText } from "../../../base/bytes.ts";
import { readingAt, refusal } from "../../../base/errors.ts";
import { MAX_GAME_BYTES } from "../../../base/limits.ts";
import type { Files } from "../../../host/host.ts";
import { type PracticeSettings, practiceSettingsIn } from "../../../scrabble/practice/saved.ts";
import { badCall } from "../../arguments.ts";
import type { Call } from "../../call.ts";
import { endingOf, promisesMoreThanText } from "../../endings.ts";

/** The file that a game is kept in. It replaces only what it last read or wrote itself. */
export class GameFile {
  readonly path: string;
  /** The game that it had, if it was not new or empty. */
  readonly saved?: { text: string; settings: PracticeSettings };
  readonly #files: Files;
  #content: Uint8Array;

  /** @throws {WordlinkError} If the path has any other file. */
  constructor(call: Call<never>, path: string) {
    if (path === "" || path === "-") throw badCall("Name a file for the game, such as game.gcg.");
    this.path = path;
    this.#files = call.host.files;
    const hint = "Name a new file for the game, such as game.gcg.";
    if (promisesMoreThanText(endingOf(path))) {
      throw badCall(`A game is saved as GCG, not as .${endingOf(path)}. ${hint}`);
    }
    this.#content = this.#files.kind(path) ? call.read(path) : new Uint8Array(0);
    if (this.#content.length === 0) return;
    const text = toText(this.#content.subarray(0, MAX_GAME_BYTES + 1));
    const settings = readingAt(path, () => practiceSettingsIn(text));
    if (!settings) {
      const said = `${path} is not a practice game, so it is left as it is.`;
      throw refusal("unsafe-write", `${said}\n${hint} A word list goes in --dict.`);
    }
    this.saved = { text, settings };
  }

  async save(text: string): Promise<void> {
    const next = toBytes(text);
    await this.#files.update(this.path, (content) => {
      if (content.length === 0 || sameBytes(content, this.#content)) return Promise.resolve(next);
      const said = `${this.path} was changed during the game, so it is left as it is.`;
      throw refusal("unsafe-write", `${said} Run this again to carry on from there.`);
    }, { create: true });
    this.#content = next;
  }
}
