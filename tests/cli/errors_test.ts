import * as fc from "fast-check";
import assert from "node:assert/strict";
import { COMMON_FLAGS } from "../../lib/cli/flags.ts";
import { COMMANDS, loadCommand } from "../../lib/cli/catalogue.ts";
import { check, cli, filesOf, fixture, jsonLines } from "../support.ts";

const someFiles = () =>
  filesOf({
    "d.txt": "cat\nact\ntaxi\n",
    "empty.txt": "",
    "a.zip": fixture("lists/archive.zip"),
    "dir/e.txt": "owl\n",
  });

/** The answers of a JSON batch that tell of an error. */
const failedLines = (stdout) => stdout.match(/^{"line":\d+,"exit":2,.*"error":".+"}$/gm) ?? [];

Deno.test("each kind of outcome has its exit code, and its stream", async () => {
  const outcomes = [
    ["search d.txt cat", 0],
    ["search d.txt cat dog", 1],
    ["search d.txt dog [", 2],
    ["anagram d.txt zz", 1],
    ["anagram d.txt 4", 2],
    ["add d.txt act", 1],
    ["add no.txt owl", 2],
    ["summary a.zip", 2],
    ["save d.txt --definitions", 2],
    ["analyze d.txt --after cat,act", 2],
    ["play d.txt --players 1", 0],
    ["play empty.txt --players 1", 2],
    ["wordsearch d.txt --size 3", 1],
    ["wordsearch empty.txt", 2],
    ["replay d.txt", 2],
    ["frobnicate", 2],
  ];
  for (const [line, expected] of outcomes) {
    const { exit, stderr } = await cli(line.split(" "), { files: someFiles() });
    assert.equal(exit, expected, line);
    if (exit !== 1) assert.equal(stderr.startsWith("wordlink: "), exit === 2, line);
  }
});

for (const name of Object.keys(COMMANDS)) {
  Deno.test(`${name} has help, and no call of it crashes`, async () => {
    assert.match(
      (await cli([name, "--help"])).stdout,
      new RegExp(`^Usage: wordlink ${name} [^]*Examples:\n`),
    );
    const flags = Object.entries({ ...(await loadCommand(name)).flags, ...COMMON_FLAGS });
    const value = fc.constantFrom(
      "",
      "0",
      "1",
      "3",
      "-",
      "d.txt",
      "empty.txt",
      "a.zip",
      "dir",
      "no.txt",
      "[",
      "é\x1b",
      "fr",
      "E,S",
      "min",
    );
    const flag = fc.tuple(fc.constantFrom(...flags), value).map(([[key, flag], text]) =>
      flag.value ? [`--${key}`, text] : [`--${key}`]
    );
    const exits = new Set();
    await check(
      fc.asyncProperty(
        fc.array(value, { maxLength: 1 }),
        fc.array(flag, { maxLength: 3 }),
        async (rest, given) => {
          const { exit, stdout, stderr } = await cli([name, "d.txt", ...rest, ...given.flat()], {
            files: someFiles(),
            stdin: "cat\n",
          });
          exits.add(exit);
          assert.ok(!(stdout + stderr).includes("\x1b"));
          // An error always says why, and an answer, good or bad, is never silent.
          if (exit === 2) {
            assert.ok(stderr.startsWith("wordlink: ") || failedLines(stdout).length > 0);
          } else assert.deepEqual([stdout + stderr === "", failedLines(stdout)], [false, []]);
          if (
            given.some(([key]) => key === "--help") && exit !== 2
          ) assert.equal(exit, 0);
          for (const message of stderr.split(/^wordlink: /m)) {
            assert.ok(message.trim().split("\n").length <= 2, stderr);
          }
        },
      ),
      250,
    );
    assert.ok(exits.has(0) && exits.has(2), `Only ${[...exits]} came up.`);
  });
}

Deno.test("no control character from a file reaches the terminal", async () => {
  const files = filesOf({ "d.txt": "T\x1b[2J:\ncat - soft\x1b[31m\x9b\ndog - loud\n" });
  for (
    const args of [["search", "d.txt", "cat"], ["search", "d.txt", "cat", "--json"], [
      "wordsearch",
      "d.txt",
      "--clues",
    ]]
  ) {
    const { stdout, stderr } = await cli(args, { files });
    assert.ok(stdout.includes("soft") && !/[^\n -~]/.test(stdout + stderr));
  }
});

Deno.test("a batch answer too large to hold is still one JSON object", async () => {
  const [answer] = jsonLines((await cli(["batch", "--json"], { stdin: "search * cat" })).stdout);
  assert.deepEqual([answer.line, answer.exit, answer.results.length], [1, 0, 2]);
  assert.ok(answer.results[0].matches.length > 200_000);
});

Deno.test("piped input may have CRLF, a byte-order mark and no last newline", async () => {
  const { stdout } = await cli(["search", "d.txt", "--json"], {
    files: someFiles(),
    stdin: "\ufeffcat\r\n\r\nact",
  });
  assert.deepEqual(jsonLines(stdout).map(({ query }) => query), ["cat", "act"]);
});
