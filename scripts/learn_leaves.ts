// Learns what kept tiles are worth, by self-play on the built-in list, and rewrites the shipped
// table: deno run -RW scripts/learn_leaves.ts [standard|wwf] [SEED]
// Each round regresses the value of a player's next move on the tiles that it kept, and the next
// round plays by the result. That value counts what is kept then, so later turns come to count too.
import { englishDictionary } from "../lib/dictionary/english.ts";
import {
  appraiserOf,
  eachFeature,
  featureNames,
  valuationOf,
} from "../lib/scrabble/board/leaves.ts";
import { FULL_RACK } from "../lib/scrabble/board/rules.ts";
import { TENTHS } from "../lib/scrabble/board/search/hand.ts";
import { type BoardPlayer, boardRules, BoardSolver, type GameName } from "../mod.ts";
import { Regression, type Row } from "./regression.ts";
import { selfPlay } from "./self_play.ts";

const GAMES_IN_ROUNDS = [2000, 4000, 6000, 10_000, 16_000, 40_000];
/** Draws a rare feature's worth toward nothing, as this many turns would in which it did nothing. */
const CAUTION = 40;
/** The stage of the game is fitted too, in steps of this many tiles, so that no tile is blamed for it. */
const STAGE = 10;

const [name = "standard", seed = "1"] = Deno.args;
const rules = boardRules({ game: name as GameName });
const names = featureNames();
const solver = new BoardSolver(englishDictionary());
const generator = solver.generatorFor(rules);

type Worths = Record<string, number>;

async function learnFrom(worths: Worths, games: number): Promise<Worths> {
  const appraise = appraiserOf(worths);
  const player: BoardPlayer = ({ position: { board } }) =>
    generator.best(board, 1, valuationOf(board, appraise))[0] ?? { exchange: [] };
  const regression = new Regression(names.length + 100 / STAGE, CAUTION);
  for (let game = 0; game < games; game++) {
    const { turns } = await selfPlay(solver, [player, player], {
      rules,
      seed: `${seed} ${games} ${game}`,
    });
    turns.forEach(({ kept }, i) => {
      const next = turns[i + 2];
      if (!next || next.inBag < FULL_RACK) return;
      const row: Row = [[names.length + Math.floor(next.inBag / STAGE), 1]];
      eachFeature(kept, (feature) => row.push([feature, 1]));
      const worth = generator.worthOf(next.kept, { appraise, mostExchanged: 0 });
      regression.add(row, next.move.score + worth / TENTHS);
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
const file = `${name === "standard" ? "english" : name}_leaves.json`;
Deno.writeTextFileSync(
  new URL(`../lib/scrabble/board/${file}`, import.meta.url),
  `${JSON.stringify(learned, null, 2)}\n`,
);
