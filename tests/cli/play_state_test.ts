import assert from "node:assert/strict";
import { packText } from "../../lib/base/packing.ts";
import { Random } from "../../lib/base/random.ts";
import { unpackState } from "../../mod.ts";
import { cli, filesOf, fixture, jsonLines, theme } from "../support.ts";

const files = filesOf({ "states.txt": theme("states").join("\n"), "other.txt": "ohio\noregon\n" });
const run = (args, stdin) => cli(["play", ...args, "--json"], { files, stdin });
const move = async (state, line, ...more) =>
  jsonLines((await run([...more, "--state", state, "--move", line])).stdout);

Deno.test("a game played a move at a time is the game played in one go", async () => {
  const setups = [
    [["--theme", "animals"], ["--family", "--to", "60", "--head-start", "player=10"]],
    [["states.txt"], ["--lives", "3", "--level", "medium", "--names", "Ann,Ben,computer"]],
    [["states.txt"], ["--lives", "2", "--level", "hard", "--players", "1"]],
    [[], ["--lives", "4", "--names", "Ann,computer,Ben"]],
  ];
  let ended = 0;
  for (let seed = 0; seed < 12; seed++) {
    const [list, rules] = setups[seed % setups.length];
    const random = new Random(`${seed}`);
    const [typed, told] = [[], []];
    let [state, next, hint] = ["new", "", undefined];
    while (typed.length < 25 && !told.at(-1)?.winner) {
      const choices = ["?", "?", "?", "?", `${next}zork`, "/allow", "/undo", "/pass", "/what"];
      const line = hint ?? choices[random.below(choices.length)];
      // A theme is in the state, and a file is not.
      const flags = state === "new"
        ? [...list, ...rules, "--seed", `${seed}`]
        : list.slice(0, list.length % 2);
      const results = await move(state, line, ...flags);
      ({ state, hint } = results.at(-1));
      next = results.findLast((result) => result.next)?.next ?? next;
      typed.push(line);
      told.push(...results.map(({ state: _, ...result }) => result));
    }
    const whole = await run([...list, ...rules, "--seed", `${seed}`], typed.join("\n") + "\n");
    assert.deepEqual(jsonLines(whole.stdout).slice(0, told.length), told, `seed ${seed}`);
    if (told.at(-1).winner) ended++;
  }
  assert.ok(ended >= 3);
});

Deno.test("a word that cost the last life is allowed through the state, and no other move is", async () => {
  const [lost] = await move("new", "zorbo", "states.txt", "--lives", "1");
  assert.equal(lost.winner, "computer");
  const over = await run(["states.txt", "--state", lost.state, "--move", "Ohio"]);
  assert.deepEqual([over.exit, over.stdout], [2, ""]);
  const [allowed, reply] = await move(lost.state, "/allow", "states.txt");
  assert.deepEqual(allowed, {
    player: "player",
    command: "allow",
    word: "zorbo",
    next: "o",
    lives: 1,
  });
  assert.match(reply.word, /^O/);
});

Deno.test("the offer to allow the last word stands until it is taken or a blank line", async () => {
  const play = async (stdin) =>
    (await cli("play states.txt --names Ann,Ben --lives 1 --ask-allow".split(" "), {
      files,
      stdin,
    }))
      .stdout;
  const allowed = await play("ohio\nontario\nyes\n/what ohio\n/allow\noregon\n\n");
  assert.match(allowed, /"ontario" is allowed[^]*Ben: Enter[^]*Ann wins!/);
  assert.match(await play("ohio\nontario\n\n/allow\n"), /end the game: ?\n?Ann wins!/);
});

Deno.test("a state that is damaged, foreign or contradicted gets one line and exit 2", async () => {
  const { state } = (await move("new", "Ohio", "states.txt", "--lives", "3")).at(-1);
  const whole = await unpackState(state);
  const forged = (change) =>
    packText(
      JSON.stringify({ ...whole, ...change, game: { ...whole.game, ...change.game } }),
      () => {},
    );
  const cases = [
    [/damaged/, state.slice(0, -9)],
    [/damaged/, state.slice(0, 40) + (state[40] === "A" ? "B" : "A") + state.slice(41)],
    [/damaged/, "hello there"],
    [/damaged/, ""],
    [/damaged/, await packText("null", () => {})],
    [/damaged/, await forged({ entrants: [] })],
    [/damaged/, await forged({ game: { turns: [{ seat: 1, word: "Ohio" }] } })],
    [/damaged/, await forged({ game: { turns: [{ seat: 0, fault: "points" }] } })],
    [/damaged/, await forged({ game: { rules: { lives: -1 } } })],
    [/later version/, await forged({ game: { version: 2 } })],
    [/1 MiB/, await packText(" ".repeat(2 ** 21), () => {})],
    [/another list/, state, "other.txt"],
    [/another list/, state, "--theme", "us-states"],
    [/other rules/, state, "states.txt", "--lives", "5"],
    [/other rules or players/, state, "states.txt", "--names", "Ann,Ben"],
  ];
  for (const [said, text, ...flags] of cases) {
    const list = flags.length > 0 ? flags : ["states.txt"];
    const { exit, stdout, stderr } = await run([...list, "--state", text, "--move", "?"]);
    assert.deepEqual([exit, stdout, stderr.trim().split("\n").length], [2, "", 1], stderr);
    assert.match(stderr, said);
  }
  assert.equal((await move(state, "?", "states.txt", "--lives", "3")).length, 1);
});

Deno.test("a state of version 1 carries on", async () => {
  const state = new TextDecoder().decode(fixture("family/state-1.txt"));
  const [{ state: _, ...allowed }] = await move(state, "/allow");
  assert.deepEqual(allowed, {
    player: "Ben",
    command: "allow",
    word: "snorlax",
    next: "x",
    lives: 3,
    score: 7,
  });
});

Deno.test("a line of a batch uses its own theme, and adding a word ends no game", async () => {
  const { state } = (await move("new", "Ohio", "states.txt", "--lives", "3")).at(-1);
  const lines = ["search --theme farm dog", "search dog", "add --theme farm yak", "add Narnia"];
  const { stdout } = await cli(["batch", "states.txt", "--json"], {
    files,
    stdin: [...lines, `play --state ${state} --move /undo`, ""].join("\n"),
  });
  assert.deepEqual(jsonLines(stdout).map(({ exit }) => exit), [0, 1, 2, 0, 0]);
});
