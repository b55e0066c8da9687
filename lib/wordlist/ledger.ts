import { withRoom } from "../base/bytes.ts";
import { MAX_ENTRY_LETTERS } from "../base/limits.ts";
import type { Notice } from "../base/notices.ts";
import { counted, oneLine } from "../text/display.ts";
import { matchKey } from "../text/letters.ts";
import { type Entries, flawOf } from "./entries.ts";
import { directionOf, EntryGroup, joinDirections } from "./group.ts";

const ROLES = [
  "title",
  "header",
  "heading",
  "comment",
  "label",
  "prose",
  "blanks",
  "unread",
] as const;
/** What a line or a row is, if it is not an entry. None of these is ever a word. */
export type Role = typeof ROLES[number];

/** A line that is neither blank nor an entry, and where it stands. */
export interface Aside {
  role: Role;
  line: number;
  /** The entry below it. */
  id: number;
  /** Whether it keeps the entries above it apart from those below. */
  divides: boolean;
  blankAfter: boolean;
}

const SET_OFF = 0x10;
const BLANK_AFTER = 0x20;
/** An aside is packed as its line, the entry below it, and its role with the two flags. */
const ASIDE_SIZE = 3;

/**
 * What each line or row of a list is. Every form fills one, in the order of the file. The groups
 * come out of it, and the writers follow it, so reading and writing cannot disagree.
 */
export class Ledger {
  readonly entries: Entries;
  readonly skipped: Skipped = new Skipped();
  /** What the form assumed or left out. */
  readonly notices: Notice[] = [];
  /** The side that a puzzle description asks for. */
  side?: number;
  /** A column of text that gave neither words nor clues, in words. */
  unusedColumn?: string;
  /** The line to write for a new last entry, of which `index` were added just before it. */
  lineFor: (word: string, index: number) => string = (word) => word;
  #title?: string;
  #asides = new Int32Array(0);
  #asideCount = 0;
  #setOffCount = 0;
  #lastLine = 0;
  /** Comments are headings if the file starts with one and each other follows a blank line. */
  #commentHeadings?: { title: string; id: number }[] = [];
  readonly #groups: EntryGroup[] = [];
  #group?: EntryGroup;
  #rangeStart = 0;

  constructor(entries: Entries) {
    this.entries = entries;
  }

  get title(): string | undefined {
    const title = this.#commentHeadings?.[0]?.title || this.#title;
    return directionOf(title) === "across" ? undefined : title;
  }

  /** Sets the title, unless it has one. */
  entitle(text: string | undefined): void {
    this.#title ||= text && oneLine(text);
  }

  /** Adds an entry, or skips its line if it cannot be one. */
  addEntry(word: string, definition: string | undefined, line: number): void {
    const flaw = word === ""
      ? "wordless"
      : definition?.includes("\ufffd")
      ? "broken"
      : flawOf(word);
    if (flaw === "control" && /[\r\n]/.test(word)) {
      return this.addEntry(word.replace(/ *[\r\n]+ */g, " "), definition, line);
    }
    if (flaw) return this.skip(flaw, line);
    this.passEntries(line, line);
    this.entries.push(word, definition && oneLine(definition));
  }

  /** Notes that these lines are entries, for a form that adds them to `entries` itself. */
  passEntries(first: number, last: number): void {
    const latest = (this.#asideCount - 1) * ASIDE_SIZE;
    if (first > this.#lastLine + 1 && latest >= 0 && this.#asides[latest] === this.#lastLine) {
      this.#asides[latest + 2] |= BLANK_AFTER;
    }
    this.#lastLine = last;
  }

  /** Notes the last line of the file, which may be a blank one. */
  endAt(line: number): void {
    this.passEntries(line + 1, line);
  }

  /** Whether a line that is yet to be added starts the file, or follows a blank one. */
  isSetOff(line: number): boolean {
    return this.#lastLine === 0 || line > this.#lastLine + 1;
  }

  /** Adds a line that is not an entry. */
  add(role: Role, line: number, text = ""): void {
    if (role === "label") this.skipped.add(text.endsWith(":") ? "colon" : "label", line);
    else if (role === "prose" || role === "blanks") this.skipped.add(role, line);
    else if (role === "comment") this.#noteComment(line, text);
    else if (role === "heading") this.#startHeading(text);
    const flags = ROLES.indexOf(role) | (this.isSetOff(line) ? SET_OFF : 0);
    if (flags & SET_OFF) this.#setOffCount++;
    this.passEntries(line, line);
    const at = this.#asideCount++ * ASIDE_SIZE;
    this.#asides = withRoom(this.#asides, at + ASIDE_SIZE);
    this.#asides[at] = line;
    this.#asides[at + 1] = this.entries.count;
    this.#asides[at + 2] = flags;
  }

  skip(reason: SkipReason, line: number): void {
    this.skipped.add(reason, line);
    this.add("unread", line);
  }

  #noteComment(line: number, text: string): void {
    const isHeading = this.#commentHeadings?.length ? this.isSetOff(line) : this.#lastLine === 0;
    if (!isHeading) this.#commentHeadings = undefined;
    this.#commentHeadings?.push({
      title: oneLine(text.replace(/^#+/, "")),
      id: this.entries.count,
    });
  }

  #startHeading(text: string): void {
    if (this.entries.count === 0) this.entitle(text);
    this.startGroup(text);
  }

  /** The entries from here on belong to a new group. */
  startGroup(title?: string): EntryGroup {
    const group = new EntryGroup(title && oneLine(title));
    this.#resumeGroup(group);
    this.#groups.push(group);
    return group;
  }

  /**
   * A function that moves on to the group for a column's value, which may have come up before. A
   * bare number says too little as a title, so `3` in the column `Week` is `Week 3`.
   */
  groupSwitch(): (value: string, columnName?: string) => void {
    const groups = new Map<string, EntryGroup>();
    let current = "";
    return (value, columnName) => {
      if (value === current || value === "") return;
      const key = matchKey(current = value);
      const noun = columnName?.replace(/[ _]?(#|number|no\.?)?:?$/i, "");
      const title = /^\d+$/.test(value) && noun ? `${noun} ${value}` : value;
      if (groups.has(key)) this.#resumeGroup(groups.get(key)!);
      else groups.set(key, this.startGroup(title));
    };
  }

  #resumeGroup(group: EntryGroup): void {
    const { count } = this.entries;
    if (!this.#group && count > 0) this.#groups.push(this.#group = new EntryGroup(this.title));
    this.#group?.addRange(this.#rangeStart, count);
    this.#group = group;
    this.#rangeStart = count;
  }

  /** The groups that have entries. A list without any has one, which is empty. */
  groups(): EntryGroup[] {
    const { count } = this.entries;
    const headings = this.#commentHeadings ?? [];
    if (this.#group) this.#resumeGroup(this.#group);
    const marked = this.#group || headings.length < 2
      ? this.#groups
      : headings.map(({ title, id }, i) =>
        EntryGroup.ofRange(title, id, headings[i + 1]?.id ?? count)
      );
    const filled = joinDirections(marked, this.title).filter((group) => group.size > 0);
    return filled.length > 0 ? filled : [EntryGroup.ofRange(this.title, 0, count)];
  }

  /**
   * Whether several asides follow blank lines. Then they divide the list into sections, even labels
   * such as `Fruit:` that make no group, and a sort must not move entries between sections.
   */
  get isDivided(): boolean {
    return this.#setOffCount > 1;
  }

  *asides(): Generator<Aside> {
    for (let at = 0; at < this.#asideCount * ASIDE_SIZE; at += ASIDE_SIZE) {
      const [line, id, flags] = this.#asides.subarray(at, at + ASIDE_SIZE);
      const role = ROLES[flags & SET_OFF - 1];
      const divides = role === "heading" || (this.isDivided && (flags & SET_OFF) !== 0);
      yield { role, line, id, divides, blankAfter: (flags & BLANK_AFTER) !== 0 };
    }
  }
}

const REASONS = {
  broken: "with bytes that are not valid text",
  control: "with control characters",
  long: `over ${MAX_ENTRY_LETTERS} letters`,
  wordless: "with no word",
  letterless: "without a letter or digit",
  colon: 'ending in ":"',
  label: "taken for a label",
  prose: "of prose",
  blanks: "with blanks to fill in",
  barred: "that the .aff file bars",
};
type SkipReason = keyof typeof REASONS;

/** Lines skipped for these reasons may well have held words. */
const LOSSES: SkipReason[] = ["broken", "control", "long", "wordless", "blanks", "prose"];
const LINES_NAMED = 5;

/** Counts the lines that are not entries, and remembers the first few of each kind. */
class Skipped {
  readonly #kinds = new Map<SkipReason, { count: number; lines: number[] }>();

  add(reason: SkipReason, line: number): void {
    if (!this.#kinds.has(reason)) this.#kinds.set(reason, { count: 0, lines: [] });
    const kind = this.#kinds.get(reason)!;
    if (kind.count++ < LINES_NAMED) kind.lines.push(line);
  }

  count(reason: SkipReason): number {
    return this.#kinds.get(reason)?.count ?? 0;
  }

  get mayHaveLostWords(): boolean {
    return LOSSES.some((reason) => this.#kinds.has(reason));
  }

  describe(unit: "line" | "row" | "item"): string[] {
    return Array.from(this.#kinds, ([reason, { count, lines }]) => {
      const where = `${unit}${count > 1 ? "s" : ""} ${lines.join(", ")}`;
      const more = count > lines.length ? ", …" : "";
      return `skipped ${counted(count, unit)} ${REASONS[reason]} (${where}${more})`;
    });
  }
}
