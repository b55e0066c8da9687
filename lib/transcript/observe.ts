import { toBytes, toExactText } from "../base/bytes.ts";
import { refusal } from "../base/errors.ts";
import { MAX_LINE_BYTES } from "../base/limits.ts";
import { OutOfTime } from "../base/time.ts";
import type { Host, Output } from "../host/host.ts";
import { LineTooLong } from "../host/stream_input.ts";
import { COLOR_CODES } from "../text/display.ts";
import type { Event } from "./transcript.ts";

/** Runs a command line on a host, and gives its exit code. */
export type Runner = (args: string[], host: Host) => Promise<number>;

export interface Observer {
  onEvent(event: Event): void;
  /** The command is about to wait for input. */
  onWait?(): void;
}

/** Runs a command, and reports each line that is printed or typed, to a recording or a replay. */
export async function observe(
  run: Runner,
  args: string[],
  host: Host,
  observer: Observer,
): Promise<number> {
  const unfinished = { stdout: "", stderr: "" };
  const print = (kind: "stdout" | "stderr", text: string) => {
    const lines = (unfinished[kind] + text.replace(COLOR_CODES, "")).split("\n");
    unfinished[kind] = lines.pop()!;
    for (const line of lines) observer.onEvent({ kind, text: line.trimEnd() });
  };
  const finishLines = () => {
    for (const kind of ["stdout", "stderr"] as const) if (unfinished[kind]) print(kind, "\n");
  };
  const watched = (kind: "stdout" | "stderr"): Output => ({
    isTerminal: host[kind].isTerminal,
    write(data): void {
      host[kind].write(data);
      const text = typeof data === "string" ? data : toExactText(data);
      print(kind, text ?? `(${data.length} bytes of binary output)\n`);
    },
  });
  const wait = (prompt = "") => {
    print("stdout", prompt);
    finishLines();
    observer.onWait?.();
  };
  const input: Host["input"] = {
    isTerminal: host.input.isTerminal,
    async readLine(prompt, options): Promise<string | undefined> {
      wait(prompt);
      const text = await host.input.readLine(prompt, options).catch((error: unknown) => {
        if (error instanceof OutOfTime) observer.onEvent({ kind: "timeout" });
        // The line was not kept. Any over-long line gives the same error, so record a made-up one.
        if (error instanceof LineTooLong) {
          observer.onEvent({ kind: "input", text: "x".repeat(MAX_LINE_BYTES + 1) });
        }
        throw error;
      });
      observer.onEvent(text === undefined ? { kind: "end" } : { kind: "input", text });
      return text;
    },
    async readAll(most?: number): Promise<Uint8Array> {
      wait();
      const lines = toExactText(await host.input.readAll(most))?.split(/\r?\n/);
      if (!lines) throw refusal("stream", "Only UTF-8 can be recorded from stdin. Name the file.");
      if (lines.at(-1) === "") lines.pop();
      for (const text of lines) observer.onEvent({ kind: "input", text });
      observer.onEvent({ kind: "end" });
      // The command gets just what a replay will give it.
      return toBytes(lines.map((line) => `${line}\n`).join(""));
    },
  };
  try {
    return await run(args, {
      ...host,
      input,
      stdout: watched("stdout"),
      stderr: watched("stderr"),
    });
  } finally {
    finishLines();
  }
}
