import { concatBytes, sameBytes, startsWith, toBytes } from "../base/bytes.ts";
import { MAX_LIST_BYTES } from "../base/limits.ts";
import { attempt, describe, writeAll } from "./deno_io.ts";
import { type Draft, FILE_PROBLEMS, fileError, type Files, readOnlyError } from "./host.ts";

/** One write of this size is not cut short by a kill, so it can go straight into the file. */
const SAFE_APPEND_BYTES = 512;

function statOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound || error instanceof Deno.errors.NotADirectory) return;
    throw fileError("read", path, describe(error, "read"));
  }
}

function readAll(file: Deno.FsFile, path: string): Uint8Array {
  const { size, isDirectory } = file.statSync();
  if (isDirectory) throw fileError("read", path, FILE_PROBLEMS.folder);
  const parts: Uint8Array[] = [];
  // A pipe reports no size, and a file may grow, so read until the end.
  for (let total = 0, wanted = size || 65536;; wanted = 65536) {
    if (Math.max(total, size) > MAX_LIST_BYTES) {
      throw fileError("read", path, FILE_PROBLEMS.tooLarge);
    }
    const part = new Uint8Array(wanted);
    const length = file.readSync(part);
    if (length === null) return parts.length === 1 ? parts[0] : concatBytes(parts);
    parts.push(length === wanted ? part : part.slice(0, length));
    total += length;
  }
}

/** The mode is checked, not left to the system, because root and a rename both ignore it. */
function refuseUnwritable(path: string, info?: Deno.FileInfo): void {
  if (info?.isDirectory) throw fileError("write", path, FILE_PROBLEMS.folder);
  if (((info?.mode ?? 0o200) & 0o222) === 0) throw readOnlyError(path);
}

function quietly(work: () => void): void {
  try {
    work();
  } catch {
    // Best effort: the caller has a more important result, or error, to report.
  }
}

/** Writes beside the real file, then renames over it, so that a reader sees old or new. */
class FileDraft implements Draft {
  readonly #path: string;
  readonly #target: string;
  /** Absent for a device or a pipe, which can only be written directly. */
  readonly #temporary?: string;
  readonly #file: Deno.FsFile;
  #isOpen = true;

  constructor(path: string, suffix: string, old?: Deno.FileInfo) {
    refuseUnwritable(path, old);
    this.#path = path;
    this.#target = old?.isFile && Deno.lstatSync(path).isSymlink ? Deno.realPathSync(path) : path;
    if (old && !old.isFile) {
      this.#file = Deno.openSync(path, { write: true });
      return;
    }
    const temporary = this.#temporary = this.#target.replace(
      /[^\\/]*$/,
      (name) => `.${name.slice(0, 60)}.${suffix}.tmp`,
    );
    quietly(() => Deno.removeSync(temporary));
    const mode = (old?.mode ?? 0o666) & 0o7777;
    this.#file = Deno.openSync(temporary, { write: true, createNew: true, mode });
    if (!old) return;
    quietly(() => Deno.chownSync(temporary, old.uid, old.gid));
    quietly(() => Deno.chmodSync(temporary, mode));
  }

  write(data: string | Uint8Array): void {
    attempt("write", this.#path, () => writeAll(this.#file, toBytes(data)));
  }

  commit(): void {
    attempt("write", this.#path, () => {
      if (this.#temporary) {
        this.#file.syncDataSync();
        Deno.renameSync(this.#temporary, this.#target);
      }
      this.#isOpen = false;
      this.#file.close();
    });
  }

  discard(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.#file.close();
    if (this.#temporary) quietly(() => Deno.removeSync(this.#temporary!));
  }
}

/** The real file system. */
export class DenoFiles implements Files {
  kind(path: string): "file" | "folder" | undefined {
    const info = statOf(path);
    return info && (info.isDirectory ? "folder" : "file");
  }

  isSame(a: string, b: string): boolean {
    const [first, second] = [statOf(a), statOf(b)];
    if (!first?.isFile || !second?.isFile) return false;
    if (!first.ino) return Deno.realPathSync(a) === Deno.realPathSync(b);
    return first.ino === second.ino && first.dev === second.dev;
  }

  read(path: string): Uint8Array {
    return attempt("read", path, () => {
      const file = Deno.openSync(path);
      try {
        return readAll(file, path);
      } finally {
        file.close();
      }
    });
  }

  list(folder: string): string[] {
    return attempt("read", folder, () => Array.from(Deno.readDirSync(folder)))
      .filter(({ name, isSymlink }) => !isSymlink || statOf(`${folder}/${name}`)?.isFile)
      .map(({ name }) => name).sort();
  }

  makeFolder(path: string): void {
    attempt("write", path, () => Deno.mkdirSync(path, { recursive: true }));
  }

  create(path: string): Draft {
    const old = statOf(path);
    return attempt("write", path, () => new FileDraft(path, String(Deno.pid), old));
  }

  append(path: string, bytes: Uint8Array): void {
    attempt("write", path, () => Deno.writeFileSync(path, bytes, { append: true }));
  }

  async update(
    path: string,
    change: (content: Uint8Array) => Promise<Uint8Array | undefined>,
    { create = false } = {},
  ): Promise<void> {
    const file = await lockCurrent(path, create);
    try {
      const old = attempt("read", path, () => readAll(file, path));
      const next = await change(old);
      if (next && !sameBytes(next, old)) attempt("write", path, () => store(file, path, old, next));
    } finally {
      file.close();
    }
  }
}

/** Locks the file that `path` leads to now, not one that was renamed away during the wait. */
async function lockCurrent(path: string, create: boolean): Promise<Deno.FsFile> {
  for (;;) {
    const info = statOf(path);
    if (!info && !create) throw fileError("read", path, FILE_PROBLEMS.missing);
    refuseUnwritable(path, info);
    if (info && !info.isFile) throw fileError("write", path, "it is not a regular file.");
    const file = attempt(
      "write",
      path,
      () => Deno.openSync(path, { read: true, write: true, create }),
    );
    await file.lock(true).catch((error: unknown) => {
      file.close();
      throw fileError("lock", path, describe(error, "write"));
    });
    if (statOf(path)?.ino === file.statSync().ino) return file;
    file.close();
  }
}

function store(file: Deno.FsFile, path: string, old: Uint8Array, next: Uint8Array): void {
  if (next.length - old.length <= SAFE_APPEND_BYTES && startsWith(next, old)) {
    try {
      writeAll(file, next.subarray(old.length));
      return file.syncDataSync();
    } catch (error) {
      file.truncateSync(old.length);
      throw error;
    }
  }
  // Under the lock the name can be fixed, so the next save clears what a kill left behind.
  const draft = new FileDraft(path, "wordlink", file.statSync());
  try {
    draft.write(next);
    draft.commit();
  } finally {
    draft.discard();
  }
}
