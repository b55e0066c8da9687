import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import {
  Crossword,
  crosswordIn,
  makeCrossword,
  renderIpuz,
  renderPuz,
  renderText,
  WordlinkError,
} from "../../../../mod.ts";
import { checksum, sealOf } from "../../../../lib/puzzle/crossword/formats/puz_layout.ts";
import { check, cli, filesOf } from "../../../support.ts";
import { denseOf, MINI } from "../grids.ts";

const latin = (text) => Buffer.from(text, "latin1");
const CLUES = ["Cap", "Own", "Sheltered", "Decade", "Bargains", "Group", "Level", "Peg"];
const SOLUTION = MINI.join("").replaceAll("#", ".");

/** A file as another program saves it. */
function puz(changes = {}) {
  const { solution = SOLUTION, clues = CLUES, notes = "", copyright = "", ...rest } = changes;
  const { version = "1.3", lock = 0, sections = {}, encode = latin } = rest;
  const header = Buffer.alloc(52, 0xa5);
  header.write(`${version}\0`, 24);
  header.set([4, 4, clues.length, 0, 1, 0, lock, 0], 44);
  const parts = {
    header,
    solution: latin(solution),
    progress: latin(solution.replace(/[^.H]/g, "-")),
    headings: ["Mini", "Zoë", copyright].map((text) => encode(text)),
    clues: clues.map((text) => encode(text)),
    notes: encode(notes),
  };
  header.set(sealOf(version < "1.3" ? { ...parts, notes: latin("") } : parts));
  const texts = [...parts.headings, ...parts.clues, parts.notes];
  return Buffer.concat([
    ...[header, parts.solution, parts.progress],
    ...texts.flatMap((text) => [text, latin("\0")]),
    ...Object.entries(sections).flatMap(([name, data]) => {
      const sum = checksum([latin(data)]);
      return [latin(name), Buffer.of(data.length, 0, sum, sum >> 8), latin(`${data}\0`)];
    }),
  ]);
}

const IPUZ = {
  version: "http://ipuz.org/v2",
  kind: ["http://ipuz.org/crossword#1"],
  title: "Mini",
  author: "Zo&euml;",
  dimensions: { width: 4, height: 4 },
  puzzle: [["#", 1, 2, 3], [4, 0, 0, 0], [5, 0, 0, 0], [6, 0, 0, "#"]],
  solution: MINI.map((row) => [...row]),
  clues: {
    Across: [[1, "Cap"], [4, "Bargains"], [5, "Level"], [6, "Peg"]],
    Down: [[1, "Own"], [2, "Sheltered"], [3, "Decade"], [4, "Group"]],
  },
};
const ipuz = (changes = {}) => JSON.stringify({ ...IPUZ, ...changes });
const withCell = (name, cell, row = 1, column = 1) =>
  ipuz({ [name]: IPUZ[name].with(row, IPUZ[name][row].with(column, cell)) });
const withAcross = (...first) =>
  ipuz({ clues: { ...IPUZ.clues, Across: [...first, ...IPUZ.clues.Across.slice(first.length)] } });
const everyCell = (name, change) => IPUZ[name].map((row) => row.map(change));

const EXPECTED = denseOf(MINI, (_, i) => CLUES[i], { title: "Mini" }).toJSON();
const firstWord = async (file) => (await crosswordIn(file)).puzzle.words[0];
const told = async (file) => (await crosswordIn(file)).notices.map(({ message }) => message).join();

Deno.test("each way in which programs save a puzzle gives the same one", async () => {
  const { Across, Down } = IPUZ.clues;
  const files = [
    puz(),
    Buffer.concat([latin("Content-Type: x\r\n\r\n"), puz(), latin("\r\n")]),
    puz({ version: "2.0", encode: Buffer.from }),
    puz({ solution: SOLUTION.toLowerCase() }),
    puz({ sections: { GRBS: "\0".repeat(16), LTIM: "42,1", GEXT: "\x40".repeat(16), ABCD: "x" } }),
    puz().subarray(0, -1),
    puz().fill(0, 0, 2).fill(0, 14, 24),
    ipuz(),
    `\ufeff${ipuz()}`,
    Buffer.from(`\ufeff${ipuz()}`, "utf16le"),
    `ipuz(${ipuz({ version: "http://ipuz.org/v1" })})\n`,
    ipuz().replaceAll("/", "\\/"),
    ipuz({ puzzle: everyCell("puzzle", String), dimensions: { width: "4", height: "4" } }),
    ipuz({ puzzle: everyCell("puzzle", (cell) => cell === 0 ? { style: {} } : { cell }) }),
    ipuz({ puzzle: everyCell("puzzle", (cell) => cell === "#" ? cell : 0) }),
    ipuz({ solution: everyCell("solution", (value) => ({ value: value.toLowerCase() })) }),
    ipuz({ solution: everyCell("solution", (value) => value === "#" ? null : value) }),
    ipuz({
      ...{ block: "*", empty: ":" },
      puzzle: everyCell("puzzle", (cell) => ({ "#": "*", 0: ":" })[cell] ?? cell),
    }),
    ipuz({ clues: { "Across:Waagerecht": Across, "Down:Senkrecht": Down.toReversed() } }),
    ipuz({ clues: { Across: Across.map(([, clue]) => clue), Down } }),
    withAcross({ number: "1", clue: "<i>C</i>&#97;p<br/>", enumeration: 3 }),
    withAcross({ label: "A", clue: "Cap", cells: [[2, 1], [3, 1], [4, 1]] }),
  ];
  for (const [i, file] of files.entries()) {
    const { puzzle, byline, notices } = await crosswordIn(file);
    assert.deepEqual([puzzle.toJSON(), byline, notices], [EXPECTED, "Zoë", []], `file ${i}`);
  }
});

Deno.test("clues keep their signs, and answers get their spaces", async () => {
  const clues = CLUES.with(0, "\x93a < b\x94 & <i>");
  assert.equal((await firstWord(puz({ clues }))).clue, "“a < b” & <i>");
  assert.equal((await firstWord(withAcross([1, "a < b &rarr; R&D"]))).clue, "a < b → R&D");
  for (const [enumeration, word] of [["1 2", "h at"], ["1,2", "h at"], ["2-1", "ha-t"]]) {
    assert.equal((await firstWord(withAcross({ number: 1, clue: "C", enumeration }))).word, word);
  }
  const continued = [{ direction: "Across", number: 4 }];
  const linked = withAcross({ number: 1, clue: "Event", enumeration: "3 4", continued }, [4, ""]);
  const text = renderText((await crosswordIn(linked)).puzzle);
  assert.match(text, /1\. Event \(3,4\)\n4\. See 1 Across \(4\)/);
});

Deno.test("a grid with no black squares between its words stays sparse", async () => {
  const made = makeCrossword([{ word: "cat", clue: "A" }, { word: "cow", clue: "B" }]);
  const foreign = renderIpuz(made).replace("wordlink", "other");
  for (const file of [foreign, foreign.replaceAll('"#"', "null")]) {
    const { puzzle } = await crosswordIn(file);
    assert.deepEqual([puzzle.isDense, puzzle.grid], [false, made.grid]);
  }
});

Deno.test("what is not kept is told by name", async () => {
  const GEXT = "\0\x80\x80".padEnd(16, "\0");
  assert.equal(
    await told(puz({ version: "1.2", notes: "Hint", copyright: "© Z", sections: { GEXT } })),
    'Not kept: 2 circles; the notes "Hint"; the copyright line "© Z".',
  );
  for (
    const [file, said] of [
      [puz({ solution: SOLUTION.replaceAll(".", ":") }), /hiding of its black squares/],
      [puz({ clues: CLUES.with(0, "") }), /no clue for "hat", so it prints as a fill-in/],
      [withCell("puzzle", { cell: 0, style: { shapebg: "circle" } }), /1 circle/],
      [withCell("puzzle", { cell: 0, value: "A" }), /1 given letter/],
      [withCell("puzzle", null, 0, 0), /its outline/],
      [ipuz({ clues: { ...IPUZ.clues, Diagonal: ["x"] } }), /the clues "Diagonal"/],
      [ipuz().replace("[6,0", "[9,0").replace('[6,"', '[9,"'), /its own numbering/],
    ]
  ) assert.match(await told(file), said);
});

Deno.test("a file that cannot be opened names the place and the cause", async () => {
  const changed = (at, file = puz()) => file.fill(file.at(at) ^ 1, at, at + 1);
  const timed = () => puz({ sections: { LTIM: "42,1" } });
  for (
    const [file, said] of [
      [puz().subarray(0, 30), /cut short at byte 30, in the header/],
      [puz().subarray(0, 60), /cut short at byte 60, in the solution/],
      [puz().subarray(0, 100), /cut short at byte 100, in clue 2 of 8/],
      [timed().subarray(0, -3), /cut short .* in the section LTIM/],
      [changed(timed().length - 2, timed()), /checksum of the section LTIM/],
      [changed(0), /checksum of the whole file/],
      [changed(5), /lacks the mark "ACROSS&DOWN"/],
      [changed(44), /checksum of the header/],
      [changed(55), /checksum of the solution/],
      [changed(100), /checksum of the title and clues/],
      [puz({ clues: CLUES.slice(1) }), /7 clues, but its grid has 8 words/],
      [puz({ lock: 4 }), /scrambled/],
      [puz({ lock: 2 }), /no solution/],
      [puz({ sections: { GRBS: "\0\0\x01".padEnd(16, "\0") } }), /rebus.* row 1, column 3/],
      [puz({ solution: SOLUTION.replace("V", "?") }), /row 3, column 2 has "\?"/],
      [puz({ solution: SOLUTION.replace("TEE", "HAT") }), /"hat" is there twice/],
      [ipuz().slice(0, 150), /JSON is not valid.*cut short/],
      [ipuz().replace('"title"', "\n\ntitle"), /JSON is not valid at line 3/],
      [ipuz({ kind: ["http://ipuz.org/sudoku#1"] }), /not a crossword.*sudoku/],
      [ipuz({ dimensions: null }), /"dimensions" needs a width and a height/],
      [ipuz({ dimensions: { width: 1e9, height: 4 } }), /limit of 200/],
      [ipuz({ puzzle: IPUZ.puzzle.with(2, [5]) }), /row 3 of "puzzle" has 1 cell, not 4/],
      [ipuz({ solution: undefined }), /no "solution"/],
      [withCell("solution", 0), /no letter at row 2, column 2/],
      [withCell("solution", "HEART"), /rebus.* row 2, column 2/],
      [withCell("puzzle", { style: { barred: "L" } }), /barred.* row 2, column 2/],
      [withAcross([2, "x"]), /clue "2" of "Across" is for no word/],
      [withAcross([4, "x"]), /clue "4" of "Across" is there twice/],
      [ipuz({ notes: "x".repeat(9e6) }), /limit of 8 MiB/],
    ]
  ) await assert.rejects(crosswordIn(file, "a.puz"), { name: "WordlinkError", message: said });
  assert.equal(await crosswordIn(JSON.stringify(EXPECTED), "a.json"), undefined);
});

/** Whatever is read is a sound puzzle that prints, and anything else is a refusal. */
async function assertSoundOrRefused(file, name) {
  const opened = await crosswordIn(file, name).catch((error) => {
    assert.ok(error instanceof WordlinkError, error);
    assert.doesNotMatch(error.message, /undefined|NaN|\[object|\p{Cc}/u);
  });
  if (opened) renderText(Crossword.fromJSON(JSON.parse(JSON.stringify(opened.puzzle))));
}

const FILL_IN = makeCrossword(["bake", "cake", "lake"], { seed: "1" });

Deno.test("a .puz with any bytes changed is read or refused", async () => {
  const files = [puz({ sections: { GEXT: "\x80".repeat(16) } }), Buffer.from(renderPuz(FILL_IN))];
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(0, 1, 46, 65));
  const edits = fc.array(fc.tuple(fc.nat(400), byte), { maxLength: 4, minLength: 1 });
  await check(
    fc.asyncProperty(fc.nat(1), edits, fc.nat(900), fc.nat(4), (which, edits, end, seal) => {
      const file = Buffer.from(files[which]);
      // With no checksums, the damage gets further.
      if (seal > 0) file.fill(0, 0, 2).fill(0, 14, 16);
      for (const [at, value] of edits) file[at % file.length] = value;
      return assertSoundOrRefused(file.subarray(0, end), "a.puz");
    }),
    1500,
  );
});

Deno.test("an ipuz with any values changed is read or refused", async () => {
  const placesIn = (value) =>
    typeof value !== "object" || !value
      ? []
      : Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
  const likely = fc.constantFrom(null, "#", 0, 1, "", "AB", "Q", "ß", "ס", "3 1", [], {}, [[]]);
  const fields = ["cell", "value", "style", "number", "numbers", "clue", "cells", "continued"];
  const value = fc.oneof(likely, fc.dictionary(fc.constantFrom(...fields), likely), fc.jsonValue());
  const edits = fc.array(fc.tuple(fc.nat(500), value), { maxLength: 3, minLength: 1 });
  await check(
    fc.asyncProperty(fc.constantFrom(ipuz(), renderIpuz(FILL_IN)), edits, (text, edits) => {
      const file = JSON.parse(text);
      const places = placesIn(file);
      for (const [at, value] of edits) {
        const [holder, key] = places[at % places.length];
        holder[key] = value;
      }
      return assertSoundOrRefused(JSON.stringify(file), "a.ipuz");
    }),
    1500,
  );
});

Deno.test("--from converts between the formats, and keeps the author", async () => {
  const files = filesOf({ "a.puz": puz({ notes: "Hint" }), "cut.puz": puz().subarray(0, 60) });
  const run = (line, more) => cli(line.split(" "), { files, ...more });
  const { stderr } = await run("crossword --from a.puz -o b.ipuz");
  assert.match(stderr, /a\.puz: Not kept: the notes "Hint"/);
  assert.equal((await crosswordIn(files.get("b.ipuz"))).byline, "Zoë");
  const second = await run("crossword --from b.ipuz --byline Us -o c.puz");
  assert.equal(second.stderr, "wordlink: Wrote 1 puzzle to c.puz.\n");
  const { puzzle, byline } = await crosswordIn(files.get("c.puz"));
  assert.deepEqual([puzzle.toJSON(), byline], [EXPECTED, "Us"]);
  const piped = await run("packet --from - --json", { stdin: ipuz() });
  assert.deepEqual(JSON.parse(piped.stdout), EXPECTED);
  for (
    const [line, said] of [
      ["crossword --from cut.puz", /cut\.puz: This \.puz file is damaged/],
      ["crossword a.puz", /not a list.*--from/],
      ["crossword --from a.puz --format puz", /terminal.*-o FILE\.puz/],
    ]
  ) {
    const { exit, stderr } = await run(line, { isTerminal: true });
    assert.match(stderr, said);
    assert.equal(exit, 2);
  }
});
