/**
 * Word Link is directed edge geography. *Letters* are the vertices and words the edges, a move uses
 * up an edge, and a player with none loses. Parallel edges are one *link* with a *count*, so a
 * position is a letter and the counts. A *label* says whether the player to move wins.
 *
 * 1. Cancel: words a→b against words b→a, and loops in pairs. This keeps every label.
 * 2. Label, by retrograde analysis: a letter wins if a link leads to a losing one, and loses if all
 *    lead to winning ones, unless it has a loop to pass the turn with. This solves most lists.
 * 3. Search the rest by depth-first proof-number search, which labels again at each node, and
 *    remembers proofs by a hash of the links that are still open and within reach.
 *
 * A win or a loss is always a proof, whatever the budget: all else is *open*. A search leaves the
 * counts as it found them. `appraise.ts` turns labels into moves, and `longest.ts` stands apart.
 *
 * In `apple, era, egg, gag, gas`, `apple` and `era` cancel. No word starts with `s`, so `s` loses,
 * `g` wins by `gas`, and `e`, left with only `egg`, loses. So does `a`, left with nothing.
 *
 * @module
 */
import { Budget } from "../../base/budget.ts";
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
class Labeller {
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

/** Well inside the call stack. A line that runs deeper is left open. */
const MAX_DEPTH = 1200;
const MAX_REMEMBERED = 2_000_000;
/** Stands for the cost of a line that was too deep to follow. */
const FAR = 1e15;
/** What making a node's children costs, in steps, besides looking at its links. */
const EXPANSION_STEPS = 20;

/**
 * A position in the search tree. `toWin` and `toLose` estimate the work left to prove that the
 * player to move wins or loses; zero is a proof.
 */
export class Node {
  toWin = 1;
  toLose = 1;
  children?: Node[];
  /** The links that still matter here. */
  links?: Int32Array;
  key = 0;
  check = 0;
  readonly letter: number;
  /** The link that led here. */
  readonly link: number;

  constructor(letter: number, link: number = NO_LINK) {
    this.letter = letter;
    this.link = link;
  }

  get label(): Label {
    return this.toWin === 0 ? WIN : this.toLose === 0 ? LOSS : OPEN;
  }
}

/** Proves wins and losses. Proofs are remembered, so a win is found again at no cost. */
export class Solver {
  /** All the work so far. A step is a link looked at. */
  readonly work: Budget = Budget.unlimited();
  readonly #graph: LinkGraph;
  readonly #labeller: Labeller;
  /** From a position's 52-bit `key` to its `check`, more bits of hash, plus its label. */
  readonly #proved = new Map<number, number>();
  /** The cancelled counts of the position being searched. */
  readonly #counts: Int32Array;
  readonly #replies: Int32Array;
  /** What the search in hand may spend. */
  #budget: Budget = this.work;

  constructor(graph: LinkGraph) {
    this.#graph = graph;
    this.#labeller = new Labeller(graph, this.work);
    this.#counts = new Int32Array(graph.from.length);
    this.#replies = new Int32Array(graph.letterCount);
  }

  /** Every letter's label from cancelling and labelling alone. */
  labelAll(counts: Int32Array): Label[] {
    const { letterCount, from, to } = this.#graph;
    const labels = new Array<Label>(letterCount).fill(LOSS);
    if (letterCount === 0) return labels;
    const links = this.#cancel(counts);
    this.#labeller.label(this.#counts, links, 0);
    for (const link of links) {
      for (const letter of [from[link], to[link]]) {
        labels[letter] = this.#labeller.labels[letter] as Label;
      }
    }
    return labels;
  }

  /** After `labelAll`, a link that wins from a letter which it labelled so. */
  winningLink(letter: number): number {
    return this.#labeller.winningLink[letter];
  }

  /** Works on a node for about this many steps. With none, it is only labelled and looked up. */
  search(node: Node, counts: Int32Array, steps: number): Label {
    if (node.label !== OPEN) return node.label;
    const links = this.#cancel(counts);
    this.#budget = this.work.portion(steps);
    this.#visit(node, links, Infinity, Infinity, 0);
    return node.label;
  }

  #cancel(counts: Int32Array): Int32Array {
    const links = new Int32Array(counts.length);
    let kept = 0;
    for (let link = 0; link < counts.length; link++) {
      if ((this.#counts[link] = surplus(this.#graph, counts, link)) > 0) links[kept++] = link;
    }
    this.work.spend(counts.length);
    return links.subarray(0, kept);
  }

  #visit(node: Node, links: Int32Array, winLimit: number, lossLimit: number, depth: number): void {
    if (!node.children) this.#expand(node, links);
    else this.#recall(node);
    while (node.children) {
      let best = node.children[0];
      let runnerUp = Infinity;
      let hardest = 0;
      let open = 0;
      for (const child of node.children) {
        if (child.toWin > 0) open++;
        if (child.toWin > hardest) hardest = child.toWin;
        if (child.toLose < best.toLose) {
          runnerUp = best.toLose;
          best = child;
        } else if (child !== best && child.toLose < runnerUp) runnerUp = child.toLose;
      }
      this.work.spend(node.children.length);
      // Many orders of moves reach one position, so a sum would count the same work many times.
      const toLose = open === 0 ? 0 : hardest + open - 1;
      if (best.toLose === 0 || toLose === 0) return this.#settle(node, toLose === 0 ? LOSS : WIN);
      node.toWin = best.toLose;
      node.toLose = toLose;
      if (depth >= MAX_DEPTH) node.toWin = node.toLose = FAR;
      if (node.toWin >= winLimit || node.toLose >= lossLimit || this.#budget.isSpent) return;
      if (node.toWin >= FAR) return;
      this.#counts[best.link]--;
      const childLossLimit = Math.min(winLimit, runnerUp * 1.25 + 1);
      this.#visit(best, node.links!, lossLimit - open + 1, childLossLimit, depth + 1);
      this.#counts[best.link]++;
    }
  }

  #expand(node: Node, inherited: Int32Array): void {
    const { from, to } = this.#graph;
    const counts = this.#counts;
    const replies = this.#replies;
    const label = this.#labeller.label(counts, inherited, node.letter);
    if (label !== OPEN) return this.#mark(node, label);
    const links = node.links = this.#labeller.openLinks(counts, inherited, node.letter);
    let low = mix(node.letter + 1);
    let high = mix(low);
    let check = mix(high);
    for (let i = 0; i < links.length; i++) {
      const link = links[i];
      low = mix(low ^ link) + counts[link] | 0;
      high = mix(high + counts[link] | 0) ^ link;
      check = mix(check + link | 0) ^ counts[link];
      replies[from[link]] = 0;
    }
    node.key = (low >>> 0) * 0x100000 + (mix(high) >>> 12);
    node.check = mix(check) >>> 4 << 2;
    if (this.#recall(node)) return;
    for (let i = 0; i < links.length; i++) replies[from[links[i]]] += counts[links[i]];
    node.children = [];
    for (let i = 0; i < links.length; i++) {
      if (from[links[i]] !== node.letter) continue;
      const child = new Node(to[links[i]], links[i]);
      child.toLose = replies[child.letter];
      node.children.push(child);
    }
    this.work.spend(links.length + EXPANSION_STEPS);
  }

  #recall(node: Node): boolean {
    const known = this.#proved.get(node.key);
    if (known === undefined || (known & ~3) !== node.check) return false;
    this.#mark(node, (known & 3) as Label);
    return true;
  }

  #settle(node: Node, label: Label): void {
    if (this.#proved.size < MAX_REMEMBERED) this.#proved.set(node.key, node.check | label);
    this.#mark(node, label);
  }

  #mark(node: Node, label: Label): void {
    node.toWin = label === WIN ? 0 : Infinity;
    node.toLose = label === WIN ? Infinity : 0;
    node.children = node.links = undefined;
  }
}

function mix(value: number): number {
  const spread = Math.imul(value ^ value >>> 16, 0x7feb352d);
  return Math.imul(spread ^ spread >>> 15, 0x846ca68b) ^ spread >>> 16;
}
