// Builds the npm tarball: deno task pack [FILE.tgz]
// `deno pack` does the work. It insists on a scoped name and leaves text imports that Node 20
// cannot load, so it is run on a prepared copy, and its package.json is finished afterwards.
import { cpSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import config from "../deno.json" with { type: "json" };
import { DenoFiles } from "../lib/host/deno_files.ts";
import { filesBelow } from "../lib/host/walk.ts";
import { shell } from "./shell.ts";

const ROOT = fileURLToPath(new URL("../", import.meta.url));
const SHIPPED = ["main.ts", "mod.ts", "lib", "docs", "README.md", "LICENSE", "NOTICES.md"];
/** No import leads to the worker, so it is packed as an entry point. */
const WORKER = { "./worker": "./lib/scrabble/lookahead/worker.ts" };
const DATA_IMPORTS = [
  /(from )"(\.[^"]+)" with { type: "(text|json)" }/g,
  /(import\()"(\.[^"]+)", { with: { type: "(text|json)" } }/g,
];

/** Turns each imported data file into a module. */
function inlineData(path: string): void {
  const asModule = (_: string, opening: string, name: string, type: string): string => {
    const data = join(dirname(path), name);
    const text = Deno.readTextFileSync(data);
    const value = type === "json" ? text : JSON.stringify(text);
    Deno.writeTextFileSync(`${data}.ts`, `export default ${value};\n`);
    Deno.removeSync(data);
    return `${opening}"${name}.ts"`;
  };
  const code = Deno.readTextFileSync(path);
  Deno.writeTextFileSync(
    path,
    DATA_IMPORTS.reduce((done, pattern) => done.replace(pattern, asModule), code),
  );
}

function finishPackage(folder: string): void {
  const manifest = JSON.parse(Deno.readTextFileSync(join(folder, "package.json")));
  // The versions stay exact, as in deno.json: drawing text reaches into PDFKit.
  const exact = Object.entries<string>(manifest.dependencies).map((
    [name, range],
  ) => [name, range.replace("^", "")]);
  delete manifest.exports["./worker"];
  Object.assign(manifest, {
    name: config.name,
    description: "Word Link, a Scrabble solver, word searches and crosswords on any word list",
    bin: { wordlink: "bin.js" },
    engines: { node: ">=20.19" },
    dependencies: Object.fromEntries(exact),
  });
  Deno.writeTextFileSync(join(folder, "package.json"), JSON.stringify(manifest, null, 2) + "\n");
  cpSync(join(ROOT, "scripts", "npm_bin.js"), join(folder, "bin.js"));
  // `deno pack` renames the worker, but not where the pool looks for it.
  const pool = join(folder, "lib/scrabble/lookahead/pool.js");
  Deno.writeTextFileSync(pool, Deno.readTextFileSync(pool).replace("./worker.ts", "./worker.js"));
}

const target = resolve(Deno.args[0] ?? `${config.name}-${config.version}.tgz`);
const stage = Deno.makeTempDirSync();
try {
  for (const name of SHIPPED) cpSync(join(ROOT, name), join(stage, name), { recursive: true });
  Deno.removeSync(join(stage, "lib", "web"), { recursive: true });
  filesBelow(new DenoFiles(), join(stage, "lib")).filter((path) => path.endsWith(".ts")).forEach(
    inlineData,
  );
  const { version, license, exports, imports } = config;
  const scoped = {
    name: "@wordlink/wordlink",
    version,
    license,
    exports: { ...exports, ...WORKER },
    imports,
  };
  Deno.writeTextFileSync(join(stage, "deno.json"), JSON.stringify(scoped));
  await shell(stage, [
    Deno.execPath(),
    "pack",
    "--allow-dirty",
    "--no-source-maps",
    "-o",
    "scoped.tgz",
  ]);
  await shell(stage, ["tar", "-xzf", "scoped.tgz"]);
  finishPackage(join(stage, "package"));
  await shell(stage, ["tar", "-czf", target, "--exclude", "deno.lock", "package"]);
  console.log(`Wrote ${target}`);
} finally {
  Deno.removeSync(stage, { recursive: true });
}
