import assert from "node:assert/strict";
import { messageCells } from "../../../lib/puzzle/wordsearch/make/message.ts";
import { makeWordSearch, parseShape, solveWordSearch } from "../../../mod.ts";
import { assertSound } from "./oracle.ts";

const HEBREW = ["פרה", "סוס", "כבשה", "חתול", "ארנב", "תרנגול"];
const cellsOf = (words, options = {}) =>
  makeWordSearch(words, { size: 12, seed: "1", ...options }).grid.flat();

Deno.test("Hebrew and Arabic run from the right, unless directions are given", () => {
  for (const words of [HEBREW, ["بقرة", "حصان", "خروف", "قطة"]]) {
    const ways = (options) => {
      const puzzle = makeWordSearch(words, { seed: "1", ...options });
      assertSound(puzzle.toJSON(), words);
      return [...new Set(puzzle.words.map(({ direction }) => direction.name))].sort().join();
    };
    assert.deepEqual([
      ways({ level: "easy" }),
      ways({ level: "medium" }),
      ways({ directions: ["E"] }),
    ], ["S,W", "NW,S,SW,W", "E"]);
  }
});

Deno.test("a Hebrew message reads from the right, and a picture keeps its way round", () => {
  const shape = parseShape("######\n######\n######\n####..\n####..");
  const puzzle = makeWordSearch(HEBREW.slice(0, 3), { shape, message: "שלג", seed: "1" });
  const cells = messageCells(puzzle);
  assert.equal(cells.map(({ row, column }) => puzzle.letterAt(row, column)).join(""), "שלג");
  assert.ok(cells[1].row > cells[0].row || cells[1].column < cells[0].column);
  assert.deepEqual(puzzle.grid.map((row) => row.map(Boolean)), shape);
});

Deno.test("capitals follow the language, and Georgian has none", () => {
  const letters = (words, lang?) =>
    makeWordSearch(words, { lang }).words.map((word) => word.letters);
  assert.deepEqual(letters(["izmir", "ılık"], "tr"), ["İZMİR", "ILIK"]);
  assert.deepEqual(letters(["Αθήνα", "άνθος"], "el"), ["ΑΘΗΝΑ", "ΑΝΘΟΣ"]);
  assert.match(cellsOf(["კატა", "ძაღლი"]).join(""), /^[ა-ჰ]+$/);
  const { grid } = makeWordSearch(["izmir"], { lang: "tr" });
  assert.equal(solveWordSearch(grid, ["izmir"])[0].places.length, 1);
});

Deno.test("filler for a syllabic script is real syllables", () => {
  // The Korean standard holds just the 2,350 syllables that are in use.
  const pairs = Array.from(
    { length: 25 * 94 },
    (_, i) => [0xb0 + Math.floor(i / 94), 0xa1 + i % 94],
  );
  const inUse = new TextDecoder("euc-kr").decode(Uint8Array.from(pairs.flat()));
  const korean = cellsOf(["고양이", "강아지", "토끼"]);
  assert.ok(korean.every((cell) => inUse.includes(cell)) && new Set(korean).size > 40);
  const hindi = cellsOf(["हाथी", "तोता", "गाय", "भालू", "मोर"]);
  assert.ok(hindi.every((cell) => /^[हथतगयभलमर][ाीोू]?$/u.test(cell)) && new Set(hindi).size > 20);
});

Deno.test("digits are filler only if most words have them", () => {
  const digitsIn = (words) => cellsOf(words).filter((cell) => /\d/.test(cell)).length;
  assert.equal(digitsIn(["cat", "dog", "apollo 1969"]), 4);
  assert.ok(digitsIn(["r2d2", "c3po", "yoda"]) > 15);
});
