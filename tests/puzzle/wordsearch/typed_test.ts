import * as fc from "fast-check";
import assert from "node:assert/strict";
import { toText } from "../../../lib/base/bytes.ts";
import { check, cli, filesOf, fixture } from "../../support.ts";

const solve = (text, ...flags) =>
  cli(["wordsearch", "--solve", "p.txt", ...flags], { files: filesOf({ "p.txt": text }) });

const GRID = "C A T S\nX O Q Z\nG O D B\n";
const TIGHT = GRID.replaceAll(" ", "");

Deno.test("a typed puzzle may have a size, a count, commas, or its words first", async () => {
  for (
    const text of [
      toText(fixture("cases/typed/size-line.txt")),
      toText(fixture("cases/typed/words-first.txt")),
      `4x3\n\n${GRID}\ncat\ndog\n`,
      `3,4\r\n${TIGHT}2\r\ncat\r\ndog`,
      `Pets\n3 4\n${GRID}cat dog`,
      `${GRID}\n2\ncat\ndog`,
      `${GRID}cat\ndog`,
      `2\ncat\ndog\n${GRID}`,
      `2\ncat\ndog\n3 4\n${TIGHT}`,
      `cat, dog\n\n3 4\n${GRID}`,
      `cat\ndog\n\n${GRID}`,
      `cat\ndog\n\n${TIGHT}`,
      `Pets\n\nWords: cat, dog\n\n${GRID}`,
      `${GRID.replaceAll(" ", ", ")}\ncat, dog`,
      `${GRID.replaceAll(" ", ",")},,,\ncat,,,\ndog,,,\n`,
      `cat,dog,,\n,,,\n${GRID.replaceAll(" ", ",")}`,
    ]
  ) {
    const { exit, stdout, stderr } = await solve(text, "--json");
    assert.equal(exit, 0, `${text}\n${stderr}`);
    const places = JSON.parse(stdout).words.map((w) => [w.letters, w.row, w.column, w.direction]);
    assert.deepEqual(places, [["CAT", 0, 0, "E"], ["DOG", 2, 2, "W"]], text);
  }
});

const PUZZLE = {
  version: 1,
  title: "Pets",
  seed: "7",
  message: "x",
  width: 3,
  height: 2,
  grid: [["C", "A", "T"], ["X", "Q", "E"]],
  words: [{ word: "cat", letters: "CAT", row: 0, column: 0, direction: "E", clue: "purrs" }],
};

function pathsIn(value) {
  if (typeof value !== "object") return [];
  return Object.keys(value).flatMap((key) => [
    [key],
    ...pathsIn(value[key]).map((path) => [key, ...path]),
  ]);
}

const typeOf = (value) => Array.isArray(value) ? "array" : value === null ? "null" : typeof value;

Deno.test("puzzle JSON with a value of the wrong type is refused, and none is an error", async () => {
  const odd = fc.constantFrom({ toString: 1 }, [], [[]], [null], "", "constructor", -1, 1e300, 0.5);
  const format = fc.constantFrom("text", "json", "svg", "html");
  const path = fc.constantFrom(...pathsIn(PUZZLE));
  const value = fc.oneof(odd, fc.jsonValue({ maxDepth: 2 }));
  await check(
    fc.asyncProperty(path, value, format, async (path, value, format) => {
      const puzzle = structuredClone(PUZZLE);
      const holder = path.slice(0, -1).reduce((part, key) => part[key], puzzle);
      const isWrong = typeOf(holder[path.at(-1)]) !== typeOf(value);
      holder[path.at(-1)] = value;
      const { exit, stderr } = await solve(JSON.stringify(puzzle), "--format", format);
      assert.ok(isWrong ? exit === 2 : exit <= 2, stderr);
      assert.doesNotMatch(stderr, /TypeError|RangeError|undefined|\[object/);
    }),
    1500,
  );
});
