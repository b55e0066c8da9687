import { lettersOf } from "../../text/letters.ts";
import { sortedItems, writingOf } from "../render/writing.ts";
import { deranged, isSameSet, type Rule } from "./rule.ts";

/** At the medium level, one line in so many has its first letter. */
const HINTED_EVERY = 3;

export const ORDER: Rule = {
  label: "Alphabetical order",
  about: "Write the words in the order of a dictionary.",
  levels: ["first letters", "some first letters", "no help"],
  fewestWords: 2,
  tooFew: () => "It takes two words or more to put them in order. Add some.",
  linesOf(words, random, { lang }): ReturnType<Rule["linesOf"]> {
    const texts = words.map(({ word }) => word);
    const sorted = sortedItems(texts.map((text, word) => ({ word, text })), writingOf(texts, lang))
      .map(({ text }) => text);
    return { items: deranged(sorted, random).map((prompt, i) => ({ word: sorted[i], prompt })) };
  },
  faultOf({ items }): string | undefined {
    if (!isSameSet(items.map(({ word }) => word), items.map(({ prompt }) => prompt))) {
      return "each word must be given once as a prompt.";
    }
    if (items.every(({ word, prompt }) => word === prompt)) return "its words are given in order.";
  },
  takesBank: false,
  rowsOf: ({ items }, level) => ({
    form: "lines",
    items: items.map(({ word, prompt }, i) => {
      const isHinted = level === "easy" || (level === "medium" && i % HINTED_EVERY === 0);
      return { prompt, response: isHinted ? lettersOf(word)[0] : "" };
    }),
  }),
};
