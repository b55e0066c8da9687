import assert from "node:assert/strict";
import { englishDictionary } from "../../../lib/dictionary/english.ts";
import { Study } from "../../../lib/scrabble/study.ts";
import { parseBag } from "../../../mod.ts";
import { cli, filesOf, jsonLines } from "../../support.ts";

const WORDS =
  "qat quit quits at cat cats scat act aa zax tact Bat toenail aneroid elation anodize a_b axb";
const run = (command, ...args) =>
  cli([command, "l.txt", ...args], {
    files: filesOf({ "l.txt": `${WORDS.replaceAll(" ", "\n")}\n`, "t.txt": "a 1\nt 1" }),
  });
const json = async (...args) => jsonLines((await run(...args, "--json")).stdout)[0];
const matches = async (...args) => (await json("search", ...args)).matches.join(" ");

Deno.test("letter filters combine with each other and with a pattern", async () => {
  assert.equal(await matches("*", "--has", "Q", "--lacks", "u"), "qat");
  assert.equal(await matches("*", "--has", "t", "--has", "t"), "tact");
  assert.equal(await matches("*t", "--only", "c,a,t", "--min-length", "3"), "cat act tact");
  assert.equal((await run("search", "cat", "--lacks", "c")).exit, 1);
  assert.deepEqual(
    (await json("anagram", "cats", "--all", "--lacks", "s", "--has", "c")).plays.map(({ word }) =>
      word
    ),
    ["act", "cat"],
  );
  assert.match((await run("search", "*", "--has", "q?")).stderr, /--has takes letters/);
});

Deno.test("an order comes before the limit", async () => {
  assert.equal(await matches("*", "--sort", "alpha", "--only", "cat", "--limit", "3"), "aa act at");
  assert.equal(await matches("*c*", "--sort", "length", "--limit", "2"), "cats scat");
  assert.deepEqual((await json("search", "???", "--sort", "score", "--limit", "2")).scores, [
    19,
    12,
  ]);
  assert.deepEqual((await json("search", "zax", "--sort", "score", "--game", "wwf")).scores, [19]);
  assert.equal((await json("anagram", "cat", "--game", "wwf")).plays[0].score, 6);
  assert.deepEqual(await json("search", "???????", "--sort", "probability"), {
    query: "???????",
    found: true,
    matches: ["aneroid", "elation", "toenail", "anodize"],
    ranks: [1, 2, 3, 4],
    draws: [3873312, 3873312, 3873312, 1088352],
  });
  assert.match(
    (await run("search", "*", "--sort", "probability", "--tiles", "t.txt")).stderr,
    /needs the count of each tile/,
  );
});

Deno.test("the first few of a long order are those of the whole", async () => {
  for (const order of ["alpha", "length", "score", "probability"]) {
    const first = async (...limit) =>
      jsonLines((await cli(["search", "[q-t]????", "--sort", order, "--json", ...limit])).stdout)[0]
        .matches.slice(0, 40);
    assert.deepEqual(await first("--limit", "40"), await first());
  }
});

Deno.test("at a terminal, a filter with no query means every word", async () => {
  assert.match((await cli(["search", "--only", "qi"], { isTerminal: true })).stdout, /^qi$/m);
});

Deno.test("draws are those of a count over every hand", () => {
  const bag = parseBag("a 1 3\nb 1 1\nch 1 2\n? 0 3");
  const tiles = ["a", "a", "a", "b", "ch", "ch", "?", "?", "?"];
  const hands = Array.from(
    { length: 1 << tiles.length },
    (_, bits) => tiles.filter((_, i) => bits >> i & 1),
  );
  for (const word of ["a", "ab", "bbbb", "bbbbb", "achach", "aaaaab", "abx"]) {
    const needed = word.match(/ch|./g);
    const count = (all, tile) => all.filter((other) => other === tile).length;
    const spells = (hand) =>
      hand.length === needed.length &&
      hand.every((tile) => tile === "?" || count(hand, tile) <= count(needed, tile));
    const [{ draws }] = new Study({ bag }).ordered([{ word }], "probability");
    assert.equal(draws, word.includes("x") ? 0 : hands.filter(spells).length, word);
  }
});

Deno.test("each match and each play has its hooks, and a name hooks no play", async () => {
  assert.equal(
    (await run("search", "?at", "--hooks", "--only", "cqat")).stdout,
    "   qat\ns  cat  s\n",
  );
  assert.deepEqual((await json("search", "a?", "--hooks")).matchHooks[0], {
    front: ["b", "c", "q"],
    back: [],
  });
  const [play] = (await json("anagram", "at", "--hooks", "--sort", "probability")).plays;
  assert.deepEqual([play.hooks.front, play.rank, play.draws], [["c", "q"], 1, 85]);
});

Deno.test("the hooks of many words are those of each alone", () => {
  const dictionary = englishDictionary();
  const hook = (spell) =>
    [..."abcdefghijklmnopqrstuvwxyz"].filter((letter) => dictionary.has(spell(letter)));
  for (const word of [...dictionary.match("[a-d]??"), "qqq"]) {
    assert.deepEqual(dictionary.hooks(word), {
      front: hook((letter) => letter + word),
      back: hook((letter) => word + letter),
    });
  }
});

Deno.test("plays are grouped by their blanks", async () => {
  assert.equal(
    (await run("anagram", "at?", "--all", "--sort", "blank")).stdout,
    "no blank  at\n?=a       aa\n?=c       act cat\n?=q       qat\n",
  );
});

Deno.test("tiles that change nothing get a notice", async () => {
  const { exit, stderr } = await run("search", "cat", "--game", "wwf");
  assert.match(stderr, /--game matters only with --sort/);
  assert.equal(exit, 0);
});

Deno.test("an underscore is one letter, unless the list has that entry", async () => {
  assert.deepEqual([await matches("c_t"), await matches("a_b"), await matches("a_*b")], [
    "cat",
    "a_b",
    "a_b axb",
  ]);
});
