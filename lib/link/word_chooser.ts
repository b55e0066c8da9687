import { memoize, memoizeWeakly } from "../base/caching.ts";
import { leastBy } from "../base/collections.ts";
import { isOffensive } from "../text/offensive.ts";
import type { Position } from "./position.ts";
import type { WordGraph } from "./word_graph.ts";

// What each trait adds to a word's oddness. Each outweighs all that follow it.
const PUNCTUATED = 2000;
const NAME = 1000;
const RARER = 25;
/** The shortest entries are mostly abbreviations. */
const VERY_SHORT = 20;
const BEST_LENGTH = 5;

/** How odd a word sounds in a game: the plain, common and short come first. */
function oddnessOf({ lexicon, index }: WordGraph, word: number): number {
  const { entries } = lexicon;
  const id = lexicon.shownEntry(word, index);
  const length = entries.byteLength(id);
  const isName = !entries.allCapitals && entries.hasCapital(id);
  return (entries.isPlain(id) ? 0 : PUNCTUATED) + (isName ? NAME : 0) + entries.rarity(id) * RARER +
    (length < 3 ? VERY_SHORT : Math.min(Math.abs(length - BEST_LENGTH), VERY_SHORT - 1));
}

/** All the games on one graph share its rankings. */
const rankingsOf = memoizeWeakly((graph: WordGraph) =>
  memoize((link: number): number[] => {
    const byOddness: number[][] = [];
    for (const word of graph.wordsOf(link)) (byOddness[oddnessOf(graph, word)] ??= []).push(word);
    return byOddness.flat();
  })
);

/** Taste in words. The solver chooses a link, and this chooses which of its words to say. */
export class WordChooser {
  readonly #graph: WordGraph;
  readonly #used: ReadonlySet<number>;
  /** The words of a link, the plainest first. */
  readonly #ranked: (link: number) => number[];

  constructor({ graph, used }: Position) {
    this.#graph = graph;
    this.#used = used;
    this.#ranked = rankingsOf(graph);
  }

  isOffensive(word: number): boolean {
    return isOffensive(this.#graph.spelling(word), this.#graph.lang);
  }

  oddness(word: number): number {
    return oddnessOf(this.#graph, word);
  }

  /** The best unused word of a link that has one. It is offensive only if they all are. */
  bestWord(link: number): number {
    const ranked = this.#ranked(link);
    return ranked.find((word) => this.#isSayable(word)) ??
      ranked.find((word) => !this.#used.has(word))!;
  }

  /** Of the best words of these links, those that tie as the plainest. */
  plainestWords(links: number[]): number[] {
    return leastBy(links.map((link) => this.bestWord(link)), (word) => this.oddness(word));
  }

  /** Those of the links that can be played without an offensive word, or else all of them. */
  polite(links: number[]): number[] {
    const polite = links.filter((link) =>
      this.#graph.wordsOf(link).some((word) => this.#isSayable(word))
    );
    return polite.length > 0 ? polite : links;
  }

  #isSayable(word: number): boolean {
    return !this.#used.has(word) && !this.isOffensive(word);
  }
}

export const chooserOf = memoizeWeakly((position: Position) => new WordChooser(position));
