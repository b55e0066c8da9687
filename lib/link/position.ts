import type { Rules } from "./rules.ts";
import type { Seat } from "./scoreboard.ts";
import { linksFrom, type WordGraph } from "./word_graph.ts";

/** A game in progress, in the graph's numbers. */
export class Position {
  readonly graph: WordGraph;
  readonly rules: Rules;
  /** How many unused words each link has. */
  readonly counts: Int32Array;
  readonly used = new Set<number>();
  /** The letter that the next word must start with. Any letter opens. */
  letter?: number;
  /** For each seat, the letter at which each of its words has ended. */
  readonly #sent: number[][] = [];

  constructor(graph: WordGraph, rules: Rules) {
    this.rules = rules;
    this.graph = graph;
    this.counts = graph.counts.slice();
  }

  play(word: number, seat: Seat): void {
    const link = this.graph.linkOf[word];
    this.used.add(word);
    this.counts[link]--;
    this.letter = this.graph.to[link];
    (this.#sent[seat] ??= []).push(this.letter);
    if (this.rules.points !== undefined && this.moves().length === 0) this.letter = undefined;
  }

  get hasWordsLeft(): boolean {
    return this.counts.some((count) => count > 0);
  }

  /** The letters at which a seat's last few words have ended. */
  lastSentBy(seat: Seat, count: number): number[] {
    return this.#sent[seat]?.slice(-count) ?? [];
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
