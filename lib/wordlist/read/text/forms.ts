import { once } from "../../../base/caching.ts";
import { looksLikeJson } from "../json/values.ts";
import { ankiExport } from "./anki.ts";
import { alignedColumns, delimited } from "./delimited.ts";
import { markedItems } from "./items.ts";
import type { ListText, Reading, Recogniser } from "./list_text.ts";
import { definitionList, pairs, punctuatedPairs, twoLines } from "./pairs.ts";
import { description } from "./plain.ts";
import { labelledItems, spacedWords } from "./running.ts";
import { spellingDictionary } from "./spelling.ts";
import { studyExport } from "./study.ts";

const jsonLists = once(() => import("../json/lists.ts"));

/** The first that knows a file decides its form, once for all its lines. */
const FORMS: readonly Recogniser[] = [
  ankiExport,
  description,
  spellingDictionary,
  studyExport,
  definitionList,
  twoLines,
  markedItems,
  labelledItems,
  pairs,
  spacedWords,
  alignedColumns,
  delimited,
  punctuatedPairs,
];

/** The form of a text, unless it is the plain one. */
export function otherForm(text: ListText): Reading | undefined {
  const { utf8, options } = text;
  if (looksLikeJson(utf8)) {
    const read = async () => (await jsonLists()).readJson(utf8, options);
    return { form: "json", read };
  }
  for (const recogniser of text.sample.length === 0 ? [] : FORMS) {
    const reading = recogniser(text);
    if (reading) return reading;
  }
}
