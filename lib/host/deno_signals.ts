import { once } from "../base/caching.ts";

/** The signals that ask a process to end, and the exit code for each. */
const ENDINGS: [Deno.Signal, number][] = Deno.build.os === "windows"
  ? [["SIGINT", 130]]
  : [["SIGINT", 130], ["SIGTERM", 143], ["SIGHUP", 129]];
const SETTLE_EVERY_MS = 50;

/**
 * Keeps signals from leaving a file half made. A listener is heard only between tasks, and would
 * make a long search deaf to Ctrl-C, so it listens only while there is something to clean up.
 */
export class Signals {
  readonly #cleanUps = new Set<() => void>();
  readonly #listeners = ENDINGS.map(([signal, exit]) => ({
    signal,
    listener: () => this.#end(exit),
  }));
  #isListening = false;
  #settledAt = 0;

  /** From now on a write past a limit on file sizes fails, and does not kill the process. */
  readonly surviveSizeLimit: () => void = once(() => {
    if (Deno.build.os !== "windows") Deno.addSignalListener("SIGXFSZ", () => {});
    return true;
  });

  /** Runs `cleanUp` if the process is told to end, until the function that it returns is called. */
  guard(cleanUp: () => void): () => void {
    this.surviveSizeLimit();
    if (!this.#isListening) {
      for (const { signal, listener } of this.#listeners) {
        Deno.addSignalListener(signal, listener);
      }
    }
    this.#isListening = true;
    this.#cleanUps.add(cleanUp);
    return () => this.#cleanUps.delete(cleanUp);
  }

  settle(): Promise<void> | void {
    const isDue = this.#cleanUps.size === 0 ||
      performance.now() - this.#settledAt > SETTLE_EVERY_MS;
    if (this.#isListening && isDue) return this.#hear();
  }

  async #hear(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve));
    this.#settledAt = performance.now();
    if (this.#cleanUps.size > 0) return;
    for (const { signal, listener } of this.#listeners) Deno.removeSignalListener(signal, listener);
    this.#isListening = false;
  }

  #end(exit: number): never {
    for (const cleanUp of this.#cleanUps) cleanUp();
    Deno.exit(exit);
  }
}
