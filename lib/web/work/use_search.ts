import { useEffect, useMemo, useState } from "preact/hooks";
import { type Problem, problemOf } from "./problem.ts";
import type { News, Watch } from "./serve.ts";

export interface Search<T> extends News<T> {
  stage: "idle" | "running" | "done" | "stopped";
  /** Why it stopped, unless it was cancelled. */
  problem?: Problem;
  cancel(): void;
  retry(): void;
}

type State<T> = Omit<Search<T>, "cancel" | "retry">;

/**
 * Runs a search whenever its inputs change, once they have rested for `delayMs`, and stops the one
 * before. What it has `sofar` is always for the inputs in hand, and in the end is its result.
 */
export function useSearch<T>(
  start: ((watch: Watch<T>) => Promise<T>) | false | undefined,
  inputs: unknown[],
  delayMs = 0,
): Search<T> {
  const [tries, setTries] = useState(0);
  const stop = useMemo(() => new AbortController(), [...inputs, !start, tries]);
  const [latest, setLatest] = useState<{ of: AbortController; state: State<T> }>();
  const stateIn = (known: typeof latest): State<T> =>
    known?.of === stop ? known.state : { stage: start ? "running" : "idle" };
  const change = (more: Partial<State<T>>): void => {
    if (stop.signal.aborted) return;
    setLatest((known) => ({ of: stop, state: { ...stateIn(known), ...more } }));
  };
  const end = (more: Partial<State<T>>): void => {
    change(more);
    stop.abort();
  };
  useEffect(() => {
    if (!start) return;
    const timer = setTimeout(() => {
      if (stop.signal.aborted) return;
      start({ signal: stop.signal, tell: change }).then(
        (sofar) => end({ stage: "done", sofar }),
        (error) => end({ stage: "stopped", problem: problemOf(error) }),
      );
    }, delayMs);
    return () => (clearTimeout(timer), stop.abort());
  }, [stop]);
  return {
    ...stateIn(latest),
    cancel: () => end({ stage: "stopped" }),
    retry: () => setTries(tries + 1),
  };
}
