import { mention, spellOut, type Wording } from "./wording.ts";

/** The kind of a refusal. Later releases may add codes. */
export type ErrorCode =
  | "bad-option"
  | "bad-word"
  | "bad-pattern"
  | "bad-rack"
  | "bad-phrase"
  | "bad-tiles"
  | "bad-layout"
  | "bad-position"
  | "bad-move"
  | "bad-game"
  | "bad-puzzle"
  | "bad-transcript"
  | "bad-cards"
  | "bad-call"
  | "bad-list"
  | "not-a-list"
  | "no-words"
  | "no-transcripts"
  | "no-fit"
  | "missing-letter"
  | "game-over"
  | "over-limit"
  | "unsafe-write"
  | "file"
  | "read-only"
  | "stream"
  | "other";

/** What a `WordlinkError` has besides its message. */
export interface ErrorDetails extends ErrorOptions {
  /** Default `other`. */
  code?: ErrorCode;
  /** The option at fault. */
  option?: string;
}

/**
 * Bad input or a refused request. The message is for the user: one or two lines.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { makeWordSearch } from "wordlink";
 *
 * assert.throws(() => makeWordSearch(["elephant"], { size: 5 }), {
 *   code: "no-fit",
 *   option: "size",
 *   message: 'There is no room for "elephant" in 5 x 5. It fits with `size: 8`.',
 * });
 * ```
 */
export class WordlinkError extends Error {
  /** Always `"WordlinkError"`. */
  override name = "WordlinkError";
  /** The kind of refusal, for a program. */
  readonly code: ErrorCode;
  /** The option at fault, or the one that would mend it, if there is one. */
  readonly option?: string;
  /** The message in parts, for a front end that has its own names for options. */
  readonly wording: Wording;

  /** Takes a message and a cause, as `Error` does. */
  constructor(message: string | Wording = "", details: ErrorDetails = {}) {
    const wording = Array.isArray(message) ? message : [String(message)];
    super(spellOut(wording), details);
    this.code = details.code ?? "other";
    this.option = details.option;
    this.wording = wording;
  }
}

export function refusal(code: ErrorCode, said: string | Wording, option?: string): WordlinkError {
  return new WordlinkError(said, { code, option });
}

/** The refusal of a value that is none of an option's choices. `what` names it: `level "x"`. */
export function unknownChoice(option: string, what: string, all: readonly string[]): WordlinkError {
  return refusal("bad-option", `Unknown ${what}. Use ${all.join(", ")}.`, option);
}

/** The refusal of a value of the wrong type, which only a caller without type checks can give. */
export function wrongType(value: unknown, wanted: string, option?: string): WordlinkError {
  const type = Object.prototype.toString.call(value).slice("[object ".length, -1).toLowerCase();
  const said = `Expected ${wanted}, but got ${
    type === "promise" ? "a promise. Add `await`" : `a value of the type ${type}`
  }.`;
  return refusal(option === undefined ? "bad-call" : "bad-option", said, option);
}

/** The error with its place in front, if it is one for the user. Any other is returned as it is. */
export function located<T>(error: T, place: string): T | WordlinkError {
  if (!(error instanceof WordlinkError)) return error;
  return refusal(error.code, [`${place}: `, ...error.wording], error.option);
}

/** Does some reading, and puts a place in front of any error that it meets. */
export function readingAt<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw located(error, place);
  }
}

/** The result of some work, or undefined if it is refused. Any other error is thrown on. */
export async function unlessRefused<T>(work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof WordlinkError)) throw error;
  }
}

/** Returns an option's value, or throws if it is not a whole number of at least `least`. */
export function wholeNumber(
  option: string,
  value: number,
  { least = 1, label }: { least?: number; label?: string } = {},
): number {
  if (value === Infinity || (Number.isInteger(value) && value >= least)) return value;
  const said = ` must be a whole number from ${least} up, not ${value}.`;
  throw refusal("bad-option", label ? `The ${label}${said}` : [mention(option), said], option);
}
