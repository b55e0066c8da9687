// Other programs, for scripts and tests. Nothing here waits without a deadline.
import { spawnSync } from "node:child_process";
import { concatBytes } from "../lib/base/bytes.ts";

/** Far more than any test needs, even on a busy machine. */
const DEADLINE_SECONDS = 90;
/** An install may have to fetch its packages. */
const SHELL_SECONDS = 600;

export interface SpawnOptions {
  cwd?: string;
  env?: Record<string, string>;
  seconds?: number;
}

export interface Child extends Pick<Deno.ChildProcess, "stdin" | "status"> {
  stdout: ReadableStream<Uint8Array>;
  stderr: ReadableStream<Uint8Array>;
  /** Does nothing once the process has ended. */
  kill(signal: Deno.Signal): void;
  output(): Promise<Deno.CommandOutput>;
}

function overdue(what: string, seconds: number): Error {
  return new Error(`Gave up after ${seconds} s of waiting for ${what}.`);
}

/** The result of `work`, or an error that names it. */
export function withDeadline<T>(
  work: Promise<T>,
  what: string,
  seconds: number = DEADLINE_SECONDS,
): Promise<T> {
  const { promise, reject } = Promise.withResolvers<never>();
  const timer = setTimeout(() => reject(overdue(what, seconds)), seconds * 1000);
  return Promise.race([work, promise]).finally(() => clearTimeout(timer));
}

/** Polls until `isReady`. */
export async function until(
  isReady: () => boolean,
  what: string,
  seconds: number = DEADLINE_SECONDS,
): Promise<void> {
  const deadline = performance.now() + seconds * 1000;
  while (!isReady()) {
    if (performance.now() > deadline) throw overdue(what, seconds);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}

/** Starts a program on pipes. At the deadline it is killed, and its status and streams fail. */
export function spawn(
  program: string,
  args: string[],
  { cwd, env, seconds }: SpawnOptions = {},
): Child {
  const pipes = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
  const child = new Deno.Command(program, { args, cwd, env, ...pipes }).spawn();
  const what = `"${[program, ...args].join(" ")}"`;
  const late = new AbortController();
  const kill = (signal: Deno.Signal): void => {
    try {
      child.kill(signal);
    } catch {
      // It had ended.
    }
  };
  const status = withDeadline(child.status, `${what} to end, and killed it`, seconds);
  status.catch((error) => {
    late.abort(error);
    kill("SIGKILL");
  });
  const [stdout, stderr] = [child.stdout, child.stderr].map((stream) =>
    stream.pipeThrough(new TransformStream<Uint8Array, Uint8Array>(), { signal: late.signal })
  );
  async function output(): Promise<Deno.CommandOutput> {
    // A `Response` would refuse a stream of which the start has been read.
    const bytes = Promise.all(
      [stdout, stderr].map(async (stream) =>
        concatBytes(await Array.fromAsync(stream)) as Uint8Array<ArrayBuffer>
      ),
    );
    // A process of its own may outlive it, and hold the pipes open.
    const closed = status.then(() => withDeadline(bytes, `the pipes of ${what} to close`, seconds));
    const [[out, err]] = await Promise.all([bytes, closed]);
    return { ...await status, stdout: out, stderr: err };
  }
  return { stdin: child.stdin, stdout, stderr, status, kill, output };
}

/** Gives a process the rest of its input, and waits for its end. */
export async function finish(
  child: Child,
  stdin = "",
): Promise<{ exit: number; stdout: string; stderr: string }> {
  // One that ends without reading it all is judged by what it printed.
  const fed = new Blob([stdin]).stream().pipeTo(child.stdin).catch(() => {});
  const [{ code, stdout, stderr }] = await Promise.all([child.output(), fed]);
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  return { exit: code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}

/** What a program prints, for a caller that cannot await. At the deadline it is killed. */
export function outputSync(
  program: string,
  args: string[],
  seconds: number = DEADLINE_SECONDS,
): Uint8Array {
  const limits = { timeout: seconds * 1000, killSignal: "SIGKILL", maxBuffer: 2 ** 30 } as const;
  const { error, signal, stdout } = spawnSync(program, args, limits);
  const what = `"${[program, ...args].join(" ")}" to end, and killed it`;
  if (error) throw signal === "SIGKILL" ? overdue(what, seconds) : error;
  return new Uint8Array(stdout);
}

/** Runs a program and gives what it printed. A failure throws, with both streams. */
export async function shell(
  cwd: string,
  [program, ...args]: string[],
  stdin = "",
  env: Record<string, string> = {},
): Promise<string> {
  const child = spawn(program, args, { cwd, env, seconds: SHELL_SECONDS });
  const { exit, stdout, stderr } = await finish(child, stdin);
  if (exit === 0) return stdout;
  throw new Error(`${program} ${args.join(" ")} failed:\n${stdout}${stderr}`);
}
