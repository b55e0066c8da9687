import { memoizeWeakly } from "../../base/caching.ts";
import { MAX_PUZZLE_WORDS } from "../../base/limits.ts";
import { newNotice, type Notice } from "../../base/notices.ts";
import { Random } from "../../base/random.ts";
import { oneLine, quoteSome } from "../../text/display.ts";
import type { ActivityOptions } from "../activity.ts";
import type { Kind } from "../kind.ts";
import { checkLevel } from "../level.ts";
import { reviewTelling } from "../make/clues.ts";
import { NoFitError } from "../make/no_fit.ts";
import { type ListedWord, type PuzzleWord, puzzleWords } from "../make/puzzle_words.ts";
import type { Make, PuzzleHeading, Recipe } from "../make/recipe.ts";
import { levelSetting } from "../make/settings.ts";
import { Exercise, type ExerciseKind, RULES } from "./exercise.ts";
import type { Surroundings } from "./rule.ts";
import { exerciseSheet, exerciseText } from "./sheet.ts";
import { Rivals, Spelling } from "./spelling.ts";

export function exerciseKind(kind: ExerciseKind): Kind<Exercise, ActivityOptions> {
  const { label, about, levels } = RULES[kind];
  return {
    label,
    about,
    settings: { level: levelSetting(levels) },
    mostWords: MAX_PUZZLE_WORDS,
    recipe: (options) => recipe(kind, options),
    fromJSON: Exercise.fromJSON,
    text: exerciseText,
    sheet: exerciseSheet,
    formats: {},
  };
}

/** All the kinds and levels that are made of one list share its index. */
const rivalsOf = memoizeWeakly((list: PuzzleHeading["list"]) =>
  new Rivals(list.words(), list.lang)
);

function recipe(kind: ExerciseKind, { lang, level, avoid }: ActivityOptions): Recipe<Exercise> {
  checkLevel(level);
  const rule = RULES[kind];
  const around = ({ list }: PuzzleHeading): Surroundings => (
    { lang, level, avoid, rivals: () => rivalsOf(list) }
  );
  const spelled = (words: readonly PuzzleWord[]): Spelling[] =>
    words.map((word) => new Spelling(word, lang));

  function usable(words: readonly PuzzleWord[], heading: PuzzleHeading): PuzzleWord[] {
    if (!rule.usable) return [...words];
    const kept = new Set(rule.usable(spelled(words), around(heading)).map(({ word }) => word));
    return words.filter(({ word }) => kept.has(word));
  }

  function review(words: readonly PuzzleWord[], heading: PuzzleHeading): Notice[] {
    const kept = new Set(usable(words, heading));
    const left = words.filter((word) => !kept.has(word)).map(({ word }) => word);
    const said = `${kind} leaves out ${quoteSome(left)}: ${rule.leftOutSince}`;
    return [
      ...left.length > 0 ? [newNotice("left-out", said)] : [],
      ...kind === "match" ? reviewTelling([...kept], lang) : [],
    ];
  }

  function prepare(listed: readonly ListedWord[], heading: PuzzleHeading): Make<Exercise> {
    const words = spelled(usable(puzzleWords(listed, lang).words, heading));
    if (words.length < rule.fewestWords) {
      throw new NoFitError(rule.tooFew(heading), [], undefined, "pick");
    }
    return (seed) => {
      const lines = rule.linesOf(words, new Random(`${seed} ${kind}`), around(heading));
      return new Exercise(kind, lines, { title: oneLine(heading.title ?? ""), seed, level });
    };
  }

  return {
    mostWords: MAX_PUZZLE_WORDS,
    usable,
    objection: (words, heading) =>
      usable(words, heading).length < rule.fewestWords ? rule.tooFew(heading) : undefined,
    review,
    prepare,
    // Its rows are set to suit the page, so only its head bears on the other puzzles.
    mockup: (_, { title }, page) =>
      exerciseSheet(new Exercise(kind, { items: [] }, { title }), page.options),
  };
}
