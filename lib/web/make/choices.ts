/** What a draft asks for, once its list has decided whatever the person has not. */
import { type KindName, PUZZLE_KINDS } from "wordlink";
import type { Draft, Values } from "../storage/records.ts";
import type { Reading } from "./reading.ts";

/** A theme has too many words for one page. */
export const THEME_PICK = 15;
const BOOK_ONLY = ["subtitle", "author", "front", "contents", "answers"];

export interface Choices {
  kinds: KindName[];
  /** The draft's, without those that have no effect. */
  options: Values;
}

export const KIND_NAMES = Object.keys(PUZZLE_KINDS) as KindName[];

export function choicesOf(draft: Draft, reading?: Reading): Choices {
  const table = reading?.table ?? [];
  const isClued = table.length > 0 &&
    table.every(({ words }) => words.every(({ word, clue }) => clue || !word));
  const chosen = KIND_NAMES.filter((kind) => draft.kinds?.includes(kind));
  const isSeveral = table.length > 1 || (reading?.storedCount ?? 0) > 1;
  const { layout = isSeveral ? "book" : "worksheet", ...options } = draft.options;
  if (layout === "worksheet") { for (const name of BOOK_ONLY) delete options[name]; }
  if (draft.source === "themes") options.pick ??= THEME_PICK;
  return {
    kinds: chosen.length > 0 ? chosen : [isClued ? "crossword" : "wordsearch"],
    options: { ...options, layout },
  };
}

/** Whether the answers are a file of their own. */
export const hasKey = ({ layout, answers }: Values): boolean =>
  layout === "worksheet" || answers === false;
