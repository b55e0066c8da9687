/** What a tap, a drop and a key do to the hand. */
import { useState } from "preact/hooks";
import { BLANK_TILE, type BoardSketch } from "wordlink";
import { centreOf, type Cursor, type Key, tapped } from "../cursor.ts";
import type { Target } from "./drag.ts";
import {
  type Hand,
  handFor,
  isFree,
  isHeld,
  lifted,
  nextFree,
  past,
  placeOn,
  put,
  recalled,
  slid,
  typed,
  untyped,
} from "./hand.ts";

interface State {
  hand: Hand;
  /** Set while a blank waits for its letter. */
  withLetter?(letter: number): Hand;
  /** Why the last key did nothing, or what a hint was. */
  remark?: string;
}

export interface Handling extends State {
  set(hand: Hand, remark?: string): void;
  tapSquare(square: number): void;
  tapTile(place: number): void;
  drop(place: number, on: Target): void;
  press(key: Key): void;
}

export function useHand(sketch: BoardSketch): Handling {
  const [latest, setState] = useState<State>(() => ({ hand: handFor(sketch) }));
  const state = latest.hand.sketch === sketch ? latest : { hand: handFor(sketch, latest.hand) };
  if (state !== latest) setState(state);
  const { hand, withLetter } = state;
  const { cursor, picked } = hand;
  const set = (hand: Hand, remark?: string): void => setState({ hand, remark });

  /** A blank that is only moved keeps its letter. */
  const lay = (place: number, square: number, then = (hand: Hand): Hand => hand): void => {
    const withCode = (code: number): Hand => then(put(hand, place, square, code));
    const lying = hand.laid.find((tile) => tile.place === place);
    if (lying || hand.rack[place] !== BLANK_TILE) set(withCode(lying?.code ?? hand.rack[place]));
    else setState({ hand, withLetter: (letter) => withCode(letter + BLANK_TILE) });
  };
  const layAt = (place: number, { isDown, ...cursor }: Cursor): void => {
    const square = nextFree(hand, { ...cursor, isDown });
    if (square !== undefined) lay(place, square, (hand) => past(hand, square, isDown));
  };
  const withoutCursor = (hand: Hand): Hand => ({ ...hand, cursor: undefined });

  return {
    ...state,
    set,
    tapSquare(square): void {
      const place = placeOn(hand, square);
      if (place !== undefined) {
        set({ ...lifted(hand, place), cursor: cursor && { ...cursor, square } });
      } else if (picked !== undefined && isFree(hand, square)) lay(picked, square);
      else set({ ...hand, picked: undefined, cursor: tapped(cursor, square) });
    },
    tapTile(place): void {
      if (picked !== undefined && picked !== place) set(slid(hand, picked, place));
      else if (!isHeld(hand, place)) set(lifted(hand, place));
      else if (cursor) layAt(place, cursor);
      else set({ ...hand, picked: picked === place ? undefined : place });
    },
    drop(from, { square, place }): void {
      if (square === undefined) set(slid(hand, from, place ?? from));
      else if (isFree(hand, square)) lay(from, square, withoutCursor);
    },
    press(key): void {
      const at = cursor ?? centreOf(sketch);
      if (typeof key === "number") {
        const next = withLetter?.(key) ?? typed(hand, at, key);
        return set(
          next ?? hand,
          next ? undefined : `You have no ${sketch.faceOf(key).letters} to lay.`,
        );
      }
      const blank = hand.rack.findIndex((code, place) =>
        code === BLANK_TILE && isHeld(hand, place)
      );
      if (key === "blank" && blank >= 0) layAt(blank, at);
      else if (key === "blank") set(hand, "You have no blank to lay.");
      else if (key === "turn") set({ ...hand, cursor: { ...at, isDown: !at.isDown } });
      else if (key === "back") set(untyped(hand));
      else if (key === "delete") set(lifted(hand, placeOn(hand, at.square) ?? -1));
      else if (key === "done") {
        set({
          ...recalled(hand),
          cursor: cursor && hand.laid[0] && { ...at, square: hand.laid[0].square },
        });
      }
    },
  };
}
