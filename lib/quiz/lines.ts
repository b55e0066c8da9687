// The lines of a cards file: its header, and its entries.

import { refusal } from "../base/errors.ts";
import { isDay } from "./days.ts";
import type { Memory } from "./schedule.ts";

/** What a quiz can ask: the anagrams of an alphagram, or a word by its clue. */
export const ASKS = ["anagram", "clue"] as const;
/** One of `ASKS`. */
export type Ask = typeof ASKS[number];

/** The version of the cards file that this release writes, and the latest that it reads. */
export const CARDS_VERSION = 1;
/** The first line of a cards file. */
export const CARDS_HEADER: string = `{"wordlink":"cards","version":${CARDS_VERSION}}\n`;

/** A line of the file. */
export interface CardEntry extends Memory {
  /** An alphagram, or for a clue its word in small letters. */
  question: string;
  /** Left out for an anagram. */
  ask?: Ask;
  /** Orders the entries of one question on one day. */
  n: number;
  /** Whether the answer was right. An imported card has `imported` in its place. */
  right?: boolean;
  /** The right and the missed answers that another program had counted. */
  imported?: readonly [right: number, missed: number];
  /** Tells one sitting's answer from another's that is otherwise the same. */
  by?: string;
}

/** An entry as a line of the file. */
export const lineOf = (entry: CardEntry): string => `${JSON.stringify(entry)}\n`;

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && value as number >= 0;

export function jsonIn(line: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(line) ?? undefined;
  } catch {
    return undefined;
  }
}

export class EntryReader {
  /** The dates that have passed the check, which is slow. */
  readonly #days = new Set<unknown>();

  entryIn(line: string): CardEntry | undefined {
    const fields = jsonIn(line) ?? {};
    const { question, ask = "anagram", day, due, n, right, imported, stability, difficulty } =
      fields;
    const hasResult = imported === undefined
      ? typeof right === "boolean"
      : Array.isArray(imported) && imported.length === 2 && imported.every(isCount);
    const isEntry = hasResult && typeof question === "string" && question !== "" && isCount(n) &&
      ASKS.includes(ask as Ask) && this.#isDay(day) && this.#isDay(due) &&
      typeof stability === "number" && stability >= 0.01 && stability <= 36_500 &&
      typeof difficulty === "number" && difficulty >= 1 && difficulty <= 10;
    return isEntry ? fields as unknown as CardEntry : undefined;
  }

  #isDay(value: unknown): boolean {
    return this.#days.has(value) || (isDay(value) && this.#days.add(value).has(value));
  }
}

/** Throws unless a text starts as a cards file does. One that is empty, or torn in its header, has no cards. */
export function checkCards(text: string, name: string): void {
  const start = text.search(/\S/);
  if (start < 0 || CARDS_HEADER.startsWith(text)) return;
  if (checkHeader(text.slice(start, start + 1000).split("\n", 1)[0], name)) return;
  throw refusal("bad-cards", `${name} is not a cards file, so it is left as it is.`);
}

/** Whether a line is the header. It throws for that of a later version. */
export function checkHeader(line: string, name: string): boolean {
  const { wordlink, version } = jsonIn(line) ?? {};
  if (wordlink !== "cards" || !isCount(version) || version === 0) return false;
  if (version === CARDS_VERSION) return true;
  const said =
    `${name} has cards of version ${version}, and this release reads up to ${CARDS_VERSION}.`;
  throw refusal("bad-cards", `${said} It is left as it is. Upgrade wordlink.`);
}
