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
    await check(
      fc.asyncProperty(
        fc.array(value, { maxLength: 1 }),
        fc.array(flag, { maxLength: 3 }),
        async (rest, given) => {
          const { exit, stdout, stderr } = await cli([name, "d.txt", ...rest, ...given.flat()], {
            files: someFiles(),
            stdin: "cat\n",
          });
          assert.ok([0, 1, 2].includes(exit));
          assert.ok(!(stdout + stderr).includes("\x1b"));
          if (exit === 2) {
            assert.match(stdout.includes('"error"') ? "wordlink: " : stderr, /^wordlink: /);
          }
          for (const message of stderr.split(/^wordlink: /m)) {
            assert.ok(message.trim().split("\n").length <= 2, stderr);
          }
        },
      ),
      250,
    );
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
