import { memoize } from "../../base/caching.ts";
import { Random } from "../../base/random.ts";
import { isPossessive } from "../../text/letters.ts";
import { isListedAsOffensive } from "../../text/offensive.ts";
import type { Position } from "../position.ts";
import { commonWordsOf, type Strategy } from "./strategy.ts";

/**
 * Takes any common word, and on a theme then the rare ones. Recorded games depend on every detail
 * of it, so on a user's list it must never change.
 */
export function easyStrategy(position: Position, seed: string): Strategy {
  const { graph, used } = position;
  const { entries } = graph.lexicon;

  const shuffled = memoize((letter: number | undefined): Int32Array => {
    const random = new Random(`${seed} ${letter === undefined ? "" : graph.letters[letter]}`);
    const common = random.shuffle(commonWordsOf(graph)(letter).slice());
    if (!entries.isTheme) return common;
    const rare = graph.wordsFrom(letter).filter((word) => !entries.isCommon(word));
    return Int32Array.of(...common, ...random.shuffle(rare));
  });
  return () => {
    let possessive: number | undefined;
    let offensive: number | undefined;
    for (const word of shuffled(position.letter)) {
      if (used.has(word)) continue;
      if (isListedAsOffensive(graph.spelling(word), graph.lang)) offensive ??= word;
      else if (isPossessive(graph.spelling(word))) possessive ??= word;
      else return word;
    }
    // On the built-in list rarer words are still left, so it gives up rather than offend.
    return possessive ?? (entries.isBuiltIn ? undefined : offensive);
  };
}
