import { once } from "../base/caching.ts";

const PLAIN_ASCII = /^[!-~]*$/;
/** Soft hyphens and spaces of no width, which come along with text copied from a page. */
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/g;

/** A pattern compiled on first use: Unicode classes cost start-up time that ASCII never needs. */
export function lazyPattern(source: string, flags = "u"): () => RegExp {
  return once(() => new RegExp(source, flags));
}

const joining = lazyPattern(
  "[\\p{M}\\p{Cf}\\p{Grapheme_Extend}\\p{Emoji_Modifier}\\p{RI}" +
    "\\u0d4e\\u0e33\\u0eb3\\u1100-\\u11ff\\ua960-\\ua97f\\ud7b0-\\ud7ff]",
);
/** Letters of the Latin and Cyrillic alphabets, which are known without compiling a Unicode class. */
const FAMILIAR_LETTER = /[a-zA-ZÀ-ÖØ-öø-ɏЀ-ҁ]/;
const letter = lazyPattern("\\p{L}");
const letterOrDigit = lazyPattern("[\\p{L}\\p{N}]");
const segmenter = once(() => new Intl.Segmenter("en"));

/** Whether some code point of the text can join its neighbour in one grapheme. */
export function canJoin(text: string): boolean {
  return /[\u0300-\u036f\u0483-\uffff]/.test(text) && joining().test(text);
}

/** Splits text into graphemes. */
export function lettersOf(text: string): string[] {
  if (!canJoin(text)) return [...text];

  // The segmenter is quadratic on long text, and no word is this long.
  return (text.match(/[^]{1,2000}/gu) ?? []).flatMap((part) =>
    Array.from(segmenter().segment(part), ({ segment }) => segment)
  );
}

export function hasLetter(text: string): boolean {
  return FAMILIAR_LETTER.test(text) || (!PLAIN_ASCII.test(text) && letter().test(text));
}

export function hasLetterOrDigit(text: string): boolean {
  return FAMILIAR_LETTER.test(text) || /\d/.test(text) ||
    (!PLAIN_ASCII.test(text) && letterOrDigit().test(text));
}

/** The form in which two spellings are compared: no case, composed, plain apostrophes. */
export function matchKey(text: string): string {
  if (PLAIN_ASCII.test(text)) return text.toLowerCase();
  return text.replace(INVISIBLE, "").toLowerCase().normalize("NFC")
    .replaceAll("’", "'")
    .replaceAll("ς", "σ")
    .replace(/\s+/g, " ");
}

/** Georgian has capitals only for whole headings, so a letter of it stays as it is. */
const GEORGIAN = /[\u10d0-\u10ff]/;

/** Capitals, letter for letter: `ß` stays, since its capital is two letters. */
export function toCapitals(text: string): string {
  return Array.from(text, (character) => {
    const capital = character.toUpperCase();
    return capital.length === character.length && !GEORGIAN.test(character) ? capital : character;
  }).join("").replaceAll("I\u0307", "İ");
}

export function hasCapital(text: string): boolean {
  return text !== text.toLowerCase();
}

export function hasLowerCase(text: string): boolean {
  return PLAIN_ASCII.test(text) ? /[a-z]/.test(text) : text !== toCapitals(text);
}

export function isPossessive(word: string): boolean {
  return /['’]s$|s['’]$/i.test(word);
}

/** Without padding: spaces of any width, byte-order marks and the DOS end-of-file mark. */
export function trimPadding(text: string): string {
  const isTrimmed = text === "" ||
    (isVisibleAscii(text.charCodeAt(0)) && isVisibleAscii(text.charCodeAt(text.length - 1)));
  return isTrimmed ? text : withoutPadding(text);
}

const isVisibleAscii = (code: number): boolean => code > 0x20 && code < 0x7f;

function withoutPadding(text: string): string {
  const isPadding = (character: string) => "\u200b\u200e\u200f\x1a".includes(character);
  const trimmed = text.trim();
  if (trimmed === "" || !(isPadding(trimmed[0]) || isPadding(trimmed.at(-1)!))) return trimmed;
  let start = 0;
  let end = trimmed.length;
  const isBlank = (at: number) => isPadding(trimmed[at]) || trimmed[at].trim() === "";
  while (start < end && isBlank(start)) start++;
  while (end > start && isBlank(end - 1)) end--;
  return trimmed.slice(start, end);
}

const SCRIPT_NAMES =
  "Latin Cyrillic Greek Hebrew Arabic Armenian Georgian Devanagari Bengali Tamil Thai Hangul Ethiopic";

/** Kana and kanji are written together, so they count as one. */
const scriptPatterns = once((): [string, RegExp][] => [
  ...SCRIPT_NAMES.split(" ").map((
    name,
  ): [string, RegExp] => [name, new RegExp(`\\p{sc=${name}}`, "u")]),
  ["Japanese", new RegExp("[\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}]", "u")],
]);

/** The scripts of a text's letters. All that have no name here count as one. */
export function scriptsOf(text: string): Set<string> {
  if (/^[ -~]*$/.test(text)) return new Set(hasLetter(text) ? ["Latin"] : []);
  const scriptOf = (letter: string) =>
    scriptPatterns().find(([, pattern]) => pattern.test(letter))?.[0];
  return new Set([...new Set(text)].filter(hasLetter).map((letter) => scriptOf(letter) ?? "other"));
}
