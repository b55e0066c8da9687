import { hasCapital, hasLowerCase } from "../../text/letters.ts";
import { type Line, share } from "./lines.ts";

const MAX_TITLE_LINES = 3;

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

function isUnlike(text: string, entries: readonly Line[]): boolean {
  // Where every line has a blank after it, "New York" above "Ohio" is only another entry.
  const isDoubleSpaced = share(entries.slice(0, -1), (entry) => entry.blankAfter) === 1;
  return TRAITS.filter((has) => has !== hasSpace || !isDoubleSpaced)
    .some((has) => has(text) && !entries.some((entry) => has(entry.text)));
}

function isSentence(text: string, entries: readonly Line[]): boolean {
  const words = text.split(/\s+/).length;
  if (words > 3 || (words > 1 && /[a-z]{3}[.!?]$/i.test(text))) return true;
  // Three words may be a name, unless the entries are not written like names.
  return words === 3 && hasCapital(text[0]) && hasLowerCase(text) &&
    isUnlike(`${text[0]}a`, entries);
}

/** How many lines stand above the first blank line, if they are few enough to be a title. */
export function openingBlock(lines: readonly Line[]): number {
  const length = lines.slice(0, MAX_TITLE_LINES).findIndex((line) => line.blankAfter) + 1;
  return length < lines.length ? length : 0;
}

/** Whether the line is a column's name and no more. */
export function isLoneHeader(text: string): boolean {
  return /^words?$/i.test(text);
}

/** How many of the first lines of a plain list are a title or a header. */
export function titleLength(lines: readonly Line[], isSpreadsheet: boolean): number {
  if (lines.length === 0) return 0;
  const block = openingBlock(lines);
  const below = lines.slice(block).filter(({ text }, i) => i > 0 || !isLoneHeader(text));
  if (block > 0 && lines.slice(0, block).every(({ text }) => isUnlike(text, below))) {
    return block + (isHeader(lines.slice(block), isSpreadsheet) ? 1 : 0);
  }
  const [{ text }, ...entries] = lines;
  if (text.endsWith(":") || isHeader(lines, isSpreadsheet)) return 1;
  const spaces = entries.map((line) => line.text.split(" ").length - 1);
  const singleWords = entries.length > 1 && spaces.every((count) => count < 2) &&
    share(spaces, (count) => count === 0) > 0.6;
  return singleWords && isSentence(text, entries) ? 1 : 0;
}

/** "word" is a word too, so it is a header only where it is written as one. */
function isHeader([{ text }, ...entries]: readonly Line[], isSpreadsheet: boolean): boolean {
  return entries.length > 0 && isLoneHeader(text) &&
    (isSpreadsheet || /^Words?$/.test(text) || isUnlike(text, entries));
}
