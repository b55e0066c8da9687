import assert from "node:assert/strict";
import { alignColumns, displayWidth } from "../../lib/text/display.ts";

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
