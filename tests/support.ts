import * as fc from "fast-check";
import { fileURLToPath } from "node:url";
import { concatBytes, toBytes, toText } from "../lib/base/bytes.ts";
import { run } from "../lib/cli/run.ts";
import { MemoryFiles, memoryHost } from "../lib/host/memory_host.ts";
import { StreamInput } from "../lib/host/stream_input.ts";
import { spawn } from "../scripts/shell.ts";

export { finish, outputSync, spawn, until, withDeadline } from "../scripts/shell.ts";

export const ROOT = fileURLToPath(new URL("../", import.meta.url));

export const fixture = (path: string) => Deno.readFileSync(`${ROOT}fixtures/${path}`);
export const theme = (name: string) => toText(fixture(`themes/${name}.txt`)).trim().split("\n");

/** How many of some seeded cases to try: a quarter, unless `WORDLINK_THOROUGH` is set. */
export const someOf = (cases) => Deno.env.has("WORDLINK_THOROUGH") ? cases : Math.ceil(cases / 4);

/** Checks a property on the same inputs in every run. The result must be awaited. */
export function check(property, numRuns = 200) {
  return fc.assert(property, { seed: 20261225, numRuns: someOf(numRuns) });
}

export function filesOf(contents: Record<string, string | Uint8Array>) {
  const files = new MemoryFiles();
  for (const [name, content] of Object.entries(contents)) files.set(name, toBytes(content));
  return files;
}

/** Runs a command in this process, with piped input and files in memory. */
export async function cli(
  args: string[],
  { files = filesOf({}), stdin = "", isTerminal = false } = {},
) {
  const out = [];
  const err = [];
  const chunks = [toBytes(stdin)];
  const stream = (parts) => ({ isTerminal, write: (data) => parts.push(toBytes(data).slice()) });
  const stdout = stream(out);
  const input = new StreamInput(() => Promise.resolve(chunks.pop()), stdout, isTerminal);
  const exit = await run(args, memoryHost({ input, files, stdout, stderr: stream(err) }));
  return { exit, stdout: toText(concatBytes(out)), stderr: toText(concatBytes(err)) };
}

export const jsonLines = (text: string) =>
  text.split("\n").filter(Boolean).map((l) => JSON.parse(l));

export const MAIN = `${ROOT}main.ts`;

/** Starts the command as a real process, which is killed at its deadline. */
export function start(args: string[], { cwd = ROOT, flags = ["-RW"], seconds = undefined } = {}) {
  return spawn(Deno.execPath(), ["run", "--quiet", ...flags, MAIN, ...args], { cwd, seconds });
}

/** A test that gets an empty folder of its own. */
export function testInFolder(name: string, body: (cwd: string) => unknown) {
  Deno.test(name, async () => {
    const folder = Deno.makeTempDirSync();
    try {
      await body(folder);
    } finally {
      Deno.removeSync(folder, { recursive: true });
    }
  });
}

/** The path of a program, if one of these names is on the PATH. */
export function findProgram(...names: string[]) {
  const folders = (Deno.env.get("PATH") ?? "").split(Deno.build.os === "windows" ? ";" : ":");
  return names.flatMap((name) => folders.map((folder) => `${folder}/${name}`)).find((path) => {
    try {
      return Deno.statSync(path).isFile;
    } catch {
      return false;
    }
  });
}

/** Whether to skip a test for want of a program. It says so, and CI may not skip. */
export function skipsWithout(program: string | undefined, what: string) {
  if (program) return false;
  if (Deno.env.get("WORDLINK_SKIP_NOTHING")) throw new Error(`${what} is not installed.`);
  console.warn(`Skipped the tests that need ${what}: it was not found.`);
  return true;
}

export const tableOptions = fc.record({
  capacity: fc.integer({ min: 1, max: 60 }),
  loadLimit: fc.constantFrom(0.3, 0.8, 4),
});
