import { concatBytes, CR, LF, toBytes, toText } from "../base/bytes.ts";
import { WordlinkError } from "../base/errors.ts";
import { MAX_LINE_BYTES, MAX_LIST_BYTES } from "../base/limits.ts";
import { escapeControls } from "../text/display.ts";
import { Chunks } from "./chunks.ts";
import { FILE_PROBLEMS, fileError, type Input, type LineOptions, type Output } from "./host.ts";

export class LineTooLong extends WordlinkError {
  constructor() {
    super("A typed line is over the limit of 64 KiB.", { code: "over-limit" });
  }
}

/** Reads a line from keys as they are pressed, and shows it. */
export type LineEditor = (
  chunks: Chunks,
  prompt: string,
  options: LineOptions,
) => Promise<string | undefined>;

/** Reads lines from a pipe or a terminal. */
export class StreamInput implements Input {
  readonly isTerminal: boolean;
  readonly #chunks: Chunks;
  readonly #editor?: LineEditor;
  readonly #stdout: Output;
  #buffer: Uint8Array = new Uint8Array(0);
  #isInLongLine = false;

  constructor(
    read: () => Promise<Uint8Array | undefined>,
    stdout: Output,
    isTerminal: boolean,
    editor?: LineEditor,
  ) {
    this.#chunks = new Chunks(read);
    this.#editor = editor;
    this.#stdout = stdout;
    this.isTerminal = isTerminal;
  }

  async readLine(prompt?: string, options: LineOptions = {}): Promise<string | undefined> {
    if (this.#editor) {
      const edited = await this.#editor(this.#chunks, prompt ?? "", options);
      if (edited && toBytes(edited).length > MAX_LINE_BYTES) throw new LineTooLong();
      return edited;
    }
    if (prompt === undefined) return this.#nextLine(options);
    this.#stdout.write(prompt);
    let line: string | undefined;
    try {
      return line = await this.#nextLine(options);
    } finally {
      // A terminal has shown what was typed, but for the line end that Ctrl-D lacks.
      const isShown = this.isTerminal && this.#stdout.isTerminal && line !== undefined;
      if (!isShown) this.#stdout.write(`${escapeControls(line ?? "")}\n`);
    }
  }

  async #nextLine({ deadline }: LineOptions): Promise<string | undefined> {
    for (;;) {
      const end = this.#buffer.indexOf(LF);
      if (this.#isInLongLine) {
        this.#buffer = this.#buffer.subarray(end < 0 ? this.#buffer.length : end + 1);
        this.#isInLongLine = end < 0;
        if (end >= 0) continue;
      } else if ((end < 0 ? this.#buffer.length : end) > MAX_LINE_BYTES + 1) {
        // Refused at once; the rest of it is passed over only if another line is wanted.
        this.#isInLongLine = true;
        throw new LineTooLong();
      } else if (end >= 0) return this.#take(end);
      const more = await this.#chunks.next(deadline).catch((error: unknown) => {
        // Half a word would spoil the next line.
        this.#buffer = new Uint8Array(0);
        throw error;
      });
      if (more === undefined) {
        return this.#buffer.length > 0 ? this.#take(this.#buffer.length) : undefined;
      }
      this.#buffer = concatBytes([this.#buffer, more]);
    }
  }

  waitingLines(): string[] {
    const end = this.#buffer.lastIndexOf(LF);
    if (end < 0 || end > MAX_LINE_BYTES || this.#isInLongLine) return [];
    const text = toText(this.#buffer.subarray(0, end));
    this.#buffer = this.#buffer.subarray(end + 1);
    return text.split("\n");
  }

  #take(end: number): string {
    const line = this.#buffer.subarray(0, this.#buffer[end - 1] === CR ? end - 1 : end);
    this.#buffer = this.#buffer.subarray(end + 1);
    if (line.length > MAX_LINE_BYTES) throw new LineTooLong();
    return toText(line).replace(/^\ufeff/, "");
  }

  async readAll(most: number = MAX_LIST_BYTES): Promise<Uint8Array> {
    const parts = [this.#buffer];
    this.#buffer = new Uint8Array(0);
    let length = parts[0].length;
    for (let more = await this.#chunks.next(); more; more = await this.#chunks.next()) {
      length += more.length;
      if (length > most) throw fileError("read", "stdin", FILE_PROBLEMS.tooLarge(most));
      parts.push(more);
    }
    return concatBytes(parts);
  }
}
