import { refusal } from "../base/errors.ts";
import { mention, worded } from "../base/wording.ts";
import { quote } from "../text/display.ts";

/** A date such as `2027-03-01`. They sort as text does. */
export type Day = string;

const DAY_MS = 86_400_000;

/** The date in UTC of a time in milliseconds. */
export const dayAt = (time: number): Day => new Date(time).toISOString().slice(0, 10);
export const daysAfter = (day: Day, days: number): Day => dayAt(Date.parse(day) + days * DAY_MS);
/** The number of days from one date to another. */
export const daysBetween = (from: Day, to: Day): number =>
  (Date.parse(to) - Date.parse(from)) / DAY_MS;

export const compareDays = (a: Day, b: Day): number => a === b ? 0 : a > b ? 1 : -1;

/** The date where this program runs. */
export function localDay(): Day {
  const now = new Date();
  return dayAt(now.getTime() - now.getTimezoneOffset() * 60_000);
}

/** The years are bounded so that any due date can be written too. */
export function isDay(text: unknown): text is Day {
  if (typeof text !== "string" || !/^(19|2\d)\d\d-\d\d-\d\d$/.test(text)) return false;
  if (/-(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])$/.test(text)) return true;
  const time = Date.parse(text);
  return !Number.isNaN(time) && dayAt(time) === text;
}

export function checkedDay(text: string): Day {
  if (isDay(text) && text < "2900") return text;
  const said = worded`${mention("today")} takes a date such as 2027-03-01, not ${
    quote(String(text))
  }.`;
  throw refusal("bad-option", said, "today");
}
