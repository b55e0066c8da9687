import type { Lexicon } from "../dictionary/lexicon.ts";
import { type LanguageCode, languageOf } from "../text/languages.ts";

/** Whether entries with capitals count as words. */
export function allowsNames({ lang, names }: { lang?: LanguageCode; names?: boolean }): boolean {
  return names === true || (lang !== undefined && languageOf(lang).capitalisesNouns === true);
}

/** Whether an entry counts, where names are left out. */
export function allowsEntry(lexicon: Lexicon, id: number, names: boolean): boolean {
  return names || !lexicon.entries.hasCapital(id) || !lexicon.isMostlyLowerCase;
}
