import assert from "node:assert/strict";
import { Random } from "../../../../lib/base/random.ts";
import { englishDictionary } from "../../../../lib/dictionary/english.ts";
import {
  Crossword,
  designSketch,
  FillList,
  fillSketch,
  flawsOf,
  GridSketch,
  makeCrossword,
  NoFillError,
  parsePattern,
  writePattern,
} from "../../../../mod.ts";

const LIST = new FillList(englishDictionary());
const sketchOf = (rows) => new GridSketch(parsePattern(rows.replaceAll(" ", "\n")));
const rowsOf = (pattern) => writePattern(pattern).trim().replaceAll("\n", " ");
const at = (row, column) => ({ row, column });

Deno.test("a black square takes its opposite with it, and the slots are numbered as in a newspaper", () => {
  const open = sketchOf("A.. ... ..Z");
  assert.equal(rowsOf(open.toggled(at(0, 0)).kept), "#.. ... ..#");
  assert.equal(rowsOf(open.toggled(at(1, 1)).kept), "A.. .#. ..Z");
  const lopsided = open.toggled(at(0, 0), false);
  assert.equal(rowsOf(lopsided.kept), "#.. ... ..Z");
  assert.equal(rowsOf(lopsided.toggled(at(0, 0)).kept), "... ... ..Z");
  assert.deepEqual(
    lopsided.slots.map(({ number, isDown, text }) => `${number}${isDown ? "d" : "a"} ${text}`),
    ["1a ..", "1d ...", "2d ..Z", "3a ...", "3d ..", "4a ..Z"],
  );
});

Deno.test("each rule of a style is named, with its squares", () => {
  const said = (rows, style) =>
    flawsOf(sketchOf(rows), style).map(({ message, squares }) => `${squares.length}: ${message}`);
  assert.deepEqual(said("#... .... .... ...."), ["1: 1 black square is out of symmetry."]);
  assert.deepEqual(said("CAT ... CAT"), ["6: 2 words are the same as another."]);
  assert.deepEqual(said("#.. ... ..#"), ["8: 4 words are shorter than 3 letters."]);
  assert.deepEqual(said("...#... ...#... ...#..."), ["18: 6 words are cut off from the rest."]);
  assert.deepEqual(said(".... .##. .##. ....", "british"), [
    "16: 4 words are crossed at too few letters.",
  ]);
  assert.equal(
    flawsOf(sketchOf("..... ...## ...##").toggled(at(0, 3), false))[0].message,
    "1 square is in no word.",
  );
});

Deno.test("a ready pattern has no flaw, and only its theme words", () => {
  for (const style of ["american", "british"]) {
    const { sketch } = designSketch(LIST, { size: 7, style, seed: "1", words: ["piano"] });
    assert.deepEqual(flawsOf(sketch, style), []);
    assert.equal(sketch.cells.map((cell) => sketch.letterAt(cell)).join(""), "PIANO");
    assert.ok(fillSketch(sketch, LIST, { seed: "1" }).sketch.isFull);
  }
});

Deno.test("after any changes, a fill keeps the setter's letters and has only listed words", () => {
  const random = new Random("sketches");
  const dictionary = englishDictionary();
  const start = fillSketch(sketchOf("#.... ..... ..... ..... ....#"), LIST, { seed: "1" }).sketch;
  let fills = 0;
  for (let round = 0; round < 40; round++) {
    let sketch = start;
    for (let i = 0; i < 3; i++) {
      const cell = at(random.below(5), random.below(5));
      sketch = [
        () => sketch.withLetter(cell, "AEST"[random.below(4)]),
        () => sketch.erased([cell]),
        () => sketch.toggled(at(0, 4 * random.below(2))),
      ][random.below(3)]();
    }
    try {
      const { sketch: full, puzzle } = fillSketch(sketch, LIST, { seed: `${round}`, attempts: 1 });
      assert.deepEqual(full.kept, sketch.kept);
      for (const cell of full.cells.filter(({ row, column }) => sketch.kept[row][column] !== ".")) {
        assert.ok(!full.isFilled(cell));
      }
      for (const { word } of puzzle.words) assert.ok(dictionary.has(word), word);
      fills++;
    } catch (error) {
      if (!(error instanceof NoFillError)) throw error;
    }
  }
  assert.ok(fills > 30);
});

Deno.test("a gap in one part of a fill leaves the other part alone", () => {
  const { sketch } = fillSketch(sketchOf("...#... ...#... ...#..."), LIST, { seed: "1" });
  const mended = fillSketch(sketch.withLetter(at(0, 0), "J"), LIST, { seed: "2" }).sketch;
  const right = ({ squares }) => squares.map((row) => row.slice(4));
  assert.deepEqual([mended.letterAt(at(0, 0)), right(mended)], ["J", right(sketch)]);
});

Deno.test("a word that is let go leaves the letters of kept words that cross it", () => {
  const sketch = sketchOf("CAT O.. W..");
  assert.equal(rowsOf(sketch.releasing(sketch.slots[0]).kept), "C.. O.. W..");
});

Deno.test("a crossword comes back from a sketch with its clues and spellings", () => {
  const made = makeCrossword([{ word: "ice cream", clue: "Cold treat" }, {
    word: "cone",
    clue: "Its holder",
  }]);
  const sketch = GridSketch.of(made);
  const again = Crossword.fromJSON(sketch.toCrossword(GridSketch.wordsOf(made)).toJSON());
  const byWord = ({ words }) => words.toSorted((a, b) => a.word < b.word ? -1 : 1);
  assert.deepEqual([again.grid, byWord(again), again.isFillIn], [made.grid, byWord(made), false]);
  assert.ok(sketch.toCrossword({ clues: { CONE: "Its holder" } }).awaitsClues);
  assert.throws(() => sketchOf("CAT ... ...").toCrossword(), /still empty/);
  assert.throws(() => sketchOf("AT TO").toCrossword(), /is there twice/);
});
