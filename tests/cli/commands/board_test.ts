import assert from "node:assert/strict";
import { toBytes, toText } from "../../../lib/base/bytes.ts";
import { cli, filesOf, fixture, jsonLines, start } from "../../support.ts";

const CGP = "15/15/15/15/15/15/15/3CRAAlED5/15/15/15/15/15/15/15 DEENOSW/ 74/0 0";
const GAME = toText(fixture("games/club-night.gcg"));
const files = (more = {}) =>
  filesOf({ "l.txt": "craaled\nendowers\nweeds\nwe\ned\n", "g.gcg": GAME, ...more });
const board = (args, { stdin, ...more } = {}) =>
  cli(["board", "--dict", "l.txt", ...args], { files: files(more), stdin });

Deno.test("what board prints reads back, from a file or a pipe", async () => {
  const { stdout } = await board(["--cgp", CGP]);
  assert.match(stdout, /^ 2 .*\(E\)[^]*^7I WEEDS +26 +NO +WE ED$/m);
  assert.equal((await board(["p.txt"], { "p.txt": stdout })).stdout, stdout);
  assert.equal((await board([], { stdin: stdout })).stdout, stdout);
  const played = await board(["--cgp", CGP, "--play", "7I WEEDS"]);
  assert.match(played.stdout, /7I WEEDS scores 26, and also makes WE, ED\./);
  const next = await board(["-", "--play", "-", "--json"], { stdin: played.stdout });
  assert.match(jsonLines(next.stdout)[0].cgp, /\/8WEEDS2\/3CRAAlED5\/.* \/NO /);
});

Deno.test("a position with no move, or a bad one, stops no other", async () => {
  const text = ["My positions", CGP.replace("DEENOSW", "Q"), "", CGP.replace("3C", "4C"), CGP].join(
    "\r\n",
  );
  for (const [path, stdin] of [["p.cgp"], ["-", text], ["-", text.replace("My positions", "")]]) {
    const { exit, stdout, stderr } = await board([path, "--json"], { "p.cgp": text, stdin });
    assert.deepEqual(jsonLines(stdout).map(({ moves }) => moves[0]?.score), [undefined, 74]);
    assert.match(stderr, /(p.cgp|stdin):4: Row 8 has 16 squares/);
    assert.equal(exit, 2);
  }
  const none = await board(["--rack", "q", "--json"]);
  assert.deepEqual([none.exit, none.stdout], [1, '{"rack":"Q","moves":[]}\n']);
});

Deno.test("a word that the list lacks gets one notice, and is played around", async () => {
  const { stdout, stderr } = await board(["-", "--json"], {
    "l.txt": "endowers\n",
    stdin: `${CGP}\n${CGP}\n`,
  });
  assert.equal(stderr.match(/lacks CRAALED/g).length, 1);
  assert.equal(jsonLines(stdout)[1].moves[0].word, "ENDOWERS");
});

Deno.test("an illegal play is exit 1, with the reason", async () => {
  const { exit, stdout } = await board(["--cgp", CGP, "--play", "7I WENDS"]);
  assert.deepEqual([exit, stdout], [1, "Not legal. The list lacks WENDS. It would score 26.\n"]);
});

Deno.test("a game gives its last position, an earlier one, or a review", async () => {
  const rackOf = async (...args) =>
    jsonLines((await board(["g.gcg", "--json", ...args])).stdout)[0].rack;
  assert.deepEqual([await rackOf(), await rackOf("--turn", "2"), await rackOf("--rack", "we")], [
    "ACIOSTU",
    "?AEINRT",
    "WE",
  ]);
  const { exit, stdout } = await board(["g.gcg", "--review", "--json"]);
  const lines = jsonLines(stdout);
  assert.equal(exit, 0);
  assert.deepEqual(lines[1], {
    turn: 2,
    player: "Ben",
    rack: "?AEINRT",
    move: "8D RETAINs",
    recorded: 64,
    score: 64,
    unknown: ["RETAINS"],
    best: lines[1].best,
    missed: 0,
  });
  assert.deepEqual(lines.at(-1).totals.map(({ score, final }) => [score, final]), [[40, 12], [
    86,
    91,
  ]]);
  const wrong = await board(["--review"], { stdin: GAME.replace("+22", "+36") });
  assert.equal(wrong.exit, 1);
  assert.match(wrong.stdout, /Turn 4: 9G OX is recorded as 36, but scores 22\./);
});

Deno.test("tiles, layout and bonus come from files and flags", async () => {
  const more = {
    "t.csv": "Letter,Count,Points\nIJ,2,4\nS,5,2\nBlank,0,0\n",
    "b.txt": "...\n.WL\n",
    "l.txt": "ijs\n",
  };
  const run = (...args) =>
    board(["--tiles", "t.csv", "--layout", "b.txt", "--json", ...args], more);
  assert.deepEqual(
    jsonLines((await run("--rack", "s[ij]")).stdout)[0].moves.map(({ at, word, score }) =>
      `${at} ${word} ${score}`
    ),
    ["2B [IJ]S 30", "2A [IJ]S 18", "B1 [IJ]S 18"],
  );
  assert.match((await run("--rack", "s?")).stderr, /one blank too many: the set has 0/);
  assert.equal(
    jsonLines(
      (await board(["--cgp", CGP, "--bonus", "0", "--play", "E2 ENDOWERS", "--json"])).stdout,
    )[0].score,
    24,
  );
});

Deno.test("a call that cannot be run says what to change", async () => {
  for (
    const [args, message] of [
      [[], /no position on stdin/],
      [["--cgp", CGP.split(" ")[0]], /no rack\. Give one with --rack/],
      [["l.txt", "--rack", "a"], /l\.txt:1: This is not a position/],
      [["l.txt", "--review"], /not a GCG game/],
      [["g.gcg", "--turn", "8"], /has 6 turns/],
      [["--rack", "a", "--turn", "1"], /without a GCG game/],
      [["--rack", "a", "--sort", "value", "--lang", "de"], /have none\. Use --sort score/],
      [["--rack", "ą", "--game", "wwf"], /--lang or --tiles/],
      [["l.txt", "g.gcg"], /list goes in --dict/],
    ]
  ) {
    const { exit, stderr } = await board(args);
    assert.match(stderr, message);
    assert.equal(exit, 2);
  }
});

Deno.test("a bot plays a game through one batch, waiting for each answer", async () => {
  const child = start(["batch", "--json"]);
  const writer = child.stdin.getWriter();
  const reader = child.stdout.pipeThrough(new TextDecoderStream()).getReader();
  async function ask(line) {
    await writer.write(toBytes(`${line}\n`));
    let text = "";
    while (!text.endsWith("\n")) text += (await reader.read()).value;
    return JSON.parse(text).results[0];
  }
  let cgp = new Array(15).fill(15).join("/");
  const totals = [0, 0];
  for (const [turn, rack] of ["retains", "doubler", "packing", "woman?e"].entries()) {
    const { moves: [{ at, word, score }] } = await ask(`board --cgp "${cgp}" --rack ${rack}`);
    ({ cgp } = await ask(`board --cgp "${cgp}" --rack ${rack} --play "${at} ${word}"`));
    totals[turn % 2] += score;
  }
  assert.equal(cgp.split(" ")[2], totals.join("/"));
  await writer.close();
  await reader.cancel();
  await child.stderr.cancel();
  assert.equal((await child.status).code, 0);
});
