import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import {
  makeCrossword,
  makeWordSearch,
  packPuzzle,
  storedPuzzlesIn,
  unpackPuzzle,
  WordlinkError,
} from "wordlink";

const crossword = makeCrossword([{ word: "côte", clue: "<b>" }, { word: "tea", clue: "A drink" }], {
  seed: "1",
});
const link = (json) => `1.${deflateSync(json).toString("base64url")}`;

Deno.test("a link carries its puzzle, and only such options as a page has", async () => {
  const { puzzle, options } = await unpackPuzzle(
    await packPuzzle(crossword, { lang: "fr", solution: true }),
  );
  assert.deepEqual([puzzle.toJSON(), options], [crossword.toJSON(), { lang: "fr" }]);
  const odd = link(JSON.stringify({ puzzle: crossword, options: { lang: '"><x', case: 1 } }));
  assert.deepEqual((await unpackPuzzle(odd)).options, {});
});

Deno.test("a link that is cut, later, huge or no puzzle is refused", async () => {
  const packed = await packPuzzle(crossword);
  for (let end = 0; end < packed.length; end++) {
    // Deno opens a link that has lost only what follows its text, and the puzzle is then whole.
    const opened = await unpackPuzzle(packed.slice(0, end)).catch((error) => error);
    if (!(opened instanceof WordlinkError)) {
      assert.deepEqual(opened.puzzle.toJSON(), crossword.toJSON());
    }
  }
  await assert.rejects(unpackPuzzle(packed.slice(0, -40)), /cut short/);
  await assert.rejects(unpackPuzzle(`2${packed.slice(1)}`), /later version/);
  await assert.rejects(unpackPuzzle(link(" ".repeat(2 ** 24))), { code: "over-limit" });
  await assert.rejects(unpackPuzzle(link("null")), { code: "bad-puzzle" });
});

Deno.test("stored puzzles are told from lists", () => {
  const lines = [crossword, makeWordSearch(["cat"])].map((puzzle) => JSON.stringify(puzzle)).join(
    "\n",
  );
  assert.deepEqual(storedPuzzlesIn(lines).map(({ kind }) => kind), ["crossword", "wordsearch"]);
  for (const list of ['["grid", "lock"]', 'the "grid"\nlock', '[{"word":"grid"}]']) {
    assert.equal(storedPuzzlesIn(list), undefined);
  }
});
