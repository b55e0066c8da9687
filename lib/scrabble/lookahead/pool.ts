import { memoizeWeakly } from "../../base/caching.ts";
import { refusal, wholeNumber } from "../../base/errors.ts";
import { MAX_THREADS } from "../../base/limits.ts";
import { mention, worded } from "../../base/wording.ts";
import type { Board } from "../board/board.ts";
import type { MoveGenerator } from "../board/search/generator.ts";
import { inSharedMemory } from "../board/search/word_table.ts";
import type { Job, OnNews, ResultOf } from "./jobs.ts";
import type { Reply, Request, WorkerLine } from "./serve.ts";

/** What a pool needs of a `Worker`. */
export interface PoolWorker extends WorkerLine {
  /** Stops it at once. */
  terminate(): void;
}

/** How many workers a pool has, and how it starts one. */
export interface WorkerPoolOptions {
  /** From 1 to 64. Default: one for each core. */
  threads?: number;
  /** Starts a worker that calls `serveLookAhead`. Default: the library's own, beside its source. */
  spawn?: () => PoolWorker;
}

/** Some jobs on one board. */
interface Batch<J extends Job> {
  generator: MoveGenerator;
  board: Board;
  jobs: readonly J[];
  signal?: AbortSignal;
  onNews?: OnNews;
}

interface Thread {
  worker: PoolWorker;
  /** The one whose rules and words the worker has. */
  generator?: MoveGenerator;
  onReply?: (reply: Reply) => void;
}

function ownWorker(): PoolWorker {
  if (typeof Worker === "undefined") {
    throw refusal(
      "bad-option",
      worded`There are no web workers here. Give the pool a ${mention("spawn")}.`,
      "spawn",
    );
  }
  // The scripts that bundle and pack the library look for this path.
  return new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
}

const sharedWords = memoizeWeakly(inSharedMemory);

/**
 * Threads for `lookAhead`, in Deno or a browser. They start when they are first needed, and serve
 * one search at a time. Close the pool when it is done with, or the program will not end.
 */
export class WorkerPool {
  /** The most workers. */
  readonly threads: number;
  readonly #spawn: () => PoolWorker;
  #started: Thread[] = [];
  /** Ends the batch that is running, and is aborted by whatever stops the workers. */
  #stop = new AbortController();
  #lastBatch: Promise<unknown> = Promise.resolve();

  /**
   * Starts no worker yet.
   *
   * @throws {WordlinkError} If `threads` is out of range.
   */
  constructor({ threads, spawn = ownWorker }: WorkerPoolOptions = {}) {
    threads ??= Math.min(MAX_THREADS, globalThis.navigator?.hardwareConcurrency ?? 1);
    if (wholeNumber("threads", threads) > MAX_THREADS) {
      const said = worded`${mention("threads")} is over the limit of ${String(MAX_THREADS)}.`;
      throw refusal("over-limit", said, "threads");
    }
    this.threads = threads;
    this.#spawn = spawn;
  }

  /** Stops every worker at once. A search that is running fails, and a later one starts others. */
  close(): void {
    this.#abort(refusal("other", "The workers were stopped."));
  }

  /** @internal The results are in the order of the jobs. */
  run<J extends Job>(batch: Batch<J>): Promise<ResultOf<J>[]> {
    const running = this.#lastBatch.then(() => this.#runNow(batch));
    this.#lastBatch = running.catch(() => {});
    return running;
  }

  async #runNow<J extends Job>(batch: Batch<J>): Promise<ResultOf<J>[]> {
    const { jobs, signal } = batch;
    signal?.throwIfAborted();
    const results: ResultOf<J>[] = [];
    const waiting = jobs.entries();
    const work = async (_: unknown, place: number): Promise<void> => {
      const thread = this.#started[place] ??= this.#start();
      for (const [i, job] of waiting) results[i] = await this.#ask(thread, batch, job);
    };
    const stop = this.#stop.signal;
    const done = new AbortController();
    signal?.addEventListener("abort", () => this.#abort(signal.reason), { signal: done.signal });
    try {
      await new Promise((resolve, reject) => {
        stop.addEventListener("abort", () => reject(stop.reason), { signal: done.signal });
        Promise.all(jobs.slice(0, this.threads).map(work)).then(resolve, (e) => this.#abort(e));
      });
    } finally {
      done.abort();
    }
    return results;
  }

  #ask<J extends Job>(thread: Thread, batch: Batch<J>, job: J): Promise<ResultOf<J>> {
    const { generator, board: { rules, ...board }, onNews } = batch;
    const request: Request = { board, job };
    if (thread.generator !== generator) {
      request.setup = { rules, words: sharedWords(generator.words) };
    }
    thread.generator = generator;
    return new Promise((resolve, reject) => {
      thread.onReply = (reply) => {
        try {
          if ("result" in reply) resolve(reply.result as ResultOf<J>);
          else onNews?.(reply.sofar, reply.share);
        } catch (error) {
          reject(error);
        }
      };
      thread.worker.postMessage(request);
    });
  }

  #start(): Thread {
    const worker = this.#spawn();
    const thread: Thread = { worker };
    worker.addEventListener("message", (event) => thread.onReply?.((event as MessageEvent).data));
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      const { message = "it could not be loaded" } = event as ErrorEvent;
      const failure = new Error(`A worker failed: ${message}`);
      if (this.#started.includes(thread)) this.#abort(failure);
    });
    return thread;
  }

  #abort(reason: unknown): void {
    for (const thread of this.#started.splice(0)) {
      thread.onReply = undefined;
      thread.worker.terminate();
    }
    this.#stop.abort(reason);
    this.#stop = new AbortController();
  }
}
