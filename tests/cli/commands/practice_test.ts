import assert from "node:assert/strict";
import { toBytes, toText } from "../../../lib/base/bytes.ts";
import { englishDictionary } from "../../../lib/dictionary/english.ts";
import { Practice, writeMove } from "../../../mod.ts";
import { cli, filesOf, finish, fixture, jsonLines, start, testInFolder } from "../../support.ts";

const SAVED = toText(fixture("records/practice-1.gcg"));
const OPENING = ["--seed", "3", "--first", "you"];
const practice = (args, lines = [], files = filesOf({})) =>
  cli(["practice", ...args], { files, stdin: lines.map((line) => `${line}\n`).join("") });
const textOf = (files, name = "g.gcg") => toText(files.read(name));

/** The game of `OPENING`, in which the person passes once and otherwise takes every hint. */
const whole = new Practice(englishDictionary(), { seed: "3", first: "you" });
const typed = [];
while (whole.toMove) {
  if (whole.toMove === "computer") await whole.reply();
  else {
    typed.push(typed.length === 1 ? "-" : writeMove(whole.hint()));
    whole.play(typed.at(-1));
  }
}

Deno.test("a whole game ends with the result and the costliest turns, and passes its review", async () => {
  const files = filesOf({});
  const args = ["g.gcg", ...OPENING, "--effort", "0.01"];
  const { exit, stdout, stderr } = await practice(args, typed, files);
  assert.deepEqual([exit, stderr, textOf(files)], [0, "", whole.toGcg()]);
  assert.ok(stdout.includes(`You win, ${whole.scores.join(" to ")}!`));
  assert.match(stdout, /^Your costliest turns[^]*^ +3 +[A-Z?]{7} +Pass /m);
  assert.equal((await cli(["board", "g.gcg", "--review"], { files })).exit, 0);

  const again = await practice(["g.gcg"], [], files);
  assert.deepEqual([again.exit, textOf(files)], [2, whole.toGcg()]);
  assert.match(again.stderr, /finished game.*"wordlink board g.gcg --review --sort win"/);
});

Deno.test("a game that is paused carries on as it would have, and passes its review", async () => {
  const files = filesOf({});
  const sittings = [[], typed.slice(0, 2), [typed[2], "/quit", "-"], typed.slice(3, 5)];
  for (const [i, lines] of sittings.entries()) {
    const { exit, stdout } = await practice(["g.gcg", ...i === 0 ? OPENING : []], lines, files);
    assert.equal(exit, 0);
    assert.match(stdout, /Paused. To carry on: wordlink practice g.gcg\n$/);
    const review = await cli(["board", "g.gcg", "--review"], { files });
    assert.deepEqual([review.exit, review.stderr], [0, ""]);
  }
  const turnsIn = (text) => text.match(/^>.*/gm);
  assert.deepEqual(turnsIn(textOf(files)), turnsIn(whole.toGcg()).slice(0, 10));
});

Deno.test("JSON has an object for each turn, and never the computer's tiles", async () => {
  const turns = jsonLines((await practice([...OPENING, "--json"], typed.slice(0, 3))).stdout);
  assert.deepEqual(
    turns.map(({ player, move, score }) => [player, move, score]),
    whole.turns.slice(0, 6).map(({ player, move }) => [player, writeMove(move), move.score]),
  );
  for (const { position } of turns) assert.ok(position.cgp.includes(` ${position.rack}/ `));
});

Deno.test("slips and questions cost nothing, and /undo takes back a turn and its reply", async () => {
  const files = filesOf({});
  const asides = ["8H ZIV", "1A HAZEL", "hazel", "/nope", "/undo", "?", "/shuffle", "/unseen", ""];
  const lines = [...asides, "/help", "8h live", "Undo", "8d hazel"];
  const { exit, stdout } = await practice(["g.gcg", ...OPENING], lines, files);
  const expected = [
    "Not legal. The list lacks ZIV.",
    "Not legal. The first word must cover the centre",
    '"hazel" is not a move',
    'There is no command "/nope"',
    "no turn of yours",
    "Hint: 8D HAZEL, for 42.",
    "Unseen, 86 of them in the bag: AAAAAAAA BB",
    "Taken back: 8H LIVE, ",
  ];
  assert.deepEqual([exit, expected.filter((text) => !stdout.includes(text))], [0, []]);
  assert.match(textOf(files), /\n>You: AEHILVZ 8D HAZEL \+42 42\n>Computer: .*\n#rack1 /);
});

Deno.test("no other file is ever replaced", async () => {
  const others = {
    "club.gcg": fixture("games/club-night.gcg"),
    "words.txt": "cat\ndog\n",
    "bytes": Uint8Array.of(0xff, 0, 0xfe),
    "later.gcg": SAVED.replace('"version":1', '"version":2'),
    "edited.gcg": SAVED.replace("DDEILMR", "DDEILMZ"),
  };
  const files = filesOf(others);
  for (const [name, content] of Object.entries(others)) {
    const { exit, stdout } = await practice([name], ["-"], files);
    assert.deepEqual([exit, stdout, files.read(name)], [2, "", toBytes(content)], name);
  }
  for (const args of [["g.pdf"], ["-"], ["a", "b"], ["a", "--dict", "a"], ["a", "--level", "x"]]) {
    assert.equal((await practice(args, [], files)).exit, 2, `${args}`);
  }
  assert.equal(files.list(".").length, Object.keys(others).length);
});

Deno.test("a game that version 1 saved is carried on, with its notes", async () => {
  const noted = SAVED.replace("+25 25\n", "+25 25\n#note Keep an S.\nOr two.\n");
  const files = filesOf({ "g.gcg": noted });
  const { stdout, stderr } = await practice(["g.gcg", "--game", "standard"], ["-Q"], files);
  assert.match(stdout, /^Words With Friends .* medium\nCarrying on g.gcg after 9 turns/);
  assert.match(stderr, /--game standard is passed over/);
  assert.ok(textOf(files).startsWith(noted.replace(/#rack2.*/, ">You: CIOOQVW -Q +0 133")));
});

Deno.test("a game keeps its list or theme", async () => {
  for (const list of [["--dict", "l.txt"], ["--theme", "animals"]]) {
    const files = filesOf({ "l.txt": "eel\nhive\n" });
    await practice(["g.gcg", ...OPENING, ...list], [], files);
    assert.match((await practice(["g.gcg"], ["8D HAZEL"], files)).stdout, /The list lacks HAZEL/);
  }
  const files = filesOf({ "g.gcg": SAVED.replace('"game"', '"list":"gone.txt","game"') });
  assert.match((await practice(["g.gcg"], [], files)).stderr, /gone.txt, which is not here/);
});

Deno.test("a recorded session replays, new or carried on", async () => {
  const files = filesOf({});
  for (const name of ["a.transcript", "b.transcript"]) {
    await practice(["g.gcg", "--record", name], ["?", "/shuffle", "-", "zz"], files);
  }
  assert.match(textOf(files, "b.transcript"), /Carrying on/);
  assert.equal((await cli(["replay", "."], { files })).stdout, "2 passed, 0 failed\n");
});

testInFolder("a kill leaves the game up to its last turn", async (cwd) => {
  const child = start(["practice", "g.gcg", ...OPENING, "--json"], { cwd });
  const keys = child.stdin.getWriter();
  await keys.write(toBytes(`${typed[0]}\n${typed[1]}\n`));
  keys.releaseLock();
  let heard = "";
  for await (const bytes of child.stdout.values({ preventCancel: true })) {
    if ((heard += toText(bytes)).includes('"turn":4')) break;
  }
  child.kill("SIGKILL");
  await finish(child);
  const left = Practice.fromGcg(Deno.readTextFileSync(`${cwd}/g.gcg`), englishDictionary());
  assert.deepEqual(left.turns, whole.turns.slice(0, 4));
});
