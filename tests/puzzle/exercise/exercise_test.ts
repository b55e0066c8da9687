import * as fc from "fast-check";
import assert from "node:assert/strict";
import { LANGUAGE_CODES, makePuzzles, puzzleFromJSON, renderText } from "wordlink";
import { englishDictionary } from "wordlink/english";
import { toText } from "../../../lib/base/bytes.ts";
import { check, fixture, jsonLines } from "../../support.ts";
import { fitting, isFairScramble, PROMISES } from "./oracle.ts";

const STORED = jsonLines(toText(fixture("packets/version-1.jsonl")));

const listOf = (entries) => ({
  groups: [{ entries: entries.map((one) => typeof one === "string" ? { word: one } : one) }],
});

async function make(kind, entries, options = {}) {
  const notices = [];
  const onNotice = ({ message }) => notices.push(message);
  const outcomes = await Array.fromAsync(
    await makePuzzles([listOf(entries)], { kinds: [kind], seed: "1", onNotice, ...options }),
  );
  const all = outcomes.flatMap(({ puzzle }) => puzzle ? JSON.parse(JSON.stringify(puzzle)) : []);
  return { all, json: all[0], error: outcomes[0].error, notices: notices.join("\n") };
}

const ordersOf = (text) =>
  text.length < 2
    ? [text]
    : [...text].flatMap((letter, i) =>
      ordersOf(text.slice(0, i) + text.slice(i + 1)).map((rest) => letter + rest)
    );

/** Whether a word could be in the exercise at all. */
const IS_USABLE = {
  scramble: (word, listed) =>
    ordersOf(word.toUpperCase()).some((one) => isFairScramble(one, listed)),
  missing: (word, listed) =>
    word.length > 1 &&
    [...word].some((_, i) =>
      fitting(`${word.slice(0, i)}_${word.slice(i + 1)}`, listed).length === 1
    ),
  match: () => true,
  order: () => true,
};

for (const [kind, keepsPromise] of Object.entries(PROMISES)) {
  Deno.test(`${kind}: it keeps its promise on words that are much alike, and loses none unannounced`, async () => {
    // Few letters give many anagrams, near misses and rude words.
    const word = fc.string({ unit: fc.constantFrom(..."astih"), minLength: 1, maxLength: 5 });
    const words = fc.uniqueArray(word, { minLength: 2, maxLength: 25 });
    const level = fc.constantFrom(undefined, "easy", "medium", "hard");
    await check(fc.asyncProperty(words, level, fc.nat(), async (words, level, seed) => {
      const list = new Map(words.map((word, i) => [word, `Number ${i}`]));
      const entries = words.map((word) => ({ word, definition: list.get(word) }));
      const { json, error, notices } = await make({ kind, level }, entries, { seed: `${seed}` });
      const usable = words.filter((word) => IS_USABLE[kind](word, words));
      if (usable.length === 0) return assert.equal(error.code, "no-fit");
      assert.deepEqual(json.items.map(({ word }) => word).sort(), usable.sort());
      assert.equal(notices.includes("leaves out"), usable.length < words.length);
      assert.deepEqual([json.version, json.kind, json.level], [1, kind, level]);
      keepsPromise(json, list);
      assert.deepEqual(JSON.parse(JSON.stringify(puzzleFromJSON(json))), json);
    }));
  });
}

Deno.test("words that are drawn from a dictionary are told from every word of it", async () => {
  const dictionary = englishDictionary();
  const outcomes = await makePuzzles([dictionary], {
    kinds: ["scramble", "missing"],
    seed: "1",
    pick: 6,
  });
  for await (const { puzzle } of outcomes) {
    assert.equal(puzzle.items.length, 6);
    for (const item of puzzle.items) {
      const alike = dictionary.match("?".repeat(item.word.length));
      const list = new Map([...alike].map((word) => [word.word ?? word, ""]));
      PROMISES[puzzle.kind]({ items: [item] }, list);
    }
  }
});

Deno.test("a phrase keeps its shape, a note stays out, and accents are spelled", async () => {
  const words = ["polar bear", "amigo, -a", "canción", "yo-yo"];
  const shapes = async (kind, key) =>
    (await make({ kind, level: "easy" }, words, { lang: "es" })).json.items
      .sort((a, b) => words.indexOf(a.word) - words.indexOf(b.word)).map((item) => item[key]);
  assert.deepEqual(await shapes("scramble", "hint"), ["P____ ____", "A____", "C______", "Y_-__"]);
  const prompts = await shapes("scramble", "prompt");
  assert.deepEqual(
    [prompts[0].slice(0, 5), prompts[1], prompts[2]].map((prompt) => [...prompt].sort().join("")),
    ["ALOPR", "AGIMO", "ACCINNÓ"],
  );
  assert.match((await shapes("missing", "prompt"))[0], /^P[A-Z_]{4} [A-Z_]{4}$/);
});

Deno.test("no gap invites a rude word, and no scramble spells one to avoid", async () => {
  const { all } = await make("missing", ["shot", "duck"], { count: 60, levels: ["hard"] });
  for (const { prompt } of all.flatMap(({ items }) => items)) {
    assert.deepEqual(fitting(prompt, ["shit", "fuck"]), []);
  }
  const avoided = await make("scramble", ["cat"], {
    count: 30,
    avoid: ["tca", "atc", "tac", "act"],
  });
  assert.deepEqual(new Set(avoided.all.map(({ items }) => items[0].prompt)), new Set(["CTA"]));
});

Deno.test("words are put in their language's order", async () => {
  const ordered = async (lang, words) =>
    (await make("order", words, { lang })).json.items.map(({ word }) => word);
  assert.deepEqual(await ordered("es", ["ñu", "oso", "nube", "Árbol"]), [
    "Árbol",
    "nube",
    "ñu",
    "oso",
  ]);
  assert.deepEqual(await ordered("pl", ["mysz", "łoś", "lis", "lwy"]), [
    "lis",
    "lwy",
    "łoś",
    "mysz",
  ]);
  assert.deepEqual(await ordered("tr", ["inek", "ışık", "ılık"]), ["ılık", "ışık", "inek"]);
});

Deno.test("matching leaves out a word with no clue, or with another's", async () => {
  const clued = [["cat", "A pet"], ["dog", "a pet"], ["cow", "It moos"], ["hen"]];
  const { json, notices } = await make(
    "match",
    clued.map(([word, definition]) => ({ word, definition })),
  );
  assert.deepEqual(json.bank.toSorted(), ["cat", "cow"]);
  assert.match(notices, /match leaves out "dog", "hen": a word needs a clue/);
});

Deno.test("every kind has its own words in every language", () => {
  for (const stored of STORED.slice(3)) {
    const texts = LANGUAGE_CODES.map((lang) =>
      renderText(puzzleFromJSON(stored), { lang }).split("\n")[3]
    );
    assert.equal(new Set(texts).size, LANGUAGE_CODES.length);
  }
});

Deno.test("what version 1 stored opens whole", () => {
  assert.equal(STORED.length, 9);
  for (const stored of STORED) {
    assert.deepEqual(JSON.parse(JSON.stringify(puzzleFromJSON(stored))), stored);
  }
});

Deno.test("a stored exercise that breaks its promise, or its form, is refused", () => {
  const items = (...pairs) => pairs.map(([word, prompt]) => ({ word, prompt }));
  for (
    const [json, message] of [
      [{ kind: "scramble", items: items(["cat", "TAK"]) }, /not have the letters of "cat"/],
      [{ kind: "scramble", items: items(["cat", "cat"]) }, /is a listed word/],
      [{ kind: "scramble", items: items(["cat", "TAC"], ["act", "TCA"]) }, /needs a "hint"/],
      [{ kind: "missing", items: items(["cat", "C_T"], ["cot", "_OT"]) }, /fits another word/],
      [{ kind: "missing", items: items(["cat", "D_T"]) }, /is not "cat" with gaps/],
      [{ kind: "match", items: items(["a", "A"], ["b", "B"]), bank: ["a", "b"] }, /beside its own/],
      [{ kind: "match", items: items(["a", "A"], ["b", "B"]), bank: ["b"] }, /each word once/],
      [{ kind: "match", items: items(["a", "A"]) }, /"bank" must be a list/],
      [{ kind: "order", items: items(["a", "a"], ["b", "b"]) }, /given in order/],
      [{ kind: "order", items: [null] }, /"items" must be/],
      [{ kind: "order", items: [], level: 3 }, /"level" must be/],
      [{ kind: "order", version: 2 }, /Upgrade wordlink/],
    ]
  ) assert.throws(() => puzzleFromJSON(json), { code: "bad-puzzle", message });
});
