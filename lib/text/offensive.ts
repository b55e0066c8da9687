import { memoize } from "../base/caching.ts";
import { fold, type LanguageCode } from "./languages.ts";
import lists from "./offensive.json" with { type: "json" };
import { EXTRA_WORDS } from "./offensive_extras.ts";

/** Space-separated words by language. `mild` has those that are rude only in some contexts. */
const LISTS: Record<string, string> = lists;

/**
 * The offensive words of English, of `lang`, and of Russian, whose script keeps them apart. Other
 * languages are left out because one's insult is another's everyday word.
 */
export const offensiveWords = memoize((lang: LanguageCode | undefined): ReadonlySet<string> => {
  const words = [LISTS.en, LISTS.ru, LISTS[lang ?? "en"] ?? LISTS.en].join(" ").split(" ");
  return new Set(words.map((word) => fold(word, lang)));
});

/** British and variant spellings of the same words. Model-labelled. */
const OTHER_SPELLINGS: ReadonlySet<string> = new Set(
  ("arseholes arses faggoted faggoting faggotings paedophile paedophiles paedophilia paedophiliac " +
    "paedophiliacs paedophilias paedophilic shites sodomise sodomised sodomises sodomising").split(
      " ",
    ),
);

/** Names of animals and tales that only hold such a word. Model-labelled. */
const INNOCENT =
  /^(sperm whale|maine coon|(blue|great|coal) tit|pussy (cat|willow)|puss in boots|magic wand|cock-a-doodle-doo)s?$/i;

/** Whether the entry, or any word of it, is offensive. */
export function isOffensive(entry: string, lang?: LanguageCode): boolean {
  if (INNOCENT.test(entry)) return false;
  return isListedAsOffensive(entry, lang) || OTHER_SPELLINGS.has(entry.toLowerCase());
}

/** By the shipped lists alone. Recorded `easy` games depend on it, so its answers never change. */
export function isListedAsOffensive(entry: string, lang?: LanguageCode): boolean {
  const words = offensiveWords(lang);
  const parts = fold(entry, lang).split(/[ '-]/);
  return parts.some((part) => words.has(part)) || words.has(parts.join(""));
}

/** Every word of the shipped lists: all languages, and the mild words too. */
export function unwelcomeWords(): string[] {
  return Object.values(LISTS).join(" ").split(" ");
}

/** Every word that random letters should not spell. The extras go by language, as in `offensiveWords`. */
export function unwelcomeInGrid(lang: LanguageCode | undefined): string[] {
  const extras = new Set([EXTRA_WORDS.en, EXTRA_WORDS.ru, lang && EXTRA_WORDS[lang]]);
  return [...unwelcomeWords(), ...[...extras].join(" ").match(/\S+/g)!];
}
