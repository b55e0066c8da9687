// The longest trail in the graph. Min-cost flow drops the fewest words that balance each letter,
// branch and bound joins any separate pieces, and an Euler trail puts the words in order.
import { Budget } from "../../base/budget.ts";
import { wholeNumber } from "../../base/errors.ts";
import type { ProgressOptions } from "../../base/progress.ts";
import { type Game, positionOf } from "../game.ts";
import { type LinkGraph, linksFrom } from "../word_graph.ts";

/** A chain of words, each starting with the last letter of the one before. */
export interface Chain {
  /** The words in order. */
  words: string[];
  /** Whether it is proved that no chain is longer. */
  optimal: boolean;
}

const STEPS = 30_000_000;
/** What setting up a branch costs for each link and letter. */
const SETUP_STEPS = 8;

/**
 * A longest chain of the game's unused words. In a game under way, it carries on from the last.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Dictionary, Game, longestChain } from "wordlink";
 *
 * const game = new Game(new Dictionary(["taxi", "eel", "apple", "elephant"]));
 * assert.deepEqual(longestChain(game), { words: ["apple", "elephant", "taxi"], optimal: true });
 * ```
 */
export function longestChain(
  game: Game,
  { effort = 1, onProgress }: { effort?: number } & ProgressOptions = {},
): Chain {
  const { graph, counts, used, letter } = positionOf(game);
  const plan = { steps: STEPS * wholeNumber("effort", effort), onProgress };
  // An allowed word may end in a letter that the list lacks.
  if (letter === graph.letterCount) return { words: [], optimal: true };
  const { links, optimal } = longestTrail(graph, counts, plan, letter);
  const taken = new Int32Array(counts.length);
  const words = links.map((link) => {
    const candidates = graph.wordsOf(link);
    while (used.has(candidates[taken[link]])) taken[link]++;
    return graph.spelling(candidates[taken[link]++]);
  });
  return { words, optimal };
}

interface Plan extends ProgressOptions {
  steps: number;
}

interface Trail {
  links: number[];
  optimal: boolean;
}

function longestTrail(graph: LinkGraph, counts: Int32Array, plan: Plan, start?: number): Trail {
  const least = new Int32Array(counts.length);
  if (start === undefined) return search(graph, { most: counts, least }, plan);
  // A forced link from a new letter, which nothing enters, pins the start.
  const plus = (array: Int32Array, item: number) => Int32Array.from([...array, item]);
  const extended: LinkGraph = {
    letterCount: graph.letterCount + 1,
    from: plus(graph.from, graph.letterCount),
    to: plus(graph.to, start),
    reverse: graph.reverse,
    firstLink: plus(graph.firstLink, counts.length + 1),
  };
  const bounds = { most: plus(counts, 1), least: plus(least, 1) };
  const { links, optimal } = search(extended, bounds, plan, counts.length);
  return { links: links.slice(1), optimal };
}

const total = (counts: Int32Array): number => counts.reduce((sum, count) => sum + count, 0);

/** Branch and bound. Balanced words form one chain unless they fall apart into pieces. */
function search(
  graph: LinkGraph,
  bounds: Bounds,
  { steps, onProgress }: Plan,
  firstLink?: number,
): Trail {
  const work = Budget.unlimited();
  let best: Int32Array = new Int32Array(bounds.most.length);
  let bestLength = 0;
  const pending: Iterator<Bounds>[] = [[bounds].values()];
  // The first flow is the answer for most lists, so the budget starts after it.
  let budget: Budget | undefined;
  while (pending.length > 0 && !budget?.isSpent) {
    const { done, value: branch } = pending.at(-1)!.next();
    if (done) {
      pending.pop();
      continue;
    }
    work.spend(SETUP_STEPS * (graph.from.length + graph.letterCount));
    const kept = total(branch.most) > bestLength ? keepBalanced(graph, branch, work) : undefined;
    budget ??= work.watched(steps, onProgress);
    if (!kept || total(kept) <= bestLength) continue;
    const pieceOf = connectedPieces(graph, kept);
    const sizes = new Int32Array(graph.letterCount);
    kept.forEach((count, link) => sizes[pieceOf[graph.from[link]]] += count);
    const main = firstLink === undefined
      ? sizes.reduce((largest, size, piece) => size > sizes[largest] ? piece : largest, 0)
      : pieceOf[graph.from[firstLink]];
    const isInMain = (letter: number) => pieceOf[letter] === main;
    if (sizes[main] > bestLength) {
      best = kept.map((count, link) => isInMain(graph.from[link]) ? count : 0);
      bestLength = sizes[main];
    }
    if (sizes[main] < total(kept)) pending.push(branches(graph, branch, isInMain));
  }
  return { links: eulerTrail(graph, best), optimal: pending.length === 0 };
}

/** A chain crosses the piece's boundary by some link, or stays inside it, or stays outside. */
function* branches(
  { from, to }: LinkGraph,
  { most, least }: Bounds,
  isInside: (letter: number) => boolean,
): Generator<Bounds> {
  const allowed = most.slice();
  for (let link = 0; link < most.length; link++) {
    if (most[link] === 0 || isInside(from[link]) === isInside(to[link])) continue;
    yield { most: allowed.slice(), least: least.with(link, 1) };
    allowed[link] = 0;
  }
  for (const side of [true, false]) {
    const oneSide = allowed.map((count, link) => isInside(from[link]) === side ? count : 0);
    if (least.every((count, link) => count <= oneSide[link])) yield { most: oneSide, least };
  }
}

/** For each letter, one letter that stands for all that it is connected to. */
function connectedPieces({ from, to, letterCount }: LinkGraph, counts: Int32Array): Int32Array {
  const parent = Int32Array.from({ length: letterCount }, (_, letter) => letter);
  const root = (letter: number): number => {
    while (parent[letter] !== letter) letter = parent[letter] = parent[parent[letter]];
    return letter;
  };
  counts.forEach((count, link) => {
    if (count > 0) parent[root(from[link])] = root(to[link]);
  });
  return parent.map((_, letter) => root(letter));
}

/** Hierholzer's walk over links that are connected and balanced. */
function eulerTrail(graph: LinkGraph, counts: Int32Array): number[] {
  const { from, to, firstLink } = graph;
  const live = linksFrom(graph).filter((link) => counts[link] > 0);
  if (live.length === 0) return [];
  const excess = new Int32Array(graph.letterCount);
  for (const link of live) {
    excess[from[link]] += counts[link];
    excess[to[link]] -= counts[link];
  }
  const left = counts.slice();
  const next = firstLink.slice();
  const path: number[] = [];
  const trail: number[] = [];
  let letter = excess.includes(1) ? excess.indexOf(1) : from[live[0]];
  for (;;) {
    while (next[letter] < firstLink[letter + 1] && left[next[letter]] === 0) next[letter]++;
    if (next[letter] < firstLink[letter + 1]) {
      left[next[letter]]--;
      path.push(next[letter]);
      letter = to[next[letter]];
    } else if (path.length > 0) {
      trail.push(path.pop()!);
      letter = from[trail.at(-1)!];
    } else return trail.reverse();
  }
}

/** How many words of each link a chain may, and must, use. */
interface Bounds {
  most: Int32Array;
  least: Int32Array;
}

const UNREACHED = 0x3fffffff;

/**
 * Keeps as many words as possible such that every letter is entered as often as it is left, but
 * for one start and one end. Dropping a word is a unit of flow along its link at a cost of one,
 * from letters that are left too often to those entered too often. Returns the count kept for each
 * link, or undefined if the bounds allow no balance.
 */
function keepBalanced(
  graph: LinkGraph,
  { most, least }: Bounds,
  work: Budget,
): Int32Array | undefined {
  const { from, to, letterCount } = graph;
  const kept = most.slice();
  const excess = new Int32Array(letterCount);
  // Arc 2·link drops a word of the link, and arc 2·link + 1 takes it back.
  const arcs: number[][] = Array.from({ length: letterCount }, () => []);
  most.forEach((count, link) => {
    excess[from[link]] += count;
    excess[to[link]] -= count;
    if (count === 0 || from[link] === to[link]) return;
    arcs[from[link]].push(2 * link);
    arcs[to[link]].push(2 * link + 1);
  });
  const room = (arc: number) =>
    arc & 1 ? most[arc >> 1] - kept[arc >> 1] : kept[arc >> 1] - least[arc >> 1];
  const tail = (arc: number) => arc & 1 ? to[arc >> 1] : from[arc >> 1];
  const head = (arc: number) => tail(arc ^ 1);
  const cost = new Int32Array(letterCount);
  const via = new Int32Array(letterCount);
  const isQueued = new Uint8Array(letterCount);

  function findCheapestPaths(): void {
    const queue: number[] = [];
    cost.fill(UNREACHED);
    via.fill(-1);
    excess.forEach((amount, letter) => {
      if (amount <= 0) return;
      cost[letter] = 0;
      queue.push(letter);
    });
    for (const letter of queue) {
      isQueued[letter] = 0;
      work.spend(arcs[letter].length + 1);
      for (const arc of arcs[letter]) {
        const target = head(arc);
        const through = cost[letter] + (arc & 1 ? -1 : 1);
        if (through >= cost[target] || room(arc) === 0) continue;
        cost[target] = through;
        via[target] = arc;
        if (!isQueued[target]) queue.push(target);
        isQueued[target] = 1;
      }
    }
  }

  /** Sends what fits along the path to `sink`, and returns how much that was. */
  function send(sink: number, wanted: number): number {
    const path: number[] = [];
    let source = sink;
    for (; via[source] >= 0; source = tail(via[source])) path.push(via[source]);
    const limit = Math.min(wanted, excess[source], -excess[sink]);
    const amount = path.reduce((fits, arc) => Math.min(fits, room(arc)), limit);
    for (const arc of path) kept[arc >> 1] += arc & 1 ? amount : -amount;
    excess[source] -= amount;
    excess[sink] += amount;
    return amount;
  }

  // The costliest unit of flow is not sent. The two letters left unbalanced start and end the chain.
  let unsent = excess.reduce((sum, amount) => sum + Math.max(0, amount), -1);
  while (unsent > 0) {
    findCheapestPaths();
    const cheapest = cost.reduce((a, b, letter) => excess[letter] < 0 && b < a ? b : a, UNREACHED);
    if (cheapest === UNREACHED) return undefined;
    for (let sink = 0; sink < letterCount; sink++) {
      if (excess[sink] < 0 && cost[sink] === cheapest) unsent -= send(sink, unsent);
    }
  }
  return kept;
}
