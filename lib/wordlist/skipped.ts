import { MAX_ENTRY_LETTERS } from "../base/limits.ts";
import { counted } from "../text/display.ts";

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
export type SkipReason = keyof typeof REASONS;

/** Lines skipped for these reasons may well have held words. */
const LOSSES: SkipReason[] = ["broken", "control", "long", "wordless", "blanks", "prose"];
const LINES_NAMED = 5;

/** Counts the lines that are not entries, and remembers the first few of each kind. */
export class Skipped {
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
