import { fsrs, Rating } from "ts-fsrs";
import { once } from "../base/caching.ts";
import { type Day, daysAfter, daysBetween } from "./days.ts";

/** What is known of a learner's memory of one question, in the terms of FSRS. */
export interface Memory {
  /** The day on which it was last asked. */
  day: Day;
  /** The day on which to ask it next. */
  due: Day;
  /** The days until the chance of recalling it falls to 90%. */
  stability: number;
  /** From 1 to 10. */
  difficulty: number;
}

const model = once(() => fsrs());
const rounded = (figure: number): number => Math.max(0.01, Number(figure.toFixed(2)));

/** The memory after an answer. A question that was missed stays due until it is got right. */
export function afterAnswer(before: Memory | undefined, isRight: boolean, today: Day): Memory {
  // A clock that was put back, or is in another zone, must not make the answer an earlier one.
  const day = before && before.day > today ? before.day : today;
  const elapsed = before ? daysBetween(before.day, day) : 0;
  const after = model().next_state(before ?? null, elapsed, isRight ? Rating.Good : Rating.Again);
  return {
    day,
    due: isRight ? daysAfter(day, model().next_interval(after.stability, elapsed)) : day,
    stability: rounded(after.stability),
    difficulty: rounded(after.difficulty),
  };
}
