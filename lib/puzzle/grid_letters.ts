import {
  capitalsIn,
  foldedLetters,
  hasUsualCase,
  LANGUAGE_CODES,
  type LanguageCode,
} from "../text/languages.ts";
import { hasLetterOrDigit, lazyPattern } from "../text/letters.ts";

/** Whether a text is only of a to z, with their usual capitals. */
export function isPlainWord(text: string, lang?: LanguageCode): boolean {
  return /^[a-zA-Z]*$/.test(text) && hasUsualCase(lang);
}

/** The capitals of a plain word. `split` would take several times as long. */
export function plainLetters(word: string): string[] {
  const letters = new Array<string>(word.length);
  for (let i = 0; i < word.length; i++) {
    letters[i] = String.fromCharCode(word.charCodeAt(i) & ~0x20);
  }
  return letters;
}

/** A text as it stands in a grid, a capital to a cell, without its spaces and punctuation. */
export function gridLetters(text: string, lang?: LanguageCode): string[] {
  if (isPlainWord(text, lang)) return plainLetters(text);
  return foldedLetters(text, lang).filter((letter) => hasLetterOrDigit(letter) || isSign(letter))
    .map((letter) => capitalsIn(letter, lang));
}

const sign = lazyPattern("^\\p{Mc}");
/** In Burmese and some other scripts, a vowel or a tone stands beside its letter and not on it. */
const isSign = (letter: string): boolean => letter > "\u08ff" && sign().test(letter);

const ENDINGS = "[aeos]|[aeo]s|in|innen|[nlstv]e|euse|t?rice|ère|[nr]a|triz";
const NOTE = new RegExp(
  [
    "\\([^()]*\\)|\\[[^[\\]]*\\]",
    ", ?[-–¨].*$",
    `(?<=\\S{3})(?:, ?| ?/ ?)(?:-\\S*|(?:${ENDINGS})(?= |$))`,
    ",? (?:n|v|adj|adv|prep|pl|nm|nf|m|f)\\.$",
  ].join("|"),
  "g",
);

/** An entry without its notes: `friend` for `friend (n.)`, and `amigo` for `amigo, -a` or `amigo/a`. */
export function answerOf(entry: string): string {
  const answer = /[([,/.]/.test(entry) ? entry.replace(NOTE, "").trim() : entry;
  return hasLetterOrDigit(answer) ? answer : entry;
}

/**
 * Each way in which an entry may stand in a stored grid, which does not say how it was folded.
 * Version 1.1 and those before it put notes into the grid, and left signs out.
 */
export function* storedSpellings(entry: string, lang?: LanguageCode): Generator<string[]> {
  for (const code of lang ? [lang] : [undefined, ...LANGUAGE_CODES]) {
    yield gridLetters(answerOf(entry), code);
    yield gridLetters(entry, code).filter(hasLetterOrDigit);
  }
}

/** Whether most of these letters are Hebrew or Arabic, which are read from the right. */
export function readsLeftward(letters: readonly string[]): boolean {
  return letters.filter((letter) => letter >= "\u0590" && letter < "\u0700").length * 2 >
    letters.length;
}
