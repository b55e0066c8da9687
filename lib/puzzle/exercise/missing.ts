import { memoize } from "../../base/caching.ts";
import type { Random } from "../../base/random.ts";
import { quote } from "../../text/display.ts";
import { fold, type LanguageCode } from "../../text/languages.ts";
import { lettersOf } from "../../text/letters.ts";
import { offensiveWords } from "../../text/offensive.ts";
import { type ExerciseItem, firstFault, type Rule, type Surroundings } from "./rule.ts";
import { BLANK, isLetter, Rivals, Spelling } from "./spelling.ts";

/** The share of a word's letters that are taken out. */
const SHARES = { easy: 0.22, medium: 0.34, hard: 0.49 };

const rudeWords = memoize((lang?: LanguageCode) => new Rivals(offensiveWords(lang), lang));

/** Whether blanks in these places hide all that tells a word from some other. */
const confuses = (blanks: readonly number[], differences: readonly number[][]): boolean =>
  differences.some((places) => places.every((place) => blanks.includes(place)));

/** Takes out letter after letter while no rival fits, with no two side by side if it can. */
function blanksAmong(places: number[], wanted: number, differences: number[][]): number[] {
  const blanks: number[] = [];
  for (const leastGap of [2, 1]) {
    for (const place of places) {
      const isApart = blanks.every((blank) => Math.abs(blank - place) >= leastGap);
      if (blanks.length < wanted && isApart && !confuses([...blanks, place], differences)) {
        blanks.push(place);
      }
    }
  }
  return blanks;
}

function promptOf(word: Spelling, random: Random, around: Surroundings): string {
  const { level = "medium", lang } = around;
  const wanted = Math.max(1, Math.round(word.key.length * SHARES[level]));
  const listed = around.rivals().differencesFrom(word, wanted);
  const orRude = [...listed, ...rudeWords(lang).differencesFrom(word, wanted)];
  const all = random.shuffle([...word.key.keys()]);
  const preferred = level === "hard" ? all : all.filter((place) => place > 0);
  const blanks = ([[preferred, orRude], [all, orRude], [all, listed]] as [number[], number[][]][])
    .map(([places, differences]) => blanksAmong(places, wanted, differences))
    .find(({ length }) => length > 0)!;
  return word.showing((place) => !blanks.includes(place));
}

function itemFault({ word, prompt }: ExerciseItem, rivals: Rivals): string | undefined {
  const spelling = new Spelling({ word });
  const shown = lettersOf(prompt).filter((sign) => sign === BLANK || isLetter(sign));
  const blanks = [...shown.keys()].filter((place) => shown[place] === BLANK);
  const fits = shown.length === spelling.key.length &&
    shown.every((sign, i) => sign === BLANK || fold(sign, "en") === fold(spelling.key[i], "en"));
  if (!fits || blanks.length === 0) return `${quote(prompt)} is not ${quote(word)} with gaps.`;
  if (confuses(blanks, rivals.differencesFrom(spelling, blanks.length))) {
    return `${quote(prompt)} fits another word besides ${quote(word)}.`;
  }
}

export const MISSING: Rule = {
  label: "Missing letters",
  about: "Fill in the letters that each word lacks.",
  levels: ["few gaps and a word bank", "more gaps", "up to half are gone, perhaps the first"],
  fewestWords: 1,
  tooFew: () => "No word can lose a letter and be told from the others. Add longer words.",
  usable: (words, { rivals }) =>
    words.filter((word) => {
      const confusing = new Set(rivals().differencesFrom(word, 1).flat());
      return word.key.length > Math.max(1, confusing.size);
    }),
  leftOutSince:
    "a gap anywhere would fit another word too. Use a longer word, or drop one like it.",
  linesOf: (words, random, around) => ({
    items: random.shuffle([...words]).map((word) => (
      { word: word.word, prompt: promptOf(word, random, around) }
    )),
  }),
  faultOf: firstFault(itemFault),
  takesBank: true,
  rowsOf: ({ items }) => ({
    form: "boxes",
    items: items.map(({ prompt }) => ({ prompt: "", response: prompt })),
  }),
};
