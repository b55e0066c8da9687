import { NONE } from "../base/hash_table.ts";
import type { LanguageCode, LanguageOptions } from "../text/languages.ts";
import { isLetterOrDigit, letterText, Speller } from "../text/speller.ts";
import type { Lexicon } from "./lexicon.ts";
import { candidates, signaturesOf } from "./search.ts";

/** The letters that turn a word into another word. */
export interface Hooks {
  /** Letters that can go before it. */
  front: string[];
  /** Letters that can go after it. */
  back: string[];
}

/** For each word of the index, a chain of the entries that are it and one more letter. */
interface Extensions {
  /** A link is twice an entry's id, plus one if the letter is at its back. */
  first: Int32Array;
  next: Int32Array;
}

/** Building the chains costs about as much as this many scans. */
const SCANS_BEFORE_CHAINS = 100;

function extensionsOf(lexicon: Lexicon, lang?: LanguageCode): Extensions {
  return lexicon.derived(`extensions ${lang}`, () => {
    const { entries } = lexicon;
    const index = lexicon.index(lang);
    const speller = new Speller(lang);
    const first = new Int32Array(entries.count).fill(NONE);
    const next = new Int32Array(2 * entries.count);
    for (let id = 0; id < entries.count; id++) {
      const length = entries.spell(id, speller);
      for (let isBack = 0; isBack < 2; isBack++) {
        const word = index.find(speller.letters.subarray(1 - isBack, length - isBack));
        if (word === NONE) continue;
        next[2 * id + isBack] = first[word];
        first[word] = 2 * id + isBack;
      }
    }
    return { first, next };
  });
}

/** The entries to check for hooks: all that extend the word by one letter, and maybe others. */
function mayExtend(lexicon: Lexicon, codes: number[], lang?: LanguageCode): number[] {
  const scans = lexicon.derived(`hook scans ${lang}`, () => ({ count: 0 }));
  const word = scans.count++ < SCANS_BEFORE_CHAINS
    ? NONE
    : lexicon.index(lang).find(Int32Array.from(codes));
  if (word === NONE) {
    return candidates(signaturesOf(lexicon, lang), codes, [codes.length + 1, codes.length + 1]);
  }
  const { first, next } = extensionsOf(lexicon, lang);
  const ids: number[] = [];
  for (let link = first[word]; link !== NONE; link = next[link]) ids.push(link >> 1);
  return ids;
}

/** The hooks of a word. Only entries for which `counts` is true can be the longer word. */
export function findHooks(
  lexicon: Lexicon,
  word: string,
  { lang, counts = () => true }: LanguageOptions & { counts?: (id: number) => boolean },
): Hooks {
  const speller = lexicon.speller(lang);
  const { letters } = speller;
  const codes = speller.codesOf(word);
  const length = codes.length + 1;
  const front = new Set<number>();
  const back = new Set<number>();
  for (const id of mayExtend(lexicon, codes, lang).filter(counts)) {
    lexicon.entries.spell(id, speller);
    if (codes.every((code, i) => code === letters[i + 1])) front.add(letters[0]);
    if (codes.every((code, i) => code === letters[i])) back.add(letters[length - 1]);
  }
  const listed = (hooks: Set<number>) => [...hooks].filter(isLetterOrDigit).map(letterText).sort();
  return { front: listed(front), back: listed(back) };
}
