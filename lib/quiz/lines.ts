// The lines of a cards file: its header, and its entries.

import { once } from "../base/caching.ts";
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

/** As much of an entry as it takes to count it, and nearly always to tell whether it is the latest. */
export type Gist = Pick<CardEntry, "question" | "ask" | "right" | "imported" | "n" | "day">;

/** Any date of this century but a leap day. */
const DAY = String
  .raw`20\d\d-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)`;
/** A sound answer to an anagram, as we write it. Nearly every line is one, and `JSON.parse` takes twice as long. */
const usualLine = once(() =>
  new RegExp(
    String
      .raw`^\{"question":"(\p{L}+)","right":(?:(t)rue|false),"n":([1-9]\d{0,8}),"day":"(${DAY})","due":"${DAY}",` +
      String
        .raw`"stability":(?:0\.0[1-9]|0\.[1-9]\d?|[1-9]\d{0,3}(?:\.\d\d?)?),"difficulty":(?:10|[1-9](?:\.\d\d?)?),"by":"\w+"\}$`,
    "u",
  )
);

/** Undefined unless the line is a sound entry. */
export function gistOf(line: string): Gist | undefined {
  const usual = usualLine().exec(line);
  if (usual) {
    return {
      question: usual[1],
      right: usual[2] !== undefined,
      n: Number(usual[3]),
      day: usual[4],
    };
  }
  const fields = jsonIn(line) ?? {};
  const { question, ask = "anagram", day, due, n, right, imported, stability, difficulty } = fields;
  const hasResult = imported === undefined
    ? typeof right === "boolean"
    : Array.isArray(imported) && imported.length === 2 && imported.every(isCount);
  const isEntry = hasResult && typeof question === "string" && question !== "" && isCount(n) &&
    ASKS.includes(ask as Ask) && isDay(day) && isDay(due) &&
    typeof stability === "number" && stability >= 0.01 && stability <= 36_500 &&
    typeof difficulty === "number" && difficulty >= 1 && difficulty <= 10;
  return isEntry ? fields as unknown as Gist : undefined;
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
