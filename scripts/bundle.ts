import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import config from "../deno.json" with { type: "json" };
import { shell } from "./shell.ts";

const ROOT = fileURLToPath(new URL("../", import.meta.url));
const WORKER = "lib/scrabble/lookahead/worker.ts";

/**
 * Bundles the command into a folder, and returns what follows `deno run` to start it. A few chunks
 * load sooner than a hundred modules, and none is read before it is needed.
 */
export async function bundle(folder: string, root: string = ROOT): Promise<string[]> {
  rmSync(folder, { recursive: true, force: true });
  // Any table needs papaparse, and as a package it would load Node's whole module system.
  const packages = Object.keys(config.imports).filter((name) => name !== "papaparse");
  const external = ["node:*", ...packages.flatMap((name) => [name, `${name}/*`])];
  // For Deno it would load node:module at every start, which costs all that is gained.
  const bundler = [Deno.execPath(), "bundle", "--quiet", "--platform=browser"];
  await shell(root, [
    ...bundler,
    "--code-splitting",
    ...external.map((name) => `--external=${name}`),
    `--outdir=${folder}`,
    "main.ts",
  ]);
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
