import { newNotice } from "../../base/notices.ts";
import { counted, quote } from "../../text/display.ts";
import { hasCapital, hasLowerCase, scriptsOf } from "../../text/letters.ts";
import type { Ledger } from "../ledger.ts";
import { share } from "./lines.ts";
import { isColumnName, UNNAMED } from "./names.ts";

// The one rule for titles. Each form only says how a line compares with its entries.

/**
 * A line may be `like` the entries; `unlike` them, which makes it a title only above a blank line;
 * or so far `apart` that it is one anyway.
 */
export type Likeness = "like" | "unlike" | "apart";

/** Compares line `index` with the entries, supposing that they start at line `first`. */
export type Judge = (index: number, first: number) => Likeness;

/** As much as the rule knows of a line or a row. */
export interface Spaced {
  text: string;
  blankAfter: boolean;
}

const MOST_SET_OFF = 3;
const MOST_APART = 10;

/** How many of the first lines are a title. */
export function titleLength(lines: readonly Spaced[], judge: Judge): number {
  const block = lines.slice(0, MOST_SET_OFF).findIndex((line) => line.blankAfter) + 1;
  const isSetOff = block < lines.length &&
    lines.slice(0, block).every((_, i) => judge(i, block) !== "like");
  let length = isSetOff ? block : 0;
  const most = Math.min(lines.length, MOST_APART);
  while (length < most && judge(length, length + 1) === "apart") length++;
  return length;
}

/** Gives the list its title, and says which lines were taken for it. */
export function takeTitle(ledger: Ledger, texts: readonly string[]): void {
  if (texts.length === 0) return;
  const more = texts.length > 1 ? ` and ${counted(texts.length - 1, "more line")}` : "";
  ledger.notices.push(
    newNotice("guessed-title", `took ${quote(texts[0])}${more} as a title`, "header"),
  );
  if (!isLoneHeader(texts[0]) && !texts[0].startsWith("```")) {
    ledger.entitle(texts[0].replace(/\s*:$/, ""));
  }
}

/** Whether the line is a column's name and no more. */
export function isLoneHeader(text: string): boolean {
  return /^word(s|\(s\))?$/i.test(text) || UNNAMED.test(text);
}

const hasSpace = (text: string): boolean => text.includes(" ");

const TRAITS: ((text: string) => boolean)[] = [
  hasSpace,
  (text) => /\d/.test(text),
  (text) => /[():,=/]/.test(text),
  hasCapital,
  hasLowerCase,
  (text) => hasCapital(text) && hasLowerCase(text),
  (text) => text.split(" ").length > 3,
];

/** Whether the text has a trait that none of the entries has. */
export function isUnlike(text: string, entries: readonly Spaced[]): boolean {
  // Where every line has a blank after it, "New York" above "Ohio" is only another entry.
  const isDoubleSpaced = share(entries.slice(0, -1), (entry) => entry.blankAfter) === 1;
  return TRAITS.filter((has) => has !== hasSpace || !isDoubleSpaced)
    .some((has) => has(text) && !entries.some((entry) => has(entry.text)));
}

/** Whether the text reads as a sentence, whatever stands around it. */
export function isSentence(text: string): boolean {
  const words = text.split(/\s+/).length;
  return words > 3 || (words > 1 && /[a-z]{3}[.!?]$/i.test(text));
}

function isSentenceAbove(text: string, entries: readonly Spaced[]): boolean {
  const spaces = entries.map((line) => line.text.split(" ").length - 1);
  const areSingleWords = entries.length > 1 && spaces.every((count) => count < 2) &&
    share(spaces, (count) => count === 0) > 0.6;
  // Three words may be a name, unless the entries are not written like names.
  const isThreeWords = text.split(/\s+/).length === 3 && hasCapital(text[0]) &&
    hasLowerCase(text) &&
    isUnlike(`${text[0]}a`, entries);
  return areSingleWords && (isSentence(text) || isThreeWords);
}

function isInOtherScript(text: string, entries: readonly Spaced[]): boolean {
  if (!hasSpace(text)) return false;
  const own = scriptsOf(text);
  const theirs = scriptsOf(entries.map((entry) => entry.text).join(""));
  return own.size > 0 && theirs.size > 0 && [...own].every((script) => !theirs.has(script));
}

/** For lines of one entry each, where only its look tells a title. */
function judgeByLook(lines: readonly Spaced[]): Judge {
  return (index, first) => {
    const { text } = lines[index];
    const below = lines.slice(first);
    const isApart = index === 0 &&
      (text.endsWith(":") || isSentenceAbove(text, below) || isInOtherScript(text, below));
    if (isApart) return "apart";
    return isUnlike(text, below.filter((line, i) => i > 0 || !isLoneHeader(line.text)))
      ? "unlike"
      : "like";
  };
}

/** For lines of several parts each, where a title has just one. `parts` counts them. */
export function judgeByParts(
  lines: readonly Spaced[],
  parts: (index: number) => number,
  header?: boolean,
): Judge {
  return (index) => {
    const { text } = lines[index];
    const isFirst = index === 0 && lines.length > 1;
    if (isFirst && text.endsWith(":")) return "apart";
    if (parts(index) > 1) return "like";
    const isAboveOneRow = lines.length === 2 && parts(1) > 2;
    return isFirst && (header || isAboveOneRow || (hasSpace(text) && lines.length > 3))
      ? "apart"
      : "unlike";
  };
}

/** The title and any header of one column of entries. */
export function openingOfColumn(lines: readonly Spaced[], isSpreadsheet: boolean): number {
  const length = titleLength(lines, judgeByLook(lines));
  const [line, ...entries] = lines.slice(length);
  if (entries.length === 0 || (length > 0 && !lines[length - 1].blankAfter && !isSpreadsheet)) {
    return length;
  }
  // "word" is a word too, so it is a header only where it is written as one.
  const isHeader = isLoneHeader(line.text)
    ? isSpreadsheet || /^Word/.test(line.text) || isUnlike(line.text, entries)
    : isSpreadsheet && isColumnName(line.text) && isUnlike(line.text, entries);
  return length + Number(isHeader);
}
