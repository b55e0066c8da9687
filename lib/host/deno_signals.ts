const IS_WINDOWS = Deno.build.os === "windows";
/** The signals that ask a process to end, and the exit code for each. */
const ENDINGS: [Deno.Signal, number][] = IS_WINDOWS
  ? [["SIGINT", 130]]
  : [["SIGINT", 130], ["SIGTERM", 143], ["SIGHUP", 129]];
/** An older Deno would ask for permission to run programs. */
const CAN_SIGNAL_ITSELF = !IS_WINDOWS && !/^2\.[0-8]\./.test(Deno.version.deno);
const ECHO_PATIENCE_MS = 500;
const HEAR_EVERY_MS = 50;
/** Files that come closer together than this are one series, and share one spell of listening. */
const SERIES_GAP_MS = 250;

/**
 * Keeps signals from leaving a file half made. A listener runs only between tasks, and would make
 * a long search deaf to Ctrl-C, so there is one only while there is something to clean up. But Deno
 * forgets a signal that is on its way to a listener that is removed: so `hear` comes first, and
 * listeners are removed as seldom as can be.
 */
export class Signals {
  readonly #cleanUps = new Set<() => void>();
  readonly #listeners = ENDINGS.map(([signal, exit]) => [signal, () => this.#end(exit)] as const);
  #isListening = false;
  #onEcho?: () => void;
  #heardAt = 0;
  #lastFileAt = -Infinity;
  #listenUntil = 0;

  /** From now on a write past a limit on file sizes fails, and does not kill the process. */
  surviveSizeLimit(): void {
    if (IS_WINDOWS || this.#onEcho) return;
    this.#onEcho = () => {};
    Deno.addSignalListener("SIGXFSZ", () => this.#onEcho!());
  }

  /** Runs `cleanUp` if the process is told to end, until the function that it returns is called. */
  guard(cleanUp: () => void): () => void {
    this.surviveSizeLimit();
    for (const listener of this.#listeners) Deno.addSignalListener(...listener);
    this.#isListening = true;
    this.#cleanUps.add(cleanUp);
    return () => this.#cleanUps.delete(cleanUp);
  }

  /** Tells of a file that may be one of many. */
  noteFile(): void {
    const now = performance.now();
    if (now - this.#lastFileAt < SERIES_GAP_MS) this.#listenUntil = now + SERIES_GAP_MS;
    this.#lastFileAt = now;
  }

  /** Ends the process if a signal has come. */
  async hear(): Promise<void> {
    if (!this.#isListening) return;
    await new Promise((resolve) => setTimeout(resolve));
    // Signals reach us in order, by way of another thread. Once our own is back, so are all before it.
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, CAN_SIGNAL_ITSELF ? ECHO_PATIENCE_MS : 0);
      if (!CAN_SIGNAL_ITSELF) return;
      this.#onEcho = () => resolve(clearTimeout(timer));
      Deno.kill(Deno.pid, "SIGXFSZ");
    });
    this.#heardAt = performance.now();
  }

  /** Hears now and then while there is cause to listen, and otherwise stops listening. */
  settle(): Promise<void> | void {
    if (!this.#isListening) return;
    const now = performance.now();
    if (this.#cleanUps.size === 0 && now > this.#listenUntil) return this.#stopListening();
    if (now - this.#heardAt > HEAR_EVERY_MS) return this.hear();
  }

  async #stopListening(): Promise<void> {
    await this.hear();
    if (this.#cleanUps.size > 0) return;
    for (const listener of this.#listeners) Deno.removeSignalListener(...listener);
    this.#isListening = false;
  }

  #end(exit: number): never {
    for (const cleanUp of this.#cleanUps) cleanUp();
    Deno.exit(exit);
  }
}
