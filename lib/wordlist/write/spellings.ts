import { memoize } from "../../base/caching.ts";
import { addTo } from "../../base/collections.ts";
import { hashOf, HashTable, NONE } from "../../base/hash_table.ts";
import { casingOf, type LanguageCode, type LanguageOptions } from "../../text/languages.ts";
import { Speller } from "../../text/speller.ts";
import type { Entries, Entry } from "../entries.ts";

/** The entries from `start` up to `end`. */
export interface Range {
  start: number;
  end: number;
}

/**
 * The first entry of each spelling in a range. `Polish` and `polish` are two spellings. Each later
 * entry is told to `onRepeat`, with the first that it repeats.
 */
export function distinctSpellings(
  entries: Entries,
  { start, end }: Range,
  speller: Speller,
  onRepeat?: (id: number, first: number) => void,
): number[] {
  const table = new HashTable();
  const firsts: number[] = [];
  // Few entries share a hash, so only those are made into strings.
  const firstOfSpelling = new Map<string, number>();
  table.reserve(end - start);
  for (let id = start; id < end; id++) {
    const hash = hashOf(speller.letters, entries.spell(id, speller));
    const alike = table.first(hash);
    if (alike === NONE) table.insert(id - start, hash);
    else {
      firstOfSpelling.set(entries.stored(start + alike), start + alike);
      const first = firstOfSpelling.get(entries.stored(id));
      if (first !== undefined) {
        onRepeat?.(id, first);
        continue;
      }
      firstOfSpelling.set(entries.stored(id), id);
    }
    firsts.push(id);
  }
  return firsts;
}

const collatorOf = memoize((lang: LanguageCode) => new Intl.Collator(lang));

/** In the order of a printed dictionary: accents and capitals only break ties. */
export function sortAlphabetically(
  ids: readonly number[],
  entries: Entries,
  lang?: LanguageCode,
): number[] {
  const { compare } = collatorOf(casingOf(lang) ?? "en");
  return ids.map((id) => ({ id, word: entries.stored(id) }))
    .sort((a, b) => compare(a.word, b.word))
    .map(({ id }) => id);
}

/** Every distinct spelling, with the definitions of all its entries. */
export function* exportedEntries(
  entries: Entries,
  { sort, lang }: LanguageOptions & { sort?: boolean } = {},
): Generator<Entry> {
  const repeats = new Map<number, number[]>();
  const noteRepeat = (id: number, first: number) => addTo(repeats, first, id);
  const whole = { start: 0, end: entries.count };
  const ids = distinctSpellings(
    entries,
    whole,
    new Speller(),
    entries.hasDefinitions ? noteRepeat : undefined,
  );
  for (const id of sort ? sortAlphabetically(ids, entries, lang) : ids) {
    const others = repeats.get(id);
    const definition = others ? entries.definitionOfAll([id, ...others]) : entries.definition(id);
    yield { word: entries.word(id, lang), definition };
  }
}
