import * as fc from "fast-check";
import assert from "node:assert/strict";
import { concatBytes, startsWith, toBytes, toText } from "../../../lib/base/bytes.ts";
import { encode } from "../../../lib/wordlist/read/encoding.ts";
import { parseList } from "../../../lib/wordlist/read/reader.ts";
import { readBack } from "../../../lib/wordlist/write/rewrite.ts";
import { readWordList } from "../../../mod.ts";
import { check, cli, filesOf, fixture, ROOT } from "../../support.ts";

async function after(content, command, ...args) {
  const files = filesOf({ "l.txt": content });
  const result = await cli([command, "l.txt", ...args], { files });
  return { ...result, bytes: files.get("l.txt"), text: toText(files.get("l.txt")) };
}

const entriesOf = async (bytes) => [...(await readWordList(bytes)).entries];

Deno.test("add follows the file's line ends, capitals and markers", async () => {
  const cases = [
    ["cat\ndog", "cat\ndog\nnew one\n"],
    ["CAT\r\nDOG\r\n", "CAT\r\nDOG\r\nNEW ONE\r\n"],
    ["Ohio\rUtah\r", "Ohio\rUtah\rNew one\r"],
    ["1. cat\n2. dog\n", "1. cat\n2. dog\n3. new one\n"],
    ["", "new one\n"],
  ];
  for (const [before, expected] of cases) {
    assert.equal((await after(before, "add", "new one")).text, expected);
  }
});

Deno.test("add keeps a title a title", async () => {
  assert.equal((await after("Pets\n\ncat\ndog\n", "add", "Pig")).text, "Pets\n\ncat\ndog\npig\n");
});

for (const { name } of Deno.readDirSync(`${ROOT}fixtures/lists`)) {
  if (name === "archive.zip") continue;
  Deno.test(`add and save lose nothing of ${name}`, async () => {
    const before = fixture(`lists/${name}`);
    const old = await entriesOf(before);
    const added = await after(before, "add", "zoë");
    const saved = await after(before, "save");
    assert.ok(startsWith(added.bytes, before));
    if (added.exit === 0) {
      const entries = await entriesOf(added.bytes);
      assert.deepEqual(entries.slice(0, -1), old);
      assert.equal(entries.at(-1).word.toLowerCase(), "zoë");
    }
    const distinct = (entries) => [...new Set(entries.map((entry) => JSON.stringify(entry)))];
    assert.deepEqual(distinct(await entriesOf(saved.bytes)), distinct(old));
    for (const { exit, bytes, stderr } of [added, saved].filter(({ exit }) => exit !== 0)) {
      assert.deepEqual([exit, bytes], [2, before]);
      assert.match(stderr, /save -o/);
    }
  });
}

Deno.test("a letter that the encoding lacks is refused", async () => {
  const before = fixture("lists/french-1252.txt");
  const refused = await after(before, "add", "été", "żółw");
  assert.deepEqual([refused.exit, refused.bytes], [2, before]);
  assert.match(refused.stderr, /windows-1252, lacks a letter of "żółw"/);
  assert.deepEqual(
    (await after(before, "add", "été")).bytes.slice(before.length),
    Uint8Array.of(0xe9, 0x74, 0xe9, 13, 10),
  );
});

Deno.test("save tidies, and keeps all that is not clutter", async () => {
  const cases = [
    ["\ufeff b \r\n\r\n# note\r\nB\r\nb\r\na", [], "\ufeffb\r\n# note\r\nB\r\na\r\n"],
    ["Pets 2026\n\n\ndog\n\ncat\n# end\n", ["--sort"], "Pets 2026\n\ncat\ndog\n# end\n"],
    ["# A\n\nb\na\nb\n\n\n# B\nb\nÉ\nf\n", ["--sort"], "# A\n\na\nb\n\n# B\nb\nÉ\nf\n"],
    ["b\n# on a\na\n# on the repeat\nb\n", ["--sort"], "# on a\na\nb\n# on the repeat\n"],
    ["# A\nd\nc\n\n# B\nz\n# hard\nb\nc\n", ["--sort"], "# A\nc\nd\n\n# B\n# hard\nb\nc\nz\n"],
    ["Pets:\nd\nc\n\nFruit:\nb\na\n", ["--sort"], "Pets:\nc\nd\n\nFruit:\na\nb\n"],
    ["School:\n\n# A\nb\n\n# B\nb\n", [], "School:\n\n# A\nb\n\n# B\nb\n"],
    ["b\n\n# note\na\nb\n", [], "b\n# note\na\n"],
    ["# nothing yet\n", [], "# nothing yet\n"],
    [`b\n${"x".repeat(101)}\na\n`, [], `b\n${"x".repeat(101)}\na\n`],
  ];
  for (const [before, flags, expected] of cases) {
    assert.equal((await after(before, "save", ...flags)).text, expected);
  }
  const broken = concatBytes([toBytes("é\n\nè\n"), Uint8Array.of(0x63, 0xe9, 10)]);
  assert.deepEqual((await after(broken, "save")).bytes, broken.filter((_, i) => i !== 3));
});

Deno.test("any plain list survives add, save and export in its own encoding", async () => {
  const word = fc.string({ unit: fc.constantFrom(..."abé"), minLength: 2, maxLength: 4 });
  const line = fc.oneof(word, word.map((text) => ` ${text}\t`), fc.constantFrom("", "# note"));
  const encoding = fc.constantFrom("utf-8", "utf-16le", "utf-16be", "windows-1252");
  const lineEnd = fc.constantFrom("\n", "\r\n", "\r");
  await check(
    fc.asyncProperty(
      fc.array(line),
      word,
      encoding,
      lineEnd,
      async (lines, extra, encoding, lineEnd) => {
        // Two comments that are each set off would be headings, which the cases above cover.
        fc.pre(lines.filter((text, i) => text === "# note" && lines[i - 1] === "").length < 2);
        const mark = encoding.startsWith("utf-16") ? "\ufeff" : "";
        const files = filesOf({
          "l.txt": await encode(mark + ["été", ...lines].join(lineEnd) + lineEnd, encoding),
        });
        assert.ok((await cli(["add", "l.txt", extra], { files })).exit < 2);
        assert.equal((await cli(["save", "l.txt"], { files })).exit, 0);
        const seen = new Set();
        const kept = ["été", ...lines.map((text) => text.trim()), extra]
          .filter((text) => text && (text[0] === "#" || seen.size < seen.add(text).size));
        assert.deepEqual(
          files.get("l.txt"),
          await encode(mark + kept.join(lineEnd) + lineEnd, encoding),
        );
        assert.equal(
          (await cli(["save", "l.txt", "-o", "-"], { files })).stdout,
          [...seen].join("\n") + "\n",
        );
      },
    ),
    300,
  );
});

Deno.test("an export with definitions reads back the same", async () => {
  const files = filesOf({ "sheet.csv": fixture("lists/sheet.csv") });
  await cli(["save", "sheet.csv", "-o", "out.txt", "--definitions"], { files });
  assert.deepEqual(await entriesOf(files.get("out.txt")), await entriesOf(files.get("sheet.csv")));
});

Deno.test("an export joins the definitions of a repeat", async () => {
  const { stdout } = await after(
    "bat - it flies\nBat - a hero\nbat - a club\n",
    "save",
    "-o",
    "-",
    "--definitions",
  );
  assert.equal(stdout, "bat\tit flies; a club\nBat\ta hero\n");
});

Deno.test("a write that would change only the title is refused", async () => {
  const list = await parseList("# Pets\ncat\n");
  const readAs = (text) => readBack(list, toBytes(text), 1, (id) => id);
  assert.equal((await readAs("# Pets\n\ncat\n")).count, 1);
  assert.equal(await readAs("# Farm\ncat\n"), undefined);
});
