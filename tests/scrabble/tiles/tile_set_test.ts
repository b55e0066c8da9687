import assert from "node:assert/strict";
import { parseTileSet } from "../../../mod.ts";

Deno.test("a tile file is read however it is separated, or refused with its line", () => {
  assert.deepEqual(parseTileSet('tile,value\r\n"B",3\r\n# vowels\r\na: 1\r\n? 0\r\n[ch]\t5'), [
    { letters: "a", value: 1 },
    { letters: "b", value: 3 },
    { letters: "ch", value: 5 },
  ]);
  assert.throws(() => parseTileSet("a 1\nb three", { name: "t" }), /^WordlinkError: t:2:/);
  assert.throws(() => parseTileSet("a 1\nA 2"), /:2: .*twice/);
  assert.throws(() => parseTileSet(""), /no tiles/);
});
