import { located, WordlinkError } from "../base/errors.ts";
import { StreamError } from "../host/host.ts";
import { DONE, FAILED } from "./exit_codes.ts";
import type { Line } from "./terminal.ts";

/** One answer of a command. The presenter asks for only the form that it shows. */
export interface Result {
  /** The command exits with the worst of these. Default DONE. */
  exit?: number;
  /** Something that went wrong, which the command goes on after. */
  error?: WordlinkError;
  text?(): Iterable<Line>;
  /** A value for each line of JSON. */
  json?(): Iterable<unknown>;
  /** Whether it must be seen before more is typed, so that a batch cannot hold it back. */
  isLive?: boolean;
  /** What a JSON batch's answer has in place of the live results. */
  recap?(): unknown;
}

export type Results = AsyncIterable<Result>;
/** Results, of which some may wait for something to load. An async generator awaits what it yields. */
export type PendingResults = Iterable<Result | Promise<Result>>;

/** The result for an error that the user can mend. Any other is thrown again. */
export function failure(error: unknown, place?: string): Result {
  if (!(error instanceof WordlinkError) || error instanceof StreamError) throw error;
  return { exit: FAILED, error: place === undefined ? error : located(error, place) };
}

/** A result that is only for people. */
export function said(...lines: Line[]): Result {
  return { text: () => lines };
}

/** A result of one line in either form. */
export function answer(line: Line, json: object, exit: number = DONE): Result {
  return { exit, text: () => [line], json: () => [json] };
}

/** The results, and any error that ends them, without their exit codes: a menu carries on. */
export async function* regardless(results: Results | PendingResults): Results {
  try {
    for await (const result of results) yield { ...result, exit: DONE };
  } catch (error) {
    yield { ...failure(error), exit: DONE };
  }
}

/** A JSON object whose last key is an array that may be too long to hold. */
export class LongJson {
  readonly #opening: string;
  readonly #items: Iterable<unknown>;

  constructor(head: object, key: string, items: Iterable<unknown>) {
    this.#opening = JSON.stringify({ ...head, [key]: [] }).slice(0, -2);
    this.#items = items;
  }

  *parts(): Generator<string> {
    yield this.#opening;
    let comma = "";
    for (const item of this.#items) {
      yield comma + JSON.stringify(item);
      comma = ",";
    }
    yield "]}";
  }
}
