import { withRoom } from "../base/bytes.ts";

export const NO_LINE = -1;
/** The fields of a line: its text, where it starts there, and the line before it of the same card. */
const TEXT = 0;
const START = 1;
const EARLIER = 2;
const FIELDS = 3;

/** The lines that have been taken, where they lie in their texts. A string for each would keep the collector busy. */
export class Log {
  readonly #texts: string[] = [];
  #lines: Int32Array = new Int32Array(0);
  #count = 0;

  /** Starts on the lines of a text. Like `close`, it returns the number of lines so far. */
  open(text: string): number {
    this.#texts.push(text);
    return this.#count;
  }

  /** Lets go of a text that had nothing new. */
  close(): number {
    if (this.#lines[(this.#count - 1) * FIELDS + TEXT] !== this.#texts.length - 1) {
      this.#texts.pop();
    }
    return this.#count;
  }

  /** Returns its number. */
  add(start: number, earlier: number): number {
    const at = this.#count * FIELDS;
    const lines = this.#lines = withRoom(this.#lines, at + FIELDS);
    lines[at + TEXT] = this.#texts.length - 1;
    lines[at + START] = start;
    lines[at + EARLIER] = earlier;
    return this.#count++;
  }

  /** A line and those before it of the same card. */
  *chain(last: number): Generator<string> {
    for (let line = last; line !== NO_LINE; line = this.#lines[line * FIELDS + EARLIER]) {
      yield this.line(line);
    }
  }

  /** Some lines, each with its line end. */
  text(from = 0, to: number = this.#count): string {
    return Array.from({ length: to - from }, (_, i) => `${this.line(from + i)}\n`).join("");
  }

  line(line: number): string {
    const text = this.#texts[this.#lines[line * FIELDS + TEXT]];
    const start = this.#lines[line * FIELDS + START];
    const end = text.indexOf("\n", start);
    return text.slice(start, end < 0 ? undefined : end).trim();
  }
}
