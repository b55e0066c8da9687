import assert from "node:assert/strict";
import { Random } from "../../../lib/base/random.ts";
import { englishDictionary } from "../../../lib/dictionary/english.ts";
import { pointsOfAll, unseenTiles } from "../../../lib/scrabble/board/board.ts";
import { positionOf } from "../../../lib/scrabble/board/position.ts";
import { Draws } from "../../../lib/scrabble/simulation/draws.ts";
import { oddsIn, outcomeOf } from "../../../lib/scrabble/simulation/odds.ts";
import { Simulation } from "../../../lib/scrabble/simulation/simulation.ts";
import { CERTAIN, meritOf, POINT, runTrials } from "../../../lib/scrabble/simulation/trials.ts";
import { bestMovePlayer, boardRules, BoardSolver } from "../../../mod.ts";
import { selfPlay, standingsIn } from "../../../scripts/self_play.ts";

const solver = new BoardSolver(englishDictionary());
const byValue = bestMovePlayer(solver, { sort: "value" });
const sorted = (tiles) => tiles.toSorted((a, b) => a - b);

/** One trial on whole positions, each made afresh, with every move put to the referee. */
function slowTrial(game, start, move, { seed, plies }, deal) {
  const draws = new Draws(unseenTiles(start.board), seed);
  draws.deal(deal);
  const racks = [start.board.rack, draws.restart()];
  const worths = [0, 0];
  let [position, action] = [start, move];
  for (let ply = 0;; ply++) {
    const seat = ply % 2;
    const { board } = position.after(action);
    racks[seat] = draws.refill(action.kept, seat === 0);
    worths[seat] = (action.value ?? 0) - action.score;
    const lead = board.scores[1 - seat] - board.scores[seat];
    const [own, other] = racks.map((rack) => pointsOfAll(board.rules, rack));
    const isOut = racks[seat].length === 0;
    if (isOut || board.scorelessTurns >= 6) {
      const final = lead + (isOut ? 2 : 1) * (other - own);
      return [outcomeOf(final), final];
    }
    if (action.exchange) draws.putBack(action.exchange, seat === 0);
    if (ply === plies) {
      const edge = oddsIn(game).finalLead(0, draws.inBag);
      const final = lead + worths[0] - worths[1] + (seat === 1 ? edge : -edge);
      return [oddsIn(game).chance(final, draws.inBag), final];
    }
    position = positionOf({ ...board, rack: racks[1 - seat], otherRack: [] });
    action = solver.actions(position, { sort: "value", limit: 1 })[0] ??
      { exchange: [], score: 0, kept: racks[1 - seat] };
  }
}

for (const game of ["standard", "wwf"]) {
  Deno.test(`trials come to what slow ones do: ${game}`, async () => {
    const rules = boardRules({ game });
    const { turns } = await selfPlay(solver, [byValue, byValue], { rules, seed: "trials" });
    for (const [i, { position, inBag }] of turns.entries()) {
      if (inBag === 0) continue;
      const all = solver.actions(position, { sort: "value", limit: 400 });
      const actions = [all[0], all.at(-1), all.find(({ exchange }) => exchange) ?? all[1]];
      const order = { actions, seed: "s", first: i, count: 3, plies: inBag < 20 ? 99 : 1 + i % 3 };
      const { wins, leads } = runTrials(solver.generatorFor(rules), position.board, order);
      for (const [place, action] of actions.entries()) {
        const ends = [i, i + 1, i + 2].map((deal) =>
          slowTrial(game, position, action, order, deal)
        );
        const sum = (part) => ends.reduce((sum, end) => sum + end[part], 0);
        assert.ok(Math.abs(wins[place] - sum(0) * CERTAIN) < 2, `turn ${i}`);
        assert.ok(Math.abs(leads[place] - sum(1) * POINT) < 2, `turn ${i}`);
      }
    }
  });

  Deno.test(`the learned odds foretell new games: ${game}`, async () => {
    const odds = oddsIn(game);
    const rules = boardRules({ game });
    let [foretold, won, count] = [0, 0, 0];
    for (let seed = 0; seed < 200; seed++) {
      for (
        const { lead, inBag, outcome } of await standingsIn(solver, { rules, seed: `${seed}` })
      ) {
        const chance = odds.chance(odds.finalLead(lead, inBag), inBag);
        foretold += Math.max(chance, 1 - chance);
        won += chance > 0.5 ? outcome : 1 - outcome;
        count++;
      }
    }
    assert.ok(won / count > 0.7 && Math.abs(foretold - won) / count < 0.04, `${foretold}, ${won}`);
  });
}

Deno.test("deals share out each tile once, and put each on the other rack equally often", () => {
  const unseen = Array.from({ length: 21 }, (_, i) => i);
  const draws = new Draws(unseen, "seed");
  const racked = [];
  for (let deal = 0; deal < 30; deal++) {
    draws.deal(deal);
    const other = draws.restart();
    racked.push(...other);
    const own = draws.refill([50, 51, 52, 53], true);
    draws.putBack([60, 61, 62], true);
    const rest = [...draws.refill([], false), ...draws.refill([], true)];
    assert.equal(draws.inBag, 0);
    assert.deepEqual(sorted([...other, ...own, ...rest]), [...unseen, 50, 51, 52, 53, 60, 61, 62]);
    assert.deepEqual(draws.restart(), other);
  }
  assert.deepEqual(sorted(racked), unseen.flatMap((tile) => new Array(10).fill(tile)));
});

/** Races moves of known chances, with luck that they share and some of their own. */
function raced(chances, seed) {
  const random = new Random(seed);
  const luck = (most) => (random.below(2001) / 1000 - 1) * most;
  const plan = { actions: chances.map((chance) => ({ chance })), steps: 40_000, shown: 0 };
  const simulation = new Simulation(plan);
  let spent = 0;
  while (simulation.share < 1) {
    const round = simulation.nextRound();
    const { length } = round.actions;
    const tallies = Array.from({ length: round.count }, () => {
      const shared = luck(0.2);
      const wins = round.actions.map(({ chance }) => (chance + shared + luck(0.15)) * CERTAIN);
      const mean = wins.reduce((sum, win) => sum + win) / length;
      const squares = wins.reduce((sum, win) => sum + (meritOf(win, 0) - mean) ** 2, 0);
      const scatter = squares / Math.max(1, length - 1) / CERTAIN;
      return { wins, leads: wins.map(() => 0), scatter, steps: 2 * length };
    });
    spent += 2 * length * round.count;
    simulation.endRound(round, tallies);
  }
  return { spent, ranked: simulation.prospects.toSorted((a, b) => b.win - a.win) };
}

Deno.test("a race finds the best of close moves, and spends little on the hopeless", () => {
  const chances = [0.4, 0.59, 0.58, 0.45, 0.6, 0.585, 0.5, 0.57];
  const races = Array.from({ length: 40 }, (_, seed) => raced(chances, `${seed}`));
  assert.ok(races.filter(({ ranked }) => ranked[0].action.chance === 0.6).length >= 37);
  for (const { spent, ranked } of races) {
    assert.ok(spent < 40_100);
    assert.deepEqual([ranked.at(-1).action.chance, ranked.at(-1).trials], [0.4, 24]);
  }
  assert.ok(raced([0.3, 0.6, 0.4], "clear").spent < 200);
});
