/** The states that are equally far from the root, while their rows are still blank. */
interface Level {
  /** Where in the table each is led to from its parent. */
  slots: number[];
  /** Each one's failure link: the state of its longest suffix that starts a pattern. */
  fallbacks: number[];
  /** The patterns that each one spells whole. */
  endings: (number[] | undefined)[];
}

/**
 * An Aho-Corasick automaton that finds patterns read either way along a line. A state is its
 * row's offset in `table`, where `table[state + symbol]` is the next state. The offset is odd just
 * where a pattern ends, so a scan tests one bit and nothing else. Symbol 0 matches nothing.
 *
 * It grows a symbol at a time along all the patterns at once. That needs no trie, and puts the rows
 * in order of depth, so that the few states that random letters reach share the cache.
 */
export class Automaton {
  readonly table: Int32Array;
  readonly #symbols: number;
  readonly #width: number;
  readonly #matches: number[][] = [];
  /** Where the next row goes. */
  #end: number;

  constructor(patterns: readonly ArrayLike<number>[], symbols: number) {
    this.#symbols = symbols;
    this.#end = this.#width = symbols + 3 & ~1;
    // A pattern is read forward as 2 × its number, and backward as the next.
    const readings: number[] = [];
    let mostRows = 1;
    for (let id = 0; id < patterns.length; id++) {
      if (patterns[id].length > 0) readings.push(2 * id, 2 * id + 1);
      mostRows += 2 * patterns[id].length;
    }
    this.table = new Int32Array(mostRows * this.#width);
    const reached = readings.map(() => 0);
    for (let depth = 0; readings.length > 0; depth++) {
      this.#fillRows(this.#advance(patterns, readings, reached, depth));
    }
  }

  /** The patterns that end at a state. The last place of its row says which list that is. */
  matchesAt(state: number): readonly number[] {
    return this.#matches[this.table[state + this.#symbols]];
  }

  /** Takes each reading one symbol on from the slot that it has reached, and drops those that end. */
  #advance(
    patterns: readonly ArrayLike<number>[],
    readings: number[],
    reached: number[],
    depth: number,
  ): Level {
    const { table } = this;
    const width = this.#width;
    const first = this.#end;
    const level: Level = { slots: [], fallbacks: [], endings: [] };
    let going = 0;
    for (let i = 0; i < readings.length; i++) {
      const id = readings[i] >> 1;
      const last = patterns[id].length - 1;
      const slot = table[reached[i]] + patterns[id][readings[i] & 1 ? last - depth : depth];
      if (table[slot] < first) {
        level.slots.push(slot);
        level.fallbacks.push(table[slot]);
        level.endings.push(undefined);
        table[slot] = this.#end + (table[slot] & 1);
        this.#end += width;
      }
      if (depth < last) {
        reached[going] = slot;
        readings[going++] = readings[i];
        continue;
      }
      const ending = level.endings[((table[slot] |= 1) - 1 - first) / width] ??= [];
      if (ending.at(-1) !== id) ending.push(id);
    }
    readings.length = going;
    return level;
  }

  /** Each row starts as a copy of its fallback's, which is shallower and so already whole. */
  #fillRows({ slots, fallbacks, endings }: Level): void {
    const { table } = this;
    const symbols = this.#symbols;
    for (let i = 0; i < slots.length; i++) {
      const state = table[slots[i]];
      const fallback = fallbacks[i];
      table.copyWithin(state, fallback, fallback + symbols + 1);
      const own = endings[i];
      if (!own) continue;
      const all = fallback & 1 ? own.concat(this.matchesAt(fallback)) : own;
      table[state + symbols] = this.#matches.push(all) - 1;
    }
  }
}
