export const VERSION = 1;

/** One line of a session: printed, typed, the end of input, or the clock running out. */
export type Event =
  | { kind: "stdout" | "stderr" | "input"; text: string }
  | { kind: "end" | "timeout" };

/** A `#` line or an empty one, as it was written. */
export interface Comment {
  kind: "comment";
  text: string;
}

/** Where something stands in its file: the first and last line, from 1. */
export interface Span {
  line: number;
  lastLine: number;
}

export type BodyLine = (Event | Comment) & { line?: number };

export interface CommandStep {
  kind: "command";
  args: string[];
  body: BodyLine[];
  exit: number;
}

export interface FileStep {
  kind: "file" | "check";
  name: string;
  content: Uint8Array;
}

/** A check of a file too large to hold. */
export interface DigestStep {
  kind: "digest";
  name: string;
  sha256: string;
}

export type Step =
  | Comment
  | CommandStep
  | FileStep
  | DigestStep
  | { kind: "use"; name: string; path: string }
  | { kind: "version" };

export const MARKERS = { stdout: "|", stderr: "!", input: ">" } as const;
/** What stands for the events that have no text. Typed text that looks like one is quoted. */
export const SIGNS = { end: "^D", timeout: "^T" } as const;

export function isTyped(line: BodyLine): boolean {
  return line.kind === "input" || line.kind === "end" || line.kind === "timeout";
}

/** Whether the first line of an input starts a transcript. */
export function startsTranscript(line: string): boolean {
  return line.startsWith("@ transcript") || line.startsWith("$ wordlink");
}

/** The exit code of a session that Ctrl-C ended. Its replay stops where the typed lines do. */
export const INTERRUPTED = 130;
