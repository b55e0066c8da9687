import assert from "node:assert/strict";
import { concatBytes, toBytes } from "../../../lib/base/bytes.ts";
import { encode } from "../../../lib/wordlist/read/encoding.ts";
import { readWordList } from "../../../mod.ts";
import { wordsOf } from "../support.ts";

const POLISH = ["żółw", "źrebię", "gęś", "ślimak", "pająk", "wąż"];
const RUSSIAN = ["корова", "лошадь", "собака", "кошка", "овца"];

Deno.test("a language adds its older encodings to those that are guessed", async () => {
  for (
    const [lang, words, encoding] of [
      ["pl", POLISH, "windows-1250"],
      ["pl", POLISH, "iso-8859-2"],
      ["ru", RUSSIAN, "windows-1251"],
      ["ru", RUSSIAN, "koi8-r"],
    ]
  ) assert.deepEqual(await wordsOf(await encode(words.join("\n"), encoding), { lang }), words);
});

Deno.test("an encoding may be named in the usual ways", async () => {
  for (
    const [label, encoding, word] of [
      ["latin9", "iso-8859-15", "œuf"],
      ["koi8r", "koi8-r", "ёж"],
      ["MacRoman", "macintosh", "élève"],
      ["cp1250", "windows-1250", "wąż"],
      ["ISO8859_2", "iso-8859-2", "wąż"],
      ["sjis", "shift_jis", "猫"],
      ["UTF16", "utf-16be", "ёж"],
    ]
  ) assert.deepEqual(await wordsOf(await encode(word, encoding), { encoding: label }), [word]);
});

Deno.test("one line in another encoding does not garble a list in UTF-8", async () => {
  const stray = await encode("café\n", "windows-1252");
  for (const words of [POLISH, RUSSIAN]) {
    const bytes = concatBytes([stray, toBytes(words.join("\n"))]);
    assert.deepEqual(await wordsOf(bytes), words);
    assert.match((await readWordList(bytes)).notice, /not valid text \(line 1\)/);
  }
});

Deno.test("a letter far down a long list still tells its encoding", async () => {
  const bytes = await encode(`${"cow\n".repeat(100_000)}café\n`, "windows-1252");
  assert.equal((await wordsOf(bytes)).at(-1), "café");
});

Deno.test("UTF-16 that cannot be told is refused with the option that reads it", async () => {
  const bytes = await encode("ねこ いぬ うま", "utf-16le");
  await assert.rejects(wordsOf(bytes), /encoding: "utf-16"/);
  assert.deepEqual(await wordsOf(bytes, { encoding: "utf-16" }), ["ねこ いぬ うま"]);
});
