import assert from "node:assert/strict";
import { alignColumns, displayWidth, quote } from "../../lib/text/display.ts";

Deno.test("wide letters take two columns, and marks take none", () => {
  const widths = {
    cat: 3,
    "ねこ": 4,
    "中文": 4,
    "한글": 4,
    "ＡＢ": 4,
    "🐈": 2,
    "e\u0301": 1,
    "кот": 3,
  };
  for (const [text, width] of Object.entries(widths)) assert.equal(displayWidth(text), width, text);
});

Deno.test("columns line up after wide letters", () => {
  assert.deepEqual(alignColumns([["ねこ", "1"], ["cat", "2"]]), ["ねこ  1", "cat   2"]);
});

Deno.test("a long text is cut short in a message", () => {
  assert.equal(quote("x".repeat(201)), `"${"x".repeat(60)}…"`);
  assert.equal(quote("x".repeat(200)).length, 202);
});
