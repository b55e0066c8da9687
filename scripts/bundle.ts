import { appendFileSync, cpSync, rmSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import config from "../deno.json" with { type: "json" };
import { shell } from "./shell.ts";

const ROOT = fileURLToPath(new URL("../", import.meta.url));
const WORKER = "lib/scrabble/lookahead/worker.ts";
const WORDS = "english/words.txt";
/** With all that they import, these are what nearly every command loads. */
const FRAME = ["main.ts", "lib/cli/dispatch.ts", "lib/cli/command.ts", "lib/cli/lists/loading.ts"];

interface Module {
  specifier: string;
  dependencies?: { isDynamic?: boolean; code?: { specifier: string } }[];
}

/**
 * The bundler makes a chunk for each set of commands that share some code, and each chunk takes time
 * to load. So in a copy of the source, all that is loaded later is made to import the whole frame.
 */
async function joinFrame(copy: URL): Promise<void> {
  const info = await shell(fileURLToPath(copy), [Deno.execPath(), "info", "--json", "main.ts"]);
  const modules: Module[] = JSON.parse(info).modules;
  const importsOf = (module: Module | undefined, isLater: boolean): string[] =>
    (module?.dependencies ?? []).filter(({ isDynamic = false }) => isDynamic === isLater)
      .flatMap(({ code }) => code?.specifier ?? []);
  const [main, ...roots] = FRAME.map((path) => new URL(path, copy).href);
  const frame = new Set([main, ...roots]);
  for (const url of frame) {
    importsOf(modules.find(({ specifier }) => specifier === url), false).forEach((one) =>
      frame.add(one)
    );
  }
  const imports = [...frame].filter((url) => url !== main && url.endsWith(".ts"))
    .map((url) => `import ${JSON.stringify(url)};\n`).join("");
  for (const url of new Set(modules.flatMap((module) => importsOf(module, true)))) {
    if (url.endsWith(".ts") && !frame.has(url)) appendFileSync(new URL(url), imports);
  }
}

/**
 * Bundles the command into a folder, and returns what follows `deno run` to start it. A few chunks
 * load sooner than a hundred modules, and none is read before it is needed.
 */
export async function bundle(folder: string, root: string = ROOT): Promise<string[]> {
  rmSync(folder, { recursive: true, force: true });
  // Any table needs papaparse, and as a package it would load Node's whole module system.
  const packages = Object.keys(config.imports).filter((name) => name !== "papaparse");
  // The built-in list loads sooner as text than as a string in a script.
  const external = ["node:*", `*/${WORDS}`, ...packages.flatMap((name) => [name, `${name}/*`])];
  // For Deno it would load node:module at every start, which costs all that is gained.
  const bundler = [Deno.execPath(), "bundle", "--quiet", "--platform=browser"];
  const copy = Deno.realPathSync(Deno.makeTempDirSync());
  try {
    for (const name of ["main.ts", "lib", "deno.json", "deno.lock"]) {
      cpSync(`${root}${name}`, `${copy}/${name}`, { recursive: true });
    }
    await joinFrame(pathToFileURL(`${copy}/`));
    await shell(copy, [
      ...bundler,
      "--code-splitting",
      ...external.map((name) => `--external=${name}`),
      `--outdir=${folder}`,
      "main.ts",
    ]);
  } finally {
    rmSync(copy, { recursive: true });
  }
  cpSync(`${root}lib/dictionary/${WORDS}`, `${folder}/${WORDS}`);
  // A pool looks for its worker by this name, beside whichever chunk the pool is in.
  await shell(root, [...bundler, `--output=${folder}/worker.ts`, WORKER]);
  return [
    "-RW",
    "--unstable-lazy-dynamic-imports",
    "--config",
    `${root}deno.json`,
    `${folder}/main.js`,
  ];
}
