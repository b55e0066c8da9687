import { newNotice, type Notice } from "../../../base/notices.ts";
import { choiceOf, mention, worded, type Wording } from "../../../base/wording.ts";
import { counted, quoteSome } from "../../../text/display.ts";
import { canDefine, reviewTelling, tooFewClues } from "../../make/clues.ts";
import type { PuzzleWord } from "../../make/puzzle_words.ts";
import type { PuzzleHeading } from "../../make/recipe.ts";
import type { Crossword } from "../crossword.ts";
import type { CrosswordOptions } from "./maker.ts";

/** Whoever asks for clues wants no fill-in, so words that got none stay out, unless most did. */
export function crossedWords(
  words: readonly PuzzleWord[],
  { fillIn }: CrosswordOptions,
  { isDefined }: PuzzleHeading,
): readonly PuzzleWord[] {
  if (fillIn || !isDefined) return words;
  const clued = words.filter(({ clue }) => clue);
  return clued.length >= Math.max(2, words.length / 2) ? clued : words;
}

/** Tells of clues that are missing, or that hold their own answers. */
export function reviewClues(
  words: readonly PuzzleWord[],
  options: CrosswordOptions,
  heading: PuzzleHeading,
): Notice[] {
  const [{ fillIn, lang }, { unusedColumn, isDefined }] = [options, heading];
  const bare = words.filter(({ clue }) => !clue);
  if (fillIn) return [];
  if (crossedWords(words, options, heading).length < words.length) {
    const cause = `the crossword leaves out ${counted(bare.length, "word")} with no clue.`;
    const said = worded`${cause} For all the words, use ${mention("fillIn")}.`;
    return [newNotice("left-out", said, "fillIn"), ...reviewTelling(words, lang)];
  }
  if (bare.length === words.length && !isDefined) {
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
    const offer = canDefine(heading)
      ? worded` For English words, ${mention("define")} finds clues.`
      : "";
    return [newNotice("no-clues", worded`${said}${offer}`, "fillIn")];
  }
  return reviewTelling(words, lang);
}

/** What keeps some words from making a crossword with clues. */
export function lackOfClues(
  words: readonly PuzzleWord[],
  heading: PuzzleHeading,
): string | Wording | undefined {
  const bare = words.filter(({ clue }) => !clue).map(({ word }) => word);
  if (bare.length === words.length) return tooFewClues(heading);
  if (bare.length === 0) return undefined;
  const advice = `Add a clue for ${quoteSome(bare)}`;
  return canDefine(heading) ? worded`${advice}, or use ${mention("define")}.` : `${advice}.`;
}

export function reviewMissing({ missing }: Crossword): Notice[] {
  if (missing.length === 0) return [];
  return [newNotice("left-out", `left out ${quoteSome(missing, Infinity)}.`, "allowMissing")];
}
