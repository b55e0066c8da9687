// Long files take paths of their own, which the short fixtures never reach.
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { readWordList } from "../../../mod.ts";
import { wordsOf } from "../support.ts";

/** Different words of letters alone. */
const manyWords = (count) =>
  Array.from({ length: count }, (_, i) => `w${String(i).replace(/\d/g, (d) => "abcdefghij"[d])}`);

/** The rows are far enough down to be skimmed. */
const longTable = (header, ...rows) =>
  [header, ...manyWords(3000).map((word) => `${word},a long clue`), ...rows, ""].join("\n");

Deno.test("a gzip list of over 16 MiB gives every word", async () => {
  const words = manyWords(180_000).map((word) => word.padEnd(99, "z"));
  const read = await wordsOf(gzipSync(words.join("\n"), { level: 1 }));
  assert.equal(read.length, words.length);
  assert.equal(read.findIndex((word, i) => word !== words[i]), -1);
});

Deno.test("a header that is repeated far down a table is no word", async () => {
  const words = await wordsOf(
    longTable("word,clue", "word,clue", "word,a unit of speech", "ox,big"),
  );
  assert.deepEqual(words.slice(3000), ["word", "ox"]);
});
