import { linksFrom, type WordGraph } from "./word_graph.ts";

/** A game in progress, in the graph's numbers. */
export class Position {
  readonly graph: WordGraph;
  /** How many unused words each link has. */
  readonly counts: Int32Array;
  readonly used = new Set<number>();
  /** The letter that the next word must start with. Any letter opens. */
  letter?: number;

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
}
