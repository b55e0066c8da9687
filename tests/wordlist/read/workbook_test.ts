import { unzipSync, zipSync } from "fflate";
import assert from "node:assert/strict";
import { concatBytes, toBytes, toText } from "../../../lib/base/bytes.ts";
import { SheetXml } from "../../../lib/wordlist/read/workbook/sheet_xml.ts";
import { readSheets } from "../../../lib/wordlist/read/workbook/sheets.ts";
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

/** The workbook with its parts renamed and rewritten by `change`, which is given each name too. */
function edited(workbook, change) {
  const parts = Object.entries(unzipSync(workbook));
  return zipSync(
    Object.fromEntries(parts.map(([name, xml]) => [change(name), toBytes(change(toText(xml)))])),
  );
}

Deno.test("dates count from 1904 however the workbook says so", async () => {
  const dayWith = async (flag) => {
    const change = (xml) => xml.replace(/date1904="\w+"/, `date1904="${flag}"`);
    const list = await readWordList(edited(fixture("workbooks/cells-libreoffice.xlsx"), change));
    return [...list.entries].filter(({ word }) => /day|noon/.test(word)).map((e) => e.definition);
  };
  for (const flag of ["0", "false"]) assert.deepEqual(await dayWith(flag), ["2026-03-01", "12:30"]);
  for (const flag of ["1", "true"]) assert.deepEqual(await dayWith(flag), ["2030-03-02", "12:30"]);
});

Deno.test("a CDATA section is text, in a cell or a shared string", async () => {
  const rows = [["<![CDATA[cow]]>", "a <![CDATA[</c> &amp; <c>]]> b"], [
    "h<![CDATA[e]]>n",
    "clucks",
  ]];
  const xml = rowsXml(rows);
  assert.equal(await synopsisOf(workbookOf({ A: xml })), "cow=a_</c>_&amp;_<c>_b hen=clucks");
  const whole = `<worksheet><sheetData>${xml}</sheetData></worksheet>`;
  const keptFrom = (...pieces) => {
    const sheet = new SheetXml();
    for (const piece of pieces) sheet.push(piece);
    return toText(sheet.finish());
  };
  for (let at = 0; at < whole.length; at++) {
    assert.equal(keptFrom(whole.slice(0, at), whole.slice(at)), keptFrom(whole));
  }
  const shared = edited(
    fixture("workbooks/sheets-libreoffice.xlsx"),
    (xml) => xml.replace(">goat<", "><![CDATA[kid]]><"),
  );
  assert.match(await synopsisOf(shared), /kid=Has_a_beard/);
});

Deno.test("parts are found by their links, whatever their names", async () => {
  const workbook = fixture("workbooks/sheets-libreoffice.xlsx");
  for (
    const change of [
      (text) => text.replaceAll("workbook.xml", "workbook2.xml"),
      (text) => text.replaceAll("xl/", "book/").replaceAll("worksheets/", "my tabs/"),
      (text) => text.replaceAll("sharedStrings.xml", "texts.bin"),
      (text) => text.replaceAll('Target="worksheets/', 'Target="../XL/./Worksheets/'),
      (text) => text.replaceAll('Target="worksheets/', 'Target="/xl/worksheets/'),
      (text) => text.startsWith("<") ? text : text.replaceAll("/", "\\"),
    ]
  ) {
    assert.equal(
      await synopsisOf(edited(workbook, change), { name: "a.xlsx" }),
      "Farm: cow=Gives_milk goat=Has_a_beard | Sea & shore: crab seal",
    );
  }
});

Deno.test("hidden columns are told to the table, and hidden rows are read and counted", async () => {
  const rows = rowsXml([["a", "b", "c", "cow"], ["d", "e", "f", "hen"], ["g", "h", "i", "pig"]]);
  const columns = '<cols><col min="1" max="2" hidden="true"/><col min="3" max="3" hidden="0"/>' +
    '<col min="5" max="16384" hidden="1"/></cols>';
  const workbook = edited(
    workbookOf({ A: `${rows}<row r="4" hidden="1"/>`.replace(/<row r="[23]"/g, '$& hidden="1"') }),
    (xml) => xml.replace("<sheetData>", `${columns}$&`),
  );
  assert.deepEqual([...(await readSheets(workbook))[0].hiddenColumns], [0, 1]);
  assert.match((await readWordList(workbook)).notice, /a workbook, including 2 hidden rows,/);
  assert.equal(await synopsisOf(workbook, { column: 4 }), "cow hen pig");
});

Deno.test("a sheet with only a line of prose is left out if another has words", async () => {
  const beside = (line, words = ["cow", "hen"]) =>
    readWordList(workbookOf({ N: rowsXml([[line]]), W: rowsXml(words.map((word) => [word])) }));
  for (
    const line of ["Type your words here.", "Do not edit", "Не изменяйте!", "入力してください。"]
  ) {
    const list = await beside(line);
    assert.equal(synopsis(list), "cow hen");
    assert.match(list.notice, /1 sheet of prose \("N"\)/);
  }
  for (const line of ["polar bear", "great white shark", "Papua New Guinea"]) {
    assert.equal((await beside(line)).groups.length, 2, line);
  }
  const proverbs = ["Look before you leap", "Many hands make light work"];
  assert.equal([...(await beside("Type your words here.", proverbs)).entries].length, 2);
  assert.equal(await synopsisOf(workbookOf({ N: rowsXml([["Do not edit"]]) })), "Do_not_edit");
});
