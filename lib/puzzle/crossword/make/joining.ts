import { leastBy } from "../../../base/collections.ts";
import { mention, worded } from "../../../base/wording.ts";
import { quoteSome } from "../../../text/display.ts";
import { NoFitError } from "../../make/no_fit.ts";
import type { PuzzleWord } from "../../make/puzzle_words.ts";
import { linkedGroups } from "../solve/hitting_set.ts";

/** The words outside the largest group that is linked by letters in common. */
function strangersAmong(words: readonly PuzzleWord[]): PuzzleWord[] {
  const groups = linkedGroups(words, ({ letters }) => letters);
  const [largest] = leastBy(groups, ({ length }) => -length);
  return words.filter((word) => !largest.includes(word));
}

const named = (words: readonly PuzzleWord[]): string =>
  quoteSome(words.map(({ word }) => word), 12);

/** Refuses some words. `causes` are whole sentences. */
function refusalOf(words: readonly PuzzleWord[], causes: string[]): NoFitError {
  const them = words.length > 1 ? "them" : "it";
  const advice = worded`Change ${them}, add words that link ${them}, or use ${
    mention("allowMissing")
  }.`;
  return new NoFitError(worded`${causes.join(" ")} ${advice}`, words.map(({ word }) => word));
}

/** The words that no grid could join to the rest, and the error that says why. */
export function outcastsOf(
  words: readonly PuzzleWord[],
): { outcasts: PuzzleWord[]; error?: NoFitError } {
  const single = words.filter(({ letters }) => letters.length < 2);
  const strangers = strangersAmong(words.filter(({ letters }) => letters.length > 1));
  const outcasts = [...strangers, ...single];
  if (outcasts.length === 0) return { outcasts };
  const have = (some: PuzzleWord[], what: string): string[] =>
    some.length > 0 ? [`${named(some)} ${some.length > 1 ? "have" : "has"} ${what}.`] : [];
  const causes = [
    ...have(strangers, "no letter in common with the other words"),
    ...have(single, "one letter, and a word needs two"),
  ];
  return { outcasts, error: refusalOf(outcasts, causes) };
}

/** For words that share letters with the rest, but for which the search found no crossing. */
export function unjoined(words: readonly PuzzleWord[]): NoFitError {
  return refusalOf(words, [`${named(words)} will not join: too few letters are free to cross.`]);
}
