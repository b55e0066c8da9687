import assert from "node:assert/strict";
import { toText } from "../../../../lib/base/bytes.ts";
import { Random } from "../../../../lib/base/random.ts";
import { lexiconOf } from "../../../../lib/dictionary/dictionary.ts";
import { englishDictionary } from "../../../../lib/dictionary/english.ts";
import { isOffensive } from "../../../../lib/text/offensive.ts";
import {
  Crossword,
  DENSE_STYLES,
  DenseMaker,
  Dictionary,
  FillList,
  NoFillError,
  parsePattern,
  readScoredList,
  readWordList,
  writePattern,
} from "../../../../mod.ts";
import { cli, filesOf, fixture, jsonLines, someOf, theme } from "../../../support.ts";
import { areDistinct, assertDense, hasFill, runsOf } from "./oracle.ts";

/** Of each size and style. With DENSE_GRIDS set, Debian's `wfrench` and `wpolish` are filled from too. */
const GRIDS = Number(Deno.env.get("DENSE_GRIDS") ?? 1);
const english = englishDictionary();
const builtIn = new FillList(english);
const rarityOf = (text) => lexiconOf(english).entries.rarity(lexiconOf(english).find(text)[0]);
const isUsual = (text) => english.has(text) && rarityOf(text) <= 6 && !isOffensive(text);
const lettersIn = ({ words }) => words.map(({ letters }) => letters);

function checkSizes(list, isListed, lang, onWords = () => {}) {
  for (const style of DENSE_STYLES) {
    for (let size = 4; size <= 21; size++) {
      const maker = new DenseMaker(list, { style, size, lang });
      for (let seed = 0; seed < GRIDS; seed++) {
        const json = JSON.parse(JSON.stringify(maker.make(`${seed}`)));
        onWords(assertDense(json, { style, size, isListed }));
        assert.deepEqual(JSON.parse(JSON.stringify(Crossword.fromJSON(json))), json);
      }
    }
  }
}

Deno.test("grids of every size keep their style's rules, in common words", () => {
  checkSizes(builtIn, isUsual, undefined, (texts) => {
    assert.ok(
      texts.filter((text) => rarityOf(text) <= 2).length >= 0.85 * texts.length,
      `${texts}`,
    );
  });
});

for (
  const [lang, name] of Deno.env.has("DENSE_GRIDS") ? [["fr", "french"], ["pl", "polish"]] : []
) {
  Deno.test(`and from Debian's ${name}`, async () => {
    const list = await readWordList(Deno.readFileSync(`/usr/share/dict/${name}`), { lang });
    const bare = (word) =>
      lang === "fr" ? word.normalize("NFD").replaceAll("œ", "oe").replace(/\P{L}/gu, "") : word;
    const listed = new Set(Array.from(list.entries, ({ word }) => bare(word).toUpperCase()));
    checkSizes(new FillList(list, { lang }), (text) => listed.has(text), lang);
  });
}

Deno.test("a pattern has a fill just when exhaustive search finds one", () => {
  const random = new Random("patterns");
  const pick = (items) => items[random.below(items.length)];
  // The rare letters take the alphabet past 32, where a letter is two digits.
  const rare = [..."БГДЖЗИЙЛПФЦЧШЩЪЫЬЭЮЯΓΔΘΛΞΠΣΦΨΩÞÐ"];
  const verdicts = { true: 0, false: 0 };
  for (let round = 0; round < 500; round++) {
    const alphabet = [..."AES", ...round % 2 ? "Ж" : "Ω"];
    const word = () => Array.from({ length: 2 + random.below(3) }, () => pick(alphabet)).join("");
    const words = [
      ...round % 3 ? [] : [`E${rare.join("").slice(0, 19)}`, rare.join("").slice(19)],
      ...Array.from({ length: 15 + random.below(60) }, word),
    ]
      .filter((word) => !isOffensive(word));
    const [width, height] = [2 + random.below(3), 2 + random.below(3)];
    const pattern = Array.from(
      { length: height },
      () => Array.from({ length: width }, () => pick([..."........##", pick(alphabet)])),
    );
    const used = new Set(runsOf(pattern, (square) => square !== "#").flat().map(String));
    if (used.size === 0 || used.size < pattern.flat().filter((square) => square !== "#").length) {
      continue;
    }
    const expected = hasFill(pattern, words);
    const fill = () =>
      new DenseMaker(new FillList(new Dictionary(words))).fill(pattern, `${round}`);
    verdicts[expected]++;
    if (!expected) {
      assert.throws(
        fill,
        (error) => error instanceof NoFillError && error.isProved && error.squares.length > 0,
        writePattern(pattern),
      );
      continue;
    }
    const { grid } = fill();
    pattern.forEach((row, y) =>
      row.forEach((square, x) => square === "." || assert.equal(grid[y][x] || "#", square))
    );
    const found = runsOf(grid).filter((run) => run.some(([y, x]) => pattern[y][x] === ".")).map((
      run,
    ) => run.map(([y, x]) => grid[y][x]).join(""));
    assert.ok(areDistinct(found) && found.every((text) => words.includes(text)), `${found}`);
  }
  assert.ok(verdicts.true > 100 && verdicts.false > 100, JSON.stringify(verdicts));
});

Deno.test("theme words of any lengths keep the rules, and may cross", () => {
  const random = new Random("themes");
  const pool = theme("animals").concat(theme("states")).map((word) =>
    word.toUpperCase().replace(/ /g, "")
  );
  let crossed = 0;
  for (let seed = 0; seed < someOf(120); seed++) {
    const [style, size] = [seed % 3 ? "british" : "american", 9 + random.below(7)];
    const words = random.shuffle(pool.filter(({ length }) => length < size)).slice(
      0,
      style === "british" ? 6 : 2,
    );
    const options = { style, size, attempts: 5, allowMissing: true };
    const puzzle = new DenseMaker(builtIn, options).make(`${seed}`, { words });
    const isListed = (text) => words.includes(text) || isUsual(text);
    const texts = assertDense(puzzle.toJSON(), { style, size, isListed });
    assert.deepEqual(words.filter((word) => !texts.includes(word)), puzzle.missing ?? []);
    const long = puzzle.words.filter(({ letters }) =>
      letters.length > 6 && words.includes(letters)
    );
    const squares = long.flatMap(({ letters, row, column, direction }) =>
      Array.from(
        letters,
        (_, i) => `${row + i * direction.rowStep} ${column + i * direction.columnStep}`,
      )
    );
    if (new Set(squares).size < squares.length) crossed++;
  }
  assert.ok(crossed > 0);
});

Deno.test("four theme words of four lengths go into an American grid", () => {
  const words = ["caterpillar", "butterfly", "milkweed", "antenna"];
  const { words: placed } = new DenseMaker(builtIn).make("1", { words });
  assert.deepEqual(words.filter((word) => placed.some((one) => one.word === word)), words);
});

Deno.test("theme words go in with their clues, listed or not, and one that cannot is named", () => {
  const words = [{ word: "mince pie", clue: "Tart" }, "reindeer", "Noelia", "yule"];
  const themed = ["MINCEPIE", "REINDEER", "NOELIA", "YULE"];
  for (const style of DENSE_STYLES) {
    const puzzle = new DenseMaker(builtIn, { style }).make("1", { words });
    const texts = assertDense(puzzle.toJSON(), {
      style,
      size: 15,
      isListed: (text) => themed.includes(text) || isUsual(text),
    });
    assert.deepEqual(themed.filter((text) => texts.includes(text)), themed);
    assert.equal(puzzle.words.find(({ word }) => word === "mince pie").clue, "Tart");
    assert.ok(puzzle.awaitsClues);
  }
  const mini = (options) => (...words) =>
    new DenseMaker(builtIn, { size: 5, attempts: 3, ...options }).make("1", { words });
  assert.throws(() => mini()("cat", "elephant"), { code: "no-fit", words: ["elephant"] });
  assert.throws(() => mini()("cat", "qжqжq"), { code: "no-fit", words: ["qжqжq"] });
  assert.deepEqual(mini({ allowMissing: true })("cat", "elephant").missing, ["elephant"]);
});

Deno.test("higher scores come first, in any usual form of list", async () => {
  const pattern = parsePattern("C..\n##.\n##.");
  const rows = [["CAB", 20], ["BEE", 20], ["CAT", 60], ["TEA", 55], ["TOE", 70], ["CUT", 45]];
  const joined = (sign) => rows.map((row) => row.join(sign)).join("\r\n");
  for (
    const text of [
      joined(";"),
      joined("\t").toLowerCase(),
      `word,score\n${joined(",")}`,
      `${joined("; ")}\n\n`,
      `word,score\nowl,n/a\n${joined(",").replace("60", "6.0E+01").replace("70", "７０")}`,
    ]
  ) {
    const list = await readScoredList(text);
    for (const seed of "123") {
      assert.deepEqual(lettersIn(new DenseMaker(new FillList(list)).fill(pattern, seed)), [
        "CAT",
        "TOE",
      ], text);
    }
    assert.throws(() => new DenseMaker(new FillList(list, { minScore: 61 })).fill(pattern), {
      isProved: true,
    });
  }
  const clued = new FillList(
    await readScoredList("CAT;60;It purrs at you\nTOE;70;One of ten in a pair of socks"),
  );
  assert.equal(new DenseMaker(clued).fill(pattern).isFillIn, false);
  assert.throws(() => new FillList(english, { minScore: 50 }), { option: "minScore" });
});

Deno.test("a rare word comes in only where no common one fits, and a budget can run out", () => {
  const maker = new DenseMaker(builtIn);
  assert.ok(
    lettersIn(maker.fill(parsePattern("....\n....\n....\n...."), "1")).every((text) =>
      rarityOf(text) <= 2
    ),
  );
  assert.deepEqual(lettersIn(maker.fill(parsePattern("SYZYG.\n"))), ["SYZYGY"]);
  const open = parsePattern("........\n".repeat(8));
  assert.throws(() => new DenseMaker(builtIn, { attempts: 1 }).fill(open), {
    isProved: false,
    message: /budget ran out.*resist are at (row|column) \d/,
  });
});

Deno.test("a pattern reads the same however it was typed, and a bad one names the place", () => {
  const clean = parsePattern("#..A\n....\n.é.#");
  for (
    const text of [
      "\ufeff#..a\r\n....\r\n.É.#\r\n\r\n",
      "  # . . A\n\n  . . . .\n  . é . #",
      "My first grid\n#..A\n....\n.é.#",
      "Monday\n■__A\n____\n_é_■",
      "#,,,A\n,,,\n,é,,#",
      "#\t\t\tA\n\t\t\t\n\té\t\t#\n",
      "sep=;\nMy first grid;;;\n#;;;A\n;;;\n;é;;#",
      "Monday,,,,,\n,,,,,\n,#,.,.,A,\n,.,.,.,.,\n,.,é,.,#,\n,,,,,",
      "```text\n#..A\n....\n.é.#\n```",
      "|#|.|.|A|\n|.|.|.|.|\n|.|é|.|#|",
    ]
  ) assert.deepEqual(parsePattern(text), clean, text);
  for (
    const [text, message] of [
      ["....\n\n...\n....", /^Line 3 has 3 squares, but line 1 has 4/],
      ["ABC\n....\n....", /^Line 1 has 3 squares/],
      ["...\n.%.", /^Line 2, square 2: "%"/],
      ["..#\n##.", /row 2, column 3 is in no word/],
      ["#,,#,\n,,,\n#,,#,", /is blank, and the pattern would be symmetric/],
      ["", /no room for a word/],
      [".".repeat(26), /limit of 25 x 25/],
      ["..\n".repeat(1_000_000), /limit of 25 x 25/],
    ]
  ) assert.throws(() => parsePattern(text), { message });
});

Deno.test("a setter fills a grid first, and gives it clues afterwards", async () => {
  const files = filesOf({
    "grid.txt": "#....\n.....\n....#\n#####\n..###",
    "long.txt": ".".repeat(25),
  });
  const made = (...flags) =>
    cli(["crossword", "--grid", "grid.txt", "--seed", "1", "--json", ...flags], { files });
  const bare = JSON.parse((await made()).stdout);
  assert.deepEqual([bare.dense, bare.fillIn, bare.title], [true, undefined, "Fill-In"]);
  const clues = bare.words.map(({ word }, i) =>
    `${word.toUpperCase()},This is the clue with the number ${i}`
  );
  files.set("some.csv", new TextEncoder().encode(["word,clue", ...clues.slice(1)].join("\n")));
  files.set(
    "all.csv",
    new TextEncoder().encode(["word,clue", ...clues, "unused,Not in the grid"].join("\n")),
  );
  assert.match(
    (await made("some.csv")).stderr,
    RegExp(`no clue yet for 1 word: "${bare.words[0].word}"`),
  );
  const clued = JSON.parse((await made("all.csv")).stdout);
  assert.deepEqual([clued.grid, clued.title], [bare.grid, "Crossword"]);
  assert.equal(JSON.parse((await made("--fill-in")).stdout).fillIn, true);
  files.set("few.txt", new TextEncoder().encode("cat\ndog\n"));
  const { exit, stderr } = await cli(["crossword", "--grid", "long.txt", "--dict", "few.txt"], {
    files,
  });
  assert.equal(exit, 1);
  assert.match(stderr, /row 1, columns 1 to 25 needs a word of 25 letters, and the list has none/);
});

Deno.test("the command makes books and packets of them, and refuses what it cannot do", async () => {
  const files = filesOf({
    "seven.txt": "one\ntwo\nthree\nfour\nfive\nsix\nseven\n",
    "grid.txt": fixture("grids/01.txt"),
  });
  const run = (line) => cli(line.split(" "), { files });
  const minis = jsonLines(
    (await run("crossword --dense --size 5 --define --count 30 --seed 1 --json")).stdout,
  );
  assert.equal(new Set(minis.map(({ grid }) => `${grid}`)).size, 30);
  assert.ok(minis.every(({ words }) => words.every(({ clue }) => clue)));
  const [, fromPacket] = jsonLines(
    (await run(
      "packet seven.txt --make wordsearch,fill-in --dense --style british --seed 1 --json",
    )).stdout,
  );
  assert.ok(
    fromPacket.dense &&
      fromPacket.words.filter(({ word }) => toText(files.get("seven.txt")).includes(`${word}\n`))
          .length >= 4,
  );
  for (
    const [line, message] of [
      ["seven.txt --dense", /at most 6 theme words, not 7.*--pick 4.*--dict/],
      ["--dense --size 22", /--size is from 4 to 21/],
      ["--dense --size 15x11", /square.*--grid/],
      ["--style british", /--style cannot be used without --dense/],
      ["--grid grid.txt --size 5", /--size cannot be used with --grid/],
      ["--dense --min-score 50", /--min-score needs a list with scores/],
    ]
  ) {
    const { exit, stderr } = await run(`crossword ${line}`);
    assert.equal(exit, 2, line);
    assert.match(stderr, message);
  }
  const tiny = await run("crossword --dense --dict seven.txt --attempts 2");
  assert.deepEqual([tiny.exit, /No dense grid could be filled/.test(tiny.stderr)], [1, true]);
});

Deno.test("words to avoid are read once, and English clues go only to English words", async () => {
  const files = filesOf({ "grid.txt": "CAT\n#.#\n#.#", "words.txt": "ant\naxe\n" });
  const fill = "crossword --grid grid.txt --dict words.txt --json --avoid -".split(" ");
  for (const [stdin, other] of [["ant", "AXE"], ["axe", "ANT"]]) {
    const { stdout, stderr } = await cli(fill, { files, stdin });
    assert.deepEqual([JSON.parse(stdout).words[1].letters, stderr], [other, ""]);
  }
  const list = new Dictionary(["ant", { word: "axe", definition: "Ligne" }]);
  const english = (words) => Promise.resolve(new Map(words.map((word) => [word, "English"])));
  const french = await FillList.defined(list, english, { lang: "fr", avoid: ["axe"] });
  assert.throws(() => new DenseMaker(french).fill(parsePattern("CAT\n#.#\n#.#")), NoFillError);
});
