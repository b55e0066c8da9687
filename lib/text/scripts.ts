import { once } from "../base/caching.ts";
import { hasLetter } from "./letters.ts";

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
