import { Dictionary } from "../../dictionary/dictionary.ts";
import { WordlinkError } from "../../base/errors.ts";
import { quote, quoteSome } from "../../text/display.ts";
import type { ParsedList, ReadOptions } from "../../wordlist/word_list.ts";
import type { Call } from "../call.ts";

/** The dictionary that a command works on, and where it came from. */
export class OpenList {
  readonly dictionary: Dictionary;
  /** Absent for the built-in list. */
  readonly parsed?: ParsedList;
  /** The file to save to, if there is one. */
  path?: string;
  /** Words that are only in memory so far. */
  unsaved: string[] = [];
  readonly #topicsNoted = new Set<string>();

  constructor(dictionary: Dictionary, parsed?: ParsedList, path?: string) {
    this.dictionary = dictionary;
    this.parsed = parsed;
    this.path = path;
  }

  /** Gives the notice on a topic, if there is one, only the first time. */
  noteOnce({ terminal }: Call, topic: string, noticeOf: () => string | undefined): void {
    if (this.#topicsNoted.has(topic)) return;
    this.#topicsNoted.add(topic);
    const notice = noticeOf();
    if (notice) terminal.notice(notice);
  }

  /** A miss may mean that the user expected a list of their own. */
  noteMiss(call: Call): void {
    if (this.parsed) return;
    this.noteOnce(
      call,
      "built-in",
      () => "This is the built-in English list. To use your own, add --dict FILE.",
    );
  }

  noteUnsaved({ terminal }: Call): void {
    if (this.unsaved.length > 0) {
      terminal.notice(`Not saved: ${quoteSome(this.unsaved, Infinity)}.`);
    }
  }
}

export function readOptions({ args }: Call, name?: string): ReadOptions {
  const header = args.choice("header", ["yes", "no"]);
  const column = args.path("column");
  return {
    name,
    encoding: args.text("encoding"),
    header: header === undefined ? undefined : header === "yes",
    column: /^\d+$/.test(column ?? "") ? args.number("column") : column,
  };
}

/** A replay hands the same bytes to many commands, and they are parsed once. */
const parsedLists = new WeakMap<Uint8Array, Map<string, ParsedList>>();

/** The built-in list does without the reader, and starts sooner for it. */
let reader: Promise<typeof import("../../wordlist/read/reader.ts")> | undefined;

/** The bytes of a file, or of stdin for `-`. */
export async function readSource({ terminal: { host } }: Call, path: string): Promise<Uint8Array> {
  return path === "-" ? await host.input.readAll() : host.files.read(path);
}

/** Reads a list without telling its notice. */
export async function readList(
  call: Call,
  path: string,
  overrides: ReadOptions = readOptions(call),
): Promise<ParsedList> {
  const options = { ...overrides, name: path === "-" ? "stdin" : path };
  const key = JSON.stringify(options);
  const bytes = await readSource(call, path);
  if (!parsedLists.has(bytes)) parsedLists.set(bytes, new Map());
  const known = parsedLists.get(bytes)!;
  if (!known.has(key)) {
    const { parseList } = await (reader ??= import("../../wordlist/read/reader.ts"));
    known.set(key, await parseList(bytes, options));
  }
  return known.get(key)!;
}

export async function builtInDictionary(): Promise<Dictionary> {
  return (await import("../../dictionary/english.ts")).englishDictionary();
}

/** Which positional argument, if any, a command takes as its list. */
export type ListRule = "alone" | "first" | "first-if-path";

/** Splits the arguments into the list's path and the rest. */
export function listArguments(call: Call, rule: ListRule): { path?: string; rest: string[] } {
  const { args } = call;
  const [first] = args.positionals;
  const named = args.path("dict");
  const isList = !call.batch && named === undefined && first !== undefined &&
    (rule !== "first-if-path" || /[./\\]/.test(first));
  const rest = args.positionals.slice(isList ? 1 : 0);
  if (rule === "alone" && rest.length > 0) {
    const takes = call.batch ? "In a batch, it takes no list" : "The command takes one list";
    throw new WordlinkError(`Surplus argument ${quote(rest[0])}. ${takes}; see --help.`);
  }
  if (isList && first === "") throw new WordlinkError("The name of the list is empty.");
  return { path: isList ? first : named, rest };
}

/** Opens the list at a path, or else the batch's list, or else the built-in one. */
export async function openList(call: Call, path?: string): Promise<OpenList> {
  if (call.batch) return call.batch.list;
  if (path === undefined) {
    call.args.forbid(["encoding", "header", "column"], "with the built-in list");
    return new OpenList(await builtInDictionary());
  }
  const parsed = await readList(call, path);
  if (parsed.notice) call.terminal.notice(parsed.notice);
  return new OpenList(new Dictionary(parsed.entries), parsed, path === "-" ? undefined : path);
}
