import type { ReadOptions } from "../../word_list.ts";
import { looksLikeJson } from "../json/values.ts";
import { alignedColumns } from "./aligned.ts";
import { ankiExport } from "./anki.ts";
import { cellsBetween, delimited } from "./delimited.ts";
import { markedItems } from "./items.ts";
import { definitionList, pairs, punctuatedPairs } from "./pairs.ts";
import { description, plainLines } from "./plain.ts";
import { labelledItems, spacedWords } from "./running.ts";
import { spellingDictionary } from "./spelling.ts";
import { ListText, type Reading, type Recogniser } from "./text.ts";

/** The first that knows a file decides its form, once for all its lines. */
const FORMS: readonly Recogniser[] = [
  ankiExport,
  description,
  spellingDictionary,
  definitionList,
  markedItems,
  labelledItems,
  pairs,
  spacedWords,
  alignedColumns,
  delimited,
  punctuatedPairs,
];

export function recognise(utf8: Uint8Array, options: ReadOptions): Reading {
  const isVerbatim = options.column === "line";
  if (!isVerbatim && looksLikeJson(utf8)) {
    return {
      form: "json",
      lay: async () => (await import("../json/lists.ts")).layJson(utf8, options),
    };
  }
  const text = new ListText(utf8, options);
  for (const recogniser of isVerbatim || text.sample.length === 0 ? [] : FORMS) {
    const reading = recogniser(text);
    if (reading) return reading;
  }
  // One line with a tab makes a table of the whole file, and only the full pass can find it.
  const plain = plainLines(text);
  return !isVerbatim && plain.hasInnerTab() ? cellsBetween("\t", text) : plain;
}
