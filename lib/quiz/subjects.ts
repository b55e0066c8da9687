import { mapped } from "../base/collections.ts";
import { lookUpClues } from "../dictionary/definitions.ts";
import type { Dictionary } from "../dictionary/dictionary.ts";
import type { Hooks } from "../dictionary/hooks.ts";
import { Alphagrams } from "../scrabble/alphagrams.ts";
import { wordsIn } from "../scrabble/playable.ts";
import { RackSolver, type RackSolverOptions } from "../scrabble/rack/rack_solver.ts";
import type { StudyRow } from "../scrabble/study.ts";
import { oneLine } from "../text/display.ts";
import { lowerCaseIn } from "../text/languages.ts";
import { matchKey } from "../text/letters.ts";
import type { Ask } from "./lines.ts";

/** One kind of question, on one list. A *key* is the question as its card has it. */
export interface Subject {
  /** A row for each question that some words give, and a row's key. */
  rows(words: Iterable<string>): Iterable<StudyRow>;
  keyOf(row: StudyRow): string;
  /** What is shown for each of some keys that this list can ask. */
  prompts(keys: string[]): Promise<Map<string, string>>;
  answers(key: string): string[];
  /** The guesses on a line. */
  guessesIn(line: string): string[];
  /** Two guesses are the same if this is. */
  form(guess: string): string;
  /** Whether a guess that is no answer is a slip of the finger, and not of the memory. */
  isSlip(guess: string, key: string): boolean;
  hooks(word: string): Hooks | undefined;
}

function anagrams(dictionary: Dictionary, options: RackSolverOptions): Subject {
  const alphagrams = new Alphagrams(dictionary, options);
  const solver = new RackSolver(dictionary, options);
  return {
    rows: (words) => alphagrams.rows(words),
    keyOf: ({ word }) => alphagrams.of(word)!,
    prompts: (keys) =>
      Promise.resolve(new Map(keys.filter((key) => alphagrams.has(key)).map((key) => [key, key]))),
    answers: (key) => alphagrams.words(key),
    guessesIn: (line) => wordsIn(line.replace(/[[\]]/g, "")),
    form: (guess) => alphagrams.played(guess) ?? guess,
    isSlip: (guess, key) => alphagrams.of(guess) !== key,
    hooks: (word) => solver.hooks(word),
  };
}

/** The clue with its answer blanked out, since a spelling list often gives a sentence that uses it. */
function masked(clue: string, word: string): string {
  const escaped = word.replace(/[$()*+.?[\\\]^{|}/]/g, "\\$&");
  const ending = word.length > 3 ? "" : "(?!\\p{L})";
  return oneLine(clue).replace(new RegExp(`(?<!\\p{L})${escaped}${ending}`, "giu"), "___");
}

/** Accents count here, whatever the language folds: it is a test of spelling. */
function clues(dictionary: Dictionary, { lang }: RackSolverOptions): Subject {
  const keyOf = (word: string): string => lowerCaseIn(word, lang);
  const form = (guess: string): string => matchKey(keyOf(guess));
  const answers = (key: string): string[] =>
    dictionary.lookup(key, { lang }).filter((word) => form(word) === form(key)).slice(0, 1);
  const clueByKey = new Map<string, string>();
  return {
    rows: (words) => mapped(words, (word) => ({ word })),
    keyOf: ({ word }) => keyOf(word),
    async prompts(keys): Promise<Map<string, string>> {
      const listed = keys.filter((key) => answers(key).length > 0);
      const found = await lookUpClues(dictionary, listed, { lang });
      for (const [key, clue] of found) clueByKey.set(key, clue);
      return new Map(mapped(found, ([key, clue]) => [key, masked(clue, key)]));
    },
    answers,
    guessesIn: (line) => line.trim() === "" ? [] : [line.trim()],
    form,
    isSlip(guess, key): boolean {
      const clue = clueByKey.get(keyOf(guess)) ?? dictionary.definition(guess);
      return clue === clueByKey.get(key);
    },
    hooks: () => undefined,
  };
}

export const SUBJECTS: Record<Ask, typeof anagrams> = { anagram: anagrams, clue: clues };
