import * as fc from "fast-check";
import assert from "node:assert/strict";
import { toText } from "../../../lib/base/bytes.ts";
import { unwelcomeWords } from "../../../lib/text/offensive.ts";
import { cellsOf } from "../../puzzle/wordsearch/oracle.ts";
import { check, cli, filesOf, fixture, jsonLines } from "../../support.ts";

const themeFiles = (name) => filesOf({ "l.txt": fixture(`themes/${name}.txt`) });
const puzzlesOf = async (args, files) =>
  jsonLines((await cli(["wordsearch", ...args, "--json"], { files })).stdout);

Deno.test("each puzzle of a batch has its own seed, which makes it again", async () => {
  const files = filesOf({
    "d/a.txt": "# One\ncat\ndog\n\n# Two\npig\nhen\n",
    "d/b.txt": "owl\nfox\n",
  });
  const puzzles = await puzzlesOf(["d", "--count", "2"], files);
  assert.deepEqual(puzzles.map(({ title }) => title), ["One", "One", "Two", "Two", "b", "b"]);
  assert.equal(new Set(puzzles.map(({ seed }) => seed)).size, 6);
  for (const [i, puzzle] of puzzles.entries()) {
    assert.deepEqual((await puzzlesOf(["d", "--seed", puzzle.seed], files))[i >> 1], puzzle);
  }
  assert.deepEqual(await puzzlesOf(["d/b.txt", "--seed", puzzles[5].seed], files), [puzzles[5]]);
});

Deno.test("drawn words fit the grid, and are never possessive or offensive", async () => {
  const fillers = Array.from({ length: 300 }, (_, i) => `${"x".repeat(10)}${i}`);
  const files = filesOf({ "l.txt": ["cat", "dog's", "shit", "owl", "hen", ...fillers].join("\n") });
  const { stdout, stderr } = await cli(["wordsearch", "l.txt", "--size", "6", "--json"], { files });
  assert.deepEqual(jsonLines(stdout)[0].words.map(({ word }) => word), ["cat", "hen", "owl"]);
  assert.match(stderr, /305 entries, so 20 are drawn/);
  for (const { words, width } of await puzzlesOf(["--count", "20", "--size", "12"], files)) {
    assert.deepEqual([words.length, width], [20, 12]);
  }
});

Deno.test("a description gives the title and the size", async () => {
  const files = filesOf({
    "p.wasp": fixture("themes/planets.wasp"),
    "short.wasp": "T\n5\n3\ncat\ndog\n",
  });
  const { stdout, stderr } = await cli(["wordsearch", "p.wasp", "--json"], { files });
  const [{ title, width, words }] = jsonLines(stdout);
  assert.deepEqual([title, width, words.length, stderr], ["The Planets", 10, 8, ""]);
  assert.match(
    (await cli(["wordsearch", "short.wasp"], { files })).stderr,
    /announces 3 words but has 2/,
  );
});

Deno.test("a puzzle that does not fit writes no file, and the rest go on", async () => {
  const files = filesOf({ "long.txt": "misunderstandings\n", "pets.txt": "cat\n" });
  assert.equal(
    (await cli(["wordsearch", "long.txt", "--size", "10", "-o", "p.html"], { files })).exit,
    1,
  );
  const { exit } = await cli([
    "wordsearch",
    "long.txt",
    "pets.txt",
    "--size",
    "10",
    "--out-dir",
    "D",
  ], { files });
  assert.deepEqual([exit, files.kind("p.html"), files.list("D")], [1, undefined, ["pets.txt"]]);
});

Deno.test("titles stay text, stay inside the folder, and never overwrite", async () => {
  const files = filesOf({ "l.csv": 'word,clue\n<i>cat</i>,"</script><img src=x> & ""q"""\n' });
  for (const title of ["<b>R&D</b>", "../up", "../up", "..."]) {
    for (const format of ["html", "svg"]) {
      await cli([
        "wordsearch",
        "l.csv",
        "--clues",
        "--title",
        title,
        "--format",
        format,
        "--out-dir",
        "D",
      ], { files });
    }
  }
  assert.deepEqual(files.list("."), ["D", "l.csv"]);
  assert.deepEqual(files.list("D").filter((name) => name.endsWith("svg")), [
    "b-r-d-b.svg",
    "puzzle.svg",
    "up-2.svg",
    "up.svg",
  ]);
  for (const name of ["D/b-r-d-b.html", "D/b-r-d-b.svg"]) {
    assert.ok(toText(files.get(name)).includes("&lt;b&gt;R&amp;D&lt;/b&gt;"));
    assert.doesNotMatch(toText(files.get(name)), /<b>|<i>|<img/);
  }
});

Deno.test("solve finds what was made, from text and from JSON", async () => {
  const variants = [[], ["--shape", "star"], ["--solution", "--message", "Well done"], [
    "--lang",
    "de",
    "--count",
    "2",
  ]];
  for (const name of ["tricky", "german", "russian", "short-words"]) {
    for (const flags of variants) {
      const files = themeFiles(name);
      const make = ["l.txt", "--seed", name, ...flags];
      const made = await puzzlesOf(make, files);
      const places = ({ words }) => words.map((word) => cellsOf(word).sort().join(" ")).sort();
      for (const file of ["p.txt", "p.jsonl"]) {
        await cli(["wordsearch", ...make, "-o", file], { files });
        const solved = await puzzlesOf(["--solve", file, "--format", "json"], files);
        assert.deepEqual(solved.map(places), made.map(places));
        assert.deepEqual(solved.map(({ grid }) => grid), made.map(({ grid }) => grid));
        if (file === "p.jsonl") assert.deepEqual(solved, made);
      }
    }
  }
});

Deno.test("solve reads wide letters and typed grids", async () => {
  const files = filesOf({
    "l.txt": "ねこ\nうさぎ\n",
    "a.txt": "cat\nxqe\n\ncat te\n",
    "b.txt": "Pets\nC A T\nX Q E\n\nWords:\n1. cat\n",
  });
  await cli(["wordsearch", "l.txt", "--shape", "diamond", "-o", "c.txt"], { files });
  for (const file of ["a.txt", "b.txt", "c.txt"]) {
    const { exit, stdout } = await cli(["wordsearch", "--solve", file], { files });
    assert.equal(exit, 0, stdout);
  }
});

Deno.test("solve tells words from phrases, labels and clues", async () => {
  const GRID = "H O T X\nX D O G\nC A T Z\n\n";
  const cases = [
    [`${GRID}cat\nhot dog`, "cat", "hot dog"],
    [`${GRID}hot dog\ncat`, "cat", "hot dog"],
    [`${GRID}Words:\ncat dog`, "cat,dog", ""],
    [`${GRID}Word Bank\ncat dog hot\nhen`, "cat,dog,hot", "hen"],
    [`${GRID}cat - a pet\ndog: it barks`, "cat,dog", ""],
    [`${GRID}c at`, "c at", ""],
    [`Pets\n\n${GRID.replaceAll("\n", "\n\n")}cat\ndog`, "cat,dog", ""],
  ];
  for (const [stdin, found, missing] of cases) {
    const { words, absent } = JSON.parse(
      (await cli(["wordsearch", "--solve", "-", "--json"], { stdin })).stdout,
    );
    assert.deepEqual([words.map(({ word }) => word).join(), absent.join()], [found, missing]);
  }
});

Deno.test("any text given to solve ends in an answer or a clear error", async () => {
  const piece = fc.constantFrom(
    "A",
    "B ",
    " ",
    "\n",
    "\n\n",
    ",",
    "Seed: 1\n",
    "Clues:\n",
    "Answers:\n",
    "{",
    "Hidden message: the first 2 ",
    "中",
  );
  await check(
    fc.asyncProperty(fc.string({ unit: piece, maxLength: 20, size: "max" }), async (stdin) => {
      const { exit, stderr } = await cli(["wordsearch", "--solve", "-"], { stdin });
      assert.equal(exit === 2, stderr !== "");
    }),
    3000,
  );
});

Deno.test("a list of 250 is one puzzle, and from 251 words are drawn", async () => {
  const words = Array.from({ length: 251 }, (_, i) => `word${1000 + i}`);
  const files = filesOf({ "a.txt": words.slice(1).join("\n"), "b.txt": words.join("\n") });
  const puzzles = await puzzlesOf(["a.txt", "b.txt", "--seed", "1"], files);
  assert.deepEqual(puzzles.map(({ words }) => words.length), [250, 20]);
});

Deno.test("no word drawn from the built-in list is even mildly rude", async () => {
  const unwelcome = new Set(unwelcomeWords());
  const drawn = (await puzzlesOf(["--count", "150", "--seed", "1"])).flatMap(({ words }) => words);
  assert.equal(drawn.length, 3000);
  assert.deepEqual(drawn.filter(({ word }) => unwelcome.has(word)), []);
});

Deno.test("a folder's hidden files are passed over, and no file gets a device's name", async () => {
  const files = filesOf({ "d/con.txt": "cat\n", "d/.draft.txt": "dog\n" });
  await cli(["wordsearch", "d", "--out-dir", "D"], { files });
  assert.deepEqual(files.list("D"), ["con-puzzle.txt"]);
});
