import type { Host, LineOptions } from "../host/host.ts";
import { DONE } from "./exit_codes.ts";
import { errorText } from "./flag_wording.ts";
import { LongJson, type Result, type Results } from "./result.ts";
import type { Terminal } from "./terminal.ts";

/** Shows results. Commands do not know which one they have. */
export interface Presenter {
  show(result: Result): void;
  /** Reads a line, after a prompt if the output is for people. */
  ask(prompt: string, options?: LineOptions): Promise<string | undefined>;
}

/** Shows each result as it comes, and gives the exit code. */
export async function present(results: Results, presenter: Presenter, host: Host): Promise<number> {
  let worst = DONE;
  for await (const result of results) {
    presenter.show(result);
    worst = Math.max(worst, result.exit ?? DONE);
    await host.settle();
  }
  return worst;
}

/** `place` goes before each error, to say which line of a batch it comes from. */
export function textPresenter(terminal: Terminal, place = ""): Presenter {
  return {
    show({ error, text }): void {
      if (error) terminal.notice(place + errorText(error));
      if (text) terminal.printAll(text());
    },
    ask: (prompt, options) => terminal.readLine(prompt, options),
  };
}

export function jsonPresenter(terminal: Terminal, place = ""): Presenter {
  return {
    show({ error, json }): void {
      if (error) terminal.notice(place + errorText(error));
      if (json) terminal.writeAll(jsonLines(json()));
    },
    ask: (_, options) => terminal.readLine(undefined, { deadline: options?.deadline }),
  };
}

export function jsonParts(value: unknown): Iterable<string> {
  return value instanceof LongJson ? value.parts() : [JSON.stringify(value)];
}

export function* jsonLines(values: Iterable<unknown>): Generator<string> {
  for (const value of values) {
    yield* jsonParts(value);
    yield "\n";
  }
}
