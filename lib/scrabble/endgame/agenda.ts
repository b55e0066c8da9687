/** More than the number of any move. */
const MOVE_RANGE = 1 << 24;
/** A position often needs only its first few moves, so the rest are sorted only after these. */
const PICKED_UNSORTED = 4;

/** A stack of the moves that wait to be tried. Those of a position are taken by their promise. */
export class Agenda {
  /** Where the next move will go. Lower it to drop moves. */
  end = 0;
  /** Each is a move, less MOVE_RANGE times its promise, so that the least is the first to try. */
  #keys = new Float64Array(1 << 10);

  add(move: number, promise: number): void {
    if (this.end === this.#keys.length) {
      const full = this.#keys;
      this.#keys = new Float64Array(2 * full.length);
      this.#keys.set(full);
    }
    this.#keys[this.end++] = move - MOVE_RANGE * promise;
  }

  promiseAt(at: number): number {
    return -Math.floor(this.#keys[at] / MOVE_RANGE);
  }

  /** The move with a rank, from 0, among those from `first` on. Ranks must be asked for in turn. */
  take(first: number, rank: number): number {
    const keys = this.#keys;
    const from = first + rank;
    if (rank === PICKED_UNSORTED) keys.subarray(from, this.end).sort();
    if (rank < PICKED_UNSORTED) {
      let least = from;
      for (let at = from + 1; at < this.end; at++) if (keys[at] < keys[least]) least = at;
      const key = keys[least];
      keys[least] = keys[from];
      keys[from] = key;
    }
    return keys[from] & MOVE_RANGE - 1;
  }
}
