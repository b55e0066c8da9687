import * as fc from "fast-check";
import assert from "node:assert/strict";
import { makePuzzles, puzzleFromJSON } from "wordlink";
import { check, theme } from "../../support.ts";

const STATES = theme("states");

async function cards(words, options) {
  const list = { groups: [{ entries: words.map((word) => ({ word })) }] };
  return Array.fromAsync(await makePuzzles([list], { kinds: ["bingo"], seed: "1", ...options }));
}

/** The least of the eight ways in which a card can be turned and mirrored. */
function canonical(grid) {
  const turned = (rows) => rows.map((_, x) => rows.map((row) => row[x]).reverse());
  const ways = [grid, grid.toReversed()];
  while (ways.length < 8) ways.push(turned(ways.at(-2)));
  return ways.map(String).sort()[0];
}

Deno.test("a card is the largest that its list fills, with no word twice", async () => {
  const level = fc.constantFrom(undefined, "easy", "medium", "hard");
  await check(fc.asyncProperty(fc.integer({ min: 8, max: 30 }), level, async (count, level) => {
    const words = STATES.slice(0, count);
    const [{ puzzle: { grid, calls } }] = await cards(words, { levels: level && [level] });
    const side = count >= 24 ? 5 : count >= 16 ? 4 : 3;
    assert.deepEqual(grid.map(({ length }) => length), new Array(side).fill(side));
    const hasFree = level === "easy" || count < side ** 2 || (side === 5 && level !== "hard");
    const marked = new Set(grid.flat().filter((word) => words.includes(word)));
    assert.deepEqual([marked.size, grid.flat().includes("")], [side ** 2 - hasFree, hasFree]);
    assert.deepEqual(calls.map(({ word }) => word), words);
  }));
});

Deno.test("no two cards are alike, even turned or mirrored, until there are no more", async () => {
  const eight = STATES.slice(0, 8);
  const made = await cards(eight, { count: 1000, levels: ["easy", "hard"], worksheet: true });
  assert.equal(new Set(made.map(({ puzzle }) => canonical(puzzle.grid))).size, 2000);
  await assert.rejects(cards(eight, { count: 6000 }), /8 words make no more.*Add words/);
});

Deno.test("the cards of one game have the same drawn words", async () => {
  const made = await cards(STATES, { count: 5, pick: 20 });
  assert.equal(new Set(made.map(({ puzzle }) => JSON.stringify(puzzle.calls))).size, 1);
  assert.equal(made[0].puzzle.calls.length, 20);
});

Deno.test("a stored card needs only its grid, which must be sound", () => {
  const grid = [["a", "b", "c"], ["d", "", "e"], ["f", "g", "h"]];
  assert.equal(puzzleFromJSON({ kind: "bingo", grid }).calls.length, 8);
  for (
    const [json, message] of [
      [{ grid: grid.slice(1) }, /square of words/],
      [{ grid: grid.with(0, ["a", "a", "c"]) }, /"a" is on it twice/],
      [{ grid, calls: [{ word: "a" }] }, /"b".* not among its "calls"/],
      [{ grid, calls: ["a"] }, /each of "calls" needs a word/],
    ]
  ) {
    assert.throws(() => puzzleFromJSON({ kind: "bingo", ...json }), {
      code: "bad-puzzle",
      message,
    });
  }
});
