// Long files take paths of their own, which the short fixtures never reach.
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { toBytes } from "../../../lib/base/bytes.ts";
import { isUtf8 } from "../../../lib/wordlist/read/encoding.ts";
import { rowsXml, wordsOf, workbookOf } from "../support.ts";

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

Deno.test("a cell far down a column of word lists gives each of its words", async () => {
  const words = await wordsOf(longTable("words,clue", '"ox, hen",on a farm', "crab;eel,at sea"));
  assert.deepEqual(words.slice(3000), ["ox", "hen", "crab", "eel"]);
});

Deno.test("a long text is UTF-8 wherever its letters lie across the blocks that are checked", () => {
  for (const padding of ["", "a", "aa", "aaa"]) {
    const bytes = toBytes(padding + "𐐨".repeat(40_000));
    assert.ok(isUtf8(bytes));
    assert.ok(!isUtf8(bytes.with(100_000, 0xff)));
  }
});

Deno.test("a long sheet keeps letters that lie across the pieces in which it is unpacked", async () => {
  const words = manyWords(3000).map((word) =>
    word.replace(/./g, (letter) => String.fromCharCode(0x3000 + letter.charCodeAt(0))).repeat(12)
  );
  const read = await wordsOf(workbookOf({ Words: rowsXml(words.map((word) => [word])) }));
  assert.equal(read.length, words.length);
  assert.equal(read.findIndex((word, i) => word !== words[i]), -1);
});

Deno.test("the columns of a sheet are counted rightly past Z", async () => {
  const cells = manyWords(60);
  const workbook = workbookOf({ Wide: rowsXml([cells]) });
  for (const column of [26, 27, 53]) {
    assert.deepEqual(await wordsOf(workbook, { column, header: false }), [cells[column - 1]]);
  }
});
