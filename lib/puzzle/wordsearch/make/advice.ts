import { newNotice, type Notice } from "../../../base/notices.ts";
import { mention, worded } from "../../../base/wording.ts";
import { oneLine, quote, quoteSome } from "../../../text/display.ts";
import type { LanguageCode } from "../../../text/languages.ts";
import { isOffensive } from "../../../text/offensive.ts";
import { gridLetters } from "../../grid_letters.ts";
import type { PuzzleWord } from "../../make/puzzle_words.ts";
import type { WordSearchOptions } from "../options.ts";

/** Rude words that are shorter than this run across innocent ones all the time. */
const SHORTEST_HIDDEN = 4;
const LONGEST_HIDDEN = 20;

/** Tells of each word that is another one backwards. */
export function reviewWords(words: readonly PuzzleWord[]): Notice[] {
  const earlier = new Map<string, string>();
  const pairs: string[] = [];
  for (const { word, letters, text } of words) {
    const twin = earlier.get(letters.toReversed().join(""));
    if (twin !== undefined) pairs.push(`${twin}/${word}`);
    earlier.set(text, word);
  }
  if (pairs.length === 0) return [];
  const said = `a word and its reverse each read in both places: ${quoteSome(pairs)}.`;
  return [newNotice("reversed-words", said)];
}

/** The words of a text that are rude, or that run together into a word that is. */
function rudePart(text: string, lang?: LanguageCode): string | undefined {
  const words = oneLine(text).split(" ");
  const spellings = words.map((word) => gridLetters(word, lang));
  const whole = words.find((_, i) => isOffensive(spellings[i].join(""), lang));
  if (whole !== undefined) return whole;
  const letters = spellings.flat();
  const owners = spellings.flatMap((spelling, word) => spelling.map(() => word));
  for (let first = 0; first < letters.length; first++) {
    const end = Math.min(letters.length, first + LONGEST_HIDDEN);
    for (let last = first + SHORTEST_HIDDEN - 1; last < end; last++) {
      // Inside one word, as in "peacock", nobody reads it.
      if (owners[first] === owners[last]) continue;
      if (!isOffensive(letters.slice(first, last + 1).join(""), lang)) continue;
      return words.slice(owners[first], owners[last] + 1).join(" ");
    }
  }
}

/** Tells of a rude word in the message. The grid may break it up, but the solver writes it out. */
export function reviewMessage({ message, lang }: WordSearchOptions): Notice[] {
  const part = message && rudePart(message, lang);
  if (!part) return [];
  const said = worded`${mention("message")} spells something rude, in ${quote(part)}.`;
  return [newNotice("rude-message", said, "message")];
}
