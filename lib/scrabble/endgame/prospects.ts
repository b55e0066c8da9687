import { lowestBit } from "../../base/bits.ts";
import { leastBy } from "../../base/collections.ts";
import { MAX_BOARD_RACK } from "../../base/limits.ts";
import { crossing, type Grid, SPOTS } from "./grid.ts";
import { lineOf, MOVE, type Moves, partOf, PASS, PLACES, SCORE, TAG } from "./moves.ts";
import { ENDLESS } from "./table.ts";
import { movesOf, type Ply, type Side, type Variation } from "./variation.ts";

const MOST_THREATS = 16;
/** Both were tuned for the fewest steps on endgames from self-play. */
const POINTS_OF_HASTE = 16;
const MOST_HASTE_PER_POINT = 24;

/** What the two lists of a position say of each move, before it is played. */
export class Prospects {
  readonly #variation: Variation;
  readonly #grid: Grid;
  readonly #moves: Moves;
  /** The other player's best moves that go out, the highest first. */
  readonly #threats = new Int32Array(MOST_THREATS + 1);
  #threatCount = 0;
  /** By spot, a bit for each threat whose zone it is in. */
  readonly #blocks = new Int32Array(SPOTS);
  readonly #marked = new Int32Array(SPOTS);
  #markedCount = 0;
  /** By part, the number of the mover's moves that spend just that, and their highest score. */
  readonly #outCounts = new Int32Array(1 << MAX_BOARD_RACK);
  readonly #outScores = new Int32Array(1 << MAX_BOARD_RACK);
  /** The other player's best gain from one more move, if the mover then goes out. */
  #lastReply = 0;
  /** Their highest score that does not go out. */
  #bestReply = 0;

  constructor(variation: Variation) {
    this.#variation = variation;
    this.#grid = variation.grid;
    this.#moves = variation.moves;
  }

  /** Studies a position that has both its lists. The other methods are then about that one. */
  take({ mover, other }: Ply): void {
    this.#takeReplies(other);
    this.#markThreats();
    this.#takeOuts(mover);
  }

  #takeReplies(other: Side): void {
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
  }

  #markThreats(): void {
    while (this.#markedCount > 0) {
      const spot = this.#marked[--this.#markedCount];
      this.#blocks[spot] = this.#blocks[crossing(spot)] = 0;
    }
    for (let i = 0; i < this.#threatCount; i++) this.#markZone(this.#threats[i], 1 << i);
  }

  #takeOuts(mover: Side): void {
    const { data } = this.#moves;
    const counts = this.#outCounts;
    const scores = this.#outScores;
    for (let part = 0; part <= mover.held; part++) counts[part] = 0;
    for (let move = mover.from; move < mover.to; move += MOVE) {
      const part = partOf(data[move + TAG]);
      if (counts[part]++ === 0 || data[move + SCORE] > scores[part]) {
        scores[part] = data[move + SCORE];
      }
    }
  }

  /** The most that a move can gain, if the other player can then end the game, or else ENDLESS. */
  ceiling({ mover, other }: Ply, move: number): number {
    const most = move === PASS ? other.points - mover.points : ENDLESS;
    if (this.#threatCount === 0) return most;
    const { data } = this.#moves;
    const tag = data[move + TAG];
    let blocked = 0;
    for (let rest = data[move + PLACES]; rest !== 0; rest &= rest - 1) {
      blocked |= this.#blocks[32 * lineOf(tag) + lowestBit(rest)];
    }
    const open = lowestBit(~blocked);
    if (open >= this.#threatCount) return ENDLESS;
    const kept = mover.rack.points[mover.held - partOf(tag)];
    return Math.min(most, data[move + SCORE] - data[this.#threats[open] + SCORE] - 2 * kept);
  }

  /** A move's gain at a glance. */
  guess(ply: Ply, move: number): number {
    if (this.#variation.isLast(ply, move)) return this.#variation.lastGain(ply, move);
    return Math.min(this.ceiling(ply, move), this.#estimate(ply, move));
  }

  /** Takes a position, and gives the move with the best guess. */
  likeliest(ply: Ply): number {
    this.take(ply);
    return leastBy(movesOf(ply.mover), (move) => -this.guess(ply, move))[0];
  }

  /** That of going out in two if the tiles kept have a move, and otherwise a rule of thumb. */
  #estimate({ mover, other }: Ply, move: number): number {
    const { data } = this.#moves;
    const left = mover.held - partOf(data[move + TAG]);
    if (this.#outCounts[left] > 0) {
      return data[move + SCORE] - this.#lastReply + this.#outScores[left];
    }
    return data[move + SCORE] - this.#bestReply - mover.rack.points[left] - mover.rack.sizes[left] +
      (other.points >> 1);
  }

  /**
   * How soon to try a move, as a whole number that is negative if it seems to miss the target. Any
   * move that reaches it will do, and the proof is shortest for one that ends the game soon. So
   * points to spare are traded for tiles played, and for ways to go out next.
   */
  promise(ply: Ply, move: number, ceiling: number, target: number): number {
    const spare = Math.min(ceiling, this.#estimate(ply, move)) - target;
    if (spare <= 0) return spare;
    const { rack, held } = ply.mover;
    const part = partOf(this.#moves.data[move + TAG]);
    const ways = this.#outCounts[held - part];
    const haste = rack.sizes[part] + (ways > 0 ? 33 - Math.clz32(ways) : 0);
    return spare + Math.min(POINTS_OF_HASTE * haste, MOST_HASTE_PER_POINT * spare);
  }

  #markZone(move: number, bit: number): void {
    const grid = this.#grid;
    const { data } = this.#moves;
    const start = 32 * lineOf(data[move + TAG]);
    const places = data[move + PLACES];
    this.#mark(grid.gapFrom(start + lowestBit(places), -1), bit);
    this.#mark(grid.gapFrom(start + 31 - Math.clz32(places), 1), bit);
    for (let rest = places; rest !== 0; rest &= rest - 1) {
      const spot = crossing(start + lowestBit(rest));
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
