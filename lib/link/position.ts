import type { Rules } from "./rules.ts";
import type { Seat } from "./scoreboard.ts";
import { linksFrom, NO_LINK, type WordGraph } from "./word_graph.ts";

/** A game in progress: plain data in the numbers of a graph, which games share and never change. */
export interface Position {
  readonly graph: WordGraph;
  readonly rules: Rules;
  /** How many unused words each link has. */
  readonly counts: Int32Array;
  readonly used: Set<number>;
  /** For each seat, the letter at which each of its words has ended. */
  readonly ends: number[][];
  /** The letter that the next word must start with. Any letter opens. */
  letter?: number;
}

export function startingPosition(graph: WordGraph, rules: Rules): Position {
  return { graph, rules, counts: graph.counts.slice(), used: new Set(), ends: [] };
}

/** Uses up a word, if it is one of the graph's, and goes on from `end`. */
export function playWord(
  position: Position,
  word: number | undefined,
  end: string,
  seat: Seat,
): void {
  const { graph, rules, counts, used, ends } = position;
  if (word !== undefined && !used.has(word)) {
    used.add(word);
    if (graph.linkOf[word] !== NO_LINK) counts[graph.linkOf[word]]--;
  }
  position.letter = graph.letterOf(end);
  (ends[seat] ??= []).push(position.letter);
  if (rules.points !== undefined && movesIn(position).length === 0) position.letter = undefined;
}

/** The links that can be played from a letter. */
export function movesIn(position: Position, letter = position.letter): number[] {
  return linksFrom(position.graph, letter).filter((link) => position.counts[link] > 0);
}

/** How many words could answer a word of this link. */
export function repliesTo({ graph, counts }: Position, link: number): number {
  const { from, to, firstLink } = graph;
  let replies = from[link] === to[link] ? -1 : 0;
  for (let i = firstLink[to[link]]; i < firstLink[to[link] + 1]; i++) replies += counts[i];
  return replies;
}
