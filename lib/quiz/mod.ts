/**
 * The quiz, and the cards that remember how it went. It is apart from `wordlink`, so that only a
 * program that studies loads the scheduler.
 *
 * @module
 */

export { MAX_CARDS_BYTES } from "../base/limits.ts";
export * from "./cards.ts";
export { type Day, daysBetween, localDay } from "./days.ts";
export { type Ask, ASKS, type CardEntry, CARDS_HEADER, CARDS_VERSION } from "./lines.ts";
export * from "./quiz.ts";
export type { Memory } from "./schedule.ts";
export * from "./stats.ts";
export * from "./zyzzyva.ts";
