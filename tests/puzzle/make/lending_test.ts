import assert from "node:assert/strict";
import { readTheme, themeText } from "wordlink/themes";
import { makePuzzles } from "../../../mod.ts";
import { cli, filesOf, jsonLines } from "../../support.ts";

const WORDS = "apple friend garden school geese river window tiger rabbit yellow".split(" ");
const files = filesOf({
  "plain.txt": WORDS.join("\n"),
  "alike.txt": "hippo\nhippopotamus\nrun\nran\ntiger\npeach\nzorblat\n",
  "own.csv": "word,clue\napple,Teacher's gift\nplate,\ntable,\n",
});
const run = (line) => cli([...line.split(" "), "--seed", "1"], { files });
async function made(line) {
  const { exit, stdout, stderr } = await run(`${line} --json`);
  assert.equal(exit, 0, stderr);
  return jsonLines(stdout);
}
const wordsIn = ({ words }) => words.map(({ word }) => word);

Deno.test("a theme's clues are printed when they are asked for, and in a packet", async () => {
  const { entries } = await readTheme("farm", { clues: true });
  const clues = new Map(Array.from(entries, ({ word, definition }) => [word, definition]));
  for (const start of ["crossword --clues", "crossword --define", "packet --make crossword"]) {
    const [{ words }] = await made(`${start} --theme farm --pick 8`);
    assert.deepEqual(words.map(({ clue }) => clue), words.map(({ word }) => clues.get(word)));
  }
  for (const flag of ["--clues", "--define"]) {
    assert.match((await run(`wordsearch --theme farm --pick 8 ${flag}`)).stdout, /Clues:/);
  }
  const [fillIn] = await made("crossword --theme farm --pick 8");
  assert.ok(fillIn.words.every(({ clue }) => clue === undefined));
  const saved = (await cli(["save", "--theme", "farm", "-o", "-"])).stdout;
  for (const text of [saved, await themeText("farm")]) assert.match(text, /\nhog\n[^\t]*\npig\n/);
});

Deno.test("a puzzle gets a theme's usual name for a thing, and words that a child knows", async () => {
  const whole = wordsIn((await made("wordsearch --theme farm"))[0]);
  assert.ok(whole.includes("pig") && !whole.includes("hog"));

  const { entries } = await readTheme("animals");
  const rare = new Set([...entries].filter((_, id) => !entries.isCommon(id)).map((e) => e.word));
  const drawn = (await made("packet --make order --theme animals --pick 25 --count 16"))
    .flatMap(({ items }) => items.map(({ word }) => word));
  assert.ok(drawn.includes("hippo") && !drawn.includes("hippopotamus"));
  assert.ok(rare.has("degu") && !drawn.some((word) => rare.has(word)));
});

Deno.test("the library draws the same words from a theme as the command", async () => {
  const [expected] = await made("wordsearch --theme space --pick 15");
  const options = { kinds: [{ kind: "wordsearch" }], pick: 15, seed: "1" };
  const [{ puzzle }] = await Array.fromAsync(
    await makePuzzles([await readTheme("space")], options),
  );
  assert.deepEqual(wordsIn(puzzle), wordsIn(expected));
});

Deno.test("a theme with more clues than a page holds is drawn from", async () => {
  assert.equal((await made("crossword --theme countries --clues"))[0].words.length, 20);
  assert.ok((await made("wordsearch --theme countries"))[0].words.length > 190);
});

Deno.test("--define gives clues to each kind that prints them, and keeps a list's own", async () => {
  const [crossword] = await made("crossword plain.txt --define");
  assert.equal(crossword.words.length, WORDS.length);
  for (const { word, clue } of crossword.words) assert.ok(!clue.toLowerCase().includes(word), word);
  const { clue } = crossword.words.find(({ word }) => word === "tiger");
  for (const start of ["wordsearch", "packet --make match", "packet --make bingo --solution"]) {
    const { stdout } = await run(`${start} plain.txt --define`);
    assert.ok(stdout.includes(clue), start);
  }
  const [own] = await made("crossword own.csv --define");
  assert.equal(own.words.find(({ word }) => word === "apple").clue, "Teacher's gift");
  assert.ok(own.words.every(({ clue }) => clue));
});

Deno.test("drawn words all have clues, and no two the same", async () => {
  for (const puzzle of await made("wordsearch alike.txt --define --pick 4 --count 8")) {
    const words = wordsIn(puzzle).sort().join(" ");
    assert.match(words, /^hippo(potamus)? peach r[au]n tiger$/);
  }
  const { stderr } = await run("crossword alike.txt --define --allow-missing");
  assert.match(stderr, /no clue was found for "zorblat"[^]*"hippo\/hippopotamus"/);
  const [{ words }] = await made("wordsearch --define --pick 30");
  assert.deepEqual(words.filter(({ clue }) => !/[^)]$/.test(clue ?? "")), []);
});
