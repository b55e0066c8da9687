import assert from "node:assert/strict";
import { run } from "../../lib/cli/run.ts";
import { memoryHost } from "../../lib/host/memory_host.ts";
import { StreamInput } from "../../lib/host/stream_input.ts";
import { filesOf, fixture } from "../support.ts";

/** The passing lines of a command, on a clock by which everything takes long. */
async function statusOf(...args) {
  const shown = [];
  const files = filesOf({
    "nato.txt": fixture("themes/nato.txt"),
    "g.gcg": fixture("games/club-night.gcg"),
    "a.transcript": "$ wordlink search zzzzzq\n",
    "b.transcript": "",
  });
  const input = new StreamInput(() => Promise.resolve(undefined), { write() {} }, false);
  let now = 0;
  performance.now = () => now += 1000;
  try {
    await run(args, { ...memoryHost({ input, files }), status: (text) => shown.push(text) });
  } finally {
    delete performance.now;
  }
  assert.equal(shown.at(-1), "");
  return shown.join("\n");
}

const CALLS = [
  [["anagram", "--phrase", "dormitory", "--max-words", "3"], /^\[#+\.+\] [1-9]\d%$/m],
  [["wordsearch", "nato.txt", "--size", "min", "--attempts", "5"], /\d%, trying 12 x 12/],
  [["crossword", "nato.txt", "--size", "min", "--attempts", "2"], /\d%, trying 16 x 16/],
  [["wordsearch", "nato.txt", "--count", "3", "-o", "b.pdf"], /2 of 3[^]*\d%, drawing the pages/],
  [["analyze", "--theme", "animals"], /^\[.{30}\] \d+%/m],
  [["board", "g.gcg", "--review"], /^\[#{15}\.{15}\] 3 of 6$/m],
  [["board", "--rack", "retinas", "--sort", "win", "--effort", "0.05"], /\d%, 8\w \w+ leads$/m],
  [["board", "g.gcg", "--review", "--sort", "win", "--trials", "1"], /\d%, turn 4 of 6$/m],
  [
    ["practice", "--level", "expert", "--first", "computer", "--effort", "0.01"],
    /\d%, the computer is thinking$/m,
  ],
  [["replay", "a.transcript", "b.transcript"], /1 of 2/],
];

for (const [args, expected] of CALLS) {
  Deno.test(`${args.join(" ")} shows progress`, async () =>
    assert.match(await statusOf(...args), expected));
}
