import { LINE_BREAK } from "../../../text/line_break.ts";

/** A line of a text. */
export interface NumberedLine {
  /** From 1. */
  number: number;
  /** Without its line break. */
  text: string;
}

export function numberedLines(text: string): NumberedLine[] {
  return text.replace(/^\ufeff/, "").split(LINE_BREAK).map((text, i) => ({ number: i + 1, text }));
}

/** The cells of a row that a spreadsheet saved, or undefined if it is not one. */
export function separatedCells(line: string): string[] | undefined {
  const cells = line.split(/[,;\t]/);
  return cells.length > 3 ? cells.map((cell) => cell.trim().replace(/^"(.*)"$/, "$1")) : undefined;
}

/** Whether a line is empty or a comment. `#player1` and its like are GCG, not comments. */
export const isFiller = (line: string): boolean => /^\s*(#(?!\w)|$)/.test(line);

/** Whether a line starts with rows between slashes, and not with a date. */
export const isCgp = (line: string): boolean =>
  /^\s*["']?(cgp\s+)?[^\s/#>]+\/[^\s/]+\/\S/i.test(line) && !/^\s*\d+\/\d+\/\d{4}\b/.test(line);

/**
 * Tells whether a text is for `parseGcg`, `parseCgp` or `parseGrid`. CGP has a position in each of
 * its `lines`, which leave out comments and a title. The other formats are read whole.
 */
export function detectBoardFormat(
  text: string,
): { format: "gcg" | "grid" } | { format: "cgp"; lines: NumberedLine[] } {
  const lines = numberedLines(text).filter((line) => !isFiller(line.text));
  if (lines.some((line) => /^\s*(>[^:]+:|#player[12]\s)/i.test(line.text))) {
    return { format: "gcg" };
  }
  const first = lines.slice(0, 2).findIndex((line) => isCgp(line.text));
  if (first < 0) return { format: "grid" };
  return { format: "cgp", lines: lines.slice(first).filter((line) => !line.text.startsWith("#")) };
}
