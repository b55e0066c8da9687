import { withRoom } from "../../base/bytes.ts";
import { hashOf, HashTable, NONE } from "../../base/hash_table.ts";
import type { OnProgress } from "../../base/progress.ts";

/**
 * Finds every way to use up a bag with groups, each way once. A bag's counts are packed into a few
 * integers, the lanes, with a guard bit above each: one subtraction shows whether a group fits.
 */
export class PhraseSearch {
  onProgress: OnProgress;
  /** After `next`, the groups of a solution are the first `depth` of these. */
  readonly chosen: Int32Array;
  depth = 0;
  readonly #fields: { lane: number; shift: number; mask: number }[] = [];
  readonly #guards: number[] = [0];
  readonly #lanes: number;
  readonly #maxWords: number;
  readonly #table = new HashTable();
  #bags = new Int32Array(0);
  readonly #sizes: number[] = [];
  /** A group that an earlier branch has dealt with is barred, so that no order comes twice. */
  #barred = new Uint8Array(0);
  readonly #levels: Level[];
  readonly #scratch: Int32Array;
  #top = -1;
  #hasStarted = false;

  /** `counts` has the number of each letter in the bag. */
  constructor(counts: readonly number[], maxWords: number) {
    let shift = 0;
    for (const count of counts) {
      const bits = 32 - Math.clz32(count);
      if (shift + bits + 1 > 30) {
        this.#guards.push(0);
        shift = 0;
      }
      const lane = this.#guards.length - 1;
      this.#fields.push({ lane, shift, mask: (1 << bits) - 1 << shift });
      this.#guards[lane] |= 1 << shift + bits;
      shift += bits + 1;
    }
    const size = counts.reduce((sum, count) => sum + count, 0);
    this.#lanes = this.#guards.length;
    this.#maxWords = Math.min(maxWords, size);
    this.#scratch = new Int32Array(this.#lanes);
    this.chosen = new Int32Array(size + 1);
    this.#levels = Array.from({ length: size + 1 }, () => new Level(this.#lanes));
    counts.forEach((count, letter) => {
      const { lane, shift } = this.#fields[letter];
      this.#levels[0].left[lane] += count << shift;
    });
    this.#levels[0].size = size;
  }

  /** The group with these letters, which must fit in the bag. Groups are numbered from 0. */
  groupOf(letters: ArrayLike<number>, length: number): number {
    const bag = this.#scratch.fill(0);
    for (let i = 0; i < length; i++) {
      const { lane, shift } = this.#fields[letters[i]];
      bag[lane] += 1 << shift;
    }
    const known = this.#find(bag);
    if (known !== NONE) return known;
    const group = this.#sizes.push(length) - 1;
    this.#bags = withRoom(this.#bags, (group + 1) * this.#lanes);
    this.#bags.set(bag, group * this.#lanes);
    this.#table.insert(group, hashOf(bag, this.#lanes));
    return group;
  }

  #find(bag: Int32Array): number {
    const lanes = this.#lanes;
    for (let id = this.#table.first(hashOf(bag, lanes)); id !== NONE; id = this.#table.next(id)) {
      let lane = 0;
      while (lane < lanes && this.#bags[id * lanes + lane] === bag[lane]) lane++;
      if (lane === lanes) return id;
    }
    return NONE;
  }

  #start(): void {
    const sizes = this.#sizes;
    const [root] = this.#levels;
    this.#hasStarted = true;
    this.#barred = new Uint8Array(sizes.length);
    // Long words first: they make the best anagrams, and they bound what the rest can cover.
    const groups = Int32Array.from(sizes.keys()).sort((a, b) => sizes[b] - sizes[a] || a - b);
    // The letter that the fewest groups hold is the one to branch on.
    const holders = new Map(this.#fields.map((field) => [
      field,
      groups.filter((group) => this.#bags[group * this.#lanes + field.lane] & field.mask).length,
    ]));
    this.#fields.sort((a, b) => holders.get(a)! - holders.get(b)!);
    if (this.#maxWords > 0) this.#enter(root, groups, groups.length, this.#top = 0);
  }

  /** Gives a level the unbarred groups that fit in what is left, and picks its letter. */
  #enter(level: Level, from: Int32Array, count: number, depth: number): void {
    const lanes = this.#lanes;
    const bags = this.#bags;
    const guards = this.#guards;
    const barred = this.#barred;
    const { left } = level;
    const groups = level.groups = withRoom(level.groups, count);
    let field = 0;
    while ((left[this.#fields[field].lane] & this.#fields[field].mask) === 0) field++;
    const { lane: pivotLane, mask } = this.#fields[field];
    const branches = level.branches = withRoom(level.branches, count);
    // With two words to go the second is found by hash, so only the branches are needed.
    const needsAll = this.#maxWords - depth > 2;
    const first = left[0] | guards[0];
    const firstGuard = guards[0];
    let kept = 0;
    let branchCount = 0;
    for (let i = 0; i < count; i++) {
      const group = from[i];
      const at = group * lanes;
      if ((first - bags[at] & firstGuard) !== firstGuard) continue;
      const isBranch = (bags[at + pivotLane] & mask) !== 0;
      if (!(isBranch || needsAll) || barred[group]) continue;
      let lane = 1;
      while (
        lane < lanes &&
        ((left[lane] | guards[lane]) - bags[at + lane] & guards[lane]) === guards[lane]
      ) {
        lane++;
      }
      if (lane < lanes) continue;
      groups[kept++] = group;
      if (isBranch) branches[branchCount++] = group;
    }
    level.count = kept;
    level.branchCount = branchCount;
    level.next = 0;
  }

  /** How far the first two choices have come. */
  #share(): number {
    const [first, second] = this.#levels;
    const within = this.#top > 0 ? second.next / second.branchCount - 1 : 0;
    return (first.next + within) / first.branchCount;
  }

  /** Moves to the next solution. Returns false when there are no more. */
  next(): boolean {
    if (!this.#hasStarted) this.#start();
    const lanes = this.#lanes;
    const barred = this.#barred;
    const sizes = this.#sizes;
    while (this.#top >= 0) {
      const depth = this.#top;
      const level = this.#levels[depth];
      const { branches } = level;
      if (level.next > 0) barred[branches[level.next - 1]] = 1;
      if (level.next === level.branchCount) {
        for (let i = 0; i < level.branchCount; i++) barred[branches[i]] = 0;
        this.#top--;
        continue;
      }
      if (depth < 2) this.onProgress?.(this.#share());
      const group = this.chosen[depth] = branches[level.next++];
      const below = this.#levels[depth + 1];
      const wordsLeft = this.#maxWords - depth - 1;
      this.depth = depth + 1;
      below.size = level.size - sizes[group];
      if (below.size === 0) return true;
      if (wordsLeft === 0) continue;
      for (let lane = 0; lane < lanes; lane++) {
        below.left[lane] = level.left[lane] - this.#bags[group * lanes + lane];
      }
      if (wordsLeft === 1) {
        const last = this.chosen[this.depth++] = this.#find(below.left);
        if (last !== NONE && !barred[last]) return true;
      } else if (sizes[level.groups[0]] * wordsLeft >= below.size) {
        this.#enter(below, level.groups, level.count, ++this.#top);
      }
    }
    return false;
  }
}

/** The state of the search after some words are chosen. */
class Level {
  readonly left: Int32Array;
  size = 0;
  /** The groups that still fit, the longest first. */
  groups = new Int32Array(0);
  count = 0;
  /** Those of them that hold the rarest letter left: one must be used. */
  branches = new Int32Array(0);
  branchCount = 0;
  next = 0;

  constructor(lanes: number) {
    this.left = new Int32Array(lanes);
  }
}
