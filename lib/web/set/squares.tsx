/** The grid. One unseen box lies on the square in hand, so a phone gives its own keyboard. */
import type { JSX, TargetedInputEvent } from "preact";
import { useRef } from "preact/hooks";
import { type Cell, GridSketch, type LanguageOptions } from "wordlink";
import { EXACT_TYPING } from "../parts/fields.tsx";
import { keepFocus } from "../parts/panel.ts";
import {
  backspaced,
  blackened,
  pressed,
  slotAt,
  slotName,
  type Spot,
  tapped,
  typed,
} from "./cursor.ts";

/** The box always holds this, since a phone tells of Backspace only by deleting something. */
const PADDING = " ";
const BLACK_KEY = /([.#])/;

interface SquaresProps extends LanguageOptions {
  spot: Spot;
  isSymmetric: boolean;
  /** Whether a tap makes a square black or white. */
  isPainting: boolean;
  flawed: readonly Cell[];
  resisting: readonly Cell[];
  change(step: (spot: Spot) => Spot): void;
}

const keyOf = ({ row, column }: Cell): string => `${row}-${column}`;

function describe(spot: Spot): string {
  const { sketch, cursor } = spot;
  const place = `Row ${cursor.row + 1}, column ${cursor.column + 1}`;
  if (sketch.isBlack(cursor)) return `${place}, black`;
  const slot = slotAt(spot);
  return `${place}, ${sketch.letterAt(cursor) || "empty"}${slot ? `, in ${slotName(slot)}` : ""}`;
}

export function Squares(
  { spot, isSymmetric, isPainting, flawed, resisting, lang, change }: SquaresProps,
): JSX.Element {
  const { sketch, cursor } = spot;
  const box = useRef<HTMLInputElement>(null);
  /** What has been taken so far of a word that a keyboard is still composing. */
  const taken = useRef<string[]>([]);
  const reset = (): void => {
    box.current!.value = PADDING;
    taken.current = [];
  };
  const hear = (
    { currentTarget: { value }, isComposing }: TargetedInputEvent<HTMLInputElement>,
  ): void => {
    const before = taken.current;
    const signs = value.split(BLACK_KEY).flatMap((part) =>
      BLACK_KEY.test(part) ? [part] : GridSketch.lettersOf(part, { lang })
    );
    let same = 0;
    while (same < before.length && before[same] === signs[same]) same++;
    change((spot) => {
      for (let gone = value ? before.length - same : 1; gone > 0; gone--) spot = backspaced(spot);
      for (const sign of signs.slice(same)) {
        spot = BLACK_KEY.test(sign) ? blackened(spot, isSymmetric) : typed(spot, sign);
      }
      return spot;
    });
    taken.current = signs;
    if (!isComposing) reset();
  };
  const press = (event: KeyboardEvent): void => {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!pressed(spot, event, isSymmetric)) return;
    event.preventDefault();
    change((spot) => pressed(spot, event, isSymmetric) ?? spot);
  };
  const tap = (cell: Cell): void => {
    const mayTurn = document.activeElement === box.current;
    change((spot) =>
      isPainting
        ? { sketch: spot.sketch.toggled(cell, isSymmetric), cursor: { ...spot.cursor, ...cell } }
        : tapped(spot, cell, mayTurn)
    );
    reset();
    box.current!.focus({ preventScroll: true });
  };

  const numbers = new Map(sketch.slots.map(({ cells, number }) => [keyOf(cells[0]), number]));
  const marks = Object.entries({
    flawed,
    resisting,
    along: isPainting ? [] : slotAt(spot)?.cells ?? [],
    here: [cursor],
  }).map(([name, cells]) => ({ name, keys: new Set(cells.map(keyOf)) }));
  const classOf = (cell: Cell): string =>
    [
      sketch.isBlack(cell) && "black",
      sketch.isFilled(cell) && "filled",
      ...marks.map(({ name, keys }) => keys.has(keyOf(cell)) && name),
    ].filter(Boolean).join(" ");
  return (
    <div
      class="lattice"
      style={{
        "--columns": sketch.width,
        "--rows": sketch.height,
        "--row": cursor.row,
        "--column": cursor.column,
      }}
    >
      <div aria-hidden="true" onMouseDown={keepFocus}>
        {sketch.cells.map((cell) => (
          <div
            key={keyOf(cell)}
            id={`set-${keyOf(cell)}`}
            class={classOf(cell)}
            data-number={numbers.get(keyOf(cell))}
            onClick={() => tap(cell)}
          >
            {sketch.letterAt(cell)}
          </div>
        ))}
      </div>
      <input
        {...EXACT_TYPING}
        ref={box}
        type="text"
        inputMode={isPainting ? "none" : "text"}
        enterkeyhint="next"
        aria-label="Grid"
        aria-describedby="set-place set-keys"
        onFocus={reset}
        onInput={hear}
        onCompositionEnd={reset}
        onKeyDown={press}
      />
      <span id="set-place" class="unseen" aria-live="polite">{describe(spot)}</span>
    </div>
  );
}
