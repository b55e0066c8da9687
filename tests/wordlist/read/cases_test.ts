import assert from "node:assert/strict";
import { cli, filesOf, fixture, jsonLines, ROOT } from "../../support.ts";
import { FARM, SEA } from "../support.ts";

const EIGHT = [...FARM, ...SEA];
const names = Array.from(Deno.readDirSync(`${ROOT}fixtures/cases/lists`), ({ name }) => name);

function run(...args) {
  const contents = names.map((name) => [name, fixture(`cases/lists/${name}`)]);
  return cli(args, { files: filesOf(Object.fromEntries(contents)) });
}

async function wordsOf(...args) {
  return (await run("save", ...args, "-o", "-")).stdout.trimEnd().split("\n");
}

async function puzzlesOf(...args) {
  return jsonLines((await run("wordsearch", ...args, "--json", "--seed", "1")).stdout);
}

async function groupsOf(...args) {
  return (await puzzlesOf(...args)).map(({ title, words }) => [title, words.map((w) => w.word)]);
}

for (
  const args of [
    ...names.filter((name) => name.startsWith("groups-")).map((name) => [name]),
    ["by-column.csv", "--group-by", "column"],
    ["by-row.csv", "--group-by", "row"],
  ]
) {
  Deno.test(`${args.join(" ")} has two groups`, async () => {
    assert.deepEqual(await groupsOf(...args), [["Farm", FARM], ["Sea", SEA]]);
    assert.deepEqual(await wordsOf(...args), EIGHT);
  });
}

for (
  const args of [
    ["worksheet.txt"],
    ["labels.txt"],
    ["label-between.txt"],
    ["spaces.txt"],
    ["header.csv"],
    ["members.txt.gz"],
    ["notes.txt"],
    ["anki.txt"],
    ["slashes.txt"],
    ["records.json", "--column", "name.en"],
  ]
) {
  Deno.test(`${args.join(" ")} has eight words in one group`, async () => {
    assert.deepEqual(await wordsOf(...args), EIGHT);
    assert.equal((await puzzlesOf(...args)).length, 1);
  });
}

Deno.test("clues and definitions come with their words", async () => {
  for (const name of ["groups-merged.xlsx", "anki.txt", "slashes.txt"]) {
    assert.match((await wordsOf(name, "--definitions"))[0], /^cow\tgives milk$/i);
  }
});

Deno.test("--sheet picks one sheet, by name or by number", async () => {
  assert.deepEqual(await groupsOf("groups-sheets.xlsx", "--sheet", "Sea"), [["Sea", SEA]]);
  assert.deepEqual(await groupsOf("groups-sheets.xlsx", "--sheet", "1"), [["Farm", FARM]]);
});

Deno.test("several columns of words get a notice that counts the rest", async () => {
  for (const [name, count] of [["by-column.csv", 5], ["by-row.csv", 8]]) {
    const { stderr } = await run("summary", name);
    assert.match(stderr, new RegExp(`left out ${count} cells that look like words.*--group-by`));
  }
});

Deno.test("records with no plain word are refused, with the fields to choose from", async () => {
  const { exit, stderr } = await run("summary", "records.json");
  assert.equal(exit, 2);
  assert.match(stderr, /"name\.en", "name\.fr" with --column/);
});

Deno.test("a title is not a word", async () => {
  assert.deepEqual(await groupsOf("worksheet.txt"), [["Week 6 Spelling", EIGHT]]);
  assert.deepEqual(await groupsOf("hebrew.txt"), [["Farm Animals", [
    "פרה",
    "סוס",
    "כבשה",
    "חתול",
  ]]]);
});

Deno.test("a language or an .aff file tells the encoding", async () => {
  const cities = ["Москва", "Астрахань", "Новгород", "Дмитров", "Вологда"];
  assert.deepEqual(await wordsOf("russian-1251.txt", "--lang", "ru"), cities);
  assert.deepEqual(await wordsOf("polish.dic"), ["koń", "żółw", "źrebię"]);
});

Deno.test("add and save never rewrite a workbook", async () => {
  const workbook = fixture("cases/lists/groups-sheets.xlsx");
  const files = filesOf({ "a.xlsx": workbook });
  for (const args of [["add", "a.xlsx", "hen"], ["save", "a.xlsx"]]) {
    const { exit, stderr } = await cli(args, { files });
    assert.deepEqual([exit, files.get("a.xlsx")], [2, workbook]);
    assert.match(stderr, /it is a workbook/);
  }
});

Deno.test("advice to copy a list of a guessed encoding names --encoding", async () => {
  const { stderr } = await run("add", "russian-1251.txt", "Тверь");
  assert.match(stderr, /save russian-1251.txt -o NEW.txt --encoding windows-1252 \(a guess/);
});
