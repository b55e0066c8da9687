import { MAX_ENTRY_LETTERS } from "../../base/limits.ts";
import { counted } from "../../text/display.ts";
import type { Flaw } from "../entries.ts";

export type SkipReason = Flaw | "wordless" | "label";

const REASONS: Record<SkipReason, string> = {
  broken: "with bytes that are not valid text",
  control: "with control characters",
  long: `over ${MAX_ENTRY_LETTERS} letters`,
  letterless: "without a letter or digit",
  label: 'ending in ":"',
  wordless: "with no word",
};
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

  describe(unit: "line" | "item"): string[] {
    return Array.from(this.#kinds, ([reason, { count, lines }]) => {
      const where = `${unit}${count > 1 ? "s" : ""} ${lines.join(", ")}`;
      const more = count > lines.length ? ", …" : "";
      return `skipped ${counted(count, unit)} ${REASONS[reason]} (${where}${more})`;
    });
  }
}
