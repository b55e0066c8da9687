import { bitCount } from "../../base/bits.ts";
import type { Rack } from "../tiles/rack_reader.ts";
import type { Rows } from "./rows.ts";

/**
 * A trie of each word's tiles in a fixed order, the rarest first, so that anagrams share a node and
 * most branches fail at once. Nodes are laid out level by level: the children of node `n` are
 * `#firstChild[n]` up to `#firstChild[n + 1]`, and its words are a range of `#words`.
 */
export class TileTrie {
  /** The words found by the last `collect`. */
  readonly found: Int32Array;
  readonly #words: Int32Array;
  readonly #tile: Uint8Array;
  readonly #firstChild: Int32Array;
  readonly #firstWord: Int32Array;
  readonly #endWord: Int32Array;
  /** A bit for the rank of each child. With over 32 kinds of tile, ranks share bits. */
  readonly #childBits: Int32Array;
  readonly #bitOf: Int32Array;
  readonly #hasOwnBits: boolean;
  #left: Int32Array = new Int32Array(0);
  #foundCount = 0;

  constructor(words: Rows, kinds: number) {
    const uses = words.tally(kinds);
    const tileOfRank = [...uses.keys()].sort((a, b) => uses[a] - uses[b]);
    const sorted = words.ranked(uses.map((_, tile) => tileOfRank.indexOf(tile)));
    const order = this.#words = sorted.sorted(kinds);

    const most = sorted.cellCount + 2;
    const tile = new Uint8Array(most);
    const firstChild = new Int32Array(most);
    const firstWord = new Int32Array(most);
    const endWord = new Int32Array(most);
    const childBits = new Int32Array(most);
    endWord[0] = order.length;
    let nodes = 1;
    // Until a node is reached, its range holds every word at or below it.
    let depth = 0;
    let levelEnd = 1;
    for (let node = 0; node < nodes; node++) {
      if (node === levelEnd) [depth, levelEnd] = [depth + 1, nodes];
      const end = endWord[node];
      let at = firstWord[node];
      while (at < end && sorted.length(order[at]) === depth) at++;
      endWord[node] = at;
      firstChild[node] = nodes;
      while (at < end) {
        const rank = sorted.at(order[at], depth);
        tile[nodes] = tileOfRank[rank];
        childBits[node] |= 1 << rank;
        firstWord[nodes] = at;
        while (at < end && sorted.at(order[at], depth) === rank) at++;
        endWord[nodes++] = at;
      }
    }
    firstChild[nodes] = nodes;
    this.#tile = tile.slice(0, nodes);
    this.#firstChild = firstChild.slice(0, nodes + 1);
    this.#firstWord = firstWord.slice(0, nodes);
    this.#endWord = endWord.slice(0, nodes);
    this.#childBits = childBits.slice(0, nodes);
    this.#bitOf = new Int32Array(kinds).map((_, kind) => 1 << tileOfRank.indexOf(kind));
    this.#hasOwnBits = kinds <= 32;
    this.found = new Int32Array(order.length);
  }

  /** Puts the words that the rack can spell into `found`, and returns how many there are. */
  collect(rack: Rack): number {
    this.#left = rack.counts;
    this.#foundCount = 0;
    let held = 0;
    for (let tile = 0; tile < rack.counts.length; tile++) {
      if (rack.counts[tile] > 0) held |= this.#bitOf[tile];
    }
    this.#walk(0, rack.blanks, held);
    return this.#foundCount;
  }

  #take(node: number): void {
    for (let at = this.#firstWord[node], end = this.#endWord[node]; at < end; at++) {
      this.found[this.#foundCount++] = this.#words[at];
    }
  }

  /** `held` has the bits of the tiles that are left. */
  #walk(node: number, blanks: number, held: number): void {
    if (blanks === 0 && this.#hasOwnBits) return this.#walkHeld(node, held);
    const left = this.#left;
    const firstChild = this.#firstChild;
    for (let child = firstChild[node], end = firstChild[node + 1]; child < end; child++) {
      const tile = this.#tile[child];
      const real = left[tile] > 0 ? 1 : 0;
      if (real + blanks === 0) continue;
      this.#take(child);
      if (this.#childBits[child] === 0) continue;
      left[tile] -= real;
      this.#walk(child, blanks - 1 + real, left[tile] > 0 ? held : held & ~this.#bitOf[tile]);
      left[tile] += real;
    }
  }

  /** With no blank left, the bits lead straight to the children that the rack can reach. */
  #walkHeld(node: number, held: number): void {
    const left = this.#left;
    const childBits = this.#childBits;
    const bits = childBits[node];
    for (let open = bits & held; open !== 0; open &= open - 1) {
      const bit = open & -open;
      const child = this.#firstChild[node] + bitCount(bits & bit - 1);
      const tile = this.#tile[child];
      const rest = left[tile] > 1 ? held : held ^ bit;
      this.#take(child);
      if ((childBits[child] & rest) === 0) continue;
      left[tile]--;
      this.#walkHeld(child, rest);
      left[tile]++;
    }
  }
}
