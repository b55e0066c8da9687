import { refusal } from "../../../base/errors.ts";
import { mention, worded } from "../../../base/wording.ts";
import type { Lexicon } from "../../../dictionary/lexicon.ts";
import { type LanguageCode, languageOf } from "../../../text/languages.ts";

/** The grade of an entry that may not be used. */
export const BARRED = 255;
const MOST_GRADES = 200;

/** How much each entry of a list is wanted in a grid. The best grade is 0. */
export interface Grading {
  gradeOf(id: number): number;
  /** By grade, from 1 down: how hard the search leans toward such words. */
  weights: number[];
  /** The worst grades to allow, one after another, until there is a fill. The last allows all. */
  ceilings: number[];
}

/** SCOWL's sizes up to 35 are alike to a solver. Then come 40, 50, 55, 60, 70 and 80. */
const BY_RARITY = [0, 0, 0, 1, 2, 3, 4, 5, 6];
const RARITY_WEIGHTS = [1, 0.12, 0.06, 0.02, 0.02, 0.004, 0.001];
/** Sizes 50, 60 and 80. */
const RARITY_CEILINGS = [2, 4, 6];
/** The lowest score weighs this much of the highest. */
const LEAST_WEIGHT = 0.002;
/** The first ceilings of a scored list let in at least these shares of it. */
const SHARES_LET_IN = [0.3, 0.65];

function byScore(scores: ArrayLike<number>, least = -Infinity): Grading {
  const kept = Float64Array.from(scores).filter((score) => score >= least).sort().reverse();
  const distinct = [...new Set(kept)];
  const step = Math.ceil(distinct.length / MOST_GRADES);
  const grades = new Map(distinct.map((score, i) => [score, Math.floor(i / step)]));
  const range = kept[0] - kept[kept.length - 1] || 1;
  const ceilings = [...SHARES_LET_IN, 1].map((share) =>
    grades.get(kept[Math.ceil(share * kept.length) - 1]) ?? 0
  );
  return {
    gradeOf: (id) => grades.get(scores[id]) ?? BARRED,
    weights: distinct.filter((_, i) => i % step === 0).map((score) =>
      LEAST_WEIGHT ** ((kept[0] - score) / range)
    ),
    ceilings: [...new Set(ceilings)],
  };
}

/** In a list with no scores, a name comes after a word, and so does a word with no clue if others have one. */
export function gradingOf(
  lexicon: Lexicon,
  { scores, minScore, lang }: {
    scores?: ArrayLike<number>;
    minScore?: number;
    lang?: LanguageCode;
  },
): Grading {
  const { entries } = lexicon;
  if (scores) return byScore(scores, minScore);
  if (minScore !== undefined) {
    const said = worded`${
      mention("minScore")
    } needs a list with scores, in lines such as APPLE;50.`;
    throw refusal("bad-option", said, "minScore");
  }
  if (entries.isBuiltIn) {
    return {
      gradeOf: (id) => BY_RARITY[entries.rarity(id)],
      weights: RARITY_WEIGHTS,
      ceilings: RARITY_CEILINGS,
    };
  }
  const marksNames = !(lang && languageOf(lang).capitalisesNouns) && lexicon.isMostlyLowerCase;
  const { hasDefinitions } = entries;
  return {
    gradeOf: (id) =>
      Number(marksNames && entries.hasCapital(id)) +
      (hasDefinitions && !entries.definition(id) ? 2 : 0),
    weights: [1, 0.05, 0.01, 0.002],
    ceilings: hasDefinitions ? [1, 3] : [1],
  };
}
