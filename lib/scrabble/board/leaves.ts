import english from "./english_leaves.json" with { type: "json" };
import wwf from "./wwf_leaves.json" with { type: "json" };
import { memoize, memoizeWeakly, once } from "../../base/caching.ts";
import { refusal } from "../../base/errors.ts";
import { MAX_BOARD_RACK } from "../../base/limits.ts";
import { mention } from "../../base/wording.ts";
import { GAME_NAMES, gameBag, type GameName } from "../games.ts";
import type { Bag } from "../tiles/tile_set.ts";
import { bagSize, type Board, pointsOfAll, unseenTiles } from "./board.ts";
import { BLANK } from "./notation.ts";
import { type BoardRules, FULL_RACK, mostExchanged } from "./rules.ts";
import type { Valuation } from "./search/generator.ts";
import { type Appraiser, MOST_PARTS, TENTHS } from "./search/hand.ts";

/** The English tiles in order, and then the blank. */
const SIGNS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ?";
const KINDS = SIGNS.length;
const VOWELS = "AEIOU";
const MOST_COPIES = 4;
const MOST_OF_A_SORT = FULL_RACK - 1;
/** A mix is counted as this for each vowel, and one for each consonant. */
const SORTS = MAX_BOARD_RACK + 1;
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
  if (mixFeature(vowels, consonants) >= 0) visit(mixFeature(vowels, consonants));
}

/** It is -1 for fewer than two letters. */
function mixFeature(vowels: number, consonants: number): number {
  if (vowels + consonants < 2) return -1;
  const [row, column] = [Math.min(vowels, MOST_OF_A_SORT), Math.min(consonants, MOST_OF_A_SORT)];
  return FIRST_MIX + row * (MOST_OF_A_SORT + 1) + column;
}

/**
 * `worths` has points for each feature, by its name. A part's features are those of the part with
 * one tile less, and a few more, so a whole hand costs only a few sums for each of its parts.
 */
export function appraiserOf(worths: Record<string, number>): Appraiser {
  const tenths = Int32Array.from(
    featureNames(),
    (name) => Math.round((worths[name] ?? 0) * TENTHS),
  );
  const mixSteps = Uint8Array.from(
    SIGNS,
    (sign) => VOWELS.includes(sign) ? SORTS : +(sign !== "?"),
  );
  const mixWorths = Int32Array.from(
    { length: SORTS * SORTS },
    (_, mix) => tenths[mixFeature(mix / SORTS | 0, mix % SORTS)] ?? 0,
  );
  // By part: the worth of its copies and pairs, its mix, and that of its pairs with the next tile.
  const sums = new Int32Array(MOST_PARTS);
  const mixes = new Uint8Array(MOST_PARTS);
  const paired = new Int32Array(MOST_PARTS);
  return ({ kinds, kindCount, counts, strides, parts, worths }) => {
    for (let i = 0; i < kindCount; i++) {
      const kind = Math.min(kinds[i], KINDS - 1);
      const stride = strides[kinds[i]];
      for (let j = 0; j < i; j++) {
        const step = strides[kinds[j]];
        const pair = tenths[FIRST_PAIR + kinds[j] * KINDS + kind];
        const end = strides[kinds[j + 1]];
        for (let part = step; part < end; part++) {
          paired[part] = paired[part - step] + (part < 2 * step ? pair : 0);
        }
      }
      for (let copy = 0; copy < counts[kinds[i]]; copy++) {
        const own = tenths[kind * MOST_COPIES + Math.min(copy, MOST_COPIES - 1)];
        for (let earlier = 0, less = copy * stride; earlier < stride; earlier++, less++) {
          sums[less + stride] = sums[less] + own + (copy === 0 ? paired[earlier] : 0);
          mixes[less + stride] = mixes[less] + mixSteps[kind];
        }
      }
    }
    for (let kept = 0; kept < parts; kept++) {
      worths[parts - 1 - kept] = sums[kept] + mixWorths[mixes[kept]];
    }
  };
}

const LEARNED: Record<GameName, Record<string, number>> = { standard: english, wwf };
const appraiserFor = memoize((game: GameName) => appraiserOf(LEARNED[game]));

const gamesWith = memoizeWeakly((bag: Bag): GameName[] => {
  const summary = ({ tiles, blanks }: Bag): string =>
    [blanks, ...tiles.flatMap(({ letters, value, count }) => [letters, value, count])].join();
  return GAME_NAMES.filter((game) => summary(bag) === summary(gameBag({ game })));
});

/** The game whose English tiles these are. Nothing has been learned for any others. */
export function learnedGame({ bag }: BoardRules): GameName {
  const [game] = gamesWith(bag);
  if (game) return game;
  const said = "The worth of kept tiles is known only for English Scrabble and Words With Friends";
  const advice = [`${said}, so these tiles have none. Use `, mention("sort", "score"), "."];
  throw refusal("bad-option", advice, "sort");
}

export const learnedAppraiser = (rules: BoardRules): Appraiser => appraiserFor(learnedGame(rules));

export function valuationOf(board: Board, appraise: Appraiser): Valuation {
  const unseen = unseenTiles(board);
  const inBag = bagSize(unseen);
  if (inBag > 0) return { appraise, mostExchanged: mostExchanged(board.rules, inBag) };
  return endgameValuation(pointsOfAll(board.rules, unseen));
}

/** With an empty bag, whoever goes out gains the other's tiles, and the other loses them. */
export function endgameValuation(otherPoints: number): Valuation {
  const appraise: Appraiser = ({ parts, tenths, worths }) => {
    for (let kept = 1; kept < parts; kept++) worths[parts - 1 - kept] = -2 * tenths[kept];
    worths[parts - 1] = 2 * TENTHS * otherPoints;
  };
  return { appraise, mostExchanged: 0 };
}
