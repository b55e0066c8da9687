/** The words so far, as a staircase: each starts under the letters that it shares with the last. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { keepFocus } from "../parts/panel.ts";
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
    return { "--start": start, "--under": under, "--length": length };
  });
}

/** The chain is one stop for Tab, however long it grows, and the arrows go along it. */
function stepAlong(event: KeyboardEvent): void {
  const item = (event.target as Element).closest("li");
  if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
  event.preventDefault();
  (event.key === "ArrowUp" ? item?.previousElementSibling : item?.nextElementSibling)
    ?.querySelector("button")?.focus();
}

interface ChainProps {
  scene: Scene;
  /** What the player has typed so far. */
  typed: string;
  /** The word whose meaning is shown. */
  asked?: string;
  ask(word: string): void;
}

export function Chain(
  { scene: { chain, entrants, rules, next, turn, outcome }, typed, asked, ask }: ChainProps,
): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [columns, setColumns] = useState(0);
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(() => {
      const [track, pitch] = [".ruler", ".ruler span"].map((part) =>
        frame.current!.querySelector(part)!.getBoundingClientRect().width
      );
      setColumns(Math.floor(track / pitch));
      // A meaning takes room from the chain, and its word should stay in sight.
      const word = frame.current!.querySelector("[aria-expanded=true]");
      if (word) word.scrollIntoView({ block: "nearest" });
      else frame.current!.scrollTop = frame.current!.scrollHeight;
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
    >
      <ol onKeyDown={stepAlong}>
        {chain.map(({ seat, word, points }, i) => (
          <li
            key={i}
            class={i === chain.length - 1 ? "newest" : undefined}
            style={steps[i]}
          >
            <Avatar name={entrants[seat].name} seat={seat} />
            <span class="unseen">{entrants[seat].name}</span>
            <button
              type="button"
              title="What does it mean?"
              tabIndex={i === chain.length - 1 ? 0 : -1}
              aria-expanded={word === asked}
              onMouseDown={keepFocus}
              onClick={() => ask(word)}
            >
              <Tiles
                word={word}
                isLit={(place, count) =>
                  (i > 0 && place < rules.link) || place >= count - rules.link}
              />
            </button>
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
