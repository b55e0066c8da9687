import { crossing, type Grid, SPOTS } from "./grid.ts";
import { lineOf, MOVE, type Moves, partOf, PLACES, SCORE, TAG } from "./moves.ts";
import { lowestOf } from "./racks.ts";
import { ENDLESS } from "./table.ts";
import type { Ply } from "./variation.ts";

const MOST_THREATS = 16;
const NO_MOVE = -1;

/** What the two lists of a position say of each move, before it is played. */
export class Outlook {
  readonly #grid: Grid;
  readonly #moves: Moves;
  /** The other player's best moves that go out, the highest first. */
  readonly #threats = new Int32Array(MOST_THREATS + 1);
  #threatCount = 0;
  /** By spot, a bit for each threat whose zone it is in. */
  readonly #blocks = new Int32Array(SPOTS);
  readonly #marked = new Int32Array(SPOTS);
  #markedCount = 0;
  /** By part, the highest score of the mover's moves that spend just that. */
  readonly #outs = new Int32Array(1024);
  /** The other player's best gain from one more move, if the mover then goes out. */
  #lastReply = 0;
  #bestReply = 0;

  constructor(grid: Grid, moves: Moves) {
    this.#grid = grid;
    this.#moves = moves;
  }

  take({ mover, other }: Ply): void {
    const { data } = this.#moves;
    const threats = this.#threats;
    let count = 0;
    let lastReply = -2 * other.points;
    let bestReply = 0;
    for (let move = other.from; move < other.to; move += MOVE) {
      const score = data[move + SCORE];
      const left = other.held - partOf(data[move + TAG]);
      if (left !== 0) {
        lastReply = Math.max(lastReply, score - 2 * other.rack.points[left]);
        bestReply = Math.max(bestReply, score);
        continue;
      }
      let at = count;
      for (; at > 0 && data[threats[at - 1] + SCORE] < score; at--) threats[at] = threats[at - 1];
      threats[at] = move;
      if (count < MOST_THREATS) count++;
    }
    this.#threatCount = count;
    this.#lastReply = lastReply;
    this.#bestReply = bestReply;
    while (this.#markedCount > 0) {
      const spot = this.#marked[--this.#markedCount];
      this.#blocks[spot] = this.#blocks[crossing(spot)] = 0;
    }
    for (let i = 0; i < count; i++) this.#markZone(threats[i], 1 << i);

    const outs = this.#outs;
    for (let part = 0; part <= mover.held; part++) outs[part] = NO_MOVE;
    for (let move = mover.from; move < mover.to; move += MOVE) {
      const part = partOf(data[move + TAG]);
      outs[part] = Math.max(outs[part], data[move + SCORE]);
    }
  }

  /** The most that a move can gain, if it leaves the other player a way out, or else ENDLESS. */
  ceiling({ mover }: Ply, move: number): number {
    if (this.#threatCount === 0) return ENDLESS;
    const { data } = this.#moves;
    const tag = data[move + TAG];
    let blocked = 0;
    for (let rest = data[move + PLACES]; rest !== 0; rest &= rest - 1) {
      blocked |= this.#blocks[32 * lineOf(tag) + lowestOf(rest)];
    }
    const open = lowestOf(~blocked);
    if (open >= this.#threatCount) return ENDLESS;
    const kept = mover.rack.points[mover.held - partOf(tag)];
    return data[move + SCORE] - data[this.#threats[open] + SCORE] - 2 * kept;
  }

  /** A guess at the gain of a move that does not end the game. */
  guess({ mover, other }: Ply, move: number): number {
    const { data } = this.#moves;
    const left = mover.held - partOf(data[move + TAG]);
    const out = this.#outs[left];
    if (out !== NO_MOVE) return data[move + SCORE] - this.#lastReply + out;
    return data[move + SCORE] - this.#bestReply - mover.rack.points[left] - mover.rack.sizes[left] +
      (other.points >> 1);
  }

  #markZone(move: number, bit: number): void {
    const grid = this.#grid;
    const { data } = this.#moves;
    const start = 32 * lineOf(data[move + TAG]);
    const places = data[move + PLACES];
    this.#mark(grid.gapFrom(start + lowestOf(places), -1), bit);
    this.#mark(grid.gapFrom(start + 31 - Math.clz32(places), 1), bit);
    for (let rest = places; rest !== 0; rest &= rest - 1) {
      const spot = crossing(start + lowestOf(rest));
      this.#mark(spot, bit);
      this.#mark(grid.gapFrom(spot, -1), bit);
      this.#mark(grid.gapFrom(spot, 1), bit);
    }
  }

  #mark(spot: number, bit: number): void {
    if (this.#blocks[spot] === 0) this.#marked[this.#markedCount++] = spot;
    this.#blocks[crossing(spot)] = this.#blocks[spot] |= bit;
  }
}
