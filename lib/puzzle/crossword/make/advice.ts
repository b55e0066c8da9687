import { newNotice, type Notice } from "../../../base/notices.ts";
import { choiceOf, mention, worded } from "../../../base/wording.ts";
import { quoteSome } from "../../../text/display.ts";
import type { LanguageCode } from "../../../text/languages.ts";
import { gridLetters } from "../../grid_letters.ts";
import type { PuzzleWord } from "../../make/puzzle_words.ts";
import type { Crossword } from "../crossword.ts";
import type { CrosswordOptions } from "./maker.ts";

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

/** Tells of clues that are missing, or that hold their own answers. */
export function reviewClues(
  words: readonly PuzzleWord[],
  { fillIn, lang }: CrosswordOptions,
  unusedColumn?: string,
): Notice[] {
  const named = (some: PuzzleWord[]): string => quoteSome(some.map(({ word }) => word));
  const bare = words.filter(({ clue }) => !clue);
  if (fillIn) return [];
  if (bare.length === words.length) {
    const cause = `this is a fill-in, since ${unusedColumn} was not taken for clues.`;
    const said = worded`${cause} Use ${choiceOf("clueColumn")} to take it, or ${
      mention("fillIn")
    }.`;
    return unusedColumn ? [newNotice("no-clues", said, "clueColumn", "fillIn")] : [];
  }
  if (bare.length > 0) {
    const cause = `${named(bare)} ${
      bare.length > 1 ? "have" : "has"
    } no clue, so this is a fill-in.`;
    const said = worded`${cause} Give every word a clue, or use ${mention("fillIn")}.`;
    return [newNotice("no-clues", said, "fillIn")];
  }
  const told = words.filter((word) => givesAway(word, lang));
  if (told.length === 0) return [];
  const [clues, hold] = told.length > 1 ? ["clues", "contain their"] : ["clue", "contains its"];
  return [newNotice("telling-clue", `the ${clues} for ${named(told)} ${hold} own answer.`)];
}

export function reviewMissing({ missing }: Crossword): Notice[] {
  if (missing.length === 0) return [];
  return [newNotice("left-out", `left out ${quoteSome(missing, Infinity)}.`, "allowMissing")];
}
