/** The worker's side of a `Backstage`. */
import { expose } from "comlink";
import { problemOf, STOPPED } from "./problem.ts";

const REPORT_EVERY_MS = 100;

export interface Progress {
  share: number;
  stage?: string;
}

/** What a search has to say while it runs. */
export interface News<T> {
  share?: number;
  /** Its answer so far. */
  sofar?: T;
}

/** The line between a search and whoever waits for it. */
export interface Watch<T> {
  signal: AbortSignal;
  tell(news: News<T>): void;
}

/** The page says nothing on this port but to stop. */
function watchOn(port: MessagePort): Watch<unknown> {
  const stop = new AbortController();
  port.onmessage = () => stop.abort(STOPPED);
  return { signal: stop.signal, tell: (news) => port.postMessage(news) };
}

/** Offers some functions to the page. What they throw reaches it as a `Problem`. */
export function serve(jobs: Record<string, (...args: never[]) => unknown>): void {
  expose(async (name: string, args: unknown[], port?: MessagePort): Promise<unknown> => {
    try {
      return await jobs[name](...(port ? [watchOn(port), ...args] : args) as never[]);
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
