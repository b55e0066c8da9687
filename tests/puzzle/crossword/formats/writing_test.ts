import { parseIpuz, parsePuz } from "@xwordly/xword-parser";
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import {
  crosswordIn,
  Direction,
  makeCrossword,
  renderAs,
  renderFile,
  renderIpuz,
  renderPuz,
} from "../../../../mod.ts";
import { asFillIn } from "../../../../lib/puzzle/crossword/solve/givens.ts";
import { fixture, theme } from "../../../support.ts";
import { DAILY, denseOf, MINI } from "../grids.ts";

const clued = (words, options = {}) =>
  makeCrossword(words.map((word, i) => ({ word, clue: `<b>Clue</b> &amp; café ${i}` })), {
    seed: "1",
    ...options,
  });
const PARTED = ["sea otter", "t-shirt", "rose", "hat"];
const LATIN = [
  denseOf(MINI),
  denseOf(DAILY),
  denseOf(MINI, undefined, { level: "easy", title: "“Quoted” — and ñ" }),
  denseOf(MINI, () => "Żółw 🐢"),
  asFillIn(denseOf(DAILY, () => undefined)),
  asFillIn(denseOf(MINI, () => undefined, { level: "easy" })),
  asFillIn(denseOf(MINI, (_, i) => i % 2 ? "So far" : undefined), false),
  clued(PARTED),
  clued(["niño", "año", "leña"], { lang: "es" }),
  clued(["cat", "cow", "won", "ten"], { level: "medium" }),
  makeCrossword(theme("states"), { seed: "1" }),
  makeCrossword(["bake", "cake", "St. Lucia", "Lake"], { seed: "1" }),
];
const OTHERS = [clued(["ספר", "סל", "רע"]), makeCrossword(["żółw", "łoś", "wąż"], { seed: "1" })];

/** All that the formats have a place for. */
function essence(puzzle) {
  const { seed: _, words, fillIn: _asked, ...rest } = puzzle.toJSON();
  const { isFillIn, awaitsClues } = puzzle;
  const sorted = words.toSorted((a, b) => a.letters < b.letters ? -1 : 1);
  return { ...rest, isFillIn, awaitsClues, words: sorted };
}

Deno.test("what we write reads back as the same puzzle, with its author", async () => {
  for (const [render, puzzles] of [[renderPuz, LATIN], [renderIpuz, [...LATIN, ...OTHERS]]]) {
    for (const made of puzzles) {
      const { puzzle, byline, notices } = await crosswordIn(render(made, { byline: "Zoë & <co>" }));
      assert.deepEqual([essence(puzzle), byline], [essence(made), "Zoë & <co>"]);
      assert.deepEqual(notices.map(({ code }) => code), made.awaitsClues ? ["no-clues"] : []);
    }
  }
});

Deno.test("a fill-in reads back in any language of its labels", async () => {
  const made = makeCrossword(["Bake", "Cake", "Lake", "Elk"], { seed: "1", title: "T" });
  for (const lang of ["en", "fr", "de", "es", "pl", "ru", "tr", "el", "ja", "he"]) {
    for (const render of [renderPuz, renderIpuz]) {
      const { puzzle } = await crosswordIn(render(made, { lang }));
      assert.deepEqual(essence(puzzle), essence(made), lang);
    }
  }
});

Deno.test("the files of version 1.2 still open", async () => {
  for (const name of ["fill-in.puz", "fill-in.ipuz"]) {
    const { puzzle } = await crosswordIn(fixture(`crosswords/${name}`));
    assert.deepEqual(essence(puzzle), essence(LATIN[5]));
  }
});

Deno.test("another program's parser reads the .puz", () => {
  for (
    const puzzle of [
      denseOf(DAILY),
      clued(theme("states").filter((word) => !/\W/.test(word))),
    ]
  ) {
    const puz = parsePuz(Buffer.from(renderPuz(puzzle, { byline: "Zoë" })));
    assert.deepEqual([puz.metadata.title, puz.metadata.author], ["Crossword", "Zoë"]);
    assert.deepEqual(
      puz.grid.map((row) => row.map((cell) => cell.isBlack ? "" : cell.solution)),
      puzzle.grid,
    );
    // The format has its clues by number, but this parser deals them out to all of Across first.
    const isDown = ({ direction }) => direction === Direction.S;
    const words = puzzle.words.toSorted((a, b) => a.number - b.number || isDown(a) - isDown(b));
    assert.deepEqual(
      [...puz.across, ...puz.down].map(({ text }) => text),
      words.map(({ clue }) => clue),
    );
    assert.deepEqual(
      puz.down.map(({ number }) => number),
      words.filter(isDown).map(({ number }) => number),
    );
  }
});

// That parser passes over the checksums, so here they are from the format's description.
Deno.test("every checksum of a .puz is right", () => {
  const sumOf = (text, sum = 0) =>
    [...text].reduce(
      (sum, c) => (Math.floor(sum / 2) + sum % 2 * 0x8000 + c.charCodeAt(0)) % 0x10000,
      sum,
    );
  for (const puzzle of LATIN) {
    const bytes = Buffer.from(renderPuz(puzzle, { byline: "A" }));
    const file = bytes.toString("latin1");
    const size = puzzle.width * puzzle.height;
    const [title, author, , ...rest] = file.slice(52 + 2 * size).split("\0");
    const [clues, notes] = [rest.slice(0, puzzle.words.length), rest[puzzle.words.length]];
    const text = `${title}\0${author}\0${clues.join("")}${notes && `${notes}\0`}`;
    const parts = [file.slice(44, 52), file.substr(52, size), file.substr(52 + size, size), text];
    assert.equal(bytes.readUInt16LE(0), sumOf(parts.join("")));
    assert.equal(bytes.readUInt16LE(14), sumOf(parts[0]));
    parts.forEach((part, i) => {
      const [low, high] = [i, i + 4].map((at) => bytes[16 + at] ^ "ICHEATED".charCodeAt(at));
      assert.equal(low + 256 * high, sumOf(part));
    });
    const section = file.lastIndexOf("GEXT");
    if (section < 0) continue;
    assert.equal(bytes.readUInt16LE(section + 6), sumOf(file.substr(section + 8, size)));
  }
});

Deno.test("an answer's lengths are apart by spaces in ipuz, and follow its clue in .puz", () => {
  const { Across, Down } = JSON.parse(renderIpuz(clued(PARTED))).clues;
  const lengths = [...Across, ...Down].map(({ enumeration }) => enumeration);
  assert.deepEqual(lengths.sort(), ["1-5", "3", "3 5", "4"]);
  const { across, down } = parsePuz(Buffer.from(renderPuz(clued(PARTED))));
  const ends = [...across, ...down].map(({ text }) => text.split("café ")[1]);
  assert.deepEqual(ends.sort(), ["0 (3,5)", "1 (1-5)", "2", "3"]);
});

Deno.test("a grid that awaits its clues goes out bare, and not as a fill-in", () => {
  const draft = asFillIn(
    denseOf(MINI, (word) => word === "hat" ? "Cap" : "", { level: "easy" }),
    false,
  );
  assert.ok(draft.words.some(({ given }) => given));
  const ipuz = parseIpuz(renderIpuz(draft));
  assert.deepEqual([ipuz.title, ipuz.intro], ["Crossword", undefined]);
  assert.deepEqual(JSON.parse(renderIpuz(draft)).puzzle[0], ["#", 1, 2, 3]);
  assert.deepEqual(JSON.parse(renderIpuz(draft)).clues.Across.map(({ clue }) => clue), [
    "Cap",
    "",
    "",
    "",
  ]);
  assert.equal(
    Buffer.from(renderPuz(draft)).toString("latin1", 52),
    `.HATSALEEVENTEE..--------------.Crossword\0\0\0Cap${"\0".repeat(9)}`,
  );
});

Deno.test("what a .puz cannot hold is named", () => {
  assert.throws(() => renderPuz(OTHERS[1]), /cannot hold the letter "Ż" of "żółw".*Use ipuz/);
  assert.throws(
    () => renderPuz(LATIN[8], { byline: "Łucja" }),
    /both "Ñ" in a square and "Ł" in "Łucja"/,
  );
  assert.deepEqual(renderFile(LATIN[0], "puz"), renderPuz(LATIN[0]));
  assert.equal(renderAs(LATIN[0], "ipuz"), renderIpuz(LATIN[0]));
  assert.throws(() => renderAs(LATIN[0], "puz"), /not text.*renderFile/);
});
