import { concatBytes, toBytes } from "../base/bytes.ts";
import {
  attempt,
  folderOf,
  linkTarget,
  pause,
  quietly,
  refuseUnwritable,
  writeAll,
} from "./deno_io.ts";
import type { Signals } from "./deno_signals.ts";
import type { Draft } from "./host.ts";

/** Up to this much is held in memory, so that a temporary file is there only while it must be. */
const MOST_HELD_BYTES = 1024 * 1024;

const RENAME_PAUSE_MS = 20;
const RENAME_PATIENCE_MS = 3000;

export interface DraftOptions {
  /** Sets its temporary file apart from those of other writers. Default: the process's id. */
  suffix?: string;
  /** The file that it replaces. */
  old?: Deno.FileInfo;
  signals?: Signals;
}

/** Writes beside the real file, then renames over it, so that a reader sees old or new. */
export class FileDraft implements Draft {
  readonly #path: string;
  readonly #target: string;
  /** Absent for a device or a pipe, which can only be written directly. */
  readonly #temporary?: string;
  readonly #options: DraftOptions;
  readonly #held: Uint8Array[] = [];
  #heldBytes = 0;
  #file?: Deno.FsFile;
  #isFlushed = false;
  #stopGuarding?: () => void;

  constructor(path: string, options: DraftOptions) {
    const { old, suffix = Deno.pid } = options;
    refuseUnwritable(path, old);
    this.#path = path;
    this.#options = options;
    const isDevice = old !== undefined && !old.isFile;
    this.#target = isDevice ? path : linkTarget(path);
    const folder = folderOf(this.#target);
    const name = this.#target.slice(folder.length);
    if (!isDevice) this.#temporary = `${folder}.${name.slice(0, 60)}.${suffix}.tmp`;
  }

  check(): void {
    this.#attempt(() => this.#open());
    if (this.#temporary) this.discard();
  }

  write(data: string | Uint8Array): void {
    const bytes = toBytes(data);
    this.#heldBytes += bytes.length;
    if (this.#temporary && this.#heldBytes < MOST_HELD_BYTES) this.#held.push(bytes.slice());
    else this.#attempt(() => writeAll(this.#open(), bytes));
  }

  async seal(): Promise<void> {
    this.#attempt(() => this.#flush());
    await this.#options.signals?.hear();
  }

  commit(): void {
    this.#finish((temporary) => renameOver(temporary, this.#target));
  }

  /** As `commit`, unless the name is taken. Returns whether it was free. */
  commitNew(): boolean {
    let isTaken = false;
    this.#finish((temporary) => isTaken = !claim(temporary, this.#path));
    return !isTaken;
  }

  discard(): void {
    if (!this.#stopGuarding) return;
    this.#file?.close();
    if (this.#temporary) quietly(() => Deno.removeSync(this.#temporary!));
    this.#stopGuarding();
    this.#file = this.#stopGuarding = undefined;
    this.#isFlushed = false;
  }

  #attempt(work: () => unknown): void {
    attempt("write", this.#path, work);
  }

  #flush(): void {
    if (this.#isFlushed) return;
    const file = this.#open();
    if (this.#temporary) file.syncDataSync();
    // Windows does not rename a file that is open.
    file.close();
    this.#file = undefined;
    this.#isFlushed = true;
  }

  #finish(publish: (temporary: string) => void): void {
    this.#attempt(() => {
      this.#flush();
      if (this.#temporary) publish(this.#temporary);
    });
    this.discard();
  }

  /** The open file, with all that was held written to it. */
  #open(): Deno.FsFile {
    if (this.#file) return this.#file;
    const { old, signals } = this.#options;
    const temporary = this.#temporary;
    this.#stopGuarding = (temporary && signals?.guard(() => this.discard())) || (() => {});
    if (!temporary) return this.#file = Deno.openSync(this.#path, { write: true });
    quietly(() => Deno.removeSync(temporary));
    const mode = (old?.mode ?? 0o666) & 0o7777;
    const file = this.#file = Deno.openSync(temporary, { write: true, createNew: true, mode });
    if (old) {
      quietly(() => Deno.chownSync(temporary, old.uid, old.gid));
      quietly(() => Deno.chmodSync(temporary, mode));
    }
    writeAll(file, concatBytes(this.#held.splice(0)));
    return file;
  }
}

/** On Windows a rename fails while another program, such as a virus scanner, has the file open. */
function renameOver(temporary: string, path: string): void {
  for (let waited = 0;; waited += RENAME_PAUSE_MS) {
    try {
      return Deno.renameSync(temporary, path);
    } catch (error) {
      const isBusy = /os error (5|32|33)\)/.test((error as Error).message);
      if (Deno.build.os !== "windows" || !isBusy || waited >= RENAME_PATIENCE_MS) throw error;
      pause(RENAME_PAUSE_MS);
    }
  }
}

/** Gives a finished file a name that nobody has, in one step that only one writer can win. */
function claim(temporary: string, path: string): boolean {
  try {
    try {
      Deno.linkSync(temporary, path);
    } catch {
      // A memory stick has no hard links. There the name is first taken by an empty file.
      Deno.openSync(path, { write: true, createNew: true }).close();
      Deno.renameSync(temporary, path);
    }
    return true;
  } catch (error) {
    if (error instanceof Deno.errors.AlreadyExists) return false;
    throw error;
  }
}
