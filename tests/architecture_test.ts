import assert from "node:assert/strict";
import { posix, relative } from "node:path";
import config from "../deno.json" with { type: "json" };
import development from "../scripts/deno.json" with { type: "json" };
import app from "../lib/web/deno.json" with { type: "json" };
import { VERSION } from "../lib/base/version.ts";
import { DenoFiles } from "../lib/host/deno_files.ts";
import { filesBelow } from "../lib/host/walk.ts";
import { ROOT } from "./support.ts";

const WORDS = ["dictionary", "wordlist", "text"];
/** The folders that each may import from, besides `base`. The longest match counts. */
const ALLOWED = {
  base: [],
  text: [],
  wordlist: ["text"],
  "wordlist/read": ["wordlist/*", "text"],
  dictionary: ["wordlist", "text"],
  link: WORDS,
  scrabble: WORDS,
  "scrabble/tiles": ["text"],
  quiz: ["scrabble", ...WORDS],
  puzzle: WORDS,
  host: ["text"],
  transcript: ["host", "text"],
  cli: ["link", "scrabble", "quiz", "puzzle", "transcript", "host", ...WORDS],
  web: [],
};

function modulesBelow(folder) {
  const paths = filesBelow(new DenoFiles(), folder).filter((path) => /\.tsx?$/.test(path));
  return new Map(paths.map((path) => {
    const name = relative(folder, path).replaceAll("\\", "/");
    const code = Deno.readTextFileSync(path).replace(/\/\*\*[^]*?\*\//g, "");
    // Types and dynamic imports count too.
    const imports = Array.from(
      code.matchAll(/(?:from |import |import\(\s*)"(\.[^"]+\.tsx?)"/g),
      ([, target]) => posix.join(posix.dirname(name), target),
    );
    return [name, { code, imports }];
  }));
}

const modules = modulesBelow(`${ROOT}lib`);
const namesWhere = (test) =>
  [...modules].filter(([name, { code }]) => test(code, name)).map(([name]) => name);

/** Whether a module lies in a folder, or for `folder/*` directly in it. */
const isIn = (name, folder) =>
  folder.endsWith("/*")
    ? posix.dirname(name) === folder.slice(0, -2)
    : name.startsWith(`${folder}/`);

function firstCircle(importsOf, names) {
  const cleared = new Set();
  function visit(name, path) {
    if (path.includes(name)) return [...path.slice(path.indexOf(name)), name];
    if (cleared.has(name)) return undefined;
    for (const target of importsOf(name)) {
      const circle = visit(target, [...path, name]);
      if (circle) return circle;
    }
    cleared.add(name);
  }
  return names.map((name) => visit(name, [])).find(Boolean);
}

Deno.test("imports point one way", () => {
  assert.ok(modules.size > 100);
  for (const [name, { imports }] of modules) {
    if (name === "testing.ts") continue;
    const own = Object.keys(ALLOWED).findLast((folder) => isIn(name, folder));
    assert.ok(own, `${name} is in no known folder`);
    for (const target of imports) {
      const isAllowed = [own, "base", ...ALLOWED[own]].some((folder) => isIn(target, folder));
      assert.ok(isAllowed, `${name} imports ${target}`);
    }
  }
});

Deno.test("the app has the library only by its public entry points, and the same packages", () => {
  const ofApp = namesWhere((_, name) => isIn(name, "web"));
  assert.ok(ofApp.length > 20);
  const outside = ofApp.flatMap((name) => modules.get(name).imports).filter((name) =>
    !isIn(name, "web")
  );
  assert.deepEqual(outside, []);
  for (const [name, source] of Object.entries(app.imports)) {
    if (!name.startsWith("wordlink")) assert.equal(source, config.imports[name] ?? source);
    else {assert.equal(
        `./${posix.join("lib/web", source)}`,
        config.exports[name.replace("wordlink", ".")],
      );}
  }
});

Deno.test("no import leads back to where it began", () => {
  const sample = { a: ["b"], b: ["c", "d"], c: [], d: ["b"] };
  assert.deepEqual(firstCircle((name) => sample[name], ["a"]), ["b", "d", "b"]);
  assert.equal(firstCircle((name) => modules.get(name).imports, [...modules.keys()]), undefined);
});

Deno.test("layouts and back ends know no kind of puzzle", () => {
  const isOfKind = (name) => /^puzzle\/(?!render\/|make\/)\w+\//.test(name);
  assert.ok(modules.get("puzzle/kinds.ts").imports.some(isOfKind));
  assert.deepEqual(
    namesWhere((code, name) =>
      isIn(name, "puzzle/render") &&
      (modules.get(name).imports.some(isOfKind) || /word ?search|crossword/i.test(code))
    ),
    [],
  );
});

Deno.test("only the catalogue leads from the frame to the commands", () => {
  const isCommand = (name) => isIn(name, "cli/commands");
  assert.deepEqual(
    namesWhere((_, name) => !isCommand(name) && modules.get(name).imports.some(isCommand)),
    ["cli/catalogue.ts"],
  );
});

Deno.test("commands print nothing themselves", () => {
  assert.deepEqual(
    namesWhere((code, name) =>
      isIn(name, "cli/commands") && /\.(print\w*|writeAll|write)\(/.test(code)
    ),
    ["cli/commands/batch/line_answer.ts"],
  );
});

Deno.test("only the command line names flags", () => {
  // Deno's own --allow flags, and the styles of the page, are not ours to rename.
  const FLAG = /(?<![\w\])-])--(?!allow|print-|columns|rows)[a-z]+(?=[ .,;"`])|save -o/;
  const STYLE_PROPERTY = /"--[a-z]+": |setProperty\("--[a-z]+"/g;
  const inText = (code) => (code.match(/"[^"\n]*"|`[^`]*`/g) ?? []).some((text) => FLAG.test(text));
  const codeOf = (code, name) => isIn(name, "web") ? code.replace(STYLE_PROPERTY, "") : code;
  assert.ok(inText(modules.get("cli/flag_wording.ts").code));
  assert.deepEqual(
    namesWhere((code, name) => !isIn(name, "cli") && inText(codeOf(code, name))),
    [],
  );
});

Deno.test("only the Deno host and the test helper touch Deno", () => {
  assert.deepEqual(
    namesWhere((code, name) => /\bDeno\.\w/.test(code) && !name.startsWith("host/deno_")),
    ["testing.ts"],
  );
});

Deno.test("each folder of tests has its folder of source", () => {
  const folders = new Set([...modules.keys()].map(posix.dirname));
  for (const name of modulesBelow(`${ROOT}tests`).keys()) {
    assert.ok(folders.has(posix.dirname(name)), name);
  }
});

Deno.test("tests and scripts use the product's own versions, and users get nothing of theirs", () => {
  const imported = [...modules.values()].map(({ code }) => code).join();
  for (const [name, source] of Object.entries(config.imports)) {
    assert.equal(development.imports[name], source);
    assert.ok(imported.includes(`"${name}`), `${name} is not used`);
  }
});

Deno.test("the command and the package have one version", () => {
  assert.equal(VERSION, config.version);
});
