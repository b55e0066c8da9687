import { isOffensive } from "../text/offensive.ts";
import { linksFrom, type WordGraph } from "./word_graph.ts";

/** A game in progress, in the graph's numbers. */
export class Position {
  readonly graph: WordGraph;
  /** How many unused words each link has. */
  readonly counts: Int32Array;
  readonly used = new Set<number>();
  /** The letter that the next word must start with. Any letter opens. */
  letter?: number;
  readonly #ranked = new Map<number, number[]>();

  constructor(graph: WordGraph) {
    this.graph = graph;
    this.counts = graph.counts.slice();
  }

  play(word: number): void {
    const link = this.graph.linkOf[word];
    this.used.add(word);
    this.counts[link]--;
    this.letter = this.graph.to[link];
  }

  /** The links that can be played from a letter. */
  moves(letter: number | undefined = this.letter): number[] {
    return linksFrom(this.graph, letter).filter((link) => this.counts[link] > 0);
  }

  /** How many words could answer a word of this link. */
  repliesTo(link: number): number {
    const { from, to, firstLink } = this.graph;
    let replies = from[link] === to[link] ? -1 : 0;
    for (let i = firstLink[to[link]]; i < firstLink[to[link] + 1]; i++) replies += this.counts[i];
    return replies;
  }

  isOffensive(word: number): boolean {
    return isOffensive(this.graph.spelling(word), this.graph.lang);
  }

  /** How odd a word sounds in a game: the plain, common and short come first. */
  oddness(word: number): number {
    const { lexicon, index } = this.graph;
    const { entries } = lexicon;
    const id = index.isAlone(word) ? word : lexicon.preferred(index.entriesOf(word));
    const start = entries.starts[id];
    const length = entries.lengths[id];
    let isPlain = true;
    for (let at = start; at < start + length; at++) isPlain &&= entries.bytes[at] >= 0x41;
    const isName = !entries.allCapitals && entries.hasCapital(id);
    // The shortest entries are mostly abbreviations.
    const lengthCost = length < 3 ? 20 : Math.min(Math.abs(length - 5), 19);
    return (isPlain ? 0 : 2000) + (isName ? 1000 : 0) + entries.rarity(id) * 25 + lengthCost;
  }

  /** The best unused word of a link that has one. It is offensive only if they all are. */
  bestWord(link: number): number {
    if (!this.#ranked.has(link)) {
      const byOddness: number[][] = [];
      for (const word of this.graph.wordsOf(link)) {
        (byOddness[this.oddness(word)] ??= []).push(word);
      }
      this.#ranked.set(link, byOddness.flat().reverse());
    }
    const ranked = this.#ranked.get(link)!;
    while (this.used.has(ranked.at(-1)!)) ranked.pop();
    return ranked.findLast((word) => !this.used.has(word) && !this.isOffensive(word)) ??
      ranked.at(-1)!;
  }

  /** Those of the moves that can be made without an offensive word, or else all of them. */
  polite(moves: number[]): number[] {
    const isPolite = (word: number) => !this.used.has(word) && !this.isOffensive(word);
    const polite = moves.filter((link) => this.graph.wordsOf(link).some(isPolite));
    return polite.length > 0 ? polite : moves;
  }
}
