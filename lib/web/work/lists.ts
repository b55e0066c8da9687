/** Lists as a worker opens them. */
import {
  Dictionary,
  type LanguageCode,
  likelyLanguage,
  type LoadedList,
  type ReadOptions,
  readWordList,
  WordlinkError,
} from "wordlink";
import { readTheme } from "wordlink/themes";
import { languageName } from "../parts/names.ts";
import type { SavedFile, Values } from "../storage/records.ts";
import type { Problem } from "./problem.ts";
import { keepingLatest } from "./serve.ts";

/** The options that say how a file is read. What is typed in digits is a column's number. */
export function readingOf(
  { lang, encoding, header, column, clueColumn, groupBy, sheet }: Values,
): ReadOptions {
  const place = (typed: unknown): string | number | undefined => {
    const text = String(typed ?? "").trim();
    return /^\d+$/.test(text) ? Number(text) : text || undefined;
  };
  return {
    lang: lang as LanguageCode | undefined,
    encoding: encoding as string | undefined,
    header: header === undefined ? undefined : header === "yes",
    column: place(column),
    clueColumn: place(clueColumn),
    groupBy: place(groupBy),
    sheet: sheet as string | undefined,
  };
}

export async function readFile(
  { value: { name, content, affix } }: SavedFile,
  options: ReadOptions,
): Promise<LoadedList> {
  return readWordList(content, {
    ...options,
    name,
    affix: affix && new Uint8Array(await affix.arrayBuffer()),
  });
}

/** What the reader assumed, and the list's language if that should be named. */
export function noticesOf(list: LoadedList, lang?: LanguageCode): Problem[] {
  const notices: Problem[] = list.notices.map(({ wording, options }) => (
    { wording: [`${list.name}: `, ...wording, "."], option: options[0] }
  ));
  const likely = lang === undefined && likelyLanguage(list);
  if (!likely) return notices;
  const wording = [`This list looks ${languageName(likely)}. For its own rules, set `, {
    name: "lang",
    value: likely,
  }, "."];
  return [...notices, { wording }];
}

export const listGone = (option: string): WordlinkError =>
  new WordlinkError("That list is no longer in this browser. Open it again, or choose another.", {
    option,
  });

/** The list of a game or a search. `file` is the record that `options.list` names, if it names one. */
export interface ListChoice {
  options: Values;
  file?: SavedFile;
}

export const openDictionary = keepingLatest(
  ({ options, file }: ListChoice) => [options.list, !!file, readingOf(options)],
  async ({ options, file }): Promise<{ dictionary: Dictionary; notices: Problem[] }> => {
    if (options.list === undefined) {
      return { dictionary: (await import("wordlink/english")).englishDictionary(), notices: [] };
    }
    const name = String(options.list);
    if (!file && name.startsWith("list/")) throw listGone("list");
    const reading = readingOf(options);
    const list = await (file ? readFile(file, reading) : readTheme(name)).catch((error) => {
      throw error instanceof WordlinkError
        ? new WordlinkError(error.wording, { option: error.option ?? "list" })
        : error;
    });
    return {
      dictionary: new Dictionary(list.entries),
      notices: file ? noticesOf(list, reading.lang) : [],
    };
  },
);
