/** The person's tiles: on the rack, under a finger, and chosen for an exchange. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../parts/dialog.tsx";
import { counted } from "../../parts/names.ts";
import { keepFocus } from "../../parts/panel.ts";
import { classes, faceName, Piece } from "../grid.tsx";
import type { Drag } from "./drag.ts";
import { type Hand, isHeld } from "./hand.ts";

interface RackProps {
  hand: Hand;
  /** The places of the tiles that stand out. */
  chosen: readonly (number | undefined)[];
  drag?: Drag;
  tap(place: number): void;
  grab?(place: number, event: PointerEvent): void;
}

export function Rack({ hand, chosen, drag, tap, grab }: RackProps): JSX.Element {
  const { sketch, rack } = hand;
  return (
    <div class="rack" role="group" aria-label="Your rack">
      {rack.map((code, place) => {
        const face = sketch.faceOf(code, true);
        const isHere = isHeld(hand, place);
        return (
          <button
            key={place}
            type="button"
            class={classes({ slot: true, loose: grab, next: drag?.over.place === place })}
            data-place={place}
            aria-label={isHere ? faceName(face) : `Take back ${faceName(face)}`}
            aria-pressed={chosen.includes(place)}
            onMouseDown={keepFocus}
            onPointerDown={(event) => isHere && grab?.(place, event)}
            onClick={() => tap(place)}
          >
            {isHere && drag?.from !== place && <Piece face={face} isLit={chosen.includes(place)} />}
          </button>
        );
      })}
    </div>
  );
}

export function Held({ hand: { sketch, rack }, drag }: { hand: Hand; drag: Drag }): JSX.Element {
  return (
    <div class="held" style={{ left: `${drag.x}px`, top: `${drag.y}px` }}>
      <Piece face={sketch.faceOf(rack[drag.from], true)} />
    </div>
  );
}

interface ExchangeProps {
  hand: Hand;
  /** To exchange none is to pass. */
  exchange(codes: number[]): void;
  close(): void;
}

export function Exchange({ hand, exchange, close }: ExchangeProps): JSX.Element {
  const [chosen, setChosen] = useState<readonly number[]>([]);
  const { mostExchanged, inBag } = hand.sketch;
  const toggle = (place: number): void =>
    setChosen(
      chosen.includes(place)
        ? chosen.filter((other) => other !== place)
        : [...chosen, place].slice(0, mostExchanged),
    );
  return (
    <Dialog title="Exchange or pass" close={close}>
      {mostExchanged === 0
        ? <p>With {counted(inBag, "tile")} in the bag, you cannot exchange.</p>
        : (
          <>
            <p>Choose the tiles to put back. It takes your turn.</p>
            <Rack hand={{ ...hand, laid: [] }} chosen={chosen} tap={toggle} />
          </>
        )}
      <div class="row">
        {mostExchanged > 0 && (
          <button
            type="button"
            class="button primary"
            disabled={chosen.length === 0}
            onClick={() => exchange(chosen.map((place) => hand.rack[place]))}
          >
            Exchange {chosen.length > 0 ? counted(chosen.length, "tile") : "tiles"}
          </button>
        )}
        <button type="button" class="button" onClick={() => exchange([])}>Pass</button>
      </div>
    </Dialog>
  );
}
