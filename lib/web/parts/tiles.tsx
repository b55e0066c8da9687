import type { JSX } from "preact";

const SEGMENTER = new Intl.Segmenter();

export function lettersOf(word: string): string[] {
  return Array.from(SEGMENTER.segment(word), ({ segment }) => segment);
}

interface TilesProps {
  word: string;
  /** Whether the letter at a place stands out. */
  isLit?(place: number, count: number): boolean;
}

/** A word on tiles. A screen reader hears the word, not its letters. */
export function Tiles({ word, isLit }: TilesProps): JSX.Element {
  return (
    <span class="tiles" role="img" aria-label={word} dir="auto">
      {lettersOf(word).map((letter, place, { length }) => (
        <span
          key={place}
          class={letter === " " ? "tile gap" : isLit?.(place, length) ? "tile lit" : "tile"}
          style={{ "--place": place }}
        >
          {letter}
        </span>
      ))}
    </span>
  );
}
