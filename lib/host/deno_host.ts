import { toBytes } from "../base/bytes.ts";
import { once } from "../base/caching.ts";
import { escapeControls } from "../text/display.ts";
import { DenoFiles } from "./deno_files.ts";
import { describe, isRedirected, quietly, statOf, writeAll } from "./deno_io.ts";
import { Signals } from "./deno_signals.ts";
import { type Host, type Output, OutputClosed, StreamError } from "./host.ts";
import type { Screen } from "./line_editor.ts";
import { type LineEditor, StreamInput } from "./stream_input.ts";

function outputOf(stream: typeof Deno.stdout, name: string): Output {
  return {
    isTerminal: stream.isTerminal(),
    write(data): void {
      try {
        writeAll(stream, toBytes(data));
      } catch (error) {
        if (error instanceof Deno.errors.BrokenPipe) throw new OutputClosed();
        throw new StreamError(`Cannot write to ${name}: ${describe(error, "write")}`);
      }
    },
  };
}

async function readStdin(): Promise<Uint8Array | undefined> {
  const buffer = new Uint8Array(64 * 1024);
  try {
    const length = await Deno.stdin.read(buffer);
    return length === null ? undefined : buffer.slice(0, length);
  } catch (error) {
    throw new StreamError(`Cannot read stdin: ${describe(error, "read")}`);
  }
}

function dim(text: string): string {
  return Deno.noColor ? text : `\x1b[2m${text}\x1b[0m`;
}

/** It is loaded at the first prompt, so that a piped run does without it. */
function editorOn(stdout: Output, signals: Signals): LineEditor {
  const screen: Screen = {
    write: (data) => stdout.write(data),
    columns: () => Deno.consoleSize().columns || 80,
    dim,
    takeKeys(): () => void {
      const restore = () => quietly(() => Deno.stdin.setRaw(false));
      const stopGuarding = signals.guard(restore);
      Deno.stdin.setRaw(true);
      return () => {
        restore();
        stopGuarding();
      };
    },
    interrupt: () => Deno.exit(130),
  };
  const load = once(async () => {
    // An older Deno would stop to ask if readline may read TERM.
    if (/^2\.[0-6]\./.test(Deno.version.deno)) (await import("node:process")).default.env = {};
    return (await import("./line_editor.ts")).lineEditor(screen);
  });
  return async (...args) => {
    try {
      return await (await load())(...args);
    } finally {
      await signals.settle();
    }
  };
}

/** Deno loads a worker only from files that the program may read. */
function allowsWorkers(): boolean {
  const path = new URL("..", import.meta.url);
  if (path.protocol !== "file:") return false;
  const { state, partial } = Deno.permissions.querySync({ name: "read", path });
  return state === "granted" && !partial;
}

/** The host of a real process. */
export function denoHost(): Host {
  const stdout = outputOf(Deno.stdout, "stdout");
  const stderr = outputOf(Deno.stderr, "stderr");
  const signals = new Signals();
  let hasStatus = false;
  const status = (text: string) => {
    if (stderr.isTerminal && (hasStatus || text !== "")) stderr.write(`\r\x1b[K${text}`);
    hasStatus = text !== "" && !text.endsWith("\n");
  };
  const clearingStatus = (output: Output): Output => ({
    isTerminal: output.isTerminal,
    write(data): void {
      if (output.isTerminal) status("");
      output.write(data);
    },
  });
  const isTyped = Deno.stdin.isTerminal();
  const editor = isTyped && stdout.isTerminal ? editorOn(stdout, signals) : undefined;
  return {
    input: new StreamInput(readStdin, stdout, isTyped, editor),
    tip: (text) => status(`${dim(escapeControls(text))}\n`),
    stdout: clearingStatus(stdout),
    stderr: clearingStatus(stderr),
    files: new DenoFiles(signals),
    isStdin: (path) => isRedirected("stdin", statOf(path)),
    settle: () => signals.settle(),
    allowsWorkers,
    hasColor: stdout.isTerminal && !Deno.noColor,
    status,
    depth: 0,
  };
}
