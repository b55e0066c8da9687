import { concatBytes } from "../base/bytes.ts";
import { refusal, WordlinkError } from "../base/errors.ts";
import { MAX_LIST_BYTES } from "../base/limits.ts";

/** All that a command may touch. A terminal, a pipe and a replay differ only in their host. */
export interface Host {
  input: Input;
  stdout: Output;
  stderr: Output;
  files: Files;
  /** Whether stdout takes colour. */
  hasColor: boolean;
  /** Shows a passing line to a person at a terminal, in place of the last one. "" clears it. */
  status(text: string): void;
  /** Shows a dim line to a person at a terminal. No pipe or transcript has it. */
  tip(text: string): void;
  /** Whether stdin is read from this file. */
  isStdin(path: string): boolean;
  /** Lets a Ctrl-C take effect that was held off while a file was written. */
  settle(): Promise<void> | void;
  /** Whether workers may be started, with no question put to the user. */
  allowsWorkers(): boolean;
  /** How many replays this host is inside. */
  depth: number;
}

export interface LineOptions {
  /** By `performance.now()`. */
  deadline?: number;
  /** A dim line above the prompt, for a person at a terminal. It is asked for again each second. */
  status?(): string;
}

export interface Input {
  isTerminal: boolean;
  /**
   * The next line without its line end, or undefined at the end of input.
   *
   * @throws {OutOfTime} If the deadline passes first.
   */
  readLine(prompt?: string, options?: LineOptions): Promise<string | undefined>;
  /** The whole lines that have come already, where taking them together changes nothing. */
  waitingLines?(): string[];
  /** Everything up to the end of input, unless that is over `most` bytes. */
  readAll(most?: number): Promise<Uint8Array>;
}

export interface Output {
  isTerminal: boolean;
  /** @throws {OutputClosed} If nobody is reading any more. */
  write(data: string | Uint8Array): void;
}

export interface Files {
  kind(path: string): "file" | "folder" | undefined;
  /** Whether both paths lead to one file, or would if it were written. */
  isSame(a: string, b: string): boolean;
  /** Refuses a file of over `most` bytes before it is read. Default: the limit of a list. */
  read(path: string, most?: number): Uint8Array;
  /** The names in a folder, sorted. Links to folders are left out, so that a walk ends. */
  list(folder: string): string[];
  makeFolder(path: string): void;
  /** Starts a file that takes the place of `path` only when it is committed. */
  create(path: string): Draft;
  /** Writes a whole file, unless its name is taken, even at the last moment. Returns whether it did. */
  createNew(path: string, bytes: Uint8Array): boolean;
  /** Writes at the end of a file, in place of its last `replaced` bytes. */
  append(path: string, bytes: Uint8Array, replaced: number): void;
  /**
   * Replaces a file's content with `change(content)`, unless that is undefined. Other updates
   * wait their turn, and a failure leaves the old content. With `create`, no file counts as empty.
   */
  update(
    path: string,
    change: (content: Uint8Array) => Promise<Uint8Array | undefined>,
    options?: { create?: boolean },
  ): Promise<void>;
  /**
   * As `update` with `create`, for a short addition to a file that may be long. `more` is given only
   * the bytes from an offset on, and returns those to add.
   */
  extend(path: string, from: number, more: (tail: Uint8Array) => Uint8Array): Promise<void>;
}

export interface Draft {
  /** Fails now if the file cannot be written, before there is work to lose. */
  check(): void;
  write(data: string | Uint8Array): void;
  /** Ends the writing, and lets a Ctrl-C that came meanwhile end the run while the old file stands. */
  seal(): Promise<void> | void;
  commit(): void;
  /** Does nothing after `commit`. */
  discard(): void;
}

/** The reader of stdout has gone, as after `| head`. */
export class OutputClosed extends Error {}

/** Reading or writing a stream failed, so no later line of input can fare better. */
export class StreamError extends WordlinkError {
  constructor(message: string) {
    super(message, { code: "stream" });
  }
}

export const FILE_PROBLEMS = {
  missing: "there is no such file. Check the name.",
  folder: "it is a folder. Name a file.",
  tooLarge: (most: number): string =>
    `it is over the limit of ${most / 2 ** 20} MiB.${
      most === MAX_LIST_BYTES ? " Split it up." : ""
    }`,
};

export function fileError(action: string, path: string, problem: string): WordlinkError {
  return refusal("file", `Cannot ${action} ${path}: ${problem}`);
}

export function readOnlyError(path: string): WordlinkError {
  return refusal("read-only", `Cannot write ${path}: it is read-only. Nothing was changed.`);
}

/** Writes a whole file, or leaves the old one. */
export async function replaceFile(files: Files, path: string, bytes: Uint8Array): Promise<void> {
  const draft = files.create(path);
  try {
    draft.write(bytes);
    await draft.seal();
    draft.commit();
  } finally {
    draft.discard();
  }
}

/** `Files.extend`, for files that gain nothing by reading only a part. */
export function extendByUpdate(
  files: Files,
  ...[path, from, more]: Parameters<Files["extend"]>
): Promise<void> {
  const change = (content: Uint8Array): Promise<Uint8Array> =>
    Promise.resolve(concatBytes([content, more(content.subarray(from))]));
  return files.update(path, change, { create: true });
}
