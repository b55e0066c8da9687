import type { Entries } from "../entries.ts";
import type { Section } from "../word_list.ts";
import { type Dictionary, lexiconOf } from "../../dictionary/dictionary.ts";
import type { Lexicon } from "../../dictionary/lexicon.ts";

/** The first entry of each spelling in a range. `Polish` and `polish` are two spellings. */
export function distinctSpellings(lexicon: Lexicon, { start, end }: Section): number[] {
  const index = lexicon.index();
  const seen = new Set<string>();
  const ids: number[] = [];
  for (let id = start; id < end; id++) {
    if (index.isAlone(id) || seen.size < seen.add(lexicon.entries.stored(id)).size) ids.push(id);
  }
  return ids;
}

/** In the order of a printed dictionary: accents and capitals only break ties. */
export function sortAlphabetically(ids: readonly number[], entries: Entries): number[] {
  const { compare } = new Intl.Collator("en");
  return ids.map((id) => ({ id, word: entries.stored(id) }))
    .sort((a, b) => compare(a.word, b.word))
    .map(({ id }) => id);
}

/** Every distinct spelling, with its definitions. */
export function* exportedEntries(
  dictionary: Dictionary,
  { sort = false } = {},
): Generator<[word: string, definition?: string]> {
  const lexicon = lexiconOf(dictionary);
  const { entries } = lexicon;
  const index = lexicon.index();
  const ids = distinctSpellings(lexicon, { start: 0, end: entries.count });
  const definitionOf = (id: number): string | undefined => {
    if (entries.definitions.length === 0 || index.isAlone(id)) return entries.definitions[id];
    const spelling = entries.stored(id);
    const alike = lexicon.find(spelling).filter((other) => entries.stored(other) === spelling);
    const definitions = new Set(alike.map((other) => entries.definitions[other]));
    return [...definitions].filter(Boolean).join("; ") || undefined;
  };
  for (const id of sort ? sortAlphabetically(ids, entries) : ids) {
    yield [entries.word(id), definitionOf(id)];
  }
}
