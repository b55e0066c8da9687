import assert from "node:assert/strict";
import {
  Dictionary,
  makePuzzles,
  PUZZLE_KINDS,
  puzzleFromJSON,
  readWordList,
  renderText,
} from "wordlink";
import { englishDictionary } from "wordlink/english";
import { pdfPages, renderPdf } from "wordlink/pdf";
import { cli, filesOf, fixture, jsonLines, theme } from "../../support.ts";

const GROUPS = "# Pets\ncat\nrat\nhamster\nparrot\n\n# Farm\ngoat\nhorse\nsheep\ntractor\n";
const stored = (outcomes) =>
  Array.fromAsync(outcomes, ({ puzzle }) => JSON.parse(JSON.stringify(puzzle)));

for (const kind of ["wordsearch", "crossword"]) {
  Deno.test(`${kind}: the library makes what the command makes`, async () => {
    const files = filesOf({ "g.txt": GROUPS });
    const options = { kinds: [kind], seed: "4", count: 2 };
    const run = async (...args) =>
      jsonLines((await cli([kind, ...args, "--seed=4", "--count=2", "--json"], { files })).stdout);
    const whole = await stored(await makePuzzles([await readWordList(GROUPS)], options));
    assert.equal(whole.length, 4);
    assert.deepEqual(whole, await run("g.txt"));
    assert.deepEqual(await stored(await makePuzzles([englishDictionary()], options)), await run());
  });

  Deno.test(`${kind}: a book has the command's bytes`, async () => {
    const text = theme("states").join("\n");
    const files = filesOf({ "the_states.txt": text });
    const flags = ["--seed=1", "--count=2", "--pick=22", "--page=a5", "-o", "b.pdf"];
    await cli([kind, "the_states.txt", ...flags], { files });
    const list = { ...await readWordList(text), fileName: "lists/the_states.txt" };
    const pages = pdfPages({ page: "a5" });
    const made = await Array.fromAsync(
      await makePuzzles([list], { kinds: [kind], seed: "1", count: 2, pick: 22, pages }),
    );
    assert.deepEqual([made[0].puzzle.title, made[0].printed.title], ["the_states", "The States"]);
    const pdf = await renderPdf(made.map(({ printed }) => printed), pages.options);
    assert.deepEqual(pdf, files.read("b.pdf"));
  });
}

for (const kind of Object.keys(PUZZLE_KINDS)) {
  Deno.test(`${kind}: it is stored and opened through the table`, async () => {
    const list = await readWordList(fixture("packets/bees.csv"));
    const [{ puzzle }] = await Array.fromAsync(await makePuzzles([list], { kinds: [kind] }));
    const opened = puzzleFromJSON(JSON.parse(JSON.stringify(puzzle)));
    assert.equal(opened.kind, kind === "fill-in" ? "crossword" : kind);
    assert.equal(renderText(opened, { solution: true }), renderText(puzzle, { solution: true }));
  });
}

Deno.test("groups that a program built give the puzzles of groups that were read", async () => {
  const list = await readWordList(GROUPS);
  const groups = list.groups.map(({ title, entries }) => ({ title, entries: [...entries] }));
  for (const pick of [undefined, 3]) {
    const options = { kinds: ["wordsearch", "crossword"], seed: "2", pick };
    const read = await stored(await makePuzzles([list], options));
    assert.deepEqual(await stored(await makePuzzles([{ groups }], options)), read);
  }
});

Deno.test("each job has its own kind and options, in one book", async () => {
  const pages = pdfPages({ page: "6x9" });
  const outcomes = await makePuzzles([await readWordList(GROUPS)], {
    kinds: [{ kind: "wordsearch", size: 9 }, "crossword", { kind: "wordsearch", size: 12 }],
    seed: "3",
    pages,
  });
  const puzzles = await Array.fromAsync(outcomes, ({ printed }) => printed);
  assert.equal(outcomes.total, 6);
  assert.deepEqual(
    puzzles.map(({ kind, width }) => kind === "wordsearch" ? width : kind),
    [9, "crossword", 12, 9, "crossword", 12],
  );
  assert.deepEqual(puzzles.map(({ seed }) => seed), ["3", "3", "3", "3/2", "3/2", "3/2"]);
  assert.ok((await renderPdf(puzzles, pages.options)).length > 5000);
});

Deno.test("a puzzle that does not fit, or a bad list, stops no other", async () => {
  const [empty, good] = [{ name: "Blank", groups: [] }, await readWordList(GROUPS)];
  const options = { kinds: [{ kind: "wordsearch", size: 5 }], seed: "1" };
  await assert.rejects(makePuzzles([empty, good], options), { code: "no-words" });
  const bad = [];
  const short = new Dictionary(["ant", "bee"]);
  const onBadList = (error, list) => bad.push([error.code, list.name]);
  const outcomes = await makePuzzles([empty, good, short], { ...options, onBadList });
  assert.deepEqual(bad, [["no-words", "Blank"]]);
  assert.deepEqual(await Array.fromAsync(outcomes, ({ name, error }) => [name, error?.code]), [
    ['The list, "Pets"', "no-fit"],
    ['The list, "Farm"', "no-fit"],
    ["The list", undefined],
  ]);
});

Deno.test("bad options are refused before a list is read", async () => {
  const lists = { [Symbol.iterator]: () => assert.fail("A list was read.") };
  for (
    const [options, message] of [
      [{ kinds: [] }, /Choose a kind/],
      [{ levels: ["tough"] }, /Unknown level "tough"/],
      [{ by: "day" }, /Unknown order "day"/],
      [{ kinds: ["sudoku"] }, /Unknown kind of puzzle "sudoku"/],
      [{ kinds: ["crossword"], count: 0 }, /`count` must be a whole number/],
      [{ kinds: ["crossword"], pick: 5000 }, /over the limit/],
      [{ kinds: [{ kind: "wordsearch", directions: [] }] }, /at least one direction/],
      [{ kinds: [{ kind: "wordsearch", size: 150 }], pages: { options: {} } }, /150 x 150/],
    ]
  ) await assert.rejects(makePuzzles(lists, options), { name: "WordlinkError", message });
  assert.throws(() => puzzleFromJSON({ kind: "constructor" }), /Unknown kind/);
});
