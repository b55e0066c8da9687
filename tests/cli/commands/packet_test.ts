import assert from "node:assert/strict";
import { toText } from "../../../lib/base/bytes.ts";
import { cli, filesOf, fixture, jsonLines, theme } from "../../support.ts";

const LISTS = {
  "bees.csv": fixture("packets/bees.csv"),
  "a.txt": "cat\nrat\nhamster\nparrot\n",
  "b.txt": "goat\nhorse\nsheep\ntractor\n",
  "c.txt": "shark\nwhale\nseal\nherring\n",
  "states.txt": theme("states").join("\n"),
};

async function run(line, more = {}) {
  const files = filesOf({ ...LISTS, ...more });
  const result = await cli([...line.split(" "), "--seed", "1"], { files });
  const puzzles = line.includes("--json")
    ? jsonLines(result.stdout).filter((one) => one.version)
    : [];
  return { ...result, files, puzzles };
}

const nameOf = ({ kind = "wordsearch", fillIn }) => fillIn ? "fill-in" : kind;
const outline = async (line) =>
  (await run(`packet ${line} --json`)).puzzles
    .map((one) => [one.title, nameOf(one), one.level].filter(Boolean).join(" "));

Deno.test("with no --make, a list gets each kind that it allows, but fill-in and bingo", async () => {
  const clued = await run("packet bees.csv --json");
  assert.deepEqual(
    clued.puzzles.map(nameOf),
    "wordsearch crossword scramble missing match order".split(" "),
  );
  assert.ok(clued.puzzles.every((one) => !("level" in one)));
  const bare = await run("packet a.txt b.txt --json");
  assert.deepEqual(
    bare.puzzles.slice(0, 4).map(nameOf),
    "wordsearch scramble missing order".split(" "),
  );
  assert.deepEqual([clued.exit, bare.exit], [0, 0]);
  assert.equal(
    bare.stderr,
    "wordlink: a.txt gives no crossword or match. Too few of its words have clues. For English words, use --define. Otherwise use a list with clues in a second column, or name that with --clue-column NAME|N.\n",
  );
  const apart = await run("packet l.txt --json", { "l.txt": "cat: It purrs\ndog: It barks\n" });
  assert.deepEqual([apart.exit, apart.puzzles.length], [0, 5]);
  assert.match(apart.stderr, /l.txt gives no crossword/);
});

Deno.test("its word searches and crosswords are those of their own commands", async () => {
  const { puzzles } = await run(
    "packet bees.csv --make crossword,WordSearch,fill-in --shape heart --json",
  );
  assert.deepEqual(puzzles[0], (await run("crossword bees.csv --json")).puzzles[0]);
  assert.deepEqual(puzzles[1], (await run("wordsearch bees.csv --shape heart --json")).puzzles[0]);
  assert.notDeepEqual(puzzles[2].grid, puzzles[0].grid);
});

Deno.test("a kind that cannot be made is named with what to change, and the rest go on", async () => {
  const { exit, stdout, stderr } = await run("packet a.txt --make bingo,order,match --count 3");
  assert.equal(exit, 1);
  assert.equal(stdout.match(/Alphabetical Order/g).length, 3);
  assert.deepEqual(stderr.trim().split("\n"), [
    "wordlink: a.txt, bingo: Bingo needs 8 words or more, not 4. Add 4.",
    "wordlink: a.txt, match: Too few of its words have clues. For English words, use --define. Otherwise use a list with clues in a second column, or name that with --clue-column NAME|N.",
  ]);
  const none = await run("packet a.txt --make bingo -o out.pdf --key key.pdf");
  assert.deepEqual([none.exit, none.files.kind("out.pdf"), none.files.kind("key.pdf")], [
    1,
    undefined,
    undefined,
  ]);
});

Deno.test("a word that cannot be scrambled is named once", async () => {
  const some = await run("packet l.txt --make scramble --count 3 --json", {
    "l.txt": "I\naaa\nbird\n",
  });
  assert.deepEqual([some.exit, some.puzzles.map(({ items }) => items.length)], [0, [1, 1, 1]]);
  assert.match(
    some.stderr,
    /^wordlink: l.txt: scramble leaves out "I", "aaa": .* Use a longer word.\n$/,
  );
  const all = await run("packet l.txt --make scramble", { "l.txt": "on\nno\n" });
  assert.equal(all.exit, 1);
  assert.match(all.stderr, /No word can be scrambled. Add words/);
});

Deno.test("--by orders the lists and kinds", async () => {
  const by = (order) => outline(`a.txt b.txt c.txt --make scramble,order ${order}`);
  assert.deepEqual(await by("--by list"), [
    "a scramble",
    "a order",
    "b scramble",
    "b order",
    "c scramble",
    "c order",
  ]);
  assert.deepEqual(await by("--by kind"), [
    "a scramble",
    "b scramble",
    "c scramble",
    "a order",
    "b order",
    "c order",
  ]);
  assert.deepEqual(await by("--by turn"), ["a scramble", "b order", "c scramble"]);
  assert.deepEqual(await outline("a.txt --make scramble,order --by turn --count 3"), [
    "a scramble",
    "a order",
    "a scramble",
  ]);
});

Deno.test("worksheets have each list at each level, and a book shares the lists out", async () => {
  assert.deepEqual(
    await outline("a.txt b.txt --make wordsearch,order --level easy,hard --worksheet"),
    [
      ...["a wordsearch easy", "a order easy", "a wordsearch hard", "a order hard"],
      ...["b wordsearch easy", "b order easy", "b wordsearch hard", "b order hard"],
    ],
  );
  const book = (lists) => outline(`${lists} --make order --level easy,medium,hard`);
  assert.deepEqual(await book("a.txt b.txt c.txt"), [
    "a order easy",
    "b order medium",
    "c order hard",
  ]);
  assert.deepEqual(await book("a.txt"), ["a order easy", "a order medium", "a order hard"]);
});

Deno.test("each child's packet has one draw of words, and its sheets stay together", async () => {
  const { puzzles } = await run("packet states.txt --pick 8 --count 2 --worksheet --json");
  const words = puzzles.map(({ words, items }) =>
    String((words ?? items).map(({ word }) => word).sort())
  );
  assert.deepEqual(words, [0, 0, 0, 0, 4, 4, 4, 4].map((first) => words[first]));
  assert.notEqual(words[0], words[4]);
});

Deno.test("easier levels give more", async () => {
  for (const kind of ["crossword", "fill-in", "scramble", "missing", "match", "order"]) {
    const shown = [];
    for (const level of ["easy", "medium", "hard"]) {
      const { stdout } = await run(`packet bees.csv --make ${kind} --level ${level}`);
      assert.equal(
        stdout.includes("Word bank:"),
        level === "easy" && /crossword|scramble|missing/.test(kind),
      );
      shown.push(stdout.match(/[\p{L}\d…]/gu).length);
    }
    assert.ok(shown[0] > shown[1] && shown[1] > shown[2], `${kind}: ${shown}`);
  }
});

Deno.test("a level or a word bank goes with crossword too, and wordsearch stores what it did", async () => {
  assert.equal((await run("crossword bees.csv --level easy --json")).puzzles[0].level, "easy");
  assert.match((await run("crossword bees.csv --word-bank")).stdout, /Word bank:\ncolony +dance/);
  assert.ok(!("level" in (await run("wordsearch a.txt --level easy --json")).puzzles[0]));
});

Deno.test("stored puzzles of any mix give the same document again", async () => {
  const line =
    "packet bees.csv --title Bees --make wordsearch,crossword,match,bingo --level easy,hard";
  const first = await run(`${line} -o a.pdf --json`);
  const again = await run("packet --from p.jsonl -o a.pdf", { "p.jsonl": first.stdout });
  assert.deepEqual(again.files.read("a.pdf"), first.files.read("a.pdf"));
  const [search] = first.stdout.split("\n");
  const solved = await run("wordsearch --solve p.json --format json", { "p.json": search });
  assert.equal(solved.stdout.trim(), search);
  const wrong = await run("packet --from a.txt");
  assert.deepEqual([wrong.exit, /leave out --from/.test(wrong.stderr)], [2, true]);
});

Deno.test("a folder gets a file for each kind, level and version", async () => {
  const { files } = await run(
    "packet a.txt --make order,missing --level easy --count 2 --worksheet --format html --out-dir d",
  );
  assert.match(toText(files.read("d/a-order-easy-2.html")), />Version 2</);
  assert.match(toText(files.read("d/a-missing-easy.html")), />Version 1</);
});

Deno.test("a list's text stays text in HTML", async () => {
  const list = { "l.txt": "<b>x</b>yz\t<script>one</script>\nplain\tA & B\n" };
  const { files } = await run(
    "packet l.txt --make match,order --title <i> --byline <u> -o p.html",
    list,
  );
  const html = toText(files.read("p.html"));
  assert.doesNotMatch(html, /<(script|b|i|u)>/);
  assert.match(html, /&lt;script&gt;one/);
});

Deno.test("a bad call is refused, and writes nothing", async () => {
  for (
    const [flags, message] of [
      ["--make sudoku", /--make takes wordsearch, .* not "sudoku"/],
      ["--level easy,tough", /--level takes easy, medium or hard/],
      ["--from a.txt --make order", /--make cannot be used with --from/],
      ["--paper cream", /--paper cannot be used without --cover/],
      ["--cover c.pdf --worksheet", /--cover cannot be used with --worksheet/],
      ["--cover out.pdf", /the puzzles go there too. Give --cover another/],
      ["--cover c.png", /--cover writes a PDF/],
      ["--cover c.pdf --cover-color sparkly", /"sparkly"/],
      ["--cover c.pdf --cover-image b.txt", /PNG|JPEG/],
      ["--cover c.pdf --make order", /A cover is for a book/],
    ]
  ) {
    const { exit, stderr, files } = await run(`packet a.txt -o out.pdf ${flags}`);
    assert.match(stderr, message);
    assert.deepEqual([exit, files.kind("out.pdf"), files.kind("c.pdf")], [2, undefined, undefined]);
  }
});

Deno.test("words that are drawn for a tight crossword have mixed lengths", async () => {
  const { exit, puzzles } = await run("crossword --size 15 --pick 30 --count 3 --json");
  assert.equal(exit, 0);
  for (const { words } of puzzles) {
    const lengths = words.map(({ letters }) => letters.length);
    assert.equal(words.length, 30);
    assert.ok(
      new Set(lengths).size >= 4 && lengths.filter((n) => n === 3).length <= 15,
      `${lengths}`,
    );
  }
});
