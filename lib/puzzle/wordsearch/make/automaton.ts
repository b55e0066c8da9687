/**
 * An Aho-Corasick automaton that finds patterns read either way along a line. A state is its
 * row's offset in `table`, where `table[state + symbol]` is the next state. The offset is odd just
 * where a pattern ends, so a scan tests one bit and nothing else. Symbol 0 matches nothing.
 */
export class Automaton {
  readonly table: Int32Array;
  readonly #symbols: number;
  readonly #matches: number[][] = [];

  constructor(patterns: readonly ArrayLike<number>[], symbols: number) {
    const { root, size } = trieOf(patterns);
    const width = symbols + 3 & ~1;
    const table = this.table = new Int32Array(size * width);
    this.#symbols = symbols;
    // Rows go in order of depth, so that the few states that random letters reach share the cache.
    // Each starts as a copy of its fallback's, which is shallower and so already whole.
    const queue = [root];

    for (const node of queue) {
      const { offset, fallback } = node;
      for (let to = offset + 1, from = fallback + 1, end = offset + symbols; to < end;) {
        table[to++] = table[from++];
      }
      if (node.ending) table[offset + symbols] = this.#matches.push(node.ending) - 1;
      for (let child = node.child; child; child = child.sibling) {
        const shorter = child.fallback = table[offset + child.symbol];
        if (shorter & 1) {
          child.ending = [...child.ending ?? [], ...queue[shorter / width | 0].ending!];
        }
        child.offset = table[offset + child.symbol] = queue.length * width + (child.ending ? 1 : 0);

        queue.push(child);
      }
    }
  }

  /** The patterns that end at a state. The last place of its row says which list that is. */
  matchesAt(state: number): readonly number[] {
    return this.#matches[this.table[state + this.#symbols]];
  }
}

interface TrieNode {
  symbol: number;
  child?: TrieNode;
  sibling?: TrieNode;
  /** The patterns that end here. */
  ending?: number[];
  /** Its state, and its failure link: the state of its longest suffix that starts a pattern. */
  offset: number;
  fallback: number;
}

const newNode = (symbol: number, sibling?: TrieNode): TrieNode => (
  { symbol, child: undefined, sibling, ending: undefined, offset: 0, fallback: 0 }
);

/** Each pattern, forward and backward. */
function trieOf(patterns: readonly ArrayLike<number>[]): { root: TrieNode; size: number } {
  const root = newNode(0);
  let size = 1;
  for (let reading = 0; reading < 2 * patterns.length; reading++) {
    const id = reading >> 1;
    const pattern = patterns[id];
    let node = root;
    for (let i = 0; i < pattern.length; i++) {
      const symbol = pattern[reading & 1 ? pattern.length - 1 - i : i];
      let child = node.child;
      while (child && child.symbol !== symbol) child = child.sibling;
      if (!child) size++;
      node = child ?? (node.child = newNode(symbol, node.child));
    }
    if (!node.ending) node.ending = [id];
    else if (node.ending.at(-1) !== id) node.ending.push(id);
  }
  return { root, size };
}
