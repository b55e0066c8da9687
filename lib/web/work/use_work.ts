import { useLayoutEffect, useState } from "preact/hooks";
import { type Problem, problemOf } from "./problem.ts";

export interface Work<T> {
  /** The latest result. It stays while the next is made, and if that fails. */
  value?: T;
  problem?: Problem;
  isBusy: boolean;
  retry(): void;
}

/** Does some work whenever its inputs change. With no work to do, it forgets the last result. */
export function useWork<T>(
  start: (() => Promise<T>) | false | undefined,
  inputs: unknown[],
): Work<T> {
  const [state, setState] = useState<Omit<Work<T>, "retry">>({ isBusy: false });
  const [tries, setTries] = useState(0);
  useLayoutEffect(() => {
    if (!start) return setState({ isBusy: false });
    let isLatest = true;
    setState(({ value, problem }) => ({
      value,
      problem: problem?.isPassing ? undefined : problem,
      isBusy: true,
    }));
    start().then(
      (value) => isLatest && setState({ value, isBusy: false }),
      (error) =>
        isLatest && setState(({ value }) => ({ value, problem: problemOf(error), isBusy: false })),
    );
    return () => void (isLatest = false);
  }, [...inputs, !start, tries]);
  return { ...state, retry: () => setTries(tries + 1) };
}
