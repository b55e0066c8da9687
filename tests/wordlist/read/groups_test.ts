import * as fc from "fast-check";
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { encode } from "../../../lib/wordlist/read/encoding.ts";
import { readWordList } from "../../../mod.ts";
import { check } from "../../support.ts";
import { rowsXml, workbookOf } from "../support.ts";

const TITLES = ["Farm", "Sea life", "Week 3", "Things That Go", "Café", "Mum's garden", "ZOO"];
const WORDS = (
  "cow goat sheep horse crab whale squid seal tractor yo-yo crêpe naïve o'clock Paris " +
  "ice_cream sea_horse apple pear fig plum owl hen bus tram"
).split(" ").map((word) => word.replace("_", " "));

const groups = fc.uniqueArray(
  fc.record({
    title: fc.constantFrom(...TITLES),
    words: fc.shuffledSubarray(WORDS, { minLength: 3, maxLength: 9 }),
  }),
  { selector: ({ title }) => title, minLength: 2, maxLength: 5 },
);

/** The ways in which people differ. Each form uses those that bear on it. */
const habits = fc.record({
  themeName: fc.constantFrom("Theme", "category", "TOPIC", "Unit", "title"),
  wordName: fc.constantFrom("Word", "word", "WORDS", "Spelling word", "Term"),
  delimiter: fc.constantFrom(",", ";", "\t"),
  marker: fc.constantFrom("- ", "* ", "1. ", "1) ", ""),
  lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
  encoding: fc.constantFrom("utf-8", "utf-16le", "windows-1252"),
  indent: fc.nat(2),
  isTitled: fc.boolean(),
  isSpaced: fc.boolean(),
  isQuoted: fc.boolean(),
  isTerse: fc.boolean(),
  isSwapped: fc.boolean(),
  isPacked: fc.boolean(),
});

/** Each gives rows, and the options that read them. */
const TABLES = {
  "a column of themes"(groups, { themeName, wordName, isTerse, isSpaced, isSwapped }) {
    const rows = groups.flatMap(({ title, words }) => [
      ...words.map((word, i) => [isTerse && i > 0 ? "" : title, word]),
      ...isSpaced ? [[]] : [],
    ]);
    return [[[themeName, wordName], ...rows].map((row) => isSwapped ? row.toReversed() : row)];
  },
  "lists in cells"(groups, { themeName, isTerse }) {
    const rows = groups.map(({ title, words }) => [title, words.join(isTerse ? "," : "; ")]);
    return [[[themeName, "Words"], ...rows]];
  },
  "a theme to a row"(groups, { isSpaced }) {
    const rows = groups.flatMap(({ title, words }) => [[title, ...words], ...isSpaced ? [[]] : []]);
    return [rows, { groupBy: "row" }];
  },
  "a theme to a column"(groups, { isSpaced }) {
    const columns = groups.flatMap((
      { title, words },
    ) => [[title, ...words], ...isSpaced ? [[]] : []]);
    const rows = Array.from({ length: 10 }, (_, i) => columns.map((cells) => cells[i] ?? ""));
    return [rows, { groupBy: "column" }];
  },
};

/** The rows where people put them: below a title, and away from the edge. */
function placed(rows, { isTitled, indent }) {
  return [...isTitled ? [["Words for the spring term"], []] : [], ...rows]
    .map((cells) => [...new Array(indent).fill(""), ...cells]);
}

function csvOf(rows, { delimiter, isQuoted }) {
  const width = Math.max(...rows.map((cells) => cells.length));
  const quoted = (cell = "") => isQuoted || cell.includes(delimiter) ? `"${cell}"` : cell;
  return rows.map((cells) =>
    Array.from({ length: width }, (_, i) => quoted(cells[i])).join(delimiter)
  )
    .join("\n");
}

function saved(text, { lineEnd, encoding, isPacked, isTerse }) {
  const mark = encoding === "utf-16le" || (encoding === "utf-8" && isTerse) ? "\ufeff" : "";
  return encode(mark + text.replaceAll("\n", lineEnd), encoding)
    .then((bytes) => isPacked ? gzipSync(bytes) : bytes);
}

const itemLines = (words, { marker }) =>
  words.map((word, i) => marker.replace("1", i + 1) + word).join("\n");

/** Each gives a file, and the options that read it. */
const FORMS = {
  "sheets"(groups, habits) {
    const sheetOf = (words) =>
      placed([...habits.isTerse ? [] : [["Word"]], ...words.map((word) => [word])], habits);
    const sheets = groups.map(({ title, words }) => [title, rowsXml(sheetOf(words))]);
    return [workbookOf({ ...Object.fromEntries(sheets), Sheet9: "" })];
  },
  async "headings"(groups, habits) {
    const sections = groups.map(({ title, words }) => `# ${title}\n${itemLines(words, habits)}\n`);
    return [await saved(sections.join("\n"), habits), { name: "a.txt" }];
  },
  async "Markdown"(groups, habits) {
    const gap = habits.isSpaced ? "\n\n" : "\n";
    const prose = habits.isTerse ? [] : ["Learn these by Friday, please."];
    const parts = groups.flatMap((
      { title, words },
    ) => [`## ${title}`, ...prose, itemLines(words, habits)]);
    const opening = habits.isTitled ? ["# Spring term", ...prose] : [];
    return [await saved([...opening, ...parts].join(gap), habits), { name: "a.md" }];
  },
  async "JSON"(groups, habits) {
    const { isTerse, isQuoted, isTitled, themeName, indent } = habits;
    const items = (words) => isQuoted ? words.map((word, id) => ({ id, word })) : words;
    const lists = isTerse
      ? Object.fromEntries(groups.map(({ title, words }) => [title, items(words)]))
      : groups.map(({ title, words }) => ({ [themeName]: title, size: 12, words: items(words) }));
    const value = isTitled ? { name: "Spring term", puzzles: lists } : lists;
    return [await saved(JSON.stringify(value, null, indent), habits)];
  },
};

for (const [name, rowsOf] of Object.entries(TABLES)) {
  FORMS[`CSV with ${name}`] = async (groups, habits) => {
    const [rows, options] = rowsOf(groups, habits);
    return [await saved(csvOf(placed(rows, habits), habits), habits), {
      ...options,
      name: "a.csv",
    }];
  };
  FORMS[`a sheet with ${name}`] = (groups, habits) => {
    const [rows, options] = rowsOf(groups, habits);
    return [workbookOf({ Sheet1: rowsXml(placed(rows, habits), 1 + habits.indent) }), options];
  };
}

for (const [name, write] of Object.entries(FORMS)) {
  Deno.test(`groups come back from ${name}`, async () => {
    await check(fc.asyncProperty(groups, habits, async (written, habits) => {
      const list = await readWordList(...await write(written, habits));
      assert.deepEqual(
        list.groups.map(({ title, entries }) => [title, ...Array.from(entries, (e) => e.word)]),
        written.map(({ title, words }) => [title, ...words]),
      );
    }));
  });
}
