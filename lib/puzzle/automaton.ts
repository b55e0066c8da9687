/**
 * An Aho-Corasick automaton that finds patterns read either way along a line. A state is its
 * row's offset in `table`, where `table[state + symbol]` is the next state; states where a pattern
 * ends are stored negated, so the scan tests a sign and nothing else. Symbol 0 matches nothing.
 */
export class Automaton {
  readonly table: Int32Array;
  readonly #symbols: number;
  readonly #matches: (number[] | undefined)[] = [];

  constructor(patterns: readonly ArrayLike<number>[], symbols: number) {
    let most = 1;
    for (const pattern of patterns) most += 2 * pattern.length;
    const table = new Int32Array(most * symbols), matches = this.#matches;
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
    const fallback = new Int32Array(states), queue = [0];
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
    const offsets = new Int32Array(states).map((_, s) => matches[s] ? -s * symbols : s * symbols);
    this.table = table.slice(0, states * symbols);
    for (let i = 0; i < this.table.length; i++) this.table[i] = offsets[this.table[i]];
    this.#symbols = symbols;
  }

  /** The patterns that end at a state. */
  matchesAt(state: number): readonly number[] {
    return this.#matches[state / this.#symbols]!;
  }
}
