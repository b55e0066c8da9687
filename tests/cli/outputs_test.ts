import assert from "node:assert/strict";
import { toText } from "../../lib/base/bytes.ts";
import { cli, filesOf, finish, MAIN, spawn, testInFolder } from "../support.ts";

const listFiles = () => filesOf({ "l.txt": "cow\ngoat\n" });

Deno.test("-o refuses an ending that promises another kind of file", async () => {
  const files = listFiles();
  for (const name of ["a.png", "a.PPTX", "a.xlsx", "a.tar.gz"]) {
    const { exit, stderr } = await cli(["wordsearch", "l.txt", "-o", name], { files });
    assert.match(stderr, /Use \.pdf, \.html, \.svg, \.json or \.txt/);
    assert.deepEqual([exit, (await cli(["save", "l.txt", "-o", name], { files })).exit], [2, 2]);
  }
  assert.deepEqual(files.list("."), ["l.txt"]);
  for (const flags of [["-o", "a.puzzle"], ["-o", "a.png", "--format", "text"]]) {
    await cli(["wordsearch", "l.txt", ...flags], { files });
    assert.match(toText(files.get(flags[1])), /goat/i);
  }
});

Deno.test("-o refuses a format that is not written for that kind", async () => {
  const files = listFiles();
  const refused = {
    crossword: "JPZ xd xml csv tex",
    wordsearch: "puz jpz ipuz tsv",
    save: "puz ipuz json html svg pdf xml",
  };
  for (const [command, endings] of Object.entries(refused)) {
    for (const ending of endings.split(" ")) {
      const { exit, stderr } = await cli([command, "l.txt", "-o", `a.${ending}`], { files });
      assert.ok(stderr.includes(`Cannot write .${ending.toLowerCase()} files`), stderr);
      assert.equal(exit, 2);
    }
  }
  assert.equal((await cli(["crossword", "l.txt", "--key", "a.puz"], { files })).exit, 2);
  assert.deepEqual(files.list("."), ["l.txt"]);
  await cli(["save", "l.txt", "-o", "a.csv"], { files });
  assert.equal(toText(files.get("a.csv")), "cow\ngoat\n");
});

testInFolder("no output may be the file that stdout goes to", async (cwd) => {
  Deno.writeTextFileSync(`${cwd}/l.txt`, "cow\ngoat\n");
  Deno.symlinkSync("out", `${cwd}/link`);
  const run = (line) => {
    Deno.writeTextFileSync(`${cwd}/out`, "");
    const script = `"$0" run -q -RW "$1" ${line} >> out`;
    return finish(spawn("sh", ["-c", script, Deno.execPath(), MAIN], { cwd }));
  };
  for (
    const line of [
      "crossword l.txt --key out",
      "wordsearch l.txt --json -o link",
      "summary l.txt --record ./out",
      "save l.txt -o out",
      "add out hen",
    ]
  ) {
    const { exit, stderr } = await run(line);
    assert.match(stderr, /^wordlink: Cannot write .*stdout is redirected to it.*\n$/, line);
    assert.deepEqual([exit, Deno.readTextFileSync(`${cwd}/out`)], [2, ""]);
  }
  assert.equal((await run("save out -o l.txt")).exit, 0);
});

Deno.test("-o takes its file after an equals sign, or at once", async () => {
  const files = listFiles();
  for (const flag of ["-o=a.txt", "-ob.txt"]) await cli(["save", "l.txt", flag], { files });
  assert.deepEqual(files.list("."), ["a.txt", "b.txt", "l.txt"]);
});

Deno.test("a repeated --through gets a notice", async () => {
  const args = ["anagram", "l.txt", "oat", "--through", "c", "--through", "g"];
  const { stdout, stderr } = await cli(args, { files: listFiles() });
  assert.match(stdout, /goat/);
  assert.match(stderr, /--through/);
});

Deno.test("an update that comes to expect a missing file names @ use", async () => {
  const files = listFiles();
  files.set("t.transcript", new TextEncoder().encode("$ wordlink summary l.txt\n"));
  assert.match((await cli(["replay", "t.transcript", "--update"], { files })).stderr, /@ use/);
});

Deno.test("--key is refused where it would replace an input or another output", async () => {
  const files = filesOf({ "l.txt": "cow\ngoat\n", "front.pdf": "Text\n", list: "cow\n" });
  const cases = [
    ["l.txt -o a.pdf --key ./a.pdf", /the puzzles go there too/],
    ["list -o a.pdf --key list", /an input.*Give --key/],
    ["l.txt -o a.pdf --front front.pdf --key front.pdf", /an input/],
    ["l.txt --front front.pdf -o front.pdf", /an input/],
    ["l.txt -o a.pdf --key k.pdf --record k.pdf", /k\.pdf/],
    ["l.txt -o a.pdf --key k.png", /writes a PDF/],
  ];
  for (const [line, message] of cases) {
    const { exit, stderr } = await cli(["wordsearch", ...line.split(" ")], { files });
    assert.match(stderr, message);
    assert.deepEqual([exit, files.list(".")], [2, ["front.pdf", "l.txt", "list"]]);
  }
});
