import type { LineOptions } from "../../../host/host.ts";
import { errorText } from "../../flag_wording.ts";
import { jsonLines, jsonParts, type Presenter } from "../../presenters.ts";
import type { Result } from "../../result.ts";
import { inChunks, type Terminal } from "../../terminal.ts";

/** Past this many characters, an answer is written as it grows, with its exit code last. */
const MOST_HELD = 1024 * 1024;

/** Gathers the results of a line into the one JSON object that answers it. */
export class LineAnswer implements Presenter {
  readonly #errors: string[] = [];
  readonly #terminal: Terminal;
  readonly #line: number;
  #held = "";
  #hasResults = false;
  #isOpen = false;

  constructor(terminal: Terminal, line: number) {
    this.#terminal = terminal;
    this.#line = line;
  }

  show({ error, json, isLive, recap }: Result): void {
    if (error) this.#errors.push(errorText(error));
    if (json && isLive) this.#terminal.writeAll(jsonLines(json()));
    else for (const value of json?.() ?? []) this.#add(value);
    if (recap) this.#add(recap());
  }

  ask(_: string, options?: LineOptions): Promise<string | undefined> {
    return this.#terminal.readLine(undefined, { deadline: options?.deadline });
  }

  #add(value: unknown): void {
    if (this.#hasResults) this.#held += ",";
    this.#hasResults = true;
    for (const chunk of inChunks(jsonParts(value))) {
      if ((this.#held += chunk).length < MOST_HELD) continue;
      this.#terminal.writeAll([
        this.#isOpen ? "" : `{"line":${this.#line},"results":[`,
        this.#held,
      ]);
      this.#isOpen = true;
      this.#held = "";
    }
  }

  finish(exit: number): void {
    const error = this.#errors.length > 0
      ? `,"error":${JSON.stringify(this.#errors.join("\n"))}`
      : "";
    this.#terminal.print(
      this.#isOpen
        ? `${this.#held}],"exit":${exit}${error}}`
        : `{"line":${this.#line},"exit":${exit},"results":[${this.#held}]${error}}`,
    );
  }
}
