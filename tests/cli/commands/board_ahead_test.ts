import assert from "node:assert/strict";
import { toBytes, toText } from "../../../lib/base/bytes.ts";
import { run } from "../../../lib/cli/run.ts";
import { englishDictionary } from "../../../lib/dictionary/english.ts";
import { denoHost } from "../../../lib/host/deno_host.ts";
import { memoryHost } from "../../../lib/host/memory_host.ts";
import { StreamInput } from "../../../lib/host/stream_input.ts";
import * as wordlink from "../../../mod.ts";
import { cli, filesOf, finish, fixture, jsonLines, start, withDeadline } from "../../support.ts";

const MIDDLE = "15/15/15/15/15/15/15/3CRAAlED5/15/15/15/15/15/15/15 DEENOSW/ 0/74 0";
const WIN = ["--sort", "win"];

const solver = new wordlink.BoardSolver(englishDictionary());
const game = new wordlink.BoardGame(solver, { seed: "ahead" });
const player = wordlink.bestMovePlayer(solver);
await Array.fromAsync(wordlink.playBoardGame(game, [player, player]));
const record = wordlink.recordOf(game, ["Ann", "Ben"]);
const END = wordlink.writeCgp(record.turns.at(-2).position);

const files = filesOf({
  "g.gcg": wordlink.writeGcg(record),
  "wrong.gcg": fixture("records/wrong-total.gcg"),
});
const board = (args, stdin?) => cli(["board", ...args], { files, stdin });
const jsonOf = async (...args) => jsonLines((await board([...args, "--json"])).stdout);

Deno.test("--sort win simulates, from the scores of the position or of --scores", async () => {
  const args = ["--cgp", MIDDLE, ...WIN, "--trials", "12", "--plies", "1"];
  const [{ rack, bag, unseen, moves, ...others }] = await jsonOf(...args);
  assert.deepEqual([rack, bag, unseen.length, others], ["DEENOSW", 79, 86, {}]);
  assert.deepEqual(moves.map(({ trials }) => trials), [12, 12, 12, 12, 12]);
  assert.deepEqual(moves, moves.toSorted((a, b) => b.win - a.win));

  const [ahead] = await jsonOf(...args, "--limit", "2", "--scores", "300/-5");
  assert.deepEqual([ahead.moves.length, ahead.moves[0].win > 0.99], [2, true]);
  assert.deepEqual((await jsonOf(...args))[0].moves, moves);
  assert.notDeepEqual((await jsonOf(...args, "--seed", "other"))[0].moves, moves);
});

Deno.test("its text has the scores and the unseen tiles, and reads back", async () => {
  const { stdout } = await board(["--cgp", MIDDLE, ...WIN, "--trials", "5"]);
  assert.match(
    stdout,
    /^Scores: 0 to move, against 74\nUnseen, 79 of them in the bag: A{7} BB C /m,
  );
  assert.match(stdout, /^Move +Score +Value +Win +Lead +Trials +Leave\n\w+ \w+ .* \d+\.\d% /m);
  for (const cgp of [MIDDLE, END]) {
    const printed = (await board(["--cgp", cgp, ...WIN, "--trials", "5"])).stdout;
    assert.equal((await board(["-"], printed)).stdout, (await board(["--cgp", cgp])).stdout);
  }
});

Deno.test("with an empty bag it gives proved gains, and lines that --play takes", async () => {
  const [{ bag, unseen, proved, moves: [best] }] = await jsonOf("--cgp", END, ...WIN);
  assert.deepEqual([bag, proved, best.trials], [0, true, undefined]);
  const [{ cgp }] = await jsonOf("--cgp", END, "--play", wordlink.writeMove(best));
  const [reply] = await jsonOf("--cgp", cgp, "--rack", unseen, "--play", best.line[0], ...WIN);
  assert.deepEqual([reply.legal, reply.missed, reply.best.gain], [true, 0, best.score - best.gain]);
  assert.match((await board(["--cgp", END, ...WIN])).stdout, /(wins|loses) by \d+[^]*^Proved/m);
  const passed = await board(["--cgp", END, ...WIN, "--play", "-"]);
  assert.match(passed.stdout, new RegExp(`^It gains .* gains ${best.gain}, and `, "m"));
});

Deno.test("Words With Friends has values and chances", async () => {
  const args = ["--game", "wwf", "--rack", "QUVVWII"];
  assert.ok((await jsonOf(...args, "--sort", "value"))[0].moves.some((move) => move.exchange));
  assert.equal((await jsonOf(...args, ...WIN, "--trials", "3"))[0].bag, 90);
});

Deno.test("a review by chance gives every turn its win, and names the costliest", async () => {
  const args = ["g.gcg", "--review", ...WIN, "--effort", "0.01", "--trials", "2"];
  const turns = await jsonOf(...args);
  const { totals, costliest } = turns.pop();
  assert.deepEqual(totals.map(({ final }) => final), game.scores);
  assert.ok(turns.every(({ win, lost }) => win >= 0 && lost >= 0 && win + lost <= 1.0001));
  assert.equal(turns[costliest[0] - 1].lost, Math.max(...turns.map(({ lost }) => lost)));
  const { stdout } = await board(args);
  assert.ok(stdout.includes(`The turns that cost most\nTurn ${costliest[0]}, `));

  const wrong = await board(["wrong.gcg", ...args.slice(1)]);
  assert.deepEqual([wrong.exit, /recorded as 43, but should be 33/.test(wrong.stdout)], [1, true]);
});

Deno.test("bad flags and impossible racks are refused with the cause", async () => {
  const calls = [
    ["--threads 65", /limit of 64/],
    ["--trials 10000001", /limit of 10,000,000/],
    ["--plies 0", /--plies takes/],
    ["--effort 0", /above 0/],
    ["--effort 1e9", /above 0/],
    ["--scores 312", /as in 312\/298/],
    ["--rack abc", /it must have 7/],
    ["--rack abc --play -", /it must have 7/],
    ["--lang de", /known only for English/],
    ["--sort value --trials 5", /--trials cannot be used without --sort win/],
    ["--sort score --scores 1/2", /--scores cannot be used without --sort win/],
  ];
  for (const [flags, expected] of calls) {
    const { exit, stdout, stderr } = await board([
      "--rack",
      "retinas",
      ...WIN,
      ...flags.split(" "),
    ]);
    assert.deepEqual([exit, stdout], [2, ""], flags);
    assert.match(stderr, expected);
  }
});

Deno.test("a person is told that value does not look ahead, or that scores are missing", async () => {
  const tipsOf = async (...args) => {
    const tips = [];
    const input = new StreamInput(() => Promise.resolve(undefined), { write() {} }, false);
    await run(["board", ...args], memoryHost({ input, files, tip: (tip) => tips.push(tip) }));
    return tips.join();
  };
  assert.match(await tipsOf("g.gcg", "--review", "--sort", "value"), /does not look ahead/);
  const level = ["--cgp", MIDDLE.replace("74", "0"), ...WIN, "--trials", "1"];
  assert.match(await tipsOf(...level), /no scores/);
  assert.equal(await tipsOf(...level, "--scores", "0/0"), "");
});

const lineFor = (cgp, flags) => `board --cgp "${cgp}" --sort win --seed 7 --json ${flags}\n`;

Deno.test("one seed gives the same bytes on 1, 2 and 5 threads, and with no permission", async () => {
  const linesOn = (threads) =>
    [MIDDLE, END].map((cgp) => lineFor(cgp, `--effort 0.03 --threads ${threads}`)).join("");
  const { stdout: expected } = await cli(["batch"], { stdin: linesOn(1) });
  assert.deepEqual(jsonLines(expected).map(({ moves }) => moves.length), [5, 5]);
  for (const [flags, counts] of [[["-R"], [2, 5]], [[], [2]]]) {
    const child = start(["batch"], { flags });
    const { exit, stdout, stderr } = await finish(child, counts.map(linesOn).join(""));
    assert.deepEqual([exit, stderr, stdout], [0, "", expected.repeat(counts.length)]);
  }
});

Deno.test("the lines of a batch share their workers, which end with it", async () => {
  const [Real, counts] = [Worker, { started: 0, ended: 0 }];
  globalThis.Worker = class extends Real {
    place = counts.started++;
    override terminate() {
      counts.ended++;
      super.terminate();
    }
  };
  const lines = [toBytes(lineFor(MIDDLE, "--trials 8 --threads 2").repeat(3))];
  const input = new StreamInput(() => Promise.resolve(lines.pop()), { write() {} }, false);
  await run(["batch"], memoryHost({ input, files, allowsWorkers: denoHost().allowsWorkers }))
    .finally(() => globalThis.Worker = Real);
  assert.deepEqual(counts, { started: 2, ended: 2 });
});

Deno.test({
  name: "Ctrl-C stops the workers at once",
  ignore: Deno.build.os === "windows",
  async fn() {
    const child = start(["batch"]);
    const keys = child.stdin.getWriter();
    const lines = ["--trials 8", "--trials 10000000"].map((flags) => `${flags} --threads 2`);
    await keys.write(toBytes(lines.map((flags) => lineFor(MIDDLE, flags)).join("")));
    keys.releaseLock();
    for await (const bytes of child.stdout.values({ preventCancel: true })) {
      if (toText(bytes).includes("\n")) break;
    }
    child.kill("SIGINT");
    assert.equal((await withDeadline(child.status, "the end", 5)).code, 130);
    await finish(child);
  },
});
