import { concatBytes, toBytes } from "../../base/bytes.ts";
import { lexiconOf } from "../../dictionary/dictionary.ts";
import { exportedEntries } from "../../wordlist/write/export.ts";
import { WordlinkError } from "../../base/errors.ts";
import { writeFile } from "../../host/host.ts";
import { counted } from "../../text/display.ts";
import { tryParseList } from "../../wordlist/read/reader.ts";
import type { Call } from "../call.ts";
import { type Command, LIST_FLAGS } from "../command.ts";
import { DONE } from "../exit_codes.ts";
import { listArguments, type OpenList, openList } from "../lists/open_list.ts";
import { store } from "../lists/store.ts";
import { inChunks } from "../terminal.ts";

export const command: Command = {
  usage: "[DICT]",
  about: `Rewrites a plain list in place, without padding, blank lines or exact repeats. Its title,
comments, order, encoding and line ends are kept. With -o, exports any list as plain UTF-8.`,
  flags: {
    sort: { help: "Sort the words, within each heading" },
    output: { value: "FILE", help: "Export to FILE, or to stdout for -", short: "o" },
    definitions: { help: "Export each definition too, after a tab" },
    ...LIST_FLAGS,
  },
  examples: ["words.txt --sort", "sheet.csv -o words.txt --definitions", "-o english.txt"],
  async run(call): Promise<number> {
    const { path } = listArguments(call, "alone");
    const output = call.args.path("output");
    if (output === undefined) call.args.forbid(["definitions"], "without -o FILE");
    const list = await openList(call, path);
    await (output === undefined ? saveInPlace(call, list) : exportTo(call, list, output));
    return DONE;
  },
};

export async function saveInPlace(call: Call, list: OpenList): Promise<void> {
  const { parsed, path } = list;
  if (path === undefined) {
    throw new WordlinkError("There is no file to save to. Name one, or export with save -o FILE.");
  }
  await store(call, { parsed, path }, list.unsaved, { tidy: true, sort: call.args.has("sort") });
  list.unsaved = [];
  if (call.isJson) call.result({ saved: path });
  else call.terminal.print(`The dictionary has been saved to ${path}.`);
}

export async function exportTo(call: Call, list: OpenList, output: string): Promise<void> {
  const { terminal, args } = call;
  const { files } = terminal.host;
  const withDefinitions = args.has("definitions");
  if (list.path !== undefined && output !== "-" && files.isSame(list.path, output)) {
    throw new WordlinkError(`Cannot export ${list.path} onto itself. Give -o another file.`);
  }
  if (!withDefinitions && lexiconOf(list.dictionary).entries.definitions.length > 0) {
    terminal.notice("The definitions were left out. To keep them, add --definitions.");
  }
  const entries = exportedEntries(list.dictionary, { sort: args.has("sort") });
  let count = 0;
  function* lines(): Generator<string> {
    for (const [word, definition] of entries) {
      count++;
      yield withDefinitions && definition ? `${word}\t${definition}\n` : `${word}\n`;
    }
  }
  if (output === "-") {
    if (!call.isJson) return terminal.writeAll(lines());
    for (const [word, definition] of entries) {
      call.result(withDefinitions ? { word, definition } : { word });
    }
    return;
  }
  const bytes = concatBytes(Array.from(inChunks(lines()), (chunk) => toBytes(chunk)));
  writeFile(files, output, bytes);
  if (list.path === undefined) list.unsaved = [];
  if (call.isJson) call.result({ saved: output, words: count });
  else terminal.print(`${counted(count, "word")} saved to ${output}.`);
  if (!withDefinitions && !await readsAsPlain(bytes, count)) {
    terminal.notice(
      `${output} looks like more than a list. Read it with --column line --header no.`,
    );
  }
}

async function readsAsPlain(bytes: Uint8Array, count: number): Promise<boolean> {
  const list = await tryParseList(bytes);
  return list?.form === "plain" && list.entries.count === count;
}
