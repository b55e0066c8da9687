import { once } from "../../base/caching.ts";
import { oneLine } from "../../text/display.ts";
import { languageOf } from "../../text/languages.ts";
import type { Call } from "../call.ts";
import type { DefineFlag } from "../flags.ts";
import type { OpenList } from "./open_list.ts";

/** The meaning of each word that has one. */
export type Meanings = ReadonlyMap<string, string>;
export type Define = (words: Iterable<string>) => Promise<Meanings>;

const definitions = once(() => import("../../dictionary/definitions.ts"));

/** What finds the meanings of a list's words, if `--define` asks for them. */
export function defineOf({ args, lang }: Call<DefineFlag>, list: OpenList): Define | undefined {
  if (!args.has("define")) return undefined;
  if (lang && lang !== "en") {
    const { name } = languageOf(lang);
    list.noteOnce(
      "define",
      () => `The built-in meanings are English, so in ${name} --define gives only the list's own.`,
    );
  }
  return async (words) => (await definitions()).lookUpMeanings(list.dictionary, words, { lang });
}

/** The `definitions` of a result's JSON. */
export function asJson(meanings?: Meanings): Record<string, string> | undefined {
  return meanings && Object.fromEntries(meanings);
}

/** A line for each meaning, to follow words that are not one to a line. */
export function glossary(meanings: Iterable<[string, string]>): string[] {
  return Array.from(meanings, ([word, meaning]) => `  ${word}: ${oneLine(meaning)}`);
}
