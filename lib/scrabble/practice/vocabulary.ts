import { type Dictionary, lexiconOf } from "../../dictionary/dictionary.ts";
import type { Lexicon } from "../../dictionary/lexicon.ts";
import type { LanguageCode } from "../../text/languages.ts";

/** Tells whether a word of the list in play is one that most people know. */
export type Vocabulary = (word: string) => boolean;

const SAMPLE_SIZE = 200;
/** Tournament lists share over half of their words with ours, and other languages under a fifth. */
const LEAST_ENGLISH_SHARE = 1 / 3;

/** Only the built-in list knows which words are common. In another language, all count as such. */
export function everydayWordsOf(
  dictionary: Dictionary,
  english: Dictionary = dictionary,
  lang: LanguageCode = "en",
): Vocabulary {
  const guide = lexiconOf(english);
  if (!guide.entries.isBuiltIn || lang !== "en" || !isMostlyIn(lexiconOf(dictionary), guide)) {
    return () => true;
  }
  return (word) => guide.find(word).some((id) => guide.entries.isCommon(id));
}

function isMostlyIn({ entries }: Lexicon, guide: Lexicon): boolean {
  const step = Math.ceil(entries.count / SAMPLE_SIZE);
  let shared = 0;
  for (let id = 0; id < entries.count; id += step) {
    if (guide.find(entries.word(id)).length > 0) shared += step;
  }
  return shared >= entries.count * LEAST_ENGLISH_SHARE;
}
