import type { Entries, Entry } from "./entries.ts";

/** A part of a list with a title of its own, such as a sheet or a theme. */
export interface Group {
  /** Absent if the file gives it none. */
  readonly title?: string;
  /** Its entries in order, repeats included. */
  readonly entries: Iterable<Entry>;
}

const ACROSS =
  "across|horizontal(e|es|ement)?|waa?gerecht|poziomo|по горизонтали|soldan sağa|οριζόντια|ヨコ(のカギ)?|מאוזן";
const DOWN =
  "down|vertical(e|es|ement)?|senkrecht|pionowo|по вертикали|yukarıdan aşağıya|κάθετα|タテ(のカギ)?|מאונך";
const [ACROSS_NAME, DOWN_NAME] = [ACROSS, DOWN].map((name) =>
  new RegExp(`^(${name})( clues)?:?$`, "i")
);

/** Which half of a crossword's clues a heading stands above, if either. */
export function directionOf(text = ""): "across" | "down" | undefined {
  return ACROSS_NAME.test(text) ? "across" : DOWN_NAME.test(text) ? "down" : undefined;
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

  /** The entries of this group and another, under a new title. */
  joined(other: EntryGroup, title?: string): EntryGroup {
    const both = new EntryGroup(title);
    const ranges = this.#ranges.concat(other.#ranges);
    for (let i = 0; i < ranges.length; i += 2) both.addRange(ranges[i], ranges[i + 1]);
    return both;
  }

  ids(): Int32Array {
    const ids = new Int32Array(this.size);
    for (let range = 0, at = 0; range < this.#ranges.length; range += 2) {
      for (let id = this.#ranges[range]; id < this.#ranges[range + 1]; id++) ids[at++] = id;
    }
    return ids;
  }
}

/** Makes one group of each `Across` and its `Down`. An empty group just above gives it a title. */
export function joinDirections(groups: readonly EntryGroup[], title?: string): EntryGroup[] {
  const joined: EntryGroup[] = [];
  for (const group of groups) {
    const [own, last] = [directionOf(group.title), directionOf(joined.at(-1)?.title)];
    if (!own || !last || own === last) joined.push(group);
    else {
      const above = joined.at(-2);
      joined.push(joined.pop()!.joined(group, above?.size === 0 ? above.title : title));
    }
  }
  return joined;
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
