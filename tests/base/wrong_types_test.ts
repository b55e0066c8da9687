import assert from "node:assert/strict";
import { Dictionary, Game, makeWordSearch, RackSolver, readWordList } from "wordlink";
import { themeText } from "wordlink/themes";
import { toBytes } from "../../lib/base/bytes.ts";
import { wordsOf } from "../wordlist/support.ts";

const TAKERS = {
  readWordList,
  Dictionary: (value) => new Dictionary(value),
  Game: (value) => new Game(value),
  RackSolver: (value) => new RackSolver(value).plays("cat"),
  avoid: (value) => makeWordSearch(["cat"], { avoid: value }),
};

for (const [name, take] of Object.entries(TAKERS)) {
  Deno.test(`${name} refuses a promise, and other wrong types`, async () => {
    const promise = themeText("foods");
    const name = "WordlinkError";
    await assert.rejects(async () => await take(promise), { name, message: /promise.*await/ });
    for (const value of [5, {}, true, () => "cat", new Response("cat")]) {
      await assert.rejects(async () => await take(value), { name, message: /^Expected .* type/ });
    }
    await promise;
  });
}

Deno.test("a list is text, a buffer or a view of one, and nothing else", async () => {
  const { buffer } = toBytes("cat\ndog");
  assert.deepEqual(await wordsOf(buffer), ["cat", "dog"]);
  assert.deepEqual(await wordsOf(new DataView(buffer, 4)), ["dog"]);
  for (const value of [undefined, null, ["cat", "dog"]]) {
    await assert.rejects(readWordList(value), { code: "bad-call" });
  }
});

Deno.test("a file that a browser hands over is read as a list", async () => {
  const { entries } = await readWordList(new Blob(["cat\ndog\n"]));
  assert.deepEqual([...entries], [{ word: "cat" }, { word: "dog" }]);
});
