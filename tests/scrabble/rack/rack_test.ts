import assert from "node:assert/strict";
import { englishDictionary } from "../../../lib/dictionary/english.ts";
import { Random } from "../../../lib/base/random.ts";
import { Dictionary, RackSolver, tileSet } from "../../../mod.ts";

import { slowPlays } from "../oracle.ts";

const typed = (tiles) => tiles.map((tile) => tile.length > 1 ? `[${tile}]` : tile).join("");
const LARGE_SET = [..."abcdefghijklmnopqrstuvwxyzабвгдежзиклмноп"].map((letters, i) => ({
  letters,
  value: i * 9,
}));

for (const lang of ["en", "fr", "de", "es", "pl", undefined]) {
  Deno.test(`plays agree with the oracle by scan and by index: ${lang ?? "a set of 41 tiles"}`, () => {
    const tiles = lang ? tileSet(lang) : LARGE_SET;
    const random = new Random(`${lang}`);
    let plays = 0;
    for (let round = 0; round < 25; round++) {
      const all = random.shuffle(tiles.map((tile) => tile.letters));
      const few = [...all.slice(0, 5), ...lang === "es" ? ["c", "h", "ch", "l", "ll"] : []];
      const draw = (count, from = few) =>
        Array.from({ length: count }, () => from[random.below(from.length)]);
      const words = Array.from(
        { length: 400 },
        (_, i) => draw(1 + random.below(6), i % 3 ? few : all).join(""),
      );
      const indexed = new RackSolver(new Dictionary(words), { lang, tiles });
      for (let i = 0; i < 16; i++) {
        const rack = [...draw(1 + random.below(6)), ..."?".repeat(i % 4)];
        const through = draw(i % 3 === 0 ? 1 + random.below(2) : 0);
        const all = i % 5 > 0;
        const expected = slowPlays(words, tiles, rack, { all, through });
        const scanning = new RackSolver(new Dictionary(words), { lang, tiles });
        const options = { all, through: typed(through) };
        assert.deepEqual(scanning.plays(typed(rack), options), expected);
        assert.deepEqual([...indexed.eachPlay(typed(rack), options)], expected);
        plays += expected.length;
      }
    }
    assert.ok(plays > 5000);
  });
}

Deno.test("plays agree with the oracle on the built-in list", () => {
  const dictionary = englishDictionary();
  const solver = new RackSolver(dictionary);
  const words = [...dictionary].filter((word) => word.length <= 8);
  const calls = [
    ["batman", false],
    ["retinas", true],
    ["retin??", true],
    ["aa?", true],
    ["piza??", false],
    ["retina", false, "qu"],
    ["quiz?", false],
  ];
  for (const [rack, all, through = ""] of calls) {
    const expected = slowPlays(words, tileSet(), [...rack], { all, through: [...through] });
    assert.deepEqual(solver.plays(rack, { all, through }), expected);
  }
});

Deno.test("where other tools go wrong", () => {
  const plays = (words, rack, options?) =>
    new RackSolver(new Dictionary(words), options).plays(rack).map(({ word, score }) =>
      `${word} ${score}`
    );
  assert.deepEqual(plays(["mère"], "eerm", { lang: "fr" }), ["mère 5"]);
  assert.deepEqual(plays(["me\u0300re"], "eerm"), []);
  assert.deepEqual(plays(["cote", "côté"], "COTÉ", { lang: "fr" }), ["cote 6"]);
  assert.deepEqual(plays(["Straße", "ab", "zu"], "sesatrs", { lang: "de" }), ["Straße 7"]);
  assert.deepEqual(plays(["ba\u0308r"], "räb", { lang: "de" }), ["bär 10"]);
  assert.deepEqual(plays(["chal"], "[ch]al", { lang: "es" }), ["chal 7"]);
  assert.deepEqual(plays(["chal"], "chal", { lang: "es" }), []);
  const names = ["Ernst", "stern", "terns", "rents", "Stern"];
  assert.deepEqual(plays(names, "nerts"), ["rents 5", "stern 5", "terns 5"]);
  assert.deepEqual(plays(names, "nerts", { names: true }), [
    "Ernst 5",
    "rents 5",
    "stern 5",
    "terns 5",
  ]);
  assert.deepEqual(plays(["Ohio", "Utah"], "ohio"), ["Ohio 7"]);
  assert.deepEqual(plays(["zzz"], "z-_"), ["zzz 10"]);
  assert.deepEqual(plays(["cat's", "a"], "cats?"), []);
});

Deno.test("the index stays right after add", () => {
  const dictionary = new Dictionary(["cat"]);
  const solver = new RackSolver(dictionary);
  for (const [word, expected] of [["act", "act cat"], ["tac", "act cat tac"]]) {
    dictionary.add(word);
    for (let i = 0; i < 6; i++) {
      assert.equal(solver.plays("tca").map((play) => play.word).join(" "), expected);
    }
  }
});

Deno.test("filters narrow the plays", () => {
  const solver = new RackSolver(new Dictionary(["at", "cat", "act", "cart", "car"]));
  const words = (options) =>
    solver.plays("cart", { all: true, ...options }).map((play) => play.word).join(" ");
  assert.equal(words({ pattern: "c*t" }), "cart cat");
  assert.equal(words({ minLength: 3, maxLength: 3, limit: 2 }), "act car");
});

Deno.test("a rack and the board have at most 32 tiles together", () => {
  const solver = new RackSolver(new Dictionary(["a".repeat(32)]));
  const through = "a".repeat(12);
  assert.deepEqual(solver.plays(`${"a".repeat(19)}?`, { through })[0].blanks, [31]);
  assert.throws(() => solver.plays("a".repeat(21), { through }), { code: "over-limit" });
});

Deno.test("each language has its tiles, and a play has at least two", () => {
  const plays = (words, rack, lang) =>
    new RackSolver(new Dictionary(words), { lang }).plays(rack, { all: true }).map((
      { word, score },
    ) => `${word} ${score}`);
  assert.deepEqual(plays(["ch", "ocho"], "[ch]oo", "es"), ["ocho 7"]);
  assert.deepEqual(plays(["ILIK", "İLİK"], "IIKL", "tr"), ["ılık 6"]);
  assert.deepEqual(plays(["ήλιος"], "ΗΛΙΟΣ", "el"), ["ήλιος 7"]);
  assert.deepEqual(plays(["ёж"], "жё", "ru"), ["ёж 8"]);
  assert.deepEqual(["tr", "el", "ru"].map((lang) => tileSet(lang).length), [29, 24, 33]);
  assert.throws(() => tileSet("ja"), /Japanese has no standard tiles/);
});
