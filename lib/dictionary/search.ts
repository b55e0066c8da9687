import { addTo } from "../base/collections.ts";
import { editDistance } from "../text/distance.ts";
import type { LanguageCode, LanguageOptions } from "../text/languages.ts";
import { isOffensive } from "../text/offensive.ts";
import { isLetterOrDigit, letterText } from "../text/speller.ts";
import { letterFilter, type LetterOptions } from "./letter_filter.ts";
import type { Lexicon } from "./lexicon.ts";
import { Pattern } from "./pattern.ts";

/** Filters for a pattern search. */
export interface MatchOptions extends LanguageOptions, LetterOptions {
  /** The fewest letters. */
  minLength?: number;
  /** The most letters. */
  maxLength?: number;
}

export function* matchPattern(
  lexicon: Lexicon,
  source: string,
  options: MatchOptions,
): Generator<string> {
  const { lang, minLength = 0, maxLength = Infinity } = options;
  const speller = lexicon.speller(lang);
  const pattern = new Pattern(source, speller);
  const passes = letterFilter(options, speller);
  const least = Math.max(minLength, pattern.minLength);
  const most = Math.min(maxLength, pattern.maxLength);
  const ids = candidates(signaturesOf(lexicon, lang), pattern.literals, [least, most])
    .filter((id) => {
      const length = lexicon.entries.spell(id, speller);
      return pattern.matches(speller.letters, length) &&
        (!passes || passes(speller.letters, length));
    });
  // A few matches are told apart by their text, which spares building the hash table.
  if (ids.length < 10_000) return yield* lexicon.spellings(ids, lang);
  const index = lexicon.index();
  for (const id of ids) {
    if (index.isWord(id)) yield lexicon.entries.word(lexicon.shownEntry(id, index), lang);
  }
}

function hasOverTwoBits(bits: number): boolean {
  bits &= bits - 1;
  return (bits & bits - 1) !== 0;
}

/** The closest spellings first, then the commonest. A wrong accent costs nothing. */
export function* findNear(lexicon: Lexicon, word: string, lang?: LanguageCode): Generator<string> {
  const speller = lexicon.speller("en");
  const { entries } = lexicon;
  const codes = speller.codesOf(word);
  const mask = maskOf(codes);
  const reach = codes.length <= 4 ? 1 : 2;
  const { lengths, masks } = signaturesOf(lexicon, "en");
  const near: { id: number; cost: number }[] = [];
  for (let id = 0; id < masks.length; id++) {
    if (hasOverTwoBits(mask & ~masks[id]) || hasOverTwoBits(masks[id] & ~mask)) continue;
    if (Math.abs(lengths[id] - codes.length) > reach) continue;
    const letters = speller.letters.subarray(0, entries.spell(id, speller));
    const distance = editDistance(codes, letters, reach);
    if (distance > reach) continue;
    const unlikeness = Number(letters[0] !== codes[0]) + Number(masks[id] !== mask);
    near.push({ id, cost: distance * 100 + unlikeness * 3 + entries.rarity(id) });
  }
  near.sort((a, b) => a.cost - b.cost);
  for (const spelling of lexicon.spellings(near.map(({ id }) => id), lang)) {
    if (!isOffensive(spelling, lang)) yield spelling;
  }
}

/** The entries that have these letters, whatever spaces and punctuation stand among them. */
export function findLoosely(lexicon: Lexicon, text: string, lang?: LanguageCode): number[] {
  const speller = lexicon.speller(lang);
  const punctuated = lexicon.derived(`punctuated ${lang}`, () => {
    const byLetters = new Map<string, number[]>();
    for (let id = 0; id < lexicon.entries.count; id++) {
      const codes = speller.letters.subarray(0, lexicon.entries.spell(id, speller));
      if (!codes.every(isLetterOrDigit)) addTo(byLetters, codes.filter(isLetterOrDigit).join(), id);
    }
    return byLetters;
  });
  const codes = speller.codesOf(text).filter(isLetterOrDigit);
  return [
    ...lexicon.find(codes.map(letterText).join(""), lang),
    ...punctuated.get(codes.join()) ?? [],
  ];
}

/** Each entry's length, and a bit for each letter in it. They rule out most entries unread. */
interface Signatures {
  lengths: Uint8Array;
  masks: Int32Array;
}

function maskOf(codes: ArrayLike<number>, length: number = codes.length): number {
  let mask = 0;
  for (let i = 0; i < length; i++) mask |= 1 << (codes[i] & 31);
  return mask;
}

export function signaturesOf(lexicon: Lexicon, lang?: LanguageCode): Signatures {
  return lexicon.derived(`signatures ${lang}`, () => {
    const { entries } = lexicon;
    const speller = lexicon.speller(lang);
    const lengths = new Uint8Array(entries.count);
    const masks = new Int32Array(entries.count);
    for (let id = 0; id < entries.count; id++) {
      masks[id] = maskOf(speller.letters, lengths[id] = entries.spell(id, speller));
    }
    return { lengths, masks };
  });
}

/** The entries of a length from `least` to `most` that have all the letters. */
export function candidates(
  { lengths, masks }: Signatures,
  letters: number[],
  [least, most]: [number, number],
): number[] {
  const needed = maskOf(letters);
  const ids: number[] = [];
  for (let id = 0; id < masks.length; id++) {
    if ((masks[id] & needed) === needed && lengths[id] >= least && lengths[id] <= most) {
      ids.push(id);
    }
  }
  return ids;
}
