import type { Budget } from "../../base/budget.ts";
import { type LinkGraph, NO_LINK } from "../word_graph.ts";

export const OPEN = 0;
export const WIN = 1;
export const LOSS = 2;
/** What a letter means for the player who must start with it. */
export type Label = typeof OPEN | typeof WIN | typeof LOSS;

/**
 * How many words of the link are left once a→b is cancelled against b→a, and loops in pairs.
 * The result of the game stays the same, as the winner answers a cancelled word with its partner.
 */
export function surplus({ reverse }: LinkGraph, counts: Int32Array, link: number): number {
  const back = reverse[link];
  if (back === link) return counts[link] & 1;
  return back === NO_LINK ? counts[link] : Math.max(0, counts[link] - counts[back]);
}

/** Decides the letters that need no search, and finds the part of the graph that still does. */
export class Labeller {
  readonly labels: Uint8Array;
  /** For a winning letter, a link that wins. */
  readonly winningLink: Int32Array;
  /** A step is a link looked at. */
  readonly #work: Budget;
  readonly #graph: LinkGraph;
  /** For each letter: how many of its links lead to a letter not known to win, and its loop. */
  readonly #hopes: Int32Array;
  readonly #loop: Int32Array;
  /** Lists of the links into each letter. */
  readonly #firstIn: Int32Array;
  readonly #nextIn: Int32Array;
  /** A letter takes part in the current round if its stamp is the round's. */
  readonly #stamp: Int32Array;
  readonly #letters: Int32Array;
  readonly #queue: Int32Array;
  #round = 0;

  constructor(graph: LinkGraph, work: Budget) {
    const perLetter = () => new Int32Array(graph.letterCount);
    this.#graph = graph;
    this.#work = work;
    this.labels = new Uint8Array(graph.letterCount);
    this.winningLink = perLetter();
    this.#hopes = perLetter();
    this.#loop = perLetter();
    this.#firstIn = perLetter();
    this.#stamp = perLetter();
    this.#letters = perLetter();
    this.#queue = perLetter();
    this.#nextIn = new Int32Array(graph.from.length);
  }

  /** Labels `start` and the letters of those `links` that have words left in `counts`. */
  label(counts: Int32Array, links: Int32Array, start: number): Label {
    const { from, to } = this.#graph;
    const { labels, winningLink } = this;
    const hopes = this.#hopes;
    const loop = this.#loop;
    const firstIn = this.#firstIn;
    const nextIn = this.#nextIn;
    const letters = this.#letters;
    const queue = this.#queue;
    const stamp = this.#stamp;
    const round = ++this.#round;
    let letterCount = 0;
    let queued = 0;
    const meet = (letter: number) => {
      stamp[letter] = round;
      labels[letter] = OPEN;
      hopes[letter] = 0;
      loop[letter] = firstIn[letter] = NO_LINK;
      letters[letterCount++] = letter;
    };
    // Every link leads to a winning letter. A loop, if there is one, puts the other player here.
    const corner = (letter: number) => {
      labels[letter] = loop[letter] === NO_LINK ? LOSS : WIN;
      winningLink[letter] = loop[letter];
      queue[queued++] = letter;
    };
    meet(start);
    for (let i = 0; i < links.length; i++) {
      const link = links[i];
      const source = from[link];
      const target = to[link];
      if (counts[link] === 0) continue;
      if (stamp[source] !== round) meet(source);
      if (stamp[target] !== round) meet(target);
      if (source === target) loop[source] = link;
      else {
        hopes[source]++;
        nextIn[link] = firstIn[target];
        firstIn[target] = link;
      }
    }
    this.#work.spend(links.length + 1);
    for (let i = 0; i < letterCount; i++) if (hopes[letters[i]] === 0) corner(letters[i]);
    for (let i = 0; i < queued; i++) {
      const letter = queue[i];
      for (let link = firstIn[letter]; link !== NO_LINK; link = nextIn[link]) {
        const source = from[link];
        if (labels[source] !== OPEN) continue;
        if (labels[letter] === LOSS) {
          labels[source] = WIN;
          winningLink[source] = link;
          queue[queued++] = source;
        } else if (--hopes[source] === 0) corner(source);
      }
    }
    return labels[start] as Label;
  }

  /** After `label`: the links between open letters that can be reached from `start`, in order. */
  openLinks(counts: Int32Array, links: Int32Array, start: number): Int32Array {
    const { from, to, firstLink } = this.#graph;
    const { labels } = this;
    const queue = this.#queue;
    const stamp = this.#stamp;
    const round = ++this.#round;
    let queued = 0;
    let kept = 0;
    stamp[queue[queued++] = start] = round;
    // `hopes` is free now. It takes where each letter's links start in `links`.
    const offsets = this.#hopes;
    for (let i = links.length - 1; i >= 0; i--) offsets[from[links[i]]] = i;
    for (let head = 0; head < queued; head++) {
      const end = firstLink[queue[head] + 1];
      for (let i = offsets[queue[head]]; i < links.length && links[i] < end; i++) {
        const target = to[links[i]];
        if (counts[links[i]] === 0 || labels[target] !== OPEN) continue;
        kept++;
        if (stamp[target] !== round) stamp[queue[queued++] = target] = round;
      }
    }
    this.#work.spend(links.length);
    if (kept === links.length) return links;
    const open = new Int32Array(kept);
    for (let i = 0, at = 0; at < kept; i++) {
      const link = links[i];
      if (counts[link] > 0 && stamp[from[link]] === round && stamp[to[link]] === round) {
        open[at++] = link;
      }
    }
    return open;
  }
}
