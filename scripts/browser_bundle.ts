// Bundles for a browser with `deno bundle`. It follows the import map of a config, inlines
// text imports, and takes each npm package's browser build.
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { shell } from "./shell.ts";

const ROOT = fileURLToPath(new URL("../", import.meta.url));

const CONFIG = "scripts/deno.json";

function denoBundle(config: string, ...args: string[]): Promise<string> {
  const flags = ["--quiet", `--config=${config}`, "--platform=browser", "--minify"];
  return shell(ROOT, [Deno.execPath(), "bundle", ...flags, ...args]);
}

/** One script with a scope of its own, to stand in a page. Paths count from the checkout's top. */
export function bundleScript(entry: string, config = CONFIG): Promise<string> {
  return denoBundle(config, "--format=iife", entry);
}

/**
 * Writes an ES module for each entry, with the same name and the ending `.js`. What they share, and
 * what they reach by `import()`, goes into chunks with hashed names. A worker is an entry of its own.
 */
export async function bundleModules(
  entries: string[],
  folder: string,
  config = CONFIG,
): Promise<void> {
  await denoBundle(config, "--format=esm", "--code-splitting", `--outdir=${folder}`, ...entries);
}

/** Puts the fonts for PDF in a folder, under the names that `loadFont` is given. */
export async function copyFonts(folder: string): Promise<void> {
  const { FONT_FILES } = await import("wordlink/pdf");
  mkdirSync(folder, { recursive: true });
  for (const [name, source] of Object.entries(FONT_FILES)) {
    copyFileSync(new URL(import.meta.resolve(source)), join(folder, name));
  }
}
