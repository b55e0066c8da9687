import { memoizeWeakly, once, RecentCache } from "../../base/caching.ts";
import { Dictionary, lexiconOf } from "../../dictionary/dictionary.ts";
import { escapeControls, quote } from "../../text/display.ts";
import { languageOf } from "../../text/languages.ts";
import type { Entries } from "../../wordlist/entries.ts";
import {
  likelyLanguage,
  type LoadedList,
  type ParsedList,
  type ReadOptions,
} from "../../wordlist/word_list.ts";
import { badCall } from "../arguments.ts";
import type { Call } from "../call.ts";
import { FORM_FLAGS, type ListFlag, type ReadFlag } from "../flags.ts";
import { OpenList } from "./open_list.ts";

/** With a list this long, even a short command may take seconds. */
const LONG_LIST_BYTES = 10 * 1024 * 1024;

const MOST_OPEN_THEMES = 8;

const themes = once(() => import("../../dictionary/themes.ts"));
const english = once(() => import("../../dictionary/english.ts"));

export function readOptions({ args, lang }: Call<ReadFlag>, name?: string): ReadOptions {
  const header = args.choice("header", ["yes", "no"]);
  const columnIn = (flag: ReadFlag) =>
    /^\d+$/.test(args.path(flag) ?? "") ? args.number(flag) : args.path(flag);
  return {
    name,
    lang,
    encoding: args.text("encoding"),
    header: header === undefined ? undefined : header === "yes",
    column: columnIn("column"),
    clueColumn: columnIn("clue-column"),
    groupBy: columnIn("group-by"),
    sheet: args.path("sheet"),
  };
}

/** A replay hands the same bytes to many commands, and they are parsed once. */
const listsParsedFrom = memoizeWeakly((_: Uint8Array) => new Map<string, ParsedList>());

/** The built-in list does without the reader, and starts sooner for it. */
const reader = once(() => import("../../wordlist/read/reader.ts"));

/** The bytes of a file, or of stdin for `-`. */
export async function readSource(
  call: Call<never>,
  path: string,
  most?: number,
): Promise<Uint8Array> {
  const bytes = path === "-" ? await call.host.input.readAll(most) : call.read(path, most);
  // Lets Ctrl-C through now: a recording has just saved this input, and long work may follow.
  await call.host.settle();
  return bytes;
}

/** The text of a small file that is not a word list. */
export async function readText(call: Call<never>, path: string, most?: number): Promise<string> {
  return textOf(call, await readSource(call, path, most), path === "-" ? "stdin" : path);
}

export async function textOf(call: Call<never>, bytes: Uint8Array, name: string): Promise<string> {
  const { decodeText } = await import("../../wordlist/read/encoding.ts");
  return decodeText(bytes, name, call.lang);
}

/** The `.aff` file beside a Hunspell dictionary, if there is one. */
function affixOf(call: Call<never>, path: string): Uint8Array | undefined {
  const beside = path.replace(
    /\.(dic)(\.gz)?$/i,
    (_, ending) => ending === "DIC" ? ".AFF" : ".aff",
  );
  return beside !== path && call.host.files.kind(beside) === "file" ? call.read(beside) : undefined;
}

/** Reads a list. Showing its `summary` is left to the caller. */
export async function readList(
  call: Call<ReadFlag>,
  path: string,
  overrides: ReadOptions = readOptions(call),
): Promise<ParsedList> {
  const options = { ...overrides, name: path === "-" ? "stdin" : path };
  const bytes = await readSource(call, path);
  if (bytes.length > LONG_LIST_BYTES) {
    call.host.status(`Working through ${escapeControls(options.name)}…`);
  }
  const affix = affixOf(call, path);
  const parse = async () => (await reader()).parseList(bytes, { ...options, affix });
  if (affix) return parse();
  const key = JSON.stringify(options);
  const known = listsParsedFrom(bytes);
  if (!known.has(key)) known.set(key, await parse());
  return known.get(key)!;
}

export async function readTheme(
  call: Call<ReadFlag>,
  name: string,
  options?: { clues: boolean },
): Promise<LoadedList> {
  call.args.forbid(FORM_FLAGS, "with a theme");
  return await (await themes()).readTheme(name, options);
}

/** Tells a person at a terminal if the list is plainly in a language that should be named. */
export function suggestLanguage({ host, lang }: Call<never>, list: ParsedList): void {
  const plain = lang === undefined && host.stderr.isTerminal && likelyLanguage(list);
  if (plain) {
    host.tip(`This list looks ${languageOf(plain).name}. For its own rules, add --lang ${plain}.`);
  }
}

export async function builtInDictionary(): Promise<Dictionary> {
  return (await english()).englishDictionary();
}

/** Which positional argument, if any, a command takes as its list. */
export type ListRule = "alone" | "first" | "first-if-path";

/** Splits the arguments into the list's path and the rest. */
export function listArguments(
  call: Call<ListFlag>,
  rule: ListRule,
): { path?: string; rest: string[] } {
  const { args } = call;
  const [first] = args.positionals;
  const named = args.path("dict");
  const hasTheme = args.has("theme");
  if (hasTheme) args.forbid(["dict"], "with --theme");
  const looksLikePath = first !== undefined && /[./\\]/.test(first);
  if (hasTheme && looksLikePath && rule !== "first-if-path") {
    args.forbid(["theme"], `with the list ${first}`);
  }
  const isList = !call.batch && !hasTheme && named === undefined && first !== undefined &&
    (rule !== "first-if-path" || looksLikePath);
  const rest = args.positionals.slice(isList ? 1 : 0);
  if (rule === "alone" && rest.length > 0) {
    const takes = call.batch ? "In a batch, it takes no list" : "The command takes one list";
    throw badCall(`Surplus argument ${quote(rest[0])}. ${takes}; see --help.`);
  }
  if (isList && first === "") throw badCall("The name of the list is empty.");
  return { path: isList ? first : named, rest };
}

/** The themes that the lines of a batch used last, with their indexes. */
const themesOpenIn = memoizeWeakly((_: OpenList) =>
  new RecentCache<string, Promise<OpenList>>(MOST_OPEN_THEMES)
);

async function openTheme(call: Call<ListFlag>, name: string): Promise<OpenList> {
  const theme = await readTheme(call, name);
  // Saving a list needs the ledger of its text.
  const text = await (await themes()).themeText(name);
  const plain = await (await reader()).parseList(text, { name: theme.name });
  const parsed = { ...plain, entries: theme.entries as Entries };
  return new OpenList(new Dictionary(parsed.entries), call.frame.terminal, parsed);
}

/** Opens a theme, or the batch's list, or the one at a path, or else the built-in list. */
export async function openList(
  call: Call<ListFlag>,
  path?: string,
  usualTheme?: string,
): Promise<OpenList> {
  const { batch } = call;
  const named = call.args.text("theme");
  // A batch's own theme may have had words added.
  const isOpen = batch && lexiconOf(batch.list.dictionary).entries.theme === usualTheme;
  const theme = named ?? (isOpen ? undefined : usualTheme);
  if (batch) {
    if (theme === undefined) return batch.list;
    return themesOpenIn(batch.list).get(theme, () => openTheme(call, theme));
  }
  if (theme !== undefined) return openTheme(call, theme);
  if (path === undefined) {
    call.args.forbid(FORM_FLAGS, "with the built-in list");
    return new OpenList(await builtInDictionary(), call.frame.terminal);
  }
  const parsed = await readList(call, path);
  if (parsed.summary) call.notice(parsed.summary);
  suggestLanguage(call, parsed);
  const file = path === "-" ? undefined : path;
  return new OpenList(new Dictionary(parsed.entries), call.frame.terminal, parsed, file);
}
