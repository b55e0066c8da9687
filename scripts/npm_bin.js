#!/usr/bin/env node
// The npm package's `wordlink`. Node starts it, since Deno would not follow npm's link to it.
import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { constants } from "node:os";
import { delimiter, join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

const isWindows = process.platform === "win32";

/** What a `deno.cmd` starts, as a path from its own folder. */
const SHIM_TARGET = /"%~?dp0%?([^"]*(?:bin\.cjs|deno\.exe))"/;

/**
 * On Windows, npm's `deno` is a `.cmd` file. Only a shell runs those, and a shell would take `&` or
 * `%` in an argument for its own. So what that file starts is started here.
 */
function denoOnWindows() {
  for (const entry of (process.env.PATH ?? "").split(delimiter).filter(Boolean)) {
    const folder = entry.replaceAll('"', "");
    if (existsSync(join(folder, "deno.exe"))) return [join(folder, "deno.exe")];
    const shim = join(folder, "deno.cmd");
    const target = existsSync(shim) && SHIM_TARGET.exec(readFileSync(shim, "utf8"))?.[1];
    if (!target) continue;
    const start = join(folder, ...target.split("\\"));
    // The package's script puts the program beside itself, if its installation has not.
    const program = join(start, "..", "deno.exe");
    if (existsSync(program)) return [program];
    if (existsSync(start)) return [process.execPath, start];
  }
}

const main = fileURLToPath(new URL("main.js", import.meta.url));
// Wherever it is run from, it uses the packages that npm put beside it, and nobody's deno.json.
const flags = [
  "-RW",
  "--no-config",
  "--node-modules-dir=manual",
  "--unstable-lazy-dynamic-imports",
];
const [deno, ...script] = (isWindows && denoOnWindows()) || ["deno"];
const args = [...script, "run", ...flags, main, ...process.argv.slice(2)];
const child = spawn(deno, args, { stdio: "inherit" });
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  // Windows tells Deno of a Ctrl-C itself, and a kill there would leave it no time to clear up.
  process.on(signal, () => isWindows || child.kill(signal));
}
child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
child.on("error", () => {
  console.error("wordlink: The command needs Deno 2.4 or later on the path: npm install -g deno@2");
  process.exit(2);
});
