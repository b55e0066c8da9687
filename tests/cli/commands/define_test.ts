import assert from "node:assert/strict";
import { definitionOf } from "../../../lib/dictionary/definitions.ts";
import { readTheme } from "../../../lib/dictionary/themes.ts";
import { cli, filesOf, finish, jsonLines, start } from "../../support.ts";

const LIST = "word,meaning\ncat,our pet\nact,\ncot,\nctq,\nshit,\n__proto__,odd\n";
const run = (line, stdin = "") =>
  cli([...line.split(" "), "--define"], { files: filesOf({ "a.csv": LIST }), stdin });
const json = async (line, stdin = "") => jsonLines((await run(`${line} --json`, stdin)).stdout);
const [act, cot] = await Promise.all(["act", "cot"].map(definitionOf));

Deno.test("--define fills in what a list lacks, for its own words alone", async () => {
  const queries = ["cat", "COT", "ctq", "shit", "dog"];
  const expected = ["our pet", cot, undefined, undefined, undefined];
  const given = await json(`search a.csv ${queries.join(" ")}`);
  assert.deepEqual(given.map(({ definition }) => definition), expected);
  assert.deepEqual(await json("search a.csv", queries.join("\n")), given);
  assert.equal(
    (await run("search a.csv cot ctq")).stdout,
    `"cot" is in the dictionary.\n  ${cot}\n"ctq" is in the dictionary.\n  No meaning is known.\n`,
  );
});

Deno.test("a list of words gains `definitions`, and is otherwise the same", async () => {
  const cases = {
    "search a.csv c??": { cat: "our pet", cot },
    "search a.csv c?? --limit 1": { cat: "our pet" },
    "search a.csv ??? --sort alpha --limit 1 --hooks": { act },
    "search a.csv z*": {},
    "search a.csv *proto*": JSON.parse('{"__proto__":"odd"}'),
    "anagram a.csv tac": { act, cat: "our pet" },
    "anagram a.csv tc? --sort blank": { act, cat: "our pet", cot },
    "anagram a.csv zzz": {},
    "anagram a.csv --phrase toc": { cot },
  };
  for (const [line, definitions] of Object.entries(cases)) {
    const plain = await cli([...line.split(" "), "--json"], { files: filesOf({ "a.csv": LIST }) });
    assert.deepEqual(await json(line), [{ ...JSON.parse(plain.stdout), definitions }], line);
    const { exit, stdout } = await run(line);
    assert.equal(exit, plain.exit, line);
    for (const text of Object.values(definitions)) assert.ok(stdout.includes(text), line);
  }
});

Deno.test("meanings line up, and a phrase gives each once", async () => {
  assert.equal((await run("search a.csv c??")).stdout, `cat  our pet\ncot  ${cot}\nctq\n`);
  assert.equal((await run("anagram a.csv toc")).stdout, `cot  5  ${cot}\n`);
  const { stdout } = await run("anagram a.csv --phrase catcot");
  assert.equal(stdout.match(/^\w+ \w+$/gm).length, 2);
  assert.equal(stdout.match(/^ {2}cot: /gm).length, 1);
});

Deno.test("the menu of anagram and a line of a batch define too", async () => {
  const { stdout } = await run("anagram a.csv --menu", "1\ncot\n2\ntac\n0\n");
  assert.ok(stdout.includes(`  cot: ${cot}\n`) && stdout.includes("our pet"));
  const batch = await cli(["batch", "--json"], { stdin: "search cot --define\nsearch cot\n" });
  assert.deepEqual(jsonLines(batch.stdout).map(({ results }) => results[0].definition), [
    cot,
    undefined,
  ]);
});

Deno.test("a theme's word has its clue", async () => {
  const { entries } = await readTheme("colors", { clues: true });
  const [{ definitions }] = await json("search --theme colors *");
  assert.deepEqual(
    definitions,
    Object.fromEntries([...entries].map((e) => [e.word, e.definition])),
  );
});

Deno.test("another language gets only the list's own meanings, and one notice", async () => {
  const { stdout, stderr } = await run("search a.csv c?? c?t --lang fr --json");
  assert.deepEqual(jsonLines(stdout)[0].definitions, { cat: "our pet" });
  assert.equal(stderr.match(/meanings are English, so in French/g).length, 1);
});

Deno.test("--define needs no permission on the built-in list", async () => {
  const { stdout } = await finish(start(["search", "cot", "--define"], { flags: [] }));
  assert.ok(stdout.includes(cot));
});
