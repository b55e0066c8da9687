// Learns the chance to win from a lead and a bag, by self-play by value on the built-in list, and
// rewrites the shipped table: deno run -RW scripts/learn_odds.ts [SEED]
// It is a logistic regression, whose two terms are fitted at a few sizes of the bag.
import { englishDictionary } from "../lib/dictionary/english.ts";
import { between, type LearnedOdds } from "../lib/scrabble/simulation/odds.ts";
import { boardRules, BoardSolver, GAME_NAMES, type GameName } from "../mod.ts";
import { Regression, type Row } from "./regression.ts";
import { type Standing, standingsIn } from "./self_play.ts";

const GAMES = 30_000;
/** Close together where the chances change fast. The full bag is added. */
const BAGS = [0, 1, 4, 7, 10, 14, 20, 30, 45, 65];
const NEWTON_STEPS = 9;
const RIDGE = 1e-6;

/** For each of the bags, one term for having the move and one for the lead. */
function rowOf(bags: number[], { lead, inBag }: Standing): Row {
  const [place, share] = between(bags, inBag);
  return [1 - share, share].flatMap((amount, i): Row => [
    [2 * (place + i), amount],
    [2 * (place + i) + 1, amount * lead],
  ]);
}

function fitted(standings: Standing[]): LearnedOdds {
  const bags = [...BAGS, standings[0].inBag];
  let terms: Float64Array = new Float64Array(2 * bags.length);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const regression = new Regression(terms.length, RIDGE);
    for (const standing of standings) {
      const row = rowOf(bags, standing);
      const logOdds = row.reduce((sum, [term, amount]) => sum + terms[term] * amount, 0);
      const chance = 1 / (1 + Math.exp(-logOdds));
      const weight = Math.max(chance * (1 - chance), RIDGE);
      regression.add(row, logOdds + (standing.outcome - chance) / weight, weight);
    }
    terms = regression.solve();
  }
  const rounded = (points: number): number => Number(points.toFixed(1));
  return {
    bags,
    edges: bags.map((_, i) => rounded(terms[2 * i] / terms[2 * i + 1])),
    scales: bags.map((_, i) => rounded(1 / terms[2 * i + 1])),
  };
}

const [seed = "1"] = Deno.args;
const solver = new BoardSolver(englishDictionary());
const learned: Partial<Record<GameName, LearnedOdds>> = {};
for (const game of GAME_NAMES) {
  const rules = boardRules({ game });
  const standings: Standing[] = [];
  for (let i = 0; i < GAMES; i++) {
    standings.push(...await standingsIn(solver, { rules, seed: `odds ${seed} ${i}` }));
  }
  learned[game] = fitted(standings);
}
const text = JSON.stringify(learned, null, 2).replace(
  /\[[^\]]*\]/g,
  (numbers) => `[${numbers.match(/[-\d.]+/g)!.join(", ")}]`,
);
Deno.writeTextFileSync(
  new URL("../lib/scrabble/simulation/odds.json", import.meta.url),
  `${text}\n`,
);
