import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { once } from "../../lib/base/caching.ts";
import { withCommas } from "../../lib/text/display.ts";
import * as ownLibrary from "../../mod.ts";
import { bundle } from "../bundle.ts";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const SCRATCH = Deno.makeTempDirSync({ prefix: "wordlink-bench-" });
addEventListener("unload", () => Deno.removeSync(SCRATCH, { recursive: true }));

/** Another checkout, such as the last release. Each of our timings is then raced against it too. */
const BASELINE = Deno.env.has("BASELINE") ? `${resolve(Deno.env.get("BASELINE")!)}/` : undefined;
const MOST_PERCENT_OF_BASELINE = 110;
/** A tenth is within the noise of a few short runs, so they are repeated for about this long. */
const BASELINE_MS = 6000;

export type Library = typeof ownLibrary;
const baselineLibrary: Library | undefined = BASELINE &&
  await import(pathToFileURL(`${BASELINE}mod.ts`).href);

/** Something to time, and the same work done by the baseline if it is ours. */
export type Work = (() => unknown) & { label?: string; baseline?: () => unknown };

/** Work for our library. `prepare` is not timed. */
export function libraryWork(label: string, prepare: (library: Library) => () => unknown): Work {
  return Object.assign(prepare(ownLibrary), {
    label,
    baseline: baselineLibrary && prepare(baselineLibrary),
  });
}

/** A peer or an input that this machine lacks. The message says how to get it. */
export class Missing extends Error {}

export function wordlink(...args: string[]): string[] {
  return [Deno.execPath(), "run", "-RW", `${ROOT}main.ts`, ...args];
}

const installedStart = once(() => bundle(`${SCRATCH}/dist`));

/** The command as `deno task install` leaves it. */
export async function installed(...args: string[]): Promise<string[]> {
  return [Deno.execPath(), "run", ...await installedStart(), ...args];
}

/** How the baseline's command is started, when installed and from its clone. */
export async function baselineStarts(): Promise<Record<"installed" | "clone", string[]>> {
  if (!BASELINE) throw new Missing("a checkout of a release (set BASELINE to its path)");
  const { bundle } = await import(pathToFileURL(`${BASELINE}scripts/bundle.ts`).href);
  return {
    installed: [Deno.execPath(), "run", ...await bundle(`${SCRATCH}/baseline`)],
    clone: [Deno.execPath(), "run", "-RW", `${BASELINE}main.ts`],
  };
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

/** A public list that no package has, by the variable that holds its path. */
export function publicList(variable: string, file: string): string {
  const given = Deno.env.get(variable);
  if (!given) throw new Missing(`the public ${file} (set ${variable} to its path)`);
  return Deno.realPathSync(given);
}

export function withInput(command: string[], path: string): string[] {
  return ["sh", "-c", 'exec "$@" < "$0"', path, ...command];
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

export function median(values: number[]): number {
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

async function timeOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Median milliseconds for each. They take turns, so that a busy machine slows them alike. */
export async function race(rounds: number, ...works: Work[]): Promise<number[]> {
  const times = works.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [i, work] of works.entries()) times[i].push(await timeOf(work));
  }
  for (const work of works) if (work.baseline) await raceBaseline(work, work.baseline);
  return times.map(median);
}

/** The figure is the median of the ratios within a round, which cancels the machine's drift. */
export async function raceBaseline(
  work: Work,
  baseline: () => unknown,
  most: number = MOST_PERCENT_OF_BASELINE,
): Promise<void> {
  const ours: number[] = [];
  const theirs: number[] = [];
  await baseline();
  for (
    const start = performance.now();
    ours.length < 6 || performance.now() - start < BASELINE_MS;
  ) {
    ours.push(await timeOf(work));
    theirs.push(await timeOf(baseline), await timeOf(baseline));
    ours.push(await timeOf(work));
  }
  const slowdown = median(ours.map((time, i) => time / theirs[i]));
  const detail = `${ms(median(ours))}, ${ms(median(theirs))}`;
  report(`Against the baseline: ${work.label}`, detail, slowdown * 100, { most, unit: "%" });
}

export function commandWork(command: string[]): Work {
  const work: Work = () => spawn(command, false);
  const at = command.indexOf(`${ROOT}main.ts`);
  if (!BASELINE || at < 0) return work;
  const label = command.slice(at + 1).map((word) => word.replace(/.*\//, "").slice(0, 24)).join(
    " ",
  );
  const twin = command.with(at, `${BASELINE}main.ts`);
  return Object.assign(work, { label: `\`${label}\``, baseline: () => spawn(twin, false) });
}

export function raceCommands(rounds: number, ...commands: string[][]): Promise<number[]> {
  return race(rounds, ...commands.map(commandWork));
}

/** Races work against the baseline alone, if there is one. */
export async function raceOnlyBaseline(work: Work): Promise<void> {
  if (work.baseline) await raceBaseline(work, work.baseline);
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
export const perSecond = (count: number, time: number): string =>
  `${withCommas(Math.round(count / time * 1000))}/s`;
export const mb = (size: number): string => `${size.toFixed(0)} MB`;

/** Prints one figure beside its target, if it has one. */
export function report(
  work: string,
  detail: string,
  value: number,
  { least, most, unit = "×" }: { least?: number; most?: number; unit?: string } = {},
): void {
  const isMet = value >= (least ?? -Infinity) && value <= (most ?? Infinity);
  const bounds = [
    least !== undefined && `≥ ${least}${unit}`,
    most !== undefined && `≤ ${most}${unit}`,
  ];
  const target = bounds.filter(Boolean).join(", ");
  if (!isMet) tally.missed++;
  const figure = `${value.toFixed(value < 20 && !Number.isInteger(value) ? 1 : 0)}${unit}`;
  console.log(`| ${work} | ${detail} | ${figure} | ${target}${isMet ? "" : " MISSED"} |`);
}
