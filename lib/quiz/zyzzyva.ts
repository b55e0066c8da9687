import { refusal } from "../base/errors.ts";
import { newNotice, type Notice } from "../base/notices.ts";
import { Dictionary } from "../dictionary/dictionary.ts";
import { Alphagrams } from "../scrabble/alphagrams.ts";
import type { RackSolverOptions } from "../scrabble/rack/rack_solver.ts";
import { counted } from "../text/display.ts";
import { type CardEntry, CARDS_HEADER, lineOf } from "./lines.ts";
import { type Day, dayAt, daysAfter, daysBetween, isDay } from "./days.ts";

/** Runs a query on an SQLite database, and gives its rows by column. It may throw anything. */
export type Query = (sql: string) => Record<string, unknown>[];

const SQL =
  "SELECT question, correct, incorrect, streak, last_correct, cardbox, next_scheduled FROM questions";
/** Zyzzyva's usual days of waiting in each cardbox. */
const BOX_DAYS = [1, 4, 7, 12, 20, 30, 60, 90, 150, 270, 480];
const LATEST_SECONDS = 2 ** 33;

/** Whether some bytes start as an SQLite database does. */
export function isDatabase(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 16)) === "SQLite format 3\0";
}

const countIn = (value: unknown): number =>
  Math.min(1e9, Math.max(0, Math.trunc(Number(value)) || 0));

/** It is the date in UTC, so that one database gives the same cards anywhere. */
function dayIn(seconds: unknown): Day | undefined {
  const day = seconds !== null && Math.abs(Number(seconds)) < LATEST_SECONDS &&
    dayAt(Number(seconds) * 1000);
  return isDay(day) ? day : undefined;
}

function entryOf(row: Record<string, unknown>, question: string, due: Day): CardEntry {
  const [right, missed] = [countIn(row.correct), countIn(row.incorrect)];
  const lastRight = countIn(row.streak) > 0 && countIn(row.last_correct) > 0 &&
    dayIn(row.last_correct);
  const usualWait = BOX_DAYS[Math.min(countIn(row.cardbox), BOX_DAYS.length - 1)];
  const day = lastRight && lastRight <= due ? lastRight : daysAfter(due, -usualWait);
  // A card that was put off, as after a holiday, is no better known for it.
  const stability = Math.max(1, Math.min(daysBetween(day, due), 2 * usualWait));
  const difficulty = Number((3 + 7 * missed / (right + missed + 1)).toFixed(2));
  return { question, imported: [right, missed], n: 0, day, due, stability, difficulty };
}

/**
 * The cardbox of Zyzzyva's `Anagrams.db` as the text of a cards file, for `Cards.take`.
 *
 * @throws {WordlinkError} If the database is not Zyzzyva's.
 */
export function readZyzzyva(
  query: Query,
  { name = "The file", ...tiles }: { name?: string } & RackSolverOptions = {},
): { text: string; notices: Notice[] } {
  const alphagrams = new Alphagrams(new Dictionary(), tiles);
  const lines = [CARDS_HEADER];
  const rows = rowsOf(query, name);
  for (const row of rows) {
    const due = dayIn(row.next_scheduled);
    const letters = String(row.question ?? "").trim();
    if (!due || letters === "") continue;
    // One that these tiles cannot spell is kept as it is, for the list that can.
    lines.push(lineOf(entryOf(row, alphagrams.of(letters) ?? letters, due)));
  }
  const unboxed = rows.length - (lines.length - 1);
  const said = `${name}: left out ${
    counted(unboxed, "question")
  } with no due date, as not in the cardbox.`;
  return { text: lines.join(""), notices: unboxed > 0 ? [newNotice("left-out", said)] : [] };
}

function rowsOf(query: Query, name: string): Record<string, unknown>[] {
  try {
    return query(SQL);
  } catch (error) {
    const said = `${name} is not Zyzzyva's database of cards (${(error as Error).message}).`;
    throw refusal("bad-cards", `${said} Look for Anagrams.db, below its folder quiz/data.`);
  }
}
