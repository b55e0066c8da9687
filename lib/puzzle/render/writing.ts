import { memoize } from "../../base/caching.ts";
import { refusal } from "../../base/errors.ts";
import { oneLine } from "../../text/display.ts";
import { LANGUAGE_CODES, type LanguageCode, lowerCaseIn } from "../../text/languages.ts";
import { hasLetter, lettersOf } from "../../text/letters.ts";
import { answerOf, gridLetters, readsLeftward } from "../grid_letters.ts";
import type { Grid, Placement } from "../letter_puzzle.ts";
import type { RenderOptions, SheetOptions } from "./options.ts";
import type { ListItem, Writing } from "./sheet.ts";

/** Letters that give a language away, in the order in which to ask, and the share of words needed. */
const TELLTALES: readonly [tag: string, letters: RegExp, share: number][] = [
  ["he", /[\u05d0-\u05ea]/, 0.5],
  ["fa", /[پچژگکی]/, 0.2],
  ["ar", /[\u0621-\u064a]/, 0.5],
  ["uk", /[іїєґ]/i, 0.1],
  ["ru", /[а-яё]/i, 0.5],
  ["el", /[\u0386-\u03ce]/, 0.5],
  ["ja", /[\u3041-\u30fa]/, 0.2],
  ["ko", /[\uac00-\ud7a3]/, 0.5],
  ["tr", /[ığĞİşŞ]/, 0.15],
  ["pl", /[ąćęłńśźż]/i, 0.15],
  ["de", /[ßü]/i, 0.15],
  ["es", /ñ/i, 0.15],
  ["fr", /[èëîœùû]/i, 0.15],
];

/** The language of a puzzle's words, by which they are sorted and read aloud. */
export function writingOf(words: readonly string[], lang?: LanguageCode): Writing {
  const marked = words.filter((word) => /[^ -~]/.test(word));
  const told = TELLTALES.find(([, letters, share]) =>
    marked.filter((word) => letters.test(word)).length > words.length * share
  );
  return { tag: lang ?? told?.[0] ?? "en", isRightToLeft: readsLeftward(words) };
}

const collatorFor = memoize((tag: string) =>
  new Intl.Collator(tag, { numeric: true, ignorePunctuation: true })
);

/** The items as a dictionary of their language would list them. */
export function sortedItems(items: readonly ListItem[], { tag }: Writing): ListItem[] {
  const keyed = items.map((item) => ({ item, key: tag === "en" && plainKeyOf(item.text) }));
  // A collator takes longer to start than a puzzle to make, so it is asked only when it is needed.
  return keyed.sort((a, b) => {
    if (a.key && b.key && a.key !== b.key) return a.key < b.key ? -1 : 1;
    return collatorFor(tag).compare(a.item.text, b.item.text);
  }).map(({ item }) => item);
}

const plainKeyOf = (text: string): string | false =>
  /^[a-zA-Z '-]+$/.test(text) && text.replace(/[ '-]/g, "").toLowerCase();

/** The items of a list of words, in the order in which they are printed. */
export function listedItems(
  items: readonly ListItem[],
  writing: Writing,
  { keepOrder, hidesOrder }: SheetOptions,
): ListItem[] {
  if (keepOrder) return [...items];
  const sorted = sortedItems(items, writing);
  return hidesOrder ? sorted.reverse().sort((a, b) => a.text.length - b.text.length) : sorted;
}

/** Words to choose from. They never keep their order, which may be that of the answers. */
export function bankOf(
  words: readonly { word: string }[],
  writing: Writing,
  { hidesOrder }: SheetOptions,
): string[] {
  const items = words.map(({ word: text }, word) => ({ word, text: oneLine(text) }));
  return listedItems(items, writing, { hidesOrder }).map(({ text }) => text);
}

/** Whether a paragraph is right-to-left. Its first letter decides, or on such a sheet any one. */
export function startsAtRight(text: string, isOnRightToLeftSheet: boolean): boolean {
  const first = text.search(/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/);
  if (first < 0) return isOnRightToLeftSheet && !hasLetter(text);
  return isOnRightToLeftSheet || !hasLetter(text.slice(0, first));
}

/** The lengths of an answer's parts, as a clue gives them: `(4,5)`, or `(5-3)` at a hyphen. */
export function lengthsOf({ word, letters }: Pick<Placement, "word" | "letters">): string {
  const whole = lettersOf(letters).length;
  const parts = answerOf(word).split(/[\s\-‐–]+/);
  const joins = answerOf(word).match(/[\s\-‐–]+/g) ?? [];
  // The language is not stored, so each one's way of spelling in a grid is tried.
  for (const lang of parts.length > 1 ? [undefined, ...LANGUAGE_CODES] : []) {
    const lengths = parts.map((part) => gridLetters(part, lang).length);
    if (lengths.reduce((a, b) => a + b) !== whole) continue;
    const shown = lengths.flatMap((length, i) =>
      length > 0 ? [length, /\s/.test(joins[i] ?? "") ? "," : "-"] : []
    );
    return `(${shown.slice(0, -1).join("")})`;
  }
  return `(${whole})`;
}

/** A setter may have typed the lengths already. */
export const TYPED_LENGTHS = /\(\d+([,-] ?\d+)*\)$/;

/** A clue with the lengths of its answer, which never wrap to a line of their own. */
export function clueText(placed: Pick<Placement, "word" | "letters" | "clue">): string {
  const clue = oneLine(placed.clue ?? "");
  return TYPED_LENGTHS.test(clue) ? clue : `${clue}\u00a0${lengthsOf(placed)}`;
}

/** A grid in the case that is asked for. */
export function inCase(grid: Grid, options: RenderOptions): Grid {
  if (options.case === undefined || options.case === "upper") return grid;
  if (options.case !== "lower") {
    throw refusal("bad-option", `Unknown case "${options.case}". Use upper or lower.`, "case");
  }
  const small = (letter: string): string =>
    letter === "İ" ? "i" : lowerCaseIn(letter, options.lang);
  return grid.map((row) => row.map(small));
}
