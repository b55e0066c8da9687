import * as fc from "fast-check";
import assert from "node:assert/strict";
import { toBytes } from "../../lib/base/bytes.ts";
import { WordlinkError } from "../../lib/base/errors.ts";
import { parseTranscript } from "../../lib/transcript/transcript.ts";
import { joinWords, splitWords } from "../../lib/transcript/words.ts";
import { formatTranscript } from "../../lib/transcript/write.ts";
import { check } from "../support.ts";

const piece = fc.constantFrom(
  ..."ab \t\"'\\#$>|:^Dé\n\r\x1b\u2028\u00a0",
  "^D",
  "\\u0041",
  "base64",
);
const text = fc.string({ unit: piece });

Deno.test("a command line is split at spaces, with quotes only", async () => {
  assert.deepEqual(splitWords(`add "ice cream" 'a "b"' cat's a\\ b C:\\new c?t "" x#y # rest`), [
    "add",
    "ice cream",
    'a "b"',
    "cat's",
    "a b",
    "C:\\new",
    "c?t",
    "",
    "x#y",
  ]);
  assert.throws(() => splitWords('add "ice'), /not closed/);
  await check(
    fc.property(fc.array(text), (words) => assert.deepEqual(splitWords(joinWords(words)), words)),
    2000,
  );
});

Deno.test("the parser reads back what the writer writes", async () => {
  const name = text.filter(Boolean);
  const kinds = (...names) => fc.constantFrom(...names);
  const event = fc.oneof(
    fc.record({ kind: kinds("stdout", "stderr", "input"), text }),
    fc.constant({ kind: "end" }),
  );
  const command = fc.record({
    kind: kinds("command"),
    args: fc.array(text),
    body: fc.array(event),
    exit: fc.nat(2),
  });
  const content = fc.oneof(
    fc.uint8Array({ size: "medium" }),
    text.map((lines) => toBytes(`${lines}\n`)),
  );
  const step = fc.oneof(
    command,
    fc.record({ kind: kinds("file", "check"), name, content }),
    fc.record({ kind: kinds("use"), name, path: name }),
    fc.record({ kind: kinds("comment"), text: kinds("", "# note") }),
  );
  const bare = (steps) =>
    JSON.parse(
      JSON.stringify(steps, (key, value) => /^(last)?line$/i.test(key) ? undefined : value),
    );
  await check(
    fc.property(fc.array(step), command, (some, last) => {
      const steps = [{ kind: "version" }, ...some, last];
      assert.deepEqual(bare(parseTranscript(formatTranscript(steps), "t")), bare(steps));
    }),
    1000,
  );
});

Deno.test("any text parses, or fails with its file and line", async () => {
  const start = fc.constantFrom(
    "$ wordlink ",
    "@ file ",
    "@ check a base64",
    "@ ",
    "|",
    '>"',
    "? ",
    ": ",
    "",
  );
  await check(
    fc.property(fc.array(fc.tuple(start, text)), (lines) => {
      try {
        parseTranscript(lines.map((parts) => parts.join("")).join("\n"), "t");
      } catch (error) {
        assert.ok(error instanceof WordlinkError);
        assert.match(error.message, /^t:\d+: [^\n]+$/);
      }
    }),
    3000,
  );
});

Deno.test("errors name the right line", () => {
  const cases = [
    ["@ transcript 2\n", /t:1: .*Upgrade/],
    ["# a\n| orphan\n", /t:2:/],
    ["$ wordlink summary\n|tight\n", /t:2: Put a space/],
    ["$ rm -rf x\n", /t:1: .*\$ wordlink/],
    ["\n@ file a base64\n: !!\n$ wordlink", /t:2: .*base64/],
    ["# nothing\n", /no command/],
  ];
  for (const [source, message] of cases) assert.throws(() => parseTranscript(source, "t"), message);
});
