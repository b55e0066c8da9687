import { dirname, isAbsolute, join } from "node:path";
import { sameBytes, toBytes, toExactText } from "../base/bytes.ts";
import { once } from "../base/caching.ts";
import { readingAt, refusal } from "../base/errors.ts";
import { MAX_LINE_BYTES } from "../base/limits.ts";
import { OutOfTime } from "../base/time.ts";
import type { Files, Input, LineOptions } from "../host/host.ts";
import { MemoryFiles, memoryHost } from "../host/memory_host.ts";
import { LineTooLong } from "../host/stream_input.ts";
import { filesBelow } from "../host/walk.ts";
import { observe, type Runner } from "./observe.ts";
import {
  type BodyLine,
  type CommandStep,
  type Event,
  INTERRUPTED,
  isTyped,
  type ParsedStep,
  parseTranscript,
  SIGNS,
  type Span,
  type Step,
} from "./transcript.ts";

const digest = once(() => import("./write.ts"));

/** A step that did not go as written. */
export interface Failure {
  expected: ParsedStep;
  /** The step as it went. */
  actual?: Step;
  /** What `--update` cannot mend, and its line. */
  problem?: { text: string; line: number };
}

export interface Replay {
  name: string;
  text: string;
  failures: Failure[];
}

/** A transcript can replay transcripts, itself among them. */
const MOST_NESTED = 4;

/** The transcripts that paths name: each file, and every `*.transcript` below each folder. */
export function findTranscripts(files: Files, paths: readonly string[]): string[] {
  const found = paths.flatMap((path) => {
    if (files.kind(path) !== "folder") return path;
    const below = filesBelow(files, path).filter((name) => name.endsWith(".transcript"));
    if (below.length > 0) return below;
    throw refusal("no-transcripts", `There is no *.transcript below "${path}".`);
  });
  return [...new Set(found)];
}

/** Runs transcripts in this process, each on files of its own in memory. It only reads the disk. */
export class Replayer {
  readonly #run: Runner;
  readonly #disk: Pick<Files, "read">;
  readonly #depth: number;
  readonly #fallback?: Uint8Array;
  /** The same bytes go to every transcript, which lets the list be parsed and indexed once. */
  readonly #used = new Map<string, Uint8Array>();

  /** `fallback` is the content of any file that a transcript names but does not define. */
  constructor(
    run: Runner,
    disk: Pick<Files, "read">,
    options: { depth?: number; fallback?: Uint8Array } = {},
  ) {
    this.#run = run;
    this.#disk = disk;
    this.#depth = (options.depth ?? 0) + 1;
    this.#fallback = options.fallback;
    if (this.#depth > MOST_NESTED) {
      throw refusal("over-limit", `Replays are nested over the limit of ${MOST_NESTED} deep.`);
    }
  }

  /** @throws {WordlinkError} If the transcript, or a file that it uses, cannot be read. */
  async replay(name: string, bytes: Uint8Array = this.#disk.read(name)): Promise<Replay> {
    const text = toExactText(bytes);
    if (text === undefined) {
      throw refusal("bad-transcript", `${name}:1: A transcript is UTF-8. Save it so.`);
    }
    const failures: Failure[] = [];
    let files = new MemoryFiles(this.#fallback);
    for (const step of parseTranscript(text, name)) {
      let failure: Failure | undefined;
      if (step.kind === "version") files = new MemoryFiles(this.#fallback);
      else if (step.kind === "file") files.set(step.name, step.content);
      else if (step.kind === "use") files.set(step.name, this.#use(step, name));
      else if (step.kind === "command") failure = await this.#command(step, files);
      else if (step.kind !== "comment") failure = await check(step, files.get(step.name));
      if (failure) failures.push(failure);
    }
    return { name, text, failures };
  }

  #use({ path, line }: { path: string } & Span, transcript: string): Uint8Array {
    const real = isAbsolute(path) ? path : join(dirname(transcript), path);
    return readingAt(`${transcript}:${line}`, () => {
      if (!this.#used.has(real)) this.#used.set(real, this.#disk.read(real));
      return this.#used.get(real)!;
    });
  }

  async #command(expected: CommandStep & Span, files: Files): Promise<Failure | undefined> {
    // Ctrl-C came before anything was recorded. There is nothing to compare, and it may never end.
    if (expected.exit === INTERRUPTED && expected.body.every(({ kind }) => kind === "comment")) {
      return;
    }
    let linesBeforeWait = 0;
    const input = new ScriptedInput(expected.body.filter(isTyped));
    const body: Event[] = [];
    const host = memoryHost({ input, files, depth: this.#depth });
    const actual: CommandStep = { kind: "command", args: expected.args, body, exit: expected.exit };
    try {
      actual.exit = await observe(this.#run, expected.args, host, {
        onEvent: (event) => body.push(event),
        onWait: () => linesBeforeWait = body.length,
      });
    } catch (error) {
      if (!(error instanceof InputRanOut)) throw error;
      const text = 'The input ran out. Add a ">" line, or "> ^D" for the end of input.';
      if (expected.exit !== INTERRUPTED) {
        return { expected, actual, problem: { text, line: expected.lastLine } };
      }
      body.length = linesBeforeWait;
    }
    if (input.leftOver) {
      const text = "This input was left over: the command had ended.";
      return { expected, actual, problem: { text, line: input.leftOver.line! } };
    }
    const isSame = actual.exit === expected.exit && printed(body) === printed(expected.body);
    return isSame ? undefined : { expected, actual };
  }
}

/** The files that a failed replay could not find, and that its transcript does not expect to miss. */
export function newlyMissingFiles({ failures }: Replay): string[] {
  const missingIn = (step?: Step): string[] =>
    (step?.kind === "command" ? step.body : []).flatMap((line) =>
      "text" in line ? /Cannot read (.+?): there is no such file/.exec(line.text)?.[1] ?? [] : []
    );
  const names = failures.flatMap(({ expected, actual }) =>
    missingIn(actual).filter((name) => !missingIn(expected).includes(name))
  );
  return [...new Set(names)];
}

/** What is printed between typed lines. How stdout and stderr interleave there does not matter. */
function printed(body: readonly BodyLine[]): string {
  const streams = { stdout: "", stderr: "" };
  for (const line of body) {
    if (line.kind === "stdout" || line.kind === "stderr") {
      streams[line.kind] += `|${line.text.trimEnd()}\n`;
    } else if (isTyped(line)) {
      streams.stdout += ">";
      streams.stderr += ">";
    }
  }
  return `${streams.stdout}!${streams.stderr}`;
}

async function check(
  expected: Extract<ParsedStep, { kind: "file" | "check" | "digest" }>,
  content?: Uint8Array,
): Promise<Failure | undefined> {
  const { name, line } = expected;
  if (!content) return { expected, problem: { text: `There is no file ${name}.`, line } };
  if (expected.kind !== "digest") {
    return sameBytes(content, expected.content)
      ? undefined
      : { expected, actual: { kind: "check", name, content } };
  }
  const sha256 = (await digest()).sha256(content);
  return sha256 === expected.sha256
    ? undefined
    : { expected, actual: { kind: "digest", name, sha256 } };
}

/** The transcript has no more input. This is no `WordlinkError`, so commands do not catch it. */
class InputRanOut extends Error {}

/** A transcript's typed lines, as input. */
class ScriptedInput implements Input {
  readonly isTerminal = false;
  readonly #lines: BodyLine[];
  #next = 0;

  constructor(typed: BodyLine[]) {
    this.#lines = typed;
  }

  /** The first line that was never read. */
  get leftOver(): BodyLine | undefined {
    return this.#lines[this.#next];
  }

  #take(isTimed = false): string | undefined {
    const line = this.#lines[this.#next++];
    if (!line) throw new InputRanOut();
    if (line.kind === "timeout") {
      // With no clock running, it is only text that was typed.
      if (isTimed) throw new OutOfTime();
      return SIGNS.timeout;
    }
    return line.kind === "input" ? line.text : undefined;
  }

  // deno-lint-ignore require-await
  async readLine(_?: string, { deadline }: LineOptions = {}): Promise<string | undefined> {
    const text = this.#take(deadline !== undefined);
    if (text && toBytes(text).length > MAX_LINE_BYTES) throw new LineTooLong();
    return text;
  }

  // deno-lint-ignore require-await
  async readAll(): Promise<Uint8Array> {
    let all = "";
    for (let text = this.#take(); text !== undefined; text = this.#take()) all += `${text}\n`;
    return toBytes(all);
  }
}
