import * as fc from "fast-check";
import assert from "node:assert/strict";
import { Dictionary, phrases } from "../../../mod.ts";
import { check } from "../../support.ts";
import { slowPhrases } from "../oracle.ts";

const asSets = (anagrams) => Array.from(anagrams, (words) => words.toSorted().join(" ")).sort();

Deno.test("phrases agree with the oracle", async () => {
  const text = (minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom(..."abcé"), minLength, maxLength });
  const maxWords = fc.constantFrom(1, 2, 3, 4, Infinity);
  await check(
    fc.property(
      fc.array(text(1, 4), { minLength: 10, maxLength: 30 }),
      text(1, 9),
      maxWords,
      (words, phrase, maxWords) => {
        assert.deepEqual(
          asSets(phrases(new Dictionary(words), phrase, { maxWords })),
          slowPhrases(words, phrase, maxWords).sort(),
        );
      },
    ),
    1000,
  );
});

Deno.test("a phrase of many different letters agrees with the oracle", () => {
  const words = "the quick brown fox jumps over lazy dog god rove jump he quicks t lazydog".split(
    " ",
  );
  const phrase = "thequickbrownfoxjumpsoverthelazydog";
  const expected = slowPhrases(words, phrase).sort();
  assert.ok(expected.length > 20);
  assert.deepEqual(asSets(phrases(new Dictionary(words), phrase)), expected);
});

Deno.test("with and minLength narrow a phrase", () => {
  const dictionary = new Dictionary(["dirty", "room", "dry", "i", "motor"]);
  assert.deepEqual(asSets(phrases(dictionary, "dormitory", { with: ["motor"] })), ["dry i motor"]);
  assert.deepEqual(asSets(phrases(dictionary, "dormitory", { minLength: 2 })), ["dirty room"]);
  assert.deepEqual(asSets(phrases(dictionary, "room", { with: ["moor"] })), ["moor"]);
  assert.throws(() => phrases(dictionary, "room", { with: ["rooms"] }), /does not have/);
});
