import assert from "node:assert/strict";
import { Crossword, renderIpuz, renderSvg } from "../../../mod.ts";

/** Each word is `[letters, row, column, direction, more]`, and a dot in a row is a gap. */
const crosswordOf = (rows, words) =>
  Crossword.fromJSON({
    version: 1,
    kind: "crossword",
    grid: rows.map((row) => [...row].map((letter) => letter === "." ? "" : letter)),
    words: words.map(([letters, row, column, direction, more = { clue: "A clue" }]) => (
      { word: letters, letters, row, column, direction, ...more }
    )),
  });

const hebrew = () =>
  crosswordOf(["רפס", "ע.ל"], [["ספר", 0, 2, "W"], ["סל", 0, 2, "S"], ["רע", 0, 0, "S"]]);

Deno.test("a Hebrew crossword is numbered from the right", () => {
  assert.deepEqual(hebrew().words.map(({ number }) => number), [1, 1, 2]);
});

Deno.test("in ipuz a Hebrew grid is turned over, so that its words run rightward", () => {
  const { puzzle, solution } = JSON.parse(renderIpuz(hebrew()));
  assert.deepEqual(puzzle, [[1, 0, 2], [0, "#", 0]]);
  assert.deepEqual(solution.map((row) => row.join("")), ["ספר", "ל#ע"]);
});

Deno.test("a number is in the corner of its square at which reading starts", () => {
  const english = crosswordOf(["CAT", "O.."], [["CAT", 0, 0, "E"], ["CO", 0, 0, "S"]]);
  for (const [puzzle, share] of [[english, 0], [hebrew(), 1]]) {
    const svg = renderSvg(puzzle);
    const [, left, width] = /d="M ([\d.]+) [\d.]+ h ([\d.]+)/.exec(svg).map(Number);
    const [, x] = /<text x="([\d.]+)"[^>]*>1</.exec(svg).map(Number);
    assert.ok(Math.abs(x - (left + share * width)) < 3, `${x} in ${left} + ${width}`);
  }
});

Deno.test("a gap is shaded only if squares surround it", () => {
  const sides = [["CAT", 0, 0, "E"], ["COW", 0, 0, "S"], ["WON", 2, 0, "E"], ["TEN", 0, 2, "S"]];
  const isShaded = (rows, words) => renderSvg(crosswordOf(rows, words)).includes('fill="#ffedd5"');
  assert.equal(isShaded(["CAT", "O.E", "WON"], sides), true);
  const open = [["C.T", "O.E", "WON"], ["CAT", "..E", "WON"], ["CAT", "O.E", "W.N"], [
    "CAT",
    "O..",
    "WON",
  ]];
  open.forEach((rows, i) => assert.equal(isShaded(rows, sides.toSpliced(i, 1)), false, `${rows}`));
});

Deno.test("a printed fill-in shows the word that is written in, and no other letter", () => {
  const words = [["CAT", 0, 0, "E", { given: true }], ["COW", 0, 0, "S", {}]];
  const svg = renderSvg(crosswordOf(["CAT", "O..", "W.."], words));
  assert.deepEqual(svg.match(/(?<=>)[A-Z](?=<)/g), ["C", "A", "T"]);
});
