import { addTo } from "../../base/collections.ts";
import type { LanguageOptions } from "../../text/languages.ts";
import { Speller } from "../../text/speller.ts";
import type { Entries, Entry } from "../entries.ts";
import { distinctSpellings, sortAlphabetically } from "./order.ts";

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
