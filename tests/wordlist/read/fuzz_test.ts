import * as fc from "fast-check";
import assert from "node:assert/strict";
import { toBytes } from "../../../lib/base/bytes.ts";
import {
  fieldsIn,
  isJsonArray,
  itemsIn,
  JsonText,
  LongValue,
} from "../../../lib/wordlist/read/json/values.ts";
import { readWordList, WordlinkError } from "../../../mod.ts";
import { check } from "../../support.ts";
import { rowsXml, synopsis, workbookOf } from "../support.ts";

const NAMES = ["word", "words", "Theme", "clue", "name", "title", "a.b", "__proto__", "toString"];
const options = fc.record({
  header: fc.boolean(),
  column: fc.constantFrom(1, 2, "all", "line", "word", "a.b"),
  groupBy: fc.constantFrom(1, 2, "row", "column", "theme"),
  name: fc.constantFrom("a.csv", "a.md", "a.dic"),
}, { requiredKeys: [] }).chain((all) =>
  fc.subarray(Object.entries(all), { maxLength: Math.min(2, Object.keys(all).length) })
).map(Object.fromEntries);

/** Whatever is read, its groups hold each of its entries once. */
async function assertSound(source, options) {
  try {
    const { entries, groups } = await readWordList(source, options);
    const words = Array.from(entries, ({ word }) => word);
    assert.ok(words.every((word) => word !== "" && word === word.trim()));
    const grouped = groups.flatMap((group) => Array.from(group.entries, ({ word }) => word));
    assert.deepEqual(grouped.sort(), words.sort());
  } catch (error) {
    if (!(error instanceof WordlinkError)) throw error;
    assert.doesNotMatch(error.message, /\n|undefined|NaN/);
  }
}

Deno.test("any lines give groups or a refusal", async () => {
  const piece = fc.constantFrom(
    ...NAMES.slice(0, 4),
    ...',;\t|" #:[]'.split(""),
    ...["cow", "Sea life", "ёж", "12", "1. ", "- ", ": ", " - ", "___", "---", "///", "Words: "],
    ...["#separator:", "#deck column:1", "#columns:", "sep=", "It is a sentence.", "|-|"],
  );
  const lines = fc.array(fc.array(piece, { maxLength: 5 }).map((parts) => parts.join("")));
  await check(
    fc.asyncProperty(lines, options, (lines, options) => assertSound(lines.join("\n"), options)),
    5000,
  );
});

Deno.test("any cells give groups or a refusal", async () => {
  const cell = fc.constantFrom(
    ...NAMES.slice(0, 5),
    "",
    "",
    "",
    "cow",
    "a, b",
    "12",
    "#",
    "Our words:",
    "___",
  );
  const sheet = fc.array(fc.array(cell, { maxLength: 4 }), { maxLength: 6 }).map((rows) =>
    rowsXml(rows)
  );
  await check(
    fc.asyncProperty(
      sheet,
      sheet,
      options,
      (A, B, options) => assertSound(workbookOf({ A, B }), options),
    ),
    600,
  );
});

const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(
      "cow",
      " ice cream",
      "",
      'a"],{\\',
      "é",
      "It is a long sentence.",
      0,
      1.5,
      true,
      null,
    ),
    fc.array(tie("json"), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom(...NAMES), tie("json"), { maxKeys: 4 }),
  ),
}));

Deno.test("any JSON gives groups or a refusal", async () => {
  await check(
    fc.asyncProperty(
      json,
      options,
      (value, options) => assertSound(JSON.stringify(value), options),
    ),
    5000,
  );
});

function whole(value) {
  if (!(value instanceof LongValue)) return value;
  if (isJsonArray(value)) return Array.from(itemsIn(value), whole);
  return Object.fromEntries(Array.from(fieldsIn(value), ([key, field]) => [key, whole(field)]));
}

function outcome(parse, Failure) {
  try {
    return JSON.stringify(parse());
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
  }
}

Deno.test("JSON that is parsed in pieces is what JSON.parse makes of it, faults included", async () => {
  // Wide gaps make a small value long, so that it is cut at all kinds of places.
  const edit = fc.tuple(
    fc.nat(),
    fc.constantFrom(...new Array(12).fill(" ".repeat(40_000)), ...',]}"1'),
  );
  await check(
    fc.property(json, fc.array(edit, { minLength: 3, maxLength: 7 }), (value, edits) => {
      const tokens = JSON.stringify([value, value]).match(/"(\\.|[^"\\])*"|[\w.]+|./g);
      for (const [at, text] of edits) tokens.splice(1 + at % (tokens.length - 1), 0, text);
      const text = tokens.join("");
      assert.equal(
        outcome(() => whole(new JsonText(toBytes(text)).lazily()), WordlinkError),
        outcome(() => JSON.parse(text), SyntaxError),
      );
    }),
    600,
  );
});

const oddText = fc.array(
  fc.constantFrom("cow", "cow", "żółw", "word", "猫", " ", " ", "12", ...'",;#_-\\\u00a0\x01'),
  { maxLength: 3 },
).map((parts) => parts.join(""));

async function reading(text, options?) {
  const list = await readWordList(text, options).catch((error) => error);
  return list instanceof WordlinkError ? list.code : `${synopsis(list)}\n${list.notice}`;
}

Deno.test("rows are read alike whether they are skimmed or not", async () => {
  const table = fc.constantFrom(
    ["word,clue\n", "hen,it clucks\n", ","],
    ["id;word;other\n", "1;hen;ox\n", ";"],
    ["", "hen\tpoule\n", "\t"],
    ["", "hen# 12\n", " "],
    ["", "12 hen#\n", " "],
  );
  const cell = fc.oneof(
    oddText.map((text) => text.replaceAll('"', "")),
    fc.constantFrom("ox", "7", '"a, b"'),
  );
  const rows = fc.array(fc.array(cell, { minLength: 1, maxLength: 3 }), { minLength: 8 });
  await check(
    fc.asyncProperty(table, rows, async ([header, usual, delimiter], rows) => {
      const lines = Array.from({ length: 2600 }, (_, i) => usual.replace("#", i.toString(36)));
      const head = header + lines.join("");
      // No row that ends in a form feed is skimmed, and it is trimmed away as padding.
      const endingIn = (end) =>
        head + rows.map((cells) => cells.join(delimiter) + end + "\r\n").join("");
      assert.ok(await reading(endingIn("")) === await reading(endingIn("\f")));
    }),
    60,
  );
});

Deno.test("the strings of a long array are read alike whether they are skimmed or not", async () => {
  const usual = new Array(1500).fill("a".repeat(60));
  await check(
    fc.asyncProperty(oddText, async (text) => {
      const json = JSON.stringify([...usual, text, "hen"]);
      assert.ok(await reading(json) === await reading(json.replaceAll("hen", "\\u0068en")));
    }),
    150,
  );
});
