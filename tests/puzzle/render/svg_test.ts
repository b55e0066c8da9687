import assert from "node:assert/strict";
import { makeWordSearch, renderSvg } from "../../../mod.ts";

Deno.test("a solution rings each word in ink, and a puzzle rings none", () => {
  const puzzle = makeWordSearch(["cat", "dog", "hen"], { seed: "1" });
  const rings = (solution) =>
    renderSvg(puzzle, { solution }).match(/ A [^>]*stroke="#[\da-f]+"/g)?.length;
  assert.deepEqual([rings(true), rings(false)], [3, undefined]);
});
