/** The board as it is drawn, and a tile. */
import type { JSX } from "preact";
import { BLANK_TILE, type BoardSketch, NO_TILE, type TileFace } from "wordlink";
import { centreOf, type Cursor, type Key, keyOf, steered } from "./cursor.ts";

const PREMIUMS: Record<string, { sign: string; name: string }> = {
  l: { sign: "DL", name: "double letter" },
  L: { sign: "TL", name: "triple letter" },
  w: { sign: "DW", name: "double word" },
  W: { sign: "TW", name: "triple word" },
};

export const classes = (all: Record<string, unknown>): string =>
  Object.keys(all).filter((name) => all[name]).join(" ");

export const faceName = ({ letters, isBlank }: TileFace): string =>
  isBlank ? `blank ${letters}`.trim() : letters;

export function Piece(
  { face: { letters, points, isBlank }, isLit, isRecent }: {
    face: TileFace;
    isLit?: boolean;
    isRecent?: boolean;
  },
): JSX.Element {
  const long = letters.length > 1;
  return (
    <span
      class={classes({ piece: true, blank: isBlank, lit: isLit, recent: isRecent, long })}
      data-points={isBlank ? undefined : points}
      aria-hidden="true"
    >
      {letters}
    </span>
  );
}

/** How a board takes tiles. */
export interface Typing {
  cursor?: Cursor;
  /** The id of the text that says how. */
  help: string;
  moveTo(cursor: Cursor): void;
  tap(square: number): void;
  press(key: Key): void;
  grab?(square: number, event: PointerEvent): void;
}

interface GridProps {
  sketch: BoardSketch;
  /** Tiles that are shown on it, and not yet played, by their squares. */
  laid?: ReadonlyMap<number, number>;
  /** The squares of the move before. */
  recent?: ReadonlySet<number>;
  /** The square that has a tile too many, or a stray one. */
  fault?: number;
  /** The square that a tile is being held over. */
  over?: number;
  /** Without it, the board is only shown. */
  typing?: Typing;
}

export function Grid({ sketch, laid, recent, fault, over, typing }: GridProps): JSX.Element {
  const { squares, width } = sketch;
  const cursor = typing?.cursor;
  const cell = (square: number): JSX.Element => {
    const { name, premium, isCentre, code: lying } = squares[square];
    const code = laid?.get(square) ?? lying;
    const face = code === NO_TILE ? undefined : sketch.faceOf(code);
    const isHere = square === cursor?.square;
    const said = [
      name,
      face ? faceName(face) : PREMIUMS[premium]?.name,
      laid?.has(square) && "new",
      isHere && (cursor.isDown ? "going down" : "going across"),
    ];
    return (
      <td
        key={square}
        id={`square-${name}`}
        data-square={square}
        data-premium={PREMIUMS[premium]?.sign}
        class={classes({
          centre: isCentre,
          cursor: isHere,
          down: isHere && cursor.isDown,
          fault: square === fault,
          over: square === over,
          loose: typing?.grab && laid?.has(square),
        })}
        aria-label={said.filter(Boolean).join(", ")}
        onClick={typing && (() => typing.tap(square))}
        onPointerDown={(event) => typing?.grab?.(square, event)}
      >
        {face && <Piece face={face} isLit={laid?.has(square)} isRecent={recent?.has(square)} />}
      </td>
    );
  };
  const hear = (event: KeyboardEvent): void => {
    const moved = steered(sketch, cursor ?? centreOf(sketch), event.key);
    const key = keyOf(event, sketch);
    if (moved) typing!.moveTo(moved);
    else if (key !== undefined) typing!.press(key);
    else return;
    event.preventDefault();
  };
  const columns = Array.from({ length: width }, (_, column) => column);
  const rows = Array.from({ length: squares.length / width }, (_, row) => row);
  return (
    <table
      id="board"
      class="board"
      aria-label="Board"
      style={{ "--columns": width }}
      {...typing && {
        role: "grid",
        tabIndex: 0,
        "aria-describedby": typing.help,
        "aria-activedescendant": cursor && `square-${squares[cursor.square].name}`,
        onKeyDown: hear,
        onKeyUp: ({ key }: KeyboardEvent) =>
          key === "Tab" && !cursor && typing.moveTo(centreOf(sketch)),
      }}
    >
      <thead>
        <tr>
          <td />
          {columns.map((column) => <th key={column} scope="col">{squares[column].name[0]}</th>)}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row}>
            <th scope="row">{row + 1}</th>
            {columns.map((column) => cell(row * width + column))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The tiles that the player to move cannot see, and how many are in the bag. */
export function Unseen({ sketch }: { sketch: BoardSketch }): JSX.Element {
  const { unseen, inBag, rack, rackSize } = sketch;
  // Some of them belong on a rack that is not yet filled.
  const bag = rack.length >= rackSize || inBag === 0 ? `, with ${inBag} in the bag` : "";
  return (
    <details class="fold">
      <summary>
        Unseen tiles<span class="badge">{unseen.length}{bag}</span>
      </summary>
      <ul class="tracked" aria-label="The tiles of the bag and the other rack">
        {[...new Set(unseen)].map((code) => (
          <li key={code}>
            <b>{code === BLANK_TILE ? "?" : sketch.faceOf(code).letters}</b>{" "}
            {unseen.filter((other) => other === code).length}
          </li>
        ))}
      </ul>
    </details>
  );
}
