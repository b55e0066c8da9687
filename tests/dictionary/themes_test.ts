import assert from "node:assert/strict";
import { groupsOf } from "../../lib/base/collections.ts";
import { englishDictionary } from "../../lib/dictionary/english.ts";
import { otherNumberOf } from "../../lib/dictionary/plurals.ts";
import { readTheme, THEME_NAMES, themeText } from "../../lib/dictionary/themes.ts";
import { reviewTelling } from "../../lib/puzzle/make/clues.ts";
import { puzzleWords } from "../../lib/puzzle/make/puzzle_words.ts";
import { isOffensive } from "../../lib/text/offensive.ts";
import { Dictionary, FAMILY_RULES, Game, readWordList } from "../../mod.ts";
import { cli, fixture, jsonLines, ROOT, theme } from "../support.ts";

const wordsOf = async (name) =>
  Array.from((await readWordList(await themeText(name))).entries, ({ word }) => word);
const bare = (word) =>
  word.normalize("NFD").toLowerCase().replace(/&/g, "and").replace(/[^a-z]/g, "");

Deno.test("every theme's file is listed, titled, large enough, plain and polite", async () => {
  const files = Array.from(
    Deno.readDirSync(`${ROOT}lib/dictionary/themes`),
    ({ name }) => name.replace(".txt", ""),
  );
  assert.deepEqual(THEME_NAMES, files.sort());
  assert.ok(THEME_NAMES.length >= 24);
  for (const name of THEME_NAMES) {
    const { title, notice } = await readWordList(await themeText(name));
    const words = await wordsOf(name);
    assert.ok(title && !notice && words.length >= ({ animals: 500, foods: 400 }[name] ?? 30), name);
    assert.equal(new Set(words.map(bare)).size, words.length, name);
    assert.deepEqual(
      words.filter((word) => isOffensive(word) || !/^[A-Za-z][A-Za-z '-]*$/.test(word)),
      [],
    );
  }
});

Deno.test("nearly every word of a theme that is not a name is in the built-in list", async () => {
  const english = englishDictionary();
  const words = (await Promise.all(THEME_NAMES.map(wordsOf))).flat().filter((word) =>
    /^[a-z]+$/.test(word)
  );
  const unknown = words.filter((word) => !english.has(word));
  assert.ok(unknown.length < words.length / 25, unknown.join());
});

Deno.test("a family game on the built-in list takes every word of every theme", async () => {
  const game = new Game(englishDictionary(), FAMILY_RULES);
  const words = (await Promise.all(THEME_NAMES.map(wordsOf))).flat();
  assert.deepEqual([...words, "magic wand", "Great Danes"].filter((word) => game.check(word)), []);
});

Deno.test("every word has a polite clue of at most 70 characters, without its answer", async () => {
  for (const name of THEME_NAMES) {
    const { entries } = await readTheme(name, { clues: true });
    const bad = [...entries].filter(({ word, definition: clue = "" }) => {
      const spaced = (text) => ` ${text.toLowerCase().replace(/[^a-z]+/g, " ")} `;
      const isTold = [word, ...otherNumberOf(word)].some((form) =>
        spaced(clue).includes(spaced(form))
      );
      return !/^\S.{3,69}$/.test(clue) || isTold || isOffensive(clue);
    });
    assert.deepEqual(bad, [], name);
    const words = puzzleWords(entries).words;
    assert.deepEqual(reviewTelling(words), [], name);
  }
});

Deno.test("of the words with one clue that a child knows, exactly one has no mark", () => {
  for (const name of THEME_NAMES) {
    const rows = Deno.readTextFileSync(`${ROOT}lib/dictionary/themes/${name}.txt`).trim()
      .split("\n").slice(1).map((line) => line.split("\t"));
    for (const alike of groupsOf(rows, ([, clue]) => clue)) {
      const marks = alike.map(([, , mark = "none"]) => mark).filter((mark) => mark !== "rare");
      assert.match(marks.sort().join(), /^((also,)*none)?$/, `${name}: ${alike[0][0]}`);
    }
  }
});

Deno.test("countries has every member of the United Nations, and everyday names", async () => {
  const codes = new TextDecoder().decode(fixture("un-members.txt")).trim().split(/\s+/);
  const known = new Set([...await wordsOf("countries")].map(bare));
  const names = new Intl.DisplayNames("en", { type: "region" });
  const missing = codes.map((code) => names.of(code).replace(/ \(.*/, "")).filter((name) =>
    !known.has(bare(name))
  );
  assert.deepEqual([new Set(codes).size, missing], [193, []]);
  const countries = new Dictionary(await wordsOf("countries"));
  for (const name of ["USA", "UK", "Holland", "Ivory Coast"]) assert.ok(countries.has(name), name);
});

Deno.test("the states and the elements are all there", async () => {
  for (const [name, source] of [["us-states", "states"], ["elements", "elements"]]) {
    assert.deepEqual((await wordsOf(name)).map(bare).sort(), theme(source).map(bare).sort());
  }
});

Deno.test("a theme stands in for a list, and puzzles take several or all", async () => {
  const titles = async (...args) =>
    jsonLines((await cli(["wordsearch", ...args, "--json"])).stdout).map(({ title }) => title);
  assert.deepEqual(await titles("--theme", "space,Sea Life"), ["Space", "Sea Life"]);
  assert.equal((await titles("--theme", "all", "--pick", "10")).length, THEME_NAMES.length);
  assert.equal((await cli(["search", "--theme", "foods", "pizza"])).exit, 0);
  assert.deepEqual(await cli(["search", "--theme", "foods", "zzzzzz", "--json"]), {
    exit: 1,
    stdout: '{"query":"zzzzzz","found":false,"matches":[]}\n',
    stderr: "",
  });
  const { exit, stderr } = await cli(["play", "--theme", "cars"]);
  assert.ok(exit === 2 && THEME_NAMES.every((name) => stderr.includes(name)));
});
