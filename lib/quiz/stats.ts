import { addTo } from "../base/collections.ts";
import type { Card, Cards } from "./cards.ts";
import { ASKS } from "./lines.ts";
import { checkedDay, type Day, daysAfter } from "./days.ts";

/** A card is known once it is likely to be recalled after this many days. */
const KNOWN_DAYS = 21;
const DAYS_AHEAD = 7;
const DAYS_BEHIND = 30;
const MOST_HARDEST = 10;

/** How a learner's study is going. */
export interface CardStats {
  /** The number of cards. */
  cards: number;
  /** Those that are due today or before. */
  due: number;
  /** Those that will last three weeks or more, and were not missed when last asked. */
  known: number;
  /** The days in a row that have an answer, up to today or yesterday. */
  streak: number;
  /** The cards that come due on each of the next seven days. */
  upcoming: { day: Day; due: number }[];
  /** The answers on each of the last 30 days, with today last. */
  recent: { day: Day; right: number; missed: number }[];
  /** Up to ten cards that were missed most often, and are not known. */
  hardest: Card[];
}

const isKnown = ({ latest }: Card): boolean =>
  latest.stability >= KNOWN_DAYS && latest.right !== false;

/** Counts the cards of every kind, as they stand on a day. */
export function statsOf(cards: Cards, today: Day): CardStats {
  checkedDay(today);
  const all = ASKS.flatMap((ask) => [...cards.of(ask).values()]);
  const count = (test: (card: Card) => boolean): number => all.filter(test).length;
  const days = (first: number, length: number): Day[] =>
    Array.from({ length }, (_, i) => daysAfter(today, first + i));
  const byDue = new Map<Day, Card[]>();
  for (const card of all) addTo(byDue, card.latest.due, card);
  const start = cards.answers.has(today) ? 0 : -1;
  let streak = 0;
  while (cards.answers.has(daysAfter(today, start - streak))) streak++;
  return {
    cards: all.length,
    due: count(({ latest }) => latest.due <= today),
    known: count(isKnown),
    streak,
    upcoming: days(1, DAYS_AHEAD).map((day) => ({
      day,
      due: byDue.get(day)?.length ?? 0,
    })),
    recent: days(1 - DAYS_BEHIND, DAYS_BEHIND).map((day) => ({
      day,
      right: 0,
      missed: 0,
      ...cards.answers.get(day),
    })),
    hardest: all.filter((card) => card.missed > 0 && !isKnown(card)).sort((a, b) =>
      b.missed - a.missed || a.right - b.right || (a.latest.question < b.latest.question ? -1 : 1)
    ).slice(0, MOST_HARDEST).map(({ latest, right, missed }) => ({ latest, right, missed })),
  };
}
