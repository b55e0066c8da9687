import { toBytes } from "../base/bytes.ts";
import { MAX_LINE_BYTES } from "../base/limits.ts";
import { OutOfTime } from "../base/time.ts";
import type { Input, LineOptions } from "../host/host.ts";
import { LineTooLong } from "../host/stream_input.ts";
import { type BodyLine, SIGNS } from "./transcript.ts";

/** The command wanted more than the transcript types. It is no user's error, so nothing catches it. */
export class InputRanOut extends Error {}

/** A transcript's typed lines, as input. */
export class ScriptedInput implements Input {
  readonly isTerminal = false;
  readonly #lines: BodyLine[];
  #next = 0;

  constructor(typed: BodyLine[]) {
    this.#lines = typed;
  }

  /** The first line that was never read. */
  get leftOver(): BodyLine | undefined {
    return this.#lines[this.#next];
  }

  #take(isTimed = false): string | undefined {
    const line = this.#lines[this.#next++];
    if (!line) throw new InputRanOut();
    if (line.kind === "timeout") {
      // With no clock running, it is only text that was typed.
      if (isTimed) throw new OutOfTime();
      return SIGNS.timeout;
    }
    return line.kind === "input" ? line.text : undefined;
  }

  // deno-lint-ignore require-await
  async readLine(_?: string, { deadline }: LineOptions = {}): Promise<string | undefined> {
    const text = this.#take(deadline !== undefined);
    if (text && toBytes(text).length > MAX_LINE_BYTES) throw new LineTooLong();
    return text;
  }

  // deno-lint-ignore require-await
  async readAll(): Promise<Uint8Array> {
    let all = "";
    for (let text = this.#take(); text !== undefined; text = this.#take()) all += `${text}\n`;
    return toBytes(all);
  }
}
