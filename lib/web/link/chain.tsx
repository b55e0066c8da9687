/** The words so far, as a staircase: each starts under the letters that it shares with the last. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { lettersOf, Tiles } from "../parts/tiles.tsx";
import type { Scene } from "./worker.ts";

const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;

export function Avatar({ name, seat }: { name: string; seat: number }): JSX.Element {
  return (
    <span class="avatar" style={{ "--seat": seat }} aria-hidden="true">
      {/\d$/.exec(name)?.[0] ?? lettersOf(name)[0]}
    </span>
  );
}

/**
 * The column in which each word starts, and that of the letters that it links to. A word that would
 * run off the edge starts a new flight, and a line leads to it.
 */
function stepsOf(
  lengths: readonly number[],
  link: number,
  columns: number,
): Record<string, number>[] {
  let end = 0;
  return lengths.map((length) => {
    const under = Math.max(0, Math.min(end, columns) - link);
    const start = under + length <= columns ? under : 0;
    end = start + length;
    return { "--start": start, "--under": under };
  });
}

interface ChainProps {
  scene: Scene;
  /** What the player has typed so far. */
  typed: string;
}

export function Chain(
  { scene: { chain, entrants, rules, next, turn, outcome }, typed }: ChainProps,
): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [columns, setColumns] = useState(0);
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(() => {
      const [track, pitch] = [".ruler", ".ruler span"].map((part) =>
        frame.current!.querySelector(part)!.getBoundingClientRect().width
      );
      setColumns(Math.floor(track / pitch));
      frame.current!.scrollTop = frame.current!.scrollHeight;
    });
    watcher.observe(frame.current!);
    return () => watcher.disconnect();
  }, []);
  useLayoutEffect(() => void (frame.current!.scrollTop = frame.current!.scrollHeight), [
    chain.length,
    typed,
  ]);
  const pending = typed.trim() || (next ?? "");
  const steps = stepsOf(
    [...chain.map(({ word }) => word), pending].map((word) => lettersOf(word).length),
    rules.link,
    columns,
  );
  return (
    <div
      class="chain"
      dir={RIGHT_TO_LEFT.test(chain[0]?.word ?? pending) ? "rtl" : "ltr"}
      ref={frame}
      role="group"
      aria-label="The chain"
      tabIndex={0}
    >
      <ol>
        {chain.map(({ seat, word, points }, i) => (
          <li
            key={i}
            class={i === chain.length - 1 ? "newest" : undefined}
            style={steps[i]}
          >
            <Avatar name={entrants[seat].name} seat={seat} />
            <span class="unseen">{entrants[seat].name}</span>
            <Tiles
              word={word}
              isLit={(place, count) => (i > 0 && place < rules.link) || place >= count - rules.link}
            />
            {rules.points !== undefined && (
              <small>
                <bdi>+{points}</bdi>
              </small>
            )}
          </li>
        ))}
      </ol>
      {!outcome && (
        <div
          class={entrants[turn].isComputer ? "pending thinking" : "pending"}
          style={steps.at(-1)}
          aria-hidden="true"
        >
          <Avatar name={entrants[turn].name} seat={turn} />
          <Tiles word={pending || "?"} />
        </div>
      )}
      <div class="ruler">
        <span />
      </div>
    </div>
  );
}
