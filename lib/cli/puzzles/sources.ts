import { memoizeWeakly } from "../../base/caching.ts";
import { located, readingAt } from "../../base/errors.ts";
import type { Crossword } from "../../puzzle/crossword/crossword.ts";
import type { RenderOptions } from "../../puzzle/render/options.ts";
import type { Files } from "../../host/host.ts";
import type { GroupedList, PuzzleList } from "../../puzzle/make/planner.ts";
import { quote } from "../../text/display.ts";
import { type LoadedList, loadedList, ungrouped } from "../../wordlist/word_list.ts";
import { badCall } from "../arguments.ts";
import type { Call } from "../call.ts";
import { DONE, FAILED } from "../exit_codes.ts";
import type { ReadFlag } from "../flags.ts";
import {
  builtInDictionary,
  readList,
  readOptions,
  readSource,
  readTheme,
  suggestLanguage,
  textOf,
} from "../lists/loading.ts";
import { failure } from "../result.ts";

/** What a folder of lists may also hold, from an earlier run or from an open workbook. */
const NOT_A_LIST = /\.(pdf|html?|svg|png|jpe?g|i?puz|transcript|aff)$|(^|[\\/])~\$[^\\/]*$/i;

type SourceFlag = ReadFlag | "theme" | "clues";

/** The lists that a call names, read one at a time. A bad file in a folder stops no other. */
export class Sources implements AsyncIterable<PuzzleList> {
  exit: number = DONE;
  readonly #call: Call<SourceFlag>;
  readonly #wantsOnePuzzle: boolean;
  readonly #cluesThemes: boolean;
  #isInFolder = false;

  /** With `holdsOne`, the output has room for only one puzzle. */
  constructor(
    call: Call<SourceFlag>,
    { holdsOne, cluesThemes }: Record<"holdsOne" | "cluesThemes", boolean>,
  ) {
    const { args } = call;
    this.#call = call;
    this.#cluesThemes = cluesThemes;
    this.#wantsOnePuzzle = holdsOne && args.positionals.length === 1 && !args.has("theme") &&
      !args.has("group-by");
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<PuzzleList> {
    const call = this.#call;
    const { args, host: { files } } = call;
    if (args.positionals.length === 0 && !args.has("theme")) yield await builtInDictionary();
    for (const given of args.positionals) {
      this.#isInFolder = given !== "-" && files.kind(given) === "folder";
      const found = this.#isInFolder ? await listsIn(files, given) : [given];
      for (const path of found) {
        const list = await readPuzzleList(call, path).catch((error) => this.refuseLatest(error));
        if (list) yield this.#wantsOnePuzzle && !this.#isInFolder ? asOnePuzzle(call, list) : list;
      }
    }
    this.#isInFolder = false;
    for (const theme of await themesOf(call)) {
      yield { ...await readTheme(call, theme, { clues: this.#cluesThemes }), isVerbatim: true };
    }
  }

  /** Tells what is wrong with the list that was read last, or throws it if the call named that list. */
  refuseLatest(error: unknown): void {
    if (!this.#isInFolder) throw error;
    this.#call.tell(failure(error));
    this.exit = FAILED;
  }
}

async function listsIn(files: Files, folder: string): Promise<string[]> {
  const { filesBelow } = await import("../../host/walk.ts");
  const found = filesBelow(files, folder).filter((path) => !NOT_A_LIST.test(path));
  if (found.length === 0) throw badCall(`The folder ${folder} has no word lists.`);
  return found;
}

async function themesOf({ args }: Call<"theme">): Promise<readonly string[]> {
  const names = args.list("theme");
  // An empty name is wrong like any other, and gets the list of right ones.
  if (args.has("theme") && names.length === 0) return [""];
  if (!names.some((name) => name.toLowerCase() === "all")) return names;
  return (await import("../../dictionary/themes.ts")).THEME_NAMES;
}

function asOnePuzzle(call: Call<never>, list: LoadedList): LoadedList {
  if (list.groups.length === 1) return list;
  const said =
    `${list.name}: its ${list.groups.length} groups make one puzzle, since the output holds one.`;
  call.notice(`${said} For a puzzle of each, use --out-dir DIR.`);
  return ungrouped(list);
}

async function readPuzzleList(
  call: Call<SourceFlag>,
  path: string,
): Promise<LoadedList & GroupedList> {
  if (/\.i?puz$/i.test(path)) {
    throw badCall(`${path} is a finished crossword, not a list. Open it with crossword --from.`);
  }
  const clues = call.args.has("clues");
  const list = await readList(call, path, { ...readOptions(call), forPuzzle: true, clues });
  // That a puzzle description was read as one is no news here.
  const isAsExpected = list.form === "description" && list.notices.length === 1;
  if (list.summary && !isAsExpected) call.notice(list.summary);
  suggestLanguage(call, list);
  return { ...loadedList(list), fileName: path === "-" ? undefined : path };
}

/** Read once for a call, since the file may be stdin and may have notices. */
export const avoidedWords = memoizeWeakly(
  async (call: Call<ReadFlag | "avoid">): Promise<string[]> => {
    const words: string[] = [];
    for (const path of call.args.all("avoid")) {
      const { entries, summary } = await readList(call, path, { lang: call.lang });
      if (summary) call.notice(summary);
      for (const { word } of entries) words.push(word);
    }
    return words;
  },
);

/** The bytes of the file of puzzles that a flag names, and its name for messages. */
async function storedFile<Name extends string>(
  call: Call<Name>,
  flag: NoInfer<Name>,
): Promise<{ name: string; bytes: Uint8Array }> {
  const { args } = call;
  const path = args.path(flag)!;
  if (args.positionals.length > 0) {
    throw badCall(`Surplus argument ${quote(args.positionals[0])}. --${flag} takes no list.`);
  }
  return { name: path === "-" ? "stdin" : path, bytes: await readSource(call, path) };
}

/** The puzzles in the file that a flag names, and the name of that file for messages. */
export async function readStored<Stored, Name extends string>(
  call: Call<Name>,
  flag: NoInfer<Name>,
  parse: (text: string) => Stored[],
): Promise<{ name: string; puzzles: Stored[] }> {
  const { name, bytes } = await storedFile(call, flag);
  const text = await textOf(call, bytes, name);
  return { name, puzzles: readingAt(name, () => parse(text)) };
}

/** The puzzles of `--from`: JSON, or another program's crossword, whose author is then the byline. */
export async function readFrom<Stored>(
  call: Call<"from">,
  options: RenderOptions,
  parse: (text: string) => Stored[],
): Promise<(Stored | Crossword)[]> {
  const { name, bytes } = await storedFile(call, "from");
  const { crosswordIn } = await import("../../puzzle/crossword/formats/open.ts");
  const opened = await crosswordIn(bytes, name).catch((error) => {
    throw located(error, name);
  });
  if (!opened) {
    const text = await textOf(call, bytes, name);
    return readingAt(name, () => parse(text));
  }
  for (const { wording } of opened.notices) call.notice([`${name}: `, ...wording]);
  options.byline ??= opened.byline;
  return [opened.puzzle];
}
