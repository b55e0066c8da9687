/** An alphagram on tiles, which can be shuffled, and tapped to spell. */
import type { JSX } from "preact";
import { keepFocus } from "../parts/panel.ts";
import { lettersOf } from "../parts/tiles.tsx";

/** A long tile is written as `[CH]`. */
export function tilesOf(alphagram: string): string[] {
  return alphagram.split(/\[(.+?)\]/).flatMap((part, i) => i % 2 ? part : lettersOf(part));
}

/** The same places in an order that reads differently, if any does. */
export function shuffled(order: number[], tiles: string[]): number[] {
  if (new Set(tiles).size < 2) return order;
  const next = order.map((place) => [Math.random(), place]).sort(([a], [b]) => a - b)
    .map(([, place]) => place);
  return next.some((place, i) => tiles[place] !== tiles[order[i]]) ? next : shuffled(order, tiles);
}

/** The places of the tiles that spell a text. Of two that are alike, the earlier in `order` is taken. */
export function placesIn(text: string, tiles: string[], order: number[]): number[] {
  const places: number[] = [];
  const longestFirst = order.toSorted((a, b) => tiles[b].length - tiles[a].length);
  for (let rest = text.toUpperCase(); rest !== "";) {
    const place = longestFirst.find((one) => !places.includes(one) && rest.startsWith(tiles[one]));
    if (place !== undefined) places.push(place);
    rest = rest.slice(place === undefined ? 1 : tiles[place].length);
  }
  return places;
}

interface LettersProps {
  tiles: string[];
  order: number[];
  used: number[];
  tap(place: number): void;
}

/** The tiles are no stops for the keyboard, which has the letters themselves. */
export function Letters({ tiles, order, used, tap }: LettersProps): JSX.Element {
  return (
    <div class="letters" role="group" aria-label="The tiles" style={{ "--count": tiles.length }}>
      {order.map((place) => (
        <button
          key={place}
          type="button"
          class={tiles[place].length > 1 ? "tile long" : "tile"}
          tabIndex={-1}
          aria-pressed={used.includes(place)}
          onMouseDown={keepFocus}
          onClick={() => tap(place)}
        >
          {tiles[place]}
        </button>
      ))}
    </div>
  );
}
