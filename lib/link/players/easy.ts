import { memoize } from "../../base/caching.ts";
import { Random } from "../../base/random.ts";
import { isPossessive } from "../../text/letters.ts";
import { letterCode } from "../../text/speller.ts";
import type { Position } from "../position.ts";
import { chooserOf } from "../word_chooser.ts";
import { NO_LINK } from "../word_graph.ts";
import type { Strategy } from "./strategy.ts";

/** Takes any common word. Recorded games depend on every detail of it, so it must never change. */
export function easyStrategy(position: Position, seed: string): Strategy {
  const { graph, used } = position;
  const { entries } = graph.lexicon;
  const chooser = chooserOf(position);
  const isKnown = (word: number) =>
    word < graph.linkOf.length && graph.linkOf[word] !== NO_LINK && entries.isCommon(word);
  const shuffled = memoize((letter: string | undefined): Int32Array => {
    const words = letter === undefined
      ? graph.linkOf.map((_, id) => id)
      : graph.index.withInitial(letterCode(letter));
    return new Random(`${seed} ${letter ?? ""}`).shuffle(words.filter(isKnown));
  });
  return () => {
    const { letter } = position;
    let possessive: number | undefined;
    let offensive: number | undefined;
    for (const word of shuffled(letter === undefined ? undefined : graph.letters[letter])) {
      if (used.has(word)) continue;
      if (chooser.isOffensive(word)) offensive ??= word;
      else if (isPossessive(graph.spelling(word))) possessive ??= word;
      else return word;
    }
    // The built-in list has other words that it does not know, so there it would sooner lose.
    return possessive ?? (entries.isBuiltIn ? undefined : offensive);
  };
}
