/** The worker's side of a `Backstage`. */
import { expose } from "comlink";
import { problemOf } from "./problem.ts";

const REPORT_EVERY_MS = 100;

export interface Progress {
  share: number;
  stage?: string;
}

/** Offers some functions to the page. What they throw reaches it as a `Problem`. */
export function serve(jobs: Record<string, (...args: never[]) => unknown>): void {
  expose(async (name: string, args: never[]): Promise<unknown> => {
    try {
      return await jobs[name](...args);
    } catch (error) {
      throw problemOf(error);
    }
  });
}

/** An `onProgress` for one job, which tells the page now and then. */
export function progressReporter(): (share: number, stage?: string) => void {
  let toldAt = performance.now();
  return (share, stage) => {
    if (performance.now() - toldAt < REPORT_EVERY_MS) return;
    toldAt = performance.now();
    postMessage({ progress: { share, stage } satisfies Progress });
  };
}

/** Keeps the latest result, for as long as it is asked for by the same key. */
export function keepingLatest<Args extends unknown[], T>(
  keyOf: (...args: Args) => unknown,
  work: (...args: Args) => Promise<T>,
): (...args: Args) => Promise<T> {
  let latest: { key: string; result: T } | undefined;
  return async (...args) => {
    const key = JSON.stringify(keyOf(...args));
    if (latest?.key !== key) latest = { key, result: await work(...args) };
    return latest.result;
  };
}
