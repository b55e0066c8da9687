import type { Entries, Entry } from "./entries.ts";

/** A part of a list with a title of its own, such as a sheet or a theme. */
export interface Group {
  /** Absent if the file gives it none. */
  readonly title?: string;
  /** Its entries in order, repeats included. */
  readonly entries: Iterable<Entry>;
}

/** A group as ranges of entries. It has several if a table returns to its theme. */
export class EntryGroup {
  readonly title?: string;
  size = 0;
  /** Each range's start, then its end. */
  readonly #ranges: number[] = [];

  constructor(title?: string) {
    this.title = title || undefined;
  }

  static ofRange(title: string | undefined, start: number, end: number): EntryGroup {
    const group = new EntryGroup(title);
    group.addRange(start, end);
    return group;
  }

  addRange(start: number, end: number): void {
    if (end > start) this.#ranges.push(start, end);
    this.size += end - start;
  }

  ids(): Int32Array {
    const ids = new Int32Array(this.size);
    for (let range = 0, at = 0; range < this.#ranges.length; range += 2) {
      for (let id = this.#ranges[range]; id < this.#ranges[range + 1]; id++) ids[at++] = id;
    }
    return ids;
  }
}

/** The entries of one group, where they lie among those of their list. */
export class GroupEntries implements Iterable<Entry> {
  readonly entries: Entries;
  readonly group: EntryGroup;

  constructor(entries: Entries, group: EntryGroup) {
    this.entries = entries;
    this.group = group;
  }

  *[Symbol.iterator](): Iterator<Entry> {
    for (const id of this.group.ids()) yield this.entries.entry(id);
  }
}
