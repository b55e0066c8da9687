import { MAX_ENTRY_LETTERS } from "../../base/limits.ts";
import { FILE_PROBLEMS, fileError } from "../../host/host.ts";
import { parseList } from "../../wordlist/read/reader.ts";
import { badCall } from "../arguments.ts";
import type { Call } from "../call.ts";
import { defineCommand } from "../command.ts";
import { LIST_FLAGS, type ListFlag } from "../flags.ts";
import { listArguments, openList, readOptions } from "../lists/loading.ts";
import { addition, USUAL_MAX_LENGTH, validWord } from "../lists/new_words.ts";
import { store, wordsNewTo } from "../lists/store.ts";
import type { Results } from "../result.ts";

export const command = defineCommand({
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
    if (call.batch) call.args.forbid(["theme"], "with add, since a theme cannot be changed");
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
});

/** Opens the file first, so that a wrong name is told before any word is typed. */
async function writerFor(
  call: Call<"create" | ListFlag>,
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
  // With no new word the file is not opened for writing, so it may be read-only.
  return (words) =>
    isNew || wordsNewTo(parsed, words).length > 0
      ? store(call, { parsed, path }, words, { create })
      : Promise.resolve([]);
}
