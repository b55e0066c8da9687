import { concatBytes, toBytes } from "../base/bytes.ts";
import { refusal, type WordlinkError } from "../base/errors.ts";
import type { Draft, Files } from "../host/host.ts";
import type { Recording } from "./recording.ts";

export function cannotRecord(path: string, reason = "the command uses it"): WordlinkError {
  return refusal("unsafe-write", `Cannot record to ${path}: ${reason}. Name a new file.`);
}

/** The command's files. They tell the recording what passes, and keep the command off it. */
export class WatchedFiles implements Files {
  /** Whether something was seen that a replay's files may lack. */
  mayDiffer = false;
  readonly #files: Files;
  readonly #recording: Recording;
  readonly #ownPath: string;

  constructor(files: Files, recording: Recording, ownPath: string) {
    this.#files = files;
    this.#recording = recording;
    this.#ownPath = ownPath;
  }

  #guarded(path: string): Files {
    if (this.#files.isSame(path, this.#ownPath)) throw cannotRecord(this.#ownPath);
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
      !this.#files.isSame(`${folder}/${name}`, this.#ownPath)
    );
  }

  makeFolder(path: string): void {
    this.#files.makeFolder(path);
  }

  append(path: string, bytes: Uint8Array, replaced: number): void {
    this.#guarded(path).append(path, bytes, replaced);
  }

  read(path: string): Uint8Array {
    const content = this.#guarded(path).read(path);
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
}
