/**
 * A worker, as the page sees it. Jobs run one at a time, and a job gives way to a later one of the
 * same name: at once if it is still waiting, and by the end of its worker if it is long. So every
 * job brings all that it needs, and a worker keeps nothing but what saves it time.
 */
import { signal } from "@preact/signals";
import { type Remote, wrap } from "comlink";
import { CANNOT_LOAD, type Problem } from "./problem.ts";
import type { Progress } from "./serve.ts";

/** About what it costs to start a worker again. */
const WORTH_STOPPING_MS = 700;

export const STOPPED: Problem = { wording: ["Stopped."], isPassing: true };

type Call = (name: string, args: unknown[]) => unknown;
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
