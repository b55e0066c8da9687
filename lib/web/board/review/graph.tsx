/** The first player's chance to win after each turn, under a slider that chooses a turn. */
import type { JSX } from "preact";
import { percent } from "../names.ts";

interface GraphProps {
  names: readonly string[];
  /** One for each turn. Undefined where it is not known. */
  chances: readonly (number | undefined)[];
  /** Whether no chance will be known, so that it is only a slider. */
  isBare: boolean;
  /** From 1. */
  turn: number;
  go(turn: number): void;
}

export function Graph({ names, chances, isBare, turn, go }: GraphProps): JSX.Element {
  const xOf = (index: number): number => 100 * index / Math.max(1, chances.length - 1);
  const points = chances.flatMap((chance, i) =>
    chance === undefined ? [] : { x: xOf(i), y: 100 * (1 - chance) }
  );
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const chance = chances[turn - 1];
  const here = `${xOf(turn - 1)}%`;
  return (
    <div class={isBare ? "graph bare" : "graph"}>
      <div aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path d="M0 50H100" />
          {points.length > 0 && (
            <polygon points={`${points[0].x},50 ${line} ${points.at(-1)!.x},50`} />
          )}
          <polyline points={line} />
        </svg>
        {!isBare && names.map((name, i) => (
          <small key={i}>
            <bdi>{name}</bdi> 100%
          </small>
        ))}
        <i style={{ left: here }} />
        {chance !== undefined && <b style={{ left: here, top: `${100 * (1 - chance)}%` }} />}
      </div>
      <input
        type="range"
        min={1}
        max={chances.length}
        value={turn}
        aria-label="Turn"
        aria-valuetext={chance === undefined
          ? `Turn ${turn}`
          : `Turn ${turn}: ${names[0]} has a chance of ${percent(chance)}`}
        onInput={(e) => go(Number(e.currentTarget.value))}
      />
    </div>
  );
}
