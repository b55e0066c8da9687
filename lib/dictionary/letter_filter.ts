import { refusal } from "../base/errors.ts";
import { mention, worded } from "../base/wording.ts";
import { quote } from "../text/display.ts";
import type { Speller } from "../text/speller.ts";

/** The letters that a word must have, or must not. */
export interface LetterOptions {
  /** All of these, and as often as they are given. */
  has?: string;
  /** None of these. */
  lacks?: string;
  /** No others, but these any number of times. */
  only?: string;
}

/** Whether the first `length` of some letter codes pass. */
export type LetterFilter = (letters: Int32Array, length: number) => boolean;

/** Undefined if the options ask for nothing. */
export function letterFilter(options: LetterOptions, speller: Speller): LetterFilter | undefined {
  if ((options.has ?? options.lacks ?? options.only) === undefined) return undefined;
  const [has, lacks, only] = (["has", "lacks", "only"] as const).map((name) => {
    const text = options[name];
    if (text === undefined) return undefined;
    if (!/[?*]/.test(text)) return speller.codesOf(text.replace(/[\s,[\]]/g, ""));
    const said = worded`${mention(name)} takes letters, not a pattern: ${quote(text)}.`;
    throw refusal("bad-option", said, name);
  });
  const needed = Array.from(
    new Set(has),
    (code) => [code, has!.filter((other) => other === code).length],
  );
  return (letters, length) => {
    for (let i = 0; i < length; i++) {
      if (lacks?.includes(letters[i]) || (only && !only.includes(letters[i]))) return false;
    }
    return needed.every(([code, times]) => {
      for (let i = 0; i < length; i++) if (letters[i] === code) times--;
      return times <= 0;
    });
  };
}
