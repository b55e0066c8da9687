import english from "./english_leaves.json" with { type: "json" };
import { memoizeWeakly, once } from "../../base/caching.ts";
import { refusal } from "../../base/errors.ts";
import { mention } from "../../base/wording.ts";
import { type Bag, languageBag } from "../tiles/tile_set.ts";
import { bagSize, type Board, pointsOfAll, unseenTiles } from "./board.ts";
import { BLANK } from "./notation.ts";
import { type BoardRules, FULL_RACK, mostExchanged } from "./rules.ts";
import type { Valuation } from "./search/generator.ts";
import { type Appraiser, TENTHS } from "./search/hand.ts";

/** The English tiles in order, and then the blank. */
const SIGNS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ?";
const KINDS = SIGNS.length;
const VOWELS = "AEIOU";
const MOST_COPIES = 4;
const MOST_OF_A_SORT = FULL_RACK - 1;
const FIRST_PAIR = KINDS * MOST_COPIES;
const FIRST_MIX = FIRST_PAIR + KINDS * KINDS;

/**
 * The features of a leave, whose worths add up to its own: each copy of a tile (`E`, `EE`), each two
 * different tiles (`QU`), and the numbers of vowels and consonants (`2v3c`).
 */
export const featureNames: () => string[] = once(() => {
  const signs = [...SIGNS];
  const upTo = (count: number): number[] => Array.from({ length: count }, (_, i) => i);
  const sorts = upTo(MOST_OF_A_SORT + 1);
  return [
    ...signs.flatMap((sign) => upTo(MOST_COPIES).map((copy) => sign.repeat(copy + 1))),
    ...signs.flatMap((first, i) => signs.map((second, j) => i < j ? first + second : "")),
    ...sorts.flatMap((vowels) => sorts.map((consonants) => `${vowels}v${consonants}c`)),
  ];
});

/** Calls `visit` with each feature of some tiles, which are in order. */
export function eachFeature(kept: readonly number[], visit: (feature: number) => void): void {
  let vowels = 0;
  let consonants = 0;
  for (let i = 0, copy = 0; i < kept.length; i++) {
    const kind = Math.min(kept[i], KINDS - 1);
    copy = i > 0 && kept[i - 1] === kept[i] ? copy + 1 : 0;
    visit(kind * MOST_COPIES + Math.min(copy, MOST_COPIES - 1));
    if (VOWELS.includes(SIGNS[kind])) vowels++;
    else if (kept[i] !== BLANK) consonants++;
    for (let j = 0; copy === 0 && j < i; j++) {
      if (kept[j] !== kept[j + 1]) visit(FIRST_PAIR + kept[j] * KINDS + kind);
    }
  }
  if (vowels + consonants < 2) return;
  const [row, column] = [Math.min(vowels, MOST_OF_A_SORT), Math.min(consonants, MOST_OF_A_SORT)];
  visit(FIRST_MIX + row * (MOST_OF_A_SORT + 1) + column);
}

/** `worths` has points for each feature, by its name. */
export function appraiserOf(worths: Record<string, number>): Appraiser {
  const tenths = Int32Array.from(
    featureNames(),
    (name) => Math.round((worths[name] ?? 0) * TENTHS),
  );
  return (kept) => {
    let sum = 0;
    eachFeature(kept, (feature) => sum += tenths[feature]);
    return sum;
  };
}

const englishAppraiser = once(() => appraiserOf(english));

const isEnglish = memoizeWeakly((bag: Bag): boolean => {
  const summary = ({ tiles, blanks }: Bag): string =>
    [blanks, ...tiles.flatMap(({ letters, value, count }) => [letters, value, count])].join();
  return summary(bag) === summary(languageBag("en"));
});

/** Refuses tiles whose worth has not been learned. */
export function learnedAppraiser({ bag }: BoardRules): Appraiser {
  if (isEnglish(bag)) return englishAppraiser();
  const said =
    "The worth of kept tiles is known only for English Scrabble, so these tiles have none.";
  throw refusal("bad-option", [`${said} Use `, mention("sort", "score"), "."], "sort");
}

/** With an empty bag, whoever goes out gains the other's tiles, and the other loses them. */
export function valuationOf(board: Board, appraise: Appraiser): Valuation {
  const unseen = unseenTiles(board);
  const inBag = bagSize(unseen);
  if (inBag > 0) return { appraise, mostExchanged: mostExchanged(board.rules, inBag) };
  const swing = (tiles: readonly number[]): number => 2 * TENTHS * pointsOfAll(board.rules, tiles);
  return { appraise: (kept) => kept.length > 0 ? -swing(kept) : swing(unseen), mostExchanged: 0 };
}
