// Installs wordlink both ways, and uses it outside the checkout. It needs Node, npm and Chromium.
// An argument is a path with an older Deno and Node on it, on which they are then used again.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { delimiter, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { shell } from "./shell.ts";

const ROOT = fileURLToPath(new URL("../", import.meta.url));
const CLONED = ["main.ts", "mod.ts", "lib", "scripts", "deno.json", "deno.lock"];
const deno = Deno.execPath();
const scratch = Deno.makeTempDirSync();
/** An npm project that depends on the package. */
const project = join(scratch, "project");
/** Where the commands are run. No `package.json` or `deno.json` lies in it or above it. */
const folder = join(scratch, "elsewhere");
for (const made of [project, folder]) Deno.mkdirSync(made);
const write = (name: string, text: string, where = project): void =>
  Deno.writeTextFileSync(join(where, name), text);

type Environment = Record<string, string>;

/** Each command, and what it must print. Between them they load every dependency, font and list. */
const CALLS: [args: string, expected: RegExp, stdin?: string][] = [
  ["play words.csv", /Computer selects word "elephant"/, "1\napple\n\n7\n"],
  ["anagram batman", /^bantam +10$/m],
  ["search --theme animals z* --sort probability --hooks", /zebra/],
  ["search geese --define", /plural of goose: /],
  ["summary western.txt", / b: 1 /],
  ["analyze --theme countries", /Whoever opens/],
  ["add words.txt fig --create", /"fig" has been added/],
  ["save book.xlsx -o -", /^cow$/m],
  ["board --rack retina? --sort value", /^8[A-H] \w{7} +\d\d +\d\d\.\d/m],
  ["board game.gcg --review", /Final score/],
  ["board --rack retina? --sort win --trials 9 --threads 2", /^8[A-H] \w{7} .*% /m],
  ["practice --level expert --first computer --effort 0.01 --threads 2", /^Rack: /m],
  ["judge qi ox", /The play is valid/],
  ["quiz --cards cards.jsonl --import Anagrams.db", /cards.jsonl has 1 card/],
  ["quiz --cards cards.jsonl --new 0", /Next in \d+ days\.\n.* ox /, "ox\n"],
  ["batch --json", /"score":44/, "board --rack quiz\n"],
  ["crossword words.csv --format ipuz", /it has a trunk/],
  ["crossword words.csv -o words.ipuz --json", /"kind":"crossword"/],
  ["crossword --from words.ipuz --format puz", /ACROSS&DOWN[^]*it has a trunk/],
  ["crossword --theme farm --pick 8 --format html", /visualViewport/],
  ["crossword --dense --size 5 --define --json", /"dense":true/],
  ["wordsearch --theme all --json", /"title":"Weather"/],
  ["search cat --record cat.transcript", /is in the dictionary/],
  ["replay cat.transcript", /1 passed/],
  ["completions fish", /-l review/],
];

async function tryCommand(name: string, wordlink: string[], env: Environment): Promise<void> {
  write("words.csv", "word,clue\napple,a fruit\nelephant,it has a trunk\n", folder);
  write("words.txt", "", folder);
  Deno.writeFileSync(join(folder, "western.txt"), Uint8Array.of(0x62, 0x9c, 0x75, 0x66));
  Deno.copyFileSync(join(ROOT, "fixtures/games/club-night.gcg"), join(folder, "game.gcg"));
  Deno.copyFileSync(
    join(ROOT, "fixtures/cases/lists/groups-sheets.xlsx"),
    join(folder, "book.xlsx"),
  );
  const database = new DatabaseSync(join(folder, "Anagrams.db"));
  database.exec(
    `CREATE TABLE IF NOT EXISTS questions AS SELECT 'OX' question, 1 correct, 0 incorrect,
    1 streak, 0 last_correct, 1 cardbox, 1700000000 next_scheduled`,
  );
  database.close();
  write("cards.jsonl", "", folder);
  const run = (args: string, stdin = "") =>
    shell(folder, [...wordlink, ...args.split(" ")], stdin, env);
  for (const [args, expected, stdin] of CALLS) assert.match(await run(args, stdin), expected);
  for (const kind of ["wordsearch", "crossword"]) {
    await run(`${kind} words.csv --lang he -o ${kind}.pdf`);
    const pdf = Deno.readTextFileSync(join(folder, `${kind}.pdf`));
    assert.match(pdf, /^%PDF-(?=[^]*AtkinsonHyperlegible)(?=[^]*DejaVuSans)/);
  }
  console.log(`${name}: every command works.`);
}

const USE_LIBRARY = `
import * as wordlink from "wordlink";
import { englishDictionary } from "wordlink/english";
import { themeText } from "wordlink/themes";
import { definitionOf } from "wordlink/definitions";
import { Cards, Quiz } from "wordlink/quiz";
const read = async (source) => [...(await wordlink.readWordList(source)).entries].map((e) => e.word);
const game = new wordlink.Game(new wordlink.Dictionary(await read("apple, elephant")));
game.play("apple");
const puzzle = wordlink.makeWordSearch(["cat", "dog"]);
const results = [
  wordlink.computer("hard")(game),
  new wordlink.RackSolver(englishDictionary()).plays("batman")[0].word,
  ...await read(Uint8Array.of(0x62, 0x9c, 0x75, 0x66)),
  wordlink.renderHtml(puzzle).includes("pointerdown"),
  wordlink.makeCrossword(["cat", "cow"]).width,
  new wordlink.BoardSolver(englishDictionary())
    .moves(new wordlink.BoardPosition().withRack("quiz"), { sort: "value" })[0].score,
  (await themeText("farm")).includes("tractor"),
  (await definitionOf("geese")).split(":")[0],
  (await (await Quiz.start(new wordlink.Dictionary(["ox"]), { store: { cards: new Cards() } })).finish()).missed,
].join();
`;
const EXPECTED = "elephant,bantam,bœuf,true,3,44,true,plural of goose,ox";

async function tryNode(env: Environment): Promise<void> {
  write(
    "node.mjs",
    `${USE_LIBRARY}
import { renderPdf } from "wordlink/pdf";
console.log(results, new TextDecoder().decode((await renderPdf(puzzle)).subarray(0, 4)));`,
  );
  assert.equal(await shell(project, ["node", "node.mjs"], "", env), `${EXPECTED} %PDF\n`);
  console.log(`Node ${(await shell(project, ["node", "-v"], "", env)).trim()}: the library works.`);
}

async function tryTypes(): Promise<void> {
  write(
    "typed.mts",
    `import { Dictionary, makeWordSearch } from "wordlink";
import { englishDictionary } from "wordlink/english";
import { renderPdf } from "wordlink/pdf";
import { lookUpMeanings } from "wordlink/definitions";
const dictionary: Dictionary = englishDictionary();
// @ts-expect-error: a word may have no meaning
const meaning: string = (await lookUpMeanings(dictionary, ["cat"])).get("cat");
// @ts-expect-error: a size is a number
const size: string = dictionary.size;
await renderPdf(makeWordSearch([size]));`,
  );
  await shell(project, [
    "npx",
    "tsc",
    "--noEmit",
    "--strict",
    "--skipDefaultLibCheck",
    "--module",
    "nodenext",
    "typed.mts",
  ]);
  console.log("TypeScript: the declarations are whole.");
}

async function tryBrowser(): Promise<void> {
  write("browser.mjs", `${USE_LIBRARY}\ndocument.title = results;`);
  const bundle = await shell(project, [
    "npx",
    "esbuild",
    "browser.mjs",
    "--bundle",
    "--format=esm",
    "--platform=browser",
  ]);
  const executablePath = Deno.env.get("CHROMIUM") ??
    (await shell(project, ["which", "chromium"])).trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ type: "module", content: bundle });
    await page.waitForFunction("document.title !== ''");
    assert.equal(await page.title(), EXPECTED);
  } finally {
    await browser.close();
  }
  console.log("Chromium: the bundled library works.");
}

async function tryAll(env: Environment): Promise<void> {
  const version = (await shell(project, ["deno", "--version"], "", env)).split(" (")[0];
  // An older Deno adds to the lock file, and an install leaves a bundle, so both get a copy.
  const clone = Deno.makeTempDirSync({ dir: scratch });
  for (const name of CLONED) cpSync(join(ROOT, name), join(clone, name), { recursive: true });
  await shell(clone, ["deno", "task", "install"], "", { ...env, DENO_INSTALL_ROOT: clone });
  await tryCommand(`${version}, installed from a clone`, [join(clone, "bin", "wordlink")], env);
  await tryCommand(
    `${version}, installed by npm`,
    [join(scratch, "global", "bin", "wordlink")],
    env,
  );
  assert.match(await shell(clone, ["deno", "run", "main.ts", "play"], "7\n", env), /Main Menu/);
  assert.match(await shell(project, ["npx", "wordlink", "play"], "7\n", env), /Main Menu/);
  await tryNode(env);
}

try {
  await shell(ROOT, [deno, "task", "pack", join(project, "wordlink.tgz")]);
  write("package.json", "{}");
  await shell(project, ["npm", "install", "./wordlink.tgz", "esbuild@0.28.2", "typescript@5.9.3"]);
  await shell(project, [
    "npm",
    "install",
    "--global",
    "--prefix",
    join(scratch, "global"),
    "./wordlink.tgz",
  ]);
  await tryAll({});
  if (Deno.args.length > 0) await tryAll({ PATH: Deno.args[0] + delimiter + Deno.env.get("PATH") });
  await tryTypes();
  await tryBrowser();
} finally {
  Deno.removeSync(scratch, { recursive: true });
}
