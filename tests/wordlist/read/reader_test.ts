import * as fc from "fast-check";
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { concatBytes, toBytes } from "../../../lib/base/bytes.ts";
import { encode } from "../../../lib/wordlist/read/encoding.ts";
import { likelyLanguage, readWordList, WordlinkError } from "../../../mod.ts";
import { check, cli, filesOf, fixture, ROOT } from "../../support.ts";
import { wordsOf } from "../support.ts";

const FIVE = ["apple", "elephant", "taxi", "igloo", "oxygen"];
const EXPECTED = {
  "phrases.txt": ["New York", "Ohio", "ice cream", "yo-yo", "let’s"],
  "names.txt": ["George Washington", "John Adams", "Thomas Jefferson"],
  "untidy.txt": [...FIVE, "Apple"],
};
const READ_IN_SILENCE = /^(clean\.txt$|cr\.|capitals|phrases|names|untidy|french-decomposed)/;

for (const { name } of Deno.readDirSync(`${ROOT}fixtures/lists`)) {
  if (name === "archive.zip") continue;
  Deno.test(`${name} gives its words`, async () => {
    const files = filesOf({ [name]: fixture(`lists/${name}`) });
    const { stdout, stderr, exit } = await cli(["save", name, "-o", "-"], { files });
    const french = name.startsWith("french") && ["abaissé", "bœuf", "élève", "noël", "zèbre"];
    const words = EXPECTED[name] ?? (french || FIVE);
    assert.deepEqual([stdout, exit], [words.join("\n") + "\n", 0]);
    if (READ_IN_SILENCE.test(name)) assert.equal(stderr, "");
    else assert.ok(stderr.includes(`The first entry is "${words[0]}"`), stderr);
  });
}

Deno.test("definitions are kept", async () => {
  const expected = {
    "definitions.txt": "a house of snow [n -S]",
    "glossary.txt": "a dome-shaped house",
    "sheet.csv": 'a "cool" house',
  };
  for (const [name, definition] of Object.entries(expected)) {
    const { entries } = await readWordList(fixture(`lists/${name}`));
    assert.deepEqual([...entries][3], { word: "igloo", definition });
  }
});

Deno.test("a broken line is reported by its number", async () => {
  assert.match((await readWordList(fixture("lists/french-one-bad-line.txt"))).notice, /\(line 6\)/);
});

const FORMS = [
  ["Pets:\ncat\ndog", "cat dog"],
  ["Pets\n\ncat\ndog", "cat dog"],
  ["Here are the words for today\ncat\ndog", "cat dog"],
  ["Word\ncat\ndog", "cat dog"],
  ["Week 3\nMrs Brown's class\n\ncat\ndog", "cat dog"],
  ["word\ncat\ndog", "word cat dog"],
  ["cat\n\ndog\npig", "cat dog pig"],
  ["New York\n\nOhio\n\nUtah\n", "New_York Ohio Utah"],
  ["Salt Lake City\nBoston\nDenver", "Salt_Lake_City Boston Denver"],
  ["Apollo 11\nApollo 13\nGemini\nMercury", "Apollo_11 Apollo_13 Gemini Mercury"],
  ["US Navy\nUK Parliament", "US_Navy UK_Parliament"],
  ["porygon2\ncat's\nyes, sir\nmew\nabra\nonix", "porygon2 cat's yes,_sir mew abra onix"],
  ["Pets\n10\n2\ncat\ndog", "cat dog"],
  ["cat: it purrs\ndog: it barks, loudly\npig", "cat dog pig"],
  ["ICE CREAM a cold treat\nCAT a pet", "ice_cream cat"],
  ["cat\tit purrs\nice cream\tcold", "cat ice_cream"],
  ["11111\tabacus\n11112\tabdomen", "abacus abdomen"],
  ["word count\nthe 100\nof 90\nto 80", "the of to"],
  ['id,word,clue\n1,cat,"soft,\nfurry"\n2,dog,loud', "cat dog"],
  ["Export,,\n,,\nid,Word,clue\n1,cat,soft\n2,dog,loud", "cat dog"],
  ["sep=;\nWord;Clue\ncat;a, b\ndog;c, d", "cat dog"],
  ["animal,legs\ncat,4\nhen,2", "cat hen"],
  ["1,cat,soft\n2,dog,loud", "cat dog"],
  ["word,a unit of written language\ncat,a pet", "word cat"],
  ['"cat"\n"dog"', "cat dog"],
  ["| Word | Clue |\n|---|---|\n| cat | soft |", "cat"],
  ["cat; dog; ice cream", "cat dog ice_cream"],
  ["Pets: cat, dog, pig", "cat dog pig"],
  ["cat, dog, pig,\nhen, cow", "cat dog pig hen cow"],
  ["1) cat - soft\n2) dog - loud", "cat dog"],
  ["- cat\n- ice cream", "cat ice_cream"],
  ['{"about": "pets", "pets": ["cat", "dog"]}', "cat dog"],
  ['[{"id": "1", "word": "cat"}, {"id": "2", "word": "dog"}]', "cat dog"],
  ['{"word": "cat"}\n{"word": "dog"}', "cat dog"],
  ["2\nand\\/or/X\ncat/S po:noun", "and/or cat"],
  [`cat\n${"a".repeat(101)}\n----\n\x1b[31mred\ndog\x1a`, "cat dog"],
  ['word,clue\ncat,"soft\tfur"\ndog,loud\npig,pink', "cat dog pig"],
  ["id,word,clue", ""],
  ["cat, dog, bird\nfish, cow, pig", "cat dog bird fish cow pig"],
  ["cat,chat,gato\ndog,chien,perro", "cat dog"],
  ["Pets\ncat, dog, bird", "cat dog bird"],
  ["cat,\ndog,\nbird", "cat dog bird"],
  ["cat,a pet\ndog,barks\nbird", "cat dog bird"],
  ["Spelling list for week three\ncat\ndog\nice cream", "cat dog ice_cream"],
  ["Week 3 Spelling\ncat\ndog", "cat dog"],
  ["Pets:\ncat\n\nFruit:\npear", "cat pear"],
  ["a. cat\nb. dog", "cat dog"],
  ["J. Smith\nA. Jones", "J._Smith A._Jones"],
  ["cat\u00a0-\u00a0soft\ndog - loud", "cat dog"],
  ['```json\n// pets\n["cat", "dog"]\n```', "cat dog"],
  ["# only a comment\n", ""],
  ["", ""],
];

Deno.test("each form gives its words", async () => {
  for (const [text, expected] of FORMS) {
    const words = (await wordsOf(text)).map((word) => word.replaceAll(" ", "_"));
    assert.equal(words.join(" "), expected, JSON.stringify(text));
  }
});

Deno.test("a list that is not read line for line always has a notice", async () => {
  for (const [text] of FORMS) {
    const lines = text.split("\n").filter((line) => line && !line.startsWith("#"));
    const isAsWritten = (await wordsOf(text)).join("\n") === lines.join("\n");
    assert.equal(
      (await readWordList(text)).notice === undefined,
      isAsWritten,
      JSON.stringify(text),
    );
  }
});

Deno.test("a long table with line breaks in its cells is read whole", async () => {
  const words = Array.from({ length: 20_000 }, (_, i) => `w${i}`);
  const table = words.map((word) => `${word},"${"a\n".repeat(20)}"\n`).join("");
  assert.ok((await wordsOf(`word,clue\n${table}`)).join() === words.join());
  await assert.rejects(wordsOf(`word,clue\n${table}x,"y`), /Line 420002 /);
});

Deno.test("flags override each guess", async () => {
  const table = "en,fr\ncat,chat\ndog,chien";
  assert.deepEqual(await wordsOf(table, { column: "FR" }), ["chat", "chien"]);
  assert.deepEqual(await wordsOf(table, { column: 2, header: true }), ["chat", "chien"]);
  assert.deepEqual(await wordsOf(table, { column: "line" }), table.split("\n"));
  assert.deepEqual(await wordsOf(table, { column: "all", header: true }), [
    "cat",
    "chat",
    "dog",
    "chien",
  ]);
  assert.deepEqual(await wordsOf("Word\ncat", { header: false }), ["Word", "cat"]);
  assert.deepEqual(await wordsOf("pets\ncat", { header: true }), ["cat"]);
  assert.deepEqual(await wordsOf(await encode("żółw", "iso-8859-2"), { encoding: "latin2" }), [
    "żółw",
  ]);
  await assert.rejects(wordsOf(table, { column: "de" }), /No column is headed "de"/);
  await assert.rejects(wordsOf(table, { column: 3 }), /no column 3/);
  await assert.rejects(wordsOf(toBytes(table), { encoding: "klingon" }), /Unknown encoding/);
});

Deno.test("comments are headings only where each is set off", async () => {
  const titles = async (text) =>
    (await readWordList(text)).groups.map(({ title, entries }) => [title, [...entries].length]);
  assert.deepEqual(await titles("# A\ncat\n\n# B\ndog\npig"), [["A", 1], ["B", 2]]);
  assert.deepEqual(await titles("# A\ncat - x\n\n# B\ndog - y\npig - z"), [["A", 1], ["B", 2]]);
  assert.deepEqual(await titles("# A\ncat\n# B\ndog"), [[undefined, 2]]);
  assert.deepEqual(await titles("cat\n\n# B\ndog"), [[undefined, 2]]);
});

Deno.test("what is not a list is refused by name", async () => {
  const zipOf = (name) => concatBytes([fixture("lists/archive.zip"), toBytes(name)]);
  const refusals = [
    [fixture("lists/archive.zip"), /zip file.*Unpack/],
    [zipOf("xl/workbook.xml"), /Excel workbook is damaged/],
    [zipOf("word/document.xml"), /Word document/],
    ["%PDF-1.7\n", /PDF/],
    ["{\\rtf1 cat}", /RTF/],
    [Uint8Array.from({ length: 999 }, (_, i) => i * i * 7 % 251), /binary/],
    [fixture("lists/clean.txt.gz").subarray(0, 30), /damaged/],
    ['["cat", "dog"', /JSON is not valid/],
    ['word,clue\ncat,"soft\ndog,loud', /Line 2 has a quotation mark/],
    [gzipSync(new Uint8Array(257 << 20).fill(97), { level: 1 }), /256 MiB/],
  ];
  for (const [source, message] of refusals) await assert.rejects(readWordList(source), message);
});

Deno.test("words come back from any encoding, line end and padding", async () => {
  const word = (letters) =>
    fc.string({ unit: fc.constantFrom(...letters), minLength: 2, maxLength: 9 });
  const list = fc.constantFrom(
    ["utf-8", "aéжœ中"],
    ["utf-16le", "aéжœ"],
    ["utf-16be", "кошка"],
    ["utf-16le", "कमलपन"],
    ["utf-16be", "ねこいぬ"],
    [
      "windows-1252",
      "abéè",
    ],
  )
    .chain(([encoding, letters]) =>
      fc.tuple(fc.constant(encoding), fc.array(word(letters), { minLength: 1 }))
    );
  const between = fc.constantFrom("\n", "\r\n", "\r", " \n\t", "\n# note\n", "\u00a0\r\n\r\n");
  await check(
    fc.asyncProperty(
      list,
      between,
      fc.boolean(),
      fc.boolean(),
      async ([encoding, words], gap, hasMark, isPacked) => {
        const mark = hasMark && encoding.startsWith("utf") ? "\ufeff" : "";

        const bytes = await encode(mark + words.join(gap) + gap, encoding);
        assert.deepEqual(await wordsOf(isPacked ? gzipSync(bytes) : bytes), words);
      },
    ),
    600,
  );
});

Deno.test("any bytes give words or a clear refusal", async () => {
  const pieces = fc.constantFrom(
    ...'\n\r\t ,;:"|#-/[]{}1.aAé\0\ufeff',
    "word",
    " - ",
    "\n\n",
    "sep=",
    "1. ",
  );
  const source = fc.oneof(
    fc.uint8Array({ maxLength: 200 }),
    fc.string({ unit: pieces, maxLength: 40, size: "max" }),
  );
  const options = fc.record(
    {
      header: fc.boolean(),
      column: fc.constantFrom(1, 2, "all", "line", "word"),
      name: fc.constantFrom("a.csv", "a.dic"),
    },
    { requiredKeys: [] },
  );
  await check(
    fc.asyncProperty(source, options, async (bytes, options) => {
      try {
        for (const word of await wordsOf(bytes, options)) {
          assert.ok(word !== "" && word === word.trim());
        }
      } catch (error) {
        if (!(error instanceof WordlinkError)) throw error;
        assert.ok(error.message.split("\n").length <= 2);
      }
    }),
    6000,
  );
});

Deno.test("the first five skipped lines are named, and all are counted", async () => {
  const { notice } = await readWordList(`cat\ndog\n${"---\n".repeat(7)}`);
  assert.match(notice, /skipped 7 lines without a letter or digit \(lines 3, 4, 5, 6, 7, …\)/);
});

Deno.test("a list shows its language only if that must be named", async () => {
  assert.equal(likelyLanguage(await readWordList("кошка\nсобака")), "ru");
  assert.equal(likelyLanguage({ entries: [{ word: "ねこ" }, { word: "いぬ" }] }), "ja");
  assert.equal(likelyLanguage(await readWordList("cat\ncôte")), undefined);
});
