/**
 * The quiz, and the cards that remember how it went. It is apart from `wordlink`, so that only a
 * program that studies loads the scheduler.
 *
 * @module
 */

export { MAX_CARDS_BYTES } from "../base/limits.ts";
export {
  type Ask,
  ASKS,
  type Card,
  type CardEntry,
  Cards,
  CARDS_HEADER,
  CARDS_VERSION,
  type Taken,
} from "./cards.ts";
export { type Day, daysBetween, localDay } from "./days.ts";
export * from "./quiz.ts";
export type { Memory } from "./schedule.ts";
export * from "./stats.ts";
export * from "./zyzzyva.ts";
