// The solver chooses a link, and these functions choose which of its words to say.
import { memoize, memoizeWeakly } from "../base/caching.ts";
import { leastBy } from "../base/collections.ts";
import { isOffensive } from "../text/offensive.ts";
import { movesIn, type Position } from "./position.ts";
import type { WordGraph } from "./word_graph.ts";

// What each trait adds to a word's oddness. Each outweighs all that follow it.
const STRANGE_TO_THEME = 4000;
const PUNCTUATED = 2000;
const NAME = 1000;
const RARER = 25;
/** The shortest entries are mostly abbreviations. */
const VERY_SHORT = 20;
const BEST_LENGTH = 5;

/** How odd a word sounds in a game: the plain, common and short come first. */
export function oddnessOf(graph: WordGraph, word: number): number {
  const { entries } = graph.lexicon;
  const id = graph.shownEntry(word);
  const length = entries.byteLength(id);
  const isName = !entries.allCapitals && entries.hasCapital(id);
  return (entries.isTheme && !entries.isCommon(id) ? STRANGE_TO_THEME : 0) +
    (entries.isPlain(id) ? 0 : PUNCTUATED) + (isName ? NAME : 0) + entries.rarity(id) * RARER +
    (length < 3 ? VERY_SHORT : Math.min(Math.abs(length - BEST_LENGTH), VERY_SHORT - 1));
}

/** The words of each link, the plainest first. All the games on one graph share them. */
const rankingsOf = memoizeWeakly((graph: WordGraph) =>
  memoize((link: number): number[] => {
    const byOddness: number[][] = [];
    for (const word of graph.wordsOf(link)) (byOddness[oddnessOf(graph, word)] ??= []).push(word);
    return byOddness.flat();
  })
);

export function isOffensiveWord(graph: WordGraph, word: number): boolean {
  return isOffensive(graph.spelling(word), graph.lang);
}

function isSayable({ graph, used }: Position, word: number): boolean {
  return !used.has(word) && !isOffensiveWord(graph, word);
}

/** The best unused word of a link that has one. It is offensive only if they all are. */
export function bestWord(position: Position, link: number): number {
  const ranked = rankingsOf(position.graph)(link);
  return ranked.find((word) => isSayable(position, word)) ??
    ranked.find((word) => !position.used.has(word))!;
}

/** Of the best words of these links, those that tie as the plainest. */
export function plainestWords(position: Position, links: number[]): number[] {
  const words = links.map((link) => bestWord(position, link));
  return leastBy(words, (word) => oddnessOf(position.graph, word));
}

/** The moves that need no offensive word, or else all of them. */
export function politeMoves(position: Position): number[] {
  const canBeSaid = (word: number) => isSayable(position, word);
  return preferring(movesIn(position), (link) => position.graph.wordsOf(link).some(canBeSaid));
}

/** The polite moves, and on a theme those with a word that a child knows, while there are any. */
export function hintableMoves(position: Position): number[] {
  const { entries } = position.graph.lexicon;
  const moves = politeMoves(position);
  return entries.isTheme
    ? preferring(moves, (link) => entries.isCommon(bestWord(position, link)))
    : moves;
}

/** Those of the moves that pass the test, or else all of them. */
export function preferring(moves: number[], test: (move: number) => boolean): number[] {
  const preferred = moves.filter(test);
  return preferred.length > 0 ? preferred : moves;
}
