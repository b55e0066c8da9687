import type { Random } from "../../base/random.ts";
import type { Wording } from "../../base/wording.ts";
import type { LanguageCode } from "../../text/languages.ts";
import type { PuzzleLevel } from "../level.ts";
import type { PuzzleHeading } from "../make/recipe.ts";
import type { Rows } from "../render/sheet.ts";
import { Rivals, type Spelling } from "./spelling.ts";

/** One line of an exercise. */
export interface ExerciseItem {
  /** The answer, as it was listed. */
  word: string;
  /** What the solver is given: letters, a clue, or the word that stands on that line. */
  prompt: string;
  /** In a scramble: the letters that are written in, with `_` for each of the others. */
  hint?: string;
}

/** What an exercise has besides its heading. */
export interface ExerciseLines {
  /** In printed order. */
  readonly items: readonly ExerciseItem[];
  /** In a `match`: the words, in printed order. */
  readonly bank?: readonly string[];
}

/** What a rule knows besides the words of one exercise. */
export interface Surroundings {
  lang?: LanguageCode;
  level?: PuzzleLevel;
  avoid?: readonly string[];
  /** The whole list that they come from. */
  rivals(): Rivals;
}

/** All that sets one kind of exercise apart. */
export interface Rule {
  label: string;
  about: string;
  /** What each level gives, from the easiest. */
  levels: [string, string, string];
  fewestWords: number;
  /** Why there is no exercise if fewer are usable, and what to change. */
  tooFew(heading: PuzzleHeading): string | Wording;
  /** Picks the words that can be used, if some may not be. */
  usable?(words: readonly Spelling[], around: Surroundings): Spelling[];
  /** Why the others are left out, and what to change. */
  leftOutSince?: string;
  linesOf(words: readonly Spelling[], random: Random, around: Surroundings): ExerciseLines;
  /** The first promise that some lines break, as a sentence. It does not know their language. */
  faultOf(lines: ExerciseLines): string | undefined;
  /** Whether it has a word bank if one is asked for, and at the easy level. */
  takesBank: boolean;
  rowsOf(lines: ExerciseLines, level?: PuzzleLevel, lang?: LanguageCode): Rows;
}

/** The items in a new order, in which none keeps its place. There must be two or more. */
export function deranged<T>(items: readonly T[], random: Random): T[] {
  for (;;) {
    const order = random.shuffle([...items.keys()]);
    if (order.every((from, to) => from !== to)) return order.map((from) => items[from]);
  }
}

export function isSameSet(some: readonly string[], others: readonly string[]): boolean {
  return JSON.stringify(some.toSorted()) === JSON.stringify(others.toSorted());
}

/** Checks each item against the words of all. */
export function firstFault(
  itemFault: (item: ExerciseItem, rivals: Rivals) => string | undefined,
): Rule["faultOf"] {
  return ({ items }) => {
    const rivals = new Rivals(items.map(({ word }) => word));
    return items.map((item) => itemFault(item, rivals)).find(Boolean);
  };
}
