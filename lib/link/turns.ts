/** What a game tells of itself. */
import type { Seat } from "./scoreboard.ts";

/** Why a word cannot be played. An `offensive` one costs nothing, and is no turn. */
export type Fault =
  | "unknown-word"
  | "too-short"
  | "already-used"
  | "wrong-letter"
  | "barred-ending"
  | "offensive";

/** Why a try failed, or why a game ended. */
export type Reason = Fault | "gave-up" | "no-word" | "timeout" | "points";

export const FAILED_TRIES: readonly Reason[] = [
  "unknown-word",
  "too-short",
  "already-used",
  "wrong-letter",
  "barred-ending",
  "gave-up",
  "no-word",
  "timeout",
];

/** How a game ended. */
export interface Outcome {
  /** The seat that won. */
  winner: Seat;
  /** What the last loser did, or `points`. */
  reason: Reason;
}

/** One try by one player. */
export interface Turn {
  /** Who tried. */
  seat: Seat;
  /** In the list's spelling if it was legal, else as it was given. Absent if none was. */
  word?: string;
  /** Why it failed, if it did. */
  fault?: Reason;
  /** There if the player skipped the turn. */
  isPass?: true;
  /** There if the list lacks the word, and it was allowed. */
  isAllowed?: true;
}
