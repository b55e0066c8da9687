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
    let most = 1;
    for (const pattern of patterns) most += 2 * pattern.length;
    const table = new Int32Array(most * symbols);
    const matches = new Array<number[] | undefined>(most).fill(undefined);
    let states = 1;
    patterns.forEach((pattern, id) => {
      for (const isBackward of [false, true]) {
        let state = 0;
        for (let i = 0; i < pattern.length; i++) {
          const symbol = pattern[isBackward ? pattern.length - 1 - i : i];
          state = table[state * symbols + symbol] ||= states++;
        }
        if (!matches[state]?.includes(id)) (matches[state] ??= []).push(id);
      }
    });
    const fallback = new Int32Array(states);
    const queue = [0];
    for (const state of queue) {
      for (let symbol = 1; symbol < symbols; symbol++) {
        const child = table[state * symbols + symbol];
        const shorter = state === 0 ? 0 : table[fallback[state] * symbols + symbol];
        if (child === 0) table[state * symbols + symbol] = shorter;
        else {
          fallback[child] = shorter;
          if (matches[shorter]) matches[child] = [...matches[child] ?? [], ...matches[shorter]];
          queue.push(child);
        }
      }
    }
    // Rows go in order of depth, so that the few states that random letters reach share the cache.
    const offsets = new Int32Array(states);
    const width = symbols + 3 & ~1;
    queue.forEach((state, row) => offsets[state] = row * width + (matches[state] ? 1 : 0));
    this.table = new Int32Array(states * width);
    for (const state of queue) {
      const offset = offsets[state];
      const ending = matches[state];
      for (let symbol = 0; symbol < symbols; symbol++) {
        this.table[offset + symbol] = offsets[table[state * symbols + symbol]];
      }
      if (ending) this.table[offset + symbols] = this.#matches.push(ending) - 1;
    }
    this.#symbols = symbols;
  }

  /** The patterns that end at a state. The last place of its row says which list that is. */
  matchesAt(state: number): readonly number[] {
    return this.#matches[this.table[state + this.#symbols]];
  }
}
