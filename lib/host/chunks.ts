import { within } from "../base/time.ts";

/** Input as it arrives. A read that a deadline cuts short is kept, so that nothing typed is lost. */
export class Chunks {
  readonly #read: () => Promise<Uint8Array | undefined>;
  #pending?: Promise<Uint8Array | undefined>;
  #unread?: Uint8Array;

  /** `read` gives the next bytes, or undefined at the end. A terminal may go on after an end. */
  constructor(read: () => Promise<Uint8Array | undefined>) {
    this.#read = read;
  }

  /** @throws {OutOfTime} If nothing has come by the deadline. */
  async next(deadline?: number): Promise<Uint8Array | undefined> {
    const unread = this.#unread;
    this.#unread = undefined;
    if (unread) return unread;
    const pending = this.#pending ??= this.#read();
    const bytes =
      await (deadline === undefined ? pending : within(deadline - performance.now(), pending));
    this.#pending = undefined;
    return bytes;
  }

  /** Puts bytes back, to be read next. */
  unread(bytes: Uint8Array): void {
    if (bytes.length > 0) this.#unread = bytes;
  }
}
