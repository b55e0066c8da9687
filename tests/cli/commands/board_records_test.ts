import assert from "node:assert/strict";
import { toBytes, toText } from "../../../lib/base/bytes.ts";
import { cli, filesOf, fixture, jsonLines, start } from "../../support.ts";

const WORDS = "horse horses shore cat ail tail blur burr burl retains endowers hund hello hat cab";
const EMPTY = new Array(15).fill(15).join("/");
const record = (name) => toText(fixture(`records/${name}`));

async function board(text, args = [], list = WORDS) {
  const files = filesOf({ p: text, "l.txt": list.replaceAll(" ", "\n") });
  const result = await cli(["board", "p", "--dict", "l.txt", ...args], { files });
  return { ...result, lines: args.includes("--json") ? jsonLines(result.stdout) : [] };
}
const review = (text, args = [], list) => board(text, ["--review", "--json", ...args], list);

Deno.test("a wrong total or last rack is named, and is exit 1", async () => {
  const text = record("wrong-total.gcg");
  const shown = await board(text, ["--review"]);
  assert.match(shown.stdout, /Turn 3: the total of reds is recorded as 43, but should be 33\./);
  assert.equal(shown.exit, 1);
  assert.deepEqual((await review(text)).lines.at(-1).miscounts, [
    { kind: "total", turn: 3, player: "reds", recorded: 43, right: 33 },
  ]);
  const ended = await board(`${text.replace("43", "33")}>reds: (QI) +20 53`, ["--review"]);
  assert.match(ended.stdout, /last rack, for reds, is recorded as 20, but should be 22\./);
  assert.equal(ended.exit, 1);
});

Deno.test("a turn with a wrong rack is scored, and the review goes on", async () => {
  const { exit, lines, stderr } = await review(record("wrong-rack.gcg"));
  const turns = lines.slice(0, -1);
  assert.deepEqual(turns.map(({ score }) => score), [24, 6, 9, 0, 6]);
  assert.deepEqual(turns.map(({ best }) => best === null), [false, false, false, true, false]);
  assert.match(stderr, /^wordlink: p:6: The rack ACDEINT has no U\. .*\n$/);
  assert.deepEqual([exit, turns[3].rack], [0, "ACDEINT"]);
});

Deno.test("a play that is challenged off has missed all of the best score", async () => {
  const { exit, lines: [turn] } = await review(record("withdrawn.gcg"), [], "burler blur");
  assert.deepEqual([exit, turn.missed, turn.best.score, turn.withdrawn], [0, 22, 22, true]);
  const { stdout } = await board(record("withdrawn.gcg"), ["--review"]);
  assert.match(stdout, /8D BLURRER \(challenged off\)/);
});

Deno.test("a record's own tiles are used, unless a flag says otherwise", async () => {
  const game = await review(record("german.gcg"));
  assert.deepEqual([game.exit, game.lines[0].score, game.stderr], [0, 10, ""]);
  const { lines: [{ moves }] } = await board(record("german.cgp"), ["--json"]);
  assert.deepEqual([moves[0].word, moves[0].score], ["HUND", 10]);
  const overruled = await review(record("german.gcg"), ["--lang", "en"]);
  assert.deepEqual([overruled.exit, overruled.lines[0].score], [1, 16]);
  assert.match(overruled.stderr, /tiles "german", but --lang decides/);
});

Deno.test("each line of CGP has its own rules, and the position after a play keeps them", async () => {
  const text = ["ld german;", "", "ld klingon;", "ld klingon;"]
    .map((rules) => `${EMPTY} DHNU/ 0/0 0 ${rules}`).join("\n");
  const { lines, stderr } = await board(text, ["--json", "--play", "8H HUND"]);
  assert.deepEqual(lines.map(({ score }) => score), [10, 16, 16, 16]);
  assert.deepEqual(lines.slice(0, 2).map(({ cgp }) => cgp.split(" 0/")[1]), [
    "10 0 ld german;",
    "16 0",
  ]);
  assert.match(stderr, /^wordlink: .*"klingon".*--tiles\.\n$/);
  const unknown = await board(`${new Array(21).fill(21).join("/")} A/ 0/0 0 bdn Super;`);
  assert.match(unknown.stderr, /board "Super".*\n.*21 rows/);
});

Deno.test("an iota after another Greek letter is a tile", async () => {
  const { exit, lines } = await review(record("greek.gcg"), ["--lang", "el"], "και");
  assert.deepEqual([exit, lines[0].score, lines[0].unknown], [0, 8, []]);
});

Deno.test("#incomplete gives the rack, and a note may have lines that start with #", async () => {
  assert.equal((await board(record("incomplete.gcg"), ["--json"])).lines[0].rack, "DEENOSW");
  const { exit, lines } = await review(record("note.gcg"));
  assert.deepEqual([exit, lines.map(({ turn }) => turn)], [0, [1, 2, undefined]]);
});

Deno.test("a grid with the premiums of Words With Friends is that game", async () => {
  const files = filesOf({ p: record("printed-wwf.txt") });
  const run = (...args) => cli(["board", "p", "--rack", "qizaets", "--json", ...args], { files });
  const [shown, told, other] = [
    await run(),
    await run("--game", "wwf"),
    await run("--game", "standard"),
  ];
  assert.equal(jsonLines(shown.stdout)[0].moves[0].score, 48);
  assert.match(shown.stderr, /Words With Friends, so that is the game/);
  assert.deepEqual([told.stdout, told.stderr], [shown.stdout, ""]);
  assert.notEqual(other.stdout, shown.stdout);
  assert.match(other.stderr, /but --game decides/);
});

Deno.test("rows that stop early, and a file of moves, give the same position", async () => {
  const args = ["--rack", "abc", "--play", "-", "--json"];
  const grid = await board(record("short-rows.txt"), args);
  assert.match(grid.lines[0].cgp, /^(15\/){7}5HELLO5\/5A9\/5T9\/15/);
  assert.match(grid.stderr, /stop early/);
  const moves = await board("8F HELLO\nF8 HAT\n", args);
  assert.equal(moves.lines[0].cgp.split(" ")[0], grid.lines[0].cgp.split(" ")[0]);
  assert.deepEqual((await review("8F HELLO\nF8 HAT\n")).lines.map(({ score }) => score), [
    16,
    8,
    undefined,
  ]);
});

Deno.test("an exchange of too many tiles is illegal, and a second --play is refused", async () => {
  const play = (...moves) => board(`${EMPTY} ABC/ 0/0 0`, moves.map((move) => `--play=${move}`));
  for (const move of ["-4", "-ABCA", "exchange 99", "-ABCABCABCABC"]) {
    const { exit, stdout } = await play(move);
    assert.match(stdout, /^Not legal\. It exchanges \d+ tiles, but the rack ABC has 3\./);
    assert.equal(exit, 1);
  }
  assert.equal((await play("-3")).exit, 0);
  const twice = await play("8H CAB", "-");
  assert.deepEqual([twice.exit, twice.stdout], [2, ""]);
});

Deno.test("a file of over 16 MiB is refused, but a pipe of CGP may be longer", async () => {
  const line = `${EMPTY} ABC/ 0/0 0\n`;
  const text = `${line}${line}${`# ${"x".repeat(60_000)}\n`.repeat(300)}${line}`;
  for (const args of [[], ["--review"]]) {
    const { exit, stderr } = await board(text, args);
    assert.match(stderr, /Cannot read p: it is over the limit of 16 MiB/);
    assert.equal(exit, 2);
  }
  for (const stdin of [text, `Title\n${text}`]) {
    const files = filesOf({ "l.txt": "cab\n" });
    const { exit, stdout } = await cli(["board", "--dict", "l.txt", "--json"], { files, stdin });
    assert.deepEqual([exit, jsonLines(stdout).length], [0, 3]);
  }
});

Deno.test("any other text on stdin is refused at that limit", async () => {
  const child = start(["board", "-", "--rack", "a"]);
  const writer = child.stdin.getWriter();
  // The command stops reading, so the write fails.
  const writing = writer.write(toBytes("word\n".repeat(4_000_000))).then(() => writer.close())
    .catch(() => {});
  const { code, stderr } = await child.output();
  await writing;
  assert.match(toText(stderr), /stdin: it is over the limit of 16 MiB/);
  assert.equal(code, 2);
});
