// Bundles each kind's script for the page to play on: deno task scripts
import { existsSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { bundleScript } from "./browser_bundle.ts";

const PUZZLE = fileURLToPath(new URL("../lib/puzzle/", import.meta.url));
const BANNER =
  "// Generated from browser/main.js by wordlink's `deno task scripts`. Do not edit.\n";

/** What each `script.min.js` should hold, by its path. */
export async function pageScripts(): Promise<Map<string, string>> {
  const scripts = new Map<string, string>();
  for (const kind of readdirSync(PUZZLE)) {
    const entry = `${PUZZLE}${kind}/page/browser/main.js`;
    if (!existsSync(entry)) continue;
    const code = await bundleScript(entry);
    scripts.set(`${PUZZLE}${kind}/page/script.min.js`, `${BANNER}${code.trim()}\n`);
  }
  return scripts;
}

if (import.meta.main) {
  for (const [path, script] of await pageScripts()) {
    Deno.writeTextFileSync(path, script);
    console.log(`Wrote ${path}`);
  }
}
