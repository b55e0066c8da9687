/**
 * The quiz that this tab is taking. It outlasts a visit to another screen. Each act waits its turn,
 * so one who types ahead of the worker loses nothing.
 */
import { signal } from "@preact/signals";
import { WordlinkError } from "wordlink";
import type { Guess, Outcome } from "wordlink/quiz";
import { store } from "../storage/store.ts";
import { type Problem, problemOf } from "../work/problem.ts";
import { backstage, catchUp, inTurn, keep, tidy } from "./cards.ts";
import type { Course, Standing } from "./worker.ts";

export interface Sitting extends Standing {
  course: Course;
  /** How many answers have been kept, and how each question went when it was first asked. */
  count: number;
  firstTries: Outcome[];
  /** Those of the last line. */
  guesses: Guess[];
  /** A second blank line gives up. One alone may be a finger that bounced. */
  isWavering?: boolean;
  /** The question has ended, and its answers are shown. */
  ended?: { outcome: Outcome; next: Standing };
  problem?: Problem;
}

export const sitting = signal<Sitting | undefined>(undefined);
/** The first tries of the last sitting. */
export const lastSitting = signal<Outcome[]>([]);

export function start(course: Course): Promise<void> {
  return inTurn(async () => {
    if (sitting.value) return;
    await catchUp();
    const standing = await backstage.run("start", course);
    if (!standing.question) {
      throw new WordlinkError("There is no such word to ask. Choose something else to study.");
    }
    sitting.value = { ...standing, course, count: 0, firstTries: [], guesses: [] };
  });
}

function act(change: (now: Sitting) => Promise<Sitting | undefined> | Sitting | undefined): void {
  inTurn(async () => {
    const now = sitting.value;
    if (!now) return;
    try {
      sitting.value = await change({ ...now, problem: undefined });
    } catch (error) {
      sitting.value = { ...now, problem: problemOf(error) };
    }
  });
}

async function finished(now: Sitting): Promise<Sitting> {
  const keys = await catchUp();
  const { outcome, next, pieces } = await backstage.run("finish");
  await keep(pieces);
  inTurn(() => tidy(keys));
  const firstTries = now.question!.reason === "again"
    ? now.firstTries
    : [...now.firstTries, outcome];
  return { ...now, count: now.count + 1, firstTries, ended: { outcome, next } };
}

function over({ firstTries }: Sitting): undefined {
  lastSitting.value = firstTries;
  store.announce();
}

/** Takes a line of guesses, or once the answers are shown goes on to the next question. */
export function enter(line: string): void {
  act(async (now) => {
    if (now.ended) {
      const { next } = now.ended;
      if (!next.question) return over(now);
      return { ...now, ...next, guesses: [], isWavering: false, ended: undefined };
    }
    if (line.trim() === "") return now.isWavering ? finished(now) : { ...now, isWavering: true };
    const after = { ...now, ...await backstage.run("guess", line), isWavering: false };
    return after.question!.found.length < after.question!.answers ? after : finished(after);
  });
}

export const giveUp = (): void => act((now) => now.ended ? now : finished(now));
export const stop = (): void => act(over);
