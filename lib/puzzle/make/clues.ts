import { newNotice, type Notice } from "../../base/notices.ts";
import { choiceOf, mention, worded, type Wording } from "../../base/wording.ts";
import { quoteSome } from "../../text/display.ts";
import type { LanguageCode } from "../../text/languages.ts";
import { gridLetters } from "../grid_letters.ts";
import type { PuzzleWord } from "./puzzle_words.ts";
import type { PuzzleHeading } from "./recipe.ts";

const TOO_FEW = "Too few of its words have clues.";
const COLUMN = worded`a list with clues in a second column, or name that with ${
  choiceOf("clueColumn")
}.`;
/** Each is one object, by which the kinds that lack the same are told of together. */
const TOO_FEW_CLUES = {
  own: worded`${TOO_FEW} Use ${COLUMN}`,
  any: worded`${TOO_FEW} For English words, use ${mention("define")}. Otherwise use ${COLUMN}`,
};

/** Whether `define` is yet to be tried, and could help. */
export function canDefine({ isDefined, list: { lang = "en" } }: PuzzleHeading): boolean {
  return !isDefined && lang === "en";
}

export function tooFewClues(heading: PuzzleHeading): Wording {
  return canDefine(heading) ? TOO_FEW_CLUES.any : TOO_FEW_CLUES.own;
}

/** An answer that is this long is plain to see inside a longer word. */
const TELLING_LENGTH = 4;
/** Scripts that put no spaces between words. */
const UNSPACED = /[\u0e00-\u0e7f\u3000-\u9fff]/;

function givesAway({ clue = "", text, letters }: PuzzleWord, lang?: LanguageCode): boolean {
  const parts = clue.split(/[^\p{L}\p{M}\p{N}]+/u).map((part) => gridLetters(part, lang).join(""));
  const isPlain = letters.length >= TELLING_LENGTH;
  return parts.some((part, first) => {
    if (UNSPACED.test(text)) return part.includes(text);
    if (isPlain && (part.startsWith(text) || part.endsWith(text))) return true;
    // An answer may be a phrase.
    let joined = part;
    for (const next of parts.slice(first + 1, first + letters.length)) {
      if (joined === text || !text.startsWith(joined)) break;
      joined += next;
    }
    return joined === text || joined === `${text}S`;
  });
}

/** Tells of clues that hold their own answers. */
export function reviewTelling(words: readonly PuzzleWord[], lang?: LanguageCode): Notice[] {
  const told = words.filter((word) => givesAway(word, lang)).map(({ word }) => word);
  if (told.length === 0) return [];
  const [clues, hold] = told.length > 1 ? ["clues", "contain their"] : ["clue", "contains its"];
  return [newNotice("telling-clue", `the ${clues} for ${quoteSome(told)} ${hold} own answer.`)];
}
