import type { Notice } from "../base/notices.ts";
import { mention, spellOut, worded, type Wording } from "../base/wording.ts";
import { type LanguageCode, plainLanguageOf } from "../text/languages.ts";
import { Entries, type Entry } from "./entries.ts";
import { type Group, GroupEntries } from "./group.ts";
import type { Ledger } from "./ledger.ts";

/** Overrides for what the reader would otherwise work out. */
export interface ReadOptions {
  /** The file's name, for messages. Its ending is also a hint, as in `.csv`, `.md` and `.dic`. */
  name?: string;
  /** Any encoding that `TextDecoder` knows. */
  encoding?: string;
  /** Adds this language's older encodings to those that are guessed. */
  lang?: LanguageCode;
  /** Whether the first line is a title or a header. */
  header?: boolean;
  /**
   * A column's name, or its number from 1; `"line"` for whole lines; `"all"` for every cell. In
   * JSON, `a.b` names a nested field.
   */
  column?: string | number;
  /** The name or the number of the column that has the clues. */
  clueColumn?: string | number;
  /** Seeks clues on both sides of the words, and takes no level or other label for one. */
  forPuzzle?: boolean;
  /** As `forPuzzle`, but where there is no other clue, a label or a group's name will do. */
  clues?: boolean;
  /** A group for each `"column"`, for each `"row"`, or for each value in the column of this name. */
  groupBy?: string | number;
  /** One sheet of a workbook, by its name or by its place among the visible ones, from 1. */
  sheet?: string | number;
  /** The `.aff` file that belongs to a Hunspell dictionary. */
  affix?: Uint8Array;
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
  /** The same entries under their titles. A list without any is one group. */
  readonly groups: readonly Group[];
  /** Each thing that `notice` tells of, as data. */
  readonly notices: readonly Notice[];
  /** The `name` that it was read under. */
  readonly name?: string;
  /** There if the file describes one puzzle, with the side that it asks for. */
  readonly description?: { readonly side?: number };
  /** A column of text that gave neither words nor clues, such as `column 3`. */
  readonly unusedColumn?: string;
  /** Whether whole lines were asked for, so that no entry is in doubt. */
  readonly isVerbatim?: boolean;
}

/** The language that a list is plainly in, if it is one that must be given as `lang` to work. */
export function likelyLanguage({ entries }: WordList): LanguageCode | undefined {
  const all = entries instanceof Entries ? entries : [...entries];
  const count = all instanceof Entries ? all.count : all.length;
  const size = Math.min(count, 200);
  const ids = Array.from({ length: size }, (_, i) => Math.floor(i * count / size));
  return plainLanguageOf(ids.map((id) => all instanceof Entries ? all.stored(id) : all[id].word));
}

export type Form =
  | "plain"
  | "description"
  | "spelling"
  | "items"
  | "running"
  | "pairs"
  | "study"
  | "table"
  | "json"
  | "workbook";

/** A word list with what is needed to write it back, or to make puzzles of it. */
export interface ParsedList {
  readonly form: Form;
  readonly ledger: Ledger;
  readonly entries: Entries;
  readonly notices: readonly Notice[];
  /** All the notices in one message, which shows the first entry. */
  readonly summary?: Wording;
  readonly source: Uint8Array;
  readonly options: ReadOptions;
  readonly encoding: string;
  readonly isPacked: boolean;
  /** The decoded text, without a byte-order mark. */
  readonly utf8: Uint8Array;
}

/** A list as the library shows it. */
export function loadedList(
  { form, ledger, entries, notices, summary, options }: ParsedList,
): LoadedList {
  return {
    entries,
    groups: ledger.groups().map((group) => ({
      title: group.title,
      entries: new GroupEntries(entries, group),
    })),
    title: ledger.title,
    notices,
    notice: summary && spellOut(summary),
    name: options.name,
    description: form === "description" ? { side: ledger.side } : undefined,
    unusedColumn: ledger.unusedColumn,
    isVerbatim: options.column === "line",
  };
}

/** The list with all its entries in one group. */
export function ungrouped(list: LoadedList): LoadedList {
  const isOfGroup = list.groups.some(({ title }) => title === list.title);
  return {
    ...list,
    groups: [{ title: isOfGroup ? undefined : list.title, entries: list.entries }],
  };
}

/** What to do about a file whose form is plain to see, but broken. */
export const MEND_OR_READ_LINES: Wording = worded`Mend it, or read whole lines with ${
  mention("column", "line")
}.`;

/** A list for filling grids. `readScoredList` gives one. */
export interface ScoredList extends WordList {
  /** By entry, if its lines are such as `APPLE;50`. */
  readonly scores?: ArrayLike<number>;
}
