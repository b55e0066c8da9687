import { refusal } from "../../base/errors.ts";
import { type ActivityDetails, isListOf, isWord, readActivityJson } from "../activity.ts";
import type { PuzzleLevel } from "../level.ts";
import { checkWordCount } from "../make/puzzle_words.ts";
import { isOptionalText, notAPuzzle } from "../puzzle_json.ts";
import { exerciseLabels } from "./exercise_labels.ts";
import { MATCH } from "./match.ts";
import { MISSING } from "./missing.ts";
import { ORDER } from "./order.ts";
import type { ExerciseItem, ExerciseLines, Rule } from "./rule.ts";
import { SCRAMBLE } from "./scramble.ts";

/** The kinds of puzzle that have a line for each word. */
export type ExerciseKind = "scramble" | "missing" | "match" | "order";

export const RULES: Readonly<Record<ExerciseKind, Rule>> = {
  scramble: SCRAMBLE,
  missing: MISSING,
  match: MATCH,
  order: ORDER,
};

/** The lasting form of an exercise. */
export interface ExerciseJson extends ExerciseLines, ActivityDetails {
  /** The version of this format. */
  version: 1;
  /** Which exercise it is. */
  kind: ExerciseKind;
}

/** A finished scramble, or exercise in missing letters, matching or order. `makePuzzles` makes them. */
export class Exercise implements ExerciseLines {
  /** Which exercise it is. */
  readonly kind: ExerciseKind;
  /** The heading. */
  readonly title: string;
  /** The seed that made it, or `""`. */
  readonly seed: string;
  /** There if one was asked for. */
  readonly level?: PuzzleLevel;
  /** In printed order. */
  readonly items: readonly ExerciseItem[];
  /** In a `match`: the words, in printed order. */
  readonly bank?: readonly string[];

  /** Wraps some lines as they are. `fromJSON` also checks them. */
  constructor(kind: ExerciseKind, { items, bank }: ExerciseLines, details: ActivityDetails = {}) {
    this.kind = kind;
    this.title = details.title || exerciseLabels(kind).title;
    this.seed = details.seed ?? "";
    this.level = details.level;
    this.items = items.map(({ word, prompt, hint }) => ({ word, prompt, ...(hint && { hint }) }));
    this.bank = kind === "match" ? bank : undefined;
  }

  /**
   * Opens a stored exercise, and checks it again.
   *
   * @throws {WordlinkError} If the value is not a sound exercise.
   */
  static fromJSON(json: unknown): Exercise {
    const stored = readActivityJson<ExerciseJson>(json);
    const { kind, items, bank } = stored;
    if (!Object.hasOwn(RULES, kind)) {
      throw notAPuzzle(`"kind" must be one of ${Object.keys(RULES).join(", ")}`);
    }
    const isItem = ({ word, prompt, hint }: ExerciseItem): boolean =>
      isWord(word) && typeof prompt === "string" && isOptionalText(hint);
    if (!isListOf(items, isItem) || items.length === 0) {
      throw notAPuzzle('"items" must be a list in which each has a word and a prompt');
    }
    if (kind === "match" && !isListOf(bank, isWord)) {
      throw notAPuzzle('"bank" must be a list of words');
    }
    checkWordCount(items.length);
    const fault = RULES[kind].faultOf(stored);
    if (fault) throw refusal("bad-puzzle", `This "${kind}" exercise is not sound: ${fault}`);
    return new Exercise(kind, stored, stored);
  }

  /** The lasting form. */
  toJSON(): ExerciseJson {
    const { kind, title, seed, level, items, bank } = this;
    return { version: 1, kind, title, seed, ...(level && { level }), items, ...(bank && { bank }) };
  }
}
