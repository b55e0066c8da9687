import { unzipSync, zipSync } from "fflate";
import assert from "node:assert/strict";
import { concatBytes, toBytes, toText } from "../../../lib/base/bytes.ts";
import { readWordList } from "../../../mod.ts";
import { cli, filesOf, fixture } from "../../support.ts";
import { rowsXml, synopsis, synopsisOf, workbookOf } from "../support.ts";

for (const writer of ["openpyxl", "libreoffice"]) {
  const workbook = (name) => fixture(`workbooks/${name}-${writer}.xlsx`);

  Deno.test(`the visible sheets of words from ${writer} are groups`, async () => {
    const list = await readWordList(workbook("sheets"));
    assert.equal(synopsis(list), "Farm: cow=Gives_milk goat=Has_a_beard | Sea & shore: crab seal");
    assert.match(list.notice, /1 sheet kept hidden \("Old"\).*1 sheet of prose \("Read me"\)/);
    assert.equal(await synopsisOf(workbook("sheets"), { sheet: "old" }), "Old: dodo");
    await assert.rejects(synopsisOf(workbook("sheets"), { sheet: "Zoo" }), /"Farm"/);
  });

  Deno.test(`cells of every type from ${writer} are text`, async () => {
    const list = await readWordList(workbook("cells"));
    const clues = Object.fromEntries(Array.from(list.entries, (e) => [e.word, e.definition]));
    const words = [
      "year",
      "sum",
      "day",
      "noon",
      "yes",
      "sea horse",
      "1984",
      "fish & chips",
      "oops",
    ];
    assert.deepEqual(
      words.map((word) => clues[word]),
      ["1066", "0.3", "2026-03-01", "12:30", "TRUE", "two lines", "A novel", "<hot>", undefined],
    );
    // Only a spreadsheet stores the results of formulas.
    if (writer === "libreoffice") assert.equal(clues.cow, "2");
    assert.equal(/5 formulas with no stored result/.test(list.notice), writer === "openpyxl");
  });

  Deno.test(`a theme to a column from ${writer} is read below its title`, async () => {
    const list = await readWordList(workbook("columns"), { groupBy: "column" });
    assert.deepEqual([list.title, synopsis(list)], [
      "Spring term",
      "Farm: cow goat hen | Sea: crab seal",
    ]);
    assert.match(
      (await readWordList(workbook("columns"))).notice,
      /"Spring term" as a title.*left out 3/,
    );
  });
}

Deno.test("empty rows and far cells change nothing", async () => {
  const empty = Array.from(
    { length: 200_000 },
    (_, i) => `<row r="${i + 3}"><c r="A${i + 3}"/></row>`,
  );
  const last = rowsXml([["goat", ...new Array(16_382).fill(""), "far"]], 1_048_576);
  const list = await readWordList(
    workbookOf({ A: rowsXml([["cow"], ["hen"]]) + empty.join("") + last }),
  );
  assert.equal(synopsis(list), "cow hen goat");
  assert.match(list.notice, /left out 1 cell/);
});

Deno.test("rows and cells need no addresses", async () => {
  const rows = rowsXml([["Word", "", "Clue"], ["cow", "", "moos"]]).replace(/ r="\w+"/g, "");
  assert.equal(
    await synopsisOf(workbookOf({ A: rows.replaceAll("</c><c", "</c><c/><c") })),
    "cow=moos",
  );
});

/** The workbook, with its sheet said to have another size. */
function claiming(workbook, size) {
  const real = unzipSync(workbook)["xl/worksheets/0.xml"].length;
  const view = new DataView(workbook.slice().buffer);
  for (let at = 0; at + 4 <= workbook.length; at++) {
    if (view.getUint32(at, true) === real) view.setUint32(at, size, true);
  }
  return new Uint8Array(view.buffer);
}

Deno.test("a file that cannot be read gets one line, and exit 2", async () => {
  // It must not pack so well that no size near the limit could be true.
  const padding = Array.from({ length: 100_000 }, (_, i) => (i * i * 7919).toString(36)).join(" ");
  const sound = workbookOf({ A: rowsXml([["cow"]]) + padding });
  const parts = unzipSync(sound);
  const sheet = parts["xl/worksheets/0.xml"];
  const far = Array.from({ length: 2000 }, (_, i) => `<row><c r="XFD${i + 1}"><v>1</v></c></row>`);
  const old = fixture("workbooks/old.xls");
  const packageName = toBytes([..."EncryptedPackage"].join("\0"));
  for (
    const [name, content, message] of [
      ["a.xlsx", sound.subarray(0, 400), /damaged/],
      ["a.xlsx", zipSync({ ...parts, "xl/worksheets/0.xml": sheet.subarray(0, -30) }), /damaged/],
      ["a.xlsx", zipSync({ "xl/worksheets/0.xml": sheet }), /damaged/],
      ["a.xlsx", claiming(sound, 900), /damaged/],
      ["a.xlsx", claiming(sound, 257 << 20), /limit of 256 MiB/],
      ["a.xlsx", workbookOf({ A: far.join("") }), /far to the right/],
      ["a.xlsx", concatBytes([old, packageName]), /encrypted/],
      ["a.xls", old, /old Office file.*\.xlsx/],
      ["a.xlsx", old, /old Office file/],
      ["a.json", `${"[".repeat(101)}"cow"${"]".repeat(101)}`, /limit of 100 levels/],
      ["a.json", '{"a":'.repeat(1_000_000), /limit of 100 levels/],
    ]
  ) {
    const { exit, stderr } = await cli(["summary", name], { files: filesOf({ [name]: content }) });
    assert.match(stderr, message);
    assert.deepEqual([exit, stderr.split("\n").length], [2, 2]);
  }
  assert.equal(await synopsisOf(`${"[".repeat(100)}"cow"${"]".repeat(100)}`), "cow");
});

Deno.test("a workbook with any part garbled gives words or a refusal", async () => {
  const parts = unzipSync(fixture("workbooks/sheets-libreoffice.xlsx"));
  for (const name of Object.keys(parts).filter((name) => /workbook|sheet2|Strings/.test(name))) {
    const xml = toText(parts[name]);
    for (let at = 0; at < xml.length; at += 97) {
      const garbled = toBytes(xml.slice(0, at) + xml.slice(at + 9));
      const files = filesOf({ "a.xlsx": zipSync({ ...parts, [name]: garbled }, { level: 0 }) });
      const { exit, stderr } = await cli(["summary", "a.xlsx"], { files });
      assert.ok(exit === 0 || (exit === 2 && stderr.split("\n").length === 2), stderr);
    }
  }
});
