import * as fc from "fast-check";
import assert from "node:assert/strict";
import {
  makeWordSearch,
  NoFitError,
  parseShape,
  WordSearch,
  WordSearchMaker,
} from "../../../mod.ts";
import { check, someOf, theme } from "../../support.ts";
import { assertSound, cellsOf, raysOf, STEPS } from "./oracle.ts";

const THEMES =
  "animals elements german nato polish presidents russian short-words spanish states tricky".split(
    " ",
  );
const RING = parseShape("##########\n##########\n###....###\n###....###\n##########\n##########");
const many = (words, options, count) => {
  const maker = new WordSearchMaker(words, options);
  return Array.from({ length: count }, (_, seed) => maker.make(`${seed}`).toJSON());
};

for (const name of THEMES) {
  Deno.test(`${name} makes sound puzzles in every shape and level`, () => {
    const words = theme(name);
    const allowed = { easy: /^[ES]$/, medium: /^(E|S|SE|NE)$/, hard: /./ };
    for (const shape of [undefined, "circle", "heart", "star", "diamond"]) {
      for (const level of ["easy", "medium", "hard"]) {
        for (
          const puzzle of many(words, { title: name, shape, level }, words.length > 30 ? 2 : 20)
        ) {
          assertSound(puzzle, words);
          for (const { direction } of puzzle.words) assert.match(direction, allowed[level]);
          assert.equal(puzzle.grid.flat().includes(""), shape !== undefined);
        }
      }
    }
  });
}

Deno.test("the oracle catches each broken promise", () => {
  const puzzle = (rows, ...words) => ({
    grid: rows.split(" ").map((row) => [...row]),
    words: words.map(([word, row, column]) => ({
      word,
      letters: word,
      row,
      column,
      direction: "E",
    })),
  });
  assertSound(puzzle("CAT QQQ", ["CAT", 0, 0]), ["CAT"]);
  assert.throws(() => assertSound(puzzle("CAT TAC", ["CAT", 0, 0]), ["CAT"]));
  assert.throws(() => assertSound(puzzle("CAT SSA", ["CAT", 0, 0]), ["CAT"]));
  assert.throws(() => assertSound(puzzle("CAT QQQ", ["CAT", 1, 0]), ["CAT"]));
  assert.throws(() => assertSound(puzzle("CATS", ["CATS", 0, 0], ["CAT", 0, 0]), ["CATS", "CAT"]));
});

Deno.test("awkward lists in any grid are sound, or refused", async () => {
  const word = fc.string({ unit: fc.constantFrom(..."asti"), minLength: 1, maxLength: 5 });
  const side = fc.integer({ min: 1, max: 9 });
  let made = 0;
  await check(
    fc.property(
      fc.uniqueArray(word, { minLength: 1, maxLength: 6 }),
      side,
      side,
      fc.nat(100),
      (words, width, height, overlap) => {
        try {
          const options = { size: { width, height }, overlap, attempts: 5, seed: "1" };
          assertSound(makeWordSearch(words, options).toJSON(), words);
          made++;
        } catch (error) {
          if (!(error instanceof NoFitError)) throw error;
        }
      },
    ),
    300,
  );
  assert.ok(made > someOf(150));
});

Deno.test("directions come out evenly mixed", () => {
  const directions = many(theme("animals"), { size: 15 }, 400).flatMap(({ words }) =>
    words.map((word) => word.direction)
  );
  for (const name of Object.keys(STEPS)) {
    const share = directions.filter((direction) => direction === name).length / directions.length;
    assert.ok(share > 0.11 && share < 0.14, `${name} ${share}`);
  }
});

Deno.test("overlap sets the share of words that cross", () => {
  for (const [overlap, least, most] of [[0, 0, 0], [20, 17, 27], [60, 54, 68], [100, 88, 100]]) {
    const crossing = many(theme("animals"), { size: 20, overlap }, 50).flatMap(({ words }) => {
      const cells = words.flatMap(cellsOf);
      return words.filter((word) =>
        cellsOf(word).some((cell) => cells.indexOf(cell) !== cells.lastIndexOf(cell))
      );
    });
    const percent = crossing.length / 10;
    assert.ok(percent >= least && percent <= most, `${overlap}: ${percent}`);
  }
});

for (const [name, side] of Object.entries({ nato: 11, presidents: 15, states: 20, elements: 29 })) {
  Deno.test(`${name} packs into a side of ${side}`, () => {
    const puzzle = makeWordSearch(theme(name), { size: "min", seed: "1" }).toJSON();
    assert.ok(puzzle.width <= side, `${puzzle.width}`);
    assertSound(puzzle, theme(name));
  });
}

Deno.test("a message fills the first unused cells, broken up where it would be rude", () => {
  for (const puzzle of many(theme("animals"), { message: "Hello, class! Feed the zebra." }, 40)) {
    const used = new Set(puzzle.words.flatMap(cellsOf));
    const unused = puzzle.grid.flatMap((row, r) => row.filter((_, c) => !used.has(`${r},${c}`)));
    assert.ok(unused.join("").startsWith("HELLOCLASSFEEDTHEZEBRA"));
    assertSound(puzzle, theme("animals"));
  }
});

Deno.test("a failure names a size that works", () => {
  const cases = [
    [["misunderstandings"], { size: 10 }, /"misunderstandings".*`size: 17`\./],
    [theme("nato"), { size: 8, attempts: 8 }, /no room for "/],
    [["cat"], { size: 3, message: "far too long for it" }, /no room for the message/],
  ];
  for (const [words, options, message] of cases) {
    assert.throws(() => makeWordSearch(words, { ...options, seed: "1" }), (error) => {
      assert.match(error.message, message);
      assertSound(
        makeWordSearch(words, { ...options, seed: "1", size: error.size }).toJSON(),
        words,
      );
      return true;
    });
  }
});

Deno.test("a rectangle takes a long word along its length", () => {
  const puzzle = makeWordSearch(["misunderstandings"], { size: { width: 17, height: 15 } });
  assert.deepEqual([puzzle.width, puzzle.height, puzzle.words[0].direction.rowStep], [17, 15, 0]);
});

Deno.test("a picture is the grid's shape", () => {
  const puzzle = makeWordSearch(["cat", "dog"], { shape: RING, seed: "1" });
  assert.deepEqual(puzzle.grid.map((row) => row.map(Boolean)), RING);
});

Deno.test("letters stay as typed, and the filler has them too", () => {
  const letters = (words, lang?) =>
    makeWordSearch(words, { lang }).words.map((word) => word.letters);
  assert.deepEqual(letters(["Straße", "año", "o'clock"]), ["STRAßE", "AÑO", "OCLOCK"]);
  assert.deepEqual(letters(["Straße", "Bär"], "de"), ["STRASSE", "BÄR"]);
  assert.match(makeWordSearch(theme("russian")).grid.flat().join(""), /^[А-ЯЁ]+$/);
  const cells = makeWordSearch(["año"], { size: 15, seed: "1" }).grid.flat();
  assert.ok(cells.filter((cell) => cell === "Ñ").length > 3);
});

Deno.test("avoided words do not appear", () => {
  for (const puzzle of many(theme("animals"), { avoid: ["ea", "rot"] }, 20)) {
    assertSound(puzzle, theme("animals"), ["EA", "ROT"]);
  }
});

Deno.test("hard puzzles have the beginnings of words as decoys", () => {
  const beginnings = (level) =>
    many(["zucchini", "jackfruit"], { size: 12, level }, 30).flatMap(({ grid }) => raysOf(grid))
      .filter(({ text }) => /^(ZUC|JAC)/.test(text)).length;
  assert.ok(beginnings("hard") > beginnings(undefined) + 35);
});

Deno.test("a stored puzzle of version 1 opens whole", () => {
  const stored = {
    version: 1,
    title: "Pets",
    seed: "7",
    width: 3,
    height: 2,
    grid: [["C", "A", "T"], ["X", "Q", ""]],
    words: [{ word: "cat", letters: "CAT", row: 0, column: 0, direction: "E", clue: "It purrs" }],
    message: "xq",
  };
  assert.equal(JSON.stringify(WordSearch.fromJSON(stored)), JSON.stringify(stored));
  assert.throws(() => WordSearch.fromJSON({ ...stored, version: 2 }), /Upgrade/);
  assert.throws(() => WordSearch.fromJSON({ ...stored, grid: [["C", "O", "T"]] }), /not where/);
  assert.throws(() => WordSearch.fromJSON(null), /not a puzzle/);
});
