import * as fc from "fast-check";
import assert from "node:assert/strict";
import { englishDictionary } from "../../lib/dictionary/english.ts";
import { Dictionary, readWordList } from "../../mod.ts";
import { check, ROOT, tableOptions } from "../support.ts";

const word = fc.string({
  unit: fc.constantFrom("a", "b", "B", "é", "e\u0301", "e", "ж"),
  minLength: 1,
  maxLength: 4,
});
const keyOf = (text) => text.toLowerCase().normalize("NFC");

Deno.test("a dictionary agrees with Map", async () => {
  await check(
    fc.property(
      fc.array(fc.tuple(word, word), { size: "medium" }),
      tableOptions,
      (steps, options) => {
        const dictionary = new Dictionary(["a"], options);
        const model = new Map([["a", undefined]]);
        steps.forEach(([added, sought], i) => {
          assert.equal(dictionary.add(added, `${i}`), !model.has(keyOf(added)));
          if (!model.has(keyOf(added))) model.set(keyOf(added), `${i}`);
          assert.equal(dictionary.has(sought), model.has(keyOf(sought)));
          assert.equal(dictionary.definition(sought), model.get(keyOf(sought)));
        });
        assert.equal(dictionary.size, model.size);
        assert.deepEqual([...dictionary].map(keyOf), [...model.keys()]);
        for (const [initial, words] of Map.groupBy(model.keys(), (key) => key[0])) {
          assert.deepEqual(dictionary.startingWith(initial).map(keyOf), words);
          assert.equal(dictionary.initials().get(initial), words.length);
        }
      },
    ),
  );
});

Deno.test("patterns agree with regular expressions", async () => {
  const part = fc.constantFrom("a", "b", "é", "?", "*", "[ab]", "[^aé]", "[a-e]");
  await check(
    fc.property(
      fc.array(word, { size: "medium" }),
      fc.string({ unit: part, maxLength: 5 }),
      (words, pattern) => {
        const expression = new RegExp(
          `^${pattern.replaceAll("?", ".").replaceAll("*", ".*")}$`,
          "u",
        );
        const expected = [...new Set(words.map(keyOf))].filter((key) => expression.test(key));
        assert.deepEqual([...new Dictionary(words).match(pattern)].map(keyOf), expected);
      },
    ),
    600,
  );
});

Deno.test("a pattern that would make a regular expression backtrack for ever is answered", () => {
  assert.deepEqual(
    [...new Dictionary(["a".repeat(100), "ab"]).match(`${"*a".repeat(40)}*[b]`)],
    [],
  );
});

Deno.test("spellings are the list's own", () => {
  const dictionary = new Dictionary([
    "Polish",
    "polish",
    "año",
    "ano",
    "cote",
    "côté",
    "let’s",
    "apple",
  ]);
  assert.deepEqual(dictionary.lookup("POLISH"), ["polish"]);
  assert.deepEqual(dictionary.lookup("año"), ["año"]);
  assert.deepEqual(dictionary.lookup("año", { lang: "es" }), ["año"]);
  assert.deepEqual(dictionary.lookup("COTE", { lang: "fr" }), ["cote", "côté"]);
  assert.deepEqual(dictionary.lookup("let's"), ["let’s"]);
  assert.ok(new Dictionary(["ca\u200bt", "do\u00adg"]).has("dog"));
  assert.deepEqual(dictionary.lookup("constructor"), []);
  assert.equal(dictionary.size, 7);
});

Deno.test("a list in capitals stays in lower case after a word is added", () => {
  const dictionary = new Dictionary(["CAT", "DOG"]);
  dictionary.add("pig");
  assert.deepEqual([...dictionary], ["cat", "dog", "pig"]);
});

Deno.test("hooks and near spellings", () => {
  const dictionary = new Dictionary(["art", "cart", "dart", "arts", "art's", "receive", "côté"]);
  assert.deepEqual(dictionary.hooks("art"), { front: ["c", "d"], back: ["s"] });
  assert.deepEqual(dictionary.near("recieve"), ["receive"]);
  assert.deepEqual(dictionary.near("cote"), ["côté"]);
  assert.deepEqual(dictionary.near("zebra"), []);
});

Deno.test("dictionaries from one list do not share what is added", async () => {
  const { entries } = await readWordList("cat\ndog\n");
  const [first, second] = [new Dictionary(entries), new Dictionary(entries)];
  first.add("pig");
  second.add("hen");
  assert.deepEqual([[...first], [...second]], [["cat", "dog", "pig"], ["cat", "dog", "hen"]]);
  assert.equal(new Dictionary(entries).size, 2);
});

Deno.test("the built-in list is its file, without symbols or letter plurals", () => {
  const dictionary = englishDictionary();
  const lines = Deno.readTextFileSync(`${ROOT}lib/dictionary/english/words.txt`);
  assert.ok([...dictionary].join("\n") + "\n" === lines);
  assert.ok(dictionary.size > 200_000);
  assert.deepEqual(["kb", "cs", "qi", "as"].map((word) => dictionary.has(word)), [
    false,
    false,
    true,
    true,
  ]);
});

Deno.test("of equally near spellings, the commoner come first", () => {
  // "hoise" and "horse" are each one letter away, and the rare one is first in the list.
  const near = englishDictionary().near("hozse", { limit: 20 });
  assert.ok(near.includes("hoise") && near.indexOf("horse") < near.indexOf("hoise"), near.join());
});

Deno.test("the built-in list has British spellings, and everyday and short words", () => {
  const dictionary = englishDictionary();
  const words = "app grey donut colour ok bio aa ed maths centre organise plough hm oe".split(" ");
  assert.deepEqual(words.filter((word) => !dictionary.has(word)), []);
});

Deno.test("near spellings are never offensive", () => {
  const dictionary = new Dictionary(["shit", "shot", "arseholes"]);
  assert.deepEqual([dictionary.near("shct"), dictionary.near("arsehokes")], [["shot"], []]);
});
