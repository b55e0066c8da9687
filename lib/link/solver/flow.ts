import type { Budget } from "../../base/budget.ts";
import type { LinkGraph } from "../word_graph.ts";

/** How many words of each link a chain may, and must, use. */
export interface Bounds {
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
export function keepBalanced(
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

  // The dearest unit is never sent: it becomes the start and the end of the chain.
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
