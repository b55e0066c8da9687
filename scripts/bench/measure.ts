import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const SCRATCH = Deno.makeTempDirSync({ prefix: "wordlink-bench-" });
addEventListener("unload", () => Deno.removeSync(SCRATCH, { recursive: true }));

/** A peer or an input that this machine lacks. The message says how to get it. */
export class Missing extends Error {}

export function wordlink(...args: string[]): string[] {
  return [Deno.execPath(), "run", "-RW", `${ROOT}main.ts`, ...args];
}

export function scratchFile(name: string, content: string | Uint8Array): string {
  const path = `${SCRATCH}/${name}`;
  Deno.writeFileSync(
    path,
    typeof content === "string" ? new TextEncoder().encode(content) : content,
  );
  return path;
}

/** A script as a command, run as `wordlink` is. */
export function script(name: string, code: string): string[] {
  return [Deno.execPath(), "run", "-RW", scratchFile(name, code)];
}

/** The first of the paths that exists. */
export function debian(name: string, ...paths: string[]): string {
  for (const path of paths) {
    try {
      Deno.statSync(path);
      return path;
    } catch (error) {
      if (!(error instanceof Deno.errors.NotFound)) throw error;
    }
  }
  throw new Missing(`Debian's ${name} (apt-get install ${name})`);
}

export async function npmPeer<T>(name: string, load: () => Promise<T>): Promise<T> {
  try {
    return await load();
  } catch (error) {
    throw new Missing(`npm's ${name} (${(error as Error).message.split("\n")[0]})`);
  }
}

/** The entries of a Debian list that match `[a-z]{2,}`, and a file of them. */
export function plainList(name: "wamerican" | "wamerican-huge"): { path: string; words: string[] } {
  const source = debian(name, `/usr/share/dict/${name.replace("wamerican", "american-english")}`);
  const words = Deno.readTextFileSync(source).split("\n").filter((word) =>
    /^[a-z]{2,}$/.test(word)
  );
  return { path: scratchFile(`${name}.txt`, words.join("\n") + "\n"), words };
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

function spawn([program, ...args]: string[], keepsOutput: boolean): Deno.CommandOutput {
  const stdout = keepsOutput ? "piped" : "null";
  return new Deno.Command(program, { args, stdout, stdin: "null", cwd: SCRATCH }).outputSync();
}

/** What a command prints. It must exit with the given code. */
export function outputOf(command: string[], exit = 0): string {
  const { code, stdout, stderr } = spawn(command, true);
  const decoder = new TextDecoder();
  if (code !== exit) {
    throw new Error(`${command.join(" ")} exited ${code}: ${decoder.decode(stderr)}`);
  }
  return decoder.decode(exit === 2 ? stderr : stdout);
}

/** Median milliseconds for each. They take turns, so that a busy machine slows them alike. */
export async function race(rounds: number, ...works: (() => unknown)[]): Promise<number[]> {
  const times = works.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [i, work] of works.entries()) {
      const start = performance.now();
      await work();
      times[i].push(performance.now() - start);
    }
  }
  return times.map(median);
}

export function raceCommands(rounds: number, ...commands: string[][]): Promise<number[]> {
  return race(rounds, ...commands.map((command) => () => spawn(command, false)));
}

/** Peak resident memory, in MB. */
export function peakMemory(command: string[]): number {
  const { stderr } = spawn([debian("time", "/usr/bin/time"), "-f", "%M", ...command], false);
  return Number(new TextDecoder().decode(stderr).trim().split("\n").at(-1)) * 1024 / 1e6;
}

export function assertSameSet(
  ours: Iterable<string>,
  theirs: Iterable<string>,
  what: string,
): void {
  const [a, b] = [[...ours].sort(), [...theirs].sort()];
  if (a.length > 0 && a.length === b.length && a.every((item, i) => item === b[i])) return;
  throw new Error(`${what}: the answers differ (${a.length} against ${b.length}).`);
}

export const tally = { missed: 0 };

export const ms = (time: number): string => `${time.toFixed(time < 10 ? 1 : 0)} ms`;
export const mb = (size: number): string => `${size.toFixed(0)} MB`;

/** Prints one figure beside its target, if it has one. */
export function report(
  work: string,
  detail: string,
  value: number,
  { least, most, unit = "×" }: { least?: number; most?: number; unit?: string } = {},
): void {
  const isMet = value >= (least ?? -Infinity) && value <= (most ?? Infinity);
  const target = least !== undefined
    ? `≥ ${least}${unit}`
    : most !== undefined
    ? `≤ ${most}${unit}`
    : "";
  if (!isMet) tally.missed++;
  const figure = `${value.toFixed(value < 20 && !Number.isInteger(value) ? 1 : 0)}${unit}`;
  console.log(`| ${work} | ${detail} | ${figure} | ${target}${isMet ? "" : " MISSED"} |`);
}
