import { dirname, extname, join } from "node:path";
import { concatBytes, sameBytes, toBytes, toExactText } from "../base/bytes.ts";
import { refusal, unlessRefused, type WordlinkError } from "../base/errors.ts";
import { newNotice, type Notice } from "../base/notices.ts";
import { mention, worded } from "../base/wording.ts";
import {
  type Draft,
  extendByUpdate,
  type Files,
  type Host,
  type Output,
  OutputClosed,
} from "../host/host.ts";
import { fileKey } from "../host/memory_host.ts";
import { observe, type Runner } from "./observe.ts";
import { Replayer } from "./replay.ts";
import { INTERRUPTED, parseTranscript, type Step } from "./transcript.ts";
import { formatBodyLine, formatExit, formatStep, formatTranscript, sha256 } from "./write.ts";

/** Runs a command, and writes its transcript as it goes. */
export async function record(run: Runner, args: string[], options: RecordOptions): Promise<number> {
  const { host, path, used, onNotice } = options;
  if (host.isStdin(path) || used.some((other) => host.files.isSame(other, path))) {
    throw cannotRecord(path);
  }
  await refuseToReplace(host.files, path);
  const recording = new Recording(args, options);
  await host.settle();
  const files = new WatchedFiles(host.files, recording);
  let isCutShort = false;
  const stdout: Output = {
    isTerminal: host.stdout.isTerminal,
    write(data): void {
      try {
        host.stdout.write(data);
      } catch (error) {
        isCutShort ||= error instanceof OutputClosed;
        throw error;
      }
    },
  };
  const exit = await observe(run, args, { ...host, files, stdout }, {
    onEvent: (event) => recording.add([formatBodyLine(event)]),
    onWait: () => recording.flush(),
  });
  recording.finish(exit);
  if (isCutShort) {
    const advice = worded`replay ${mention("update")} completes it.`;
    onNotice(
      newNotice("recording", worded`${path} is cut short, as the output was closed. ${advice}`),
    );
  } else if ((exit > 1 || files.mayDiffer) && !await replays(run, options)) {
    const said =
      `${path} will not replay: the session depends on more than the text of its files, ` +
      "such as a folder, a link, a permission or input that is not UTF-8.";
    onNotice(newNotice("recording", said));
  }
  return exit;
}

async function refuseToReplace(files: Files, path: string): Promise<void> {
  if (files.kind(path) !== "file") return;
  const text = toExactText(files.read(path));
  if (text?.trim() === "" || await unlessRefused(() => parseTranscript(text ?? "?", path))) return;
  throw cannotRecord(path, "it is not a transcript");
}

async function replays(run: Runner, { host, path }: RecordOptions): Promise<boolean> {
  const { files, depth } = host;
  const replay = await unlessRefused(() => new Replayer(run, files, { depth }).replay(path));
  return replay?.failures.length === 0;
}

const MOST_INLINE_BYTES = 64 * 1024;
const GROWTH_BETWEEN_REWRITES = 1.2;
/** The file ends with this until the command does, so that it replays however it is stopped. */
const UNFINISHED = `${formatExit(INTERRUPTED)[0]}\n`;

interface RecordOptions {
  host: Host;
  /** Where the transcript goes. */
  path: string;
  /** What may be the path of a file that the command reads or writes. */
  used: readonly string[];
  onNotice(notice: Notice): void;
}

/** A transcript file that is kept whole and up to date while its command runs. */
class Recording {
  readonly options: RecordOptions;
  readonly #args: string[];
  /** The text of each file that has been read, and how many of them the transcript has. */
  readonly #inputs: string[] = [];
  #inputsWritten = 0;

  readonly #body: string[] = [];
  #flushed = 0;
  /** Each file as a replay will have it. Undefined if another process changed it meanwhile. */
  readonly #contents = new Map<string, Uint8Array | undefined>();
  readonly #written = new Set<string>();

  constructor(args: string[], options: RecordOptions) {
    this.#args = args;
    this.options = options;
    this.#rewrite();
  }

  add(lines: string[]): void {
    for (const line of lines) this.#body.push(`${line}\n`);
  }

  /** Writes the lines so far. It is called only between turns. */
  flush(ending: string = UNFINISHED): void {
    if (this.#inputsWritten < this.#inputs.length) this.#rewrite();
    const text = this.#body.slice(this.#flushed).join("") + ending;
    const { host, path } = this.options;
    if (text !== UNFINISHED) host.files.append(path, toBytes(text), UNFINISHED.length);
    this.#flushed = this.#body.length;
  }

  /** Files stand above the command, so each new one means writing it all again. */
  #rewrite(): void {
    const command: Step = { kind: "command", args: this.#args, body: [], exit: 0 };
    const parts = [
      formatTranscript([{ kind: "version" }]),
      ...this.#inputs,
      formatTranscript([command]),
      ...this.#body.slice(0, this.#flushed),
      UNFINISHED,
    ];
    writeFile(this.options.host.files, this.options.path, parts.join(""));
    this.#inputsWritten = this.#inputs.length;
  }

  noteRead(path: string, content: Uint8Array): void {
    const name = fileKey(path);
    const known = this.#contents.get(name);
    if (this.#contents.has(name)) {
      if (known && !sameBytes(known, content)) this.#contents.set(name, undefined);
      return;
    }
    this.#contents.set(name, content);
    this.#inputs.push(formatTranscript([
      content.length > MOST_INLINE_BYTES
        ? { kind: "use", name, path: this.#copyBeside(name, content) }
        : { kind: "file", name, content },
    ]));
    // A rewrite for each file of a folder would take quadratic time, so some wait for `flush`.
    if (this.#inputs.length > this.#inputsWritten * GROWTH_BETWEEN_REWRITES) this.#rewrite();
  }

  noteWritten(path: string, content: Uint8Array): void {
    const name = fileKey(path);
    if (this.#contents.has(name) && !this.#contents.get(name)) return;
    this.#contents.set(name, content);
    this.#written.add(name);
  }

  #copyBeside(name: string, content: Uint8Array): string {
    const { host: { files }, onNotice } = this.options;
    const copy = sha256(content).slice(0, 16) + extname(name);
    const path = join(dirname(this.options.path), copy);
    if (!files.kind(path) || !sameBytes(files.read(path), content)) writeFile(files, path, content);
    const said = `${name} is over 64 KiB, so the transcript uses a copy. Keep ${path} beside it.`;
    onNotice(newNotice("recording", said));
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
    this.flush("");
  }
}

function cannotRecord(path: string, reason = "the command uses it"): WordlinkError {
  return refusal("unsafe-write", `Cannot record to ${path}: ${reason}. Name a new file.`);
}

/** Tells the recording of each file that is read or written, and refuses the transcript's own. */
class WatchedFiles implements Files {
  /** Whether something was seen that a replay's files may lack. */
  mayDiffer = false;
  readonly #files: Files;
  readonly #recording: Recording;

  constructor(files: Files, recording: Recording) {
    this.#files = files;
    this.#recording = recording;
  }

  #guarded(path: string): Files {
    const own = this.#recording.options.path;
    if (this.#files.isSame(path, own)) throw cannotRecord(own);
    return this.#files;
  }

  kind(path: string): "file" | "folder" | undefined {
    const kind = this.#files.kind(path);
    this.mayDiffer ||= kind !== undefined;
    return kind;
  }

  isSame(a: string, b: string): boolean {
    const isSame = this.#files.isSame(a, b);
    this.mayDiffer ||= isSame;
    return isSame;
  }

  list(folder: string): string[] {
    return this.#files.list(folder).filter((name) =>
      !this.#files.isSame(`${folder}/${name}`, this.#recording.options.path)
    );
  }

  makeFolder(path: string): void {
    this.#files.makeFolder(path);
  }

  append(path: string, bytes: Uint8Array, replaced: number): void {
    this.#guarded(path).append(path, bytes, replaced);
  }

  read(path: string, most?: number): Uint8Array {
    const content = this.#guarded(path).read(path, most);
    this.#recording.noteRead(path, content);
    return content;
  }

  create(path: string): Draft {
    const draft = this.#guarded(path).create(path);
    const parts: Uint8Array[] = [];
    return {
      check: () => draft.check(),
      write(data): void {
        draft.write(data);
        parts.push(toBytes(data).slice());
      },
      seal: () => draft.seal(),
      commit: () => {
        draft.commit();
        this.#recording.noteWritten(path, concatBytes(parts));
      },
      discard: () => draft.discard(),
    };
  }

  createNew(path: string, bytes: Uint8Array): boolean {
    const isWritten = this.#files.createNew(path, bytes);
    if (isWritten) this.#recording.noteWritten(path, bytes);
    return isWritten;
  }

  async update(...[path, change, options]: Parameters<Files["update"]>): Promise<void> {
    const existed = this.#files.kind(path) !== undefined;
    let next: Uint8Array | undefined;
    await this.#guarded(path).update(path, async (content) => {
      if (existed) this.#recording.noteRead(path, content);
      return next = await change(content);
    }, options);
    if (next) this.#recording.noteWritten(path, next);
  }

  extend(...args: Parameters<Files["extend"]>): Promise<void> {
    return extendByUpdate(this, ...args);
  }
}

/** Writes a whole file, or leaves the old one. */
function writeFile(files: Files, path: string, data: string | Uint8Array): void {
  const draft = files.create(path);
  try {
    draft.write(data);
    draft.commit();
  } finally {
    draft.discard();
  }
}
