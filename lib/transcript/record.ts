import { dirname, extname, join } from "node:path";
import { concatBytes, sameBytes, toBytes, toText } from "../base/bytes.ts";
import { refusal } from "../base/errors.ts";
import { newNotice, type Notice } from "../base/notices.ts";
import { mention, worded } from "../base/wording.ts";
import { type Files, type Host, type Output, OutputClosed, writeFile } from "../host/host.ts";
import { fileKey } from "../host/memory_host.ts";
import { sha256 } from "./digest.ts";
import { observe, type Run } from "./observe.ts";
import type { Step } from "./transcript.ts";
import { formatBodyLine, formatExit, formatStep, formatTranscript } from "./write.ts";

const MOST_INLINE_BYTES = 64 * 1024;

export interface RecordOptions {
  host: Host;
  /** Where the transcript goes. */
  path: string;
  onNotice(notice: Notice): void;
}

/** Runs a command, and writes its transcript as it goes. */
export async function record(run: Run, args: string[], options: RecordOptions): Promise<number> {
  const { host, path } = options;
  refuseToOverwrite(host.files, path, args);
  const recording = new Recording(args, options);
  const files = watchedFiles(host.files, recording);
  const stdout: Output = {
    isTerminal: host.stdout.isTerminal,
    write(data): void {
      try {
        host.stdout.write(data);
      } catch (error) {
        if (error instanceof OutputClosed) recording.noteCutShort();
        throw error;
      }
    },
  };
  const exit = await observe(run, args, { ...host, files, stdout }, {
    onEvent: (event) => recording.add([formatBodyLine(event)]),
    onWait: () => recording.flush(),
  });
  recording.finish(exit);
  return exit;
}

function refuseToOverwrite(files: Files, path: string, args: string[]): void {
  const isArgument = args.some((arg) => fileKey(arg) === fileKey(path));
  const old = files.kind(path) === "file" ? toText(files.read(path)) : "";
  if (!isArgument && (old.trim() === "" || /^(@ transcript|\$ wordlink)/m.test(old))) return;
  throw refusal(
    "unsafe-write",
    `Cannot record to ${path}: ${isArgument ? "the command uses it" : "it is not a transcript"}. ` +
      "Name a new file.",
  );
}

/** A transcript file that is kept whole and up to date while its command runs. */
class Recording {
  readonly #host: Host;
  readonly #path: string;
  readonly #args: string[];
  readonly #onNotice: (notice: Notice) => void;
  readonly #inputs: Step[] = [];
  readonly #body: string[] = [];
  #flushed = 0;
  /** Each file as a replay will have it. Undefined if another process changed it meanwhile. */
  readonly #contents = new Map<string, Uint8Array | undefined>();
  readonly #written = new Set<string>();

  constructor(args: string[], { host, path, onNotice }: RecordOptions) {
    this.#onNotice = onNotice;
    this.#host = host;
    this.#path = path;
    this.#args = args;
    this.#rewrite();
  }

  add(lines: string[]): void {
    for (const line of lines) this.#body.push(`${line}\n`);
  }

  flush(): void {
    const text = this.#body.slice(this.#flushed).join("");
    if (text !== "") this.#host.files.append(this.#path, toBytes(text));
    this.#flushed = this.#body.length;
  }

  /** Files stand above the command, so each new one means writing it all again. */
  #rewrite(): void {
    const command: Step = { kind: "command", args: this.#args, body: [], exit: 0 };
    const head = formatTranscript([{ kind: "version" }, ...this.#inputs, command]);
    writeFile(this.#host.files, this.#path, head + this.#body.join(""));
    this.#flushed = this.#body.length;
  }

  noteRead(path: string, content: Uint8Array): void {
    const name = fileKey(path);
    const known = this.#contents.get(name);
    if (this.#contents.has(name)) {
      if (known && !sameBytes(known, content)) this.#contents.set(name, undefined);
      return;
    }
    this.#contents.set(name, content);
    this.#inputs.push(
      content.length > MOST_INLINE_BYTES
        ? { kind: "use", name, path: this.#copyBeside(name, content) }
        : { kind: "file", name, content },
    );
    this.#rewrite();
  }

  noteWritten(path: string, content: Uint8Array): void {
    const name = fileKey(path);
    if (this.#contents.has(name) && !this.#contents.get(name)) return;
    this.#contents.set(name, content);
    this.#written.add(name);
  }

  noteCutShort(): void {
    const advice = worded`replay ${mention("update")} completes it.`;
    const said = worded`${this.#path} is cut short, as the output was closed. ${advice}`;
    this.#onNotice(newNotice("recording", said));
  }

  #copyBeside(name: string, content: Uint8Array): string {
    const { files } = this.#host;
    const copy = sha256(content).slice(0, 16) + extname(name);
    const path = join(dirname(this.#path), copy);
    if (!files.kind(path) || !sameBytes(files.read(path), content)) writeFile(files, path, content);
    const said = `${name} is over 64 KiB, so the transcript uses a copy. Keep ${path} beside it.`;
    this.#onNotice(newNotice("recording", said));
    return copy;
  }

  finish(exit: number): void {
    this.add(formatExit(exit));
    for (const name of this.#written) {
      const content = this.#contents.get(name);
      if (!content) continue;
      this.add(formatStep(
        content.length > MOST_INLINE_BYTES
          ? { kind: "digest", name, sha256: sha256(content) }
          : { kind: "check", name, content },
      ));
    }
    this.flush();
  }
}

function watchedFiles(files: Files, recording: Recording): Files {
  return {
    kind: (path) => files.kind(path),
    isSame: (a, b) => files.isSame(a, b),
    list: (folder) => files.list(folder),
    makeFolder: (path) => files.makeFolder(path),
    append: (path, bytes) => files.append(path, bytes),
    read(path): Uint8Array {
      const content = files.read(path);
      recording.noteRead(path, content);
      return content;
    },
    create(path): ReturnType<Files["create"]> {
      const draft = files.create(path);
      const parts: Uint8Array[] = [];
      return {
        write(data): void {
          draft.write(data);
          parts.push(toBytes(data).slice());
        },
        commit(): void {
          draft.commit();
          recording.noteWritten(path, concatBytes(parts));
        },
        discard: () => draft.discard(),
      };
    },
    async update(path, change, options): Promise<void> {
      const existed = files.kind(path) !== undefined;
      let next: Uint8Array | undefined;
      await files.update(path, async (content) => {
        if (existed) recording.noteRead(path, content);
        return next = await change(content);
      }, options);
      if (next) recording.noteWritten(path, next);
    },
  };
}
