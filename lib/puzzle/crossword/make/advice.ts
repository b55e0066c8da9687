import { newNotice, type Notice } from "../../../base/notices.ts";
import { choiceOf, mention, worded, type Wording } from "../../../base/wording.ts";
import { quoteSome } from "../../../text/display.ts";
import { reviewTelling, TOO_FEW_CLUES } from "../../make/clues.ts";
import type { PuzzleWord } from "../../make/puzzle_words.ts";
import type { Crossword } from "../crossword.ts";
import type { CrosswordOptions } from "./maker.ts";

/** Tells of clues that are missing, or that hold their own answers. */
export function reviewClues(
  words: readonly PuzzleWord[],
  { fillIn, lang }: CrosswordOptions,
  unusedColumn?: string,
): Notice[] {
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
    const cause = `${quoteSome(bare.map(({ word }) => word))} ${
      bare.length > 1 ? "have" : "has"
    } no clue, so this is a fill-in.`;
    const said = worded`${cause} Give every word a clue, or use ${mention("fillIn")}.`;
    return [newNotice("no-clues", said, "fillIn")];
  }
  return reviewTelling(words, lang);
}

/** What keeps some words from making a crossword with clues. */
export function lackOfClues(words: readonly PuzzleWord[]): string | Wording | undefined {
  const bare = words.filter(({ clue }) => !clue).map(({ word }) => word);
  if (bare.length === words.length) return TOO_FEW_CLUES;
  return bare.length > 0 ? `Add a clue for ${quoteSome(bare)}.` : undefined;
}

export function reviewMissing({ missing }: Crossword): Notice[] {
  if (missing.length === 0) return [];
  return [newNotice("left-out", `left out ${quoteSome(missing, Infinity)}.`, "allowMissing")];
}
