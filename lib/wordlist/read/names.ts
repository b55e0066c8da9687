import { MAX_ENTRY_LETTERS } from "../../base/limits.ts";
import { newNotice, type Notice } from "../../base/notices.ts";
import { worded, type Wording } from "../../base/wording.ts";
import { counted } from "../../text/display.ts";
import { hasLetter } from "../../text/letters.ts";
import type { Ledger } from "../ledger.ts";
import type { ReadOptions } from "../word_list.ts";

// The names that people give to columns and fields.

/** Any of these names, in either case, and with the colon that people put after a heading. */
function named(...names: string[]): RegExp {
  return new RegExp(`^(${names.join("|")}):?$`, "i");
}

const KIND_OF_WORD = "(spelling|hidden|key|sight|vocab|vocabulary|target|search)[ _]?";

/** A column with one of these names may list several words in a cell. */
export const WORD_LIST_NAME = named(`(${KIND_OF_WORD})?word(s|\\(s\\)|[ _]?list)`);
export const WORD_NAME = named(
  `(${KIND_OF_WORD})?word(s|\\(s\\)|[ _]?list)?`,
  "terms?|item|entry|answers?|vocab(ulary)?|headword|lemma",
);
/** `Word 1`, `Word 2` and so on, side by side. */
export const NUMBERED_WORD_NAME = named("words?[ _#]*\\d+");
export const DEFINITION_NAME = named(
  "(definition|clue|meaning|hint|description|gloss|translation)s?",
);
export const GROUP_NAME = named(
  "(puzzle[ _]?)?(themes?|categor(y|ies)|topics?|units?|weeks?|titles?)([ _]?(name|number|no\\.?|#))?",
);
/** What pandas calls a column that has no name. */
export const UNNAMED = /^Unnamed: \d+$/;
const OTHER_NAME = named(
  "#|no\\.?|id|name|rank|count|freq(uency)?|score|notes?|type|code|author|number|level|example",
  "pronunciation|part of speech|pos|front|back|question|country|capital|abbreviation|symbol",
  "english|french|german|spanish|italian|polish|russian|greek|turkish|japanese|en|fr|de|es|uk|us",
  "mot|wort|palabra|parola|słowo|слово|définition|definición|indice|hinweis|bedeutung|pista",
  "(week|unit|list|lesson) ?\\d+",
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
  ledger: Ledger,
  count: number,
  noun: string,
  ...options: (keyof ReadOptions)[]
): void {
  if (count === 0) return;
  const said = `left out ${counted(count, noun)} that ${
    count > 1 ? "look like words" : "looks like a word"
  }`;
  ledger.notices.push(newNotice("left-out", said, ...options));
}
