import { wordsNewTo } from "../../wordlist/write/append.ts";
import { WordlinkError } from "../../base/errors.ts";
import { FILE_PROBLEMS, fileError } from "../../host/host.ts";
import { MAX_ENTRY_LETTERS } from "../../base/limits.ts";
import { quote } from "../../text/display.ts";
import { lettersOf } from "../../text/letters.ts";
import { flawOf } from "../../wordlist/entries.ts";
import { parseList } from "../../wordlist/read/reader.ts";
import type { Call } from "../call.ts";
import { type Command, LIST_FLAGS } from "../command.ts";
import { DONE, FAILED, NEGATIVE } from "../exit_codes.ts";
import { listArguments, type OpenList, openList, readOptions } from "../lists/open_list.ts";
import { store } from "../lists/store.ts";

export const USUAL_MAX_LENGTH = 20;

export const command: Command = {
  usage: "DICT [WORD…]",
  about:
    `Adds words to the end of a list, in its own encoding, line ends and capitals. With no word,
stdin is read, a word a line. If any word is invalid, nothing is written. Exits 1 if a word was
there already.`,
  flags: {
    create: { help: "Start the file if there is none" },
    "max-length": { value: "N", help: `Allow words of up to N characters (${USUAL_MAX_LENGTH})` },
    ...LIST_FLAGS,
  },
  examples: ['words.txt quokka "ice cream"', "new.txt --create < more.txt"],
  async run(call): Promise<number> {
    const { path, rest } = listArguments(call, "first");
    const maxLength = call.args.number("max-length", 1, MAX_ENTRY_LETTERS);
    const write = call.batch ? undefined : await writerFor(call, path);
    const words: string[] = [];
    const exit = await call.forEach(rest, "word", (word) => {
      words.push(validWord(word, maxLength));
      return DONE;
    });
    if (exit === FAILED) return FAILED;
    const added = new Set(await write?.(words));
    const exits = words.map((word) =>
      call.batch
        ? addInMemory(call, call.batch.list, word)
        : announce(call, word, added.delete(word))
    );
    return exits.includes(NEGATIVE) ? NEGATIVE : DONE;
  },
};

/** Opens the file first, so that a wrong name is told before any word is typed. */
async function writerFor(
  call: Call,
  path?: string,
): Promise<(words: string[]) => Promise<string[]>> {
  if (path === undefined || path === "-") {
    throw new WordlinkError(
      "add needs a file: wordlink add DICT WORD. To start one, add --create.",
    );
  }
  const isNew = !call.terminal.host.files.kind(path);
  const create = call.args.has("create");
  if (isNew && !create) {
    throw fileError("read", path, `${FILE_PROBLEMS.missing} To start a new list, add --create.`);
  }
  const parsed = isNew
    ? await parseList(new Uint8Array(0), readOptions(call, path))
    : (await openList(call, path)).parsed!;
  // With nothing new there is nothing to write, and no need for the permission to.
  return (words) =>
    isNew || wordsNewTo(parsed, words).length > 0
      ? store(call, { parsed, path }, words, { create })
      : Promise.resolve([]);
}

export function validWord(typed: string, maxLength: number = USUAL_MAX_LENGTH): string {
  const word = typed.normalize("NFC").replace(/ +/g, " ");
  const { length } = lettersOf(word);
  const refuse = (rule: string) => new WordlinkError(`${quote(word)} is not a valid word: ${rule}`);
  if (!/^\p{L}/u.test(word)) throw refuse("it must start with a letter.");
  if (!/^[\p{L}\p{M}\p{Nd} '’-]+$/u.test(word)) {
    throw refuse("use only letters, digits, spaces, hyphens and apostrophes.");
  }
  if (length > maxLength || flawOf(word)) {
    throw refuse(`it has over ${maxLength} characters. "add --max-length N" allows more.`);
  }
  return word;
}

/** Adds a valid word to be saved later, and gives the exit code. */
export function addInMemory(call: Call, list: OpenList, word: string): number {
  const isAdded = list.dictionary.add(word);
  if (isAdded) list.unsaved.push(word);
  return announce(call, word, isAdded);
}

function announce(call: Call, word: string, added: boolean): number {
  if (call.isJson) call.result({ word, added });
  else if (added) call.terminal.print(`${quote(word)} has been added to the dictionary.`, "green");
  else call.terminal.print(`${quote(word)} is already in the dictionary.`);
  return added ? DONE : NEGATIVE;
}
