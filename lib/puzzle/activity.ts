// What the kinds without a grid of letters have in common.
import { MAX_ENTRY_BYTES } from "../base/limits.ts";
import type { LanguageOptions } from "../text/languages.ts";
import { levelIn, type PuzzleLevel } from "./level.ts";
import { checkVersion, isOptionalText, notAPuzzle } from "./puzzle_json.ts";

/** How to make an exercise, or a bingo card. */
export interface ActivityOptions extends LanguageOptions {
  /** The easier levels give more help. */
  level?: PuzzleLevel;
  /** More words that no scramble may spell. */
  avoid?: readonly string[];
}

/** What an exercise or a bingo card has besides its words. */
export interface ActivityDetails {
  /** The heading. Default: the name of its kind. */
  title?: string;
  /** The seed that made it. */
  seed?: string;
  /** There if one was asked for. */
  level?: PuzzleLevel;
}

export const isWord = (word: unknown): boolean =>
  typeof word === "string" && word.trim() !== "" && word.length <= MAX_ENTRY_BYTES;

export const isListOf = <T>(
  list: readonly T[] | undefined,
  isSound: (item: T) => boolean,
): boolean => Array.isArray(list) && list.every((item) => item !== null && isSound(item));

/** Checks the keys that each such kind has. The others are left to the caller. */
export function readActivityJson<Json extends ActivityDetails>(json: unknown): Json {
  const { version, title, seed, level } = Object(json);
  checkVersion(version);
  if (version !== undefined && version !== 1) throw notAPuzzle('"version" must be 1');
  if (![title, seed].every(isOptionalText)) throw notAPuzzle('"title" and "seed" must be text');
  if (level !== undefined && !levelIn(level)) {
    throw notAPuzzle('"level" must be easy, medium or hard');
  }
  return Object(json);
}
