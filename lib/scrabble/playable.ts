import type { Lexicon } from "../dictionary/lexicon.ts";
import { type LanguageCode, languageOf } from "../text/languages.ts";
import { hasLetter } from "../text/letters.ts";
import { letterText } from "../text/speller.ts";
import type { Tiler } from "./tiles/tiler.ts";

/** Whether entries with capitals count as words. */
export function allowsNames({ lang, names }: { lang?: LanguageCode; names?: boolean }): boolean {
  return names === true || (lang !== undefined && languageOf(lang).capitalisesNouns === true);
}

/** Whether an entry may be played. In a mostly lower-case list, one with a capital is a name. */
export function allowsEntry(lexicon: Lexicon, id: number, names: boolean): boolean {
  return names || !lexicon.entries.hasCapital(id) || !lexicon.isMostlyLowerCase;
}

/** The letters that no tile has, if over a twentieth of a sample of the entries need one. */
export function missingLetters({ entries }: Lexicon, { speller, codes }: Tiler): string[] {
  const known = new Set(codes.flat());
  const missing = new Set<number>();
  const step = Math.ceil(entries.count / 400);
  let affected = 0;
  for (let id = 0; id < entries.count; id += step) {
    let isAffected = false;
    for (let at = entries.spell(id, speller) - 1; at >= 0; at--) {
      const code = speller.letters[at];
      if (known.has(code) || !hasLetter(letterText(code))) continue;
      missing.add(code);
      isAffected = true;
    }
    if (isAffected) affected += step;
  }
  return affected > entries.count * 0.05 ? Array.from(missing, letterText).sort() : [];
}

/** The words that were typed on one line. */
export const wordsIn = (line: string): string[] => line.split(/[\s,;]+/).filter(Boolean);
