import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { relative } from "node:path";
// Each registers its own tests, and one for each pinned transcript.
import "../fixtures/release-1.0.0/program.ts";
import "../fixtures/release-1.1.0/program.ts";
import { DenoFiles } from "../lib/host/deno_files.ts";
import { filesBelow } from "../lib/host/walk.ts";
import { Crossword, WordSearch } from "../mod.ts";
import { cli, filesOf, finish, jsonLines, ROOT, spawn } from "./support.ts";

const RELEASES = {
  "1.0.0": {
    digest: "9d3e82e7db6349b0a50e1bc9df3967382f36c3f8286d5e9655255176db3a123d",
    others: ["program.ts"],
    kind: WordSearch,
    reprint: ["wordsearch", "--solve"],
  },
  "1.1.0": {
    digest: "d6f65aa2f200037611e637deec23da62d0394beac4837790c50135455c43d3b4",
    others: ["program.ts", "book.xlsx"],
    kind: Crossword,
    reprint: ["crossword", "--from"],
  },
};

/** Release 1.0.0 ignored `--hooks` with a pattern. It is the one result that has been corrected. */
const CORRECTION =
  ',"matchHooks":[{"front":[],"back":[]},{"front":["s"],"back":[]},{"front":[],"back":[]}]';

function asReleased(path) {
  if (!path.endsWith("search.transcript")) return Deno.readFileSync(path);
  return Deno.readTextFileSync(path).replace(CORRECTION, "");
}

Deno.test("a program for each release still passes the type check", async () => {
  const programs = Object.keys(RELEASES).map((version) => `fixtures/release-${version}/program.ts`);
  const check = spawn(Deno.execPath(), ["check", "--quiet", ...programs], { cwd: ROOT });
  const { exit, stderr } = await finish(check);
  assert.equal(exit, 0, stderr);
});

for (const [version, { digest, others, kind, reprint }] of Object.entries(RELEASES)) {
  const pinned = `${ROOT}fixtures/release-${version}`;
  const filesIn = (folder) => filesBelow(new DenoFiles(), `${pinned}/${folder}`);

  Deno.test(`the pinned release ${version} has not been updated`, () => {
    const hash = createHash("sha256");
    const paths = [...filesIn("transcripts"), ...filesIn("puzzles")];
    for (const path of [...paths, ...others.map((name) => `${pinned}/${name}`)]) {
      hash.update(relative(pinned, path).replaceAll("\\", "/")).update(asReleased(path));
    }
    assert.equal(hash.digest("hex"), digest);
  });

  for (const path of filesIn("puzzles")) {
    Deno.test(`${relative(pinned, path)} of ${version} opens whole, and prints`, async () => {
      const text = Deno.readTextFileSync(path);
      const stored = jsonLines(text);
      assert.deepEqual(stored.map((json) => kind.fromJSON(json).toJSON()), stored);
      const files = filesOf({ "p.jsonl": text });
      const convert = (format) => cli([...reprint, "p.jsonl", "--format", format], { files });
      assert.deepEqual(await convert("json"), { exit: 0, stdout: text, stderr: "" });
      const { stdout } = await convert("text");
      for (const json of stored) {
        const showsClues = kind === Crossword && !kind.fromJSON(json).isFillIn;
        for (const { word, clue } of json.words) {
          assert.ok(stdout.includes(showsClues ? clue : word), word);
        }
      }
    });
  }
}
