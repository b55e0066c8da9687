import type { Notice } from "../base/notices.ts";
import { mention, worded, type Wording } from "../base/wording.ts";
import type { Entries, Entry } from "./entries.ts";

/** Overrides for what the reader would otherwise work out. */
export interface ReadOptions {
  /** The file's name, for messages. Its ending is also a hint, as in `.csv` and `.dic`. */
  name?: string;
  /** Any encoding that `TextDecoder` knows. */
  encoding?: string;
  /** Whether the first line is a title or a header. */
  header?: boolean;
  /** A column's name, or its number from 1; `"line"` for whole lines; `"all"` for every cell. */
  column?: string | number;
}

/** A word list as it was read. */
export interface WordList {
  /** Every entry in order, repeats included. Pass it to `new Dictionary`. */
  readonly entries: Iterable<Entry>;
  /** The title in the file. */
  readonly title?: string;
  /** What the reader assumed or skipped, if anything. Show it to the user. */
  readonly notice?: string;
}

/** All that `readWordList` tells of a list. */
export interface LoadedList extends WordList {
  /** Each thing that `notice` tells of, as data. */
  readonly notices: readonly Notice[];
}

export type Form = "plain" | "description" | "spelling" | "items" | "pairs" | "table" | "json";

/** The entries from `start` up to `end`, under one heading. */
export interface Section {
  title?: string;
  start: number;
  end: number;
}

/** A word list with what is needed to write it back, or to make puzzles of it. */
export interface ParsedList {
  readonly entries: Entries;
  readonly title?: string;
  readonly notices: readonly Notice[];
  /** All the notices in one message, which shows the first entry. */
  readonly summary?: Wording;
  readonly form: Form;
  readonly sections: Section[];
  /** The side that a puzzle description asks for. */
  readonly side?: number;

  readonly source: Uint8Array;
  readonly options: ReadOptions;
  readonly encoding: string;
  readonly isPacked: boolean;
  /** The decoded text, without a byte-order mark. */
  readonly utf8: Uint8Array;
  /** Whether a title or a header stands above the entries. */
  readonly hasPreamble: boolean;
}

/** An entry on its way out of a form, not yet checked. */
export interface Item {
  word: string;
  definition?: string;
  line: number;
}

/** What to do about a file whose form is plain to see, but broken. */
export const MEND_OR_READ_LINES: Wording = worded`Mend it, or read whole lines with ${
  mention("column", "line")
}.`;
