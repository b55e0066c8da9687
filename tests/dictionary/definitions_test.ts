import assert from "node:assert/strict";
import { once } from "../../lib/base/caching.ts";
import {
  cluesOf,
  definitionOf,
  definitionsOf,
  lookUpMeaning,
  lookUpMeanings,
} from "../../lib/dictionary/definitions.ts";
import { SHARDS } from "../../lib/dictionary/definitions/shards.ts";
import { readTheme } from "../../lib/dictionary/themes.ts";
import { isOffensive, offensiveWords } from "../../lib/text/offensive.ts";
import { Dictionary, WordlinkError } from "../../mod.ts";
import { SIZES } from "../../scripts/scowl.ts";
import { ROOT } from "../support.ts";

const linesOf = (name) =>
  Deno.readTextFileSync(`${ROOT}lib/dictionary/english/${name}.txt`).trim().split("\n");
const common = once(() => {
  const [rarities] = linesOf("rarities");
  return linesOf("words").filter((_, id) => SIZES[rarities[id]] <= 35);
});
const shards = once(() => Promise.all(SHARDS.map(async ([, load]) => (await load()).default)));

Deno.test("at least 95% of the words up to SCOWL's size 35 have a line of definition", async () => {
  const definitions = await definitionsOf(common());
  assert.ok(common().length > 35_000);
  assert.ok(definitions.size >= common().length * 0.95, `${definitions.size} have one`);
  const line = /^([^:]+: )?[^\t\n]{2,100}$/;
  assert.deepEqual([...definitions].filter(([, text]) => !line.test(text)), []);
});

Deno.test("every everyday compound and name has one, or the definitions need building", async () => {
  const words = linesOf("everyday");
  const definitions = await definitionsOf(words);
  assert.deepEqual(words.filter((word) => !definitions.has(word) && !isOffensive(word)), []);
});

Deno.test("no offensive word is defined, or used in a definition or a clue", async () => {
  assert.deepEqual([...await definitionsOf(offensiveWords("en"))], []);
  const texts = (await shards()).join("").replace(/^[^\t]*\t(<.*)?/gm, "");
  const used = new Set(texts.toLowerCase().match(/[a-z]+/g));
  assert.deepEqual([...used].filter((word) => isOffensive(word)), []);
  const unfit = /.*\b(slur|(offensive|derogatory) (term|name)|retardation|genitals?|erotic)\b.*/gi;
  assert.deepEqual(texts.match(unfit), null);
});

Deno.test("a word has the sense that most people mean, and a form says whose it is", async () => {
  const senses = {
    bear: /animal|mammal/,
    pansy: /flower/,
    screw: /fastener/,
    tart: /pie/,
    battery: /electricity/,
    elephant: /trunk/,
    scissors: /^(?!present tense)/,
    "black panther": /leopard|cat/,
    deduce: /infer/,
    weed: /plant/,
    fairy: /magic/,
    Geese: /^plural of goose: .*bird/,
    ducked: /^past tense of duck: .*move/,
    happier: /^comparative of happy: /,
    haughtily: /^adverb from haughty: /,
    "baked bean": /^singular of baked beans: /,
    "Ice-Cream": /frozen|cold/,
    café: /restaurant/,
  };
  for (const [word, sense] of Object.entries(senses)) assert.match(await definitionOf(word), sense);
  for (const word of ["", " ", "zzyzx", "кот", "a\tqq", "__proto__"]) {
    assert.equal(await definitionOf(word), undefined, word);
  }
});

Deno.test("no clue holds its answer", async () => {
  const clues = await cluesOf(common());
  assert.ok(clues.size > common().length * 0.85);
  const spoilt = [...clues].filter(([word, clue]) =>
    word.length > 3
      ? clue.toLowerCase().includes(word)
      : clue.toLowerCase().match(/[a-z]+/g).includes(word)
  );
  assert.deepEqual(spoilt, []);
});

Deno.test("a shard leaves room within the 200 KB that one meaning may fetch", async () => {
  for (const text of await shards()) assert.ok(JSON.stringify(text).length < 190_000);
});

Deno.test("a list's own meaning comes first, then a theme's, then the English one", async () => {
  const list = new Dictionary(["well", { word: "we'll", definition: "we will" }]);
  assert.deepEqual([...await lookUpMeanings(list, ["We'll", "well", "zzyzx"])], [
    ["We'll", "we will"],
    ["well", await definitionOf("well")],
  ]);
  assert.equal(await lookUpMeaning(list, "well", { lang: "de" }), undefined);
  const [plain, clued] = await Promise.all(
    [false, true].map(async (clues) =>
      new Dictionary((await readTheme("farm", { clues })).entries)
    ),
  );
  assert.ok(clued.definition("tractor"));
  assert.equal(await lookUpMeaning(plain, "tractors"), clued.definition("tractor"));
});

Deno.test("what is not a list of words is refused", async () => {
  for (const words of ["cat", undefined, [7]]) {
    await assert.rejects(definitionsOf(words), WordlinkError);
    await assert.rejects(lookUpMeanings(new Dictionary([]), words), WordlinkError);
  }
});
