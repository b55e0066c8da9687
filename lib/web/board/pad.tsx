/** A key for each tile of the set, for those who have no keyboard, or none with these letters. */
import type { ComponentChildren, JSX, TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";
import type { BoardSketch } from "wordlink";

const QWERTY = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];
const LONGEST_ROW = 11;

export interface PadKey {
  name: string;
  face?: ComponentChildren;
  /** Only for a key that stays down. */
  isOn?: boolean;
  press(): void;
}

/** The tiles' codes in rows: as on a keyboard if they are A to Z, and else in their own order. */
function rowsOf(sketch: BoardSketch): number[][] {
  const letters = sketch.rules.bag.tiles.map((_, code) => sketch.faceOf(code).letters);
  if (letters.toSorted().join("") === [...QWERTY.join("")].sort().join("")) {
    return QWERTY.map((row) => [...row].map((letter) => letters.indexOf(letter)));
  }
  const count = Math.ceil(letters.length / LONGEST_ROW);
  const length = Math.ceil(letters.length / count);
  return Array.from(
    { length: count },
    (_, row) => [...letters.keys()].slice(row * length, (row + 1) * length),
  );
}

interface PadProps {
  sketch: BoardSketch;
  choose(code: number): void;
  /** A last row. */
  orders?: readonly PadKey[];
}

/** It is one stop for Tab, with arrows inside. A tap leaves the focus where the tiles go. */
export function Pad({ sketch, choose, orders = [] }: PadProps): JSX.Element {
  const [stop, setStop] = useState<string>();
  const tiles = rowsOf(sketch).map((row) =>
    row.map((code): PadKey => ({ name: sketch.faceOf(code).letters, press: () => choose(code) }))
  );
  const rows = orders.length > 0 ? [...tiles, orders] : tiles;
  const names = rows.flat().map(({ name }) => name);
  const place = Math.max(0, names.indexOf(stop!));
  const steer = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    const { length } = tiles[0];
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -length, ArrowDown: length }[event.key];
    if (!step) return;
    event.preventDefault();
    const next = Math.min(Math.max(0, place + step), names.length - 1);
    event.currentTarget.querySelectorAll("button")[next].focus();
  };
  return (
    <div class="pad" role="toolbar" aria-label="Tiles" onKeyDown={steer}>
      {rows.map((row, i) => (
        <div key={i} class={row === orders ? "orders" : undefined}>
          {row.map(({ name, face, isOn, press }, j) => (
            <button
              key={j}
              type="button"
              tabIndex={name === names[place] ? 0 : -1}
              aria-label={face ? name : undefined}
              aria-pressed={isOn}
              onFocus={() => setStop(name)}
              onMouseDown={(event) => event.preventDefault()}
              onClick={press}
            >
              {face ?? name}
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
