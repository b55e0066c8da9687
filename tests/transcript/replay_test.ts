import * as fc from "fast-check";
import assert from "node:assert/strict";
import { toBytes, toText } from "../../lib/base/bytes.ts";
import { check, cli, filesOf, fixture } from "../support.ts";

const GOOD = `@ transcript 1
@ file d.txt
: cat
$ wordlink add d.txt
> dog
> cat
> ^D
| "dog" has been added to the dictionary.
| "cat" is already in the dictionary.
? 1
@ check d.txt
: cat
: dog
`;

async function replay(text, ...flags) {
  const files = filesOf({ "t.transcript": text });
  return {
    ...await cli(["replay", "t.transcript", ...flags], { files }),
    files,
    text: toText(files.get("t.transcript")),
  };
}

Deno.test("the harness passes what is right, and writes nothing", async () => {
  const { exit, stdout, files } = await replay(GOOD);
  assert.deepEqual([exit, stdout, files.list(".")], [0, "1 passed, 0 failed\n", ["t.transcript"]]);
  assert.equal(
    (await replay(GOOD.replaceAll("\n", "  \r\n").replace("@ transcript 1", ""))).exit,
    0,
  );
});

Deno.test("the harness fails each kind of difference, with its line", async () => {
  const faults = [
    [
      "has been added",
      "was added",
      /^t\.transcript:8: [^]*\n- \| "dog" was added.*\n\+ \| "dog" has been added/,
    ],
    ['| "cat"', '! "cat"', /:9: /],
    ["? 1\n", "", /\+ \? 1/],
    [": dog", ": pig", /:13: The file differs/],
    ["check d.txt", "check e.txt", /:11: There is no file e.txt/],
    ["> ^D\n", "", /input ran out/],
    ["> ^D\n", "> ^D\n> more\n", /:8: This input was left over/],
  ];
  for (const [from, to, message] of faults) {
    const { exit, stdout } = await replay(GOOD.replace(from, to));
    assert.equal(exit, 1);
    assert.match(stdout, message);
    assert.ok(stdout.endsWith("0 passed, 1 failed\n"));
  }
});

Deno.test("no transcript, or a broken one, is an error", async () => {
  const files = filesOf({ "d/readme.txt": "", "e/a.transcript": "what", "e/b.transcript": GOOD });
  assert.equal((await cli(["replay", "d"], { files })).exit, 2);
  assert.equal((await cli(["replay"])).exit, 2);
  const { exit, stdout, stderr } = await cli(["replay", "e"], { files });
  assert.deepEqual([exit, stdout], [2, "1 passed, 1 failed\n"]);
  assert.match(stderr, /a\.transcript:1:/);
});

Deno.test("update fills in a bare transcript, and keeps comments and CRLF", async () => {
  const commented =
    GOOD.replace("> cat", "# a repeat\n> cat").replace('| "cat"', '# no error\n| "cat"') + "# end";
  const bare = commented.replace(/^(\| "dog"|\?|: dog).*\n/gm, "").replace("already", "yet");
  const updated = await replay(bare.replaceAll("\n", "\r\n"), "--update");
  assert.equal(
    updated.text.replace("# no error\r\n", ""),
    commented.replace("# no error\n", "").replaceAll("\n", "\r\n"),
  );
  assert.ok(updated.text.includes("# no error"));
  const again = await replay(updated.text, "--update");
  assert.deepEqual([again.text, again.stdout], [updated.text, "1 passed, 0 failed\n"]);
});

Deno.test("update never drops typed lines", async () => {
  const text = GOOD.replace("> ^D\n", "> ^D\n> more\n");
  const result = await replay(text, "--update");
  assert.deepEqual([result.exit, result.text], [1, text]);
});

Deno.test("output that looks like markers, or is empty, survives", async () => {
  const list = '@ file d.json\n: ["$ wordlink x", "> é", "# c", "@ file"]\n';
  const { text } = await replay(
    `${list}$ wordlink save d.json -o -\n$ wordlink search d.json\n> ^D`,
    "--update",
  );
  assert.ok(text.includes("| $ wordlink x\n| > é\n| # c\n"));
  assert.equal((await replay(text)).exit, 0);
});

Deno.test("a used list is read once, and one transcript's changes never reach the next", async () => {
  const text =
    `@ use d.txt ../d.txt\n$ wordlink batch d.txt\n> add dog\n| "dog" has been added to the dictionary.
> save\n| The dictionary has been saved to d.txt.\n> ^D\n`;
  const files = filesOf({ "d.txt": "cat\n", "t/a.transcript": text, "t/b.transcript": text });
  const read = files.read.bind(files);
  const reads = [];
  files.read = (path) => (reads.push(path), read(path));
  assert.equal((await cli(["replay", "t"], { files })).stdout, "2 passed, 0 failed\n");
  assert.deepEqual([reads.filter((path) => path === "d.txt").length, toText(files.get("d.txt"))], [
    1,
    "cat\n",
  ]);
});

Deno.test("a transcript that replays itself ends", async () => {
  const { exit } = await replay(
    "@ use t.transcript t.transcript\n$ wordlink replay t.transcript\n",
  );
  assert.equal(exit, 1);
});

Deno.test("play replays a piped transcript, with its list standing in", async () => {
  const files = filesOf({ "mine.txt": "cat\n" });
  const stdin = '$ wordlink search any.txt cat\n| "cat" is in the dictionary.\n';
  const passed = await cli(["play", "mine.txt"], { files, stdin });
  assert.deepEqual([passed.exit, passed.stdout.endsWith("1 passed, 0 failed\n")], [0, true]);
  assert.equal(
    (await cli(["play", "mine.txt"], { files, stdin: stdin.replace("is in", "is") })).exit,
    1,
  );
});

Deno.test("a large file is copied beside the recording, once", async () => {
  const list = Array.from({ length: 20_000 }, (_, i) => `w${i}\n`).join("");
  const files = filesOf({ "big.txt": list });
  const { stderr } = await cli(["search", "big.txt", "w1", "--record", "t/a.transcript"], {
    files,
  });
  await cli(["add", "big.txt", "new", "--record", "t/b.transcript"], { files });
  assert.match(stderr, /over 64 KiB/);
  assert.equal(files.list("t").length, 3);
  assert.match(
    toText(files.get("t/b.transcript")),
    /@ use big.txt [\da-f]{16}\.txt\n[^]*@ check big.txt sha256/,
  );
  assert.equal((await cli(["replay", "t"], { files })).stdout, "2 passed, 0 failed\n");
});

Deno.test("a recording spells out the menu that a terminal chose, and overwrites no list", async () => {
  const files = filesOf({ "d.txt": "cat\n" });
  await cli(["anagram", "d.txt", "--record", "t.transcript"], {
    files,
    stdin: "2\ntac\n0\n",
    isTerminal: true,
  });
  assert.match(toText(files.get("t.transcript")), /\$ wordlink anagram d.txt --menu\n/);
  assert.equal((await cli(["replay", "t.transcript"], { files })).exit, 0);
  assert.equal((await cli(["summary", "--record", "d.txt"], { files })).exit, 2);
  assert.equal(toText(files.get("d.txt")), "cat\n");
});

Deno.test("any session, recorded, replays and is left alone by update", async () => {
  const line = fc.constantFrom(
    ..."1234567y?",
    "",
    " ",
    "apple",
    "elephant",
    "taxi",
    "zèbre",
    "^D",
    "a\x1bb",
    '"',
    "search a*",
    "add cat",
    "save",
    "play",
    "x".repeat(30),
  );
  const command = fc.constantFrom(
    "play",
    "play --players 2 --json",
    "play --level hard --first computer",
    "batch",
    "batch --json",
    "anagram --menu",
    "anagram --all",
    "search",
    "add",
    "save --sort",
    "save -o out.txt",
    "wordsearch --count 2",
    "wordsearch --out-dir D",
    "wordsearch -",
    "analyze",
    "summary --nonsense",
  );
  const list = fc.constantFrom(
    "clean.txt",
    "untidy.txt",
    "french-utf16.txt",
    "sheet.csv",
    "clean.txt.gz",
    "archive.zip",
  );
  await check(
    fc.asyncProperty(
      command,
      list,
      fc.array(line, { maxLength: 25, size: "max" }),
      async (words, list, lines) => {
        const [name, ...flags] = words.split(" ");
        const files = filesOf({ "my list.txt": fixture(`lists/${list}`) });
        await cli([name, "my list.txt", "--record", "t.transcript", ...flags], {
          files,
          stdin: lines.join("\n"),
        });
        if (words.includes("nonsense")) return assert.equal(files.kind("t.transcript"), undefined);
        const recorded = toText(files.get("t.transcript"));
        const { stdout, text } = await replay(recorded, "--update");
        assert.equal(stdout, "1 passed, 0 failed\n", recorded);
        assert.deepEqual(toBytes(text), files.get("t.transcript"));
      },
    ),
    600,
  );
});

Deno.test("a recording does not check a file that another program changed meanwhile", async () => {
  const files = filesOf({ "d.txt": "cat\n" });
  const update = files.update.bind(files);
  files.update = (...args) => {
    files.set("d.txt", toBytes("cat\ntheirs\n"));
    return update(...args);
  };
  await cli(["add", "d.txt", "dog", "--record", "t.transcript"], { files });
  assert.equal(toText(files.get("d.txt")), "cat\ntheirs\ndog\n");
  assert.equal((await cli(["replay", "t.transcript"], { files })).exit, 0);
});
