import { toBytes } from "../../../base/bytes.ts";
import { refusal } from "../../../base/errors.ts";
import { MAX_GAME_BYTES } from "../../../base/limits.ts";
import { LINE_BREAK } from "../../../text/line_break.ts";

/** A line of a text. */
export interface NumberedLine {
  /** From 1. */
  number: number;
  /** Without its line break. */
  text: string;
}

/** The lines one at a time, so that a long text needs no more memory than its own. */
export function* eachLine(text: string): Generator<NumberedLine> {
  let start = text.startsWith("\ufeff") ? 1 : 0;
  let number = 1;
  for (const { 0: end, index } of text.matchAll(new RegExp(LINE_BREAK, "g"))) {
    yield { number: number++, text: text.slice(start, index) };
    start = index + end.length;
  }
  yield { number, text: text.slice(start) };
}

export const numberedLines = (text: string): NumberedLine[] => [...eachLine(text)];

/** Refuses a text that is too long to be one board or one game. */
export function refuseIfLong(text: string, opening: string): void {
  if (text.length > MAX_GAME_BYTES || toBytes(text).length > MAX_GAME_BYTES) {
    throw refusal("over-limit", `${opening} is over the limit of 1 MiB.`);
  }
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

/** Whether a line is one that only GCG has. */
export const isGcg = (line: string): boolean =>
  /^\s*(>[^:]+:|#(player[12]|character-encoding)\s)/i.test(line);

/** Whether a line has something to read, in a file with no pragmas. */
export const isEntry = (line: string): boolean => !/^\s*(#|$)/.test(line);

/** The tiles of a line such as `Rack: AEINRST`, or undefined for any other line. */
export const rackIn = (line: string): string | undefined =>
  /^\s*"?(?:rack|tiles)\s*[:=,;\t]\s*(.*)$/i.exec(line)?.[1].replace(/[;"]/g, "");
