import { refusal } from "../../base/errors.ts";
import { MAX_ENTRY_LETTERS } from "../../base/limits.ts";
import { FILE_PROBLEMS, fileError } from "../../host/host.ts";
import { quote } from "../../text/display.ts";
import { lettersOf } from "../../text/letters.ts";
import { flawOf } from "../../wordlist/entries.ts";
import { parseList } from "../../wordlist/read/reader.ts";
import { badCall } from "../arguments.ts";
import type { Call } from "../call.ts";
import type { Command } from "../command.ts";
import { DONE, NEGATIVE } from "../exit_codes.ts";
import { LIST_FLAGS } from "../flags.ts";
import { listArguments, openList, readOptions } from "../lists/loading.ts";
import { store, wordsNewTo } from "../lists/store.ts";
import { answer, type Result, type Results } from "../result.ts";
import { styled } from "../terminal.ts";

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
  async *run(call): Results {
    const { path, rest } = listArguments(call, "first");
    const maxLength = call.args.number("max-length", 1, MAX_ENTRY_LETTERS);
    const write = call.batch ? undefined : await writerFor(call, path);
    const words: string[] = [];
    const failures = call.forEach(rest, "word", (word) => {
      words.push(validWord(word, maxLength));
      return [];
    });
    let areAllValid = true;
    for await (const result of failures) {
      areAllValid = false;
      yield result;
    }
    if (!areAllValid) return;
    const written = new Set(await write?.(words));
    for (const word of words) {
      yield addition(word, call.batch?.list.add(word) ?? written.delete(word));
    }
  },
};

/** Opens the file first, so that a wrong name is told before any word is typed. */
async function writerFor(
  call: Call,
  path?: string,
): Promise<(words: string[]) => Promise<string[]>> {
  if (path === undefined || path === "-") {
    throw badCall(
      "add needs a file: wordlink add DICT WORD. To start one, add --create.",
    );
  }
  const isNew = !call.host.files.kind(path);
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
  const refuse = (rule: string) =>
    refusal("bad-word", `${quote(word)} is not a valid word: ${rule}`);
  if (!/^\p{L}/u.test(word)) throw refuse("it must start with a letter.");
  if (!/^[\p{L}\p{M}\p{Nd} '’-]+$/u.test(word)) {
    throw refuse("use only letters, digits, spaces, hyphens and apostrophes.");
  }
  if (length > maxLength || flawOf(word)) {
    throw refuse(`it has over ${maxLength} characters. "add --max-length N" allows more.`);
  }
  return word;
}

export function addition(word: string, added: boolean): Result {
  const line = added
    ? styled(`${quote(word)} has been added to the dictionary.`, "green")
    : `${quote(word)} is already in the dictionary.`;
  return answer(line, { word, added }, added ? DONE : NEGATIVE);
}
