import assert from "node:assert/strict";
import { testTranscripts } from "../lib/testing.ts";
import { cli, finish, ROOT, spawn, testInFolder } from "./support.ts";

testTranscripts(new URL("../fixtures/transcripts", import.meta.url));

const pages = [
  "README.md",
  ...Array.from(Deno.readDirSync(`${ROOT}docs`), ({ name }) => `docs/${name}`),
];
for (const page of pages.filter((name) => name.endsWith(".md"))) {
  const sessions = Deno.readTextFileSync(ROOT + page).matchAll(/^```transcript\n([^]*?)^```/gm);
  for (const [i, [, stdin]] of [...sessions].entries()) {
    Deno.test(`${page}, session ${i + 1}`, async () => {
      const { stdout, stderr } = await cli(["replay"], { stdin });
      assert.equal(stdout + stderr, "1 passed, 0 failed\n");
    });
  }
}

testInFolder("the test helper reports a transcript that differs, as TAP", async (cwd) => {
  Deno.writeTextFileSync(`${cwd}/a.transcript`, "$ wordlink search cat\n| no\n");
  Deno.writeTextFileSync(
    `${cwd}/b.transcript`,
    '$ wordlink search cat\n| "cat" is in the dictionary.\n',
  );
  const helper = import.meta.resolve("../lib/testing.ts");
  Deno.writeTextFileSync(`${cwd}/t.js`, `(await import("${helper}")).testTranscripts(".");`);
  const args = [
    "test",
    "-R",
    "--no-check",
    "--reporter=tap",
    "--config",
    `${ROOT}deno.json`,
    "t.js",
  ];
  const { exit, stdout } = await finish(spawn(Deno.execPath(), args, { cwd }));
  assert.equal(exit, 1);
  assert.match(stdout, /not ok 1 - a\.transcript[^]*\nok 2 - b\.transcript/);
});
