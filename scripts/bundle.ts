import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import config from "../deno.json" with { type: "json" };
import { shell } from "./shell.ts";

const ROOT = fileURLToPath(new URL("../", import.meta.url));

/**
 * Bundles the command into a folder, and returns what follows `deno run` to start it. A few chunks
 * load sooner than a hundred modules, and none is read before it is needed.
 */
export async function bundle(folder: string, root: string = ROOT): Promise<string[]> {
  rmSync(folder, { recursive: true, force: true });
  const external = [
    "node:*",
    ...Object.keys(config.imports).flatMap((name) => [name, `${name}/*`]),
  ];
  await shell(root, [
    Deno.execPath(),
    "bundle",
    "--quiet",
    // For Deno it would load node:module at every start, which costs all that is gained.
    "--platform=browser",
    "--code-splitting",
    ...external.map((name) => `--external=${name}`),
    `--outdir=${folder}`,
    "main.ts",
  ]);
  return [
    "-RW",
    "--unstable-lazy-dynamic-imports",
    "--config",
    `${root}deno.json`,
    `${folder}/main.js`,
  ];
}
