/** A turn as it is put together: the rack in the person's order, and the tiles laid from it. */
import { BLANK_TILE, type BoardSketch, NO_TILE } from "wordlink";
import type { Cursor } from "../cursor.ts";

export interface Hand {
  /** The position that it was drawn for. */
  sketch: BoardSketch;
  /** The tiles' codes. A *place* is an index of this, and a tile keeps its place while it is laid. */
  rack: readonly number[];
  /** In the order in which they were laid. A blank's code has its letter. */
  laid: readonly { place: number; square: number; code: number }[];
  cursor?: Cursor;
  /** The place of a tile that waits for a square. */
  picked?: number;
}

export const laidBySquare = ({ laid }: Hand): Map<number, number> =>
  new Map(laid.map(({ square, code }) => [square, code]));

export const isHeld = ({ laid }: Hand, place: number): boolean =>
  !laid.some((tile) => tile.place === place);

export const placeOn = ({ laid }: Hand, square: number): number | undefined =>
  laid.find((tile) => tile.square === square)?.place;

export const isFree = (hand: Hand, square: number): boolean =>
  hand.sketch.codeAt(square) === NO_TILE && placeOn(hand, square) === undefined;

/** The hand for a new position. Tiles that were kept stay in their order, with the new ones last. */
export function handFor(sketch: BoardSketch, before?: Hand): Hand {
  if (!before) return { sketch, rack: sketch.rack, laid: [] };
  const isPlayed = before.laid.length > 0 &&
    before.laid.every(({ square, code }) => sketch.codeAt(square) === code);
  const drawn = [...sketch.rack];
  const kept = before.rack.filter((code, place) =>
    (!isPlayed || isHeld(before, place)) && drawn.includes(code) &&
    drawn.splice(drawn.indexOf(code), 1)
  );
  // What was tried out while the computer thought can stay.
  const isSame = !isPlayed && drawn.length === 0 && kept.length === before.rack.length;
  const laid = isSame ? before.laid.filter(({ square }) => sketch.codeAt(square) === NO_TILE) : [];
  return { sketch, rack: [...kept, ...drawn], laid };
}

/** With a tile back on the rack. */
export const lifted = (hand: Hand, place: number): Hand => ({
  ...hand,
  laid: hand.laid.filter((tile) => tile.place !== place),
  picked: undefined,
});

export const recalled = ({ sketch, rack }: Hand): Hand => ({ sketch, rack, laid: [] });

/** With a tile on a square, from the rack or from another square. */
export function put(hand: Hand, place: number, square: number, code: number): Hand {
  const rest = lifted(hand, place);
  return { ...rest, laid: [...rest.laid, { place, square, code }] };
}

/** With the rack in another order, given by the old places. */
export const ordered = (hand: Hand, places: readonly number[]): Hand => ({
  ...hand,
  rack: places.map((place) => hand.rack[place]),
  laid: hand.laid.map((tile) => ({ ...tile, place: places.indexOf(tile.place) })),
  picked: undefined,
});

export const slid = (hand: Hand, from: number, to: number): Hand =>
  ordered(lifted(hand, from), [...hand.rack.keys()].toSpliced(from, 1).toSpliced(to, 0, from));

export function shuffled(hand: Hand): Hand {
  const keys = hand.rack.map(() => Math.random());
  return ordered(hand, [...keys.keys()].sort((a, b) => keys[a] - keys[b]));
}

/** The first free square from the cursor on. */
export function nextFree(hand: Hand, { square, isDown }: Cursor): number | undefined {
  let at: number | undefined = square;
  while (at !== undefined && !isFree(hand, at)) at = hand.sketch.beside(at, isDown);
  return at;
}

/** With the cursor just past a square. */
export function past(hand: Hand, square: number, isDown: boolean): Hand {
  return { ...hand, cursor: { square: hand.sketch.beside(square, isDown) ?? square, isDown } };
}

/** The place of a tile on the rack that can be laid as this code. */
function placeFor(hand: Hand, code: number): number {
  const tile = Math.min(code, BLANK_TILE);
  return hand.rack.findIndex((held, place) => held === tile && isHeld(hand, place));
}

/**
 * With a letter typed at the cursor, or undefined if the rack cannot give it. A word may be spelled
 * whole or without the tiles that are there. A letter that the rack lacks takes a blank.
 */
export function typed(hand: Hand, cursor: Cursor, letter: number): Hand | undefined {
  const isThere = [letter, letter + BLANK_TILE].includes(hand.sketch.codeAt(cursor.square));
  if (isThere) return past(hand, cursor.square, cursor.isDown);
  const square = nextFree(hand, cursor);
  if (square === undefined) return hand;
  const code = placeFor(hand, letter) < 0 ? letter + BLANK_TILE : letter;
  const place = placeFor(hand, code);
  return place < 0 ? undefined : past(put(hand, place, square, code), square, cursor.isDown);
}

/** With the last tile taken back, and the cursor where it lay. */
export function untyped(hand: Hand): Hand {
  const last = hand.laid.at(-1);
  if (!last) return hand;
  const cursor = hand.cursor && { ...hand.cursor, square: last.square };
  return { ...lifted(hand, last.place), cursor };
}

/** With a whole move laid out. */
export function showing(hand: Hand, move: string): Hand {
  return [...hand.sketch.laidBy(move)].reduce(
    (hand, [square, code]) => put(hand, placeFor(hand, code), square, code),
    recalled(hand),
  );
}
