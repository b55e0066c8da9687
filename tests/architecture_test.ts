import assert from "node:assert/strict";
import { dirname, join, relative } from "node:path";
import config from "../deno.json" with { type: "json" };
import { DenoFiles } from "../lib/host/deno_files.ts";
import { filesBelow } from "../lib/host/walk.ts";
import { VERSION } from "../lib/base/version.ts";
import { ROOT } from "./support.ts";

const LIB = join(ROOT, "lib");
const WORDS = ["dictionary", "wordlist", "text"];
/** The folders that each may import from. The files at the top of lib are open to all. */
const ALLOWED = {
  text: [],
  wordlist: ["text"],
  dictionary: ["wordlist", "text"],
  link: WORDS,
  rack: WORDS,
  puzzle: WORDS,
  host: ["text"],
  transcript: ["host", "text"],
  cli: ["link", "rack", "puzzle", "transcript", "host", ...WORDS],
};

const sources = filesBelow(new DenoFiles(), LIB).filter((path) => path.endsWith(".ts")).map((
  path,
) => ({
  name: relative(LIB, path).replaceAll("\\", "/"),
  code: Deno.readTextFileSync(path).replace(/\/\*\*[^]*?\*\//g, ""),
}));
const folderOf = (name) => /^(\w+)[\\/]/.exec(name)?.[1];

Deno.test("imports point one way", () => {
  assert.ok(sources.length > 50);
  for (const { name, code } of sources.filter(({ name }) => name !== "testing.ts")) {
    const own = folderOf(name);
    for (const [, path] of code.matchAll(/(?:from |import\()"(\.[^"]+)"/g)) {
      const target = folderOf(join(dirname(name), path));
      assert.ok(
        !target || target === own || ALLOWED[own]?.includes(target),
        `${name} imports ${path}`,
      );
    }
  }
});

Deno.test("only the Deno host and the test helper touch Deno", () => {
  const touching = sources.filter(({ code }) => /\bDeno\.\w/.test(code)).map(({ name }) => name);
  assert.deepEqual(touching, [
    "host/deno_files.ts",
    "host/deno_host.ts",
    "host/deno_io.ts",
    "testing.ts",
  ]);
});

Deno.test("the command and the package have one version", () => {
  assert.equal(VERSION, config.version);
});
