// Learns what kept tiles are worth, by self-play on the built-in list, and rewrites the shipped
// table: deno run -RW scripts/learn_leaves.ts [SEED]
// Each round regresses the value of a player's next move on the tiles that it kept, and the next
// round plays by the result. That value counts what is kept then, so later turns come to count too.
import { lexiconOf } from "../lib/dictionary/dictionary.ts";
import { englishDictionary } from "../lib/dictionary/english.ts";
import {
  appraiserOf,
  eachFeature,
  featureNames,
  valuationOf,
} from "../lib/scrabble/board/leaves.ts";
import { FULL_RACK, standardRules } from "../lib/scrabble/board/rules.ts";
import { MoveGenerator } from "../lib/scrabble/board/search/generator.ts";
import { TENTHS } from "../lib/scrabble/board/search/hand.ts";
import { wordTableOf } from "../lib/scrabble/board/search/word_table.ts";
import { type BoardPlayer, BoardSolver } from "../mod.ts";
import { selfPlay } from "./self_play.ts";

const GAMES_IN_ROUNDS = [2000, 4000, 6000, 10_000, 16_000, 40_000];
/** Draws a rare feature's worth toward nothing, as this many turns would in which it did nothing. */
const CAUTION = 40;
/** The stage of the game is fitted too, in steps of this many tiles, so that no tile is blamed for it. */
const STAGE = 10;

/** Least squares for rows of ones and zeros, with a ridge. */
class Regression {
  readonly #products: Float64Array[];
  readonly #sums: Float64Array;

  constructor(features: number) {
    this.#products = Array.from({ length: features }, () => new Float64Array(features));
    this.#products.forEach((row, i) => row[i] = CAUTION);
    this.#sums = new Float64Array(features);
  }

  add(features: readonly number[], outcome: number): void {
    for (const first of features) {
      this.#sums[first] += outcome;
      for (const second of features) this.#products[first][second]++;
    }
  }

  /** By Gauss-Jordan elimination. The ridge keeps every pivot positive. */
  solve(): Float64Array {
    const rows = this.#products;
    const sums = this.#sums;
    rows.forEach((pivot, i) =>
      rows.forEach((row, j) => {
        const times = row[i] / pivot[i];
        if (j === i || times === 0) return;
        for (let k = i; k < row.length; k++) row[k] -= times * pivot[k];
        sums[j] -= times * sums[i];
      })
    );
    return sums.map((sum, i) => sum / rows[i][i]);
  }
}

const [seed = "1"] = Deno.args;
const rules = standardRules();
const names = featureNames();
const dictionary = englishDictionary();
const solver = new BoardSolver(dictionary);
const generator = new MoveGenerator(rules, wordTableOf(lexiconOf(dictionary), rules));

type Worths = Record<string, number>;

async function learnFrom(worths: Worths, games: number): Promise<Worths> {
  const appraise = appraiserOf(worths);
  const player: BoardPlayer = ({ position: { board } }) =>
    generator.best(board, 1, valuationOf(board, appraise))[0] ?? { exchange: [] };
  const regression = new Regression(names.length + 100 / STAGE);
  for (let game = 0; game < games; game++) {
    const { turns } = await selfPlay(solver, [player, player], {
      seed: `${seed} ${games} ${game}`,
    });
    turns.forEach(({ kept }, i) => {
      const next = turns[i + 2];
      if (!next || next.inBag < FULL_RACK) return;
      const features = [names.length + Math.floor(next.inBag / STAGE)];
      eachFeature(kept, (feature) => features.push(feature));
      regression.add(features, (next.move.score * TENTHS + appraise(next.kept)) / TENTHS);
    });
  }
  const fitted = regression.solve();
  const rounded = names.map((name, i): [string, number] => [name, Number(fitted[i].toFixed(1))]);
  return Object.fromEntries(rounded.filter(([, worth]) => worth !== 0));
}

let learned: Worths = {};
for (const games of GAMES_IN_ROUNDS) {
  learned = await learnFrom(learned, games);
  console.log(`${games} games:`, [..."?SEVQ"].map((tile) => `${tile} ${learned[tile]}`).join(", "));
}
Deno.writeTextFileSync(
  new URL("../lib/scrabble/board/english_leaves.json", import.meta.url),
  `${JSON.stringify(learned, null, 2)}\n`,
);
