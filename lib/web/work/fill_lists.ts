/** The list that dense grids are filled from, as a worker opens it. */
import {
  type ClueSource,
  type Dictionary,
  FillList,
  type LanguageCode,
  readScoredList,
  readWordList,
  type ScoredList,
  WordlinkError,
} from "wordlink";
import type { SavedFile, Values } from "../storage/records.ts";
import { listGone } from "./lists.ts";
import { keepingLatest } from "./serve.ts";

export const cluesOf: ClueSource = async (words) =>
  (await import("wordlink/definitions")).cluesOf(words);

/** The words of the control that keeps some out. */
export async function avoidedWords({ avoid, lang }: Values): Promise<string[]> {
  const { entries } = await readWordList(String(avoid ?? ""), { lang: lang as LanguageCode });
  return Array.from(entries, ({ word }) => word);
}

/** `file` is the record that `fillFrom` names, if it names one. */
export const wordsToFillFrom = keepingLatest(
  ({ fillFrom, lang }: Values, file?: SavedFile) => [fillFrom, !!file, lang],
  async ({ fillFrom, lang }, file): Promise<Dictionary | ScoredList> => {
    if (fillFrom === undefined) return (await import("wordlink/english")).englishDictionary();
    if (!file) throw listGone("fillFrom");
    const { name, content, affix } = file.value;
    const options = {
      name,
      lang: lang as LanguageCode,
      affix: await affix?.arrayBuffer().then((bytes) => new Uint8Array(bytes)),
    };
    return await readScoredList(new Uint8Array(await content.arrayBuffer()), options).catch(
      (error) => {
        throw error instanceof WordlinkError
          ? new WordlinkError(error.wording, { option: "fillFrom" })
          : error;
      },
    );
  },
);

export const openFillList = keepingLatest(
  (
    { fillFrom, lang, minScore, avoid, define }: Values,
    file?: SavedFile,
  ) => [fillFrom, !!file, lang, minScore, avoid, define],
  async (values, file): Promise<FillList> => {
    const list = await wordsToFillFrom(values, file);
    const options = {
      lang: values.lang as LanguageCode | undefined,
      minScore: values.fillFrom ? values.minScore as number | undefined : undefined,
      avoid: await avoidedWords(values),
    };
    return values.define ? FillList.defined(list, cluesOf, options) : new FillList(list, options);
  },
);
