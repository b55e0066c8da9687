import { WordlinkError } from "../base/errors.ts";
import { StreamError } from "../host/host.ts";
import { freshSeed } from "../base/random.ts";
import { LANGUAGE_CODES, type LanguageCode } from "../text/languages.ts";
import type { Run } from "../transcript/observe.ts";
import type { Arguments } from "./arguments.ts";
import { DONE, FAILED } from "./exit_codes.ts";
import type { OpenList } from "./lists/open_list.ts";
import type { Terminal } from "./terminal.ts";

/** What `batch` gives to each of its lines. */
export interface BatchLine {
  list: OpenList;
  /** The batch's own flags, which a line can override. */
  lang?: LanguageCode;
  seed: string;
  /** Present in a JSON batch, which gathers results into one answer. */
  addResult?(json: Iterable<string>): void;
  report(error: WordlinkError): void;
}

/** One call of a command: its arguments, and where its answers go. */
export class Call {
  readonly args: Arguments;
  readonly terminal: Terminal;
  /** Runs another command line, as `replay` must. */
  readonly run: Run;
  readonly batch?: BatchLine;
  readonly isJson: boolean;
  readonly lang?: LanguageCode;
  readonly seed: string;

  constructor(args: Arguments, terminal: Terminal, run: Run, batch?: BatchLine) {
    this.args = args;
    this.terminal = terminal;
    this.run = run;
    this.batch = batch;
    this.isJson = args.has("json") || batch?.addResult !== undefined;
    this.lang = args.choice("lang", LANGUAGE_CODES) ?? batch?.lang;
    this.seed = args.text("seed") ?? batch?.seed ?? freshSeed();
  }

  /** Gives one JSON result. */
  result(value: unknown): void {
    this.#writeResult([JSON.stringify(value)]);
  }

  /** Gives a JSON result whose last key is an array that may be too long to hold. */
  longResult(head: object, key: string, items: Iterable<unknown>): void {
    this.#writeResult(function* (): Generator<string> {
      yield JSON.stringify({ ...head, [key]: [] }).slice(0, -2);
      let comma = "";
      for (const item of items) {
        yield comma + JSON.stringify(item);
        comma = ",";
      }
      yield "]}";
    }());
  }

  #writeResult(parts: Iterable<string>): void {
    if (this.batch?.addResult) return this.batch.addResult(parts);
    this.terminal.writeAll(function* (): Generator<string> {
      yield* parts;
      yield "\n";
    }());
  }

  /** The length limits and the result limit. */
  get filters(): { minLength?: number; maxLength?: number; limit?: number } {
    const minLength = this.args.number("min-length", 0);
    const maxLength = this.args.number("max-length", Math.max(1, minLength ?? 1));
    return { minLength, maxLength, limit: this.args.number("limit") };
  }

  /** Tells of an error that the command goes on after. Any other is thrown again. */
  report(error: unknown, where = ""): number {
    if (!(error instanceof WordlinkError) || error instanceof StreamError) throw error;
    if (this.batch) this.batch.report(error);
    else this.terminal.notice(where + error.message);
    return FAILED;
  }

  /**
   * Handles each item, or with none each line of stdin as it arrives. A bad one is reported and
   * the rest go on. Returns the worst exit code.
   */
  async forEach(items: string[], noun: string, handle: (item: string) => number): Promise<number> {
    const { terminal } = this;
    let exit = DONE;
    for (const item of items) {
      try {
        exit = Math.max(exit, handle(item.trim()));
      } catch (error) {
        exit = this.report(error);
      }
    }
    if (items.length > 0) return exit;
    if (this.batch) throw new WordlinkError(`Give a ${noun} on the same line.`);
    if (terminal.host.input.isTerminal) {
      terminal.host.status(`Type a ${noun} a line. Ctrl-D ends.\n`);
    }
    for (;;) {
      try {
        const line = await terminal.readLine();
        if (line === undefined) return exit;
        if (line !== "") exit = Math.max(exit, handle(line));
      } catch (error) {
        exit = this.report(error, `stdin, line ${terminal.lineNumber}: `);
      }
    }
  }
}
