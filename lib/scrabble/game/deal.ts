import { refusal } from "../../base/errors.ts";
import { Random } from "../../base/random.ts";
import { emptyBoard, unseenTiles } from "../board/board.ts";
import { type BoardRules, FULL_RACK } from "../board/rules.ts";
import { isCounted } from "../tiles/tile_set.ts";

/** Where the tiles are that are not on the board. It never changes. */
export interface Deal {
  /** In the order of their draws. */
  readonly bag: readonly number[];
  /** By seat, each in order. */
  readonly racks: readonly (readonly number[])[];
  readonly seed: string;
  /** The size of the bag at each shuffle so far. With the seed, this is the state of chance. */
  readonly shuffles: readonly number[];
}

const inOrder = (codes: readonly number[]): number[] => codes.toSorted((a, b) => a - b);

/** The bag after a shuffle and two full racks. */
export function dealt(rules: BoardRules, seed: string): Deal {
  const bag = isCounted(rules.bag) ? unseenTiles(emptyBoard(rules)) : [];
  if (bag.length < 2 * FULL_RACK) {
    const said = `A game needs the count of each tile, and ${2 * FULL_RACK} tiles or more in all.`;
    throw refusal("bad-tiles", said, "tiles");
  }
  const full = shuffled({ bag, racks: [[], []], seed, shuffles: [] });
  return refilled(refilled(full, 0, [], []), 1, [], []);
}

/** Fills a rack from the tiles `kept`. Any that are `returned` go in the bag only after the draw. */
export function refilled(
  deal: Deal,
  seat: number,
  kept: readonly number[],
  returned: readonly number[],
): Deal {
  const drawn = deal.bag.slice(0, FULL_RACK - kept.length);
  const racks = deal.racks.with(seat, inOrder([...kept, ...drawn]));
  const next = { ...deal, racks, bag: [...deal.bag.slice(drawn.length), ...inOrder(returned)] };
  return returned.length > 0 ? shuffled(next) : next;
}

/** A `Random` cannot be wound back with a move, so the few earlier shuffles are run through again. */
function shuffled(deal: Deal): Deal {
  const { bag, seed, shuffles } = deal;
  const random = new Random(seed);
  for (const size of shuffles) random.shuffle(new Uint8Array(size));
  return { ...deal, bag: random.shuffle([...bag]), shuffles: [...shuffles, bag.length] };
}
