// Sends the command SIGINT, SIGTERM and SIGHUP at awkward moments, and counts what goes wrong.
// deno run -A scripts/interrupt.ts [RUNS] [MAIN.TS] [DENO]
import { fileURLToPath } from "node:url";
import { finish, spawn, withDeadline } from "./shell.ts";

const [runs = "500", main = fileURLToPath(new URL("../main.ts", import.meta.url))] = Deno.args;
const deno = Deno.args[2] ?? Deno.execPath();
const SIGNALS: [Deno.Signal, number][] = [["SIGINT", 130], ["SIGTERM", 143], ["SIGHUP", 129]];
/** A process that is still there this long after its signal has lost it. */
const PATIENCE_SECONDS = 3;
const OLD = "\ncow\ngoat\nsheep\n";

interface Moment {
  name: string;
  line: string;
  /** The signal is sent when a temporary file appears, or else timed from the start. */
  waitsForFile?: boolean;
  /** And then up to this much later. */
  mostMs?: number;
}

// None of these ends by itself within the patience, so an exit is always the signal's doing.
const ENDLESS = "wordsearch old.txt --seed 1 --count 1000000";
const BOOK = "wordsearch old.txt --seed 1 --count 2000 --size 60 -o old.pdf";
const FOLDER = `${ENDLESS} --out-dir . --format json`;
const MOMENTS: Moment[] = [
  { name: "as a PDF's .tmp appears", line: BOOK, waitsForFile: true },
  { name: "while a folder fills", line: FOLDER, waitsForFile: true, mostMs: 80 },
  { name: "at random, making a PDF", line: BOOK, mostMs: 400 },
  { name: "at random, recording", line: `${ENDLESS} -o old.jsonl --record t`, mostMs: 400 },
  { name: "as save's .tmp appears", line: "batch old.txt", waitsForFile: true },
];

const namesIn = (folder: string): string[] =>
  Array.from(Deno.readDirSync(folder), ({ name }) => name);
const hasTemporary = (folder: string): boolean => namesIn(folder).some((n) => n.endsWith(".tmp"));

async function temporaryFile(watcher: Deno.FsWatcher): Promise<void> {
  for await (const { paths } of watcher) if (paths.some((path) => path.endsWith(".tmp"))) return;
}

/** What one interrupt came to. */
async function attempt(
  cwd: string,
  { line, waitsForFile, mostMs }: Moment,
  [signal, expected]: [Deno.Signal, number],
): Promise<string> {
  const olds = ["txt", "pdf", "jsonl"].map((ending) => `${cwd}/old.${ending}`);
  for (const path of olds) Deno.writeTextFileSync(path, OLD);
  const watcher = waitsForFile ? Deno.watchFs(cwd) : undefined;
  const child = spawn(deno, ["run", "--quiet", "-RW", main, ...line.split(" ")], { cwd });
  const keys = child.stdin.getWriter();
  await keys.write(new TextEncoder().encode("save\n"));
  keys.releaseLock();
  if (watcher) await withDeadline(temporaryFile(watcher), "a temporary file");
  if (mostMs) await new Promise((resolve) => setTimeout(resolve, Math.random() * mostMs));
  child.kill(signal);
  // A file that was in place before the signal is no fault.
  const isOld = (path: string): boolean => Deno.readTextFileSync(path) === OLD;
  const stillOld = olds.filter(isOld);
  const status = await withDeadline(child.status, "the end", PATIENCE_SECONDS).catch(() => {});
  child.kill("SIGKILL");
  await finish(child);
  if (status?.code !== expected) return status ? `exit ${status.code}` : "lost";
  if (hasTemporary(cwd)) return "left a .tmp";
  return stillOld.every(isOld) ? "ended" : "replaced the old file";
}

const counts = new Map<string, number>();
for (let run = 0; run < Number(runs); run++) {
  const moment = MOMENTS[run % MOMENTS.length];
  const folder = Deno.makeTempDirSync();
  const outcome = await attempt(folder, moment, SIGNALS[run % SIGNALS.length]);
  Deno.removeSync(folder, { recursive: true });
  const key = `${moment.name}: ${outcome}`;
  counts.set(key, (counts.get(key) ?? 0) + 1);
  if (outcome !== "ended") Deno.exitCode = 1;
}
for (const key of [...counts.keys()].sort()) console.log(`${counts.get(key)}\t${key}`);
