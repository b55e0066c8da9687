import { spellOut, toWording, type Wording } from "./wording.ts";

/** What a notice is about. Later releases may add codes. */
export type NoticeCode =
  | "unpacked"
  | "guessed-encoding"
  | "guessed-form"
  | "guessed-title"
  | "skipped-lines"
  | "left-out"
  | "wrong-count"
  | "no-clues"
  | "doubtful-word"
  | "words-drawn"
  | "words-merged"
  | "too-few-words"
  | "reversed-words"
  | "rude-message"
  | "telling-clue"
  | "same-clue"
  | "small-print"
  | "list-continued"
  | "page-count"
  | "trim-size"
  | "coarse-picture"
  | "stated-rules"
  | "ignored-rule"
  | "short-rows"
  | "wrong-rack"
  | "recording";

/** Something that was assumed, left out or not done as asked. The work went on. */
export interface Notice {
  /** What it is about, for a program. */
  readonly code: NoticeCode;
  /** What it says, for a person. */
  readonly message: string;
  /** The message in parts, for a front end that has its own names for options. */
  readonly wording: Wording;
  /** The options that override or mend it. */
  readonly options: readonly string[];
}

export function newNotice(code: NoticeCode, said: string | Wording, ...options: string[]): Notice {
  const wording = toWording(said);
  return { code, message: spellOut(wording), wording, options };
}
