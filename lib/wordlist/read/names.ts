import { MAX_ENTRY_LETTERS } from "../../base/limits.ts";
import { newNotice, type Notice } from "../../base/notices.ts";
import { worded, type Wording } from "../../base/wording.ts";
import { counted } from "../../text/display.ts";
import { hasLetter } from "../../text/letters.ts";
import type { Layout } from "../layout.ts";
import type { ReadOptions } from "../word_list.ts";

// The names that people give to columns and fields.

export const WORD_NAME =
  /^(word(s|\(s\))?|terms?|entry|answers?|vocab(ulary)?|headword|lemma|(spelling|hidden|key) ?words?|word ?list)$/i;
/** `Word 1`, `Word 2` and so on, side by side. */
export const NUMBERED_WORD_NAME = /^words?[ _#]*\d+$/i;
export const DEFINITION_NAME = /^(definition|clue|meaning|hint|description|gloss|translation)s?$/i;
export const GROUP_NAME = /^(puzzle[ _]?)?(themes?|categor(y|ies)|topics?|units?|weeks?|titles?)$/i;
const OTHER_NAME = new RegExp(
  "^(#|no\\.?|id|name|rank|count|freq(uency)?|score|notes?|type|code|author|number|level|example|" +
    "pronunciation|part of speech|pos|front|back|question|english|french|german|spanish|italian|" +
    "polish|russian|greek|turkish|japanese|en|fr|de|es|uk|us)$",
  "i",
);

export function isColumnName(text: string): boolean {
  return [WORD_NAME, NUMBERED_WORD_NAME, DEFINITION_NAME, GROUP_NAME, OTHER_NAME].some((name) =>
    name.test(text)
  );
}

export function isNumber(text: string): boolean {
  return /^[-+]?\d[\d.,]*(e[-+]?\d+)?%?$/i.test(text);
}

/** Whether a cell could be an entry: it has letters, no digit, and few spaces. */
export function looksLikeWord(text: string): boolean {
  return hasLetter(text) && !/\d|\s[^]*\s[^]*\s/.test(text.slice(0, 200)) &&
    text.length <= MAX_ENTRY_LETTERS;
}

/** A notice that the file was read in some form, and the options that read it otherwise. */
export function readAs(form: string | Wording, ...overrides: (keyof ReadOptions)[]): Notice {
  return newNotice("guessed-form", worded`read as ${form}`, ...overrides);
}

export function noteLeftOut(
  layout: Layout,
  count: number,
  noun: string,
  ...options: (keyof ReadOptions)[]
): void {
  if (count === 0) return;
  const said = `left out ${counted(count, noun)} that ${
    count > 1 ? "look like words" : "looks like a word"
  }`;
  layout.notices.push(newNotice("left-out", said, ...options));
}
