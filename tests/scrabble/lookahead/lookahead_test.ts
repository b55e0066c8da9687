import assert from "node:assert/strict";
import { englishDictionary } from "../../../lib/dictionary/english.ts";
import {
  bestMovePlayer,
  BoardPosition,
  boardRules,
  BoardSolver,
  costliestTurns,
  Dictionary,
  lookAhead,
  lookAheadPlayer,
  parseGcg,
  recordOf,
  reviewChances,
  WorkerPool,
  writeGcg,
  writeMove,
} from "../../../mod.ts";
import { selfPlay } from "../../../scripts/self_play.ts";
import { fixture } from "../../support.ts";

const solver = new BoardSolver(englishDictionary());
const byValue = bestMovePlayer(solver, { sort: "value" });
const game = await selfPlay(solver, [byValue, bestMovePlayer(solver)], { seed: "look" });
const middle = game.turns[6].position;
const late = game.turns.findLast(({ inBag }) => inBag > 0).position;
const endgame = game.turns.at(-2).position;
const QUICK = { effort: 0.02 };

Deno.test("moves come by their chance, which follows the scores", async () => {
  const chances = [];
  for (const own of [100, 250, 300, 350, 500]) {
    const { bag, unseen, moves } = await lookAhead(solver, middle.withScores([own, 300]), QUICK);
    assert.deepEqual([bag, unseen.length, moves.length], [game.turns[6].inBag, bag + 7, 5]);
    assert.ok(moves.every(({ win, trials }, i) => trials > 0 && win <= (moves[i - 1]?.win ?? 1)));
    chances.push(moves[0].win);
  }
  assert.deepEqual(chances, chances.toSorted());
  assert.ok(chances[0] < 0.15 && chances[4] > 0.9, `${chances}`);
});

Deno.test("with a number of trials, each of the best by value gets just so many", async () => {
  const { moves } = await lookAhead(solver, middle, { limit: 8, trials: 13, plies: 3 });
  const best = solver.moves(middle, { sort: "value", limit: 8 });
  assert.deepEqual(moves.map(writeMove).sort(), best.map(writeMove).sort());
  assert.ok(moves.every(({ trials }) => trials === 13));
});

Deno.test("a rack with no play can still exchange or pass", async () => {
  const bare = new BoardSolver(new Dictionary(["ox"]));
  const { moves } = await lookAhead(bare, new BoardPosition().withRack("AAAAAAA"), {
    limit: 20,
    trials: 2,
  });
  assert.deepEqual(moves.map(({ exchange }) => exchange.length).sort(), [0, 1, 2, 3, 4, 5, 6, 7]);
});

Deno.test("an endgame's line can be played, and comes to its gain", async () => {
  const { bag, unseen, proved, moves } = await lookAhead(solver, endgame);
  assert.deepEqual([bag, proved], [0, true]);
  for (const move of moves) {
    let position = endgame.after(writeMove(move)).withRack(unseen);
    for (const reply of move.line) {
      assert.equal(solver.judge(position, reply).legal, true, reply);
      position = position.after(reply);
    }
    assert.equal(move.lead, endgame.scores[0] - endgame.scores[1] + move.gain);
    assert.equal(move.win, (Math.sign(move.lead) + 1) / 2);
  }
});

Deno.test("one seed gives one answer, with no pool or on any number of threads", async () => {
  const answers = async (options) => {
    const all = [];
    for (const position of [middle, late, endgame]) {
      all.push(await lookAhead(solver, position, { ...QUICK, seed: "one", ...options }));
    }
    return JSON.stringify(all);
  };
  const alone = await answers({});
  assert.equal(await answers({ signal: new AbortController().signal }), alone);
  assert.notEqual(await answers({ seed: "another" }), alone);
  for (const threads of [1, 3]) {
    const pool = new WorkerPool({ threads });
    assert.equal(await answers({ pool }).finally(() => pool.close()), alone);
  }
});

Deno.test("a signal stops every worker, and the pool then serves another search", async () => {
  const live = new Set();
  const spawn = () => {
    const url = import.meta.resolve("../../../lib/scrabble/lookahead/worker.ts");
    const worker = new Worker(url, { type: "module" });
    live.add(worker);
    return {
      postMessage: (message) => worker.postMessage(message),
      addEventListener: (type, listener) => worker.addEventListener(type, listener),
      terminate: () => live.delete(worker) && worker.terminate(),
    };
  };
  const pool = new WorkerPool({ threads: 2, spawn });
  for (const options of [{ pool }, {}]) {
    const stop = new AbortController();
    const onOutlook = () => setTimeout(() => stop.abort(new Error("enough")));
    const search = lookAhead(solver, middle, { ...options, signal: stop.signal, onOutlook });
    await assert.rejects(search, /enough/);
    assert.equal(live.size, 0);
  }
  assert.equal((await lookAhead(solver, middle, { pool, trials: 4 })).moves.length, 5);
  pool.close();
  assert.equal(live.size, 0);
});

Deno.test("a worker that fails ends the search with an error", async () => {
  const broken = "data:text/javascript,throw new Error('no luck')";
  const pool = new WorkerPool({ threads: 2, spawn: () => new Worker(broken, { type: "module" }) });
  await assert.rejects(lookAhead(solver, middle, { pool }), /A worker failed.*no luck/);
});

Deno.test("what no game could have is refused, with the cause", async () => {
  const polish = new BoardPosition(boardRules({ lang: "pl" })).withRack("kotkota");
  for (
    const [position, options, error] of [
      [new BoardPosition(), {}, /has no rack/],
      [new BoardPosition().withRack("CAT"), {}, /3 tiles.*the bag is not empty/],
      [new BoardPosition().withRack("CATERINGS"), {}, /at most 7/],
      [polish, {}, /known only for English/],
      [middle, { effort: 0 }, /above 0/],
      [middle, { trials: 10_000_001 }, /limit of 10,000,000/],
      [middle, { plies: 1.5 }, /plies/],
    ]
  ) await assert.rejects(lookAhead(solver, position, options), error);
  assert.throws(() => new WorkerPool({ threads: 65 }), { code: "over-limit" });
  assert.throws(() => middle.withScores([1.5, 2]), { option: "scores" });
});

Deno.test("a player that looks ahead plays a whole game of Words With Friends", async () => {
  const players = [lookAheadPlayer(solver, { effort: 0.002 }), byValue];
  const { ending } = await selfPlay(solver, players, {
    rules: boardRules({ game: "wwf" }),
    seed: "1",
  });
  assert.equal(ending.cause, "out");
});

Deno.test("a review blames the turn that was thrown away, and no best move", async () => {
  const thrown = 3;
  let turns = 0;
  const careless = (view) => ++turns === thrown ? { exchange: [] } : byValue(view);
  const played = await selfPlay(solver, [careless, byValue], { seed: "look" });
  const record = parseGcg(writeGcg(recordOf(played, ["Ann", "Ben"])));
  const reviewed = await Array.fromAsync(reviewChances(record, solver, QUICK));
  assert.equal(reviewed.length, played.turns.length);
  assert.equal(costliestTurns(reviewed.filter(({ turn }) => turn < 15))[0].turn, 2 * thrown - 1);
  for (const { best, win, lost, move } of reviewed) {
    assert.ok(Math.abs(Math.max(0, best.win - win) - lost) < 1e-9);
    if (writeMove(best) === move) assert.equal(lost, 0);
  }
  assert.equal(reviewed.at(-1).proved, true);
});

Deno.test("a review takes exchanges, withdrawn plays and unknown racks", async () => {
  const record = parseGcg(new TextDecoder().decode(fixture("games/club-night.gcg")));
  const reviewed = await Array.fromAsync(reviewChances(record, solver, { trials: 10 }));
  assert.deepEqual(reviewed.map(({ win }) => win !== null), [true, true, true, true, true, false]);
  assert.ok(reviewed[2].withdrawn && reviewed[2].lost > 0);
});

Deno.test("a review rates a phony that stood in the endgame, but never advises it", async () => {
  const [before, last] = game.turns.slice(-2);
  const phonies = [before, last].map(({ move }) => move.words[0].toLowerCase());
  const words = [...englishDictionary()].filter((word) => !phonies.includes(word.toLowerCase()));
  const strict = new BoardSolver(new Dictionary(words.filter((word) => /^[a-z]{2,6}$/.test(word))));
  const record = recordOf(game, ["Ann", "Ben"]);
  const ending = { ...record, turns: record.turns.slice(-2) };
  const reviewed = await Array.fromAsync(reviewChances(ending, strict));
  const { moves: [reply] } = await lookAhead(strict, last.position, { limit: 1 });
  const leads = [-reply.lead, game.scores[last.seat] - game.scores[before.seat]];
  for (const [i, { win, best, missed, unknown, move }] of reviewed.entries()) {
    assert.ok(unknown.length > 0 && writeMove(best) !== move);
    assert.deepEqual([win, missed], [Number(leads[i] > 0), Math.max(0, best.lead - leads[i])]);
  }
});
