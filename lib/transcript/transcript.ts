import { toBytes } from "../base/bytes.ts";
import { located, refusal, type WordlinkError } from "../base/errors.ts";
import { quote } from "../text/display.ts";
import { LINE_BREAK } from "../text/line_break.ts";
import { splitWords } from "./words.ts";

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

export type Step =
  | Comment
  | CommandStep
  | FileStep
  // A check of a file too large to hold.
  | { kind: "digest"; name: string; sha256: string }
  | { kind: "use"; name: string; path: string }
  | { kind: "version" };

export const MARKERS = { stdout: "|", stderr: "!", input: ">" } as const;
/** What stands for the events that have no text. Typed text that looks like one is quoted. */
export const SIGNS = { end: "^D", timeout: "^T" } as const;

export function isTyped(line: BodyLine): boolean {
  return line.kind === "input" || line.kind === "end" || line.kind === "timeout";
}

/** The exit code of a session that Ctrl-C ended. Its replay stops where the typed lines do. */
export const INTERRUPTED = 130;

export type ParsedStep = Step & Span;

const DIRECTIVES = "@ file NAME, @ check NAME or @ use NAME PATH";

const malformed = (said: string): WordlinkError => refusal("bad-transcript", said);

/** @throws {WordlinkError} With the file's name and the line. */
export function parseTranscript(text: string, name: string): ParsedStep[] {
  const parser = new Parser();
  const lines = text.replace(/^\ufeff/, "").split(LINE_BREAK);
  if (lines.at(-1) === "") lines.pop();
  try {
    for (const line of lines) parser.take(line);
    return parser.finish();
  } catch (error) {
    throw located(error, `${name}:${parser.line}`);
  }
}

/** What follows a line's marker: plain text after one space, or at once a JSON string. */
function textAfterMarker(line: string): string {
  if (line.length === 1 || line[1] === " ") return line.slice(2);
  if (line[1] !== '"') throw malformed(`Put a space after the ${quote(line[0])}.`);
  try {
    return JSON.parse(line.slice(1));
  } catch {
    throw malformed("The JSON string is not valid. For plain text, put a space before it.");
  }
}

class Parser {
  line = 0;
  readonly #steps: ParsedStep[] = [];
  /** Comments belong inside the step above them only if it turns out to go on. */
  #comments: (Comment & Span)[] = [];
  #command?: CommandStep & Span;
  #hasExit = false;
  #file?: { step: FileStep & Span; lines: string[]; isBase64: boolean };

  take(whole: string): void {
    this.line++;
    const line = whole.trimEnd();
    const span = { line: this.line, lastLine: this.line };
    if (line === "" || line[0] === "#") {
      this.#comments.push({ kind: "comment", text: line, ...span });
    } else if (line[0] === "@" || line[0] === "$") {
      this.#close();
      const words = splitWords(line.slice(1));
      this.#steps.push(line[0] === "@" ? this.#directive(words, span) : this.#open(words, span));
    } else if (line[0] === ":") this.#content(textAfterMarker(line));
    else if ("|!>?".includes(line[0])) this.#event(line);
    else {
      throw malformed(`${quote(line)} has no marker. A line starts with one of $ > | ! ? @ : #`);
    }
  }

  finish(): ParsedStep[] {
    this.#close();
    if (this.#steps.some((step) => step.kind === "command")) return this.#steps;
    this.line = 1;
    throw malformed('There is no command to test. Add a line like "$ wordlink summary".');
  }

  #close(): void {
    if (this.#file) {
      const { step, lines, isBase64 } = this.#file;
      try {
        step.content = isBase64
          ? Uint8Array.from(atob(lines.join("")), (byte) => byte.charCodeAt(0))
          : toBytes(lines.map((line) => `${line}\n`).join(""));
      } catch {
        this.line = step.line;
        throw malformed(`The base64 of ${quote(step.name)} is not valid.`);
      }
    }
    this.#file = this.#command = undefined;
    for (const comment of this.#comments.splice(0)) this.#steps.push(comment);
  }

  #open([program, ...args]: string[], span: Span): ParsedStep {
    if (program !== "wordlink") {
      throw malformed('A command starts with "$ wordlink".');
    }
    this.#hasExit = false;
    return this.#command = { kind: "command", args, body: [], exit: 0, ...span };
  }

  #directive([kind, name, ...rest]: string[], span: Span): ParsedStep {
    if (kind === "transcript") {
      if (name === String(VERSION) && rest.length === 0) return { kind: "version", ...span };
      throw malformed(
        `This wordlink reads "@ transcript ${VERSION}", not version ${
          quote(name ?? "")
        }. Upgrade it.`,
      );
    }
    const form = rest.join(" ");
    if (name && kind === "use" && rest.length === 1) return { kind, name, path: rest[0], ...span };
    if (name && kind === "check" && /^sha256 [\da-f]{64}$/.test(form)) {
      return { kind: "digest", name, sha256: rest[1], ...span };
    }
    if (name && (kind === "file" || kind === "check") && (form === "" || form === "base64")) {
      const step: FileStep & Span = { kind, name, content: new Uint8Array(0), ...span };
      this.#file = { step, lines: [], isBase64: form === "base64" };
      return step;
    }
    throw malformed(`This is not a directive. Write ${DIRECTIVES}.`);
  }

  #content(text: string): void {
    if (!this.#file) {
      throw malformed('A ":" line belongs below "@ file" or "@ check".');
    }
    this.#file.lines.push(text);
    this.#file.step.lastLine = this.line;
    this.#comments = [];
  }

  #event(line: string): void {
    const command = this.#command;
    const text = textAfterMarker(line);
    if (!command) {
      throw malformed(`A "${line[0]}" line belongs below a "$ wordlink" line.`);
    }
    for (const comment of this.#comments.splice(0)) {
      command.body.push({ kind: "comment", text: comment.text, line: comment.line });
    }
    command.lastLine = this.line;
    if (line[0] === "?") {
      if (!/^\s*\d{1,3}$/.test(text) || this.#hasExit) {
        throw malformed('A command has one exit code, written like "? 2".');
      }
      this.#hasExit = true;
      command.exit = Number(text);
    } else if (line === `> ${SIGNS.end}`) command.body.push({ kind: "end", line: this.line });
    else if (line === `> ${SIGNS.timeout}`) command.body.push({ kind: "timeout", line: this.line });
    else {
      const kind = line[0] === "|" ? "stdout" : line[0] === "!" ? "stderr" : "input";
      command.body.push({ kind, text, line: this.line });
    }
  }
}
