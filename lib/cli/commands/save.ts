import { concatBytes, toBytes } from "../../base/bytes.ts";
import { mapped } from "../../base/collections.ts";
import { unlessRefused } from "../../base/errors.ts";
import { lexiconOf } from "../../dictionary/dictionary.ts";
import { replaceFile } from "../../host/host.ts";
import { counted } from "../../text/display.ts";
import type { Entry } from "../../wordlist/entries.ts";
import { parseList } from "../../wordlist/read/reader.ts";
import { exportedEntries } from "../../wordlist/write/spellings.ts";
import { badCall } from "../arguments.ts";
import type { Call } from "../call.ts";
import { defineCommand } from "../command.ts";
import { endingOf, promisesMoreThanText } from "../endings.ts";
import { LIST_FLAGS } from "../flags.ts";
import { listArguments, openList } from "../lists/loading.ts";
import type { OpenList } from "../lists/open_list.ts";
import { store } from "../lists/store.ts";
import { answer, type Result, type Results } from "../result.ts";
import { inChunks } from "../terminal.ts";

export const command = defineCommand({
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
  async *run(call): Results {
    const { path } = listArguments(call, "alone");
    const output = call.args.path("output");
    if (output === undefined) call.args.forbid(["definitions"], "without -o FILE");
    const list = await openList(call, path);
    const options = { sort: call.args.has("sort"), withDefinitions: call.args.has("definitions") };
    if (output === undefined) yield await saveInPlace(call, list, options);
    else yield* exportTo(call, list, output, options);
  },
});

interface SaveOptions {
  sort?: boolean;
  withDefinitions?: boolean;
}

export async function saveInPlace(
  call: Call<never>,
  list: OpenList,
  { sort }: SaveOptions = {},
): Promise<Result> {
  const { parsed, path } = list;
  if (path === undefined) {
    throw badCall("There is no file to save to. Name one, or export with save -o FILE.");
  }
  await store(call, { parsed, path }, list.unsaved, { tidy: true, sort });
  list.unsaved = [];
  return answer(`The dictionary has been saved to ${path}.`, { saved: path });
}

export async function* exportTo(
  call: Call<never>,
  list: OpenList,
  output: string,
  { sort, withDefinitions }: SaveOptions = {},
): Results {
  const { files } = call.host;
  const { entries } = lexiconOf(list.dictionary);
  if (list.path !== undefined && output !== "-" && files.isSame(list.path, output)) {
    throw badCall(`Cannot export ${list.path} onto itself. Give -o another file.`);
  }
  const ending = endingOf(output);
  if (promisesMoreThanText(ending)) {
    throw badCall(`Cannot write .${ending} files. An export is plain text: use .txt.`);
  }
  if (output !== "-") call.refuseIfInput(output);
  if (!withDefinitions && entries.hasDefinitions) {
    call.notice("The definitions were left out. To keep them, add --definitions.");
  }
  const exported = exportedEntries(entries, { sort, lang: call.lang });
  const lineOf = ({ word, definition }: Entry) =>
    withDefinitions && definition ? `${word}\t${definition}` : word;
  if (output === "-") {
    yield {
      text: () => mapped(exported, lineOf),
      json: () => withDefinitions ? exported : mapped(exported, ({ word }) => ({ word })),
    };
    return;
  }
  let words = 0;
  const lines = mapped(exported, (entry) => {
    words++;
    return `${lineOf(entry)}\n`;
  });
  const bytes = concatBytes(Array.from(inChunks(lines), (chunk) => toBytes(chunk)));
  await replaceFile(files, output, bytes);
  if (list.path === undefined) list.unsaved = [];
  yield answer(`${counted(words, "word")} saved to ${output}.`, { saved: output, words });
  if (!withDefinitions && !await readsAsPlain(bytes, words)) {
    call.notice(`${output} looks like more than a list. Read it with --column line --header no.`);
  }
}

async function readsAsPlain(bytes: Uint8Array, count: number): Promise<boolean> {
  const list = await unlessRefused(() => parseList(bytes));
  return list?.form === "plain" && list.entries.count === count;
}
