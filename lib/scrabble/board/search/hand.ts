import { MAX_BOARD_RACK } from "../../../base/limits.ts";
import type { TileSet } from "../../tiles/tile_set.ts";
import { BLANK } from "../notation.ts";
import { tileKeys } from "./word_table.ts";

const MOST_PARTS = 1 << MAX_BOARD_RACK;
/** Values are counted in whole tenths of a point, so that ties are exact. */
export const TENTHS = 10;

/** The worth of a leave, in tenths. Its tiles come in order, and the array must not be kept. */
export type Appraiser = (kept: readonly number[]) => number;

/**
 * A rack, and each different part (subset) of it. A part's number is the sum of its tiles' `strides`, so
 * those below `plainParts` have no blank.
 */
export class Hand {
  size = 0;
  blanks = 0;
  /** Its different lettered tiles, in order. */
  readonly kinds: number[] = [];
  /** By code. */
  readonly counts = new Int32Array(BLANK + 1);
  readonly strides = new Int32Array(BLANK + 1);
  plainParts = 1;
  /** The keys of the parts with no blank. Those of `n` tiles start at `sizeStarts[n]`. */
  readonly partKeys = new Int32Array(MOST_PARTS);
  readonly sizeStarts = new Int32Array(MAX_BOARD_RACK + 3);
  /** The most points that any `n` of its tiles have. */
  readonly topPoints = new Int32Array(MAX_BOARD_RACK + 1);
  /** For each part, the worth of what it leaves, and the best of those for each size. */
  readonly worths = new Int32Array(MOST_PARTS);
  readonly topWorths = new Int32Array(MAX_BOARD_RACK + 1);
  /** By tile. */
  readonly points: Int32Array;
  readonly #keys = new Int32Array(MOST_PARTS);
  readonly #sizes = new Uint8Array(MOST_PARTS);

  constructor(tiles: TileSet) {
    this.points = Int32Array.from(tiles, ({ value }) => value);
  }

  get parts(): number {
    return this.plainParts * (this.blanks + 1);
  }

  take(rack: readonly number[], appraise?: Appraiser): void {
    const { counts, kinds, points } = this;
    for (const tile of kinds) counts[tile] = 0;
    counts[BLANK] = kinds.length = 0;
    for (const code of rack) counts[code]++;
    for (let tile = 0; tile < points.length; tile++) if (counts[tile] > 0) kinds.push(tile);
    this.size = rack.length;
    this.blanks = counts[BLANK];
    this.#sumTopPoints(rack);
    this.#listParts();
    this.worths.fill(0, 0, this.parts);
    this.topWorths.fill(0);
    if (appraise) this.#appraiseParts(appraise);
  }

  /** How many tiles a part has. */
  sizeOf(part: number): number {
    return this.#sizes[part % this.plainParts] + (part / this.plainParts | 0);
  }

  /** The tiles that are left when a part is spent, in order. */
  keptAfter(part: number): number[] {
    const { counts, strides } = this;
    const kept: number[] = [];
    for (const tile of this.kinds) {
      const spent = (part / strides[tile] | 0) % (counts[tile] + 1);
      for (let i = spent; i < counts[tile]; i++) kept.push(tile);
    }
    for (let i = part / this.plainParts | 0; i < this.blanks; i++) kept.push(BLANK);
    return kept;
  }

  #sumTopPoints(rack: readonly number[]): void {
    const top = this.topPoints;
    for (let n = 1; n <= rack.length; n++) {
      const points = rack[n - 1] === BLANK ? 0 : this.points[rack[n - 1]];
      let at = n;
      for (; at > 1 && top[at - 1] < points; at--) top[at] = top[at - 1];
      top[at] = points;
    }
    for (let n = 1; n <= rack.length; n++) top[n] += top[n - 1];
  }

  #listParts(): void {
    const keys = this.#keys;
    const sizes = this.#sizes;
    const starts = this.sizeStarts.fill(0);
    let count = 1;
    for (const tile of this.kinds) {
      const stride = this.strides[tile] = count;
      const key = tileKeys()[tile];
      count *= this.counts[tile] + 1;
      for (let part = stride; part < count; part++) {
        keys[part] = keys[part - stride] + key;
        sizes[part] = sizes[part - stride] + 1;
      }
    }
    this.strides[BLANK] = this.plainParts = count;
    // A counting sort by size. Size n is counted at n + 2, so that its start ends up at n.
    for (let part = 0; part < count; part++) starts[sizes[part] + 2]++;
    for (let size = 1; size < starts.length; size++) starts[size] += starts[size - 1];
    for (let part = 0; part < count; part++) this.partKeys[starts[sizes[part] + 1]++] = keys[part];
  }

  #appraiseParts(appraise: Appraiser): void {
    const top = this.topWorths.fill(-(1 << 30));
    for (let part = 1; part < this.parts; part++) {
      const kept = this.keptAfter(part);
      const spent = this.size - kept.length;
      top[spent] = Math.max(top[spent], this.worths[part] = appraise(kept));
    }
  }
}
