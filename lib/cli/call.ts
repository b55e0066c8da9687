import { refusal } from "../base/errors.ts";
import { freshSeed } from "../base/random.ts";
import type { Wording } from "../base/wording.ts";
import type { Host, LineOptions } from "../host/host.ts";
import { LANGUAGE_CODES, type LanguageCode } from "../text/languages.ts";
import type { Runner } from "../transcript/observe.ts";
import { type Arguments, badCall } from "./arguments.ts";
import type { CommonFlag, NamedCommand } from "./flags.ts";
import type { OpenList } from "./lists/open_list.ts";
import type { Presenter } from "./presenters.ts";
import { failure, type PendingResults, type Result, type Results } from "./result.ts";
import type { Terminal } from "./terminal.ts";

/** What the frame does for every command. */
export interface Frame {
  terminal: Terminal;
  /** The paths that have been read so far. */
  inputs: Set<string>;
  /** What is to be done once the command line has ended, in whatever way. */
  cleanUps: (() => void)[];
  /** Loads every command, for what the help says of it. */
  commands(): Promise<NamedCommand[]>;
  /** Runs a whole command line on another host. */
  run: Runner;
  /** Runs the words of one line of a batch, and gives the exit code. */
  runInBatch(words: string[], line: BatchLine): Promise<number>;
}

/** What `batch` gives to each of its lines. */
export interface BatchLine {
  list: OpenList;
  /** The batch's own flags, which a line can override. */
  lang?: LanguageCode;
  seed: string;
  presenter(asksForJson: boolean): Presenter;
}

/** Answers `count` quick items from `from` on with one result, to save a write for each. */
export type BulkAnswer = (
  items: readonly string[],
  from: number,
) => { count: number; result: Result };

/**
 * One call of a command: its arguments, and its ways to the user. `Name` is the flags that may be
 * read, so a function that takes a `Call<"limit">` serves any command that has `--limit`.
 */
export class Call<in Name extends string> {
  readonly args: Arguments<Name | CommonFlag>;
  readonly frame: Frame;
  readonly host: Host;
  readonly batch?: BatchLine;
  readonly lang?: LanguageCode;
  readonly seed: string;
  readonly #presenter: Presenter;

  constructor(args: Arguments, frame: Frame, presenter: Presenter, batch?: BatchLine) {
    this.args = args;
    this.frame = frame;
    this.host = frame.terminal.host;
    this.batch = batch;
    this.lang = args.choice("lang", LANGUAGE_CODES) ?? batch?.lang;
    this.seed = args.text("seed") ?? batch?.seed ?? freshSeed();
    this.#presenter = presenter;
  }

  /** The bytes of a file that no output may then replace. */
  read(path: string, most?: number): Uint8Array {
    this.frame.inputs.add(path);
    return this.host.files.read(path, most);
  }

  /** Refuses an output that is an input too, by whatever path, link or redirection. */
  refuseIfInput(path: string, flag = "-o"): void {
    const { files } = this.host;
    if (
      this.host.isStdin(path) || [...this.frame.inputs].some((input) => files.isSame(input, path))
    ) {
      throw refusal(
        "unsafe-write",
        `Cannot write ${path}: it is an input of this command. Give ${flag} another file.`,
      );
    }
  }

  /** A remark on stderr. It is no part of the answer. */
  notice(message: string | Wording): void {
    this.frame.terminal.notice(message);
  }

  /** A line of input without its padding, or undefined at the end. */
  ask(prompt: string, options?: LineOptions): Promise<string | undefined> {
    return this.#presenter.ask(prompt, options);
  }

  /** Shows a result at once, for code that cannot yield it, such as a player giving a hint. */
  tell(result: Result): void {
    this.#presenter.show(result);
  }

  /** The results for each item, or with none for each line of stdin. A bad one stops no other. */
  async *forEach(
    items: string[],
    noun: string,
    handle: (item: string) => PendingResults,
    answerInBulk?: BulkAnswer,
  ): Results {
    for (const item of items) {
      try {
        yield* handle(item.trim());
      } catch (error) {
        yield failure(error);
      }
    }
    if (items.length > 0) return;
    if (this.batch) throw badCall(`Give a ${noun} on the same line.`);
    if (this.host.input.isTerminal) this.host.status(`Type a ${noun} a line. Ctrl-D ends.\n`);
    const { terminal } = this.frame;
    for (;;) {
      try {
        const line = await terminal.readLine();
        if (line === undefined) return;
        if (line !== "") yield* handle(line);
      } catch (error) {
        yield failure(error, `stdin, line ${terminal.lineNumber}`);
      }
      if (answerInBulk) yield* this.#answerWaiting(handle, answerInBulk);
    }
  }

  *#answerWaiting(
    handle: (item: string) => PendingResults,
    answerInBulk: BulkAnswer,
  ): PendingResults {
    const { terminal } = this.frame;
    const items = (this.host.input.waitingLines?.() ?? []).map((line) => line.trim());
    for (let next = 0; next < items.length;) {
      const { count, result } = answerInBulk(items, next);
      terminal.lineNumber += count || 1;
      try {
        if (count > 0) yield result;
        else if (items[next] !== "") yield* handle(items[next]);
      } catch (error) {
        yield failure(error, `stdin, line ${terminal.lineNumber}`);
      }
      next += count || 1;
    }
  }
}
