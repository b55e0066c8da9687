/**
 * A worker, as the page sees it. Jobs run one at a time, and a job gives way to a later one of the
 * same name: at once if it is still waiting, and by the end of its worker if it is long. So every
 * job brings all that it needs, and a worker keeps nothing but what saves it time.
 */
import { signal } from "@preact/signals";
import { type Remote, transfer, wrap } from "comlink";
import { CANNOT_LOAD, type Problem, STOPPED } from "./problem.ts";
import type { Progress, Watch } from "./serve.ts";

/** About what it costs to start a worker again. */
const WORTH_STOPPING_MS = 700;

type Call = (name: string, args: unknown[], port?: MessagePort) => unknown;
type Jobs<T> = { [Name in keyof T]: (...args: never[]) => unknown };

interface Job {
  name: string;
  args: unknown[];
  resolve(value: never): void;
  reject(problem: Problem): void;
}

export class Backstage<T extends Jobs<T>> {
  /** How far the job in hand has come, if it says. */
  readonly progress = signal<Progress | undefined>(undefined);
  readonly #script: string;
  #worker?: { thread: Worker; call: Remote<Call> };
  #waiting: Job[] = [];
  #running?: Job & { startedAt: number };
  /** What fails each search that is running. */
  readonly #searches = new Set<(problem: Problem) => void>();

  /** `script` counts from the folder of the app's own. */
  constructor(script: string) {
    this.#script = script;
  }

  /** Starts the worker ahead of its first job. */
  warmUp(): void {
    this.#worker ??= this.#start();
  }

  run<Name extends keyof T & string>(
    name: Name,
    ...args: Parameters<T[Name]>
  ): Promise<Awaited<ReturnType<T[Name]>>> {
    return new Promise((resolve, reject) => {
      for (const job of this.#waiting) if (job.name === name) job.reject(STOPPED);
      this.#waiting = [...this.#waiting.filter((job) => job.name !== name), {
        name,
        args,
        resolve,
        reject,
      }];
      this.#next();
    });
  }

  /**
   * Runs a job that leaves its long work to other workers, and so need hold up no other job. It
   * takes a `Watch` first, and is stopped by that.
   */
  search<Name extends keyof T & string>(
    name: Name,
    ...args: Parameters<T[Name]>
  ): Promise<Awaited<ReturnType<T[Name]>>> {
    const [{ signal, tell }, ...rest] = args as unknown[] as [Watch<unknown>, ...unknown[]];
    const { port1: near, port2: far } = new MessageChannel();
    near.onmessage = ({ data }) => tell(data);
    signal.addEventListener("abort", () => near.postMessage("stop"));
    this.warmUp();
    return new Promise((resolve, reject) => {
      this.#searches.add(reject);
      this.#worker!.call(name, rest, transfer(far, [far]))
        .then((value) => resolve(value as never), reject)
        .finally(() => (this.#searches.delete(reject), near.close()));
    });
  }

  /** Stops every job at once. */
  cancel(problem: Problem = STOPPED): void {
    for (const job of this.#waiting.splice(0)) job.reject(problem);
    this.#stop(problem);
  }

  #start(): { thread: Worker; call: Remote<Call> } {
    const { src } = document.querySelector<HTMLScriptElement>("script[src]")!;
    const thread = new Worker(new URL(this.#script, src), { type: "module" });
    thread.addEventListener("error", () => this.cancel(CANNOT_LOAD));
    thread.addEventListener("message", ({ data }) => data.progress && this.#hear(data.progress));
    return { thread, call: wrap<Call>(thread) };
  }

  #hear(progress: Progress): void {
    const job = this.#running;
    if (!job) return;
    this.progress.value = progress;
    const isOutdated = this.#waiting.some(({ name }) => name === job.name);
    if (isOutdated && performance.now() - job.startedAt > WORTH_STOPPING_MS) this.#stop(STOPPED);
  }

  #stop(problem: Problem): void {
    this.#worker?.thread.terminate();
    this.#worker = undefined;
    this.#running?.reject(problem);
    for (const reject of this.#searches) reject(problem);
    this.#searches.clear();
    this.#finish();
  }

  #finish(): void {
    this.#running = this.progress.value = undefined;
    this.#next();
  }

  #next(): void {
    if (this.#running || this.#waiting.length === 0) return;
    const job = this.#running = { ...this.#waiting.shift()!, startedAt: performance.now() };
    this.warmUp();
    this.#worker!.call(job.name, job.args).then((value) => job.resolve(value as never), job.reject)
      .finally(() => this.#running === job && this.#finish());
  }
}
