import type { Lexicon } from "../dictionary/lexicon.ts";
import { type LanguageCode, languageOf } from "../text/languages.ts";
import { FIRST_JOINING_BYTE } from "../text/speller.ts";
import type { Entries } from "../wordlist/entries.ts";

/** Whether entries with capitals count as words. */
export function allowsNames({ lang, names }: { lang?: LanguageCode; names?: boolean }): boolean {
  return names === true || (lang !== undefined && languageOf(lang).capitalisesNouns === true);
}

/** Whether an entry counts, where names are left out. */
export function allowsEntry(lexicon: Lexicon, id: number, names: boolean): boolean {
  return names || !lexicon.entries.hasCapital(id) || !lexicon.isMostlyLowerCase;
}

/**
 * A quick first pass over the raw bytes. It drops the entries that have more than `spare` ASCII
 * letters from outside `codes`, and leaves all finer judgement to the caller.
 */
export function entriesFrom(entries: Entries, codes: readonly number[], spare: number): number[] {
  const isForeign = new Uint8Array(256).fill(1, 0x61, 0x7b);
  for (const code of codes) if (code < 0x80) isForeign[code] = 0;
  const { bytes, starts, lengths, count } = entries;
  const ids: number[] = [];
  for (let id = 0; id < count; id++) {
    const end = starts[id] + lengths[id];
    let left = spare;
    for (let at = starts[id]; at < end && left >= 0; at++) {
      // A combining mark after the letter would make it another letter.
      if (isForeign[bytes[at]] && (at + 1 === end || bytes[at + 1] < FIRST_JOINING_BYTE)) left--;
    }
    if (left >= 0) ids.push(id);
  }
  return ids;
}
