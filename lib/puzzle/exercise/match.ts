import { groupsOf } from "../../base/collections.ts";
import { quote } from "../../text/display.ts";
import { matchKey } from "../../text/letters.ts";
import { tooFewClues } from "../make/clues.ts";
import { clueText } from "../render/writing.ts";
import { deranged, isSameSet, type Rule } from "./rule.ts";
import { Spelling } from "./spelling.ts";

export const MATCH: Rule = {
  label: "Matching",
  about: "Join each word to its clue.",
  levels: ["first letters", "the lengths of the words", "no help"],
  fewestWords: 2,
  tooFew: tooFewClues,
  usable: (words) =>
    groupsOf(words.filter(({ clue }) => clue), ({ clue }) => matchKey(clue!)).map(([one]) => one),
  leftOutSince: "a word needs a clue that no other has. Give each its own.",
  linesOf(words, random): ReturnType<Rule["linesOf"]> {
    const items = random.shuffle([...words]).map(({ word, clue }) => ({ word, prompt: clue! }));
    return { items, bank: deranged(items.map(({ word }) => word), random) };
  },
  faultOf({ items, bank = [] }): string | undefined {
    if (!isSameSet(bank, items.map(({ word }) => word))) return '"bank" must have each word once.';
    const beside = items.find(({ word }, i) => word === bank[i]);
    return beside && `${quote(beside.word)} stands beside its own clue.`;
  },
  takesBank: false,
  rowsOf: ({ items, bank }, level, lang) => ({
    form: "pairs",
    items: items.map(({ word, prompt: clue }, i) => {
      const { letters } = new Spelling({ word }, lang);
      const helped = {
        easy: `${clue}\u00a0(${letters[0]}…)`,
        medium: clueText({ word, clue, letters: letters.join("") }),
        hard: clue,
      };
      return { prompt: bank![i], response: helped[level ?? "hard"] };
    }),
  }),
};
